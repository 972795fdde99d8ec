use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::paths::{built_in, by_number, resolved, slashed};
use crate::common::files::{Diagnostic, Source, TOML_LIMIT};
use crate::game::level::{Level, Theme};

/// A level that can be read: from the disk, from the binary or from a recording.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    id: String,
    path: Option<PathBuf>,
    copy: Option<Arc<LevelCopy>>,
}

/// A version of a level that is in no folder.
#[derive(Debug, PartialEq)]
struct LevelCopy {
    name: String,
    text: String,
    theme: Theme,
}

impl LevelFile {
    pub fn on_disk(id: String, path: PathBuf) -> Self {
        Self { id, path: Some(path), copy: None }
    }

    /// A level that a recording carries, or as it was released. `theme` stands in for its world's.
    pub fn in_memory(id: String, Source { name, text }: Source, theme: Theme) -> Self {
        Self { id, path: None, copy: Some(Arc::new(LevelCopy { name, text, theme })) }
    }

    pub(super) fn in_binary(id: String) -> Self {
        Self { id, path: None, copy: None }
    }

    /// Keys saved progress. It is the path under `levels/` without the extension; for a file elsewhere, its whole path.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// A level that is built in or in memory has none.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn is_in_memory(&self) -> bool {
        self.copy.is_some()
    }

    /// What to call it in a message.
    pub fn label(&self) -> String {
        self.path().map_or(self.id.clone(), |path| path.display().to_string())
    }

    pub fn load(&self) -> Result<Arc<Level>, Diagnostic> {
        self.read().map(|(_, level)| level)
    }

    /// One reading gives both, so that a recording carries the very text that was played.
    pub(crate) fn read(&self) -> Result<(Source, Arc<Level>), Diagnostic> {
        let source = self.source()?;
        Level::parse(&source).map(|level| (source, Arc::new(level)))
    }

    pub fn source(&self) -> Result<Source, Diagnostic> {
        if let Some(copy) = &self.copy {
            return Ok(Source::new(&copy.name, &copy.text));
        }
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
            None if self.is_in_memory() => None,
            None => built_in(&format!("{}.{extension}", self.id)).map(Ok),
        }
    }

    /// The level's own theme, or else its world's.
    pub fn theme(&self, level: &Level) -> Theme {
        self.skin(level).theme
    }

    /// That of a level in memory, which has no world to ask.
    pub(super) fn carried_theme(&self) -> Option<Theme> {
        self.copy.as_ref().map(|copy| copy.theme)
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
        (self.world_id().is_empty(), by_number(&self.id))
    }
}
