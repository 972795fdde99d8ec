use std::sync::Arc;

use super::{Recording, Setting};
use crate::game::config::Config;
use crate::game::level::Level;
use crate::game::sim::{Mode, RULES, Sim};

/// A recording being played. A clone is cheap, and carries on from the same tick.
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Arc<Recording>,
    sim: Sim,
    mismatch: Option<String>,
}

impl Playback {
    /// The recording's own settings override `config`, and it takes out of the level what it was made without.
    pub fn new(recording: Arc<Recording>, level: Arc<Level>, config: Arc<Config>) -> Self {
        let level = level.without_all(&recording.without);
        let mut playback = Self { recording, sim: Sim::new(level, config), mismatch: None };
        let hash = playback.recording.level_hash;
        if hash.is_some_and(|hash| hash != playback.sim.level().hash()) {
            playback.mismatch = Some("mismatch at tick 0: the level has changed since this was recorded".to_owned());
        }
        playback.arrive();
        playback
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn recording(&self) -> &Arc<Recording> {
        &self.recording
    }

    pub fn is_over(&self) -> bool {
        self.sim.ticks() >= self.recording.end || self.sim.mode() == Mode::Won
    }

    /// Plays one tick, unless it is over. Says whether it did.
    pub fn tick(&mut self) -> bool {
        if self.is_over() {
            return false;
        }
        self.sim.tick(self.recording.input_at(self.sim.ticks()));
        self.arrive();
        true
    }

    pub fn play_to_the_end(&mut self) {
        while self.tick() {}
    }

    /// Says why the run may differ from the one that was recorded, without being checked.
    pub fn warning(&self) -> Option<String> {
        if !self.sim.level().is_for_two() && self.recording.has_partner() {
            return Some("its `p2.` rows do nothing, because the level has no second player".to_owned());
        }
        let rules = self.recording.other_rules()?;
        Some(format!("it was recorded under rules {rules} and these are rules {RULES}, so it plays unchecked"))
    }

    /// The first sign so far that this is not the run that was recorded.
    pub fn mismatch(&self) -> Option<&str> {
        self.mismatch.as_deref()
    }

    /// How many hints the player opened for the first time on the present tick.
    pub fn hints_opened(&self) -> usize {
        at_tick(&self.recording.hints, self.sim.ticks(), |(tick, _)| *tick).len()
    }

    /// Makes a copy that is kept for later smaller, and a little slower to rewind.
    pub fn pack_history(&mut self) {
        self.sim.pack_history();
    }

    /// Checksums mean nothing under other rules.
    fn is_checked(&self) -> bool {
        self.recording.other_rules().is_none()
    }

    /// Takes in the checksums and settings of the present tick.
    fn arrive(&mut self) {
        let tick = self.sim.ticks();
        let mut checksums = at_tick(&self.recording.checksums, tick, |(tick, _)| *tick).iter();
        if self.mismatch.is_none() && self.is_checked() && checksums.any(|(_, sum)| !self.sim.has_checksum(*sum)) {
            self.mismatch = Some(format!("checksum mismatch at tick {tick}: this is not the run that was recorded"));
        }
        let settings = at_tick(&self.recording.settings, tick, |setting| setting.tick);
        if !settings.is_empty() {
            let config =
                Setting::apply(settings, self.sim.config()).expect("each setting was checked when it was read");
            self.sim.set_config(Arc::new(config));
        }
    }
}

fn at_tick<T>(rows: &[T], tick: u32, tick_of: impl Fn(&T) -> u32) -> &[T] {
    &rows[rows.partition_point(|row| tick_of(row) < tick)..rows.partition_point(|row| tick_of(row) <= tick)]
}
