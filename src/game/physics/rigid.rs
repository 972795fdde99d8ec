//! A crate, ball or plank as the physics sees it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::gravity::GRAVITY;
use super::hull::Hull;
use crate::common::geometry::Rect;
use crate::game::level::spec::PlankSpec;
use crate::game::time::TICK;

pub(super) const FRICTION: f32 = 0.5;
pub(super) const BALL_BOUNCE: f32 = 0.25;
/// Stands in for rolling resistance, so that a ball on the flat stops in the end.
pub(super) const BALL_DRAG: f32 = 1.2;
/// Rounded corners ride over the seams between solids.
pub(super) const CORNER: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    /// Never turns.
    Box,
    Ball,
    Plank {
        length: f32,
    },
}

impl Shape {
    /// `half` is half the size of the upright box round it.
    pub fn hull(self, centre: Vec2, half: Vec2, angle: f32) -> Hull {
        match self {
            Self::Box => Hull { centre, axis: Vec2::X, half, radius: 0.0 },
            Self::Ball => Hull::of_ball(centre, half.x),
            Self::Plank { length } => {
                let half = Vec2::X * (length / 2.0 - PlankSpec::RADIUS);
                Hull { centre, axis: Vec2::from_angle(angle), half, radius: PlankSpec::RADIUS }
            }
        }
    }

    pub fn is_plank(self) -> bool {
        matches!(self, Self::Plank { .. })
    }
}

/// A body to be stepped. Its velocities are in its own time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rigid {
    pub shape: Shape,
    pub half: Vec2,
    pub pos: Vec2,
    pub vel: Vec2,
    /// In radians, clockwise.
    pub angle: f32,
    pub spin: f32,
    pub rate: f32,
    pub weight: f32,
    /// Someone is pushing it, so it does not bounce back at them.
    pub pushed: bool,
}

impl Rigid {
    pub fn hull(&self) -> Hull {
        self.shape.hull(self.pos, self.half, self.angle)
    }

    /// How far its fastest point could go within a tick.
    pub fn range(&self) -> f32 {
        let dt = self.rate * TICK;
        let turning = if let Shape::Plank { length } = self.shape { self.spin.abs() * length / 2.0 } else { 0.0 };
        (self.vel.length() + turning + GRAVITY * dt) * dt
    }

    /// All that it could touch within a tick.
    pub fn reach(&self) -> Rect {
        Rect::around(self.pos, self.half).grown(self.range() + 0.05)
    }
}
