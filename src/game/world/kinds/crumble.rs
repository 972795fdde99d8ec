use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::common::geometry::Rect;
use crate::game::level::spec;
use crate::game::time::count_down;
use crate::game::world::footing::FOOTING;
use crate::game::world::{Behaviour, Body, CueKind, Entity, Solidity, Step, Summary};

/// A block that gives way a moment after it is first stood on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crumble {
    pub cracked: bool,
    /// Seconds until it falls, out of `seconds`.
    pub left: f32,
    pub seconds: f32,
}

impl Crumble {
    pub(super) fn new(spec: &spec::CrumbleSpec) -> Self {
        Self { cracked: false, left: spec.seconds, seconds: spec.seconds }
    }
}

impl Behaviour for Crumble {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.cracked, self.left * 2.0)
    }

    fn solidity(&self) -> Option<Solidity> {
        Some(Solidity::Hard)
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        if self.cracked {
            self.left = count_down(self.left, step.dt(body));
            if self.left == 0.0 {
                step.cue(CueKind::Crumble, body);
                step.remove(body.id);
            }
            return;
        }
        let top = Rect::around(body.pos - Vec2::Y * body.half.y, Vec2::new(body.half.x - FOOTING, FOOTING));
        let stands =
            |other: &Entity| other.kind.has_weight() && other.body.is_grounded() && other.body.rect().max.y < top.max.y;
        if !step.is_still(body) && step.near(top, body.id).any(stands) {
            self.cracked = true;
            step.cue(CueKind::Crack, body);
        }
    }
}
