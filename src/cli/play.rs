//! The commands that open the game's window.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::{Ending, Recorded, complain};
use crate::app::screens::{self, Occasion, Screen};
use crate::app::{self, App, Scribe};
use crate::catalogue::Home;
use crate::files::Mistake;

#[derive(clap::Args)]
pub struct Play {
    /// A level's file or id
    level: PathBuf,
    /// Write the run to this file as it is played
    #[arg(long, value_name = "FILE.csv")]
    record: Option<PathBuf>,
}

impl Play {
    pub fn run(self, home: Home) -> Ending {
        home.load_config()?;
        let file = home.level(&self.level, Path::new(""))?;
        let level = file.load()?;
        let scribe = self.record.as_deref().map(Scribe::open).transpose()?;
        in_window(home, Some(&level.name.clone()), move |app| {
            Ok(screens::Play::new(app, file, level, Occasion::Alone, scribe))
        })
    }
}

pub fn game(home: Home) -> Ending {
    in_window(home, None, |app| Ok(screens::Title::new(app)))
}

pub fn replay(recorded: Recorded, home: Home) -> Ending {
    let (playback, file) = recorded.open(&home)?;
    in_window(home, Some(&playback.sim().level().name.clone()), move |app| {
        Ok(app::Viewer::new(app, playback, file, recorded.file))
    })
}

/// Opens the window on this screen, and runs until the last screen has gone.
pub fn in_window<S: Screen + 'static>(
    home: Home,
    subject: Option<&str>,
    first: impl FnOnce(&mut App) -> Result<S, Mistake> + 'static,
) -> Ending {
    match app::run(home, subject, screens::opener(first)) {
        Ok(ending) => ending.map(|()| ExitCode::SUCCESS),
        Err(no_window) => {
            complain(no_window);
            Ok(ExitCode::FAILURE)
        }
    }
}
