//! An entity's bare shape, and an outline round it.

use super::kinds::appearance;
use crate::game::world::Entity;
use crate::view::gfx::{Canvas, Colour, Tone};
use crate::view::noise::heading;
use crate::view::scene::Scene;

pub fn draw_shape(canvas: &mut Canvas, scene: &Scene, entity: &Entity) {
    appearance(&entity.kind).draw(canvas, scene, &entity.body);
}

/// A band of colour round its shape, made of silhouettes that the entity is then drawn over.
pub fn draw_outline(canvas: &mut Canvas, scene: &Scene, entity: &Entity, colour: Colour, width: f32) {
    let copies = if scene.is_high_quality() { 8 } else { 4 };
    canvas.toned(Tone { tint: colour, flat: 1.0, ..Tone::PLAIN }, |canvas| {
        for copy in 0..copies {
            let offset = heading((copy as f32 + 0.5) / copies as f32 * std::f32::consts::TAU) * width;
            canvas.framed(scene.frame.shifted(offset), |canvas| draw_shape(canvas, scene, entity));
        }
    });
}
