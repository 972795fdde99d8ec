use std::f32::consts::TAU;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::physics::{Shape, launch_speed};
use crate::game::world::powers::recall::Blast;
use crate::game::world::{Behaviour, Body, Ground, Solidity, Step, Summary};

/// A little under a tile wide, so that it drops into a hole of one.
const CRATE: Vec2 = Vec2::new(0.96, 1.0);
const BALL: Vec2 = Vec2::splat(0.9);
const TICKS_TO_SLEEP: u8 = 3;

/// A crate or a ball: a rigid body. The world steps them in groups, so they have no `travel` of their own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loose {
    pub shape: Shape,
    /// In radians, clockwise.
    pub angle: f32,
    pub spin: f32,
    /// Ticks that it has been at rest, up to a few.
    rested: u8,
}

impl Loose {
    pub(super) fn new_crate(body: &mut Body) -> Self {
        body.stand(CRATE);
        Self { shape: Shape::Box, angle: 0.0, spin: 0.0, rested: 0 }
    }

    pub(super) fn new_ball(body: &mut Body) -> Self {
        body.stand(BALL);
        Self { shape: Shape::Ball, angle: 0.0, spin: 0.0, rested: 0 }
    }

    pub fn is_asleep(&self, body: &Body) -> bool {
        self.rested == TICKS_TO_SLEEP && body.is_grounded()
    }

    pub(in crate::game::world) fn wake(&mut self) {
        self.rested = 0;
    }

    pub(in crate::game::world) fn rest(&mut self) {
        (self.spin, self.rested) = (0.0, (self.rested + 1).min(TICKS_TO_SLEEP));
    }

    pub(in crate::game::world) fn turn(&mut self, spin: f32, dt: f32) {
        (self.angle, self.spin, self.rested) = ((self.angle + spin * dt) % TAU, spin, 0);
    }
}

impl Behaviour for Loose {
    fn summary(&self) -> Option<Summary> {
        Some(Summary::PLAIN)
    }

    fn is_passive(&self) -> bool {
        true
    }

    fn solidity(&self) -> Option<Solidity> {
        Some(Solidity::Loose)
    }

    fn has_weight(&self) -> bool {
        true
    }

    fn loose(&self) -> Option<&Loose> {
        Some(self)
    }

    fn loose_mut(&mut self) -> Option<&mut Loose> {
        Some(self)
    }

    fn on_push(&mut self, body: &mut Body, velocity: f32) -> bool {
        // A ball on a slope touches with no part of its box, and so never counts as grounded.
        let pushable = body.is_grounded() || self.shape == Shape::Ball;
        if pushable {
            body.vel.x = velocity;
            self.turn(if self.shape == Shape::Ball { velocity / body.half.x } else { 0.0 }, 0.0);
        }
        pushable
    }

    fn on_launch(&mut self, body: &mut Body, height: f32, _step: &mut Step) -> bool {
        (body.vel.y, body.ground) = (-launch_speed(height), Ground::Air);
        self.wake();
        true
    }

    fn feels_blasts(&self) -> bool {
        true
    }

    fn on_blast(&mut self, body: &mut Body, blast: &Blast, _step: &mut Step) {
        (body.vel, body.ground) = (body.vel + blast.throw(body), Ground::Air);
        self.wake();
    }
}
