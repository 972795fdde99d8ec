use serde::{Deserialize, Serialize};

use crate::common::easing::approach;
use crate::game::level::spec;
use crate::game::time::{TICK, count_down};
use crate::game::world::{Behaviour, Body, CueKind, Step, Summary};

const SWING_TIME: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lever {
    pub on: bool,
    /// How far the handle has gone over, from 0 to 1.
    pub swing: f32,
    /// Seconds until it springs back.
    pub left: f32,
    /// How long it stays pulled, or 0 for as long as it is left alone.
    pub seconds: f32,
    pub once: bool,
    starts_on: bool,
}

impl Lever {
    pub(super) fn new(spec: &spec::LeverSpec) -> Self {
        let spec::LeverSpec { seconds, once, on } = *spec;
        Self { on, swing: f32::from(on), left: 0.0, seconds, once, starts_on: on }
    }

    /// Whether it is the other way from how it started.
    pub fn is_pulled(&self) -> bool {
        self.on != self.starts_on
    }
}

impl Behaviour for Lever {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.on, self.left)
    }

    fn is_on(&self) -> Option<bool> {
        Some(self.on)
    }

    fn is_usable(&self) -> bool {
        !(self.once && self.swing != f32::from(self.starts_on))
    }

    fn on_use(&mut self, body: &mut Body, step: &mut Step) {
        // Another pull winds a timed lever up again.
        let pulled = self.seconds > 0.0 || self.once || !self.is_pulled();
        (self.on, self.left) = (pulled != self.starts_on, self.seconds);
        step.cue(CueKind::Lever, body);
    }

    fn drive(&mut self, body: &mut Body, step: &mut Step) {
        if self.left > 0.0 {
            self.left = count_down(self.left, step.dt(body));
            if self.left == 0.0 {
                self.on = self.starts_on;
                step.cue(CueKind::Lever, body);
            }
        }
        // In real time, because it answers the player even when frozen. A lever that was for one pull stays over.
        let over = (self.is_pulled() || !self.is_usable()) != self.starts_on;
        self.swing = approach(self.swing, f32::from(over), TICK / SWING_TIME);
    }
}
