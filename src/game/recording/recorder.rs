use std::sync::Arc;

use super::{CarriedLevel, MAX_TICKS, Outcome, Playback, Recording, Setting};
use crate::common::files::Source;
use crate::game::config::Config;
use crate::game::input::Inputs;
use crate::game::level::Theme;
use crate::game::sim::{Mode, RULES, Sim};
use crate::game::time::TICKS_PER_SECOND;

/// Ticks a new [`Sim`] and notes all that is needed to do the same again.
#[derive(Clone, Debug)]
pub struct Recorder {
    recording: Recording,
    /// The config that the rows so far add up to.
    config: Arc<Config>,
}

impl Recorder {
    /// `level` is how the recording will name the level.
    pub fn new(sim: &Sim, level: String) -> Self {
        let settings = sim.config().gameplay_settings().into_iter();
        let recording = Recording {
            level: Some(level),
            level_hash: Some(sim.level().hash()),
            outcome: Some(Outcome::GaveUp),
            rules: Some(RULES),
            settings: settings.map(|(key, value)| Setting { tick: 0, key, value }).collect(),
            ..Recording::default()
        };
        Self { recording, config: sim.config().clone() }
    }

    /// Puts the level's own text into the recording, so that it replays wherever it is sent.
    pub fn carrying(mut self, level: &Source, theme: Theme) -> Self {
        (self.recording.carried, self.recording.theme) = (Some(CarriedLevel::of(level)), Some(theme));
        self
    }

    /// A new recording of the level that an earlier one names and carries.
    pub fn on_level_of(earlier: &Recording, sim: &Sim) -> Self {
        let mut recorder = Self::new(sim, earlier.level.clone().unwrap_or_default());
        let recording = &mut recorder.recording;
        (recording.carried, recording.theme) = (earlier.carried.clone(), earlier.theme);
        recording.without.clone_from(&earlier.without);
        recorder
    }

    /// Carries on from where a playback has got to. `opening` is its simulation at tick 0.
    pub fn branching(playback: &Playback, opening: &Sim) -> Self {
        let (played, end) = (playback.recording(), playback.sim().ticks());
        let mut recording = Recording { end, ..Self::on_level_of(played, opening).recording };
        recording.inputs.extend(played.inputs.iter().take_while(|(tick, _)| *tick < end));
        recording.settings.extend(played.settings.iter().filter(|it| (1..=end).contains(&it.tick)).cloned());
        recording.hints.extend(played.hints.iter().take_while(|(tick, _)| *tick <= end));
        if playback.warning().is_none() && playback.mismatch().is_none() {
            recording.checksums.extend(played.checksums.iter().take_while(|(tick, _)| *tick <= end));
        }
        Self { recording, config: playback.sim().config().clone() }
    }

    /// Use this in place of [`Sim::tick`]. A change of config since the last tick is noticed and recorded.
    pub fn tick(&mut self, sim: &mut Sim, input: impl Into<Inputs>) {
        let input = input.into();
        if sim.mode() == Mode::Won || self.recording.end == MAX_TICKS {
            return sim.tick(input);
        }
        if !Arc::ptr_eq(&self.config, sim.config()) {
            let (tick, known) = (self.recording.end, self.config.gameplay_settings());
            let changed = sim.config().gameplay_settings().into_iter().filter(|setting| !known.contains(setting));
            self.recording.settings.extend(changed.map(|(key, value)| Setting { tick, key, value }));
            self.config = sim.config().clone();
        }
        self.recording.push(input);
        sim.tick(input);
        if self.recording.end.is_multiple_of(TICKS_PER_SECOND) || sim.mode() == Mode::Won {
            self.recording.checksums.push((self.recording.end, sim.checksum()));
        }
        if sim.mode() == Mode::Won {
            self.recording.outcome = Some(Outcome::Finished);
        }
    }

    /// The player has opened the level's hint with this index. Only the first time counts.
    pub fn note_hint(&mut self, index: usize) {
        let number = index as u32 + 1;
        if self.recording.hints.iter().all(|&(_, opened)| opened != number) {
            self.recording.hints.push((self.recording.end, number));
        }
    }

    /// The player has chosen to skip the level.
    pub fn note_skip(&mut self) {
        self.recording.outcome = Some(Outcome::Skipped);
    }

    /// Everything so far, which is always a whole recording.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }
}
