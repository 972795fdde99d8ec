//! Motion that several kinds share.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use crate::game::level::Clock;
use crate::game::world::{Body, Id, Legs};
use crate::view::gfx::{Canvas, Colour, Sprite, Stamp, Tone, frame, sprite};
use crate::view::noise::SeededRng;
use crate::view::scene::Scene;

/// The frame of a looping animation, `cycles` of the way along.
pub fn cycle(name: &str, frames: usize, cycles: f32) -> Sprite {
    frame(name, (cycles.rem_euclid(1.0) * frames as f32) as usize)
}

/// A body's sprite, stretched by its flight and squashed by its landing with its feet kept in place.
pub fn squashed(sprite: Sprite, body: &Body, legs: &Legs) -> Stamp {
    let flight = if body.is_grounded() || legs.climbing { 0.0 } else { (body.vel.y.abs() * 0.008).min(0.12) };
    let height = 1.0 + flight - 0.2 * legs.squash / Legs::SQUASH_TIME;
    sprite.at(body.pos + vec2(0.0, body.half.y * (1.0 - height))).stretch(legs.facing.sign() / height, height)
}

pub fn rng_of(id: Id) -> SeededRng {
    SeededRng::new(id.0.into())
}

/// Its clock's reading, put out of step with its neighbours'.
pub fn own_seconds(scene: &Scene, body: &Body) -> f32 {
    scene.seconds(body.clock) * body.rate + rng_of(body.id).between(0.0, 10.0)
}

/// Its velocity as it lived it. A reversed thing shows the poses of its tape, and so flies tail first.
pub fn lived_velocity(body: &Body) -> Vec2 {
    if body.clock == Clock::Reversed { -body.vel } else { body.vel }
}

pub fn bob(seconds: f32) -> Vec2 {
    vec2(0.0, 0.08 * (seconds * 2.2).sin())
}

/// What shines is not dimmed by the theme's hour.
pub fn unlit(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    let tone = canvas.tone();
    let tint = if tone.flat > 0.0 { tone.tint } else { Colour::WHITE.fade(tone.tint.opacity()) };
    canvas.toned(Tone { tint, ..tone }, draw);
}

pub fn motes(canvas: &mut Canvas, id: Id, centre: Vec2, reach: Vec2, count: u64, seconds: f32) {
    for mote in 0..count {
        let time = seconds * 0.45 + mote as f32 / count as f32;
        let (life, mut rng) = (time.rem_euclid(1.0), rng_of(id).fork(mote).fork(time.floor() as i64 as u64));
        let at = centre + vec2(rng.between(-1.0, 1.0), rng.between(-0.3, 1.0) - life) * reach;
        let size = rng.between(0.25, 0.45) * (life * PI).sin();
        sprite("fx/sparkle").at(at).scale(size).tint(Colour::PAPER).glow(0.5).draw(canvas);
    }
}

pub fn light(at: Vec2, size: f32, colour: Colour) -> Stamp {
    sprite("fx/glow").at(at).scale(size).tint(colour).glow(0.7)
}
