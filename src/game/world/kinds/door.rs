use serde::{Deserialize, Serialize};

use crate::common::easing::approach;
use crate::game::time::TICK;
use crate::game::world::{Behaviour, Body, Solidity, Step, Summary};

const SWING_TIME: f32 = 0.3;

/// Shut until a key is spent on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Door {
    pub open: bool,
    /// How far it has swung, from 0 to 1. It is out of the way from the first.
    pub swung: f32,
}

impl Behaviour for Door {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.open, 0.0)
    }

    fn solidity(&self) -> Option<Solidity> {
        (!self.open).then_some(Solidity::Hard)
    }

    fn is_open(&self) -> Option<bool> {
        Some(self.open)
    }

    fn drive(&mut self, _body: &mut Body, _step: &mut Step) {
        // In real time, because it answers the player even when frozen.
        self.swung = approach(self.swung, f32::from(self.open), TICK / SWING_TIME);
    }
}
