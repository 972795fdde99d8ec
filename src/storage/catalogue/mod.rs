//! Where the game's files are: the config, the levels and their worlds, and the user's own folders.

mod level_file;
mod worlds;

use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use include_dir::{Dir, include_dir};

use crate::common::files::Diagnostic;
use crate::game::config::Config;
pub use level_file::LevelFile;
pub use worlds::WorldFolder;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The ids of the levels in the user's own folder start with this.
const USER_PREFIX: &str = "user";

#[derive(Clone, Debug)]
pub struct Home {
    /// The game folder's `levels/`. Without one, the built-in levels are used.
    levels: Option<PathBuf>,
    config: Option<PathBuf>,
    /// Whether the config was asked for by name, and so must exist.
    config_is_named: bool,
    data: Option<PathBuf>,
}

impl Home {
    pub fn find(named_config: Option<PathBuf>) -> Self {
        let beside_binary = std::env::current_exe().ok().and_then(|binary| Some(binary.parent()?.to_owned()));
        let is_game_folder = |folder: &PathBuf| folder.join("config.toml").is_file() && folder.join("levels").is_dir();
        let game = [Some(PathBuf::new()), beside_binary].into_iter().flatten().find(is_game_folder);
        let user = ProjectDirs::from("", "", "erstwhile");
        let config_folder = game.as_deref().or(user.as_ref().map(ProjectDirs::config_dir));
        Self {
            config_is_named: named_config.is_some(),
            config: named_config.or(config_folder.map(|folder| folder.join("config.toml"))),
            levels: game.map(|folder| folder.join("levels")),
            data: user.map(|user| user.data_dir().to_owned()),
        }
    }

    /// The file may not exist yet. There is none at all for a user with no home directory.
    pub fn config_path(&self) -> Option<&Path> {
        self.config.as_deref()
    }

    pub fn load_config(&self) -> Result<Config, Diagnostic> {
        match self.config_path() {
            Some(path) if self.config_is_named || path.exists() => Config::load(path),
            _ => Ok(Config::default()),
        }
    }

    /// Where progress and recordings go. It may not exist yet.
    pub fn data_folder(&self) -> Option<&Path> {
        self.data.as_deref()
    }

    pub fn levels_folder(&self) -> Option<&Path> {
        self.levels.as_deref()
    }

    pub fn user_levels_folder(&self) -> Option<PathBuf> {
        self.data_folder().map(|data| data.join("levels"))
    }

    /// Where the game keeps its recent recordings.
    pub fn playtests_folder(&self) -> Option<PathBuf> {
        self.data_folder().map(|data| data.join("recordings"))
    }

    /// The game folder's levels, or else the built-in ones, in playing order.
    pub fn shipped_levels(&self) -> Vec<LevelFile> {
        self.levels_folder().map_or_else(LevelFile::all_built_in, |folder| self.levels_in(folder))
    }

    /// Every level in the folder and those below it, in playing order.
    pub fn levels_in(&self, folder: &Path) -> Vec<LevelFile> {
        let is_hidden = |entry: &walkdir::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
        let walk = walkdir::WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
        let files = walk.filter_entry(|entry| !is_hidden(entry)).flatten().filter(|entry| entry.file_type().is_file());
        let mut levels: Vec<_> =
            files.filter(|file| is_level(file.path())).map(|file| self.level_at(file.path())).collect();
        levels.sort_by_cached_key(LevelFile::playing_order);
        levels
    }

    /// The level in this file, which need not exist.
    pub fn level_at(&self, path: &Path) -> LevelFile {
        let whole = resolved(path).with_extension("");
        let below = |folder: &Path| whole.strip_prefix(resolved(folder)).ok().map(Path::to_owned);
        let shipped = self.levels_folder().and_then(below);
        let users = || self.user_levels_folder().and_then(|it| below(&it)).map(|id| Path::new(USER_PREFIX).join(id));
        LevelFile::on_disk(slashed(&shipped.or_else(users).unwrap_or(whole)), path.to_owned())
    }

    /// Finds a level by its path from `folder`, or by its id.
    pub fn level(&self, name: &Path, folder: &Path) -> Result<LevelFile, Diagnostic> {
        let path = folder.join(name);
        if path.exists() && !path.is_dir() {
            return Ok(self.level_at(&path));
        }
        let id = slashed(name);
        let users = self.user_levels_folder().map_or(Vec::new(), |folder| self.levels_in(&folder));
        let known = [self.shipped_levels(), users, LevelFile::all_built_in()].concat();
        if let Some(level) = known.iter().find(|level| level.id() == id) {
            return Ok(level.clone());
        }
        let diagnostic = Diagnostic::in_file(path.display(), "there is no such level file, and no level has that id");
        Err(match known.iter().find(|level| level.id().ends_with(&id)) {
            Some(level) => diagnostic.help(format!("did you mean `{}`?", level.id())),
            None => diagnostic.suggest(&id, known.iter().map(LevelFile::id)),
        })
    }
}

fn is_level(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) && !path.ends_with("config.toml")
}

/// The absolute path, with the links of its folders followed but not its own.
pub fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let in_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    let whole = if path.is_dir() { path.canonicalize().ok() } else { in_folder() };
    whole.unwrap_or(path)
}

/// Ids and recordings spell paths the same way on every system.
fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
