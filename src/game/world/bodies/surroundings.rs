//! What stands in a rigid body's way.

use glam::Vec2;

use crate::common::geometry::Rect;
use crate::game::physics::{Hull, Obstacle, Surface, add_terrain, even_handed};
use crate::game::world::{Entity, Ground, Id, Solidity, Step};

/// Someone whom a body is inside by more than this is in the way of nothing, or the two would hang together.
const EMBEDDED: f32 = 0.12;
/// A body that rises further than this in a tick could leave its rider behind under a ceiling, and pass through them.
const MAX_LIFT: f32 = 0.6;

impl Step<'_> {
    pub(super) fn obstacle(&self, other: &Entity) -> Option<Obstacle> {
        let (rect, solidity) = (other.kind.solid_part(&other.body), other.kind.solidity());
        let (hull, surface) = match (other.kind.loose(), solidity) {
            _ if self.is_removed(other.body.id) => return None,
            (Some(loose), _) => (loose.hull(&other.body), Surface::Hard),
            (_, Some(Solidity::Hard | Solidity::Loose)) => (Hull::of_box(rect), Surface::Hard),
            (_, Some(Solidity::Ledge)) => {
                (Hull::of_edge(rect.centre().with_y(rect.min.y), Vec2::X, rect.size().x), Surface::Ledge)
            }
            (_, Some(Solidity::WhenStill)) if self.is_still(&other.body) => (Hull::of_box(rect), Surface::Character),
            _ if other.kind.has_weight() && self.is_live(&other.body) => (Hull::of_box(rect), Surface::Character),
            _ => return None,
        };
        Some(Obstacle { hull, surface, owner: Some(other.body.id.0), moved: Vec2::ZERO })
    }

    /// Characters hold up what falls on them, but are not in the way of what they stand on, nor of a plank.
    pub(super) fn obstacle_for(&self, body: &Entity, other: &Entity) -> Option<Obstacle> {
        let can_be_followed = || -body.body.vel.y * self.dt(&body.body) < MAX_LIFT;
        let passes = || {
            (other.body.ground == Ground::On(body.body.id) && can_be_followed())
                || body.kind.loose().is_none_or(|loose| loose.shape.is_plank())
                || other.body.rect().grown(-EMBEDDED).overlaps(body.body.rect())
        };
        self.obstacle(other).filter(|obstacle| obstacle.surface != Surface::Character || !passes())
    }

    /// Replaces the list with all that is in the body's way within the area, the terrain first.
    pub(super) fn gather_obstacles(&self, body: &Entity, area: Rect, obstacles: &mut Vec<Obstacle>) {
        obstacles.clear();
        add_terrain(self.terrain(), area, obstacles);
        obstacles.extend(self.near(area, body.body.id).filter_map(|other| self.obstacle_for(body, other)));
    }

    pub(super) fn obstacles_along(&self, body: &Entity, travel: Vec2) -> Vec<Obstacle> {
        let mut obstacles = Vec::new();
        self.gather_obstacles(body, body.body.rect().grown(travel.length() + 0.05), &mut obstacles);
        obstacles
    }

    pub(super) fn middle(&self) -> f32 {
        self.terrain().width as f32 / 2.0
    }

    /// Orders things by their places, as ids would not, in the same way as their mirror images.
    pub(super) fn turn_of(&self, place: Vec2) -> (i32, i32) {
        even_handed(place, self.middle())
    }

    pub(super) fn owner(&self, owner: Option<u32>) -> Option<&Entity> {
        self.world.get(Id(owner?))
    }
}
