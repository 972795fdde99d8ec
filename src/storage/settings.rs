//! The config in effect, kept in step with its file in both directions.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::notice::Notice;
use crate::common::files::{Diagnostic, write_with_folders};
use crate::game::config::Config;
use crate::storage::catalogue::Home;

/// A dragged slider changes on every frame, and a save waits for the disk.
const SAVE_DELAY: f32 = 0.3;

/// Every setting at its default, with comments.
pub const DEFAULT_CONFIG: &str = include_str!("../../config.toml");

pub fn write_default_config(path: &Path) -> Result<(), Diagnostic> {
    write_with_folders(path, DEFAULT_CONFIG.as_bytes())
}

pub struct Settings {
    config: Arc<Config>,
    /// What the file said when it was last read or written.
    on_disk: Config,
    path: Option<PathBuf>,
    save_in: Option<f32>,
}

impl Settings {
    /// The defaults, until the first reload.
    pub fn new(home: &Home) -> Self {
        let path = home.config_path().map(Path::to_owned);
        Self { config: Arc::default(), on_disk: Config::default(), path, save_in: None }
    }

    pub fn config(&self) -> &Arc<Config> {
        &self.config
    }

    /// Takes effect at once, and is saved a moment later.
    pub fn change(&mut self, change: impl FnOnce(&mut Config)) {
        let mut config = Config::clone(&self.config);
        change(&mut config);
        if config != *self.config {
            (self.config, self.save_in) = (Arc::new(config), Some(SAVE_DELAY));
        }
    }

    /// After a mistake the last good settings stay.
    pub fn reload(&mut self, home: &Home) -> Result<(), Notice> {
        let unread = |diagnostic| Notice::new("The config was not loaded, so the last good settings stay", diagnostic);
        let mut loaded = home.load_config().map_err(unread)?;
        if loaded == self.on_disk {
            return Ok(());
        }
        if self.save_in.is_some() {
            // The file and the options have both changed, and saving merges them.
            self.save()?;
            loaded = home.load_config().map_err(unread)?;
        }
        (self.config, self.on_disk) = (Arc::new(loaded.clone()), loaded);
        Ok(())
    }

    /// Counts down to the save of a change, if one is waiting.
    pub fn save_when_due(&mut self, seconds: f32) -> Result<(), Notice> {
        self.save_in = self.save_in.map(|left| left - seconds);
        if self.save_in.is_some_and(|left| left <= 0.0) { self.save() } else { Ok(()) }
    }

    fn save(&mut self) -> Result<(), Notice> {
        self.save_in = None;
        let path = self.path.as_deref().ok_or_else(|| Diagnostic::in_file("config.toml", "there is no home directory"));
        path.and_then(|path| self.config.save_changes(&self.on_disk, path))
            .map_err(|diagnostic| Notice::new("The options were not saved", diagnostic))?;
        self.on_disk = Config::clone(&self.config);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Rig {
        file: tempfile::TempPath,
        home: Home,
        settings: Settings,
    }

    impl Rig {
        fn new() -> Self {
            // Windows does not replace a file that is open.
            let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
            let home = Home::find(Some(file.to_path_buf()));
            Self { settings: Settings::new(&home), file, home }
        }

        fn write(&mut self, text: &str) -> Result<(), Notice> {
            std::fs::write(&self.file, text).unwrap();
            self.settings.reload(&self.home)
        }
    }

    #[test]
    fn a_mistake_keeps_the_last_good_settings() {
        let mut rig = Rig::new();
        rig.write("rewind.window = 20").unwrap();
        assert!(rig.write("rewind.windw = 30").unwrap_err().to_string().contains("did you mean `window`?"));
        assert_eq!(rig.settings.config().rewind.window, 20.0);
    }

    #[test]
    fn an_option_and_an_edit_made_at_the_same_moment_both_survive() {
        let mut rig = Rig::new();
        rig.settings.change(|config| config.audio.music = 0.1);
        rig.write("rewind.window = 20").unwrap();
        for config in [rig.settings.config(), &rig.home.load_config().unwrap()] {
            assert_eq!((config.audio.music, config.rewind.window), (0.1, 20.0));
        }
    }
}
