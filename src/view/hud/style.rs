//! What the parts of the HUD have in common.

use glam::{Vec2, vec2};

use crate::view::gfx::{Canvas, Colour, Font, Style, sprite};

pub const MARGIN: f32 = 36.0;
/// The height of the middle of the top row.
pub const TOP_ROW: f32 = 38.0;
pub const FIGURES: Style = Style::new(Font::Interface, 18.0).shadowed();

/// A white icon that can be read over anything.
pub fn icon(canvas: &mut Canvas, name: &str, at: Vec2, size: f32, colour: Colour) {
    sprite(name).at(at + vec2(0.0, 1.5)).scale(size).tint(Colour::INK).fade(0.6 * colour.opacity()).draw(canvas);
    sprite(name).at(at).scale(size).tint(colour).draw(canvas);
}
