//! A run through a whole course, added up from the recordings of its levels.

use std::sync::Arc;

use super::level_run::LevelRun;
use crate::game::level::Level;
use crate::game::recording::Recording;

/// One level of a course, finished with every shard.
#[derive(Clone)]
pub struct Leg {
    pub run: LevelRun,
    /// The course's time at its exit.
    pub finished_at: u32,
}

#[derive(Clone, Default)]
pub struct CourseRun {
    legs: Vec<Leg>,
    /// Those that left shards behind are here too, since their time counts.
    recordings: Vec<Arc<Recording>>,
    ticks: u32,
}

impl CourseRun {
    /// Runs that were made apart, one after another with no time lost.
    pub(super) fn joined(runs: impl IntoIterator<Item = LevelRun>) -> Self {
        let mut whole = Self::default();
        for run in runs {
            whole.ticks += run.ticks;
            whole.legs.push(Leg { run, finished_at: whole.ticks });
        }
        whole
    }

    /// Replays a try at the next level, and counts all its time, restarts included. Gives the number of shards that it
    /// left behind. Unless that is 0, the same level is still to be run.
    pub fn add(&mut self, recording: Arc<Recording>, level: &Arc<Level>) -> Result<usize, String> {
        let run = LevelRun::replay(recording.clone(), level)?;
        let left = run.shards_left;
        self.ticks = self.ticks.saturating_add(run.began + run.ticks);
        self.recordings.push(recording);
        self.legs.extend((left == 0).then_some(Leg { run, finished_at: self.ticks }));
        Ok(left)
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The course's time when it took a level's first shard, or second, and so on. Both count from 0.
    pub fn shard_time(&self, leg: usize, shard: usize) -> Option<u32> {
        let Leg { run, finished_at } = self.legs.get(leg)?;
        Some(finished_at - run.ticks + run.splits.get(shard)?)
    }

    pub(super) fn recordings(&self) -> &[Arc<Recording>] {
        &self.recordings
    }
}
