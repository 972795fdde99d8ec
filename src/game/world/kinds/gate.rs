use serde::{Deserialize, Serialize};

use crate::common::easing::approach;
use crate::common::geometry::Rect;
use crate::game::level::Thing;
use crate::game::level::spec::Spec;
use crate::game::world::footing::FOOTING;
use crate::game::world::{Behaviour, Body, CueKind, Solidity, Step, Summary};

const SLIDE_TIME: f32 = 0.2;

/// Slides upwards to open, or to the left if it is wider than it is tall.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gate {
    /// What its switches ask of it.
    pub open: bool,
    /// How far it has slid, from 0 (shut) to 1.
    pub slid: f32,
    /// How many of an ordered gate's switches have come on in turn.
    pub progress: u8,
    /// Its switches' states on the tick before, a bit for each.
    seen: u32,
}

impl Gate {
    /// A finished sequence stays finished when its plates come up again, but not when a lever is thrown back.
    fn follow_order(&mut self, body: &Body, step: &Step) -> bool {
        let switches = &step.thing(body).switches;
        for (index, on) in step.switches(body).enumerate() {
            let (was, progress) = (self.seen >> index & 1 == 1, usize::from(self.progress));
            self.seen = self.seen & !(1 << index) | u32::from(on) << index;
            if was && !on && matches!(step.cx.level.things[switches[index].first()].spec, Spec::Lever(_)) {
                self.progress = self.progress.min(index as u8);
            } else if on && !was && progress < switches.len() && index + 1 != progress {
                self.progress = if index == progress { self.progress + 1 } else { u8::from(index == 0) };
            }
        }
        usize::from(self.progress) == switches.len()
    }
}

impl Behaviour for Gate {
    fn summary(&self) -> Option<Summary> {
        Summary::of(u32::from(self.progress) * 2 + u32::from(self.open), self.slid)
    }

    fn solidity(&self) -> Option<Solidity> {
        (self.slid < 1.0).then_some(Solidity::Hard)
    }

    fn solid_part(&self, body: &Body) -> Rect {
        let mut rect = body.rect();
        if body.half.x > body.half.y {
            rect.max.x -= 2.0 * body.half.x * self.slid;
        } else {
            rect.max.y -= 2.0 * body.half.y * self.slid;
        }
        rect
    }

    fn is_open(&self) -> Option<bool> {
        Some(self.open)
    }

    fn begin(&mut self, thing: &Thing, switched: bool) {
        if let Spec::Gate(spec) = &thing.spec {
            self.open = (switched && !spec.ordered && !thing.switches.is_empty()) != spec.invert;
            self.slid = f32::from(self.open);
        }
    }

    fn drive(&mut self, body: &mut Body, step: &mut Step) {
        let thing = step.thing(body);
        let Spec::Gate(spec) = &thing.spec else { return };
        let on = if spec.ordered { self.follow_order(body, step) } else { step.is_switched(body) };
        let (open, dt) = ((on && !thing.switches.is_empty()) != spec.invert, step.dt(body));
        if dt == 0.0 {
            return;
        }
        if std::mem::replace(&mut self.open, open) != open {
            step.cue(CueKind::Gate, body);
        }
        let next = Self { slid: approach(self.slid, f32::from(open), dt / SLIDE_TIME), ..*self };
        // A crate, a ball or a plank props it open.
        let part = next.solid_part(body).grown(-FOOTING);
        let propped = || step.near(part, body.id).any(|it| it.kind.loose().is_some() && it.reaches_into(part));
        if next.slid >= self.slid || !propped() {
            *self = next;
        }
    }
}
