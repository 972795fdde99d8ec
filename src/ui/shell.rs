use std::path::Path;
use std::sync::Arc;

use super::controls::Controls;
use super::notices::{Notices, Topic};
use super::panels::Panels;
use crate::audio::Audio;
use crate::game::config::Config;
use crate::storage::catalogue::Home;
use crate::storage::library::Library;
use crate::storage::progress::Progress;
use crate::storage::settings::Settings;
use crate::storage::watch::Watch;
use crate::view::Labels;

/// What every screen shares.
pub struct Shell {
    pub home: Home,
    pub settings: Settings,
    pub controls: Controls,
    /// What prompts call each action now.
    pub labels: Labels,
    pub audio: Audio,
    pub notices: Notices,
    pub panels: Panels,
    /// These two are empty until the campaign is opened.
    pub library: Library,
    pub progress: Progress,
    /// The length of this frame in seconds, cut short after a stall.
    pub seconds: f32,
    /// Whether the debug overlay is on.
    pub debug: bool,
    watch: Watch,
    campaign_is_open: bool,
}

impl Shell {
    pub fn new(home: Home, settings: Settings, notices: Notices) -> Self {
        let controls = Controls::new(settings.config().clone());
        Self {
            labels: controls.labels(),
            audio: Audio::open(settings.config()),
            watch: watch_of(&home, None),
            library: Library::default(),
            progress: Progress::default(),
            panels: Panels::default(),
            seconds: 0.0,
            debug: false,
            campaign_is_open: false,
            home,
            settings,
            controls,
            notices,
        }
    }

    pub fn config(&self) -> &Arc<Config> {
        self.settings.config()
    }

    /// Screens hear of changes to the game's own folders, and to one other file: this one.
    pub fn watch_file(&mut self, file: &Path) {
        self.watch = watch_of(&self.home, Some(file));
    }

    /// Reads the list of levels and the saved game.
    pub fn open_campaign(&mut self) {
        if !std::mem::replace(&mut self.campaign_is_open, true) {
            self.progress = Progress::open(self.home.data_folder());
            self.library.refresh(self.home.worlds());
        }
    }

    /// Says whether any file has changed.
    pub fn keep_up_with_files(&mut self) -> bool {
        let changed = self.watch.has_changed(self.seconds);
        if let Err(notice) = self.settings.save_when_due(self.seconds) {
            self.notices.announce(notice);
        }
        if let Some(notice) = self.progress.take_trouble() {
            self.notices.announce(notice);
        }
        if changed {
            self.notices.set(Topic::Config, self.settings.reload(&self.home).err());
            if self.campaign_is_open {
                self.library.refresh(self.home.worlds());
            }
        }
        changed
    }
}

fn watch_of(home: &Home, file: Option<&Path>) -> Watch {
    let trees: Vec<_> = home.levels_folder().map(Path::to_owned).into_iter().chain(home.user_levels_folder()).collect();
    Watch::new(&trees, &home.config_path().into_iter().chain(file).collect::<Vec<_>>())
}
