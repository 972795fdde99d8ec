//! The shipped levels as they were released. The first release's recordings carry only a hash of theirs.

use include_dir::{Dir, include_dir};

use super::LevelFile;
use super::worlds::theme_named_in;
use crate::common::files::Source;

/// The frozen copy that the tests hold the game to. It is never edited, and the packaged crate includes it.
static RELEASED: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/released/1/levels");

impl LevelFile {
    pub fn all_released() -> impl Iterator<Item = Self> {
        RELEASED.dirs().flat_map(Dir::files).filter_map(|file| {
            let path = file.path().to_str()?;
            let id = path.strip_suffix(".toml")?;
            let theme = theme_named_in(id.split_once('/')?.0);
            Some(Self::in_memory(id.to_owned(), Source::new(path, file.contents_utf8()?), theme))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::level::Theme;

    #[test]
    fn every_released_level_is_built_in_with_its_id_hash_and_theme() {
        let released: Vec<_> = LevelFile::all_released().map(|file| (file.load().unwrap(), file)).collect();
        let (level, file) = released.iter().find(|(_, file)| file.id() == "5-lake/1-doorman").unwrap();
        assert_eq!((released.len(), level.hash(), file.theme(level)), (35, 0xa911_9b44_6054_3917, Theme::Lake));
    }
}
