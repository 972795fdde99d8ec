//! The ground is laid in level bands of a theme's two materials.

use super::theme::Look;
use crate::game::level::{Terrain, Tile};
use crate::view::gfx::Sprite;

/// The height of a band, which is also the length after which a fill or a strip repeats.
pub const PERIOD: i32 = 8;
/// The next material begins, with a wavy edge, in this many rows at the bottom of a band.
const SEAM_ROWS: i32 = 2;

/// A material's sprites. The pairs are the left and the right.
pub struct GroundMaterial {
    fill: Sprite,
    /// The last rows of the band above, in which it begins.
    seam: Option<Sprite>,
    pub under: Sprite,
    pub sides: [Sprite; 2],
    pub corners: [Sprite; 2],
}

pub struct Strata {
    /// The top row of a band.
    start: i32,
    /// From that band downwards.
    materials: Vec<GroundMaterial>,
}

impl Strata {
    /// A seam runs through the middle of the map's ground, with the first material above it unless `swapped`.
    pub fn of(terrain: &Terrain, look: &Look, swapped: bool) -> Self {
        let in_row = |row| (0..terrain.width).filter(|&column| terrain.tile(column, row) == Tile::Ground).count();
        let mut total = 0;
        let running_total = |row| {
            total += in_row(row);
            total
        };
        let totals: Vec<usize> = (0..terrain.height).map(running_total).collect();
        let middle = totals.partition_point(|&above| above * 5 <= total * 3) as i32;
        let prefixes = if swapped { ["", "second/"] } else { ["second/", ""] };
        let painted = prefixes.into_iter().filter(|prefix| look.terrain.has(&format!("{prefix}fill")));
        Self { start: middle + 1, materials: painted.map(|prefix| GroundMaterial::of(look, prefix)).collect() }
    }

    fn material(&self, row: i32) -> &GroundMaterial {
        &self.materials[(row - self.start).div_euclid(PERIOD).rem_euclid(self.materials.len() as i32) as usize]
    }

    /// That of the stones along the ground's edge, which change half-way through a seam.
    pub fn edging(&self, row: i32) -> &GroundMaterial {
        self.material(row + SEAM_ROWS / 2)
    }

    /// The picture that this row of ground is cut from, and which of its rows that is.
    pub fn fill(&self, row: i32) -> (Sprite, i32) {
        let [in_band, in_seam] = [row, row + SEAM_ROWS].map(|row| (row - self.start).rem_euclid(PERIOD));
        let seam = self.material(row + SEAM_ROWS).seam.filter(|_| in_seam < SEAM_ROWS && self.materials.len() > 1);
        seam.map_or((self.material(row).fill, in_band), |seam| (seam, in_seam))
    }
}

impl GroundMaterial {
    fn of(look: &Look, prefix: &str) -> Self {
        let sprite = |name: &str| look.terrain.sprite(&format!("{prefix}{name}"));
        Self {
            fill: sprite("fill"),
            seam: look.terrain.has("seam").then(|| sprite("seam")),
            under: sprite("under"),
            sides: ["side/left", "side/right"].map(sprite),
            corners: ["corner/left", "corner/right"].map(sprite),
        }
    }
}
