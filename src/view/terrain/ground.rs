//! The map as it is dressed: which cells are ground, which of their edges are open, and how deep they lie.

use glam::vec2;

use super::cell_set::CellSet;
use super::layers::{Horizon, STAGE};
use crate::common::geometry::Rect;
use crate::game::level::{Terrain, Tile};
use crate::view::camera::FITTED_WIDTHS;

/// Ground is darkest this many tiles from the air.
const DEEPEST: i32 = 3;

#[derive(Clone, Copy)]
pub struct GroundMap<'a> {
    pub terrain: &'a Terrain,
    /// Its top row is all ground, so that nobody can get above it.
    roofed: bool,
}

/// The two sides of a cell, as steps along a row.
pub const SIDES: [i32; 2] = [-1, 1];

impl<'a> GroundMap<'a> {
    pub fn of(terrain: &'a Terrain) -> Self {
        Self { terrain, roofed: (0..terrain.width).all(|column| terrain.tile(column, 0) == Tile::Ground) }
    }

    pub fn is_roofed(self) -> bool {
        self.roofed
    }

    /// The map's edge cells repeat beyond it, except that a map narrow enough to show its sides has walls there.
    pub fn tile(self, column: i32, row: i32) -> Tile {
        let Terrain { width, height, .. } = *self.terrain;
        let (beside, below) = (column < 0 || column >= width, row >= height);
        if row < 0 {
            return if self.roofed { Tile::Ground } else { Tile::Empty };
        }
        if beside && (width as f32) < *FITTED_WIDTHS.start() {
            return Tile::Ground;
        }
        match self.terrain.tile(column.clamp(0, width - 1), row.min(height - 1)) {
            tile if !beside && !below => tile,
            Tile::Ground | Tile::SlopeUp | Tile::SlopeDown => Tile::Ground,
            // Spikes in the last row need something to stand on.
            Tile::Spikes if below => Tile::Ground,
            _ => Tile::Empty,
        }
    }

    pub fn is_ground(self, column: i32, row: i32) -> bool {
        matches!(self.tile(column, row), Tile::Ground | Tile::SlopeUp | Tile::SlopeDown)
    }

    /// The y of the left and right ends of the cell's surface, if it has one.
    pub fn surface(self, column: i32, row: i32) -> Option<[i32; 2]> {
        match self.tile(column, row) {
            Tile::SlopeUp => Some([row + 1, row]),
            Tile::SlopeDown => Some([row, row + 1]),
            Tile::Ground if !self.is_ground(column, row - 1) => Some([row, row]),
            _ => None,
        }
    }

    /// Whether the surface that ends at this height on this side of the column is carried on by another.
    pub fn continues(self, column: i32, side: i32, y: i32) -> bool {
        let near_end = usize::from(side < 0);
        (y - 1..=y).any(|row| self.surface(column + side, row).is_some_and(|ends| ends[near_end] == y))
    }

    pub fn side_is_open(self, column: i32, row: i32, side: i32) -> bool {
        let full = |column, side: i32| match self.tile(column, row) {
            Tile::Ground => true,
            Tile::SlopeUp => side > 0,
            Tile::SlopeDown => side < 0,
            _ => false,
        };
        full(column, side) && !full(column + side, -side)
    }

    pub fn underside_is_open(self, column: i32, row: i32) -> bool {
        self.is_ground(column, row) && !self.is_ground(column, row + 1)
    }

    /// How much of the backdrop it and its caves hide, when this frame fills the stage.
    pub fn horizon(self, caves: &CellSet, frame: Rect) -> Horizon {
        let (scale, rows) = (frame.size() / STAGE.max, frame.min.y.floor() as i32..frame.max.y.ceil() as i32);
        let is_open = |column, row| self.tile(column, row) != Tile::Ground && !caves.has((column, row));
        Horizon(std::array::from_fn(|x| {
            let [left, right] = [x, x + 1].map(|x| (frame.min.x + x as f32 * scale.x).floor() as i32);
            let open = rows.clone().rfind(|&row| (left..=right).any(|column| is_open(column, row)));
            open.map_or(0.0, |row| ((row as f32 + 1.1 - frame.min.y) / scale.y).min(STAGE.max.y))
        }))
    }

    /// The depth of every corner of the cells in this whole-numbered area.
    pub fn depths(self, area: Rect) -> Depths {
        let (min, max) = (area.min.as_ivec2(), area.max.as_ivec2());
        // First how far each corner is from air within each row, then the nearest over the rows about it.
        let columns = (max.x - min.x + 1) as usize;
        let mut across = Vec::new();
        for row in min.y - DEEPEST..max.y + DEEPEST {
            let air: Vec<bool> =
                (min.x - DEEPEST..max.x + DEEPEST).map(|column| !self.is_ground(column, row)).collect();
            across.extend(air.windows(2 * DEEPEST as usize).map(|cells| nearest(|at| if cells[at] { 0 } else { 99 })));
        }
        let corners = 0..columns * (max.y - min.y + 1) as usize;
        let depth = |corner| (nearest(|at| across[corner + at * columns]) as f32).sqrt() / DEEPEST as f32;
        Depths { area, columns, values: corners.map(depth).collect() }
    }
}

/// The least squared distance from a corner, given that of each of the cells in a line through it.
fn nearest(squared: impl Fn(usize) -> i32) -> i32 {
    let gap = |at: i32| if at < DEEPEST { DEEPEST - 1 - at } else { at - DEEPEST };
    (0..2 * DEEPEST).fold(DEEPEST * DEEPEST, |least, at| least.min(squared(at as usize) + gap(at) * gap(at)))
}

pub struct Depths {
    area: Rect,
    columns: usize,
    values: Vec<f32>,
}

impl Depths {
    /// 0 at the air, and 1 from `DEEPEST` inwards.
    pub fn at(&self, x: i32, y: i32) -> f32 {
        let offset = (vec2(x as f32, y as f32) - self.area.min).as_uvec2();
        self.values[offset.y as usize * self.columns + offset.x as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terrain(rows: &[&str]) -> Terrain {
        let mut terrain = Terrain::empty(rows[0].len() as i32, rows.len() as i32);
        for (row, glyphs) in (0..).zip(rows) {
            (0..)
                .zip(glyphs.chars())
                .for_each(|(column, glyph)| terrain.set(column, row, Tile::from_glyph(glyph).unwrap()));
        }
        terrain
    }

    #[test]
    fn a_slope_carries_the_surface_on_and_a_step_ends_it() {
        let terrain = terrain(&["........", "../#\\.#.", "########"]);
        let ground = GroundMap::of(&terrain);
        assert_eq!([2, 3, 4].map(|column| ground.surface(column, 1)), [Some([2, 1]), Some([1, 1]), Some([1, 2])]);
        assert_eq!(ground.surface(2, 2), None);
        assert!(ground.continues(1, 1, 2) && ground.continues(2, 1, 1) && ground.continues(4, 1, 2));
        assert!(!ground.continues(5, 1, 2) && !ground.continues(6, -1, 1));
        assert!(!ground.side_is_open(3, 1, -1) && ground.side_is_open(6, 1, -1));
    }

    #[test]
    fn a_narrow_map_has_walls_and_its_pits_stay_open() {
        let terrain = terrain(&["...", "#.#"]);
        let ground = GroundMap::of(&terrain);
        assert!(ground.is_ground(-1, 0) && ground.is_ground(3, 0) && !ground.is_ground(-1, -1));
        assert!(ground.is_ground(0, 9) && !ground.is_ground(1, 9));
    }

    #[test]
    fn ground_darkens_with_its_distance_from_the_air() {
        let terrain = terrain(&["#.#", "###"]);
        let depths = GroundMap::of(&terrain).depths(Rect { min: vec2(-1.0, 0.0), max: vec2(4.0, 6.0) });
        assert_eq!([1, 2, 4, 6].map(|y| depths.at(1, y)), [0.0, 1.0 / 3.0, 1.0, 1.0]);
        assert_eq!(depths.at(3, 2), 2f32.sqrt() / 3.0);
    }
}
