//! The program around the levels: the window, the devices, the screens and the saves.

pub mod controls;
mod curtain;
mod devices;
mod editor;
mod journal;
mod keeper;
mod library;
mod main_loop;
pub mod notices;
pub mod panels;
mod progress;
pub mod screens;
mod scribe;
mod session;
mod settings;
mod stack;
mod stepper;
mod tuner;
mod viewer;
mod watch;
mod widgets;
pub mod window;

use std::path::Path;
use std::sync::Arc;

use crate::audio::Audio;
use crate::catalogue::Home;
use crate::config::Config;
use crate::view::Labels;
use controls::Controls;
pub use editor::Editor;
use library::Library;
pub use main_loop::run;
use notices::{Notices, Topic};
use panels::Panels;
use progress::Progress;
pub use scribe::Scribe;
use settings::Settings;
pub use viewer::Viewer;
use watch::Watch;

/// What every screen shares.
pub struct App {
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

impl App {
    fn new(home: Home, settings: Settings, notices: Notices) -> Self {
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
    fn open_campaign(&mut self) {
        if !std::mem::replace(&mut self.campaign_is_open, true) {
            self.progress = Progress::open(self.home.data_folder());
            self.library.refresh(self.home.worlds());
        }
    }

    /// Says whether any file has changed.
    fn keep_up_with_files(&mut self) -> bool {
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
