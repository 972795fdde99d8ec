//! A folder of levels, with what its `world.toml` and its story files say of it.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use strum::IntoEnumIterator;
use toml::Spanned;
use unicode_normalization::UnicodeNormalization;

use super::level_file::LevelFile;
use super::manifest::{GateKeys, WorldManifest};
use super::paths::{BUILT_IN, MANIFEST, USER_PREFIX, built_in, by_number, files_in, is_level, resolved, slashed};
use super::skin::{LevelPlace, Skin};
use crate::common::files::{Diagnostic, Source};
use crate::common::words::capitalised;
use crate::game::level::{Level, Theme};

/// The id of the game's own world for two players, which has a menu to itself.
pub const WORLD_FOR_TWO: &str = "together";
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
    /// The lines of `memory.txt`, told when all its shards have been found. The first is their heading.
    pub memory: Vec<String>,
    /// Whether it is a numbered folder of `levels/`. The rest are no part of the story.
    pub in_campaign: bool,
    /// How many levels are open beyond the furthest that has been passed, unless all are.
    pub open_at_once: Option<usize>,
    /// The share of the shards so far that each gate asks for, by the place of the level that it stands before.
    pub gates: BTreeMap<usize, f32>,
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
        if let Some(theme) = level.theme.or(self.carried_theme()) {
            return theme.into();
        }
        let folder = self.path().and_then(Path::parent).map(Path::to_owned);
        let world = WorldFolder::read(self.world_id().to_owned(), folder, self.neighbours());
        let index = world.levels.iter().position(|level| level.stem() == self.stem());
        Skin { place: index.map(|index| LevelPlace { index, count: world.levels.len() }), ..world.skin }
    }

    /// The levels of its folder, itself among them.
    fn neighbours(&self) -> Vec<Self> {
        let id_of = |file: &Path| Some(format!("{}/{}", self.world_id(), file.file_stem()?.to_string_lossy()));
        let files: Vec<PathBuf> = match self.path() {
            Some(path) => resolved(path).parent().into_iter().flat_map(files_in).collect(),
            None => {
                let files = BUILT_IN.get_dir(self.world_id()).into_iter().flat_map(|folder| folder.files());
                files.map(|file| file.path().to_owned()).collect()
            }
        };
        files
            .into_iter()
            .filter(|file| is_level(file))
            .filter_map(|file| Some(Self::on_disk(id_of(&file)?, file)))
            .collect()
    }

    /// Its file's name without the extension, which is how `world.toml` lists it.
    pub fn stem(&self) -> &str {
        self.id().rsplit('/').next().unwrap_or_default()
    }
}

impl WorldFolder {
    pub fn all_built_in() -> Vec<Self> {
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
        let mut world =
            Self { id, path, levels, skin, in_campaign, open_at_once: in_campaign.then_some(1), ..Self::default() };
        (world.story, world.ending) = (world.lines_of("story.txt"), world.lines_of("ending.txt"));
        world.memory = world.lines_of("memory.txt");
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
        self.place_gates(&manifest.gates, source);
        let in_order = manifest.one_by_one.map_or(self.open_at_once, |one_by_one| one_by_one.then_some(1));
        self.open_at_once = manifest.open_at_once.map(usize::from).or(in_order);
        if !manifest.title.0.is_empty() {
            self.title = manifest.title.0;
        }
        (self.author, self.description) = (manifest.author.0, manifest.description.0);
    }

    /// Only the list's first mistake is reported, as each costs a search for the name that was meant.
    fn put_in_order(&mut self, listed: &[Spanned<String>], source: &Source) {
        let (names, mut order, mut first_mistake) = (LevelNames::of(&self.levels), vec![None; self.levels.len()], None);
        for (place, name) in listed.iter().enumerate() {
            match names.place_of(name.get_ref()) {
                Some(level) if order[level].is_none() => order[level] = Some(place),
                _ if first_mistake.is_some() => (),
                Some(level) => {
                    let cause = format!("`{}` is listed twice", self.levels[level].stem());
                    first_mistake = Some(source.diagnostic(name.span(), cause));
                }
                None => first_mistake = Some(self.no_such_level(name, source)),
            }
        }
        self.mistakes.extend(first_mistake);
        let mut levels: Vec<_> = order.into_iter().zip(std::mem::take(&mut self.levels)).collect();
        levels.sort_by_key(|(place, _)| place.unwrap_or(usize::MAX));
        self.levels = levels.into_iter().map(|(_, level)| level).collect();
    }

    /// Of two gates before one level, the stricter counts.
    fn place_gates(&mut self, gates: &[GateKeys], source: &Source) {
        let (names, mut unknown) = (LevelNames::of(&self.levels), None);
        for GateKeys { share, before } in gates {
            match before.as_ref().map_or(Some(0), |name| names.place_of(name.get_ref())) {
                Some(level) => {
                    let strictest = self.gates.entry(level).or_default();
                    *strictest = strictest.max(*share);
                }
                None => unknown = unknown.or(before.as_ref()),
            }
        }
        let mistake = unknown.map(|name| self.no_such_level(name, source));
        self.mistakes.extend(mistake);
    }

    fn no_such_level(&self, name: &Spanned<String>, source: &Source) -> Diagnostic {
        let stem = name.get_ref().strip_suffix(".toml").unwrap_or(name.get_ref());
        let mistake = source.diagnostic(name.span(), format!("there is no level `{stem}` in this folder"));
        mistake.suggest(stem, self.levels.iter().map(LevelFile::stem))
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

/// Finds a level by the name that `world.toml` gives it. macOS spells an accent in a file's name as a second character.
struct LevelNames(HashMap<String, usize>);

impl LevelNames {
    fn of(levels: &[LevelFile]) -> Self {
        Self(levels.iter().enumerate().map(|(place, level)| (level.stem().nfc().collect(), place)).collect())
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        let name: String = name.nfc().collect();
        self.0.get(&name).or_else(|| self.0.get(name.strip_suffix(".toml")?)).copied()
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
