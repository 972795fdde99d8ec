//! The saved game. Progress only ever grows, so two copies of the game can share one file by merging into it.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::notice::Notice;
use crate::common::files::{Diagnostic, FORMAT, Source, TOML_LIMIT, write_atomically};

const FILE: &str = "progress.toml";
const NOT_SAVING: &str = "Progress is not being saved";

/// A level has one from the first time it is entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub finished: bool,
    pub skipped: bool,
    /// The most that one run has carried to the exit.
    pub shards: usize,
    pub best_ticks: Option<u32>,
}

impl Record {
    pub fn is_passed(self) -> bool {
        self.finished || self.skipped
    }

    fn merge(&mut self, other: Self) {
        self.finished |= other.finished;
        self.skipped |= other.skipped;
        self.shards = self.shards.max(other.shards);
        self.best_ticks = self.best_ticks.into_iter().chain(other.best_ticks).min();
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct SavedGame {
    /// The id of the level that Continue opens.
    current: Option<String>,
    /// By id. Those of levels that are not here now are kept.
    #[serde(default)]
    levels: BTreeMap<String, Record>,
}

#[derive(Default)]
pub struct Progress {
    /// Without one, it lasts only until the game ends.
    path: Option<PathBuf>,
    saved: SavedGame,
    notice: Option<Notice>,
}

impl Progress {
    pub fn open(data_folder: Option<&Path>) -> Self {
        let mut progress = Self { path: data_folder.map(|folder| folder.join(FILE)), ..Self::default() };
        if data_folder.is_none() {
            progress.notice = Some(Notice::new(NOT_SAVING, Diagnostic::in_file(FILE, "there is no home directory")));
        }
        progress.merge_with_file(false);
        progress
    }

    pub fn of(&self, id: &str) -> Option<Record> {
        self.saved.levels.get(id).copied()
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

    /// What the player should be told about the last load or save.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    /// Takes in what the file has, and then perhaps writes the sum back.
    fn merge_with_file(&mut self, write: bool) {
        let Some(path) = self.path.clone() else { return };
        let _lock = lock(&path);
        let result = self.read(&path).and_then(|theirs| {
            for (id, record) in theirs.levels {
                self.saved.levels.entry(id).or_default().merge(record);
            }
            if !write {
                self.saved.current = theirs.current;
                return Ok(());
            }
            let text = toml::to_string(&self.saved).expect("every record has a TOML form");
            write_atomically(&path, format!("format = {FORMAT}\n{text}").as_bytes())
        });
        if let Err(diagnostic) = result {
            self.notice = Some(Notice::new(NOT_SAVING, diagnostic));
        }
    }

    /// Fails if the file must not be written over.
    fn read(&mut self, path: &Path) -> Result<SavedGame, Diagnostic> {
        let cannot = |verb: &str, error| Diagnostic::in_file(path.display(), format!("cannot {verb}: {error}"));
        match File::open(path) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(SavedGame::default()),
            Err(error) => return Err(cannot("read it", error)),
            Ok(_) => (),
        }
        let diagnostic = match Source::read(path, TOML_LIMIT).and_then(|source| parse(&source)) {
            Ok(saved) => return Ok(saved),
            Err(diagnostic) if diagnostic.is_about_a_newer_format() => return Err(diagnostic),
            Err(diagnostic) => diagnostic,
        };
        let name = |number: u32| path.with_file_name(format!("progress-damaged-{number}.toml"));
        let aside = (1..).map(name).find(|aside| !aside.exists()).expect("some name is free");
        std::fs::rename(path, &aside).map_err(|error| cannot("set it aside", error))?;
        let aside = aside.file_name().unwrap_or_default().display();
        self.notice = Some(Notice::new(format!("The saved game is damaged, and was set aside as {aside}"), diagnostic));
        Ok(SavedGame::default())
    }
}

fn parse(source: &Source) -> Result<SavedGame, Diagnostic> {
    // The game never writes an empty file, but a power cut can leave one.
    if source.text.trim().is_empty() {
        return Err(Diagnostic::in_file(&source.name, "it is empty"));
    }
    source.value(toml::Spanned::new(0..0, toml::de::DeValue::Table(source.table()?)), &[])
}

/// Keeps other copies of the game out until it is dropped. Where locks do not work, saving goes on without one.
fn lock(save: &Path) -> Option<File> {
    std::fs::create_dir_all(save.parent()?).ok()?;
    let file = File::create(save.with_extension("lock")).ok()?;
    file.lock().ok().map(|()| file)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::scenarios::fuzz;

    const SAMPLE: &str = include_str!("../../tests/samples/progress-1.toml");

    fn folder_with(save: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("progress.toml"), save).unwrap();
        folder
    }

    fn finish(shards: usize, ticks: u32) -> Record {
        Record { finished: true, skipped: false, shards, best_ticks: Some(ticks) }
    }

    fn text_of(folder: &tempfile::TempDir, file: &str) -> String {
        std::fs::read_to_string(folder.path().join(file)).unwrap()
    }

    #[test]
    fn a_save_that_the_first_release_wrote_opens_whole() {
        let folder = folder_with(include_str!("../../tests/released/1/progress.toml"));
        let mut progress = Progress::open(Some(folder.path()));
        assert_eq!(progress.of("1-orchard/1-first-steps"), Some(finish(0, 489)));
        assert_eq!(progress.of("1-orchard/2-worth-dying-for"), Some(Record::default()));
        assert_eq!((progress.take_notice(), progress.current()), (None, Some("1-orchard/2-worth-dying-for")));
    }

    #[test]
    fn a_format_1_save_loads_and_is_written_back_the_same() {
        let folder = folder_with(SAMPLE);
        let mut progress = Progress::open(Some(folder.path()));
        assert_eq!(progress.of("1-orchard/1-first"), Some(finish(2, 754)));
        assert_eq!(progress.current(), Some("1-orchard/2-second"));
        progress.note("1-orchard/2-second", Record::default(), Some("1-orchard/2-second"));
        assert_eq!((progress.take_notice(), text_of(&folder, "progress.toml").as_str()), (None, SAMPLE));
    }

    #[test]
    fn a_worse_run_takes_nothing_away() {
        let folder = folder_with(SAMPLE);
        Progress::open(Some(folder.path())).note("1-orchard/1-first", finish(1, 500), None);
        assert_eq!(Progress::open(Some(folder.path())).of("1-orchard/1-first"), Some(finish(2, 500)));
    }

    #[test]
    fn copies_running_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path().join("not/there/yet");
        let id = |copy, level| format!("{copy}/{level}");
        std::thread::scope(|scope| {
            for copy in 0..3 {
                let mut progress = Progress::open(Some(&data));
                scope.spawn(move || (0..5).for_each(|level| progress.note(&id(copy, level), finish(1, 1), None)));
            }
        });
        assert_eq!(Progress::open(Some(&data)).saved.levels.len(), 15);
    }

    #[test]
    fn each_damaged_save_is_set_aside_and_reported() {
        let folder = tempfile::tempdir().unwrap();
        for (number, damaged) in [(1, &SAMPLE[..60]), (2, ""), (3, "\0\0\0"), (4, "levels = 3")] {
            std::fs::write(folder.path().join("progress.toml"), damaged).unwrap();
            let mut progress = Progress::open(Some(folder.path()));
            let aside = format!("progress-damaged-{number}.toml");
            assert!(progress.take_notice().unwrap().to_string().contains(&aside));
            progress.note("new", finish(1, 1), None);
            assert_eq!(text_of(&folder, &aside), damaged);
            assert_eq!(Progress::open(Some(folder.path())).of("new"), Some(finish(1, 1)));
        }
    }

    #[test]
    fn a_save_damaged_at_random_is_read_or_else_kept_whole() {
        for seed in 0..fuzz::cases() / 4 {
            let damaged = fuzz::damaged(SAMPLE, seed);
            let folder = folder_with(&damaged);
            let mut progress = Progress::open(Some(folder.path()));
            let was_read = progress.take_notice().is_none();
            progress.note("new", finish(1, 1), None);
            let mut files = std::fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path());
            assert!(was_read || files.any(|file| std::fs::read_to_string(file).unwrap() == damaged), "{damaged}");
            assert_eq!(progress.of("new"), Some(finish(1, 1)));
        }
    }

    #[test]
    fn a_newer_save_is_never_overwritten_and_the_game_plays_on() {
        let newer = "format = 2\nlevels = 'in some new way'";
        let folder = folder_with(newer);
        let mut progress = Progress::open(Some(folder.path()));
        progress.note("new", finish(1, 1), None);
        assert!(progress.take_notice().unwrap().to_string().contains("newer Erstwhile"));
        assert_eq!((progress.of("new"), text_of(&folder, "progress.toml").as_str()), (Some(finish(1, 1)), newer));
    }
}
