//! Finds the errors and the warnings in levels and in their worlds' files.

use super::editor::model::{LevelLayout, TextPlaces, text_faults, warnings};
use crate::common::files::{Diagnostic, Source, TOML_LIMIT};
use crate::game::level::Level;
use crate::storage::catalogue::paths::MANIFEST;
use crate::storage::catalogue::{LevelFile, WorldFolder};

/// The rest of a file's warnings are only counted.
const MAX_LISTED: usize = 50;

#[derive(Debug, Default)]
pub struct CheckReport {
    /// Each stops a file from loading.
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

impl CheckReport {
    /// A level with an error gets its warnings too, if its map can be read.
    pub fn add_level(&mut self, file: &LevelFile) {
        let source = match file.source() {
            Ok(source) => source,
            Err(error) => return self.errors.push(error),
        };
        self.errors.extend(Level::parse(&source).err());
        let Ok(layout) = LevelLayout::read(&source) else { return };
        let (warnings, places) = (warnings(&layout), TextPlaces::new(&source, &layout));
        let unlisted = warnings.len().saturating_sub(MAX_LISTED);
        for warning in warnings.into_iter().take(MAX_LISTED) {
            self.warn(source.diagnostic(places.span_of(&warning.place), warning.cause), warning.help);
        }
        if unlisted > 0 {
            self.warn(Diagnostic::in_file(&source.name, format!("{unlisted} more warnings are not listed")), None);
        }
    }

    /// Its own files, and not its levels.
    pub fn add_world(&mut self, world: &WorldFolder) {
        self.errors.extend(world.check());
        let about = [&*world.author, &world.description, &world.title];
        // A title that comes from the story is checked there.
        let about = about.into_iter().filter(|text| world.story.first().is_none_or(|first| first != text));
        self.add_text(world, MANIFEST, &about.collect::<Vec<_>>().join("\n"), false);
        self.add_text(world, "story.txt", &world.story.join("\n"), true);
        self.add_text(world, "ending.txt", &world.ending.join("\n"), true);
        self.add_text(world, "memory.txt", &world.memory.join("\n"), true);
    }

    /// `text` is what the game read from this file of the world's.
    fn add_text(&mut self, world: &WorldFolder, file: &str, text: &str, names_controls: bool) {
        let path = world.path.clone().unwrap_or_else(|| world.id.clone().into()).join(file);
        for fault in text_faults(text, names_controls) {
            let words = &text[fault.span];
            let found =
                Source::read(&path, TOML_LIMIT).ok().and_then(|source| Some((source.text.find(words)?, source)));
            let warning = match found {
                Some((at, source)) => source.diagnostic(at..at + words.len(), fault.cause),
                None => Diagnostic::in_file(path.display(), fault.cause),
            };
            self.warn(warning, fault.help);
        }
    }

    fn warn(&mut self, warning: Diagnostic, help: Option<String>) {
        self.warnings.push(help.into_iter().fold(warning, Diagnostic::help).into_warning());
    }
}
