//! The terrain as rigid bodies see it: only its open edges, each in one piece, so that it has no seam to catch on.

use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};
use std::ops::Range;

use glam::Vec2;

use super::hull::Hull;
use super::obstacle::{Obstacle, Surface};
use crate::common::geometry::Rect;
use crate::game::level::{Terrain, Tile};

/// Adds the edges that lie within the area.
pub fn add_terrain(terrain: &Terrain, area: Rect, obstacles: &mut Vec<Obstacle>) {
    let (columns, rows) = area.cell_ranges();
    let mut add = |centre: Vec2, axis: Vec2, length: f32, surface: Surface| {
        obstacles.push(Obstacle { hull: Hull::of_edge(centre, axis, length), surface, owner: None, moved: Vec2::ZERO });
    };
    for row in rows.start + 1..rows.end {
        let edge = |column| {
            let has_floor = matches!(terrain.tile(column, row - 1), Tile::Ground | Tile::SlopeUp | Tile::SlopeDown);
            let tile = terrain.tile(column, row);
            if has_floor != (tile == Tile::Ground) {
                return Some(Surface::Hard);
            }
            (matches!(tile, Tile::Ledge | Tile::Ladder) && terrain.is_one_way(column, row)).then_some(Surface::Ledge)
        };
        each_run(columns.clone(), edge, |middle, length, it| add(Vec2::new(middle, row as f32), Vec2::X, length, it));
    }
    for column in columns.start + 1..columns.end {
        let edge = |row| {
            let left = matches!(terrain.tile(column - 1, row), Tile::Ground | Tile::SlopeUp);
            (left != matches!(terrain.tile(column, row), Tile::Ground | Tile::SlopeDown)).then_some(Surface::Hard)
        };
        each_run(rows.clone(), edge, |middle, length, it| add(Vec2::new(column as f32, middle), Vec2::Y, length, it));
    }
    for row in rows.clone() {
        for column in columns.clone() {
            let (tile, across) = match terrain.tile(column, row) {
                tile @ Tile::SlopeUp => (tile, -1),
                tile @ Tile::SlopeDown => (tile, 1),
                _ => continue,
            };
            let goes_on = |steps: &i32| {
                let (column, row) = (column + steps * across, row + steps);
                columns.contains(&column) && rows.contains(&row) && terrain.tile(column, row) == tile
            };
            if !goes_on(&-1) {
                let (cells, down) = (1.0 + (1..).take_while(goes_on).count() as f32, Vec2::new(across as f32, 1.0));
                let centre = Rect::cell(column, row).centre() + down * (cells - 1.0) / 2.0;
                add(centre, down * FRAC_1_SQRT_2, cells * SQRT_2, Surface::Hard);
            }
        }
    }
}

/// Calls `found` with the middle and the length of each stretch of cells that have the same edge.
fn each_run(cells: Range<i32>, edge: impl Fn(i32) -> Option<Surface>, mut found: impl FnMut(f32, f32, Surface)) {
    let (mut start, mut running) = (cells.start, None);
    for cell in cells.start..cells.end + 1 {
        let here = if cell < cells.end { edge(cell) } else { None };
        if here != running {
            if let Some(surface) = running {
                found((start + cell) as f32 / 2.0, (cell - start) as f32, surface);
            }
            (start, running) = (cell, here);
        }
    }
}
