use std::path::{Path, PathBuf};

use super::Ending;
use super::play::in_window;
use crate::common::files::Diagnostic;
use crate::storage::catalogue::paths::is_level;
use crate::storage::catalogue::{Home, LevelFile};
use crate::tools::editor::Editor;
use crate::tools::editor::model::LevelLayout;

#[derive(clap::Args)]
pub struct EditArgs {
    /// A level's file or id. A new one is created
    level: PathBuf,
}

impl EditArgs {
    pub fn run(self, home: Home) -> Ending {
        home.load_config()?;
        let file = home.level(&self.level, Path::new("")).or_else(|unknown| new_level(&self.level, &home, unknown))?;
        // A level with an error opens, so that it can be fixed. What is no level at all is refused here.
        if file.path().is_none_or(Path::exists) {
            LevelLayout::read(&file.source()?)?;
        }
        let name = file.stem().to_owned();
        in_window(home, Some(&format!("editing {name}")), move |shell| Editor::open(shell, &file))
    }
}

/// A name that ends in `.toml` is a path. Any other is an id, by which the other commands will find the level.
fn new_level(name: &Path, home: &Home, unknown: Diagnostic) -> Result<LevelFile, Diagnostic> {
    let refusal = |cause: &str| Diagnostic::in_file(name.display(), cause);
    if name.is_dir() || name.file_name().is_none() {
        return Err(refusal("it is a folder, and not a level"));
    }
    let path = match name.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("toml") => Some(name.to_owned()),
        Some(_) => return Err(refusal("a level's name must end in .toml")),
        None => home.place_for_level(name),
    };
    match path {
        Some(path) if is_level(&path) => Ok(home.level_at(&path)),
        Some(_) => Err(refusal("that name is kept for the config or a world's own file, so a level cannot have it")),
        None => Err(unknown),
    }
}
