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
    /// How long it stays on, or 0 for as long as it is left alone.
    pub seconds: f32,
    pub once: bool,
}

impl Lever {
    pub(super) fn new(spec: &spec::LeverSpec) -> Self {
        Self { on: false, swing: 0.0, left: 0.0, seconds: spec.seconds, once: spec.once }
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
        !(self.once && self.swing > 0.0)
    }

    fn on_use(&mut self, body: &mut Body, step: &mut Step) {
        // Another pull winds a timed lever up again.
        (self.on, self.left) = (self.seconds > 0.0 || self.once || !self.on, self.seconds);
        step.cue(CueKind::Lever, body);
    }

    fn drive(&mut self, body: &mut Body, step: &mut Step) {
        if self.left > 0.0 {
            self.left = count_down(self.left, step.dt(body));
            if self.left == 0.0 {
                self.on = false;
                step.cue(CueKind::Lever, body);
            }
        }
        // In real time, because it answers the player even when frozen. A lever that was for one pull stays over.
        let over = self.on || !self.is_usable();
        self.swing = approach(self.swing, f32::from(over), TICK / SWING_TIME);
    }
}
