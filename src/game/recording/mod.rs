//! Recordings: every input of a run by tick, which the simulation turns back into the run.

mod carried;
mod moments;
mod playback;
mod read;
mod recorder;
mod rows;
#[cfg(test)]
mod tests;
mod trace;
mod write;

use std::sync::Arc;

use strum::{EnumIter, IntoStaticStr};

use crate::game::input::{Button, Input, Inputs, Seat};
use crate::game::level::{Level, Need, Theme};
use crate::game::sim::RULES;
use crate::game::time::TICKS_PER_SECOND;
pub use carried::CarriedLevel;
pub use moments::{Moment, MomentKind, Moments};
pub use playback::Playback;
pub use recorder::Recorder;
pub use trace::TraceLine;
pub use write::{RowsWritten, spell_digest};

/// Format 2 added the carried level, the hints and the second player.
const NEWEST_FORMAT: u32 = 2;
/// Starts the event of each of the second player's rows.
const PARTNER_PREFIX: &str = "p2.";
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
    pub inputs: Vec<(u32, Inputs)>,
    /// The number of ticks in it.
    pub end: u32,
    /// The rest is in recordings that the game made, and not in typed ones or solutions.
    pub level_hash: Option<u64>,
    pub carried: Option<CarriedLevel>,
    /// The theme that the level was shown in, which may have been its world's.
    pub theme: Option<Theme>,
    /// Powers and clocks that were taken out of the level.
    pub without: Vec<Need>,
    pub outcome: Option<Outcome>,
    rules: Option<u32>,
    settings: Vec<Setting>,
    checksums: Vec<(u32, u64)>,
    /// When each of the level's hints was first opened. They count from 1.
    hints: Vec<(u32, u32)>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Finished,
    /// The player chose "Skip this level".
    Skipped,
    #[strum(serialize = "gave up")]
    GaveUp,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        self.into()
    }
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
    pub fn of_inputs(level: String, inputs: impl IntoIterator<Item = impl Into<Inputs>>) -> Self {
        let mut recording = Self { level: Some(level), ..Self::default() };
        inputs.into_iter().for_each(|input| recording.push(input.into()));
        recording
    }

    /// A typed recording cannot tell, and says no.
    pub fn was_made_on(&self, level: &Arc<Level>) -> bool {
        self.level_hash == Some(level.clone().without_all(&self.without).hash())
    }

    /// The version of the simulation that it was made under, if that is not this one.
    pub fn other_rules(&self) -> Option<u32> {
        self.rules.filter(|rules| *rules != RULES)
    }

    /// Whether the player did no more than look at the level.
    pub fn is_idle(&self) -> bool {
        self.inputs.is_empty() && self.hints.is_empty() && self.outcome != Some(Outcome::Skipped)
    }

    /// Whether a second player does anything in it.
    pub fn has_partner(&self) -> bool {
        self.inputs.iter().any(|(_, inputs)| inputs[Seat::Second] != Input::default())
    }

    /// The input for the step from this tick to the next.
    pub fn input_at(&self, tick: u32) -> Inputs {
        let changes = self.inputs.partition_point(|(from, _)| *from <= tick);
        self.inputs[..changes].last().map_or_else(Inputs::default, |(_, input)| *input)
    }

    /// The tick at which the last restart up to this one took effect, or else 0.
    pub(crate) fn last_restart(&self, tick: u32) -> u32 {
        let is_held = |seat: Seat, tick| self.input_at(tick)[seat].held.has(Button::Restart);
        let presses = |seat, from: u32| is_held(seat, from) && !from.checked_sub(1).is_some_and(|it| is_held(seat, it));
        let mut changes = self.inputs.iter().map(|&(from, _)| from).filter(|&from| from < tick);
        changes.rfind(|&from| Seat::BOTH.into_iter().any(|seat| presses(seat, from))).map_or(0, |from| from + 1)
    }

    fn last_input(&self) -> Inputs {
        self.inputs.last().map_or_else(Inputs::default, |(_, input)| *input)
    }

    fn push(&mut self, input: Inputs) {
        if input != self.last_input() {
            self.inputs.push((self.end, input));
        }
        self.end += 1;
    }
}
