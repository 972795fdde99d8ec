//! The steps of a route whose way is searched for.

use glam::Vec2;

use super::condition::{Condition, Place, Subject, TOUCH};
use crate::common::geometry::Rect;
use crate::game::sim::{Mode, Sim};
use crate::game::world::Ground;
use crate::tools::solver::attempt::{has_footing, steered, stopping_place};
use crate::tools::solver::objective::exits;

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
    /// How much there is to remove. A creature counts by its health, so that each stomp on a guardian is a step.
    pub fn remaining(&self, sim: &Sim) -> usize {
        let Self::Remove(subject) = self else { return 0 };
        subject.remaining(sim).map(|it| it.kind.health().map_or(1, |health| (health * 100.0).ceil() as usize)).sum()
    }

    /// `remaining` is what [`Self::remaining`] was when the step began.
    pub fn is_met(&self, sim: &Sim, remaining: usize) -> bool {
        let body = steered(sim).0;
        let rest = stopping_place(sim);
        let is_over = |rect: Rect| (rect.centre().x - rest).abs() <= AIM;
        let touches = |rect: Rect| rect.grown(TOUCH).overlaps(body.rect());
        match self {
            Self::Go(place) => {
                let is_there = |(rect, solid)| {
                    if solid { touches(rect) } else { is_over(rect) && rect.grown(-TOUCH).overlaps(body.rect()) }
                };
                has_footing(sim) && place.boxes(sim).any(is_there)
            }
            Self::Touch(place) => {
                place.boxes(sim).any(|(rect, solid)| touches(if solid { rect } else { rect.grown(-0.25) }))
            }
            Self::StandOn(floor) => floor.entities(sim).any(|floor| {
                let margin = (floor.body.half.x - 0.8).max(2.0 * AIM);
                body.ground == Ground::On(floor.body.id) && (floor.body.pos.x - rest).abs() <= margin
            }),
            Self::Remove(_) => self.remaining(sim) < remaining.max(1),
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
            Self::Remove(subject) => subject.remaining(sim).map(|it| it.body.pos).collect(),
            Self::Reach(_) => Vec::new(),
            Self::Exit => exits(sim).map(|it| it.body.pos).collect(),
        }
    }
}
