//! Moves a box along one axis at a time, among boxes and 45° slopes.
//!
//! Along an axis every such shape is an interval, so a sweep is a subtraction. That leaves no gap to hover over, no
//! seam to catch on and no difference between left and right, none of which holds for an iterative shape cast.

use glam::Vec2;

use super::solid::Solid;
use crate::common::geometry::Rect;
use crate::game::level::{Terrain, Tile};

/// Overlaps this shallow are rounding, and count as touching.
pub const SKIN: f32 = 0.002;
/// A box may have sunk this far into something, and must not fall through for it.
const SUNK: f32 = 0.03;
/// A longer walk than this could step right over a wall, so it is taken in halves.
const MAX_STRIDE: f32 = 1.5;
/// Feet that are no further than this behind a steep plank are put on its open side.
const BEHIND_A_PLANK: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    X,
    Y,
}

impl Axis {
    pub fn times(self, distance: f32) -> Vec2 {
        if self == Self::X { Vec2::new(distance, 0.0) } else { Vec2::new(0.0, distance) }
    }

    fn span(self, rect: Rect) -> (f32, f32) {
        if self == Self::X { (rect.min.x, rect.max.x) } else { (rect.min.y, rect.max.y) }
    }

    fn across(self) -> Self {
        if self == Self::X { Self::Y } else { Self::X }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// How far the box can go, with the sign of the move.
    pub distance: f32,
    /// The owner of the solid in the way, unless it is terrain.
    pub owner: Option<u32>,
}

/// The terrain and the solids round one moving box.
pub struct Space<'a> {
    terrain: &'a Terrain,
    pub solids: Vec<Solid>,
    /// Lets a climber down through the top of a ladder.
    pub climbing: bool,
}

impl<'a> Space<'a> {
    pub fn new(terrain: &'a Terrain, solids: Vec<Solid>) -> Self {
        Self { terrain, solids, climbing: false }
    }

    /// The first thing that the box would meet. It passes out of whatever it starts inside.
    pub fn sweep(&self, rect: Rect, axis: Axis, distance: f32) -> Option<Hit> {
        if distance == 0.0 {
            return None;
        }
        let (low, high) = axis.span(rect);
        let falling = axis == Axis::Y && distance > 0.0;
        let mut nearest: Option<(f32, Option<u32>)> = None;
        let mut meet = |extent: Option<(f32, f32)>, owner: Option<u32>| {
            let Some((start, end)) = extent else { return };
            let gap = if distance > 0.0 { start - high } else { low - end };
            if gap > -SUNK && gap <= distance.abs() && nearest.is_none_or(|(nearest, _)| gap < nearest - SKIN / 4.0) {
                nearest = Some((gap, owner));
            }
        };
        for (column, row) in rect.union(rect.shifted(axis.times(distance))).grown(SKIN / 2.0).cells() {
            let (tile, cell) = (self.terrain.tile(column, row), Rect::cell(column, row));
            if tile == Tile::Ledge || tile == Tile::Ladder {
                if falling && self.terrain.is_one_way(column, row) && !(self.climbing && tile == Tile::Ladder) {
                    meet(box_extent(cell, rect, axis), None);
                }
            } else {
                meet(tile_extent(tile, cell, rect, axis), None);
            }
        }
        for solid in self.solids.iter().filter(|solid| falling || !solid.one_way) {
            let extent = match solid.incline {
                Some([_, face]) => face.bears(rect).then(|| (solid.top_under(rect), solid.rect.max.y)),
                None => box_extent(solid.rect, rect, axis),
            };
            meet(extent, Some(solid.owner));
        }
        nearest.map(|(gap, owner)| Hit { distance: gap.max(0.0) * distance.signum(), owner })
    }

    /// Moves the box as far as it can go, and says what stopped it.
    pub fn slide(&self, rect: &mut Rect, axis: Axis, distance: f32) -> Option<Hit> {
        let hit = self.sweep(*rect, axis, distance);
        *rect = rect.shifted(axis.times(hit.map_or(distance, |hit| hit.distance)));
        hit
    }

    /// Slides sideways, and up over a slope or a lip no higher than `step` beyond the slope's own rise.
    pub fn walk(&self, rect: &mut Rect, distance: f32, step: f32) -> Option<Hit> {
        let start = *rect;
        let hit = self.slide(rect, Axis::X, distance)?;
        if distance.abs() > MAX_STRIDE {
            *rect = start;
            return (0..2).find_map(|_| self.walk(rect, distance / 2.0, step));
        }
        let mut wall = hit;
        // The lower step is for a slope or a lip under a ceiling.
        for rise in [distance.abs() + step, (distance - hit.distance).abs() + SKIN] {
            let mut over = start;
            self.slide(&mut over, Axis::Y, -rise);
            let risen = start.max.y - over.max.y;
            let beyond = self.slide(&mut over, Axis::X, distance);
            // On a slope the slope is met first, but what stops the climb is what can be pushed.
            wall.owner = wall.owner.or(beyond.and_then(|beyond| beyond.owner).filter(|_| self.is_on_slope(start)));
            if (over.min.x - rect.min.x).abs() > SKIN / 4.0 && (over.min.x - rect.min.x) * distance > 0.0 {
                self.slide(&mut over, Axis::Y, risen);
                // A lip is as high as it is, however fast it is met.
                if start.max.y - over.max.y <= step || self.is_on_slope(over) {
                    *rect = over;
                    return beyond;
                }
            } else if beyond.is_none() && self.is_on_slope(rect.shifted(Vec2::X * SUNK * distance.signum())) {
                // The stride ends just at a slope's foot, which is no wall.
                return None;
            }
        }
        Some(wall)
    }

    /// Keeps feet that have come `from` above a plank, or from no more than `lip` below its top, out of it.
    /// They go up a gentle one and slide off a steep one. Gives the plank, if it has stopped them.
    pub fn keep_above_planks(&self, from: Rect, rect: &mut Rect, lip: f32) -> Option<Hit> {
        let mut wall = None;
        for (solid, [before, face]) in self.solids.iter().filter_map(|solid| Some((solid, solid.incline?))) {
            let hit = Some(Hit { distance: 0.0, owner: Some(solid.owner) });
            if face.bears(*rect) {
                let was_top = before.height_at(from.centre().x).max(solid.top_under(from));
                let depth = rect.max.y - solid.top_under(*rect);
                let was_above = from.max.y <= was_top + lip.max(SUNK);
                if depth > 0.0 && was_above && self.slide(rect, Axis::Y, -depth).is_some() && from != *rect {
                    (*rect, wall) = (from, hit);
                }
            } else if let Some((depth, way)) = face.depth_behind(*rect).filter(|_| face.is_steep()) {
                let allowed = BEHIND_A_PLANK + (rect.min - from.min).length();
                let was_clear = face.depth_behind(from).is_none_or(|(was, _)| was < BEHIND_A_PLANK);
                if depth > 0.0 && depth < allowed && was_clear {
                    self.slide(rect, Axis::X, depth * way);
                    wall = hit;
                }
            }
        }
        wall
    }

    pub fn is_on_plank(&self, rect: Rect) -> bool {
        let bears = |solid: &&Solid| solid.incline.is_some_and(|[_, face]| face.bears(rect));
        self.solids.iter().filter(bears).any(|solid| (solid.top_under(rect) - rect.max.y).abs() < 5.0 * SUNK)
    }

    pub fn is_on_slope(&self, rect: Rect) -> bool {
        let feet = Rect { min: Vec2::new(rect.min.x, rect.max.y - 0.5), max: rect.max + Vec2::Y * SUNK };
        feet.cells().any(|(column, row)| matches!(self.terrain.tile(column, row), Tile::SlopeUp | Tile::SlopeDown))
    }

    pub fn is_in_terrain(&self, rect: Rect) -> bool {
        rect.cells().any(|(column, row)| {
            tile_extent(self.terrain.tile(column, row), Rect::cell(column, row), rect, Axis::Y)
                .is_some_and(|(top, bottom)| rect.max.y - top > 2.0 * SKIN && bottom - rect.min.y > 2.0 * SKIN)
        })
    }

    /// The solids that the box is inside by more than a resting body sinks.
    pub fn solids_around(&self, rect: Rect) -> impl Iterator<Item = &Solid> + Clone {
        self.solids.iter().filter(move |solid| !solid.one_way && solid.rect.overlaps(rect.grown(-SUNK)))
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        !self.is_in_terrain(rect) && self.solids_around(rect).next().is_none()
    }

    /// The shortest move, up to `reach`, that takes the box out of the solids it is inside and through nothing else.
    pub fn way_out(&self, rect: Rect, reach: f32) -> Option<Vec2> {
        let trap = self.solids_around(rect).map(|solid| solid.rect).reduce(Rect::union)?;
        let ways = [
            (Axis::Y, trap.min.y - rect.max.y),
            (Axis::X, trap.min.x - rect.max.x),
            (Axis::X, trap.max.x - rect.min.x),
            (Axis::Y, trap.max.y - rect.min.y),
        ];
        let ways = ways.into_iter().filter(|(_, distance)| distance.abs() <= reach);
        let shortest = |a: &Vec2, b: &Vec2| a.abs().element_sum().total_cmp(&b.abs().element_sum());
        let is_straight = |&(axis, distance): &(Axis, f32)| {
            self.sweep(rect, axis, distance).is_none_or(|hit| (hit.distance - distance).abs() < SKIN)
        };
        let is_free = |way: &Vec2| self.is_free(rect.shifted(*way));
        let straight = ways.clone().filter(is_straight).map(|(axis, distance)| axis.times(distance));
        // Failing that, an open slope is room.
        let short = ways.filter(|(_, distance)| distance.abs() < MAX_STRIDE / 2.0);
        let slanting = short.flat_map(|(axis, distance)| {
            [-1.0, 1.0].map(|side| axis.times(distance) + axis.across().times(side * distance.abs()))
        });
        let along_a_slope =
            || slanting.filter(is_free).filter(|way| self.is_on_slope(rect.shifted(*way))).min_by(shortest);
        straight.filter(is_free).min_by(shortest).or_else(along_a_slope)
    }
}

/// Where the obstacle starts and ends along the axis, if it is in the mover's lane.
fn box_extent(obstacle: Rect, mover: Rect, axis: Axis) -> Option<(f32, f32)> {
    let ((start, end), (low, high)) = (axis.across().span(obstacle), axis.across().span(mover));
    (high - start > SKIN && end - low > SKIN).then(|| axis.span(obstacle))
}

/// As [`box_extent`], for the part of a solid tile that lies in the mover's lane.
fn tile_extent(tile: Tile, cell: Rect, mover: Rect, axis: Axis) -> Option<(f32, f32)> {
    if !matches!(tile, Tile::Ground | Tile::SlopeUp | Tile::SlopeDown) {
        return None;
    }
    let (start, end) = box_extent(cell, mover, axis)?;
    let depth = (mover.max.y - cell.min.y).min(1.0);
    Some(match (tile, axis) {
        (Tile::SlopeUp, Axis::X) => (end - depth, end),
        (Tile::SlopeDown, Axis::X) => (start, start + depth),
        (Tile::SlopeUp, Axis::Y) => (start + (cell.max.x - mover.max.x).max(0.0), end),
        (Tile::SlopeDown, Axis::Y) => (start + (mover.min.x - cell.min.x).max(0.0), end),
        _ => (start, end),
    })
}
