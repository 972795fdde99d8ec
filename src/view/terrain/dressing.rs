//! Draws the terrain by the rules in docs/themes.md. Only the cells in view are looked at, so a map's size costs nothing.

use glam::{Vec2, vec2};

use super::ground::{GroundMap, SIDES};
use super::landscape::Landscape;
use super::strata::PERIOD;
use crate::common::geometry::Rect;
use crate::game::level::Tile;
use crate::view::gfx::{Canvas, Colour, Corner, Sprite};
use crate::view::noise::SeededRng;

/// How far a piece may reach from its cell.
const OVERHANG: f32 = 2.0;

/// One thing is set into the ground in each block of this many columns and rows, if there is room.
const INSET_BLOCK: (i32, i32) = (9, 5);

pub struct Dressing<'a> {
    pub ground: GroundMap<'a>,
    pub landscape: &'a Landscape,
    /// World time, which the wind blows in.
    pub seconds: f32,
    /// The heroes' feet, which grass bends away from.
    pub feet: &'a [Vec2],
}

/// How far the wind leans a plant here, from about −1 to 1. Gusts travel along the ground.
pub fn wind(x: f32, seconds: f32) -> f32 {
    0.6 * (seconds * 1.7 + x * 0.45).sin() + 0.4 * (seconds * 3.1 + x * 1.3).sin()
}

fn point(x: i32, y: i32) -> Vec2 {
    vec2(x as f32, y as f32)
}

/// One tile's length of a strip that runs along `axis`, with its pivot moved to the cut.
fn length_of(strip: Sprite, axis: Vec2, index: i32) -> Sprite {
    let (start, across) = (axis * index.rem_euclid(PERIOD) as f32, axis.perp().abs() * OVERHANG);
    let piece = strip.cut(Rect { min: start - across, max: start + axis + across });
    Sprite { bounds: piece.bounds.shifted(-start), ..piece }
}

/// Of a pair of sprites, the one for this side.
fn on_side(pair: [Sprite; 2], side: i32) -> Sprite {
    pair[usize::from(side > 0)]
}

impl Dressing<'_> {
    pub fn draw(&self, canvas: &mut Canvas, view: Rect) {
        let ground = self.ground;
        let (mut edges, mut fixtures) = (Vec::new(), Vec::new());
        for (column, row) in view.grown(OVERHANG).cells() {
            let buried = || {
                [(-1, 0), (1, 0), (0, -1), (0, 1)].iter().all(|(x, y)| ground.tile(column + x, row + y) == Tile::Ground)
            };
            match ground.tile(column, row) {
                Tile::Empty => {}
                Tile::Ground if buried() => {}
                Tile::Ground | Tile::SlopeUp | Tile::SlopeDown => edges.push((column, row)),
                Tile::Ledge | Tile::Ladder | Tile::Spikes => fixtures.push((column, row)),
            }
        }
        let along_edges = |canvas: &mut Canvas, pass: fn(&Self, &mut Canvas, i32, i32)| {
            edges.iter().for_each(|&(column, row)| pass(self, canvas, column, row));
        };
        self.landscape.lighting.light.on_ground(canvas, 0.0, |canvas| {
            along_edges(canvas, Self::bulge);
            canvas.veiled(Colour::INK, |canvas| along_edges(canvas, Self::contour));
            self.fill(canvas, Rect { min: view.min.floor(), max: view.max.ceil() });
            self.insets(canvas, view.grown(OVERHANG));
            for pass in [Self::underside, Self::sides, Self::plants, Self::top, Self::top_ends] {
                along_edges(canvas, pass);
            }
        });
        // These are part of the puzzle, so the hour does not dim them.
        fixtures.iter().for_each(|&(column, row)| self.fixture(canvas, column, row));
    }

    /// The wall behind a cave: the ground's own stones, smaller and paler, in shadow where they meet it.
    pub fn draw_caves(&self, canvas: &mut Canvas, view: Rect) {
        /// The stones repeat after this many tiles, in place of `PERIOD`.
        const REPEAT: i32 = 5;
        let Landscape { look, caves, lighting, .. } = self.landscape;
        let (fill, pale) = (self.sprite("fill"), lighting.light.air.mix(look.colours.dust, 0.25));
        let is_rock = |column, row| self.ground.tile(column, row) == Tile::Ground;
        let cells: Vec<_> = view.grown(1.0).cells().filter(|&(column, row)| caves.has((column, row))).collect();
        canvas.veiled(pale.at_least_as_bright_as(0.6).fade(0.62), |canvas| {
            for &(column, row) in &cells {
                let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| {
                    let (left, top) = (column + x - 1, row + y - 1);
                    let shaded = [(0, 0), (1, 0), (0, 1), (1, 1)].iter().any(|(x, y)| is_rock(left + x, top + y));
                    let within = point(column.rem_euclid(REPEAT) + x, row.rem_euclid(REPEAT) + y);
                    Corner {
                        position: point(column + x, row + y),
                        uv: fill.uv_at(within * PERIOD as f32 / REPEAT as f32),
                        colour: Colour::WHITE.mix(look.colours.deep, 0.15 + 0.25 * f32::from(shaded)),
                    }
                });
                canvas.quad(fill.picture, &corners, 0.0);
            }
            let is_open = |column, row| !caves.has((column, row)) && !is_rock(column, row);
            for &(column, row) in &cells {
                for (side, name) in SIDES.into_iter().zip(["side/left", "side/right"]) {
                    if is_open(column + side, row) {
                        length_of(self.sprite(name), Vec2::Y, row).at(point(column + side.max(0), row)).draw(canvas);
                    }
                    if is_open(column, row + side) {
                        let edge =
                            length_of(self.sprite("under"), Vec2::X, column).at(point(column, row + side.max(0)));
                        edge.stretch(1.0, side as f32).draw(canvas);
                    }
                }
            }
        });
    }

    fn sprite(&self, name: &str) -> Sprite {
        self.landscape.look.terrain.sprite(name)
    }

    /// The side of the wall, if this cell of air is drawn half filled, to round off the corner under an overhang.
    pub(super) fn haunch(&self, column: i32, row: i32) -> Option<i32> {
        let tile = |x, y| self.ground.tile(column + x, row + y);
        let has_room = || {
            (0..2).all(|y| tile(0, y) == Tile::Empty)
                && !self.landscape.busy.has((column, row))
                && !self.ground.is_ground(column, row + 2)
        };
        let wall = |&side: &i32| tile(side, 0) == Tile::Ground && !self.ground.is_ground(column - side, row);
        (tile(0, -1) == Tile::Ground && has_room()).then(|| SIDES.into_iter().find(wall)).flatten()
    }

    fn side_shows(&self, column: i32, row: i32, side: i32) -> bool {
        self.ground.side_is_open(column, row, side) && self.haunch(column + side, row).is_none()
    }

    /// The left end of the cell's underside as it is drawn, and how far that falls to its right end.
    fn ceiling(&self, column: i32, row: i32) -> Option<(Vec2, f32)> {
        let fall = self.ground.underside_is_open(column, row).then(|| self.haunch(column, row + 1).unwrap_or(0))?;
        Some((point(column, row + 1 - fall.min(0)), fall as f32))
    }

    fn fill(&self, canvas: &mut Canvas, area: Rect) {
        let (depths, Landscape { look, strata, .. }) = (self.ground.depths(area), self.landscape);
        for (column, row) in area.cells() {
            let corners = match self.ground.tile(column, row) {
                Tile::Ground => [(0, 0), (1, 0), (1, 1), (0, 1)],
                Tile::SlopeUp => [(1, 0), (1, 0), (1, 1), (0, 1)],
                Tile::SlopeDown => [(0, 0), (0, 0), (1, 1), (0, 1)],
                _ => match self.haunch(column, row) {
                    Some(side) => [(0, 0), (1, 0), (side.max(0), 1), (side.max(0), 1)],
                    None => continue,
                },
            };
            let (sprite, within) = strata.fill(row);
            let corners = corners.map(|(x, y)| Corner {
                position: point(column + x, row + y),
                uv: sprite.uv_at(point(column.rem_euclid(PERIOD) + x, within + y)),
                colour: Colour::WHITE.mix(look.colours.deep, 0.85 * depths.at(column + x, row + y)),
            });
            canvas.quad(sprite.picture, &corners, 0.0);
        }
    }

    fn insets(&self, canvas: &mut Canvas, area: Rect) {
        let (Landscape { look, turn, .. }, (wide, high)) = (self.landscape, INSET_BLOCK);
        let Some(insets) = look.terrain.get("inset") else { return };
        let block = point(wide, high);
        for (x, y) in (Rect { min: area.min / block, max: area.max / block }).cells() {
            let mut rng = SeededRng::for_cell(x, y).fork(*turn as u64);
            let mut somewhere =
                || (x * wide + 2 + rng.index() as i32 % (wide - 4), y * high + rng.index() as i32 % (high - 1));
            // It needs a tile of ground all round it, and keeps away from the badges under switches.
            let fits = |&(column, row): &(i32, i32)| {
                let around = Rect::around(point(column, row), vec2(2.0, 2.0));
                row < self.ground.terrain.height
                    && around.cells().all(|(column, row)| self.ground.tile(column, row) == Tile::Ground)
                    && self.landscape.is_quiet(column, row - 3)
            };
            if let Some((column, row)) = (0..8).map(|_| somewhere()).find(fits) {
                let inset = insets[(x + 2 * y + *turn as i32).rem_euclid(insets.len() as i32) as usize];
                inset.at(point(column, row)).scale(0.9).tint(Colour::WHITE.mix(look.colours.deep, 0.45)).draw(canvas);
            }
        }
    }

    /// Stones that sag from a long ceiling with plenty of air under it.
    fn bulge(&self, canvas: &mut Canvas, column: i32, row: i32) {
        let Some(bulges) = self.landscape.look.terrain.get("bulge").filter(|_| (column + row) % 3 == 0) else { return };
        let mut rng = SeededRng::for_cell(column, row).fork(2);
        let is_clear = |column| {
            let is_air = |row| self.ground.tile(column, row) == Tile::Empty && !self.landscape.busy.has((column, row));
            self.ground.is_ground(column, row)
                && self.ground.is_ground(column, row - 1)
                && (row + 1..row + 5).all(is_air)
        };
        if rng.chance(0.7) && (column - 1..=column + 1).all(is_clear) {
            bulges[rng.index() % bulges.len()].at(point(column, row + 1) + Vec2::X / 2.0).draw(canvas);
        }
    }

    /// A dark line round walls and ceilings, like the one round the cast, which parts them from a sky of their own tone.
    fn contour(&self, canvas: &mut Canvas, column: i32, row: i32) {
        const WIDTH: f32 = 0.065;
        let (ceiling, edging) = (self.ceiling(column, row), self.landscape.strata.edging(row));
        if let Some((start, fall)) = ceiling {
            let under = length_of(edging.under, Vec2::X, column).at(start + Vec2::Y * WIDTH * (1.0 + 0.4 * fall.abs()));
            under.shear(0.0, fall).draw(canvas);
        }
        for side in SIDES.into_iter().filter(|&side| self.side_shows(column, row, side)) {
            let top = point(column + side.max(0), row) + Vec2::X * side as f32 * WIDTH;
            length_of(on_side(edging.sides, side), Vec2::Y, row).at(top).draw(canvas);
            if ceiling.is_some() {
                on_side(edging.corners, side).at(top + Vec2::Y * (1.0 + WIDTH)).draw(canvas);
            }
        }
    }

    fn underside(&self, canvas: &mut Canvas, column: i32, row: i32) {
        let Some((start, fall)) = self.ceiling(column, row) else { return };
        let mut rng = SeededRng::for_cell(column, row).fork(1);
        if rng.chance(0.55) && (1..=2).all(|below| self.landscape.is_quiet(column, row + below)) {
            let root = start + vec2(1.0, fall) * rng.between(0.2, 0.8);
            let hang = self.landscape.look.terrain.frame("hang", rng.index());
            hang.at(root).shear(0.12 * wind(root.x, self.seconds), 0.0).draw(canvas);
        }
        length_of(self.landscape.strata.edging(row).under, Vec2::X, column).at(start).shear(0.0, fall).draw(canvas);
    }

    fn sides(&self, canvas: &mut Canvas, column: i32, row: i32) {
        let edging = self.landscape.strata.edging(row);
        for side in SIDES.into_iter().filter(|&side| self.side_shows(column, row, side)) {
            let top = point(column + side.max(0), row);
            length_of(on_side(edging.sides, side), Vec2::Y, row).at(top).draw(canvas);
            if self.ground.underside_is_open(column, row) {
                on_side(edging.corners, side).at(top + Vec2::Y).draw(canvas);
            }
        }
    }

    /// Whether this cell's surface is indoors or in a cave, where it is a floor and nothing grows.
    fn is_floor(&self, column: i32, row: i32) -> bool {
        let Landscape { look, is_indoors, caves, .. } = self.landscape;
        (*is_indoors || caves.has((column, row - 1))) && look.terrain.has("floor")
    }

    fn plants(&self, canvas: &mut Canvas, column: i32, row: i32) {
        let is_wild = !self.is_floor(column, row) && self.landscape.is_quiet(column, row - 1);
        let Some([left, right]) = self.ground.surface(column, row).filter(|_| is_wild) else { return };
        let on_surface = |along: f32| point(column, left).lerp(point(column + 1, right), along);
        let mut rng = SeededRng::for_cell(column, row);
        if rng.chance(0.18) && left == right {
            let root = on_surface(rng.between(0.2, 0.8)) + vec2(0.0, 0.2);
            let variants = if self.ground.underside_is_open(column, row) { 2 } else { 4 };
            let hang = self.landscape.look.terrain.frame("hang", rng.index() % variants);
            hang.at(root).shear(0.05 * wind(root.x, self.seconds), 0.0).draw(canvas);
        }
        if rng.chance(0.42) && !matches!(self.ground.tile(column, row - 1), Tile::Spikes | Tile::Ladder) {
            let root = on_surface(rng.between(0.2, 0.8));
            let aways = self.feet.iter().map(|feet| root - *feet);
            let brushed: f32 = aways.map(|away| away.x * 3.0 * (1.0 - away.length()).max(0.0)).sum();
            let tuft = self.landscape.look.terrain.frame("tuft", rng.index());
            tuft.at(root).shear(0.22 * wind(root.x, self.seconds) - brushed, 0.0).draw(canvas);
        }
    }

    fn top(&self, canvas: &mut Canvas, column: i32, row: i32) {
        if let Some([left, right]) = self.ground.surface(column, row) {
            let top = length_of(self.sprite(if self.is_floor(column, row) { "floor" } else { "top" }), Vec2::X, column);
            top.at(point(column, left)).shear(0.0, (right - left) as f32).draw(canvas);
        }
    }

    fn top_ends(&self, canvas: &mut Canvas, column: i32, row: i32) {
        let Some([left, right]) = self.ground.surface(column, row) else { return };
        let ends = if self.is_floor(column, row) { ["floor/left", "floor/right"] } else { ["top/left", "top/right"] };
        for (side, y, name) in [(-1, left, ends[0]), (1, right, ends[1])] {
            if !self.ground.continues(column, side, y) {
                self.sprite(name).at(point(column + side.max(0), y)).shear(0.0, (right - left) as f32).draw(canvas);
            }
        }
    }

    fn fixture(&self, canvas: &mut Canvas, column: i32, row: i32) {
        let corner = point(column, row);
        match self.ground.tile(column, row) {
            Tile::Ledge => {
                let name = match SIDES
                    .map(|side| matches!(self.ground.tile(column + side, row), Tile::Ledge | Tile::Ground))
                {
                    [false, false] => "ledge/single",
                    [false, true] => "ledge/left",
                    [true, false] => "ledge/right",
                    [true, true] => "ledge/middle",
                };
                self.sprite(name).at(corner).draw(canvas);
            }
            Tile::Ladder => {
                self.sprite("ladder").at(corner).draw(canvas);
                if self.ground.tile(column, row - 1) != Tile::Ladder {
                    self.sprite("ladder/top").at(corner).draw(canvas);
                }
            }
            _ => {
                let points = self.ground.terrain.spike_direction(column, row);
                let root = corner + 0.5 - (points + points.perp()) / 2.0;
                let spikes = self.landscape.look.terrain.frame("spikes", (column + row) as usize);
                spikes.at(root).turn(points.perp().to_angle()).draw(canvas);
            }
        }
    }
}
