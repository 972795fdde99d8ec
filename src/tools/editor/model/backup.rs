//! The copy of unsaved work that outlives a crash. Each editor on a file has its own, which it holds by a lock.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};

use crate::common::digest;
use crate::common::files::{Diagnostic, Source, TOML_LIMIT, write_atomically};
use crate::storage::catalogue::resolved;

/// How many editors can keep a backup of one level at once.
const MAX_EDITORS: usize = 16;

pub struct Backup {
    path: PathBuf,
    /// The system releases it when the process ends, however that happens. Without it nothing is written.
    lock: Result<File, String>,
    /// What this editor has written there, or has recovered from there.
    contents: Option<String>,
    /// Whether another editor had the level open already.
    pub is_shared: bool,
}

impl Backup {
    /// Takes a backup that was left by an editor that has gone, or else a place for a new one.
    pub fn claim(level: &Path, data_folder: &Path) -> Self {
        let stem = level.file_stem().unwrap_or_default().to_string_lossy();
        let stem = format!("{stem:.40}-{:016x}", digest::of(&resolved(level).to_string_lossy()));
        let name = |number| if number == 1 { stem.clone() } else { format!("{stem}-{number}") };
        let path = |number| data_folder.join("unsaved").join(name(number) + ".toml");
        let lock_path = |number| data_folder.join("locks").join(name(number) + ".lock");
        let mut numbers: Vec<usize> = (1..=MAX_EDITORS).collect();
        numbers.sort_by_cached_key(|&number| !path(number).exists());
        let mut attempts = numbers.into_iter().map(|number| (number, lock(&lock_path(number))));
        let (number, lock) = match attempts.find(|(_, lock)| !matches!(lock, Ok(None))) {
            Some((number, Ok(Some(lock)))) => (number, Ok(lock)),
            Some((number, Err(error))) => (number, Err(format!("cannot lock it: {error}"))),
            _ => (1, Err(format!("{MAX_EDITORS} other editors have this level open"))),
        };
        let is_held =
            |other| other != number && lock_path(other).exists() && matches!(self::lock(&lock_path(other)), Ok(None));
        Self { path: path(number), lock, contents: None, is_shared: (1..=MAX_EDITORS).any(is_held) }
    }

    /// What the last editor left there. From now on it is this one's to replace or remove.
    pub fn recover(&mut self) -> Option<String> {
        self.lock.as_ref().ok()?;
        self.contents = Source::read(&self.path, 2 * TOML_LIMIT).ok().map(|source| source.text);
        self.contents.clone()
    }

    /// A failure is reported once for each text.
    pub fn write(&mut self, contents: String) -> Result<(), Diagnostic> {
        if self.contents.as_ref() == Some(&contents) {
            return Ok(());
        }
        let contents = self.contents.insert(contents);
        self.lock.as_ref().map_err(|cause| Diagnostic::in_file(self.path.display(), cause))?;
        write_with_folders(&self.path, contents.as_bytes())
    }

    pub fn remove(&mut self) {
        if self.contents.take().is_some() && self.lock.is_ok() {
            let _ = std::fs::remove_file(&self.path);
        }
    }
}

/// Nothing if another editor holds it. Lock files are never removed, since two editors could then hold one name.
fn lock(path: &Path) -> std::io::Result<Option<File>> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    let file = File::create(path)?;
    // Where the file system has no locks, a backup without one is better than none.
    Ok((!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some(file))
}

pub fn write_with_folders(path: &Path, contents: &[u8]) -> Result<(), Diagnostic> {
    // If this fails then so does the write, and that says why.
    let _ = path.parent().map(std::fs::create_dir_all);
    write_atomically(path, contents)
}
