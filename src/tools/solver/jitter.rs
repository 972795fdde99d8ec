//! Plays a solution as a person would: each press a little off, but aimed by eye, so that errors do not pile up.
//! `docs/solver.md` states the model.

use glam::Vec2;
use rayon::prelude::*;

use super::attempt::{Attempt, InputChannel, Press, Script, hovers, is_solved, steered_by};
use super::signature;
use crate::game::input::{Button, Inputs, PerSeat, Seat};
use crate::game::sim::{Mode, Sim};
use crate::game::time::{Motion, TICK};

/// The most that a press is moved to put an earlier error right, in ticks.
const MAX_CORRECTION: f32 = 12.0;
/// A trial has gone wrong if it is this many tiles from every place that the solution has within so many ticks.
const ASTRAY: f32 = 1.5;
const NEARBY: usize = 20;
/// A trial ends when it has been astray for this long, or has run this far past the solution's end.
const LOST: usize = 180;
/// Failures this many ticks apart count as the same one.
const SAME_FAILURE: u32 = 45;

/// What is seen of whoever one player steers.
#[derive(Clone, Copy, Default)]
struct SeenFigure {
    pos: Vec2,
    /// Tiles a tick, by its own legs.
    pace: f32,
    /// The same, down a ladder.
    descent: f32,
    has_footing: bool,
}

impl SeenFigure {
    fn of(sim: &Sim, seat: Seat) -> Self {
        let (body, legs) = steered_by(sim, seat);
        Self {
            pos: body.pos,
            pace: legs.stepped,
            descent: if legs.climbing { body.vel.y * TICK } else { 0.0 },
            has_footing: body.is_grounded() || legs.climbing || hovers(sim) || legs.coyote > 0.0,
        }
    }
}

/// What the players see at one tick.
#[derive(Clone, Copy)]
struct Observation {
    figures: PerSeat<SeenFigure>,
    settings: u64,
    mode: Mode,
    shards: usize,
    motion: Motion,
    playhead: f64,
    /// The playhead's, in frames a tick.
    velocity: f32,
    /// The frame that the last rewind ended on.
    resumed_at: u32,
    world_seconds: f64,
    /// Standing, with no key down, in a world that runs at full speed.
    is_waiting: bool,
}

impl Observation {
    fn of(sim: &Sim, last: Option<&Self>) -> Self {
        let (mut figures, playhead) = (PerSeat::default(), sim.playhead());
        sim.level().seats().for_each(|seat| figures[seat] = SeenFigure::of(sim, seat));
        let all_stand = sim.level().seats().all(|seat| steered_by(sim, seat).0.is_grounded());
        let is_playing = sim.mode() == Mode::Forward && playhead.motion() == Motion::Playing && sim.dilation() == 1.0;
        Self {
            figures,
            settings: signature::of_settings(sim),
            mode: sim.mode(),
            shards: sim.shards_taken(),
            motion: playhead.motion(),
            playhead: playhead.position(),
            velocity: playhead.velocity(),
            resumed_at: if playhead.is_rewinding() { playhead.frame() } else { last.map_or(0, |last| last.resumed_at) },
            world_seconds: sim.world().shared.seconds,
            is_waiting: is_playing && all_stand && sim.inputs() == Inputs::default(),
        }
    }

    fn is_near(&self, seen: &Self) -> bool {
        let shares_its_fate = (seen.mode == Mode::Dead) == (self.mode == Mode::Dead) && seen.shards <= self.shards;
        shares_its_fate
            && Seat::BOTH.iter().all(|&seat| seen.figures[seat].pos.distance(self.figures[seat].pos) < ASTRAY)
    }

    /// By how many ticks this is ahead of what the solution saw, where a person would go by the picture.
    fn ahead_of(&self, seen: &Self) -> Option<f32> {
        let is_resuming = |observed: &Self| matches!(observed.motion, Motion::Resuming { .. });
        let since_resuming = |observed: &Self| observed.playhead - f64::from(observed.resumed_at);
        match (self.mode, seen.mode) {
            (Mode::Rewind, Mode::Rewind) => {
                (self.velocity * seen.velocity > 0.0).then(|| (self.playhead - seen.playhead) as f32 / seen.velocity)
            }
            (Mode::Forward, Mode::Forward) if is_resuming(self) || is_resuming(seen) => {
                Some((since_resuming(self) - since_resuming(seen)) as f32)
            }
            _ => (self.is_waiting && seen.is_waiting).then(|| (self.world_seconds - seen.world_seconds) as f32 / TICK),
        }
    }
}

/// A solution that a simulated player has learnt.
pub struct JitteredPlayer {
    presses: Vec<Press>,
    /// Before each tick, and after the last.
    seen: Vec<Observation>,
}

/// Where trials went wrong.
#[derive(Clone, Copy, Debug)]
pub struct Failure {
    /// Of the solution, as is the place.
    pub tick: u32,
    pub pos: Vec2,
    pub trials: usize,
}

impl JitteredPlayer {
    /// There is none if the script does not solve the level.
    pub fn learn(start: &Sim, script: &Script) -> Option<Self> {
        let mut sim = start.clone();
        let mut seen = vec![Observation::of(&sim, None)];
        for input in script.inputs() {
            sim.tick(input);
            seen.push(Observation::of(&sim, seen.last()));
            if sim.mode() == Mode::Won {
                break;
            }
        }
        is_solved(&sim).then(|| Self { presses: script.presses().collect(), seen })
    }

    /// How long the solution takes.
    pub fn ticks(&self) -> u32 {
        self.seen.len() as u32 - 1
    }

    /// Plays it once, with each press off by up to `slip` ticks. A failure gives the solution's tick where it began.
    pub fn play(&self, start: &Sim, slip: u32, seed: u64) -> Result<Attempt, u32> {
        let mut chance = fastrand::Rng::with_seed(seed);
        self.play_with(start, self.presses.iter().map(|_| chance.u32(..=2 * slip) as i32 - slip as i32).collect())
    }

    /// Plays it with one press moved, and those that follow making up for that.
    pub fn nudged(&self, start: &Sim, press: usize, ticks: i32) -> Option<Attempt> {
        self.play_with(start, (0..self.presses.len()).map(|index| if index == press { ticks } else { 0 }).collect())
            .ok()
    }

    fn play_with(&self, start: &Sim, slips: Vec<i32>) -> Result<Attempt, u32> {
        let (mut run, last) = (Attempt::new(start.clone()), self.seen.len() - 1);
        let (aims, made) = (vec![0.0; slips.len()], vec![false; slips.len()]);
        let mut trial = Trial { player: self, slips, aims, made, next: 0, jumped_late: PerSeat::default() };
        let (mut observed, mut cursor) = (Observation::of(start, None), 0);
        // Since when it has been somewhere else, and since when anything has been different.
        let (mut lost_from, mut astray_from) = (None, None);
        for _ in 0..2 * last + LOST {
            run.play(trial.press(cursor, &observed, &run.sim));
            observed = Observation::of(&run.sim, Some(&observed));
            let ahead_of = |tick: usize| self.seen.get(tick).and_then(|seen| observed.ahead_of(seen));
            cursor += match ahead_of(cursor + 1) {
                Some(..=-1.0) => 0,
                Some(1.0..) if ahead_of(cursor + 2).is_some() => 2,
                _ => 1,
            };
            let now = cursor.min(last);
            let nearby = &self.seen[now.saturating_sub(NEARBY)..=(now + NEARBY).min(last)];
            let is_lost = !nearby.iter().any(|seen| observed.is_near(seen));
            let is_astray = is_lost || !nearby.iter().any(|seen| seen.settings == observed.settings);
            (lost_from, astray_from) =
                (is_lost.then(|| lost_from.unwrap_or(now)), is_astray.then(|| astray_from.unwrap_or(now)));
            if observed.mode == Mode::Won || cursor > lost_from.unwrap_or(last) + LOST {
                break;
            }
        }
        if is_solved(&run.sim) { Ok(run) } else { Err(astray_from.unwrap_or(last) as u32) }
    }

    /// Plays it once for each seed, and gives the failures, the commonest first.
    pub fn run_trials(&self, start: &Sim, slip: u32, seeds: std::ops::Range<u64>) -> Vec<Failure> {
        let mut ticks: Vec<u32> = seeds.into_par_iter().filter_map(|seed| self.play(start, slip, seed).err()).collect();
        ticks.sort_unstable();
        let failure = |alike: &[u32]| {
            let tick = alike[alike.len() / 2];
            let seat = self.presses.iter().rfind(|press| press.tick <= tick).map_or(Seat::First, |press| press.seat);
            Failure { tick, pos: self.seen[tick as usize].figures[seat].pos, trials: alike.len() }
        };
        let mut failures: Vec<_> = ticks.chunk_by(|a, b| b - a <= SAME_FAILURE).map(failure).collect();
        failures.sort_by_key(|failure| std::cmp::Reverse(failure.trials));
        failures
    }
}

/// The presses that one trial has yet to make.
struct Trial<'a> {
    player: &'a JitteredPlayer,
    /// For each press, how many ticks late it is meant to be by chance, and by aim.
    slips: Vec<i32>,
    aims: Vec<f32>,
    made: Vec<bool>,
    /// The first that has not been made.
    next: usize,
    /// How late the last jump was, which its release follows.
    jumped_late: PerSeat<f32>,
}

impl Trial<'_> {
    /// Presses keep their order, but for those that the solution makes on one tick.
    fn press(&mut self, cursor: usize, observed: &Observation, sim: &Sim) -> Inputs {
        let (JitteredPlayer { presses, seen }, mut input) = (self.player, sim.inputs());
        let Some(due) = presses.get(self.next).map(|press| press.tick) else { return input };
        let top_pace = sim.config().movement.run_speed * TICK;
        let in_view = |(_, press): &(usize, &Press)| press.tick == due || press.tick as usize <= cursor + NEARBY;
        for (index, press) in presses.iter().enumerate().skip(self.next).take_while(in_view) {
            let late = cursor as f32 - press.tick as f32;
            if late <= 0.0 {
                let aim = self.aim(press, observed, &seen[cursor.min(seen.len() - 1)], top_pace);
                self.aims[index] = aim.clamp(-MAX_CORRECTION, MAX_CORRECTION);
            }
            let is_jump = press.control == InputChannel::Button(Button::Jump);
            let leaps = is_jump && press.after.held.has(Button::Jump);
            let has_yet_to_land = !observed.figures[press.seat].has_footing
                && seen.get(press.tick as usize).is_some_and(|it| it.figures[press.seat].has_footing);
            let is_time = late >= self.slips[index] as f32 + self.aims[index].round();
            if press.tick == due && !self.made[index] && is_time && !(leaps && has_yet_to_land && late < MAX_CORRECTION)
            {
                (input, self.made[index]) = (press.copied(press.after, input), true);
                if leaps {
                    self.jumped_late[press.seat] = late;
                }
            }
        }
        self.next += self.made[self.next..].iter().take_while(|&&made| made).count();
        input
    }

    /// How many ticks late a press should be, for someone who sees where they are.
    fn aim(&self, press: &Press, observed: &Observation, seen: &Observation, top_pace: f32) -> f32 {
        let is_playing = seen.mode == Mode::Forward && observed.mode == Mode::Forward;
        let (seen, observed) = (seen.figures[press.seat], observed.figures[press.seat]);
        let short = seen.pos.x - observed.pos.x;
        match press.control {
            _ if !is_playing => 0.0,
            _ if seen.descent != 0.0 => (seen.pos.y - observed.pos.y) / seen.descent,
            InputChannel::X => short / (top_pace * (press.before.move_x.value() - press.after.move_x.value())),
            InputChannel::Button(Button::Jump) if !press.after.held.has(Button::Jump) => self.jumped_late[press.seat],
            _ if seen.pace.abs() > top_pace / 2.0 => short / seen.pace,
            _ => 0.0,
        }
    }
}
