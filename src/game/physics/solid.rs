//! What stands in the way of something on legs, beside the terrain.

use glam::Vec2;

use crate::common::geometry::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    /// The caller's number for whatever it belongs to.
    pub owner: u32,
    pub rect: Rect,
    /// Solid only from above.
    pub one_way: bool,
    /// How far it has moved on this tick.
    pub moved: Vec2,
    /// A plank's upper face, as it was on the tick before and as it is. It stands in for the top of `rect`.
    pub incline: Option<[Incline; 2]>,
}

impl Solid {
    /// The height at which a box would stand on it.
    pub fn top_under(&self, rect: Rect) -> f32 {
        self.incline.map_or(self.rect.min.y, |[_, now]| now.height_at(rect.centre().x))
    }
}

/// A line from one end of a plank to the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Incline(pub Vec2, pub Vec2);

impl Incline {
    /// Past 45°, so that nobody can stand on it. A plank that is stopped at just 45° is not.
    pub fn is_steep(self) -> bool {
        let span = (self.1 - self.0).abs();
        span.y > span.x * 1.01
    }

    /// How far along it this x is, from 0 to 1.
    pub fn share_at(self, x: f32) -> f32 {
        let width = self.1.x - self.0.x;
        if width == 0.0 { 0.5 } else { ((x - self.0.x) / width).clamp(0.0, 1.0) }
    }

    pub fn point(self, share: f32) -> Vec2 {
        self.0 + (self.1 - self.0) * share
    }

    /// Beyond an end, the height of that end.
    pub fn height_at(self, x: f32) -> f32 {
        self.point(self.share_at(x)).y
    }

    /// Whether it is under some part of the box, and level enough to bear it.
    pub fn bears(self, rect: Rect) -> bool {
        !self.is_steep() && rect.min.x < self.0.x.max(self.1.x) && self.0.x.min(self.1.x) < rect.max.x
    }

    /// How far the box must go sideways for its feet to be on the open side of a steep face, if they are level with it.
    /// It is negative if they are clear. The second number is the way to go.
    pub fn depth_behind(self, rect: Rect) -> Option<(f32, f32)> {
        let (top, bottom) = if self.0.y < self.1.y { (self.0, self.1) } else { (self.1, self.0) };
        let (share, run) = ((rect.max.y - top.y) / (bottom.y - top.y), (bottom.x - top.x) / (bottom.y - top.y));
        // Feet meet a slope, and the side of the box meets a wall.
        let (way, stand_off) = (run.signum(), rect.size().x / 2.0 * (1.0 - run.abs()));
        let face = Self(top, bottom).point(share.min(1.0)).x;
        (share >= 0.0 && rect.max.y < bottom.y + stand_off).then(|| ((face - rect.centre().x) * way + stand_off, way))
    }
}
