//! A solution of the whole level, for a search of the level without one of its needs. The search plays it for as long
//! as it works, and takes it up again wherever it comes back to its path.

use std::ops::Range;

use glam::Vec2;

use super::walking::{Driver, running_way};
use crate::game::input::Input;
use crate::game::sim::{Mode, Sim};
use crate::game::time::{Motion, TICKS_PER_SECOND};
use crate::game::world::Id;
use crate::tools::solver::attempt::{Script, has_footing, steered};
use crate::tools::solver::objective::Objective;
use crate::tools::solver::signature;

/// Checkpoints are at least this many ticks apart, and those within a `STRETCH` count as one chance to rejoin.
const SPACING: u32 = 10;
const STRETCH: u32 = TICKS_PER_SECOND;
/// A run may rejoin from this far off, at so many of the times that the solution passes there.
const NEAR: Vec2 = Vec2::new(2.0, 0.8);
const MAX_PASSES: usize = 3;
/// It may also start again from a little before where it left the solution, in case its timing was at fault.
const RETRY: u32 = 5 * TICKS_PER_SECOND;
/// A run has left the solution once it has been this many tiles off for so many ticks.
const OFF: f32 = 0.8;
const OFF_TICKS: u32 = 12;
/// A run waits this long for the things within this many tiles to be where the solution met them.
const LONGEST_WAIT: u32 = 12 * TICKS_PER_SECOND;
const IN_SIGHT: f32 = 16.0;

/// A tick on which the solution stands or runs on the ground.
pub struct Checkpoint {
    pub tick: u32,
    pub pos: Vec2,
    pub settings: u64,
    who: Id,
    way: i8,
    /// How many of [`KnownSolution::taken`] it has.
    shards: usize,
    /// The places and velocities of the things that move nearby.
    moving: Vec<(Id, Vec2, Vec2)>,
}

pub struct KnownSolution {
    script: Script,
    /// Where whoever is steered is before each tick, and after the last.
    path: Vec<Vec2>,
    /// The playhead's frame at each of those.
    frames: Vec<u32>,
    /// The shards, in the order that it takes them.
    taken: Vec<Id>,
    /// By rising tick.
    checkpoints: Vec<Checkpoint>,
}

impl Checkpoint {
    fn of(sim: &Sim) -> Self {
        let body = steered(sim).0;
        let others = signature::others(sim).map(|it| it.body).filter(|it| it.id.thing().is_some());
        let moving = others.filter(|it| it.vel != Vec2::ZERO && it.pos.distance(body.pos) < IN_SIGHT);
        Self {
            tick: sim.ticks(),
            pos: body.pos,
            settings: signature::of_settings(sim),
            who: body.id,
            way: running_way(sim),
            shards: sim.shards_taken(),
            moving: moving.map(|it| (it.id, it.pos, it.vel)).collect(),
        }
    }

    /// The same for checkpoints that are close together in time.
    pub fn stretch(&self) -> u32 {
        self.tick / STRETCH
    }

    pub fn has_moving_things(&self) -> bool {
        !self.moving.is_empty()
    }

    fn is_in_phase(&self, sim: &Sim) -> bool {
        self.moving.iter().all(|&(id, pos, vel)| {
            sim.world().get(id).is_none_or(|it| it.body.pos.distance(pos) < 0.2 && it.body.vel.dot(vel) >= 0.0)
        })
    }
}

impl KnownSolution {
    /// `start` is of the level that the script solves.
    pub fn new(start: &Sim, script: Script) -> Self {
        let (mut sim, mut left): (_, Vec<Id>) = (start.clone(), start.shards_left().collect());
        let (mut path, mut taken, mut checkpoints) = (vec![steered(start).0.pos], vec![], vec![Checkpoint::of(start)]);
        let mut frames = vec![start.playhead().frame()];
        for input in script.inputs() {
            let speed = steered(&sim).0.vel.x;
            sim.tick(input);
            let body = steered(&sim).0;
            path.push(body.pos);
            frames.push(sim.playhead().frame());
            taken.extend(left.extract_if(.., |id| sim.world().get(*id).is_none()));
            let is_steady = body.is_grounded() && body.vel.x == speed && input.held() == Input::default().held;
            let is_due = checkpoints.last().is_some_and(|last| last.tick + SPACING <= sim.ticks());
            match sim.mode() {
                Mode::Won => break,
                Mode::Forward if is_steady && is_due && sim.playhead().motion() == Motion::Playing => {
                    checkpoints.push(Checkpoint::of(&sim));
                }
                Mode::Forward | Mode::Rewind | Mode::Dead => {}
            }
        }
        Self { script, path, frames, taken, checkpoints }
    }

    /// Plays it in a level that may differ. Gives how that ends, and the tick at which it first left its path.
    pub fn play_on(&self, start: &Sim) -> (Sim, u32) {
        let (mut sim, mut left_at) = (start.clone(), None);
        for (tick, meant) in (0..).zip(&self.path[1..]) {
            sim.tick(self.script.at(tick));
            left_at = left_at.or((steered(&sim).0.pos.distance(*meant) > OFF).then_some(tick));
        }
        (sim, left_at.unwrap_or(self.script.end))
    }

    /// Whether during these ticks it goes through a gate or a door that is shut at the `start`, and does not rewind that.
    pub fn passes_a_barrier(&self, ticks: Range<u32>, start: &Sim) -> bool {
        let mut oldest = u32::MAX;
        let is_kept = |&tick: &usize| {
            oldest = oldest.min(self.frames[tick]);
            self.frames[tick] == oldest
        };
        let ticks = ticks.start as usize..self.path.len().min(ticks.end as usize);
        let backwards: Vec<Vec2> = ticks.rev().filter(is_kept).map(|tick| self.path[tick]).collect();
        let mut shut =
            start.world().entities.iter().filter(|it| it.kind.is_open() == Some(false) && it.kind.solidity().is_some());
        shut.any(|barrier| {
            let from = |pos: &Vec2| barrier.body.rect().distance_to(*pos);
            // A run that stands against it is still within `OFF` of a path that has only just gone in.
            backwards.iter().any(|pos| from(pos) == 0.0) && backwards.first().is_some_and(|end| from(end) > OFF)
        })
    }

    /// Those up to this tick.
    pub fn checkpoints_until(&self, tick: u32) -> &[Checkpoint] {
        &self.checkpoints[..self.checkpoints.partition_point(|it| it.tick <= tick)]
    }

    fn has_the_shards_of(&self, checkpoint: &Checkpoint, sim: &Sim, objective: &Objective) -> bool {
        self.taken[..checkpoint.shards].iter().all(|&id| !objective.wants(id) || sim.world().get(id).is_none())
    }

    /// Where a run that has kept to it until the tick `followed` could take it up, the latest first.
    pub fn rejoining_points(&self, sim: &Sim, followed: u32, objective: &Objective) -> Vec<&Checkpoint> {
        let body = steered(sim).0;
        let later = &self.checkpoints[self.checkpoints.partition_point(|it| it.tick + RETRY < followed)..];
        let is_near = |it: &&Checkpoint| it.who == body.id && (it.pos - body.pos).abs().cmple(NEAR).all();
        let near: Vec<_> =
            later.iter().filter(is_near).filter(|it| self.has_the_shards_of(it, sim, objective)).collect();
        let miss = |it: &&&Checkpoint| (it.pos.x - body.pos.x).abs();
        let passes = near.chunk_by(|a, b| b.tick - a.tick <= 2 * SPACING).rev();
        passes
            .filter_map(|pass| pass.iter().min_by(|a, b| miss(a).total_cmp(&miss(b))).copied())
            .take(MAX_PASSES)
            .collect()
    }

    /// Goes to the checkpoint, after waiting for what moves there if `waits`.
    pub fn rejoin(driver: &mut impl Driver, at: &Checkpoint, waits: bool) -> Option<()> {
        if waits {
            driver.get_ready(at.pos.x, at.way)?;
            let deadline = driver.sim().ticks() + LONGEST_WAIT;
            while !at.is_in_phase(driver.sim()) {
                driver.tick(Input::default()).filter(|()| driver.sim().ticks() < deadline)?;
            }
        }
        driver.arrive(at.pos.x, at.way)
    }

    /// Plays it from a checkpoint until the run leaves its path, and tells `passed` of each checkpoint on the way.
    pub fn follow<D: Driver>(
        &self,
        driver: &mut D,
        from: &Checkpoint,
        objective: &Objective,
        mut passed: impl FnMut(&mut D, u32),
    ) {
        let mut ahead = self.checkpoints[self.checkpoints_until(from.tick).len()..].iter().peekable();
        let mut off = 0;
        // A little past its end, because a run that lags reaches the exit later.
        for tick in from.tick..self.path.len() as u32 + OFF_TICKS {
            if off >= OFF_TICKS || driver.play(self.script.at(tick)).is_none() {
                return;
            }
            let meant = self.path[(tick as usize + 1).min(self.path.len() - 1)];
            off = if steered(driver.sim()).0.pos.distance(meant) > OFF { off + 1 } else { 0 };
            let checkpoint = ahead.next_if(|it| it.tick == tick + 1);
            let is_on_its_path = off == 0 && has_footing(driver.sim());
            if checkpoint.is_some_and(|it| is_on_its_path && self.has_the_shards_of(it, driver.sim(), objective)) {
                passed(driver, tick + 1);
            }
        }
    }
}
