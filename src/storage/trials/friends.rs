//! Recordings that friends have sent, to be raced as ghosts.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::common::files::{Diagnostic, write_with_folders};
use crate::game::recording::Recording;
use crate::storage::catalogue::Home;
use crate::storage::catalogue::paths::{files_below, has_extension};

pub struct FriendsRecording {
    /// The name of its folder in the friends' folder, or else its own.
    pub friend: String,
    pub path: PathBuf,
    pub recording: Arc<Recording>,
}

pub fn friends_folder(home: &Home) -> Option<PathBuf> {
    home.data_folder().map(|data| data.join("ghosts"))
}

pub fn friends_files(folder: &Path) -> Vec<PathBuf> {
    files_below(folder).filter(|file| has_extension(file, "csv")).collect()
}

/// Copies a recording into the friends' folder, over no other. Gives the name that its ghost will have.
pub fn add_friend(folder: &Path, recording: &Path) -> Result<String, Diagnostic> {
    let csv = Recording::load(recording)?.to_csv();
    let stem = recording.file_stem().unwrap_or_default().to_string_lossy();
    // A hidden file would not be found.
    let stem = stem.trim_start_matches('.');
    let file = |name: &str| folder.join(format!("{name}.csv"));
    let mut names = [stem.to_owned()].into_iter().chain((2_u32..).map(|number| format!("{stem} {number}")));
    let is_free = |name: &String| !file(name).exists() || std::fs::read(file(name)).is_ok_and(|held| held == csv);
    let name = names.find(is_free).expect("some name is free");
    write_with_folders(&file(&name), &csv).map(|()| name)
}

impl FriendsRecording {
    pub fn load(folder: &Path, path: PathBuf) -> Result<Self, Diagnostic> {
        let below = path.strip_prefix(folder).unwrap_or(&path).with_extension("");
        let friend = below.iter().next().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { friend, recording: Arc::new(Recording::load(&path)?), path })
    }
}
