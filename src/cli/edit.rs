use std::path::{Path, PathBuf};

use super::Ending;
use super::play::in_window;
use crate::app::Editor;
use crate::catalogue::{Home, LevelFile};
use crate::editor::Plan;
use crate::files::Mistake;

#[derive(clap::Args)]
pub struct Edit {
    /// A level's file or id. A new one is created
    level: PathBuf,
}

impl Edit {
    pub fn run(self, home: Home) -> Ending {
        home.load_config()?;
        let file = home.level(&self.level, Path::new("")).or_else(|unknown| new_level(&self.level, &home, unknown))?;
        // A level with a mistake opens, so that it can be mended. What is no level at all is refused here.
        if file.path().is_none_or(Path::exists) {
            Plan::read(&file.source()?)?;
        }
        let name = file.id().rsplit('/').next().unwrap_or_default().to_owned();
        in_window(home, Some(&format!("editing {name}")), move |app| Editor::open(app, &file))
    }
}

/// A name that ends in `.toml` is a path. Any other is an id, which goes with the game's levels or else the user's.
fn new_level(name: &Path, home: &Home, unknown: Mistake) -> Result<LevelFile, Mistake> {
    let refusal = |cause: &str| Mistake::in_file(name.display(), cause);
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
