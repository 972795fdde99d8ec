//! The picture of the mother's clock, which the map assembles and a level can hold as scenery.

use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;

use super::gfx::{Atlas, Sprite, built_in};
use crate::game::level::Theme;

#[derive(Deserialize)]
pub struct ClockManifest {
    /// The centre of the dial on the map, in tiles. Every sprite has its pivot there.
    pub at: Vec2,
    /// How many pieces each part is cut into.
    pub pieces: usize,
    /// In drawing order, by the theme of the world that makes it.
    pub parts: Vec<Theme>,
}

pub static MANIFEST: LazyLock<ClockManifest> = LazyLock::new(|| built_in("art/clock.toml"));
pub static ATLAS: LazyLock<Atlas> = LazyLock::new(|| Atlas::load("art/clock"));

/// Every part from back to front, with its pivot at the foot of the case, which is the first.
pub fn standing() -> Vec<Sprite> {
    let whole = |theme: &Theme| ATLAS.sprite(&format!("{}/whole", theme.name()));
    // The lowest step is sunk a little, so that no light shows under it.
    let to_foot = Vec2::Y * (0.12 - whole(&MANIFEST.parts[0]).bounds.max.y);
    MANIFEST.parts.iter().map(whole).map(|part| Sprite { bounds: part.bounds.shifted(to_foot), ..part }).collect()
}
