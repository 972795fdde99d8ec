//! How far each cell is from a place, round the walls. It only orders a search: the simulation decides what can be done.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec2;

use crate::common::geometry::Rect;
use crate::game::level::spec::{Property, Spec};
use crate::game::level::{Level, Thing, Tile};

/// The ticks that it takes to run a tile.
pub const PACE: f32 = 10.0;
/// Rows above the map that a jump can reach.
const SKY: i32 = 4;
/// A body's centre gets this many cells above a foothold. Rising further counts for several times its length.
const JUMP_CELLS: i32 = 4;
const UNLIKELY: u32 = 5;

#[derive(Debug)]
pub struct Distances {
    goal: Vec2,
    width: i32,
    height: i32,
    /// In tiles, by rows from the top of the sky.
    cells: Vec<u32>,
}

impl Distances {
    pub fn to(goal: Vec2, level: &Level) -> Self {
        let terrain = &level.terrain;
        let (width, height) = (terrain.width, terrain.height);
        let mut this = Self { goal, width, height, cells: vec![u32::MAX; (width * (height + SKY)) as usize] };
        let footholds = this.footholds(level);
        let mut queue = BinaryHeap::from([Reverse((0, this.cell_at(goal)))]);
        while let Some(Reverse((distance, (column, row)))) = queue.pop() {
            let Some(index) = this.index(column, row).filter(|&index| this.cells[index] == u32::MAX) else { continue };
            this.cells[index] = distance;
            let mut below = (0..=JUMP_CELLS).flat_map(|down| [-1, 0, 1].map(|side| (column + side, row + down)));
            let in_reach = below.any(|(column, row)| this.index(column, row).is_some_and(|index| footholds[index]));
            let (up, across) = if in_reach { (1, 1) } else { (UNLIKELY, 2) };
            for (from, length) in [((-1, 0), across), ((1, 0), across), ((0, -1), 1), ((0, 1), up)] {
                let from = (column + from.0, row + from.1);
                if terrain.tile(from.0, from.1) != Tile::Ground {
                    queue.push(Reverse((distance + length, from)));
                }
            }
        }
        this
    }

    fn footholds(&self, level: &Level) -> Vec<bool> {
        let mut footholds = vec![false; self.cells.len()];
        let map = Rect::cell(0, 0).union(Rect::cell(self.width - 1, self.height - 1));
        let ground = map.cells().filter(|&(column, row)| match level.terrain.tile(column, row) {
            Tile::Empty | Tile::Spikes => false,
            Tile::Ground => !matches!(level.terrain.tile(column, row - 1), Tile::Ground | Tile::Spikes),
            _ => true,
        });
        let bears_weight = |it: &&Thing| {
            !it.spec.is(Property::Decoration) && !it.spec.is(Property::Intangible) && it.spec.needs().is_none()
        };
        let things = level.things.iter().filter(bears_weight).map(|thing| {
            let throw = if let Spec::Spring(spring) = &thing.spec { spring.height } else { 0.0 };
            level.sweep(thing).union(thing.cells.shifted(Vec2::NEG_Y * throw))
        });
        let within_map = |area: Rect| Rect { min: area.min.max(map.min), max: area.max.min(map.max) };
        let cells = ground.chain(things.flat_map(|area| within_map(area).cells()));
        cells.filter_map(|(column, row)| self.index(column, row)).for_each(|index| footholds[index] = true);
        footholds
    }

    fn index(&self, column: i32, row: i32) -> Option<usize> {
        let inside = (0..self.width).contains(&column) && (-SKY..self.height).contains(&row);
        inside.then(|| ((row + SKY) * self.width + column) as usize)
    }

    fn cell_at(&self, pos: Vec2) -> (i32, i32) {
        ((pos.x.floor() as i32).clamp(0, self.width - 1), (pos.y.floor() as i32).clamp(-SKY, self.height - 1))
    }

    pub fn goal(&self) -> Vec2 {
        self.goal
    }

    /// The same as [`Self::from`], for a goal that may have moved since this was made.
    pub fn to_moved(&self, goal: Vec2, pos: Vec2) -> f32 {
        (self.from(pos) - 2.0 * self.goal.distance(goal)).max(pos.distance(goal))
    }

    /// In tiles. Where walls leave no way, it is the straight line.
    fn from(&self, pos: Vec2) -> f32 {
        let (column, row) = self.cell_at(pos);
        let by_way_of = |column: i32| {
            let distance = self.cells[self.index(column, row)?];
            (distance != u32::MAX).then(|| distance as f32 + (column as f32 + 0.5 - pos.x).abs())
        };
        (column - 1..=column + 1).filter_map(by_way_of).reduce(f32::min).unwrap_or_else(|| pos.distance(self.goal))
    }
}
