use std::path::{Path, PathBuf};
use std::sync::Arc;

use strum::IntoEnumIterator;

use super::{BUILT_IN, is_level, resolved, slashed};
use crate::common::files::{Diagnostic, Source, TOML_LIMIT};
use crate::game::level::{Level, Theme};

/// A level that can be read, from the disk or from the binary.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    id: String,
    path: Option<PathBuf>,
}

impl LevelFile {
    pub fn on_disk(id: String, path: PathBuf) -> Self {
        Self { id, path: Some(path) }
    }

    pub fn all_built_in() -> Vec<Self> {
        let files = BUILT_IN.dirs().flat_map(|world| world.files()).chain(BUILT_IN.files()).map(|file| file.path());
        let ids = files.filter(|path| is_level(path)).map(|path| slashed(&path.with_extension("")));
        let mut levels: Vec<_> = ids.map(|id| Self { id, path: None }).collect();
        levels.sort_by_cached_key(Self::playing_order);
        levels
    }

    /// Keys saved progress. It is the path under `levels/` without the extension; for a file elsewhere, its whole path.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// A built-in level has none.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// What to call it in a message.
    pub fn label(&self) -> String {
        self.path().map_or(self.id.clone(), |path| path.display().to_string())
    }

    pub fn load(&self) -> Result<Arc<Level>, Diagnostic> {
        Level::parse(&self.source()?).map(Arc::new)
    }

    pub fn source(&self) -> Result<Source, Diagnostic> {
        match self.path() {
            Some(path) => Source::read(path, TOML_LIMIT),
            None => built_in(&format!("{}.toml", self.id))
                .ok_or_else(|| Diagnostic::in_file(&self.id, "it is not built in")),
        }
    }

    /// The file of the same name beside it, with another extension.
    pub fn sibling(&self, extension: &str, limit: u64) -> Option<Result<Source, Diagnostic>> {
        match self.path().map(|path| path.with_extension(extension)) {
            Some(path) => path.exists().then(|| Source::read(&path, limit)),
            None => built_in(&format!("{}.{extension}", self.id)).map(Ok),
        }
    }

    /// The level's own theme, or else the one that its world's folder is named after.
    pub fn theme(&self, level: &Level) -> Theme {
        level.theme.unwrap_or_else(|| theme_named_in(self.world_id()))
    }

    /// How a recording saved at this path should name it: by id if it is just as it shipped, or else by a relative path.
    pub fn name_from(&self, recording: &Path) -> String {
        let shipped = built_in(&format!("{}.toml", self.id));
        let is_as_shipped =
            shipped.is_some_and(|shipped| self.source().is_ok_and(|source| source.text == shipped.text));
        let Some(path) = self.path().filter(|_| !is_as_shipped).map(resolved) else { return self.id.clone() };
        let relative = resolved(recording).parent().and_then(|folder| pathdiff::diff_paths(&path, folder));
        slashed(&relative.unwrap_or(path))
    }

    /// The id up to its last slash, which is empty for a level that is in no world.
    pub(super) fn world_id(&self) -> &str {
        self.id.rsplit_once('/').map_or("", |(world, _)| world)
    }

    /// Worlds before loose levels, and `2-` before `10-`.
    pub fn playing_order(&self) -> (bool, Vec<(u64, String)>) {
        let numbered = |part: &str| {
            let digits: String = part.chars().take_while(char::is_ascii_digit).collect();
            (digits.parse().unwrap_or(u64::MAX), part.to_owned())
        };
        (self.world_id().is_empty(), self.id.split('/').map(numbered).collect())
    }
}

pub(super) fn built_in(path: &str) -> Option<Source> {
    Some(Source::new(path, BUILT_IN.get_file(path)?.contents_utf8()?))
}

pub(super) fn theme_named_in(world_id: &str) -> Theme {
    let folder = world_id.rsplit('/').next().unwrap_or_default().to_lowercase();
    Theme::iter().find(|theme| folder.contains(theme.name())).unwrap_or_default()
}
