//! Rectangles, lines, arcs and nine-slice panels, all from the shared atlas so that they batch with its sprites.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{Canvas, Colour, Corner, Sprite, sprite};
use crate::common::geometry::Rect;

impl Canvas {
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.gradient(area, colour, colour);
    }

    pub fn gradient(&mut self, area: Rect, top: Colour, bottom: Colour) {
        let Rect { min, max } = area;
        self.solid([(min, top), (vec2(max.x, min.y), top), (max, bottom), (vec2(min.x, max.y), bottom)]);
    }

    pub fn outline(&mut self, area: Rect, width: f32, colour: Colour) {
        let (Rect { min, max }, inner) = (area, area.grown(-width));
        self.fill(Rect { min, max: vec2(max.x, inner.min.y) }, colour);
        self.fill(Rect { min: vec2(min.x, inner.max.y), max }, colour);
        self.fill(Rect { min: vec2(min.x, inner.min.y), max: vec2(inner.min.x, inner.max.y) }, colour);
        self.fill(Rect { min: vec2(inner.max.x, inner.min.y), max: vec2(max.x, inner.max.y) }, colour);
    }

    /// With smooth sides and square ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let across = (to - from).normalize_or_zero().perp();
        self.stroke([(from, across), (to, across)], width, colour);
    }

    /// Part of a circle. Angles are in turns, clockwise from the top.
    pub fn arc(&mut self, centre: Vec2, radius: f32, turns: std::ops::Range<f32>, width: f32, colour: Colour) {
        let sweep = turns.end - turns.start;
        let steps = (sweep.abs() * (radius * self.pixels_per_unit()).sqrt() * 7.0).ceil().clamp(1.0, 128.0);
        let point = |step: usize| {
            let (sin, cos) = ((turns.start + sweep * step as f32 / steps) * TAU).sin_cos();
            (centre + vec2(sin, -cos) * radius, vec2(sin, -cos))
        };
        for step in 0..steps as usize {
            self.stroke([point(step), point(step + 1)], width, colour);
        }
    }

    /// A rectangle with round corners; with a radius of half its height, a pill.
    pub fn rounded(&mut self, area: Rect, radius: f32, colour: Colour) {
        self.nine_slice(sprite("fx/disc"), area, 0.5, radius, colour);
    }

    /// The dark panel with a gold rule.
    pub fn panel(&mut self, area: Rect) {
        self.nine_slice(sprite("ui/panel"), area, 0.25, 28.0, Colour::WHITE);
    }

    /// Stretches a sprite's middle and not its borders, which are `inset` of its size and are drawn `border` wide.
    pub fn nine_slice(&mut self, sprite: Sprite, area: Rect, inset: f32, border: f32, colour: Colour) {
        let border = border.min(area.size().min_element() / 2.0);
        let (uv, inset) = (sprite.uv, sprite.uv.size() * inset);
        let edges = [area.min, area.min + border, area.max - border, area.max];
        let uvs = [uv.min, uv.min + inset, uv.max - inset, uv.max];
        for (column, row) in (0..9).map(|piece| (piece % 3, piece / 3)) {
            let part = |marks: [Vec2; 4]| Rect {
                min: vec2(marks[column].x, marks[row].y),
                max: vec2(marks[column + 1].x, marks[row + 1].y),
            };
            if part(edges).size().min_element() > 0.0 {
                Sprite { uv: part(uvs), ..sprite }.over(part(edges)).tint(colour).draw(self);
            }
        }
    }

    /// A quad in flat colour, with a colour at each corner.
    pub fn solid(&mut self, corners: [(Vec2, Colour); 4]) {
        let white = sprite("white");
        let corners = corners.map(|(position, colour)| Corner { position, uv: white.uv.centre(), colour });
        self.quad(white.picture, &corners, 0.0);
    }

    /// Each end is a point and the direction across the stroke there. The sides fade out over one pixel.
    fn stroke(&mut self, [(from, from_across), (to, to_across)]: [(Vec2, Vec2); 2], width: f32, colour: Colour) {
        let pixel = 1.0 / self.pixels_per_unit();
        let (colour, clear, core) = (colour.fade(width / pixel), colour.fade(0.0), (width - pixel).max(0.0) / 2.0);
        let bands = [(-core - pixel, clear), (-core, colour), (core, colour), (core + pixel, clear)];
        for &[(near, near_colour), (far, far_colour)] in bands.array_windows() {
            self.solid([
                (from + from_across * near, near_colour),
                (to + to_across * near, near_colour),
                (to + to_across * far, far_colour),
                (from + from_across * far, far_colour),
            ]);
        }
    }
}
