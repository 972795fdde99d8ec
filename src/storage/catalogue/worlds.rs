use super::level_file::{built_in, theme_named_in};
use super::{Home, LevelFile, USER_PREFIX};
use crate::common::files::Source;
use crate::game::level::Theme;

/// A story is a few lines.
const STORY_LIMIT: u64 = 1 << 20;

/// A folder of levels.
#[derive(Clone, Debug, PartialEq)]
pub struct WorldFolder {
    /// What its levels' ids start with.
    pub id: String,
    /// The first line of its `story.txt`, or else the folder's name.
    pub title: String,
    pub theme: Theme,
    /// The other lines of `story.txt`, told before its first level.
    pub story: Vec<String>,
    /// The lines of `ending.txt`, told after its last.
    pub ending: Vec<String>,
    /// Whether it is a numbered folder of `levels/`. The rest are always open, and no part of the story.
    pub in_campaign: bool,
    /// Never empty.
    pub levels: Vec<LevelFile>,
}

impl Home {
    /// The campaign's worlds in order, then any loose levels, then the user's. It reads the folders afresh.
    pub fn worlds(&self) -> Vec<WorldFolder> {
        let users = self.user_levels_folder().map_or(Vec::new(), |folder| self.levels_in(&folder));
        let levels = [self.shipped_levels(), users].concat();
        let mut worlds: Vec<WorldFolder> = Vec::new();
        for level in levels {
            match worlds.iter_mut().find(|world| world.id == level.world_id()) {
                Some(world) => world.levels.push(level),
                None => worlds.push(WorldFolder::around(level)),
            }
        }
        worlds
    }
}

impl WorldFolder {
    fn around(level: LevelFile) -> Self {
        let id = level.world_id().to_owned();
        let lines = |file: &str| -> Vec<String> {
            let source = match level.path() {
                Some(path) => Source::read(&path.with_file_name(file), STORY_LIMIT).ok(),
                None => built_in(&format!("{id}/{file}")),
            };
            let text = source.map_or(String::new(), |source| source.text);
            text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect()
        };
        let mut story = lines("story.txt").into_iter();
        Self {
            title: story.next().unwrap_or_else(|| title_of(&id)),
            theme: theme_named_in(&id),
            story: story.collect(),
            ending: lines("ending.txt"),
            in_campaign: id.starts_with(|first: char| first.is_ascii_digit()),
            levels: vec![level],
            id,
        }
    }
}

/// `3-old-mill` is "Old mill".
fn title_of(id: &str) -> String {
    let folder = match id {
        "" => "more levels",
        USER_PREFIX => "your levels",
        _ => id.rsplit('/').next().unwrap_or(id),
    };
    let words = folder.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok()).map_or(folder, |it| it.1);
    let mut letters = words.chars().map(|letter| if matches!(letter, '-' | '_') { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
