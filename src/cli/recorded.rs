use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Ending, complain};
use crate::common::files::Diagnostic;
use crate::game::level::Need;
use crate::game::recording::{Playback, Recording};
use crate::storage::catalogue::{Home, LevelFile};

/// The arguments of every command that takes a recording.
#[derive(clap::Args)]
pub struct Recorded {
    #[arg(value_name = "FILE.csv")]
    pub file: PathBuf,
    /// Play it on this level (a file or an id) in place of the one that it names
    #[arg(long)]
    level: Option<PathBuf>,
    /// Play it with a power off, or with a clock's things on the world's
    #[arg(long, value_name = "POWER", value_parser = super::solve::need, value_delimiter = ',')]
    without: Vec<Need>,
}

impl Recorded {
    pub fn open(&self, home: &Home) -> Result<(Playback, LevelFile), Diagnostic> {
        let config = Arc::new(home.load_config()?);
        let recording = Recording::load(&self.file)?;
        let level = match &self.level {
            Some(level) => home.level(level, Path::new(""))?,
            None => recording.find_level(&self.file, home)?,
        };
        let playback = Playback::new(Arc::new(recording), level.load()?.without_all(&self.without), config);
        if let Some(warning) = playback.warning() {
            complain(format_args!("warning: {}: {warning}", self.file.display()));
        }
        Ok((playback, level))
    }

    /// Fails if what was played is not what was recorded.
    pub fn verdict(&self, playback: &Playback) -> Ending {
        match playback.mismatch() {
            Some(mismatch) => Err(Diagnostic::in_file(self.file.display(), mismatch)),
            None => Ok(std::process::ExitCode::SUCCESS),
        }
    }
}
