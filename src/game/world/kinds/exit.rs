use serde::{Deserialize, Serialize};

use crate::common::easing::approach;
use crate::game::level::Thing;
use crate::game::level::spec::{Entering, ExitSpec};
use crate::game::world::{Behaviour, Body, CueKind, Ground, Step, Summary};

/// The player must be this far into its cell, so that they are seen to be under the arch.
const THRESHOLD: f32 = 0.3;
const SWING_TIME: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exit {
    open: bool,
    /// How far its shutters have swung, from 0 (shut) to 1. It can be entered from the first.
    pub swung: f32,
    has_switch: bool,
    enter: Entering,
}

impl Exit {
    pub(super) fn new(spec: &ExitSpec) -> Self {
        Self { open: true, swung: 1.0, has_switch: false, enter: spec.enter }
    }
}

impl Behaviour for Exit {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.open, 0.0).filter(|_| self.has_switch)
    }

    fn is_open(&self) -> Option<bool> {
        self.has_switch.then_some(self.open)
    }

    fn is_usable(&self) -> bool {
        self.open && self.enter == Entering::Use
    }

    fn begin(&mut self, thing: &Thing, switched: bool) {
        (self.has_switch, self.open, self.swung) = (!thing.switches.is_empty(), switched, f32::from(switched));
    }

    fn drive(&mut self, body: &mut Body, step: &mut Step) {
        let dt = step.dt(body);
        if dt > 0.0 && self.open != step.is_switched(body) {
            self.open = !self.open;
            step.cue(if self.open { CueKind::Unbar } else { CueKind::Gate }, body);
        }
        self.swung = approach(self.swung, f32::from(self.open), dt / SWING_TIME);
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        for player in step.live_players().filter(|_| self.open) {
            // Whoever jumps to an exit where their partner waits will land on them.
            let bearer = step.live_players().find(|it| player.ground == Ground::On(it.id));
            let mut places = bearer.iter().chain([&player]);
            let (is_there, enters) = match self.enter {
                Entering::Touch => (places.any(|it| it.rect().overlaps(body.rect().grown(-THRESHOLD))), true),
                // Not in `on_use`, because the echo and a possessed creature use things too.
                Entering::Use => (
                    places.any(|it| step.usable_near(it) == Some(body.id)),
                    step.world.player(player.seat()).is_some_and(|(_, it)| it.used),
                ),
            };
            step.outcome.at_exit[player.seat()] |= is_there;
            step.outcome.entered |= is_there && enters;
        }
    }
}
