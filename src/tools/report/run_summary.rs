use std::path::Path;

use glam::Vec2;

use super::walked_path::WalkedPath;
use crate::game::recording::{Moments, Playback, Turn};
use crate::game::sim::Mode;
use crate::game::world::Id;

/// What happened in one recording.
pub struct RunSummary {
    /// Its file.
    pub name: String,
    pub ticks: u32,
    pub finished: bool,
    pub moments: Moments,
    pub trail: WalkedPath,
    /// Where the player was last alive.
    pub left_at: Vec2,
    pub shards_taken: usize,
    pub shards_left: Vec<Id>,
}

impl RunSummary {
    /// Plays it through, or says why it is not the run that was recorded.
    pub fn of(path: &Path, mut playback: Playback) -> Result<Self, String> {
        if playback.warning().is_some() {
            return Err("it was recorded under other rules, so it may no longer play as it did".into());
        }
        let mut left_at = playback.sim().player().0.pos;
        let (mut moments, mut trail) = (Moments::default(), WalkedPath::default());
        trail.observe(playback.sim());
        while playback.mismatch().is_none() && playback.tick() {
            let sim = playback.sim();
            moments.observe(sim);
            trail.observe(sim);
            if sim.player().1.dead_for.is_none_or(|ticks| ticks == 0) {
                left_at = sim.player().0.pos;
            }
        }
        if let Some(mismatch) = playback.mismatch() {
            return Err(mismatch.to_owned());
        }
        let sim = playback.sim();
        Ok(Self {
            name: path.display().to_string(),
            ticks: sim.ticks(),
            finished: sim.mode() == Mode::Won,
            moments,
            trail,
            left_at,
            shards_taken: sim.shards_taken(),
            shards_left: sim.shards_left().collect(),
        })
    }

    pub fn count(&self, turn: Turn) -> usize {
        self.moments.of(turn).count()
    }

    pub fn outcome(&self) -> &'static str {
        if self.finished { "finished" } else { "gave up" }
    }
}
