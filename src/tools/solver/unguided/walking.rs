//! Getting to an exact spot on the ground, from which recorded inputs can be played again.

use crate::game::input::{Input, Inputs};
use crate::game::sim::Sim;
use crate::tools::solver::attempt::{has_footing, keys, steered, stopping_place};

/// A run that has been stuck for this many ticks has met a wall.
const STUCK: u32 = 8;
const LONGEST: u32 = 240;
/// The tiles that it takes to reach full speed, and how far past a running start is still near enough.
const RUN_UP: f32 = 0.35;
const NEAR: f32 = 0.12;

/// A run that is being steered, and watched on every tick.
pub trait Driver {
    fn sim(&self) -> &Sim;

    /// Plays one tick. Gives nothing if the run should go no further.
    fn play(&mut self, inputs: Inputs) -> Option<()>;

    /// The same, with nothing from any other player.
    fn tick(&mut self, input: Input) -> Option<()> {
        self.play(Inputs::default().with(self.sim().own().seat, input))
    }

    /// Fails on meeting a wall, or if it takes too long.
    fn hold_until(&mut self, input: Input, is_done: impl Fn(&Sim) -> bool) -> Option<()> {
        let mut stuck = 0;
        for _ in 0..LONGEST {
            if is_done(self.sim()) {
                return Some(());
            }
            let was = steered(self.sim()).0.pos;
            self.tick(input)?;
            stuck =
                if steered(self.sim()).0.pos == was && self.sim().playhead().velocity() == 1.0 { stuck + 1 } else { 0 };
            if stuck >= STUCK {
                break;
            }
        }
        None
    }

    /// Runs one way until it has passed `x`.
    fn run_past(&mut self, x: f32, way: i8) -> Option<()> {
        let has_passed = |sim: &Sim| (steered(sim).0.pos.x - x) * f32::from(way) >= -NEAR / 2.0;
        self.hold_until(keys(way, 0, None), |sim| has_passed(sim) || !has_footing(sim))?;
        has_passed(self.sim()).then_some(())
    }

    fn stop_at(&mut self, x: f32) -> Option<()> {
        let short = x - stopping_place(self.sim());
        if short.abs() > NEAR {
            let is_there = |sim: &Sim| (x - stopping_place(sim)) * short.signum() < NEAR / 2.0 || !has_footing(sim);
            self.hold_until(keys(short.signum() as i8, 0, None), is_there)?;
        }
        self.hold_until(Input::default(), |sim| steered(sim).0.vel.x == 0.0)?;
        has_footing(self.sim()).then_some(())
    }

    /// Stands where [`Self::arrive`] can set off from at once.
    fn get_ready(&mut self, x: f32, way: i8) -> Option<()> {
        self.stop_at(x - f32::from(way) * RUN_UP)
    }

    /// Gets to `x` running this way, or standing if that is 0.
    fn arrive(&mut self, x: f32, way: i8) -> Option<()> {
        let body = steered(self.sim()).0;
        let (room, speed) = ((x - body.pos.x) * f32::from(way), body.vel.x * f32::from(way));
        if way == 0 || room < if speed > 0.0 { -RUN_UP } else { RUN_UP / 2.0 } {
            self.get_ready(x, way)?;
        }
        if way == 0 { Some(()) } else { self.run_past(x, way) }
    }
}

/// The way that whoever is steered is running, or 0 if they are nearer to standing.
pub fn running_way(sim: &Sim) -> i8 {
    const RUNNING: f32 = 2.5;
    let speed = steered(sim).0.vel.x;
    if speed.abs() > RUNNING { speed.signum() as i8 } else { 0 }
}
