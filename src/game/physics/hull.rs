//! The distance between two convex shapes, and when one that moves will meet the other.
//!
//! Each answer is a closed formula, the same to the left as to the right. An iterative cast is neither.

use glam::Vec2;

use super::space::SKIN;
use crate::common::geometry::Rect;

/// A turned box with rounded corners. With no size it is a ball, and with no height a plank or an edge of the terrain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hull {
    pub centre: Vec2,
    /// The unit vector along its length.
    pub axis: Vec2,
    /// Half its size without the radius: along the axis, and across.
    pub half: Vec2,
    pub radius: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Gap {
    /// Negative if they overlap.
    pub distance: f32,
    /// The way that leads away from the other shape.
    pub normal: Vec2,
}

/// Times are shares of the move.
#[derive(Clone, Copy, Debug)]
pub struct Impact {
    pub time: f32,
    /// When it would be in by more than rounding. This tells a floor from the corner of the next block of it.
    pub entry: f32,
    pub normal: Vec2,
}

impl Hull {
    pub fn of_box(rect: Rect) -> Self {
        Self { centre: rect.centre(), axis: Vec2::X, half: rect.size() / 2.0, radius: 0.0 }
    }

    pub fn of_ball(centre: Vec2, radius: f32) -> Self {
        Self { centre, axis: Vec2::X, half: Vec2::ZERO, radius }
    }

    pub fn of_edge(centre: Vec2, axis: Vec2, length: f32) -> Self {
        Self { centre, axis, half: Vec2::new(length / 2.0, 0.0), radius: 0.0 }
    }

    pub fn is_ball(&self) -> bool {
        self.half == Vec2::ZERO
    }

    pub fn shifted(&self, by: Vec2) -> Self {
        Self { centre: self.centre + by, ..*self }
    }

    /// Half the size of the upright box round it.
    pub fn extent(&self) -> Vec2 {
        self.axis.abs() * self.half.x + self.axis.perp().abs() * self.half.y + self.radius
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.centre, self.extent())
    }

    /// The sum of two such shapes has a pair of faces for each of their sides, and the furthest face is the nearest part.
    pub fn gap(&self, other: &Self) -> Gap {
        let (offset, radii) = (self.centre - other.centre, self.radius + other.radius);
        let (mut sides, mut count) = ([(Vec2::ZERO, 0.0); 4], 0);
        for hull in [self, other] {
            for side in [(hull.axis, hull.half.x), (hull.axis.perp(), hull.half.y)] {
                sides[count] = side;
                count += usize::from(side.1 > 0.0);
            }
        }
        let sides = &sides[..count];
        let (mut distance, mut normal) = (f32::MIN, Vec2::NEG_Y);
        for (side, _) in sides {
            let across = side.perp() * if offset.dot(side.perp()) > 0.0 { 1.0 } else { -1.0 };
            let clear = sides.iter().fold(offset.dot(across), |left, (it, half)| left - it.dot(across).abs() * half);
            if clear > distance {
                (distance, normal) = (clear, across);
            }
        }
        let from_corner = match count {
            0 => offset,
            _ if distance < 0.0 => return Gap { distance: distance - radii, normal },
            _ => match beyond_face(offset, normal, sides) {
                0.0 => return Gap { distance: distance - radii, normal },
                beyond => normal * distance + normal.perp() * beyond,
            },
        };
        let length = from_corner.length();
        Gap { distance: length - radii, normal: if length > 0.0 { from_corner / length } else { normal } }
    }

    /// Grazing is not meeting, so a crate slides over a seam and through a gap of its own height.
    pub fn cast(&self, travel: Vec2, other: &Self) -> Option<Impact> {
        const PARALLEL: f32 = 1e-4;
        let (mut entry, least) = (0.0, PARALLEL * travel.abs().max_element());
        // The gap is convex along a line, so Newton's method never steps past the meeting.
        for _ in 0..12 {
            let Gap { distance, normal } = self.shifted(travel * entry).gap(other);
            let closing = -travel.dot(normal);
            let time = entry + distance / closing;
            if closing <= least || time > 1.0 {
                return None;
            }
            if distance < -SKIN / 2.0 {
                return Some(Impact { time: time.max(0.0), entry, normal });
            }
            entry += (distance + SKIN) / closing;
        }
        None
    }
}

/// How far the offset lies past an end of the face that has this normal, along `normal.perp()`.
fn beyond_face(offset: Vec2, normal: Vec2, sides: &[(Vec2, f32)]) -> f32 {
    let (mut along, mut half_face) = (offset.dot(normal.perp()), 0.0);
    for &(side, half) in sides {
        if side.dot(normal).abs() < 1e-4 {
            half_face += half;
        } else {
            along -= side.dot(normal).signum() * half * side.dot(normal.perp());
        }
    }
    along - along.clamp(-half_face, half_face)
}

#[cfg(test)]
mod tests {
    use rapier2d::parry::query;
    use rapier2d::prelude::{Pose, SharedShape};

    use super::*;

    #[test]
    fn gaps_agree_with_rapiers_own_geometry() {
        let mut random = fastrand::Rng::with_seed(3);
        let mut hull = || {
            let (centre, angle) = (Vec2::new(random.f32(), random.f32()) * 5.0, random.f32() * 7.0);
            let (length, radius) = (0.2 + random.f32(), 0.1 + random.f32() / 2.0);
            let (half, radius, shape) = match random.u8(..3) {
                0 => (Vec2::ZERO, radius, SharedShape::ball(radius)),
                1 => (Vec2::new(length, 0.5), 0.0, SharedShape::cuboid(length, 0.5)),
                _ => (Vec2::X * length, radius, SharedShape::capsule_x(length, radius)),
            };
            (Hull { centre, axis: Vec2::from_angle(angle), half, radius }, Pose::new(centre, angle), shape)
        };
        for _ in 0..2000 {
            let ((a, a_pose, a_shape), (b, b_pose, b_shape)) = (hull(), hull());
            let theirs = query::contact(&a_pose, &*a_shape, &b_pose, &*b_shape, 100.0).unwrap().unwrap().dist;
            // Deep overlaps are only estimated there.
            assert!((a.gap(&b).distance.max(-0.1) - theirs.max(-0.1)).abs() < 0.005, "{a:?} {b:?} {theirs}");
        }
    }
}
