//! The art, fonts and sounds, built into the binary.

use include_dir::{Dir, include_dir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The file at this path under `assets/`, such as `art/sprites.png`.
pub fn bytes(path: &str) -> Option<&'static [u8]> {
    ASSETS.get_file(path).map(|file| file.contents())
}
