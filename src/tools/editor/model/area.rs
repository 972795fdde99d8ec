//! Rectangles of whole cells.

use glam::{IVec2, Vec2, ivec2};

use crate::common::geometry::Rect;

/// `max` is just beyond its last column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    pub fn cell(cell: IVec2) -> Self {
        Self { min: cell, max: cell + 1 }
    }

    /// With these cells at opposite corners.
    pub fn between(a: IVec2, b: IVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) + 1 }
    }

    pub fn size(self) -> IVec2 {
        self.max - self.min
    }

    pub fn shifted(self, by: IVec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn contains(self, cell: IVec2) -> bool {
        self.encloses(Self::cell(cell))
    }

    pub fn encloses(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The part of it that is inside the other, if any is.
    pub fn within(self, other: Self) -> Option<Self> {
        let shared = Self { min: self.min.max(other.min), max: self.max.min(other.max) };
        (shared.size().min_element() > 0).then_some(shared)
    }

    /// Its cell that is nearest to this one.
    pub fn nearest(self, cell: IVec2) -> IVec2 {
        cell.min(self.max - 1).max(self.min)
    }

    /// As much of this move as keeps it inside `bounds`.
    pub fn confine(self, by: IVec2, bounds: Self) -> IVec2 {
        by.min(bounds.max - self.max).max(bounds.min - self.min)
    }

    /// In reading order.
    pub fn cells(self) -> impl Iterator<Item = IVec2> {
        (self.min.y..self.max.y).flat_map(move |row| (self.min.x..self.max.x).map(move |column| ivec2(column, row)))
    }

    /// Its own cells, and those that share an edge with it.
    pub fn cells_and_neighbours(self) -> impl Iterator<Item = IVec2> {
        IVec2::AXES.into_iter().flat_map(move |axis| Self { min: self.min - axis, max: self.max + axis }.cells())
    }

    pub fn rect(self) -> Rect {
        Rect { min: self.min.as_vec2(), max: self.max.as_vec2() }
    }
}

pub fn cell_at(point: Vec2) -> IVec2 {
    point.floor().as_ivec2()
}

/// The cells of a straight stroke, so that a quick hand leaves no gaps.
pub fn stroke(from: IVec2, to: IVec2) -> impl Iterator<Item = IVec2> {
    let steps = (to - from).abs().max_element().max(1);
    (0..=steps).map(move |step| from.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32).round().as_ivec2())
}
