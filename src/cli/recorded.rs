use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Ending, complain};
use crate::common::files::Diagnostic;
use crate::game::level::Need;
use crate::game::recording::{Playback, Recording};
use crate::storage::catalogue::{Home, LevelFile};
use crate::storage::level_finder::{FoundLevel, LevelFinder, LevelVersion};

/// The arguments of every command that takes a recording.
#[derive(clap::Args)]
pub struct Recorded {
    #[arg(value_name = "FILE.csv")]
    pub file: PathBuf,
    /// Play it on this level (a file or an id) in place of the one that it was made on
    #[arg(long)]
    level: Option<PathBuf>,
    /// Play it with a power off, or with a clock's things on the world's
    #[arg(long, value_name = "POWER", value_parser = super::solve::need, value_delimiter = ',')]
    without: Vec<Need>,
}

impl Recorded {
    pub fn open(&self, home: &Home) -> Result<(Playback, LevelFile), Diagnostic> {
        let config = Arc::new(home.load_config()?);
        let mut recording = Recording::load(&self.file)?;
        let found = match &self.level {
            Some(level) => FoundLevel::load(home.level(level, Path::new(""))?)?,
            None => self.find_level(&recording, home)?,
        };
        recording.without.extend(&self.without);
        let playback = Playback::new(Arc::new(recording), found.level, config);
        if let Some(warning) = playback.warning() {
            complain(format_args!("warning: {}: {warning}", self.file.display()));
        }
        Ok((playback, found.file))
    }

    /// Whoever has just edited the level must not take the old one for it.
    fn find_level(&self, recording: &Recording, home: &Home) -> Result<FoundLevel, Diagnostic> {
        let finder = LevelFinder::new(home);
        let found = finder.find(recording, &self.file)?;
        if found.version != LevelVersion::Present
            && let Ok(changed) = finder.named(recording, &self.file)
        {
            complain(format_args!(
                "note: {}: its level has changed since, so it plays on the old one; for the new one, give --level {}",
                self.file.display(),
                changed.label()
            ));
        }
        Ok(found)
    }

    /// Fails if what was played is not what was recorded.
    pub fn verdict(&self, playback: &Playback) -> Ending {
        match playback.mismatch() {
            Some(mismatch) => Err(Diagnostic::in_file(self.file.display(), mismatch)),
            None => Ok(std::process::ExitCode::SUCCESS),
        }
    }
}
