//! Draws the terrain by the rules in docs/themes.md. Only the cells in view are looked at, so a map's size costs nothing.

use glam::{Vec2, vec2};

use super::caves::Caves;
use super::ground::{GroundMap, SIDES};
use super::theme::Look;
use crate::common::geometry::Rect;
use crate::game::level::Tile;
use crate::view::gfx::{Canvas, Colour, Corner, Sprite};
use crate::view::noise::SeededRng;

/// `fill`, `top`, `under` and the sides repeat after this many tiles.
const PERIOD: i32 = 8;
/// How far a piece may reach from its cell.
const OVERHANG: f32 = 2.0;

const SIDE_PIECES: [(i32, [&str; 2]); 2] = [(-1, ["side/left", "corner/left"]), (1, ["side/right", "corner/right"])];

pub struct Dressing<'a> {
    pub ground: GroundMap<'a>,
    pub look: &'a Look,
    /// World time, which the wind blows in.
    pub seconds: f32,
    /// The hero's feet, which grass bends away from.
    pub feet: Vec2,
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
        canvas.veiled(Colour::INK, |canvas| edges.iter().for_each(|&(column, row)| self.contour(canvas, column, row)));
        self.fill(canvas, Rect { min: view.min.floor(), max: view.max.ceil() });
        for pass in [Self::underside, Self::sides, Self::plants, Self::top, Self::top_ends] {
            edges.iter().for_each(|&(column, row)| pass(self, canvas, column, row));
        }
        fixtures.iter().for_each(|&(column, row)| self.fixture(canvas, column, row));
    }

    /// The wall behind a cave: the ground's own stones, smaller and paler, in shadow where they meet it.
    pub fn draw_caves(&self, canvas: &mut Canvas, caves: &Caves, view: Rect) {
        /// The stones repeat after this many tiles, in place of `PERIOD`.
        const REPEAT: i32 = 5;
        let (fill, pale) =
            (self.sprite("fill"), self.look.haze.mix(self.look.colours.dust, 0.3).at_least_as_bright_as(0.66));
        let is_rock = |column, row| self.ground.tile(column, row) == Tile::Ground;
        let cells: Vec<_> = view.grown(1.0).cells().filter(|&(column, row)| caves.has((column, row))).collect();
        canvas.veiled(pale.fade(0.62), |canvas| {
            for &(column, row) in &cells {
                let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| {
                    let (left, top) = (column + x - 1, row + y - 1);
                    let shaded = [(0, 0), (1, 0), (0, 1), (1, 1)].iter().any(|(x, y)| is_rock(left + x, top + y));
                    let within = point(column.rem_euclid(REPEAT) + x, row.rem_euclid(REPEAT) + y);
                    Corner {
                        position: point(column + x, row + y),
                        uv: fill.uv_at(within * PERIOD as f32 / REPEAT as f32),
                        colour: Colour::WHITE.mix(self.look.colours.deep, 0.35 * f32::from(shaded)),
                    }
                });
                canvas.quad(fill.picture, &corners, 0.0);
            }
            let is_open = |column, row| !caves.has((column, row)) && !is_rock(column, row);
            for &(column, row) in &cells {
                for (side, [name, _]) in SIDE_PIECES {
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
        self.look.terrain.sprite(name)
    }

    fn fill(&self, canvas: &mut Canvas, area: Rect) {
        let (depths, fill) = (self.ground.depths(area), self.sprite("fill"));
        for (column, row) in area.cells() {
            let corners = match self.ground.tile(column, row) {
                Tile::Ground => [(0, 0), (1, 0), (1, 1), (0, 1)],
                Tile::SlopeUp => [(1, 0), (1, 0), (1, 1), (0, 1)],
                Tile::SlopeDown => [(0, 0), (0, 0), (1, 1), (0, 1)],
                _ => continue,
            };
            let corners = corners.map(|(x, y)| Corner {
                position: point(column + x, row + y),
                uv: fill.uv_at(point(column.rem_euclid(PERIOD) + x, row.rem_euclid(PERIOD) + y)),
                colour: Colour::WHITE.mix(self.look.colours.deep, depths.at(column + x, row + y)),
            });
            canvas.quad(fill.picture, &corners, 0.0);
        }
    }

    /// A dark line round walls and ceilings, like the one round the cast, which parts them from a sky of their own tone.
    fn contour(&self, canvas: &mut Canvas, column: i32, row: i32) {
        const WIDTH: f32 = 0.065;
        let overhangs = self.ground.underside_is_open(column, row);
        if overhangs {
            length_of(self.sprite("under"), Vec2::X, column).at(point(column, row + 1) + Vec2::Y * WIDTH).draw(canvas);
        }
        for (side, [edge, corner]) in
            SIDE_PIECES.into_iter().filter(|&(side, _)| self.ground.side_is_open(column, row, side))
        {
            let top = point(column + side.max(0), row) + Vec2::X * side as f32 * WIDTH;
            length_of(self.sprite(edge), Vec2::Y, row).at(top).draw(canvas);
            if overhangs {
                self.sprite(corner).at(top + Vec2::Y * (1.0 + WIDTH)).draw(canvas);
            }
        }
    }

    fn underside(&self, canvas: &mut Canvas, column: i32, row: i32) {
        if self.ground.underside_is_open(column, row) {
            let (mut rng, corner) = (SeededRng::for_cell(column, row).fork(1), point(column, row + 1));
            if rng.chance(0.55) {
                let root = corner + vec2(rng.between(0.2, 0.8), 0.0);
                let hang = self.look.terrain.frame("hang", rng.index());
                hang.at(root).shear(0.12 * wind(root.x, self.seconds), 0.0).draw(canvas);
            }
            length_of(self.sprite("under"), Vec2::X, column).at(corner).draw(canvas);
        }
    }

    fn sides(&self, canvas: &mut Canvas, column: i32, row: i32) {
        for (side, [edge, corner]) in SIDE_PIECES {
            if self.ground.side_is_open(column, row, side) {
                let top = point(column + side.max(0), row);
                length_of(self.sprite(edge), Vec2::Y, row).at(top).draw(canvas);
                if self.ground.underside_is_open(column, row) {
                    self.sprite(corner).at(top + Vec2::Y).draw(canvas);
                }
            }
        }
    }

    fn plants(&self, canvas: &mut Canvas, column: i32, row: i32) {
        let Some([left, right]) = self.ground.surface(column, row) else { return };
        let on_surface = |along: f32| point(column, left).lerp(point(column + 1, right), along);
        let mut rng = SeededRng::for_cell(column, row);
        if rng.chance(0.25) && left == right {
            let root = on_surface(rng.between(0.2, 0.8)) + vec2(0.0, 0.2);
            let variants = if self.ground.underside_is_open(column, row) { 2 } else { 4 };
            let hang = self.look.terrain.frame("hang", rng.index() % variants);
            hang.at(root).shear(0.05 * wind(root.x, self.seconds), 0.0).draw(canvas);
        }
        if rng.chance(0.5) && !matches!(self.ground.tile(column, row - 1), Tile::Spikes | Tile::Ladder) {
            let root = on_surface(rng.between(0.2, 0.8));
            let away = root - self.feet;
            let brushed = away.x * 3.0 * (1.0 - away.length()).max(0.0);
            let tuft = self.look.terrain.frame("tuft", rng.index());
            tuft.at(root).shear(0.22 * wind(root.x, self.seconds) - brushed, 0.0).draw(canvas);
        }
    }

    fn top(&self, canvas: &mut Canvas, column: i32, row: i32) {
        if let Some([left, right]) = self.ground.surface(column, row) {
            let top = length_of(self.sprite("top"), Vec2::X, column);
            top.at(point(column, left)).shear(0.0, (right - left) as f32).draw(canvas);
        }
    }

    fn top_ends(&self, canvas: &mut Canvas, column: i32, row: i32) {
        let Some([left, right]) = self.ground.surface(column, row) else { return };
        for (side, y, name) in [(-1, left, "top/left"), (1, right, "top/right")] {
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
                let spikes = self.look.terrain.frame("spikes", (column + row) as usize);
                spikes.at(root).turn(points.perp().to_angle()).draw(canvas);
            }
        }
    }
}
