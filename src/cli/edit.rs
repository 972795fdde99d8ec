use std::path::{Path, PathBuf};

use super::Ending;
use super::play::in_window;
use crate::common::files::Diagnostic;
use crate::storage::catalogue::{Home, LevelFile};
use crate::tools::editor::Editor;
use crate::tools::editor::model::Plan;

#[derive(clap::Args)]
pub struct EditArgs {
    /// A level's file or id. A new one is created
    level: PathBuf,
}

impl EditArgs {
    pub fn run(self, home: Home) -> Ending {
        home.load_config()?;
        let file = home.level(&self.level, Path::new("")).or_else(|unknown| new_level(&self.level, &home, unknown))?;
        // A level with a mistake opens, so that it can be mended. What is no level at all is refused here.
        if file.path().is_none_or(Path::exists) {
            Plan::read(&file.source()?)?;
        }
        let name = file.id().rsplit('/').next().unwrap_or_default().to_owned();
        in_window(home, Some(&format!("editing {name}")), move |shell| Editor::open(shell, &file))
    }
}

/// A name that ends in `.toml` is a path. Any other is an id, which goes with the game's levels or else the user's.
fn new_level(name: &Path, home: &Home, unknown: Diagnostic) -> Result<LevelFile, Diagnostic> {
    let refusal = |cause: &str| Diagnostic::in_file(name.display(), cause);
    if name.is_dir() || name.file_name().is_none() {
        return Err(refusal("it is a folder, and not a level"));
    }
    match name.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("toml") => Ok(home.level_at(name)),
        Some(_) => Err(refusal("a level's name must end in .toml")),
        None => {
            let is_a_path = name.parent().is_some_and(Path::is_dir);
            let shelf = || home.levels_folder().map(Path::to_owned).or(home.user_levels_folder());
            let folder = if is_a_path { Some(PathBuf::new()) } else { shelf() };
            Ok(home.level_at(&folder.ok_or(unknown)?.join(name).with_extension("toml")))
        }
    }
}
