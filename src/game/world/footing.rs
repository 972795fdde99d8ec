//! What moving solids do to the things on and beside them: carry, shove and crush.

use glam::Vec2;

use super::{Body, Entity, Ground, Id, Solidity, Step};
use crate::common::geometry::Rect;
use crate::game::physics::{Axis, Hit, SKIN, Solid, Space};

/// Feet this near a top are standing on it.
pub const FOOTING: f32 = 0.04;
/// A solid that moves into someone nudges them this far round its corner before it crushes them.
const NUDGE: f32 = 0.35;
/// How far someone is put out of a solid that they find themselves inside, as after a rewind.
const ESCAPE: f32 = 2.5;

/// Whether the box was on top of the solid before the solid moved.
fn was_on(rect: Rect, solid: &Solid) -> bool {
    let top = solid.rect.shifted(-solid.moved);
    (rect.max.y - top.min.y).abs() <= FOOTING && is_in_lane(rect, top)
}

fn is_in_lane(rect: Rect, other: Rect) -> bool {
    rect.min.x < other.max.x && other.min.x < rect.max.x
}

impl Step<'_> {
    /// The solid that the body stands on, if it is still there.
    pub(super) fn support(&self, body: &Body) -> Option<Solid> {
        let Ground::On(id) = body.ground else { return None };
        let solid = self.solid_to(body.id, self.world.get(id)?)?;
        let body = Body { pos: body.pos - self.shoved_by(body.id), ..*body };
        let Some([before, now]) = solid.incline else { return was_on(body.rect(), &solid).then_some(solid) };
        // A plank moves its rider as it moves the spot that they stand on.
        let share = before.share_at(body.pos.x);
        let was_on = before.bears(body.rect()) && (body.rect().max.y - before.point(share).y).abs() <= FOOTING;
        // One that has turned over has another face up.
        let is_same_face = (before.1.x - before.0.x) * (now.1.x - now.0.x) > 0.0;
        (was_on && is_same_face).then(|| Solid { moved: now.point(share) - before.point(share), ..solid })
    }

    fn shoved_by(&self, id: Id) -> Vec2 {
        self.shoved.iter().filter(|(shoved, _)| *shoved == id).map(|(_, by)| by).sum()
    }

    /// Moves the body by its support's displacement, as far as there is room.
    pub(super) fn carry(&self, body: &mut Body, by: Vec2, in_the_way: impl Fn(&Entity) -> bool) {
        let mut rect = body.rect();
        let area = rect.union(rect.shifted(by)).grown(FOOTING);
        let around = self.space(area, body.id, in_the_way);
        around.slide(&mut rect, Axis::Y, by.y.min(0.0));
        around.slide(&mut rect, Axis::X, by.x);
        around.slide(&mut rect, Axis::Y, by.y.max(0.0));
        body.move_to(rect);
    }

    /// Carries and shoves the body, and gives the space round it to move `reach` in, or `None` if it is crushed.
    pub(super) fn jostle<'s>(&self, body: &mut Body, reach: f32) -> Option<Space<'s>>
    where
        Self: 's,
    {
        if self.crushed.contains(&body.id) {
            return None;
        }
        // Creatures pass through each other, frozen or not.
        let is_player = body.id.is_player();
        let in_the_way = |other: &Entity| is_player || other.kind.solidity() != Some(Solidity::WhenStill);
        let start = body.rect();
        if let Some(support) = self.support(body).filter(|support| support.moved != Vec2::ZERO) {
            self.carry(body, support.moved - self.shoved_by(body.id), in_the_way);
        }
        let space = self.space(body.rect().grown(reach), body.id, in_the_way);
        let rising_ledge = space.solids.iter().find(|solid| is_scooping(solid, start, body.rect()));
        if let Some(ledge) = rising_ledge {
            self.carry(body, Vec2::Y * (ledge.rect.min.y - body.rect().max.y), in_the_way);
        } else if space.solids_around(body.rect()).next().is_none() {
            return Some(space);
        }
        self.shove(body, start).then(|| self.space(body.rect().grown(reach), body.id, in_the_way))
    }

    /// Puts the body out of any solid that it is inside. Says whether it survives.
    fn shove(&self, body: &mut Body, start: Rect) -> bool {
        let shoves = |other: &Entity| {
            matches!(other.kind.solidity(), Some(Solidity::Hard | Solidity::Loose)) && !self.is_removed(other.body.id)
        };
        let space = self.space(body.rect().grown(2.0 * ESCAPE), body.id, shoves);
        let is_loose = |solid: &Solid| self.world.get(Id(solid.owner)).is_some_and(|it| it.kind.loose().is_some());
        let reach = |solid: &Solid| {
            let moved_in = !solid.rect.shifted(-solid.moved).overlaps(start.grown(-2.0 * FOOTING));
            if moved_in && solid.moved != Vec2::ZERO { NUDGE + solid.moved.length() } else { ESCAPE }
        };
        let around = space.solids_around(body.rect());
        let Some(reach) = around.clone().map(reach).reduce(f32::max) else { return true };
        // Someone who is only pressed against a crate must not come out on its far side.
        let is_pressed = |solid: &&Solid| !solid.rect.overlaps(body.rect().grown(-NUDGE / 2.0));
        let pressing = around.clone().find(is_pressed).filter(|_| around.clone().all(is_loose));
        let reach = pressing.map_or(reach, |solid| NUDGE + solid.moved.length());
        if let Some(way) = space.way_out(body.rect(), reach) {
            body.pos += way;
            return true;
        }
        // A crate or a ball never crushes.
        around.into_iter().all(is_loose)
    }
}

/// Whether a one-way solid has just risen through feet that were above it.
fn is_scooping(solid: &Solid, start: Rect, rect: Rect) -> bool {
    let (top, old_top) = (solid.rect.min.y, solid.rect.min.y - solid.moved.y);
    solid.one_way
        && solid.incline.is_none()
        && is_in_lane(rect, solid.rect)
        && top < old_top
        && start.max.y <= old_top + FOOTING
        && rect.max.y > top + FOOTING / 4.0
}

/// The body's support, while that is taking it up through a ledge, which a sweep would find first.
pub fn lift_under(body: &Body, space: &Space) -> Option<Hit> {
    let rect = body.rect();
    let lift = space.solids.iter().find(|solid| body.ground == Ground::On(Id(solid.owner)))?;
    let is_underfoot =
        lift.incline.is_none() && (rect.max.y - lift.rect.min.y).abs() <= SKIN && is_in_lane(rect, lift.rect);
    let is_in_a_ledge = || space.sweep(rect.shifted(Vec2::NEG_Y * FOOTING), Axis::Y, FOOTING - SKIN).is_some();
    (is_underfoot && (lift.moved.y < 0.0 || is_in_a_ledge())).then_some(Hit { distance: 0.0, owner: Some(lift.owner) })
}

/// Stands the body on what a downward sweep has just stopped it at.
pub fn settle(body: &mut Body, hit: Hit, space: &Space) {
    body.ground = Ground::owned_by(hit.owner);
    body.vel.y = 0.0;
    // Exactly on top, or rounding would sink a lift's passenger a little on every tick.
    if let Some(solid) = space.solids.iter().find(|solid| Some(solid.owner) == hit.owner) {
        let on_top = body.pos.with_y(solid.top_under(body.rect()) - body.half.y);
        if !space.is_in_terrain(Rect::around(on_top, body.half)) {
            body.pos = on_top;
        }
    }
}
