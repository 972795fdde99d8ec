//! The three saved games, and which of them is being played.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::common::files::{Diagnostic, write_with_folders};
use crate::storage::install::set_aside;

/// It holds the number of the slot that the game starts in.
const CHOICE_FILE: &str = "slot.txt";

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SaveSlot(u8);

impl Default for SaveSlot {
    fn default() -> Self {
        Self(1)
    }
}

impl fmt::Display for SaveSlot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl SaveSlot {
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];

    /// The first, unless another was chosen.
    pub fn last_chosen(data_folder: &Path) -> Self {
        let text = std::fs::read_to_string(data_folder.join(CHOICE_FILE)).unwrap_or_default();
        Self::ALL.into_iter().find(|slot| text.trim().parse() == Ok(slot.0)).unwrap_or_default()
    }

    pub fn remember(self, data_folder: &Path) -> Result<(), Diagnostic> {
        write_with_folders(&data_folder.join(CHOICE_FILE), format!("{self}\n").as_bytes())
    }

    /// Sets aside its saved game and its time trials.
    pub fn erase(self, data_folder: &Path) -> Result<(), Diagnostic> {
        let files = [self.trials_folder(data_folder), self.save_file(data_folder)];
        files.iter().filter(|file| file.exists()).try_for_each(|file| set_aside(file).map(drop))
    }

    pub(super) fn save_file(self, data_folder: &Path) -> PathBuf {
        self.place(data_folder, "progress").with_extension("toml")
    }

    pub(super) fn trials_folder(self, data_folder: &Path) -> PathBuf {
        self.place(data_folder, "trials")
    }

    /// The first has no number, so that it is the first release's one save.
    fn place(self, data_folder: &Path, name: &str) -> PathBuf {
        data_folder.join(if self == Self::default() { name.to_owned() } else { format!("{name}-{self}") })
    }
}
