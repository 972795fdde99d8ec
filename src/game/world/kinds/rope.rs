use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::level::Thing;
use crate::game::level::spec::{PlankSpec, RopeSpec, Spec};
use crate::game::world::{Behaviour, Body, CueKind, Entity, Id, Step, Summary};

/// It snaps when something drags its load this far beyond its length.
const MAX_STRETCH: f32 = 0.6;
/// Even a rope that is drawn on its load lets it turn.
const MIN_LENGTH: f32 = 0.05;

/// Its body is its fixed end. It pulls and never pushes, which the physics sees to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rope {
    pub holds: Id,
    /// How far along a plank from its centre it is tied.
    pub along: f32,
    pub length: f32,
    pub cut: Option<Cut>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cut {
    /// Since it was cut, up to [`Rope::FALL_TIME`].
    pub seconds: f32,
    /// Where its other end was then, from the fixed one.
    pub end: Vec2,
}

impl Rope {
    /// A cut end has stopped swinging after this long.
    pub const FALL_TIME: f32 = 3.0;

    /// `load` is what it holds, as the level has it and as that starts. A level that is being edited may have none.
    pub(super) fn new(spec: &RopeSpec, body: &Body, load: Option<(&Thing, Entity)>) -> Self {
        let Some((thing, load)) = load else {
            return Self {
                holds: body.id,
                along: 0.0,
                length: 1.0,
                cut: Some(Cut { seconds: Self::FALL_TIME, end: Vec2::Y }),
            };
        };
        let mut rope = Self { holds: load.body.id, along: 0.0, length: 0.0, cut: None };
        if let Spec::Plank(plank) = &thing.spec {
            let nearest = 0.5 + (body.pos - load.body.pos).dot(load.hull().axis) / thing.cells.size().x;
            let far_end = plank.pivot.filter(|&pivot| pivot != 0.5).map(|pivot| f32::from(pivot < 0.5));
            rope.along = PlankSpec::along(spec.tie.or(far_end).unwrap_or(nearest), thing.cells);
        }
        Self { length: rope.knot(&load).distance(body.pos).max(MIN_LENGTH), ..rope }
    }

    /// Where it is tied to its load.
    pub fn knot(&self, load: &Entity) -> Vec2 {
        load.body.pos + load.hull().axis * self.along
    }
}

impl Behaviour for Rope {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.cut.is_some(), 0.0)
    }

    fn rope(&self) -> Option<&Rope> {
        Some(self)
    }

    fn drive(&mut self, body: &mut Body, step: &mut Step) {
        let dt = step.dt(body);
        if let Some(cut) = &mut self.cut {
            cut.seconds = (cut.seconds + dt).min(Self::FALL_TIME);
            return;
        }
        let end = step.world.get(self.holds).map(|load| self.knot(load) - body.pos);
        // Like a lever, it answers the player even when frozen.
        let is_switched = !step.thing(body).switches.is_empty() && step.is_switched(body);
        if is_switched || end.is_none_or(|end| end.length() > self.length + MAX_STRETCH) {
            let end = end.unwrap_or(Vec2::Y * self.length);
            self.cut = Some(Cut { seconds: 0.0, end });
            step.cue_at(CueKind::Snip, body, body.pos + end / 2.0, 1.0);
            step.wake(self.holds);
        }
    }

    /// Only now has every carrier moved, creatures included.
    fn react(&mut self, body: &mut Body, step: &mut Step) {
        if self.cut.is_none() && step.moved(body) != Vec2::ZERO {
            step.wake(self.holds);
        }
    }
}
