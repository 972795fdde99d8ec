//! How a thing shows its clock: by a halo of one colour and an emblem of one shape.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::animation::own_seconds;
use super::gauges::{dial, tag};
use super::kinds::appearance;
use super::shape::draw_outline;
use crate::common::geometry::Rect;
use crate::game::level::Clock;
use crate::game::world::Entity;
use crate::view::gfx::{Canvas, Colour, Stamp, Tone, sprite};
use crate::view::noise::{SeededRng, heading};
use crate::view::palette;
use crate::view::scene::Scene;

/// The width of an emblem that is set into a thing, and of one at its corner.
const INLAID: f32 = 0.62;
const PERCHED: f32 = 0.46;

/// The usual clocks have none.
fn colour_of(clock: Clock) -> Option<Colour> {
    match clock {
        Clock::Immune => Some(palette::IMMUNE),
        Clock::Place => Some(palette::PLACE),
        Clock::Reversed => Some(palette::REVERSED),
        Clock::Echo => Some(palette::ECHO.mix(Colour::WHITE, 0.6)),
        Clock::World | Clock::Player | Clock::Player2 => None,
    }
}

/// An immune thing has sparks in place of one, and the echo's shape is its emblem.
fn emblem_of(clock: Clock) -> Option<&'static str> {
    match clock {
        Clock::Place => Some("clock/place"),
        Clock::Reversed => Some("clock/reversed"),
        Clock::Immune | Clock::Echo | Clock::World | Clock::Player | Clock::Player2 => None,
    }
}

fn wash_of(clock: Clock) -> Colour {
    let colour = colour_of(clock).filter(|_| clock != Clock::Echo);
    // More of the place clock's blue would turn wood grey.
    let strength = if clock == Clock::Place { 0.12 } else { 0.25 };
    colour.map_or(Colour::CLEAR, |colour| colour.mix(Colour::INK, 0.25).fade(strength))
}

/// The clock that it should be seen to be on, if that is not the usual one for its kind.
fn shown_clock(scene: &Scene, entity: &Entity) -> Option<(Clock, Colour)> {
    let clock = appearance(&entity.kind).shown_clock(scene, &entity.body)?;
    Some((clock, colour_of(clock)?))
}

/// The wash of its clock's colour over the thing itself.
pub fn wash(scene: &Scene, entity: &Entity) -> Colour {
    shown_clock(scene, entity).map_or(Colour::CLEAR, |(clock, _)| wash_of(clock))
}

/// A thing's picture for the HUD, marked with its clock as it is in the level. It is about 40 units across.
pub fn draw_token(canvas: &mut Canvas, picture: Stamp, clock: Clock) {
    let Some(colour) = colour_of(clock) else { return picture.draw(canvas) };
    canvas.toned(Tone { tint: canvas.tone().tint * colour, flat: 1.0, ..Tone::PLAIN }, |canvas| {
        (0..8).for_each(|copy| picture.moved(heading(copy as f32 * TAU / 8.0) * 2.0).draw(canvas));
    });
    canvas.veiled(colour.mix(Colour::INK, 0.35).fade(0.35), |canvas| picture.draw(canvas));
    let emblem = sprite(emblem_of(clock).unwrap_or("clock/spark")).at(picture.mark() + vec2(9.0, -13.0));
    emblem.scale(20.0).tint(colour.mix(Colour::WHITE, 0.6)).draw(canvas);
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

/// A thing of one cell has no face to spare if it wears badges. A bare watch would hide what it is.
fn inlay(scene: &Scene, Entity { body, kind }: &Entity) -> Option<Vec2> {
    let has_badges = scene.thing(body.id).is_some_and(|thing| !thing.switches.is_empty());
    let has_room = body.half.x > 1.2 || (!has_badges && emblem_of(body.clock).is_some());
    appearance(kind).inlay(body).filter(|_| has_room)
}

/// Its clock and its rate, set into its face.
pub fn draw_inlay(canvas: &mut Canvas, scene: &Scene, entity: &Entity) {
    if let Some(at) = inlay(scene, entity) {
        draw_face(canvas, scene, entity, at, INLAID);
    }
}

/// What is not set into it: sparks, the emblem of a thing with no face, and its rate in figures.
pub fn draw_emblem(canvas: &mut Canvas, scene: &Scene, entity: &Entity) {
    let area = appearance(&entity.kind).extent(scene, &entity.body);
    if let Some((Clock::Immune, colour)) = shown_clock(scene, entity) {
        sparks(canvas, entity, area, colour, scene.seconds(Clock::Immune));
    }
    if inlay(scene, entity).is_none() {
        draw_face(canvas, scene, entity, vec2(area.max.x - 0.05, area.min.y - 0.1), PERCHED);
    }
    if has_own_rate(entity) {
        tag(canvas, scene, vec2(area.min.x, area.min.y - 0.35), &format!("{}×", entity.body.rate));
    }
}

fn has_own_rate(Entity { body, .. }: &Entity) -> bool {
    body.rate != 1.0 && body.id.thing().is_some()
}

/// A rate is a small watch: its rim is filled by the rate, twice round for a fast thing, and its hand keeps that time.
fn draw_face(canvas: &mut Canvas, scene: &Scene, entity: &Entity, at: Vec2, size: f32) {
    let emblem = shown_clock(scene, entity).and_then(|(clock, colour)| Some((emblem_of(clock)?, colour)));
    let (rate, is_watch) = (entity.body.rate, has_own_rate(entity));
    if is_watch {
        sprite("fx/disc").at(at).scale(size).tint(Colour::INK).fade(0.8).draw(canvas);
        dial(canvas, at, size * 0.45, size * 0.12, rate, Colour::GOLD);
        if rate > 1.0 {
            dial(canvas, at, size * 0.62, size * 0.12, rate - 1.0, palette::FIRE);
        }
    }
    if let Some((name, colour)) = emblem {
        let size = if is_watch { size * 0.7 } else { size };
        sprite(name).at(at).scale(size).tint(colour.mix(Colour::WHITE, 0.55)).draw(canvas);
    } else if is_watch {
        canvas.line(at, at + heading(own_seconds(scene, &entity.body) * PI) * size * 0.34, size * 0.1, Colour::PAPER);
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
