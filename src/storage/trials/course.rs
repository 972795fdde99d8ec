//! The levels that one trial runs through.

use std::path::{Component, Path, PathBuf};

use crate::storage::catalogue::LevelFile;
use crate::storage::library::{Chapter, LevelEntry, Library};

/// A level, a world or the whole game.
#[derive(Clone)]
pub struct TrialCourse {
    /// `levels/ID`, `worlds/ID` or `game`.
    pub id: String,
    pub title: String,
    pub levels: Vec<CourseLevel>,
}

#[derive(Clone)]
pub struct CourseLevel {
    pub file: LevelFile,
    pub name: String,
    /// The title of its world.
    pub world: String,
}

impl TrialCourse {
    pub fn of_level(chapter: &Chapter, entry: &LevelEntry) -> Self {
        Self { id: format!("levels/{}", entry.id()), title: entry.name.clone(), levels: vec![level(chapter, entry)] }
    }

    pub fn of_world(chapter: &Chapter) -> Self {
        let (id, title) = (format!("worlds/{}", chapter.folder.id), chapter.folder.title.clone());
        Self { id, title, levels: levels(chapter).collect() }
    }

    pub fn of_game(library: &Library) -> Self {
        let campaign = library.chapters.iter().filter(|chapter| chapter.folder.in_campaign);
        Self { id: "game".into(), title: "The whole game".into(), levels: campaign.flat_map(levels).collect() }
    }

    /// Where its records are, below the folder of all trials.
    pub(super) fn folder_in(&self, trials: &Path) -> PathBuf {
        let parts = Path::new(&self.id).components().filter(|part| matches!(part, Component::Normal(_)));
        trials.join(parts.collect::<PathBuf>())
    }
}

fn level(chapter: &Chapter, entry: &LevelEntry) -> CourseLevel {
    CourseLevel { file: entry.file.clone(), name: entry.name.clone(), world: chapter.folder.title.clone() }
}

/// A level with a mistake is left out.
fn levels(chapter: &Chapter) -> impl Iterator<Item = CourseLevel> {
    chapter.entries.iter().filter(|entry| entry.diagnostic.is_none()).map(|entry| level(chapter, entry))
}
