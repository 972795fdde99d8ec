//! The commands that open the game's window.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::play_world::WorldVisit;
use super::{Ending, Recorded, complain};
use crate::app::screens::{self, Play, PlayMode};
use crate::app::{self};
use crate::common::files::Diagnostic;
use crate::storage::catalogue::Home;
use crate::storage::recording_writer::RecordingWriter;
use crate::tools::viewer::{ReplaySource, Viewer};
use crate::ui::{Opener, Screen, Shell, opener};

#[derive(clap::Args)]
pub struct PlayArgs {
    /// A level's file or id, or a world's folder, pack or id
    level: PathBuf,
    /// Write the run to this file as it is played
    #[arg(long, value_name = "FILE.csv")]
    record: Option<PathBuf>,
}

impl PlayArgs {
    pub fn run(self, home: Home) -> Ending {
        home.load_config()?;
        if let Some(visit) = WorldVisit::of(&self.level, &home)? {
            if self.record.is_some() {
                let refusal =
                    Diagnostic::in_file(self.level.display(), "`--record` takes one level, and this is a world");
                return Err(refusal.help("each level's run is kept anyway, under Replays"));
            }
            return visit.run(|title, first| open_window(home, Some(title), first));
        }
        let file = home.level(&self.level, Path::new(""))?;
        let level = file.load()?;
        let writer = self.record.as_deref().map(RecordingWriter::open).transpose()?;
        in_window(home, Some(&level.name), move |shell| Play::open(shell, file, PlayMode::Standalone, writer))
    }
}

pub fn game(home: Home) -> Ending {
    in_window(home, None, |shell| Ok(screens::Title::new(shell)))
}

pub fn replay(recorded: Recorded, home: Home) -> Ending {
    let (playback, level) = recorded.open(&home)?;
    let source = ReplaySource { path: recorded.file, level, take_over: Play::take_over, decides_exit_status: true };
    in_window(home, Some(&playback.sim().level().name.clone()), move |shell| Ok(Viewer::new(shell, playback, source)))
}

/// Opens the window on this screen, and runs until the last screen has gone.
pub fn in_window<S: Screen + 'static>(
    home: Home,
    subject: Option<&str>,
    first: impl FnOnce(&mut Shell) -> Result<S, Diagnostic> + 'static,
) -> Ending {
    open_window(home, subject, opener(first))
}

fn open_window(home: Home, subject: Option<&str>, first: Opener) -> Ending {
    match app::run(home, subject, first) {
        Ok(ending) => ending.map(|()| ExitCode::SUCCESS),
        Err(no_window) => {
            complain(no_window);
            Ok(ExitCode::FAILURE)
        }
    }
}
