//! Plays a solution as a hand would: each press a little off, but aimed by eye, so that errors do not pile up.
//! `docs/solver.md` states the model.

use glam::Vec2;
use rayon::prelude::*;

use super::run::{Control, Script, is_solved, steered};
use super::signature;
use crate::input::{Button, Input};
use crate::sim::{Mode, Sim};
use crate::time::{Motion, TICK};

/// The most that a press is moved to put an earlier error right, in ticks.
const MOST_CORRECTION: f32 = 12.0;
/// A trial has gone wrong if it is this many tiles from every place that the solution has within so many ticks.
const ASTRAY: f32 = 1.5;
const NEARBY: usize = 20;
/// A trial ends when it has been astray for this long, or has run this far past the solution's end.
const LOST: usize = 180;
/// Failures this many ticks apart count as the same one.
const SAME_FAILURE: u32 = 45;

/// What the eye sees at one tick.
#[derive(Clone, Copy)]
struct Sight {
    pos: Vec2,
    /// Tiles a tick, by its own legs.
    pace: f32,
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

impl Sight {
    fn of(sim: &Sim, last: Option<&Self>) -> Self {
        let ((body, legs), playhead) = (steered(sim), sim.playhead());
        let is_playing = sim.mode() == Mode::Forward && playhead.motion() == Motion::Playing && sim.dilation() == 1.0;
        Self {
            pos: body.pos,
            pace: legs.stepped,
            mode: sim.mode(),
            shards: sim.shards_taken(),
            motion: playhead.motion(),
            playhead: playhead.position(),
            velocity: playhead.velocity(),
            resumed_at: if playhead.is_rewinding() { playhead.frame() } else { last.map_or(0, |last| last.resumed_at) },
            world_seconds: sim.world().shared.seconds,
            is_waiting: is_playing && body.is_grounded() && sim.input() == Input::default(),
        }
    }

    /// By how many ticks this is ahead of what the solution saw, where a person would go by the picture.
    fn ahead_of(&self, seen: &Self) -> Option<f32> {
        let is_resuming = |sight: &Self| matches!(sight.motion, Motion::Resuming { .. });
        let since_resuming = |sight: &Self| sight.playhead - f64::from(sight.resumed_at);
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

/// One change of one control.
#[derive(Clone, Copy)]
pub struct Press {
    pub tick: u32,
    pub control: Control,
    pub before: Input,
    pub after: Input,
}

pub fn presses(script: &Script) -> impl Iterator<Item = Press> {
    let befores = [Input::default()].into_iter().chain(script.changes.iter().map(|(_, input)| *input));
    script.changes.iter().zip(befores).flat_map(|(&(tick, after), before)| {
        let changed = Control::all().filter(move |control| control.differs(before, after));
        changed.map(move |control| Press { tick, control, before, after })
    })
}

/// A solution that a hand has learnt.
pub struct Hand {
    presses: Vec<Press>,
    /// Before each tick, and after the last.
    seen: Vec<Sight>,
}

/// Where trials went wrong.
#[derive(Clone, Copy, Debug)]
pub struct Failure {
    /// Of the solution, as is the place.
    pub tick: u32,
    pub pos: Vec2,
    pub trials: usize,
}

impl Hand {
    /// There is none if the script does not solve the level.
    pub fn learn(start: &Sim, script: &Script) -> Option<Self> {
        let mut sim = start.clone();
        let mut seen = vec![Sight::of(&sim, None)];
        for input in script.inputs() {
            sim.tick(input);
            seen.push(Sight::of(&sim, seen.last()));
            if sim.mode() == Mode::Won {
                break;
            }
        }
        is_solved(&sim).then(|| Self { presses: presses(script).collect(), seen })
    }

    /// Plays it once, with each press off by up to `slip` ticks. A failure gives the solution's tick where it began.
    pub fn play(&self, start: &Sim, slip: u32, seed: u64) -> Result<(), u32> {
        let (mut sim, last) = (start.clone(), self.seen.len() - 1);
        let mut fingers = Fingers::new(&self.presses, slip, seed);
        let (mut sight, mut cursor, mut astray_from) = (Sight::of(&sim, None), 0, None);
        for _ in 0..2 * last + LOST {
            let input = fingers.press(cursor, &sight, &self.seen[cursor.min(last)], &sim);
            sim.tick(input);
            sight = Sight::of(&sim, Some(&sight));
            let ahead_of = |tick: usize| self.seen.get(tick).and_then(|seen| sight.ahead_of(seen));
            cursor += match ahead_of(cursor + 1) {
                Some(..=-1.0) => 0,
                Some(1.0..) if ahead_of(cursor + 2).is_some() => 2,
                _ => 1,
            };
            astray_from = if self.is_astray(&sight, cursor.min(last)) { astray_from.or(Some(cursor)) } else { None };
            if sight.mode == Mode::Won || cursor > astray_from.unwrap_or(last).min(last) + LOST {
                break;
            }
        }
        if is_solved(&sim) { Ok(()) } else { Err(astray_from.unwrap_or(last).min(last) as u32) }
    }

    fn is_astray(&self, sight: &Sight, cursor: usize) -> bool {
        let nearby = &self.seen[cursor.saturating_sub(NEARBY)..(cursor + NEARBY).min(self.seen.len())];
        !nearby.iter().any(|seen| {
            let shares_its_fate =
                (seen.mode == Mode::Dead) == (sight.mode == Mode::Dead) && seen.shards <= sight.shards;
            shares_its_fate && seen.pos.distance(sight.pos) < ASTRAY
        })
    }

    /// Plays it once for each seed, and gives the failures, the commonest first.
    pub fn rehearse(&self, start: &Sim, slip: u32, seeds: std::ops::Range<u64>) -> Vec<Failure> {
        let mut ticks: Vec<u32> = seeds.into_par_iter().filter_map(|seed| self.play(start, slip, seed).err()).collect();
        ticks.sort_unstable();
        let failure = |alike: &[u32]| {
            let tick = alike[alike.len() / 2];
            Failure { tick, pos: self.seen[tick as usize].pos, trials: alike.len() }
        };
        let mut failures: Vec<_> = ticks.chunk_by(|a, b| b - a <= SAME_FAILURE).map(failure).collect();
        failures.sort_by_key(|failure| std::cmp::Reverse(failure.trials));
        failures
    }
}

/// The presses that one trial has yet to make.
struct Fingers<'a> {
    presses: &'a [Press],
    /// For each press, how many ticks late it is meant to be by chance, and by aim.
    slips: Vec<f32>,
    aims: Vec<f32>,
    made: Vec<bool>,
    /// The first that has not been made.
    next: usize,
    /// How late the last jump was, which its release follows.
    jumped_late: f32,
}

impl<'a> Fingers<'a> {
    fn new(presses: &'a [Press], slip: u32, seed: u64) -> Self {
        let mut chance = fastrand::Rng::with_seed(signature::hash(seed));
        let slips = presses.iter().map(|_| chance.u32(..=2 * slip) as f32 - slip as f32).collect();
        let (aims, made) = (vec![0.0; presses.len()], vec![false; presses.len()]);
        Self { presses, slips, aims, made, next: 0, jumped_late: 0.0 }
    }

    /// Presses keep their order, but for those that the solution makes on one tick.
    fn press(&mut self, cursor: usize, sight: &Sight, seen: &Sight, sim: &Sim) -> Input {
        let mut input = sim.input();
        let Some(due) = self.presses.get(self.next).map(|press| press.tick) else { return input };
        for (index, press) in self.presses.iter().enumerate().skip(self.next).take_while(|(_, it)| it.tick == due) {
            let late = cursor as f32 - due as f32;
            if late <= 0.0 {
                let top_pace = sim.config().movement.run_speed * TICK;
                self.aims[index] = self.aim(press, sight, seen, top_pace).clamp(-MOST_CORRECTION, MOST_CORRECTION);
            }
            if !self.made[index] && late >= (self.slips[index] + self.aims[index]).round() {
                (input, self.made[index]) = (press.control.copied(press.after, input), true);
                if press.control == Control::Button(Button::Jump) {
                    self.jumped_late = late;
                }
            }
        }
        self.next += self.made[self.next..].iter().take_while(|&&made| made).count();
        input
    }

    /// How many ticks late a press should be, for someone who sees where they are.
    fn aim(&self, press: &Press, sight: &Sight, seen: &Sight, top_pace: f32) -> f32 {
        let short = seen.pos.x - sight.pos.x;
        match press.control {
            _ if seen.mode != Mode::Forward || sight.mode != Mode::Forward => 0.0,
            Control::X => short / (top_pace * (press.before.move_x.value() - press.after.move_x.value())),
            Control::Button(Button::Jump) if !press.after.held.has(Button::Jump) => self.jumped_late,
            _ if seen.pace.abs() > top_pace / 2.0 => short / seen.pace,
            _ => 0.0,
        }
    }
}
