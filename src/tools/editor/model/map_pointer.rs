//! The pointer, as the map sees it.

use glam::{IVec2, Vec2};

use super::cell_at;

#[derive(Clone, Copy, Debug, Default)]
pub struct MapPointer {
    /// In tiles.
    pub at: Vec2,
    /// A handle's radius, in tiles.
    pub handle_radius: f32,
    pub shift: bool,
    /// Ctrl, or a Mac's Command.
    pub command: bool,
}

impl MapPointer {
    pub fn cell(&self) -> IVec2 {
        cell_at(self.at)
    }
}
