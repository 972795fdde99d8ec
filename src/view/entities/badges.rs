//! A switch and what it works wear the same badge, which lights while the switch is on.

use glam::Vec2;

use super::appearance::{Appearance, BadgeRow};
use super::gauges::{BADGE, tag};
use crate::game::world::{Body, Id};
use crate::view::gfx::{Canvas, Colour, frame, sprite};
use crate::view::scene::Scene;
use crate::view::wiring::badge_place;

/// Seven colours over eight shapes, so that a pair comes round again only after 56.
const COLOURS: [u32; 7] = [0xffd24a, 0x6fd3ff, 0xff8f7a, 0xd9a8ff, 0xb9ee6a, 0xffffff, 0xffab4d];
/// From one badge of a row to the next, in badges.
const GAP: f32 = 1.15;

pub fn badge_colour(number: usize) -> Colour {
    Colour::hex(COLOURS[number % COLOURS.len()])
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, look: &dyn Appearance, body: &Body) {
    let Some(index) = body.id.thing() else { return };
    if let Some(on) = look.is_on() {
        return badge(canvas, scene, index, badge_place(&scene.level.terrain, body.rect()), 1.0, on);
    }
    let (switches, BadgeRow { centre, scale, opacity, progress }) =
        (&scene.level.things[index].switches, look.badge_row(scene, body));
    let axis = if body.half.y > body.half.x { Vec2::Y } else { Vec2::X };
    let count = switches.len() as f32;
    let size = ((2.0 * body.half.dot(axis) + 0.4) / (count * BADGE * GAP)).clamp(0.6, 1.0) * scale;
    let step = axis * BADGE * GAP * size;
    canvas.faded(opacity, |canvas| {
        for (place, &switch) in switches.iter().enumerate() {
            let is_on = || scene.get(Id::of_thing(switch)).is_some_and(|switch| switch.kind.is_on() == Some(true));
            let at = centre + step * (place as f32 - (count - 1.0) / 2.0);
            if progress.is_some() {
                tag(canvas, at - axis.perp().abs() * (BADGE * size / 2.0 + 0.26), &(place + 1).to_string());
            }
            badge(canvas, scene, switch, at, size, progress.map_or_else(is_on, |progress| place < progress));
        }
    });
}

/// Off, a coloured mark on a dark ground; on, a dark mark on a bright one.
fn badge(canvas: &mut Canvas, scene: &Scene, switch: usize, at: Vec2, size: f32, on: bool) {
    let Some(&number) = scene.wiring.badges.get(&switch) else { return };
    let (colour, width) = (badge_colour(number), BADGE * size);
    let disc = sprite("fx/disc").at(at);
    if on {
        sprite("fx/glow").at(at).scale(width * 2.6).tint(colour).glow(0.8).fade(0.6).draw(canvas);
    }
    disc.scale(width).tint(if on { Colour::INK } else { colour.mix(Colour::INK, 0.4) }).draw(canvas);
    disc.scale(width * 0.87).tint(if on { colour } else { Colour::INK }).draw(canvas);
    frame("mark", number).at(at).scale(width * 0.78).tint(if on { Colour::INK } else { colour }).draw(canvas);
}
