//! Writes changed settings into `config.toml`, and leaves every other line and comment as it is.

use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike};

use super::Config;
use crate::common::files::{Diagnostic, Source, TOML_LIMIT, write_atomically};

/// A user who has no config yet gets the commented one.
const SHIPPED: &str = include_str!("../../../config.toml");

impl Config {
    /// Saves the settings that differ from `before`. A file that has a mistake, or a newer format, is left alone.
    pub fn save_changes(&self, before: &Self, path: &Path) -> Result<(), Diagnostic> {
        let name = path.display().to_string();
        let source = if path.exists() { Source::read(path, TOML_LIMIT)? } else { Source::new(&name, SHIPPED) };
        Self::default().overlaid(&source)?;
        let mut file: DocumentMut =
            source.text.parse().map_err(|error| Diagnostic::in_file(&name, format!("{error}")))?;
        let document = |config: &Self| config.to_toml().parse::<DocumentMut>().expect("toml reads what it wrote");
        patch(file.as_table_mut(), document(before).as_table(), document(self).as_table());

        let had_crlf = std::fs::read(path).is_ok_and(|bytes| bytes.contains(&b'\r'));
        let text = if had_crlf { file.to_string().replace('\n', "\r\n") } else { file.to_string() };
        if let Some(folder) = path.parent() {
            // If this fails, so does the write, and that says why.
            let _ = std::fs::create_dir_all(folder);
        }
        write_atomically(path, text.as_bytes())
    }
}

fn patch(file: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
    for (key, new) in after.iter() {
        let Some(old) = before.get(key).filter(|old| !is_same(old, new)) else { continue };
        if let (Some(old), Some(new)) = (old.as_table_like(), new.as_table_like()) {
            if let Some(table) = file.entry(key).or_insert(toml_edit::table()).as_table_like_mut() {
                patch(table, old, new);
            }
        } else if let Some(mut value) = new.as_value().cloned() {
            let slot = file.entry(key).or_insert(Item::None);
            if let Some(present) = slot.as_value() {
                // The comment after a value is part of its decor.
                *value.decor_mut() = present.decor().clone();
            }
            *slot = Item::Value(value);
        }
    }
}

fn is_same(old: &Item, new: &Item) -> bool {
    match (old.as_table_like(), new.as_table_like()) {
        (Some(old), Some(new)) => new.iter().all(|(key, new)| old.get(key).is_some_and(|old| is_same(old, new))),
        _ => old.to_string() == new.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::config::{Action, Bindable, KeyboardKey};

    /// The file's text after this change has been saved to it.
    fn saved(text: Option<&str>, change: impl FnOnce(&mut Config)) -> (Result<(), Diagnostic>, String) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        text.inspect(|text| std::fs::write(&path, text).unwrap());
        let before = Config::load(&path).unwrap_or_default();
        let mut after = before.clone();
        change(&mut after);
        let result = after.save_changes(&before, &path);
        if result.is_ok() {
            assert_eq!(Config::load(&path).unwrap(), after);
        }
        (result, std::fs::read_to_string(&path).unwrap())
    }

    #[test]
    fn only_the_changed_values_change_and_a_missing_file_starts_as_the_shipped_one() {
        let (_, text) = saved(None, |config| {
            config.audio.music = 0.1;
            config.rewind.start.seconds = 0.5;
            config.keys.bind(Action::Rewind, 0, KeyboardKey::from_listed("Tab"));
        });
        let expected = (SHIPPED.replace("music = 0.8 ", "music = 0.1 ").replace("[\"Shift\"]", "[\"Tab\"]"))
            .replace("{ seconds = 0.25,", "{ seconds = 0.5,");
        assert_eq!(text, expected);
    }

    #[test]
    fn settings_are_added_to_a_sparse_file_in_its_own_style() {
        let (_, text) =
            saved(Some("# mine\r\naudio.music = 0.5 # quiet\r\nvideo = { quality = 'low' }\r\n"), |config| {
                (config.audio.effects, config.video.fullscreen, config.accessibility.shake) = (0.5, true, false);
            });
        assert!(text.starts_with("# mine\r\naudio.music = 0.5 # quiet\r\naudio.effects = 0.5\r\n"), "{text}");
    }

    #[test]
    fn a_broken_or_newer_file_is_never_overwritten() {
        for original in ["[audio\nmusic = 1", "audio.musik = 1", "format = 2"] {
            let (result, text) = saved(Some(original), |config| config.audio.music = 0.1);
            assert!(result.is_err());
            assert_eq!(text, original);
        }
    }
}
