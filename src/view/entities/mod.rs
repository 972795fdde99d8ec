//! The entities: how each kind looks, and the marks that tell its clock, its links and its state.

mod blocks;
mod clocks;
mod gauges;
pub mod hero;
mod links;
mod things;
mod throws;
mod wires;

use glam::{Vec2, vec2};

use super::gfx::{Canvas, Colour, Tone, sprite};
use super::noise::heading;
use super::scene::Scene;
use crate::game::world::{Entity, Kind};
pub use gauges::dial;
pub use links::Links;
pub use things::draw as draw_shape;

/// From back to front. Grass grows in front of layer 0.
fn layer(kind: &Kind) -> u8 {
    match kind {
        Kind::Exit(_) | Kind::Sign(_) | Kind::Lever(_) | Kind::Gate(_) | Kind::Door(_) => 0,
        Kind::Anchor(_) | Kind::Platform(_) | Kind::Brittle(_) | Kind::Crumble(_) | Kind::Cloud(_) => 1,
        Kind::Plate(_) | Kind::Spring(_) | Kind::Thorns(_) | Kind::Crate(_) | Kind::Ball(_) => 2,
        Kind::Walker(_) | Kind::Hopper(_) | Kind::Fireball(_) | Kind::Shard(_) => 3,
        Kind::Cannon(_) | Kind::Echo(_) => 4,
        Kind::Player(_) => 5,
        Kind::Key(_) => 6,
    }
}

pub fn draw_behind_terrain(canvas: &mut Canvas, scene: &Scene, cast: &[&Entity]) {
    blocks::draw_tracks(canvas, scene);
    draw_layer(canvas, scene, cast, 0);
}

pub fn draw_before_terrain(canvas: &mut Canvas, scene: &Scene, cast: &[&Entity]) {
    canvas.toned(Tone::PLAIN, |canvas| wires::draw(canvas, scene));
    cast.iter().for_each(|entity| draw_shadow(canvas, entity));
    (1..=4).for_each(|number| draw_layer(canvas, scene, cast, number));
    canvas.toned(Tone::PLAIN, |canvas| {
        for entity in cast {
            links::draw(canvas, scene, entity);
            gauges::draw(canvas, scene, entity);
            throws::draw(canvas, scene, entity);
        }
    });
    (5..=6).for_each(|number| draw_layer(canvas, scene, cast, number));
    canvas.toned(Tone::PLAIN, |canvas| cast.iter().for_each(|entity| clocks::draw_emblem(canvas, scene, entity)));
}

fn draw_layer(canvas: &mut Canvas, scene: &Scene, cast: &[&Entity], number: u8) {
    let members = || cast.iter().filter(|entity| layer(&entity.kind) == number);
    let tone = |entity: &Entity| Tone { graded: scene.graded(entity.body.clock), shaded: 0.5, ..Tone::PLAIN };
    // All the halos go first, so that neighbours share one outline.
    for entity in members() {
        if scene.is_lavish() {
            canvas.toned(tone(entity), |canvas| things::draw_light(canvas, scene, entity));
        }
        clocks::draw_halo(canvas, scene, entity);
    }
    for entity in members() {
        let lit = Tone { tint: scene.look.colours.ambient, veil: clocks::wash(scene, entity), ..tone(entity) };
        canvas.toned(lit, |canvas| things::draw(canvas, scene, entity));
    }
}

/// A band of colour round its shape, made of silhouettes that the entity is then drawn over.
pub fn draw_outline(canvas: &mut Canvas, scene: &Scene, entity: &Entity, colour: Colour, width: f32) {
    let copies = if scene.is_lavish() { 8 } else { 4 };
    canvas.toned(Tone { tint: colour, flat: 1.0, ..Tone::PLAIN }, |canvas| {
        for copy in 0..copies {
            let offset = heading((copy as f32 + 0.5) / copies as f32 * std::f32::consts::TAU) * width;
            canvas.framed(scene.frame.shifted(offset), |canvas| things::draw(canvas, scene, entity));
        }
    });
}

fn draw_shadow(canvas: &mut Canvas, Entity { body, kind }: &Entity) {
    if body.is_grounded() && kind.has_weight() {
        let shadow = sprite("fx/glow").at(body.pos + Vec2::Y * (body.half.y + 0.03));
        let size = vec2(body.half.x * 2.0 + 0.9, 0.36);
        shadow.stretch(size.x, size.y).tint(Colour::INK).fade(0.7).draw(canvas);
    }
}
