//! Finding a ladder, whether it is terrain or an entity.

use glam::Vec2;

use super::footing::FOOTING;
use super::{Body, Entity, Id, Step};
use crate::common::geometry::Rect;
use crate::game::level::Tile;

impl Step<'_> {
    /// The x of the middle of the rungs at this point, if there are any.
    pub(super) fn rungs_at(&self, point: Vec2) -> Option<f32> {
        if self.terrain().tile_at(point) == Tile::Ladder {
            return Some(point.x.floor() + 0.5);
        }
        let mut near = self.near(Rect::around(point, Vec2::splat(1e-3)), Id::PLAYER);
        let left = near.find(|it| it.kind.is_climbable())?.body.rect().min.x;
        Some(left + (point.x - left).max(0.0).floor() + 0.5)
    }

    /// The entity that a climber was holding before it moved.
    pub(super) fn ladder_held(&self, climber: &Body) -> Option<&Entity> {
        /// No ladder moves further in a tick, even in a fast rewind.
        const FURTHEST: f32 = 4.0;
        let hands = Rect { min: climber.pos, max: climber.pos + Vec2::Y * (climber.half.y + FOOTING) };
        let held = |it: &&Entity| it.body.rect().shifted(-self.moved(&it.body)).overlaps(hands);
        self.near(hands.grown(FURTHEST), climber.id).filter(|it| it.kind.is_climbable()).find(held)
    }

    pub(super) fn is_ladder(&self, id: Id) -> bool {
        self.world.get(id).is_some_and(|it| it.kind.is_climbable())
    }
}
