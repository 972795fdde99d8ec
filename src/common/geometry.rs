//! Rectangles in tiles. x grows rightwards and y downwards.

use std::ops::Range;

use glam::Vec2;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn around(centre: Vec2, half: Vec2) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub fn cell(column: i32, row: i32) -> Self {
        let min = Vec2::new(column as f32, row as f32);
        Self { min, max: min + Vec2::ONE }
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn shifted(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Larger by this much on every side, or smaller if it is negative.
    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// Sharing only an edge is not overlapping.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.x < other.max.x && other.min.x < self.max.x && self.min.y < other.max.y && other.min.y < self.max.y
    }

    pub fn distance_to(self, point: Vec2) -> f32 {
        point.distance(point.clamp(self.min, self.max))
    }

    /// The column and row of each cell that it reaches into.
    pub fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        let (columns, rows) = self.cell_ranges();
        rows.flat_map(move |row| columns.clone().map(move |column| (column, row)))
    }

    /// The columns and the rows that it reaches into.
    pub fn cell_ranges(self) -> (Range<i32>, Range<i32>) {
        // Casts, because the maths library's floor and ceil are calls on the commonest processors.
        let floor = |value: f32| value as i32 - i32::from((value as i32 as f32) > value);
        (floor(self.min.x)..-floor(-self.max.x), floor(self.min.y)..-floor(-self.max.y))
    }
}
