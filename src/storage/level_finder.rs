//! Finds the level that a recording was made on, even if that has since changed or gone.

use std::collections::BTreeMap;
use std::path::{Component, Path};
use std::sync::{Arc, OnceLock};

use super::catalogue::{Home, LevelFile};
use crate::common::files::{Diagnostic, Source};
use crate::game::level::{Level, RunAim};
use crate::game::recording::{CSV_LIMIT, Recording};

/// Which version of a level it is. Versions are told apart by their hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LevelVersion {
    /// A shipped level as it was released, which has changed since.
    Released,
    /// Only the recording has it.
    Carried,
    /// As it is here now.
    Present,
}

#[derive(Clone, Debug)]
pub struct FoundLevel {
    pub file: LevelFile,
    pub level: Arc<Level>,
    pub version: LevelVersion,
}

impl FoundLevel {
    pub fn load(file: LevelFile) -> Result<Self, Diagnostic> {
        Ok(Self { level: file.load()?, file, version: LevelVersion::Present })
    }

    /// Naming a shipped level's things leaves its hash alone, but a released recording must trace as it did.
    fn with_released_names(self) -> Self {
        let released = LevelFile::all_released().find(|file| file.id() == self.file.id());
        let released = released.and_then(|file| Some(Self { version: self.version, ..Self::load(file).ok()? }));
        let is_renamed = |old: &Self| {
            old.level.hash() == self.level.hash()
                && old.level.things.iter().zip(&self.level.things).any(|(old, new)| old.name != new.name)
        };
        released.filter(is_renamed).unwrap_or(self)
    }
}

pub struct LevelFinder<'a> {
    home: &'a Home,
    /// Every level here and every released one, by hash. They are read only if a recording needs it, and only once.
    known: OnceLock<BTreeMap<u64, Vec<(LevelFile, LevelVersion)>>>,
}

impl<'a> LevelFinder<'a> {
    pub fn new(home: &'a Home) -> Self {
        Self { home, known: OnceLock::new() }
    }

    /// The recording's own copy, or else a level with its hash, or else the level that it names.
    /// `path` is the recording's own.
    pub fn find(&self, recording: &Recording, path: &Path) -> Result<FoundLevel, Diagnostic> {
        let named = self.named(recording, path).and_then(FoundLevel::load);
        let id = named.as_ref().map_or_else(|_| id_of_missing(recording, path), |named| named.file.id().to_owned());
        let same = named.clone().ok().filter(|named| recording.was_made_on(&named.level));
        let with_hash = |hash: u64| same.clone().or_else(|| self.known_by(hash, &id));
        match recording.carried_level(path) {
            Some(Ok((source, level))) => {
                let theme = recording.theme.unwrap_or_default();
                let twin = with_hash(level.hash()).filter(|twin| twin.level.hash() == level.hash());
                let version = twin.as_ref().map_or(LevelVersion::Carried, |twin| twin.version);
                // The very same level is better played from its own file, where its world's pictures and music are.
                let twin = twin.filter(|twin| twin.level == level && twin.file.theme(&level) == theme);
                Ok(twin.unwrap_or_else(|| FoundLevel { file: LevelFile::in_memory(id, source, theme), level, version }))
            }
            Some(Err(damage)) => recording.level_hash.and_then(with_hash).ok_or(damage),
            None => recording.level_hash.and_then(with_hash).map(FoundLevel::with_released_names).map_or(named, Ok),
        }
    }

    /// The level that it names, or else the one beside it.
    pub fn named(&self, recording: &Recording, path: &Path) -> Result<LevelFile, Diagnostic> {
        let beside = path.with_extension("toml");
        match &recording.level {
            Some(level) => self.home.level(Path::new(level), path.parent().unwrap_or(Path::new(""))),
            None if beside.is_file() => Ok(self.home.level_at(&beside)),
            None => Err(Diagnostic::in_file(path.display(), "it names no level")
                .help("add a row such as 0,level,orchard.toml, or give --level")),
        }
    }

    /// Of several levels that play alike, the one with this id.
    fn known_by(&self, hash: u64, id: &str) -> Option<FoundLevel> {
        let alike = self.known.get_or_init(|| self.read_all()).get(&hash)?;
        let (file, version) = alike.iter().find(|(file, _)| file.id() == id).or(alike.first())?.clone();
        Some(FoundLevel { version, ..FoundLevel::load(file).ok()? })
    }

    fn read_all(&self) -> BTreeMap<u64, Vec<(LevelFile, LevelVersion)>> {
        let present = self.home.worlds().into_iter().flat_map(|world| world.levels);
        let present = present.map(|file| (file, LevelVersion::Present));
        // A game folder's levels may differ from those in the binary.
        let released = LevelFile::all_built_in().into_iter().chain(LevelFile::all_released());
        let mut known: BTreeMap<u64, Vec<_>> = BTreeMap::new();
        for (file, version) in present.chain(released.map(|file| (file, LevelVersion::Released))) {
            if let Ok(level) = file.load() {
                known.entry(level.hash()).or_default().push((file, version));
            }
        }
        known
    }
}

/// An id for a level that is not here. The editor makes a path of it, so it keeps only the plain parts of the name.
fn id_of_missing(recording: &Recording, path: &Path) -> String {
    let name = recording.level.as_deref().map_or(Path::new(path.file_stem().unwrap_or_default()), Path::new);
    let parts = name.components().filter(|part| matches!(part, Component::Normal(_)));
    let id = parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/");
    id.strip_suffix(".toml").unwrap_or(&id).to_owned()
}

impl Recording {
    /// The `.csv` beside the level, if there is one. It is to be played on that level, whatever it names or carries.
    pub fn solution_of(level: &LevelFile) -> Option<Result<Self, Diagnostic>> {
        Self::solution_for(RunAim::Shards, level)
    }

    pub fn solution_for(aim: RunAim, level: &LevelFile) -> Option<Result<Self, Diagnostic>> {
        level.sibling(&aim.extension("csv"), CSV_LIMIT).map(|source| Self::parse(&source?))
    }

    /// Fails if it carries a level that cannot be read. `path` is the recording's own.
    pub fn check_carried_level(&self, path: &Path) -> Result<(), Diagnostic> {
        self.carried_level(path).transpose().map(drop)
    }

    fn carried_level(&self, path: &Path) -> Option<Result<(Source, Arc<Level>), Diagnostic>> {
        // A level with no `name` is called after its file.
        let source = self.carried.as_ref()?.unpack(&format!("{}.toml", id_of_missing(self, path)));
        Some(source.and_then(|source| Level::parse(&source).map(|level| (source, Arc::new(level)))).map_err(|fault| {
            Diagnostic::in_file(
                path.display(),
                format!("the level that it carries cannot be read: {}", fault.summary()),
            )
            .help("give --level to play it on a level of your own")
        }))
    }
}
