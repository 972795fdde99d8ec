//! The entities: how each kind looks, and the marks that tell its clock, its links and its state.

mod animation;
mod appearance;
mod badges;
mod cells;
mod clocks;
mod gauges;
mod health;
mod kinds;
mod shape;
mod throws;
mod tracks;
mod wires;

use glam::{Vec2, vec2};
use strum::IntoEnumIterator;

use super::gfx::{Canvas, Colour, Tone, sprite};
use super::scene::Scene;
use crate::game::world::Entity;
use appearance::DrawLayer;
pub use clocks::draw_token;
pub use gauges::dial;
pub use kinds::{appearance, hero};
pub use shape::{draw_outline, draw_shape};

/// The entities that may be in the frame.
pub fn visible<'a>(scene: &'a Scene) -> Vec<&'a Entity> {
    let near = scene.frame.grown(3.0);
    let is_near = |it: &&Entity| appearance(&it.kind).reach(scene, &it.body).overlaps(near);
    scene.interpolated.entities.iter().filter(is_near).collect()
}

pub fn draw_behind_terrain(canvas: &mut Canvas, scene: &Scene, visible: &[&Entity]) {
    tracks::draw(canvas, scene);
    draw_layer(canvas, scene, visible, DrawLayer::BehindTerrain);
}

pub fn draw_over_terrain(canvas: &mut Canvas, scene: &Scene, visible: &[&Entity]) {
    canvas.toned(Tone::PLAIN, |canvas| wires::draw(canvas, scene));
    visible.iter().for_each(|entity| draw_shadow(canvas, entity));
    for layer in DrawLayer::iter().filter(|&layer| layer > DrawLayer::BehindTerrain) {
        if layer == DrawLayer::Hero {
            canvas.toned(Tone::PLAIN, |canvas| visible.iter().for_each(|entity| draw_marks(canvas, scene, entity)));
        }
        draw_layer(canvas, scene, visible, layer);
    }
    canvas.toned(Tone::PLAIN, |canvas| visible.iter().for_each(|entity| clocks::draw_emblem(canvas, scene, entity)));
}

fn draw_marks(canvas: &mut Canvas, scene: &Scene, entity: &Entity) {
    let look = appearance(&entity.kind);
    badges::draw(canvas, scene, look, &entity.body);
    look.draw_gauge(canvas, scene, &entity.body);
    throws::draw(canvas, scene, entity);
}

fn draw_layer(canvas: &mut Canvas, scene: &Scene, visible: &[&Entity], layer: DrawLayer) {
    let members = || visible.iter().filter(|entity| appearance(&entity.kind).layer() == layer);
    let tone = |entity: &Entity| Tone { graded: scene.graded(entity.body.clock), shaded: 0.5, ..Tone::PLAIN };
    // All the halos go first, so that neighbours share one outline.
    for entity in members() {
        if scene.is_high_quality() {
            canvas.toned(tone(entity), |canvas| appearance(&entity.kind).draw_light(canvas, scene, &entity.body));
        }
        clocks::draw_halo(canvas, scene, entity);
    }
    for entity in members() {
        let lit = Tone { tint: scene.look.colours.ambient, veil: clocks::wash(scene, entity), ..tone(entity) };
        canvas.toned(lit, |canvas| draw_shape(canvas, scene, entity));
        canvas.toned(Tone::PLAIN, |canvas| clocks::draw_inlay(canvas, scene, entity));
    }
}

fn draw_shadow(canvas: &mut Canvas, Entity { body, kind }: &Entity) {
    if body.is_grounded() && appearance(kind).has_shadow() {
        let shadow = sprite("fx/glow").at(body.pos + Vec2::Y * (body.half.y + 0.03));
        let size = vec2(body.half.x * 2.0 + 0.9, 0.36);
        shadow.stretch(size.x, size.y).tint(Colour::INK).fade(0.7).draw(canvas);
    }
}
