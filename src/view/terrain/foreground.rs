//! Dark shapes at the picture's edges, nearer than the play. Each fades before it would cover any of the play.

use glam::{Vec2, vec2};

use super::dressing::wind;
use super::ground::{GroundMap, SIDES};
use super::landscape::Landscape;
use super::layers::STAGE;
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::level::Tile;
use crate::view::gfx::Canvas;
use crate::view::noise::SeededRng;

/// How much faster than the ground it moves.
const PARALLAX: f32 = 1.35;
/// There is one standing piece in each stretch of this many tiles.
const STRETCH: f32 = 13.0;

pub struct Foreground<'a> {
    pub landscape: &'a Landscape,
    pub ground: GroundMap<'a>,
    /// The part of the level that fills the stage.
    pub frame: Rect,
    /// How far the camera is from the map's bottom left corner, and from where it was when the level opened.
    pub travel: Vec2,
    pub moved: Vec2,
    pub seconds: f32,
}

impl Foreground<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.framed(STAGE, |canvas| {
            self.standing(canvas);
            self.bough(canvas);
        });
    }

    /// Along the bottom, in front of solid ground.
    fn standing(&self, canvas: &mut Canvas) {
        let Landscape { look, is_indoors, turn, .. } = self.landscape;
        let Some(pieces) = look.terrain.get("near") else { return };
        let shift = self.travel * PARALLAX;
        let first = (shift.x / STRETCH).floor() as i32 - 1;
        for stretch in first..first + 5 {
            let mut rng = SeededRng::for_cell(stretch, *turn as i32);
            let piece = pieces[if *is_indoors { pieces.len() - 1 } else { (stretch as usize ^ turn) % pieces.len() }];
            let foot = vec2((stretch as f32 + rng.between(0.2, 0.8)) * STRETCH - shift.x, 18.3 + shift.y.max(0.0));
            let (flip, size) = (if rng.chance(0.5) { -1.0 } else { 1.0 }, rng.between(0.85, 1.1));
            let area = Rect::around(foot, vec2(piece.bounds.size().x / 2.0, -piece.bounds.min.y) * size);
            let opacity = self.clearance(area, |column, row| self.ground.tile(column, row) != Tile::Ground);
            if opacity > 0.0 {
                piece.at(foot).stretch(flip * size, size).fade(opacity).draw(canvas);
            }
        }
    }

    /// In a top corner that is only sky. It slides out of the picture as the camera moves on.
    fn bough(&self, canvas: &mut Canvas) {
        let Landscape { look, is_indoors, turn, .. } = self.landscape;
        let Some(&[bough]) = look.terrain.get("bough").filter(|_| !is_indoors) else { return };
        let side = SIDES[turn % 2] as f32;
        let away = (self.moved * PARALLAX).abs() * vec2(side, -1.0);
        let root = vec2(STAGE.centre().x * (1.0 + side), -0.1) + away;
        let area = Rect::around(root, bough.bounds.max * 0.85);
        let is_play =
            |column, row| self.ground.tile(column, row) != Tile::Empty || self.landscape.busy.has((column, row));
        // One that would be faint from the start is left out.
        let opening = Self { frame: self.frame.shifted(self.moved * vec2(-1.0, 1.0)), ..*self };
        let fits = opening.clearance(area.shifted(-away), is_play) > 0.9;
        let opacity = if fits { self.clearance(area, is_play) } else { 0.0 };
        if opacity > 0.0 {
            let sway = 0.012 * wind(0.0, self.seconds * 0.5);
            bough.at(root).stretch(-side, 1.0).shear(0.0, sway).fade(opacity).draw(canvas);
        }
    }

    /// From 0, when a cell of the play is well inside this part of the stage, to 1 when none is in it.
    fn clearance(&self, on_stage: Rect, is_play: impl Fn(i32, i32) -> bool) -> f32 {
        /// A piece's edges are nearly empty, so they may overlap this far while it fades.
        const FADE: f32 = 0.3;
        let seen = Rect { min: on_stage.min.max(STAGE.min), max: on_stage.max.min(STAGE.max) };
        if seen.size().min_element() <= 0.0 {
            return 0.0;
        }
        let in_level = |point: Vec2| self.frame.min + point / STAGE.max * self.frame.size();
        let area = Rect { min: in_level(seen.min), max: in_level(seen.max) };
        let overlap = |cell: Rect| (area.max - cell.min).min(cell.max - area.min).min_element();
        let cells = area.cells().filter(|&(column, row)| is_play(column, row));
        let deepest = cells.map(|(column, row)| overlap(Rect::cell(column, row))).fold(0.0, f32::max);
        smoothstep(1.0 - deepest / FADE)
    }
}
