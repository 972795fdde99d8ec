use serde::{Deserialize, Serialize};

use crate::game::level::{Thing, spec};
use crate::game::time::count_down;
use crate::game::world::{Behaviour, Summary};

/// With more changes than this on their way through a delay, the newest pulse is lost.
const MAX_PENDING: usize = 16;

/// A switch that is worked by switches. The world steps the relays together, so it has no turn of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Relay {
    pub on: bool,
    pub delay: f32,
    pub once: bool,
    /// Seconds until each change that is on its way, the soonest first.
    changes: [f32; MAX_PENDING],
    pending: u8,
}

impl Relay {
    pub(super) fn new(spec: &spec::RelaySpec) -> Self {
        Self { on: false, delay: spec.delay, once: spec.once, changes: [0.0; MAX_PENDING], pending: 0 }
    }

    /// Seconds until it next changes, if a change is on its way.
    pub fn next_change(&self) -> Option<f32> {
        (self.pending > 0).then_some(self.changes[0])
    }

    pub(in crate::game::world) fn wait(&mut self, dt: f32) {
        self.changes[..self.pending.into()].iter_mut().for_each(|left| *left = count_down(*left, dt));
        while self.next_change() == Some(0.0) {
            self.changes.rotate_left(1);
            (self.on, self.pending) = (!self.on, self.pending - 1);
        }
    }

    pub(in crate::game::world) fn feed(&mut self, input: bool) {
        let (pending, last_input) = (usize::from(self.pending), self.on != (self.pending % 2 == 1));
        if input == last_input || (self.once && last_input) {
            return;
        }
        if self.delay == 0.0 {
            self.on = input;
        } else if pending == MAX_PENDING {
            (self.changes[pending - 1], self.pending) = (0.0, self.pending - 1);
        } else {
            (self.changes[pending], self.pending) = (self.delay, self.pending + 1);
        }
    }
}

impl Behaviour for Relay {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.pending * 2 + u8::from(self.on), self.changes[0])
    }

    fn is_passive(&self) -> bool {
        true
    }

    fn is_on(&self) -> Option<bool> {
        Some(self.on)
    }

    fn begin(&mut self, _thing: &Thing, switched: bool) {
        if self.delay == 0.0 {
            self.on = switched;
        }
    }
}
