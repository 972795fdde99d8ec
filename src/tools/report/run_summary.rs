use std::path::Path;

use glam::Vec2;

use super::walked_path::WalkedPath;
use crate::game::recording::{MomentKind, Moments, Outcome, Playback};
use crate::game::sim::Mode;
use crate::game::world::Id;

/// What happened in one recording.
pub struct RunSummary {
    /// Its file.
    pub name: String,
    pub level_id: String,
    /// The version of the simulation that it was made under, if that is not this one.
    pub other_rules: Option<u32>,
    pub ticks: u32,
    pub outcome: Outcome,
    pub moments: Moments,
    pub trail: WalkedPath,
    /// Where the player was last alive.
    pub left_at: Vec2,
    pub shards_taken: usize,
    pub shards_left: Vec<Id>,
}

impl RunSummary {
    /// Plays it through, or says why it is not the run that was recorded.
    pub fn of(path: &Path, level_id: &str, mut playback: Playback) -> Result<Self, String> {
        let mut left_at = playback.sim().player().0.pos;
        let (mut moments, mut trail) = (Moments::default(), WalkedPath::default());
        trail.observe(playback.sim());
        moments.observe(&playback);
        while playback.mismatch().is_none() && playback.tick() {
            let sim = playback.sim();
            moments.observe(&playback);
            trail.observe(sim);
            if sim.player().1.dead_for.is_none_or(|ticks| ticks == 0) {
                left_at = sim.player().0.pos;
            }
        }
        if let Some(mismatch) = playback.mismatch() {
            return Err(mismatch.to_owned());
        }
        let (sim, recording) = (playback.sim(), playback.recording());
        Ok(Self {
            name: path.display().to_string(),
            ticks: sim.ticks(),
            level_id: level_id.to_owned(),
            other_rules: recording.other_rules(),
            outcome: match recording.outcome {
                _ if sim.mode() == Mode::Won => Outcome::Finished,
                Some(Outcome::Skipped) => Outcome::Skipped,
                Some(Outcome::Finished | Outcome::GaveUp) | None => Outcome::GaveUp,
            },
            moments,
            trail,
            left_at,
            shards_taken: sim.shards_taken(),
            shards_left: sim.shards_left().collect(),
        })
    }

    pub fn count(&self, kind: MomentKind) -> usize {
        self.moments.of(kind).count()
    }

    pub fn is_finished(&self) -> bool {
        self.outcome == Outcome::Finished
    }

    /// Its outcome's class in the style sheet.
    pub fn class(&self) -> String {
        class_of(self.outcome)
    }
}

pub fn class_of(outcome: Outcome) -> String {
    outcome.name().replace(' ', "-")
}
