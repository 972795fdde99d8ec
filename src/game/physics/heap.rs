//! Steps a large heap of crates and balls by a few rounds of impulses.
//!
//! Rapier holds a deep heap still by starting from the last tick's impulses, and no frame records those. Without them
//! the heap trembles for ever, and building its world costs more than solving it.

use glam::Vec2;

use super::gravity::{FALL_SPEED, GRAVITY};
use super::hull::{Gap, Hull};
use super::obstacle::{Obstacle, Surface};
use super::rigid::{BALL_DRAG, CORNER, FRICTION, Rigid, Shape};
use crate::game::time::TICK;

/// Rounds in which all bodies share each impulse, and then rounds in which each body settles on those below it.
const SHARING_ROUNDS: usize = 4;
const SETTLING_ROUNDS: usize = 3;

/// The bodies are added from the bottom up, each with what it might touch.
#[derive(Default)]
pub struct Heap {
    movers: Vec<Mover>,
    constraints: Vec<Constraint>,
}

/// A body in the tick's time, in which one at rate r has r times the velocity and 1/r of the mass.
#[derive(Clone, Copy, Default)]
struct Mover {
    vel: Vec2,
    /// The speed of a ball's rim about its centre.
    rim: f32,
    inverse_mass: f32,
    /// What the rim gains from an impulse along it. A crate does not turn.
    inverse_rim_mass: f32,
}

struct Constraint {
    body: usize,
    /// A body that was added before it, unless it is something fixed.
    other: Option<usize>,
    normal: Vec2,
    /// How fast they may close and not meet within the tick.
    slack: f32,
    friction: f32,
    /// The impulses so far, along the normal and across it.
    pressed: f32,
    rubbed: f32,
}

impl Heap {
    /// Each obstacle comes with its number, if it is a body of the heap that has been added already.
    pub fn add(&mut self, body: &Rigid, near: impl Iterator<Item = (Obstacle, Option<usize>)>) {
        let (dt, inverse_mass) = (body.rate * TICK, body.rate / body.weight);
        let (hull, inverse_rim_mass) = match body.shape {
            Shape::Ball => (body.hull(), 2.0 * inverse_mass),
            Shape::Box | Shape::Plank { .. } => (Hull { half: body.half - CORNER, radius: CORNER, ..body.hull() }, 0.0),
        };
        let constraint = |(obstacle, other): (Obstacle, _)| {
            let Gap { distance, normal } = obstacle.gap(&hull)?;
            // A wall gives no grip, or a ball that was pressed to it would climb.
            let is_smooth = obstacle.surface == Surface::Character || normal.y.abs() < 0.1;
            let (slack, friction) = (distance.max(0.0) / TICK, if is_smooth { 0.0 } else { FRICTION });
            Some(Constraint { body: self.movers.len(), other, normal, slack, friction, pressed: 0.0, rubbed: 0.0 })
        };
        self.constraints.extend(near.filter_map(constraint));
        let (vel, rim) = (body.vel + Vec2::Y * GRAVITY * dt, body.spin * body.half.x / (1.0 + BALL_DRAG * dt));
        self.movers.push(Mover { vel: vel * body.rate, rim: rim * body.rate, inverse_mass, inverse_rim_mass });
    }

    pub fn solve(&mut self) {
        for _ in 0..SHARING_ROUNDS {
            self.constraints.iter_mut().for_each(|it| it.resolve(&mut self.movers, true));
        }
        for constraints in self.constraints.chunk_by_mut(|a, b| a.body == b.body) {
            let (body, others) = (constraints[0].body, constraints.iter().filter_map(|it| it.other));
            let fastest = others.chain([body]).map(|it| self.movers[it].vel.length_squared()).fold(0.0, f32::max);
            for _ in 0..SETTLING_ROUNDS {
                constraints.iter_mut().for_each(|it| it.resolve(&mut self.movers, false));
            }
            // Squeezed between two that do not give way, it would be shot out.
            self.movers[body].vel = self.movers[body].vel.clamp_length_max(fastest.sqrt());
        }
    }

    /// Moves the body that has this number as the solution says.
    pub fn read_back(&self, number: usize, body: &mut Rigid) {
        let Mover { vel, rim, .. } = self.movers[number];
        (body.pos, body.vel, body.spin) = (body.pos + vel * TICK, vel / body.rate, rim / body.half.x / body.rate);
        body.vel.y = body.vel.y.min(FALL_SPEED);
    }
}

impl Constraint {
    fn resolve(&mut self, movers: &mut [Mover], is_shared: bool) {
        let (mut own, mut other) = (movers[self.body], self.other.map_or_else(Mover::default, |it| movers[it]));
        let closing = (other.vel - own.vel).dot(self.normal) - self.slack;
        if closing <= 0.0 && self.pressed == 0.0 {
            return;
        }
        let gives = f32::from(is_shared);
        let (their_mass, their_rim) = (other.inverse_mass * gives, other.inverse_rim_mass * gives);
        let press = (closing / (own.inverse_mass + their_mass)).max(-self.pressed);
        self.pressed += press;

        let (along, grip) = (self.normal.perp(), self.friction * self.pressed);
        let slip = (own.vel - other.vel).dot(along) - own.rim - other.rim;
        let yielding = own.inverse_mass + their_mass + own.inverse_rim_mass + their_rim;
        let rub = (self.rubbed - slip / yielding).clamp(-grip, grip) - self.rubbed;
        self.rubbed += rub;

        let impulse = self.normal * press + along * rub;
        (own.vel, own.rim) = (own.vel + impulse * own.inverse_mass, own.rim - rub * own.inverse_rim_mass);
        (other.vel, other.rim) = (other.vel - impulse * their_mass, other.rim - rub * their_rim);
        movers[self.body] = own;
        self.other.inspect(|&it| movers[it] = other);
    }
}
