//! Collision: exact sweeps for things that walk, and rapier for things that tumble. Nothing is kept between ticks.

mod rigid;
mod space;

use glam::Vec2;

use crate::common::geometry::Rect;
pub use rigid::{Rigid, Shape, step_rigid_bodies};
pub use space::{Axis, Hit, Space};

/// Tiles a second, each second, for everything but a body under the player's control.
pub const GRAVITY: f32 = 50.0;
/// The fastest fall of the same things, in tiles a second.
pub const FALL_SPEED: f32 = 20.0;

/// The upward speed that rises this high under [`GRAVITY`].
pub fn launch_speed(height: f32) -> f32 {
    (2.0 * GRAVITY * height.max(0.0)).sqrt()
}

/// A box that is in the way and is not terrain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solid {
    /// The caller's number for whatever it belongs to.
    pub owner: u32,
    pub rect: Rect,
    /// Solid only from above.
    pub one_way: bool,
    /// How far it has moved on this tick.
    pub moved: Vec2,
}
