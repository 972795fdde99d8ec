use glam::Vec2;
use serde::Serialize;

use crate::common::geometry::Rect;

/// What a cell of the map is made of. Terrain never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Tile {
    Empty,
    Ground,
    /// Solid only from above.
    Ledge,
    /// `/`, which rises to the right.
    SlopeUp,
    /// `\`, which falls to the right.
    SlopeDown,
    Ladder,
    Spikes,
}

impl Tile {
    pub fn from_glyph(glyph: char) -> Option<Self> {
        Some(match glyph {
            '.' | ' ' => Self::Empty,
            '#' => Self::Ground,
            '=' => Self::Ledge,
            '/' => Self::SlopeUp,
            '\\' => Self::SlopeDown,
            'H' => Self::Ladder,
            '^' => Self::Spikes,
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Terrain {
    pub width: i32,
    pub height: i32,
    tiles: Vec<Tile>,
}

impl Terrain {
    pub fn empty(width: i32, height: i32) -> Self {
        Self { width, height, tiles: vec![Tile::Empty; (width * height) as usize] }
    }

    pub fn set(&mut self, column: i32, row: i32, tile: Tile) {
        self.tiles[(row * self.width + column) as usize] = tile;
    }

    /// Beyond the sides is ground, however high or low. Above and below the map is empty.
    pub fn tile(&self, column: i32, row: i32) -> Tile {
        if !(0..self.width).contains(&column) {
            Tile::Ground
        } else if !(0..self.height).contains(&row) {
            Tile::Empty
        } else {
            self.tiles[(row * self.width + column) as usize]
        }
    }

    pub fn tile_at(&self, point: Vec2) -> Tile {
        self.tile(point.x.floor() as i32, point.y.floor() as i32)
    }

    /// A ledge, or the top rung of a ladder.
    pub fn is_one_way(&self, column: i32, row: i32) -> bool {
        match self.tile(column, row) {
            Tile::Ledge => true,
            Tile::Ladder => self.tile(column, row - 1) != Tile::Ladder,
            _ => false,
        }
    }

    /// The way that spikes in this cell point: up, unless there is only a ceiling or a wall to grow from.
    pub fn spike_direction(&self, column: i32, row: i32) -> Vec2 {
        let rooted = |direction: &Vec2| {
            let (column, row) = (column - direction.x as i32, row - direction.y as i32);
            row >= self.height || ((0..self.width).contains(&column) && self.tile(column, row) == Tile::Ground)
        };
        [Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X].into_iter().find(rooted).unwrap_or(Vec2::NEG_Y)
    }

    pub fn touches_spikes(&self, rect: Rect) -> bool {
        // A little smaller than they look, so that a graze is forgiven.
        const HALF_WIDTH: f32 = 0.35;
        const HALF_HEIGHT: f32 = 0.22;
        rect.cells().any(|(column, row)| {
            self.tile(column, row) == Tile::Spikes && {
                let direction = self.spike_direction(column, row);
                let half = direction.abs() * HALF_HEIGHT + direction.perp().abs() * HALF_WIDTH;
                Rect::around(Rect::cell(column, row).centre() - direction * (0.5 - HALF_HEIGHT), half).overlaps(rect)
            }
        })
    }
}
