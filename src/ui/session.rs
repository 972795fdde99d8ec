//! A level being played: the controls go in, at any frame rate, and recorded ticks come out. It needs no window.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::controls::{Controls, Latch};
use super::stepper::Stepper;
use crate::game::config::Config;
use crate::game::input::{Inputs, Seat};
use crate::game::level::Level;
use crate::game::recording::{Recorder, Recording};
use crate::game::sim::{Event, Sim};
use crate::storage::playtest_log::PlaytestLog;

pub struct Session {
    sim: Sim,
    /// As it was at the last restart or change of rules, from where the recorded inputs alone give the run.
    attempt: Sim,
    restarted_at: u32,
    /// The ticks since the last restart that going back has cut from the recording.
    undone: u32,
    recorder: Recorder,
    stepper: Stepper,
    pub playtest_log: Option<PlaytestLog>,
    /// One for each player at this screen.
    latches: Vec<Latch>,
    /// How long the last tick took.
    pub tick_time: Duration,
}

impl Session {
    /// `name` is how the recording will name the level.
    pub fn new(level: Arc<Level>, config: Arc<Config>, name: String) -> Self {
        let sim = Sim::new(level, config);
        let recorder = Recorder::new(&sim, name);
        Self::resume(sim, recorder, 0)
    }

    /// Carries on with a run that the recorder has followed so far.
    pub fn resume(sim: Sim, recorder: Recorder, restarted_at: u32) -> Self {
        let latches =
            if sim.level().is_for_two() { Seat::BOTH.map(Latch::sharing).into() } else { vec![Latch::default()] };
        let (undone, stepper, playtest_log, tick_time) = Default::default();
        Self { attempt: sim.clone(), sim, restarted_at, undone, recorder, stepper, playtest_log, latches, tick_time }
    }

    /// The same level from its start, with a new recording.
    pub fn again(&self) -> Self {
        let sim = Sim::new(self.sim.level().clone(), self.sim.given_config().clone());
        let recorder = Recorder::on_level_of(self.recording(), &sim);
        Self::resume(sim, recorder, 0)
    }

    /// Becomes an earlier moment of the same visit. All that came after is cut from the recording, and from its file.
    pub fn go_back_to(&mut self, earlier: Self) {
        let undone = self.elapsed().saturating_sub(earlier.ticks_since_restart());
        *self = Self { undone, playtest_log: self.playtest_log.take(), ..earlier };
        self.playtest_log.iter_mut().for_each(PlaytestLog::start_again);
        self.keep();
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn attempt(&self) -> &Sim {
        &self.attempt
    }

    pub fn ticks_since_restart(&self) -> u32 {
        self.sim.ticks() - self.restarted_at
    }

    /// The ticks played since the last restart. Like a rewind, going back does not take them off.
    pub fn elapsed(&self) -> u32 {
        self.ticks_since_restart() + self.undone
    }

    pub fn recording(&self) -> &Recording {
        self.recorder.recording()
    }

    pub fn alpha(&self) -> f32 {
        self.stepper.alpha()
    }

    pub fn set_config(&mut self, config: &Arc<Config>) {
        if !Arc::ptr_eq(config, self.sim.given_config()) {
            let rules_differ =
                self.sim.level().pinned.over(config).gameplay_settings() != self.sim.config().gameplay_settings();
            self.sim.set_config(config.clone());
            if rules_differ {
                self.attempt = self.sim.clone();
            }
        }
    }

    /// Restarts the level on the next tick.
    pub fn restart(&mut self) {
        self.latches[0].restart();
    }

    /// How far a held restart has got, from 0 to 1.
    pub fn restart_progress(&self) -> f32 {
        self.latches.iter().map(Latch::restart_progress).fold(0.0, f32::max)
    }

    pub fn warn_of_restart(&mut self, warns: bool) {
        self.latches.iter_mut().for_each(|latch| latch.warns_of_restart = warns);
    }

    /// Takes in a frame's presses.
    pub fn note(&mut self, controls: &Controls) {
        self.latches.iter_mut().for_each(|latch| latch.note(controls));
    }

    /// Runs the ticks that a frame of this length is due, and shows each to `observe`.
    pub fn advance(&mut self, seconds: f32, controls: &Controls, mut observe: impl FnMut(&Sim)) {
        self.note(controls);
        for _ in 0..self.stepper.advance(seconds, self.sim.config().accessibility.game_speed) {
            let mut inputs = Inputs::default();
            inputs.0.iter_mut().zip(&mut self.latches).for_each(|(input, latch)| *input = latch.take(controls));
            self.tick(inputs);
            observe(&self.sim);
        }
        self.keep();
    }

    /// Runs one tick. [`Self::keep`] then writes it.
    pub fn tick(&mut self, inputs: Inputs) {
        let began = Instant::now();
        self.recorder.tick(&mut self.sim, inputs);
        self.tick_time = began.elapsed();
        if self.sim.events().contains(&Event::Restarted) {
            (self.attempt, self.restarted_at, self.undone) = (self.sim.clone(), self.sim.ticks(), 0);
        }
    }

    /// The player has opened the level's hint with this index.
    pub fn note_hint(&mut self, index: usize) {
        self.recorder.note_hint(index);
        self.keep();
    }

    pub fn note_skip(&mut self) {
        self.recorder.note_skip();
        self.keep();
    }

    /// Writes the run up to the fatal tick, and gives a message for the player.
    pub fn keep_after_crash(&mut self) -> Option<String> {
        Some(self.playtest_log.take()?.keep_after_crash(self.recorder.recording(), &self.sim.config().playtests))
    }

    pub fn keep(&mut self) {
        if let Some(playtest_log) = &mut self.playtest_log {
            playtest_log.follow(self.recorder.recording(), &self.sim.config().playtests);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::files::Source;
    use crate::game::config::{Bindable, KeyboardKey};
    use crate::game::recording::Playback;
    use crate::storage::catalogue::LevelFile;
    use crate::ui::controls::Signal;

    const RATES: [u32; 3] = [30, 60, 144];

    fn room() -> Arc<Level> {
        let map = "map = '''\n................\n.@..c....w......\n################\n'''";
        Arc::new(Level::parse(&Source::new("room.toml", map)).unwrap())
    }

    /// Runs, jumps, rewinds, freezes and restarts for six seconds, at this frame rate.
    fn played_at(rate: u32) -> Session {
        let holds = [
            ("Right", 0.1, 2.0),
            ("Space", 0.4, 0.401),
            ("Shift", 1.5, 2.2),
            ("F", 2.5, 2.6),
            ("R", 3.0, 3.6),
            ("Right", 3.7, 5.5),
            ("Space", 4.0, 4.3),
        ];
        let config = Arc::new(Config::default());
        let (mut session, mut controls) = (Session::new(room(), config.clone(), "room".into()), Controls::new(config));
        for frame in 0..rate * 6 {
            let edges = holds.iter().flat_map(|&(name, from, to)| [(name, from, true), (name, to, false)]);
            let due = edges.filter(|&(_, at, _)| (at * rate as f32) as u32 == frame);
            let signals = due.map(|(name, _, down)| Signal::Key { key: KeyboardKey::from_listed(name), code: 0, down });
            controls.begin_frame(1.0 / rate as f32, signals);
            session.advance(1.0 / rate as f32, &controls, |_| ());
        }
        session
    }

    #[test]
    fn one_recording_gives_one_checksum_at_30_60_and_144_frames_a_second() {
        for session in RATES.map(played_at) {
            let recording =
                Recording::parse(&Source::new("run.csv", &String::from_utf8(session.recording().to_csv()).unwrap()));
            let recording = Arc::new(recording.unwrap());
            for rate in RATES {
                let (mut playback, mut stepper) =
                    (Playback::new(recording.clone(), room(), Arc::default()), Stepper::default());
                while !playback.is_over() {
                    for _ in 0..stepper.advance(1.0 / rate as f32, 1.0) {
                        playback.tick();
                    }
                    playback.sim().interpolated(stepper.alpha());
                }
                assert_eq!((playback.mismatch(), playback.sim().checksum()), (None, session.sim().checksum()));
            }
        }
    }

    #[test]
    fn a_crash_leaves_a_recording_that_ends_on_the_fatal_tick() {
        let (folder, config) = (tempfile::tempdir().unwrap(), Arc::new(Config::default()));
        let mut session = Session::new(room(), config.clone(), "room".into());
        session.playtest_log =
            Some(PlaytestLog::new(folder.path().into(), &LevelFile::all_built_in()[0], &config.playtests));
        let play = || {
            loop {
                session.advance(0.1, &Controls::new(config.clone()), |sim| {
                    if sim.ticks() == 75 {
                        // Unlike `panic!`, this prints nothing.
                        std::panic::resume_unwind(Box::new("a bug"));
                    }
                });
            }
        };
        assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(play)).is_err());
        assert!(session.keep_after_crash().unwrap().contains("Please send this recording"));
        let kept = std::fs::read_dir(&folder).unwrap().next().unwrap().unwrap();
        assert_eq!(Recording::load(&kept.path()).unwrap().end, 75);
    }

    #[test]
    fn every_press_is_recorded_at_every_frame_rate() {
        let buttons = |session: Session| {
            let mut held: Vec<_> = session.recording().inputs.iter().map(|(_, input)| input.held()).collect();
            held.dedup();
            held
        };
        let [slow, usual, fast] = RATES.map(played_at).map(buttons);
        assert_eq!(usual.len(), 11);
        assert_eq!((&slow, &fast), (&usual, &usual));
    }

    #[test]
    fn the_attempt_and_the_recorded_inputs_give_the_run_since_the_restart() {
        let session = played_at(60);
        let mut again = session.attempt().clone();
        assert!(again.ticks() > 180);
        while again.ticks() < session.sim().ticks() {
            again.tick(session.recording().input_at(again.ticks()));
        }
        assert_eq!(again.checksum(), session.sim().checksum());
    }
}
