//! The art, fonts and sounds, built into the binary.

use include_dir::{Dir, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The file at this path under `assets/`, such as `art/sprites.png`.
pub fn bytes(path: &str) -> Option<&'static [u8]> {
    if let Ok(dir) = std::env::var("DEV_ASSETS") {
        return std::fs::read(format!("{dir}/{path}")).ok().map(|it| &*it.leak());
    }
    ASSETS.get_file(path).map(|file| file.contents())
}
