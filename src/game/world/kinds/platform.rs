use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::common::easing::approach;
use crate::common::files::bounds::Pair;
use crate::game::level::spec::{self, PathMode, Spec};
use crate::game::time::count_down;
use crate::game::world::{Behaviour, Body, Solidity, Step, Summary};

/// A platform or an anchor. Its place follows from the distance along its path, so it never drifts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Platform {
    pub travelled: f32,
    pub returning: bool,
    /// Seconds left of its rest at an end.
    pub resting: f32,
}

impl Platform {
    fn shuttle(&mut self, spec: &spec::PlatformSpec, length: f32, dt: f32) {
        if self.resting > 0.0 {
            self.resting = count_down(self.resting, dt);
            return;
        }
        let (end, stride) = (if self.returning { 0.0 } else { length }, spec.speed * dt);
        let beyond = stride - (end - self.travelled).abs();
        self.travelled = approach(self.travelled, end, stride);
        if beyond >= 0.0 {
            (self.returning, self.resting) = (!self.returning, spec.pause);
            // What is left of the stride is spent on the way back, so that a round trip takes the same time at any rate.
            if spec.pause == 0.0 {
                self.travelled = approach(end, length - end, beyond);
            }
        }
    }
}

impl Behaviour for Platform {
    fn summary(&self) -> Option<Summary> {
        Summary::of(0_u8, self.resting)
    }

    fn solidity(&self) -> Option<Solidity> {
        Some(Solidity::Hard)
    }

    fn has_weight(&self) -> bool {
        true
    }

    fn drive(&mut self, body: &mut Body, step: &mut Step) {
        let (thing, dt) = (step.thing(body), step.dt(body));
        let (Spec::Platform(spec) | Spec::Anchor(spec)) = &thing.spec else { return };
        let length: f32 = legs(&spec.path).map(|(from, to)| from.distance(to)).sum();
        if dt == 0.0 || length == 0.0 {
            return;
        }
        match (spec.route, step.switches(body).all(|on| on)) {
            (PathMode::Shuttle, true) => self.shuttle(spec, length, dt),
            (PathMode::Once | PathMode::Held, true) => {
                self.travelled = approach(self.travelled, length, spec.speed * dt)
            }
            (PathMode::Held, false) => self.travelled = approach(self.travelled, 0.0, spec.speed * dt),
            (PathMode::Shuttle | PathMode::Once, false) => {}
        }
        let pos = thing.cells.centre() + offset_along(&spec.path, self.travelled);
        (body.vel, body.pos) = ((pos - body.pos) / dt, pos);
    }
}

fn legs(path: &[Pair]) -> impl Iterator<Item = (Vec2, Vec2)> {
    path.iter().scan(Vec2::ZERO, |from, &Pair(to)| Some((std::mem::replace(from, to), to)))
}

fn offset_along(path: &[Pair], mut distance: f32) -> Vec2 {
    for (from, to) in legs(path) {
        let length = from.distance(to);
        if distance < length {
            return from + (to - from) * (distance / length);
        }
        distance -= length;
    }
    path.last().map_or(Vec2::ZERO, |end| end.0)
}
