use serde::{Deserialize, Serialize};

use super::Platform;
use crate::common::easing::approach;
use crate::game::level::Thing;
use crate::game::time::count_down;
use crate::game::world::{Behaviour, Body, CueKind, Harm, Step, Summary, riders};

/// Seconds that its flames take to rise or sink. They kill only at their full height, so the rise is a warning.
const KINDLING_TIME: f32 = 0.4;
/// Seconds between the gusts that are heard while it moves.
const GUST_TIME: f32 = 1.0;

/// Fire of any size. Its switch moves it along its path or, if it has none, lights it. One that rides on a
/// creature goes out when that dies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    mover: Platform,
    /// How high its flames are, from 0 to 1.
    pub lit: f32,
    gust: f32,
}

impl Behaviour for Hazard {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.lit == 1.0, self.mover.resting + self.lit.fract() * KINDLING_TIME)
    }

    fn harm(&self) -> Option<Harm> {
        (self.lit == 1.0).then_some(Harm::Kill)
    }

    fn begin(&mut self, thing: &Thing, switched: bool) {
        self.lit = f32::from(switched || !thing.spec.path().is_empty());
    }

    fn drive(&mut self, body: &mut Body, step: &mut Step) {
        let (was, dt) = (*self, step.dt(body));
        self.mover.follow_path(body, step);
        let thing = step.thing(body);
        let burns = (step.is_switched(body) || !thing.spec.path().is_empty())
            && !riders::is_let_go(thing, &step.world.entities);
        self.lit = approach(self.lit, f32::from(burns), dt / KINDLING_TIME);
        self.gust = count_down(self.gust, dt);
        if self.gust == 0.0 && (self.lit > was.lit || self.mover.travelled != was.mover.travelled) {
            self.gust = GUST_TIME;
            // From its side that is nearest to a player, however large it is.
            let listener = body.nearest(step.world.players().map(|(player, _)| player)).unwrap_or(body).pos;
            step.cue_at(CueKind::Flare, body, listener.clamp(body.rect().min, body.rect().max), 1.0);
        }
    }
}
