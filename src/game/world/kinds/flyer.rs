use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Platform;
use super::creature::{Creature, Mind};
use crate::game::input::Button;
use crate::game::level::Clock;
use crate::game::level::spec::{FlyerSpec, Keys, Spec};
use crate::game::physics::Axis;
use crate::game::time::count_down;
use crate::game::world::legs::Moved;
use crate::game::world::{Body, CueKind, Step};

const SIZE: Vec2 = Vec2::new(0.9, 0.7);
const POSSESSED_SPEED: f32 = 4.5;
/// Tiles a second, each second, by which it answers the keys and recovers from a throw.
const ACCELERATION: f32 = 30.0;
/// It flies to the ring, and back to its path, at least this fast.
const ERRAND_SPEED: f32 = 4.0;
/// This near its point of the path, it goes on along it.
const ON_COURSE: f32 = 0.01;
const FLUTTER_TIME: f32 = 2.5;

/// A moth. It keeps to its path, but leaves it for the ring's light. Walls and gates stop it, and ledges do not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flyer {
    pub creature: Creature,
    /// Its point of the path, which waits while it is away.
    mover: Platform,
    /// The velocity that a blast or the player's keys have given it.
    drift: Vec2,
    /// Seconds until it is next heard.
    flutter: f32,
}

impl Flyer {
    pub(super) fn new(spec: &FlyerSpec, body: &mut Body) -> Self {
        let centre = body.pos;
        let creature = Creature::new(spec.creature(), SIZE, body);
        body.pos = centre;
        Self { creature, mover: Platform::default(), drift: Vec2::ZERO, flutter: 0.0 }
    }

    /// Where it wants to be, and how fast it will fly to get there.
    fn goal(&mut self, spec: &FlyerSpec, body: &Body, step: &Step) -> (Vec2, f32) {
        let (home, speed) = (step.thing(body).cells.centre(), spec.speed.max(ERRAND_SPEED));
        let ring = step.world.shared.ring.filter(|_| body.clock == Clock::World);
        if let Some(ring) = ring.filter(|&ring| ring.distance(body.pos) < spec.sight && step.can_see(body, ring)) {
            return (ring, speed);
        }
        let Some(course) = spec.course() else { return (home, speed) };
        if body.pos.distance(home + course.offset_at(self.mover.travelled)) < ON_COURSE {
            self.mover.advance(&course, step.is_switched(body), step.dt(body));
        }
        (home + course.offset_at(self.mover.travelled), speed + ON_COURSE)
    }

    fn fly(&mut self, body: &mut Body, distance: Vec2, step: &mut Step) -> Moved {
        let Some(space) = step.jostle(body, 1.0 + distance.length()) else { return Moved::Crushed };
        let (start, dt) = (body.pos, step.dt(body));
        // In parts smaller than itself, so that it cannot skip a wall.
        let parts = (distance.length() / body.half.y).ceil();
        for _ in 0..parts as u32 {
            for (axis, length) in [(Axis::X, distance.x / parts), (Axis::Y, distance.y / parts)] {
                let is_clear = space.is_free(body.rect().shifted(axis.times(length)).grown(0.003));
                let wall = space.sweep(body.rect(), axis, length).filter(|_| !is_clear);
                body.pos += axis.times(wall.map_or(length, |wall| wall.distance));
            }
        }
        body.vel = (body.pos - start) / dt;
        let legs = &mut self.creature.legs;
        legs.facing = legs.facing.towards(if body.vel.x.abs() > 0.1 { body.vel.x } else { 0.0 });
        self.flutter = count_down(self.flutter, dt);
        if self.flutter == 0.0 && body.vel != Vec2::ZERO {
            self.flutter = FLUTTER_TIME;
            step.cue(CueKind::Flutter, body);
        }
        Moved::Freely
    }
}

impl Mind for Flyer {
    const FLIES: bool = true;

    fn parts(&self) -> &Creature {
        &self.creature
    }

    fn parts_mut(&mut self) -> &mut Creature {
        &mut self.creature
    }

    fn timer(&self) -> f32 {
        self.mover.resting
    }

    fn roam(&mut self, body: &mut Body, step: &mut Step) -> Moved {
        let (Spec::Flyer(spec), dt) = (&step.thing(body).spec, step.dt(body)) else { return Moved::Freely };
        let (goal, speed) = self.goal(spec, body, step);
        self.drift = self.drift.move_towards(Vec2::ZERO, ACCELERATION * dt);
        self.fly(body, (goal - body.pos).clamp_length_max(speed * dt) + self.drift * dt, step)
    }

    fn obey(&mut self, body: &mut Body, step: &mut Step) -> Moved {
        let (input, dt) = (step.cx.inputs[body.seat()], step.dt(body));
        let rise = if input.held.has(Button::Jump) { -1.0 } else { input.move_y.value() };
        let wanted = Vec2::new(input.move_x.value(), rise).clamp_length_max(1.0) * POSSESSED_SPEED;
        self.drift = self.drift.move_towards(wanted, ACCELERATION * dt);
        self.fly(body, self.drift * dt, step)
    }

    fn on_throw(&mut self, velocity: Vec2) {
        self.drift = velocity;
    }
}
