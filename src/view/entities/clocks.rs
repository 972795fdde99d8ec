//! How a thing shows its clock: by a halo of one colour and an emblem of one shape.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::animation::own_seconds;
use super::gauges::tag;
use super::kinds::appearance;
use super::shape::draw_outline;
use crate::common::geometry::Rect;
use crate::game::level::Clock;
use crate::game::world::Entity;
use crate::view::gfx::{Canvas, Colour, Tone, sprite};
use crate::view::noise::SeededRng;
use crate::view::palette;
use crate::view::scene::Scene;

/// The clock that it should be seen to be on, if that is not the usual one for its kind.
fn shown_clock(scene: &Scene, entity: &Entity) -> Option<(Clock, Colour)> {
    let clock = appearance(&entity.kind).shown_clock(scene, &entity.body)?;
    match clock {
        Clock::Immune => Some((clock, palette::IMMUNE)),
        Clock::Place => Some((clock, palette::PLACE)),
        Clock::Reversed => Some((clock, palette::REVERSED)),
        Clock::Echo => Some((clock, palette::ECHO.mix(Colour::WHITE, 0.6))),
        Clock::World | Clock::Player => None,
    }
}

/// The wash of its clock's colour over the thing itself.
pub fn wash(scene: &Scene, entity: &Entity) -> Colour {
    let shown = shown_clock(scene, entity).filter(|&(clock, _)| clock == Clock::Immune);
    shown.map_or(Colour::CLEAR, |(_, colour)| colour.mix(Colour::INK, 0.25).fade(0.25))
}

pub fn draw_halo(canvas: &mut Canvas, scene: &Scene, entity: &Entity) {
    let Some((_, colour)) = shown_clock(scene, entity) else { return };
    let look = appearance(&entity.kind);
    if scene.is_high_quality() && look.has_glow() {
        let strength = 0.8 + 0.12 * (own_seconds(scene, &entity.body) * 2.5).sin();
        canvas.toned(Tone { glow: 0.25, ..Tone::PLAIN }, |canvas| {
            let area = look.extent(scene, &entity.body).grown(0.75);
            canvas.nine_slice(sprite("fx/glow"), area, 0.5, 1.25, colour.fade(strength));
        });
    }
    draw_outline(canvas, scene, entity, colour, if scene.is_high_quality() { 0.055 } else { 0.09 });
}

pub fn draw_emblem(canvas: &mut Canvas, scene: &Scene, entity: &Entity) {
    let (area, body) = (appearance(&entity.kind).extent(scene, &entity.body), &entity.body);
    match shown_clock(scene, entity) {
        Some((Clock::Immune, colour)) => sparks(canvas, entity, area, colour, scene.seconds(Clock::Immune)),
        // Its shape is its emblem.
        Some((Clock::Echo, _)) | None => {}
        Some((clock, colour)) => {
            let name = if clock == Clock::Place { "clock/place" } else { "clock/reversed" };
            let size = if body.id.parent().is_some() { 0.42 } else { 0.56 };
            let at = vec2(area.max.x, area.min.y) + vec2(-0.05, -0.12);
            sprite("fx/disc").at(at).scale(size).tint(Colour::INK).fade(0.85).draw(canvas);
            sprite(name).at(at).scale(size * 0.88).tint(colour.mix(Colour::WHITE, 0.45)).draw(canvas);
        }
    }
    if body.rate != 1.0 && body.id.thing().is_some() {
        tag(canvas, area.min + vec2(0.0, -0.3), &format!("{}×", body.rate));
    }
}

/// Each wanes and comes back elsewhere along the top, out of step so that one always shows.
fn sparks(canvas: &mut Canvas, entity: &Entity, area: Rect, colour: Colour, seconds: f32) {
    let count = (2.0 + area.size().element_sum() * 0.7).min(24.0) as u64;
    for spark in 0..count {
        let time = seconds * 0.7 + spark as f32 / count as f32;
        let mut rng = SeededRng::new(entity.body.id.0.into()).fork(spark).fork(time as u64);
        let along = (spark as f32 + rng.unit()) / count as f32 * (area.size().x + area.size().y * 1.4);
        let (side, outer) = (area.size().y * 0.7, area.grown(0.12));
        let at = match along - side {
            up @ ..0.0 => outer.min - Vec2::Y * up,
            across if across < area.size().x => vec2(area.min.x + across, outer.min.y),
            beyond => vec2(outer.max.x, outer.min.y + beyond - area.size().x),
        };
        let size = rng.between(0.46, 0.62) * (time.fract() * PI).sin().max(0.0).sqrt();
        let spark = sprite("clock/spark").at(at - Vec2::Y * 0.2 * time.fract()).scale(size);
        spark.tint(colour.mix(Colour::WHITE, 0.6)).draw(canvas);
    }
}
