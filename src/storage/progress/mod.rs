//! The saved game. Progress only ever grows, so two copies of the game can share one file by merging into it.

mod saved_game;
mod slot;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::path::{Path, PathBuf};

use super::notice::Notice;
use crate::common::files::{self, Diagnostic, Source, TOML_LIMIT, write_atomically};
use saved_game::SavedGame;
pub use saved_game::{Record, WorldRecord};
pub use slot::SaveSlot;

const NOT_SAVING: &str = "Progress is not being saved";

#[derive(Default)]
pub struct Progress {
    /// Without one, it lasts only until the game ends.
    data_folder: Option<PathBuf>,
    slot: SaveSlot,
    saved: SavedGame,
    damage: Option<Notice>,
    failure: Option<Notice>,
}

impl Progress {
    /// The slot that was last chosen.
    pub fn open(data_folder: Option<&Path>) -> Self {
        Self::in_slot(data_folder, data_folder.map(SaveSlot::last_chosen).unwrap_or_default())
    }

    pub fn in_slot(data_folder: Option<&Path>, slot: SaveSlot) -> Self {
        let mut progress = Self { data_folder: data_folder.map(Path::to_owned), slot, ..Self::default() };
        if data_folder.is_none() {
            progress.failure = Some(Notice::new(NOT_SAVING, Diagnostic::no_home()));
        }
        progress.merge_with_file(false);
        progress
    }

    pub fn slot(&self) -> SaveSlot {
        self.slot
    }

    /// Whether no level has been entered.
    pub fn is_empty(&self) -> bool {
        self.saved.levels.is_empty()
    }

    /// Where this slot's time trials are kept. It may not exist yet.
    pub fn trials_folder(&self) -> Option<PathBuf> {
        self.data_folder.as_deref().map(|folder| self.slot.trials_folder(folder))
    }

    pub fn of(&self, id: &str) -> Option<Record> {
        self.saved.levels.get(id).copied()
    }

    /// In ticks, of the runs that are known to have taken every shard.
    pub fn best_time(&self, id: &str) -> Option<u32> {
        self.of(id).filter(|record| !record.best_may_lack_shards)?.best_ticks
    }

    pub fn has_keepsake(&self, id: &str) -> bool {
        self.of(id).is_some_and(|record| record.keepsake)
    }

    /// Whether the level has been entered, or was open in the first release.
    pub fn has_opened(&self, id: &str) -> bool {
        self.of(id).is_some() || self.saved.keeps_open(id)
    }

    pub fn of_world(&self, id: &str) -> WorldRecord {
        self.saved.worlds.get(id).copied().unwrap_or_default()
    }

    pub fn current(&self) -> Option<&str> {
        self.saved.current.as_deref()
    }

    /// Adds to a level's record, says which level Continue is to open, and saves.
    pub fn note(&mut self, id: &str, record: Record, current: Option<&str>) {
        self.saved.levels.entry(id.to_owned()).or_default().merge(record);
        self.saved.current = current.map(str::to_owned);
        self.merge_with_file(true);
    }

    /// Adds to these worlds' records, and saves if there were any.
    pub fn note_worlds(&mut self, records: Vec<(String, WorldRecord)>) {
        if !records.is_empty() {
            records.into_iter().for_each(|(id, record)| self.saved.worlds.entry(id).or_default().merge(record));
            self.merge_with_file(true);
        }
    }

    /// Tells, once, of a damaged file that was set aside.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.damage.take()
    }

    /// Why the last load or save failed, until one succeeds.
    pub fn failure(&self) -> Option<Notice> {
        self.failure.clone()
    }

    /// Takes in what the file has, and then perhaps writes the sum back.
    fn merge_with_file(&mut self, write: bool) {
        let Some(path) = self.data_folder.as_deref().map(|folder| self.slot.save_file(folder)) else { return };
        let _lock = lock(&path);
        let result = self.read(&path).and_then(|theirs| {
            if !write {
                self.saved.current.clone_from(&theirs.current);
            }
            self.saved.merge(theirs);
            if write { write_atomically(&path, self.saved.to_toml().as_bytes()) } else { Ok(()) }
        });
        self.failure = result.err().map(|diagnostic| Notice::new(NOT_SAVING, diagnostic));
    }

    /// Fails if the file must not be written over.
    fn read(&mut self, path: &Path) -> Result<SavedGame, Diagnostic> {
        let cannot = |verb: &str, error| Diagnostic::in_file(path.display(), format!("cannot {verb}: {error}"));
        match File::open(path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(SavedGame::default()),
            Err(error) => return Err(cannot("read it", error)),
            Ok(_) => (),
        }
        let diagnostic = match Source::read(path, TOML_LIMIT).and_then(|source| SavedGame::parse(&source)) {
            Ok(saved) => return Ok(saved),
            Err(diagnostic) if diagnostic.is_about_a_newer_format() => return Err(diagnostic),
            Err(diagnostic) => diagnostic,
        };
        let stem = path.file_stem().unwrap_or_default().display();
        let name = |number: u32| path.with_file_name(format!("{stem}-damaged-{number}.toml"));
        let aside = (1..).map(name).find(|aside| !aside.exists()).expect("some name is free");
        files::rename(path, &aside).map_err(|error| cannot("set it aside", error))?;
        let aside = aside.file_name().unwrap_or_default().display();
        self.damage = Some(Notice::new(format!("The saved game is damaged, and was set aside as {aside}"), diagnostic));
        Ok(SavedGame::default())
    }
}

/// Keeps other copies of the game out until it is dropped. Where locks do not work, saving goes on without one.
fn lock(save: &Path) -> Option<File> {
    std::fs::create_dir_all(save.parent()?).ok()?;
    let file = File::create(save.with_extension("lock")).ok()?;
    file.lock().ok().map(|()| file)
}
