//! Collision: exact sweeps for all that moves, and rapier for bodies that touch or are joined. Nothing is kept between ticks.

mod gravity;
mod group;
mod heap;
mod hull;
mod joints;
mod lone;
mod mirror;
mod obstacle;
mod outline;
mod rigid;
mod solid;
mod space;

pub use gravity::{FALL_SPEED, GRAVITY, launch_speed};
pub use group::step_group;
pub use heap::Heap;
pub use hull::Hull;
pub use joints::{Joints, Load, Pin, Tether};
pub use lone::step_alone;
pub use mirror::even_handed;
pub use obstacle::{Contact, Obstacle, Surface, first_contact, slide};
pub use outline::add_terrain;
pub use rigid::{Rigid, Shape};
pub use solid::{Incline, Solid};
pub use space::{Axis, Hit, SKIN, Space};
