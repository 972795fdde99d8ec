//! The steps of a route whose way is searched for.

use glam::Vec2;

use super::condition::{Condition, Place, Subject, TOUCH};
use crate::common::geometry::Rect;
use crate::game::sim::{Mode, Sim};
use crate::game::world::{Ground, Kind};
use crate::tools::solver::attempt::steered;

/// How near to the middle of a place a run must come to rest.
const AIM: f32 = 0.12;

#[derive(Debug)]
pub enum Goal {
    /// Stand there, or against it if it is solid.
    Go(Place),
    /// Get there, on the ground or not, and carry straight on.
    Touch(Place),
    StandOn(Subject),
    /// One more of them is taken, or stomped.
    Remove(Subject),
    Reach(Condition),
    Exit,
}

impl Goal {
    /// How many there are to remove.
    pub fn quarry(&self, sim: &Sim) -> usize {
        if let Self::Remove(subject) = self { subject.at_large(sim).count() } else { 0 }
    }

    /// `quarry` is what [`Self::quarry`] was when the step began.
    pub fn is_met(&self, sim: &Sim, quarry: usize) -> bool {
        let (body, legs) = steered(sim);
        let rest = body.pos.x + body.vel.x * body.vel.x.abs() / (2.0 * sim.config().movement.ground_acceleration);
        let is_over = |rect: Rect| (rect.centre().x - rest).abs() <= AIM;
        let touches = |rect: Rect| rect.grown(TOUCH).overlaps(body.rect());
        match self {
            Self::Go(place) => {
                let is_there = |(rect, solid)| {
                    if solid { touches(rect) } else { is_over(rect) && rect.grown(-TOUCH).overlaps(body.rect()) }
                };
                (body.is_grounded() || legs.climbing) && place.boxes(sim).any(is_there)
            }
            Self::Touch(place) => {
                place.boxes(sim).any(|(rect, solid)| touches(if solid { rect } else { rect.grown(-0.25) }))
            }
            Self::StandOn(floor) => floor.entities(sim).any(|floor| {
                let margin = (floor.body.half.x - 0.8).max(2.0 * AIM);
                body.ground == Ground::On(floor.body.id) && (floor.body.pos.x - rest).abs() <= margin
            }),
            Self::Remove(_) => self.quarry(sim) < quarry.max(1),
            Self::Reach(condition) => condition.holds(sim),
            Self::Exit => sim.mode() == Mode::Won,
        }
    }

    /// Whether it ends standing still, where a person would put a small miss right.
    pub fn settles(&self) -> bool {
        matches!(self, Self::Go(_) | Self::StandOn(_))
    }

    /// The points that it may be met at.
    pub fn targets(&self, sim: &Sim) -> Vec<Vec2> {
        match self {
            Self::Go(place) | Self::Touch(place) => place.boxes(sim).map(|(rect, _)| rect.centre()).collect(),
            Self::StandOn(floor) => {
                floor.entities(sim).map(|it| it.body.pos - Vec2::Y * (it.body.half.y + 0.5)).collect()
            }
            Self::Remove(subject) => subject.at_large(sim).map(|it| it.body.pos).collect(),
            Self::Reach(_) => Vec::new(),
            Self::Exit => sim
                .world()
                .entities
                .iter()
                .filter(|it| matches!(it.kind, Kind::Exit(_)))
                .map(|it| it.body.pos)
                .collect(),
        }
    }
}
