//! The game's folder and the user's, and finding levels and worlds in them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::level_file::LevelFile;
use super::paths::{USER_PREFIX, files_below, is_level, is_manifest, is_pack, resolved, slashed};
use super::worlds::WorldFolder;
use crate::common::files::Diagnostic;
use crate::game::config::Config;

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
        let users = |variable, usual: fn(&ProjectDirs) -> &Path| {
            let named = std::env::var_os(variable).and_then(|folder| std::path::absolute(folder).ok());
            named.or(user.as_ref().map(|user| usual(user).to_owned()))
        };
        let config_folder = game.clone().or(users("ERSTWHILE_CONFIG_FOLDER", ProjectDirs::config_dir));
        Self {
            config_is_named: named_config.is_some(),
            config: named_config.or(config_folder.map(|folder| folder.join("config.toml"))),
            levels: game.map(|folder| folder.join("levels")),
            data: users("ERSTWHILE_DATA_FOLDER", ProjectDirs::data_dir),
        }
    }

    /// The file may not exist yet. There is none at all for a user with no home directory.
    pub fn config_path(&self) -> Option<&Path> {
        self.config.as_deref()
    }

    /// Where a config should be written because there is none, and none was asked for by name.
    pub fn missing_config(&self) -> Option<&Path> {
        self.config_path().filter(|path| !self.config_is_named && path.symlink_metadata().is_err())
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
        levels_of(self.shipped_worlds())
    }

    /// The campaign's worlds in order, then any loose levels, then the user's. It reads the folders afresh.
    pub fn worlds(&self) -> Vec<WorldFolder> {
        let users = self.user_levels_folder().map_or(Vec::new(), |folder| self.worlds_in(&folder));
        [self.shipped_worlds(), users].concat()
    }

    pub fn shipped_worlds(&self) -> Vec<WorldFolder> {
        self.levels_folder().map_or_else(WorldFolder::all_built_in, |folder| self.worlds_in(folder))
    }

    /// This folder and those below it, if they hold a level or a `world.toml`.
    pub fn worlds_in(&self, folder: &Path) -> Vec<WorldFolder> {
        let mut folders = BTreeMap::<PathBuf, Vec<LevelFile>>::new();
        for file in files_below(folder).filter(|file| is_level(file) || is_manifest(file)) {
            let levels = folders.entry(file.parent().unwrap_or(folder).to_owned()).or_default();
            levels.extend(is_level(&file).then(|| self.level_at(&file)));
        }
        let read = |(path, levels): (PathBuf, _)| WorldFolder::read(self.id_of(&resolved(&path)), Some(path), levels);
        WorldFolder::in_playing_order(folders.into_iter().map(read).collect())
    }

    /// The worlds in a folder, beside a `world.toml`, or with an id. There are none if the name is none of these.
    pub fn worlds_named(&self, name: &Path) -> Vec<WorldFolder> {
        if name.is_dir() {
            return self.worlds_in(name);
        }
        if is_manifest(name) && name.exists() {
            let folder = name.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
            return self.worlds_in(folder).into_iter().filter(|world| world.path.as_deref() == Some(folder)).collect();
        }
        let known = [self.worlds(), WorldFolder::all_built_in()].concat();
        let with_id = |id: &String| known.iter().find(|world| world.id == id.trim_end_matches('/')).cloned();
        ids_meant_by(name).iter().find_map(with_id).into_iter().collect()
    }

    /// The one world that a name means, if it means any: the folder itself, or the only world below it.
    pub fn world(&self, name: &Path) -> Result<Option<WorldFolder>, Diagnostic> {
        let worlds = self.worlds_named(name);
        let refusal = |cause| Diagnostic::in_file(name.display(), cause);
        match (worlds.iter().find(|world| world.path.as_deref() == Some(name)), &worlds[..]) {
            (Some(world), _) | (None, [world]) => Ok(Some(world.clone())),
            (None, []) if name.is_dir() => Err(refusal("there is no level in it")),
            (None, []) => Ok(None),
            (None, [first, ..]) => {
                Err(refusal("it holds more than one world").help(format!("name one, such as {}", first.label())))
            }
        }
    }

    /// The level in this file, which need not exist.
    pub fn level_at(&self, path: &Path) -> LevelFile {
        LevelFile::on_disk(self.id_of(&resolved(path).with_extension("")), path.to_owned())
    }

    fn id_of(&self, whole: &Path) -> String {
        let below = |folder: &Path| whole.strip_prefix(resolved(folder)).ok().map(slashed);
        let users = || Some(format!("{USER_PREFIX}/{}", below(&self.user_levels_folder()?)?));
        let id = self.levels_folder().and_then(below).or_else(users).unwrap_or_else(|| slashed(whole));
        id.trim_end_matches('/').to_owned()
    }

    /// The file for a new level with this id: in a folder that exists, or else with the game's levels or the user's.
    pub fn place_for_level(&self, id: &Path) -> Option<PathBuf> {
        let path = match id.strip_prefix(USER_PREFIX) {
            Ok(rest) if rest.file_name().is_some() => self.user_levels_folder()?.join(rest),
            _ if id.parent().is_some_and(Path::is_dir) => id.to_owned(),
            _ => self.levels.clone().or(self.user_levels_folder())?.join(id),
        };
        Some(path.with_added_extension("toml"))
    }

    /// Finds a level by its path from `folder`, or by its id. `user/` and `.toml` may be left out.
    pub fn level(&self, name: &Path, folder: &Path) -> Result<LevelFile, Diagnostic> {
        let path = folder.join(name);
        if is_manifest(&path) || is_manifest(&path.with_added_extension("toml")) {
            let refusal = Diagnostic::in_file(path.display(), "world.toml describes a world, and is never a level");
            return Err(refusal.help("if it is meant to be a level, give it another name"));
        }
        if is_pack(&path) && path.is_file() {
            let refusal = Diagnostic::in_file(path.display(), "it is a packed world, and this needs a level");
            return Err(refusal.help("`erstwhile install` unpacks it, and gives its levels ids"));
        }
        if path.exists() && !path.is_dir() {
            return Ok(self.level_at(&path));
        }
        let known = [levels_of(self.worlds()), LevelFile::all_built_in()].concat();
        let with_id = |id: &String| known.iter().find(|level| level.id() == id).cloned();
        let unlisted = [Some(path.with_added_extension("toml")), self.place_for_level(name)].into_iter().flatten();
        let unlisted = || unlisted.filter(|file| file.is_file()).map(|file| self.level_at(&file)).next();
        if let Some(level) = ids_meant_by(name).iter().find_map(with_id).or_else(unlisted) {
            return Ok(level);
        }
        let id = slashed(name);
        let diagnostic = Diagnostic::in_file(path.display(), "there is no such level file, and no level has that id");
        Err(match known.iter().find(|level| level.id().ends_with(&id)) {
            Some(level) => diagnostic.help(format!("did you mean `{}`?", level.id())),
            None => diagnostic.suggest(&id, known.iter().map(LevelFile::id)),
        })
    }
}

fn ids_meant_by(name: &Path) -> [String; 2] {
    [slashed(name), format!("{USER_PREFIX}/{}", slashed(name))]
}

fn levels_of(worlds: Vec<WorldFolder>) -> Vec<LevelFile> {
    worlds.into_iter().flat_map(|world| world.levels).collect()
}
