//! How a keepsake looks, in a level and in the interface.

use glam::Vec2;

use super::gfx::{Canvas, Colour, Stamp, sprite};
use crate::game::level::spec::KeepsakeObject;

/// The colour of a keepsake's light, and of words about one.
pub const ROSE: Colour = Colour::hex(0xf8a8c4);

pub fn stamp(object: KeepsakeObject, at: Vec2) -> Stamp {
    sprite(&format!("keepsake/{}", <&str>::from(object))).at(at)
}

/// With a little light round it. It is a little less than `size` across.
pub fn draw_lit(canvas: &mut Canvas, object: KeepsakeObject, at: Vec2, size: f32) {
    sprite("fx/glow").at(at).scale(2.2 * size).tint(ROSE).glow(0.8).fade(0.45).draw(canvas);
    stamp(object, at).scale(size).draw(canvas);
}
