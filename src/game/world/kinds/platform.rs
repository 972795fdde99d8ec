use serde::{Deserialize, Serialize};

use crate::common::easing::approach;
use crate::game::level::spec::{Course, PathMode};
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
    /// Moves the body along the path that the level gives it.
    pub(super) fn follow_path(&mut self, body: &mut Body, step: &Step) {
        let (thing, dt) = (step.thing(body), step.dt(body));
        let Some(course) = thing.spec.course().filter(|course| dt > 0.0 && course.length() > 0.0) else { return };
        self.advance(&course, step.is_switched(body), dt);
        let pos = thing.cells.centre() + course.offset_at(self.travelled);
        (body.vel, body.pos) = ((pos - body.pos) / dt, pos);
    }

    pub(super) fn advance(&mut self, course: &Course, switched: bool, dt: f32) {
        let (length, stride) = (course.length(), course.speed * dt);
        match (course.route, switched) {
            _ if length == 0.0 => {}
            (PathMode::Shuttle, true) => self.shuttle(course, length, dt),
            (PathMode::Loop, true) if self.resting > 0.0 => self.resting = count_down(self.resting, dt),
            (PathMode::Loop, true) if self.travelled + stride >= length && course.pause > 0.0 => {
                (self.travelled, self.resting) = (0.0, course.pause);
            }
            (PathMode::Loop, true) => self.travelled = (self.travelled + stride) % length,
            (PathMode::Once | PathMode::Held, true) => self.travelled = approach(self.travelled, length, stride),
            (PathMode::Held, false) => self.travelled = approach(self.travelled, 0.0, stride),
            (PathMode::Shuttle | PathMode::Once | PathMode::Loop, false) => {}
        }
    }

    fn shuttle(&mut self, course: &Course, length: f32, dt: f32) {
        if self.resting > 0.0 {
            self.resting = count_down(self.resting, dt);
            return;
        }
        let (end, stride) = (if self.returning { 0.0 } else { length }, course.speed * dt);
        let beyond = stride - (end - self.travelled).abs();
        self.travelled = approach(self.travelled, end, stride);
        if beyond >= 0.0 {
            (self.returning, self.resting) = (!self.returning, course.pause);
            // What is left of the stride is spent on the way back, so that a round trip takes the same time at any rate.
            if course.pause == 0.0 {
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
        self.follow_path(body, step);
    }
}
