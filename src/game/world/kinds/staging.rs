//! Things that are only seen. What they show stays in the level.

use serde::{Deserialize, Serialize};

use crate::common::easing::approach;
use crate::game::level::Thing;
use crate::game::level::spec::Spec;
use crate::game::time::TICK;
use crate::game::world::{Behaviour, Body, CueKind, Step, Summary};

const FADE_TIME: f32 = 0.8;

/// A line of story or a figure, which fades in while its switch is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Apparition {
    /// From 0 to 1.
    pub shown: f32,
}

impl Behaviour for Apparition {
    /// The play never depends on it.
    fn summary(&self) -> Option<Summary> {
        None
    }

    fn begin(&mut self, _thing: &Thing, switched: bool) {
        self.shown = f32::from(switched);
    }

    fn drive(&mut self, body: &mut Body, step: &mut Step) {
        let wanted = step.is_switched(body);
        if wanted && self.shown == 0.0 && matches!(step.thing(body).spec, Spec::Story(_)) {
            step.cue(CueKind::Voice, body);
        }
        // In real time, because it answers the player even when frozen.
        self.shown = approach(self.shown, f32::from(wanted), TICK / FADE_TIME);
    }
}

/// A region that directs the camera. It is an entity so that it can ride.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CameraRegion;

impl Behaviour for CameraRegion {
    fn summary(&self) -> Option<Summary> {
        None
    }

    fn is_passive(&self) -> bool {
        true
    }
}
