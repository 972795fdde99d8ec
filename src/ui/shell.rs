use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::controls::Controls;
use super::notices::{Notices, Topic};
use super::panels::Panels;
use super::stepper::FramePace;
use crate::audio::Audio;
use crate::common::files::Diagnostic;
use crate::game::config::Config;
use crate::storage::catalogue::{Home, WorldFolder};
use crate::storage::library::Library;
use crate::storage::notice::Notice;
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
    /// These two are empty until the campaign is opened or a world is visited.
    pub library: Library,
    pub progress: Progress,
    /// The length of this frame in seconds, cut short after a stall.
    pub seconds: f32,
    /// How quickly levels have been drawn at high quality.
    pub pace: FramePace,
    /// Whether the debug overlay is on.
    pub debug: bool,
    /// Whether the map was seen more lately than the title, so that going back leads there.
    pub came_by_map: bool,
    watch: Watch,
    listing: Listing,
    has_written_files: bool,
}

/// What the library holds.
#[derive(PartialEq)]
enum Listing {
    Nothing,
    Everything,
    /// One world that is not installed, by the name that it was asked for under.
    Visit(PathBuf),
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
            pace: FramePace::default(),
            debug: false,
            came_by_map: false,
            listing: Listing::Nothing,
            has_written_files: false,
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
        if std::mem::replace(&mut self.listing, Listing::Everything) != Listing::Everything {
            self.progress = Progress::open(self.home.data_folder());
            self.refresh_library();
        }
    }

    /// Lists only the world in this folder, or with this id, and leaves the saved game alone.
    pub fn visit(&mut self, world: &Path) {
        self.watch = Watch::new(&[world.to_owned()], self.home.config_path().as_slice());
        self.listing = Listing::Visit(world.to_owned());
        self.refresh_library();
    }

    pub fn is_visiting(&self) -> bool {
        matches!(self.listing, Listing::Visit(_))
    }

    pub fn is_campaign_open(&self) -> bool {
        self.listing == Listing::Everything
    }

    /// The game itself has changed a world. The library follows at once, and the screens on the next frame.
    pub fn files_were_written(&mut self) {
        self.refresh_library();
        self.has_written_files = true;
    }

    fn refresh_library(&mut self) {
        let worlds = match &self.listing {
            Listing::Nothing => return,
            Listing::Everything => self.home.worlds(),
            Listing::Visit(name) => {
                let world = self.home.world(name).into_iter().flatten();
                world.map(|world| WorldFolder { in_campaign: false, ..world }).collect()
            }
        };
        self.library.refresh(worlds);
    }

    /// Opens one of the user's folders in the file manager, making it if need be.
    pub fn show_folder(&mut self, folder: Option<PathBuf>) {
        let shown = folder.ok_or_else(Diagnostic::no_home).and_then(|folder| {
            let opened = std::fs::create_dir_all(&folder).and_then(|()| open::that_detached(&folder));
            opened.map_err(Diagnostic::cannot("open", &folder))
        });
        self.show_error("The folder cannot be shown", shown);
    }

    /// Shows the mistake, if this is one.
    pub fn show_error<T>(&mut self, heading: &str, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|mistake| self.notices.show(Notice::new(heading, mistake))).ok()
    }

    /// Says whether any file has changed.
    pub fn keep_up_with_files(&mut self) -> bool {
        let changed = self.watch.has_changed(self.seconds) | std::mem::take(&mut self.has_written_files);
        if let Err(notice) = self.settings.save_when_due(self.seconds) {
            self.notices.announce(notice);
        }
        if let Some(notice) = self.progress.take_notice() {
            self.notices.announce(notice);
        }
        self.notices.set(Topic::Progress, self.progress.failure());
        if changed {
            self.notices.set(Topic::Config, self.settings.reload(&self.home).err());
            self.refresh_library();
        }
        self.library.opens_everything = self.config().accessibility.open_everything;
        changed
    }
}

fn watch_of(home: &Home, file: Option<&Path>) -> Watch {
    let trees: Vec<_> = home.levels_folder().map(Path::to_owned).into_iter().chain(home.user_levels_folder()).collect();
    Watch::new(&trees, &home.config_path().into_iter().chain(file).collect::<Vec<_>>())
}
