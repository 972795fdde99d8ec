use serde::{Deserialize, Serialize};

use crate::game::world::powers::recall::Blast;
use crate::game::world::{Behaviour, Body, CueKind, Solidity, Step, Summary};

/// A blast's power is shown to the nearest hundredth, and one that reads as enough must be enough.
const ROUNDING: f32 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brittle {
    /// The weakest blast that breaks it.
    pub strength: f32,
}

impl Behaviour for Brittle {
    fn summary(&self) -> Option<Summary> {
        Some(Summary::PLAIN)
    }

    fn is_passive(&self) -> bool {
        true
    }

    fn solidity(&self) -> Option<Solidity> {
        Some(Solidity::Hard)
    }

    fn on_blow(&mut self, body: &mut Body, _damage: f32, step: &mut Step) -> bool {
        self.on_ram(body, step)
    }

    fn on_ram(&mut self, body: &mut Body, step: &mut Step) -> bool {
        step.cue(CueKind::Shatter, body);
        step.remove(body.id);
        true
    }

    fn feels_blasts(&self) -> bool {
        true
    }

    fn on_blast(&mut self, body: &mut Body, blast: &Blast, step: &mut Step) {
        if blast.power + ROUNDING >= self.strength {
            step.cue(CueKind::Shatter, body);
            step.remove(body.id);
        } else {
            step.cue(CueKind::Crack, body);
        }
    }
}
