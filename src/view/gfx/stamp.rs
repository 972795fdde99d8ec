//! A sprite that has been placed, turned and tinted.

use glam::{Mat2, Vec2, vec2};

use super::{Canvas, Colour, Corner, Sprite};
use crate::common::geometry::Rect;

/// Scaling, shearing and turning are about the pivot, and apply in the order that they are called.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use = "a stamp is not seen until it is drawn"]
pub struct Stamp {
    sprite: Sprite,
    position: Vec2,
    shape: Mat2,
    colour: Colour,
    glow: f32,
}

impl Sprite {
    /// Ready to draw with its pivot here, one unit to a tile.
    pub fn at(self, position: Vec2) -> Stamp {
        Stamp { sprite: self, position, shape: Mat2::IDENTITY, colour: Colour::WHITE, glow: 0.0 }
    }

    /// Ready to draw stretched over this area.
    pub fn over(self, area: Rect) -> Stamp {
        Self { bounds: area, ..self }.at(Vec2::ZERO)
    }
}

impl Stamp {
    pub fn moved(self, by: Vec2) -> Self {
        Self { position: self.position + by, ..self }
    }

    pub fn scale(self, factor: f32) -> Self {
        Self { shape: self.shape * factor, ..self }
    }

    /// A negative factor flips it.
    pub fn stretch(self, x: f32, y: f32) -> Self {
        Self { shape: Mat2::from_diagonal(vec2(x, y)) * self.shape, ..self }
    }

    /// Moves each point sideways by `x` times its height below the pivot, and down by `y` times its distance right.
    pub fn shear(self, x: f32, y: f32) -> Self {
        Self { shape: Mat2::from_cols(vec2(1.0, y), vec2(x, 1.0)) * self.shape, ..self }
    }

    /// Clockwise.
    pub fn turn(self, radians: f32) -> Self {
        let (sin, cos) = radians.sin_cos();
        Self { shape: Mat2::from_cols(vec2(cos, sin), vec2(-sin, cos)) * self.shape, ..self }
    }

    pub fn tint(self, colour: Colour) -> Self {
        Self { colour: self.colour * colour, ..self }
    }

    pub fn fade(self, opacity: f32) -> Self {
        Self { colour: self.colour.fade(opacity), ..self }
    }

    /// At 1 it adds its light to what is behind it; at 0 it covers it.
    pub fn glow(self, amount: f32) -> Self {
        Self { glow: amount, ..self }
    }

    /// Where the sprite's point of attachment ends up.
    pub fn mark(&self) -> Vec2 {
        self.position + self.shape * self.sprite.mark
    }

    pub fn draw(self, canvas: &mut Canvas) {
        let Sprite { picture, uv, bounds, .. } = self.sprite;
        // Each corner is worked out afresh, so that pieces which share an edge agree on it to the last bit.
        let corner = |x, y, u, v| Corner {
            position: self.position + self.shape * vec2(x, y),
            uv: vec2(u, v),
            colour: self.colour,
        };
        let corners = [
            corner(bounds.min.x, bounds.min.y, uv.min.x, uv.min.y),
            corner(bounds.max.x, bounds.min.y, uv.max.x, uv.min.y),
            corner(bounds.max.x, bounds.max.y, uv.max.x, uv.max.y),
            corner(bounds.min.x, bounds.max.y, uv.min.x, uv.max.y),
        ];
        canvas.quad(picture, &corners, self.glow);
    }
}
