//! Recordings: every input of a run by tick, which the simulation turns back into the run.

mod moments;
mod playback;
mod read;
mod recorder;
mod rows;
#[cfg(test)]
mod tests;
mod trace;
mod write;

use std::path::Path;

use crate::common::files::Diagnostic;
use crate::game::input::Input;
use crate::game::level::Level;
use crate::game::time::TICKS_PER_SECOND;
use crate::storage::catalogue::{Home, LevelFile};
pub use moments::{Moment, Moments, Turn};
pub use playback::Playback;
pub use recorder::Recorder;
pub use trace::TraceLine;

/// 24 hours.
pub const MAX_TICKS: u32 = 24 * 3600 * TICKS_PER_SECOND;
/// In bytes: room for a day of a busy analogue stick.
pub const CSV_LIMIT: u64 = 128 << 20;

/// Each list is by rising tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Recording {
    /// A path from the recording's folder, or a level's id.
    pub level: Option<String>,
    /// The input from each of these ticks on.
    pub inputs: Vec<(u32, Input)>,
    /// The number of ticks in it.
    pub end: u32,
    /// The rest is in recordings that the game made, and not in typed ones or solutions.
    level_hash: Option<u64>,
    rules: Option<u32>,
    settings: Vec<Setting>,
    checksums: Vec<(u32, u64)>,
}

/// One key of the config, overridden from a tick on.
#[derive(Clone, Debug, PartialEq)]
struct Setting {
    tick: u32,
    key: String,
    /// In TOML.
    value: String,
}

impl Recording {
    /// A recording like a typed one, from the input of each tick.
    pub fn of_inputs(level: String, inputs: impl IntoIterator<Item = Input>) -> Self {
        let mut recording = Self { level: Some(level), ..Self::default() };
        inputs.into_iter().for_each(|input| recording.push(input));
        recording
    }

    /// The `.csv` beside the level, if there is one.
    pub fn solution_of(level: &LevelFile) -> Option<Result<Self, Diagnostic>> {
        level.sibling("csv", CSV_LIMIT).map(|source| Self::parse(&source?))
    }

    /// The level that it names, or else the one beside it. `path` is the recording's own.
    pub fn find_level(&self, path: &Path, home: &Home) -> Result<LevelFile, Diagnostic> {
        let beside = path.with_extension("toml");
        match &self.level {
            Some(level) => home.level(Path::new(level), path.parent().unwrap_or(Path::new(""))),
            None if beside.is_file() => Ok(home.level_at(&beside)),
            None => Err(Diagnostic::in_file(path.display(), "it names no level")
                .help("add a row such as 0,level,orchard.toml, or give --level")),
        }
    }

    /// A typed recording cannot tell, and says no.
    pub fn was_made_on(&self, level: &Level) -> bool {
        self.level_hash == Some(level.hash())
    }

    /// The input for the step from this tick to the next.
    pub fn input_at(&self, tick: u32) -> Input {
        let changes = self.inputs.partition_point(|(from, _)| *from <= tick);
        self.inputs[..changes].last().map_or_else(Input::default, |(_, input)| *input)
    }

    fn last_input(&self) -> Input {
        self.inputs.last().map_or_else(Input::default, |(_, input)| *input)
    }

    fn push(&mut self, input: Input) {
        if input != self.last_input() {
            self.inputs.push((self.end, input));
        }
        self.end += 1;
    }
}
