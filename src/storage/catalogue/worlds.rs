//! A folder of levels, with what its `world.toml` and its story files say of it.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use strum::IntoEnumIterator;
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

use super::level_file::LevelFile;
use super::manifest::WorldManifest;
use super::paths::{BUILT_IN, MANIFEST, USER_PREFIX, built_in, by_number, is_level, slashed};
use super::skin::Skin;
use crate::common::files::{Diagnostic, Source};
use crate::common::words::capitalised;
use crate::game::level::{Level, Theme};

/// In bytes, for `world.toml` and each story file.
const TEXT_LIMIT: u64 = 1 << 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WorldFolder {
    /// What its levels' ids start with.
    pub id: String,
    /// A built-in world has none.
    pub path: Option<PathBuf>,
    pub title: String,
    pub author: String,
    pub description: String,
    pub skin: Skin,
    /// The lines of `story.txt`, told before its first level. The first is their heading.
    pub story: Vec<String>,
    /// The lines of `ending.txt`, told after its last.
    pub ending: Vec<String>,
    /// Whether it is a numbered folder of `levels/`. The rest are no part of the story.
    pub in_campaign: bool,
    /// Whether a level stays locked until the one before it has been passed.
    pub one_by_one: bool,
    /// In playing order. A world that is being made may have none.
    pub levels: Vec<LevelFile>,
    /// What was wrong with its `world.toml` and story files. It is played without the parts that they spoil.
    pub mistakes: Vec<Diagnostic>,
}

impl LevelFile {
    pub fn all_built_in() -> Vec<Self> {
        WorldFolder::all_built_in().into_iter().flat_map(|world| world.levels).collect()
    }

    /// The level's own theme, or else its world's look and music. It reads the world's folder.
    pub fn skin(&self, level: &Level) -> Skin {
        let folder = self.path().and_then(Path::parent).map(Path::to_owned);
        level
            .theme
            .or(self.carried_theme())
            .map_or_else(|| WorldFolder::read(self.world_id().to_owned(), folder, Vec::new()).skin, Skin::from)
    }

    /// Its file's name without the extension, which is how `world.toml` lists it.
    pub fn stem(&self) -> &str {
        self.id().rsplit('/').next().unwrap_or_default()
    }
}

impl WorldFolder {
    pub(super) fn all_built_in() -> Vec<Self> {
        let files = BUILT_IN.dirs().flat_map(|world| world.files()).chain(BUILT_IN.files()).map(|file| file.path());
        let mut worlds = BTreeMap::<String, Vec<LevelFile>>::new();
        for path in files.filter(|path| is_level(path)) {
            let level = LevelFile::in_binary(slashed(&path.with_extension("")));
            worlds.entry(level.world_id().to_owned()).or_default().push(level);
        }
        Self::in_playing_order(worlds.into_iter().map(|(id, levels)| Self::read(id, None, levels)).collect())
    }

    pub(super) fn in_playing_order(mut worlds: Vec<Self>) -> Vec<Self> {
        worlds.sort_by_cached_key(|world| (world.id.is_empty(), by_number(&world.id)));
        worlds
    }

    pub(super) fn read(id: String, path: Option<PathBuf>, mut levels: Vec<LevelFile>) -> Self {
        levels.sort_by_cached_key(LevelFile::playing_order);
        let in_campaign = id.starts_with(|first: char| first.is_ascii_digit());
        let skin = theme_named_in(&id).into();
        let mut world = Self { id, path, levels, skin, in_campaign, one_by_one: in_campaign, ..Self::default() };
        (world.story, world.ending) = (world.lines_of("story.txt"), world.lines_of("ending.txt"));
        world.title = world.story.first().cloned().unwrap_or_else(|| title_of(&world.id));
        if let Some(source) = world.text_of(MANIFEST) {
            match WorldManifest::parse(&source) {
                Ok(manifest) => world.apply(manifest, &source),
                Err(mistake) => world.mistakes.push(mistake),
            }
        }
        world
    }

    fn text_of(&mut self, file: &str) -> Option<Source> {
        let Some(folder) = &self.path else { return built_in(&format!("{}/{file}", self.id)) };
        let path = Some(folder.join(file)).filter(|path| path.is_file())?;
        Source::read(&path, TEXT_LIMIT).map_err(|mistake| self.mistakes.push(mistake)).ok()
    }

    fn lines_of(&mut self, file: &str) -> Vec<String> {
        let text = self.text_of(file).map_or(String::new(), |source| source.text);
        let lines = text.lines().map(|line| line.replace(char::is_control, " ").trim().to_owned());
        lines.filter(|line| !line.is_empty()).collect()
    }

    fn apply(&mut self, manifest: WorldManifest, source: &Source) {
        let theme = manifest.theme.unwrap_or(self.skin.theme);
        self.skin = Skin::of_world(theme, (&manifest, source), self.path.as_deref(), &mut self.mistakes);
        self.put_in_order(&manifest.levels, source);
        self.one_by_one = manifest.one_by_one.unwrap_or(self.one_by_one);
        if !manifest.title.0.is_empty() {
            self.title = manifest.title.0;
        }
        (self.author, self.description) = (manifest.author.0, manifest.description.0);
    }

    /// Only the list's first mistake is reported, as each costs a search for the name that was meant.
    fn put_in_order(&mut self, listed: &[Spanned<String>], source: &Source) {
        // macOS spells an accent in a file's name as a second character.
        let key = |name: &str| name.nfc().collect::<String>();
        let mut places: HashMap<_, _> = self.levels.iter().map(|level| (key(level.stem()), None)).collect();
        let mut first_mistake = None;
        for (place, name) in listed.iter().enumerate() {
            let given = &key(name.get_ref());
            let stem = given.strip_suffix(".toml").filter(|_| !places.contains_key(given)).unwrap_or(given);
            match places.get_mut(stem) {
                Some(slot @ None) => *slot = Some(place),
                _ if first_mistake.is_some() => (),
                Some(_) => first_mistake = Some(source.diagnostic(name.span(), format!("`{stem}` is listed twice"))),
                None => {
                    let mistake = source.diagnostic(name.span(), format!("there is no level `{stem}` in this folder"));
                    first_mistake = Some(mistake.suggest(stem, self.levels.iter().map(LevelFile::stem)));
                }
            }
        }
        self.mistakes.extend(first_mistake);
        self.levels.sort_by_key(|level| places[&key(level.stem())].unwrap_or(usize::MAX));
    }

    /// All that is wrong with its `world.toml`, story, pictures and music. Its levels are not read.
    pub fn check(&self) -> Vec<Diagnostic> {
        [self.mistakes.clone(), self.skin.check()].concat()
    }

    /// What to call it in a message.
    pub fn label(&self) -> String {
        self.path.as_ref().map_or(self.id.clone(), |path| path.display().to_string())
    }

    /// "by Ada", or nothing if it does not say who made it.
    pub fn byline(&self) -> String {
        if self.author.is_empty() { String::new() } else { format!("by {}", self.author) }
    }

    /// Whether it is a folder inside the user's own, as one that was installed or made in the game is.
    pub fn is_users(&self) -> bool {
        self.id.strip_prefix(USER_PREFIX).is_some_and(|rest| rest.starts_with('/'))
    }
}

pub(super) fn theme_named_in(world_id: &str) -> Theme {
    let folder = world_id.rsplit('/').next().unwrap_or_default().to_lowercase();
    Theme::iter().find(|theme| folder.contains(theme.name())).unwrap_or_default()
}

/// `3-old-mill` is "Old mill".
fn title_of(id: &str) -> String {
    let folder = match id {
        "" => "more levels",
        USER_PREFIX => "your levels",
        _ => id.rsplit('/').next().unwrap_or(id),
    };
    let words = folder.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok()).map_or(folder, |it| it.1);
    capitalised(&words.replace(['-', '_'], " "))
}
