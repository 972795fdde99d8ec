use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::level::spec::{BodySpec, PlankSpec};
use crate::game::physics::{Hull, Incline, Shape, launch_speed};
use crate::game::world::bodies::Rest;
use crate::game::world::powers::recall::Blast;
use crate::game::world::{Behaviour, Body, Entity, Ground, Id, Solidity, Step, Summary};

/// A little under a tile wide, so that it drops into a hole of one.
const CRATE: Vec2 = Vec2::new(0.96, 1.0);
const BALL: Vec2 = Vec2::splat(0.9);

/// A crate, a ball or a plank: a rigid body. They are stepped in `world/bodies`, so they have no `travel` of their own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loose {
    pub shape: Shape,
    /// In radians, clockwise.
    pub angle: f32,
    pub spin: f32,
    pub weight: f32,
    pub damage: f32,
    pub is_pinned: bool,
    /// Someone has pushed it since it last moved.
    pub pushed: bool,
    pub rest: Rest,
}

impl Loose {
    pub(super) fn new_crate(spec: &BodySpec, body: &mut Body) -> Self {
        body.stand(CRATE);
        Self::new(Shape::Box, spec)
    }

    pub(super) fn new_ball(spec: &BodySpec, body: &mut Body) -> Self {
        body.stand(BALL);
        Self::new(Shape::Ball, spec)
    }

    pub(super) fn new_plank(spec: &PlankSpec, body: &mut Body) -> Self {
        let cells = body.rect();
        let timber = Self::new(Shape::Plank { length: PlankSpec::length(cells) }, &BodySpec::default());
        let plank = Self {
            angle: spec.angle.to_radians(),
            weight: spec.weight(cells),
            is_pinned: spec.pivot.is_some(),
            ..timber
        };
        (body.pos, body.half) = (spec.centre(cells), plank.hull(body).extent());
        plank
    }

    fn new(shape: Shape, &BodySpec { weight, damage }: &BodySpec) -> Self {
        Self { shape, angle: 0.0, spin: 0.0, weight, damage, is_pinned: false, pushed: false, rest: Rest::AWAKE }
    }

    pub fn hull(&self, body: &Body) -> Hull {
        self.shape.hull(body.pos, body.half, self.angle)
    }

    /// The side of a plank that can be stood on, from its first end to its last.
    pub fn upper_face(&self, body: &Body) -> Option<Incline> {
        let Shape::Plank { length } = self.shape else { return None };
        let axis = Vec2::from_angle(self.angle);
        let middle = body.pos - axis.perp() * axis.x.signum() * PlankSpec::RADIUS;
        Some(Incline(middle - axis * length / 2.0, middle + axis * length / 2.0))
    }

    pub(in crate::game::world) fn wake(&mut self) {
        self.rest = Rest::AWAKE;
    }
}

impl Behaviour for Loose {
    fn summary(&self) -> Option<Summary> {
        // A plank's place says little of how it lies, so its angle counts, in steps of ten degrees.
        let tilt = if self.shape.is_plank() { (self.angle.to_degrees() / 10.0).round() as i32 } else { 0 };
        Summary::of(tilt.cast_unsigned(), 0.0)
    }

    fn is_passive(&self) -> bool {
        true
    }

    fn solidity(&self) -> Option<Solidity> {
        Some(if self.shape.is_plank() { Solidity::Ledge } else { Solidity::Loose })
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
        let pushable = body.is_grounded() || self.shape == Shape::Ball || self.rest.balanced;
        if pushable {
            (body.vel.x, self.pushed) = (velocity, true);
            self.wake();
        }
        pushable
    }

    fn on_launch(&mut self, body: &mut Body, height: f32, step: &mut Step) -> bool {
        if self.is_pinned {
            return false;
        }
        (body.vel.y, body.ground) = (-launch_speed(height), Ground::Air);
        self.wake();
        // All that it bears goes with it, or the load would take most of the throw.
        let is_borne =
            |it: &&Entity| it.body.ground == Ground::On(body.id) && it.body.pos.y < body.pos.y && step.gives_way(it);
        let load: Vec<Id> = step.near(body.rect().grown(0.1), body.id).filter(is_borne).map(|it| it.body.id).collect();
        for id in load {
            step.edit(id, |borne, step| borne.kind.on_launch(&mut borne.body, height, step));
        }
        true
    }

    fn feels_blasts(&self) -> bool {
        true
    }

    fn on_blast(&mut self, body: &mut Body, blast: &Blast, _step: &mut Step) {
        // A plank is struck at its nearest point, and so turns.
        let hull = self.hull(body);
        let arm = if self.shape.is_plank() {
            hull.axis * (blast.centre - body.pos).dot(hull.axis).clamp(-hull.half.x, hull.half.x)
        } else {
            Vec2::ZERO
        };
        let struck = if self.shape.is_plank() {
            Body { pos: body.pos + arm, half: Vec2::splat(hull.radius), ..*body }
        } else {
            *body
        };
        let throw = blast.throw(&struck) / self.weight.max(1.0);
        if let Shape::Plank { length } = self.shape {
            self.spin += arm.perp_dot(throw) * 12.0 / (length * length);
        }
        (body.vel, body.ground) = (body.vel + throw, Ground::Air);
        self.wake();
    }
}
