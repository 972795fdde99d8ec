//! One run through a level, checked by replaying its inputs with the default settings.

use std::ops::Range;
use std::sync::Arc;

use crate::common::words::count;
use crate::game::level::Level;
use crate::game::recording::Recording;
use crate::game::sim::{Mode, Sim};
use crate::game::time::TICKS_PER_SECOND;

const MAX_MINUTES: u32 = 60;

/// A run that reaches the exit. It counts from its last restart.
#[derive(Clone)]
pub struct LevelRun {
    recording: Arc<Recording>,
    /// The tick of the last restart.
    pub began: u32,
    pub ticks: u32,
    /// When it took each shard, in ticks from its beginning.
    pub splits: Vec<u32>,
    pub shards_left: usize,
}

/// A run being played again, in a simulation of its own.
pub struct Ghost {
    sim: Sim,
    recording: Arc<Recording>,
    /// The recording's ticks that have been played.
    played: Range<u32>,
}

impl LevelRun {
    /// Only the inputs are read, so nothing that the recording says of its settings or its outcome can help it.
    pub fn replay(recording: Arc<Recording>, level: &Arc<Level>) -> Result<Self, String> {
        let began = recording.last_restart(recording.end);
        if recording.end - began > MAX_MINUTES * 60 * TICKS_PER_SECOND {
            return Err(format!("it is longer than the limit of {MAX_MINUTES} minutes for one level of a trial"));
        }
        let mut run = Self { recording, began, ticks: 0, splits: Vec::new(), shards_left: 0 };
        let mut ghost = run.ghost(level);
        while ghost.sim.mode() != Mode::Won {
            if ghost.played.end >= run.recording.end {
                return Err(why_unfinished(&run.recording, level).into());
            }
            ghost.step();
            run.ticks += 1;
            run.splits.resize(ghost.sim.shards_taken(), run.ticks);
        }
        Ok(Self { shards_left: ghost.sim.shards_left().count(), ..run })
    }

    /// The same, and it must carry out every shard.
    pub fn replay_complete(recording: Arc<Recording>, level: &Arc<Level>) -> Result<Self, String> {
        let run = Self::replay(recording, level)?;
        match run.shards_left {
            0 => Ok(run),
            left => Err(format!("it leaves {} behind, and a trial needs every one", count(left, "shard"))),
        }
    }

    pub fn ghost(&self, level: &Arc<Level>) -> Ghost {
        let mut sim = Sim::new(level.clone(), Arc::default());
        if let Some(restart) = self.began.checked_sub(1) {
            // This tick restarts, and all that it keeps is which buttons are already down.
            sim.tick(self.recording.input_at(restart));
        }
        Ghost { sim, recording: self.recording.clone(), played: self.began..self.began }
    }
}

fn why_unfinished(recording: &Recording, level: &Arc<Level>) -> &'static str {
    if recording.level_hash.is_some() && !recording.was_made_on(level) {
        "it was made on another version of the level, and does not reach the exit of this one"
    } else if recording.other_rules().is_some() {
        "it was made with another version of the game, and does not reach the exit in this one"
    } else {
        "played with the default settings, it does not reach the exit"
    }
}

impl Ghost {
    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    /// These go on after it has won.
    pub fn ticks(&self) -> u32 {
        self.played.end - self.played.start
    }

    pub fn step(&mut self) {
        self.sim.tick(self.recording.input_at(self.played.end));
        self.played.end += 1;
    }
}
