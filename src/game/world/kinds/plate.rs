use serde::{Deserialize, Serialize};

use crate::game::level::spec;
use crate::game::time::count_down;
use crate::game::world::{Behaviour, Body, CueKind, Step, Summary};

/// Something must reach this far into the cell, so that standing next to it does not count.
const MARGIN: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plate {
    pub on: bool,
    /// How many things are in its cells, and how many it wants.
    pub load: u16,
    pub count: u16,
    /// Seconds that it must yet be held for, out of `charge`.
    pub left: f32,
    pub charge: f32,
    pub once: bool,
}

impl Plate {
    pub(super) fn new(spec: &spec::PlateSpec) -> Self {
        Self { on: false, load: 0, count: spec.count, left: spec.charge, charge: spec.charge, once: spec.once }
    }

    pub fn is_pressed(&self) -> bool {
        self.load >= self.count
    }
}

impl Behaviour for Plate {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.on, self.left)
    }

    fn is_on(&self) -> Option<bool> {
        Some(self.on)
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        if self.once && self.on {
            return;
        }
        let was = (self.on, self.is_pressed());
        let carrier = step.carrier_of(body.id);
        let cells = body.rect().grown(-MARGIN);
        let load = step.near(cells, body.id).filter(|other| other.reaches_into(cells));
        let load = load.filter(|other| other.kind.has_weight() && Some(other.body.id) != carrier);
        self.load = load.take(self.count.into()).count() as u16;
        self.left = if self.is_pressed() { count_down(self.left, step.dt(body)) } else { self.charge };
        self.on = self.is_pressed() && self.left == 0.0;
        if was != (self.on, self.is_pressed()) {
            step.cue(if self.is_pressed() { CueKind::PlateOn } else { CueKind::PlateOff }, body);
        }
    }
}
