//! A switch and what it works wear the same badge. A thing works when its badges are lit.

use std::f32::consts::FRAC_PI_4;

use glam::{Vec2, vec2};

use super::appearance::{Appearance, BadgeRow};
use super::gauges::{BADGE, label};
use crate::game::level::Link;
use crate::game::level::spec::Property;
use crate::game::world::{Body, logic};
use crate::view::gfx::{Canvas, Colour, frame, sprite};
use crate::view::scene::Scene;
use crate::view::wiring::badge_colour;

/// From one badge of a row to the next, in badges.
const GAP: f32 = 1.15;
const NOT: Colour = Colour::hex(0xff3b30);

pub fn draw(canvas: &mut Canvas, scene: &Scene, look: &dyn Appearance, body: &Body) {
    let (Some(index), Some(thing)) = (body.id.thing(), scene.thing(body.id)) else { return };
    if let (Some(on), Some(number)) = (look.is_on(), scene.wiring.badge(index, None)) {
        badge(canvas, number, scene.badge_place(body), 1.0, on);
    }
    if thing.switches.is_empty() || thing.spec.is(Property::Decoration) {
        return;
    }
    let BadgeRow { centre, span, scale, opacity, progress } = look.badge_row(scene, body);
    let ((axis, room), count) = (span.normalize_and_length(), thing.switches.len() as f32);
    let size = (room / (count * BADGE * GAP)).clamp(0.6, 1.0) * scale;
    let step = axis * BADGE * GAP * size;
    canvas.faded(opacity, |canvas| {
        for (place, link) in thing.switches.iter().enumerate() {
            let at = centre + step * (place as f32 - (count - 1.0) / 2.0);
            if progress.is_some() {
                label(canvas, scene, at - axis.perp().abs() * (BADGE * size / 2.0 + 0.26), &(place + 1).to_string());
            }
            let is_on = || logic::is_on(link, &scene.interpolated.entities);
            of_link(canvas, scene, link, at, size, progress.map_or_else(is_on, |progress| place < progress));
        }
    });
}

/// A slash across it means `not`. A skull at its corner means a death, and a heart a mark of health.
pub fn of_link(canvas: &mut Canvas, scene: &Scene, link: &Link, at: Vec2, size: f32, on: bool) {
    let Some(number) = scene.wiring.badge(link.first(), link.health) else { return };
    badge(canvas, number, at, size, on);
    if link.negated {
        // Thin, so that the mark can be read under it.
        let slash = sprite("icon/not").at(at).turn(FRAC_PI_4).stretch(1.5, 0.7).turn(-FRAC_PI_4);
        slash.scale(BADGE * size).tint(NOT).draw(canvas);
    }
    if let Some(health) = link.health {
        let corner = at + vec2(-0.8, -0.8) * BADGE * size / 2.0;
        sprite("fx/disc").at(corner).scale(0.46 * size).tint(Colour::INK).draw(canvas);
        let (emblem, scale) = if health == 0.0 { ("icon/skull", 0.42) } else { ("heart/full", 0.62) };
        sprite(emblem).at(corner).scale(scale * size).tint(Colour::PAPER).draw(canvas);
    }
}

/// Off, a coloured mark on a dark ground; on, a dark mark on a bright one.
fn badge(canvas: &mut Canvas, number: usize, at: Vec2, size: f32, on: bool) {
    let (colour, width) = (badge_colour(number), BADGE * size);
    let disc = sprite("fx/disc").at(at);
    if on {
        sprite("fx/glow").at(at).scale(width * 2.6).tint(colour).glow(0.8).fade(0.6).draw(canvas);
    }
    disc.scale(width).tint(if on { Colour::INK } else { colour.mix(Colour::INK, 0.4) }).draw(canvas);
    disc.scale(width * 0.87).tint(if on { colour } else { Colour::INK }).draw(canvas);
    frame("mark", number).at(at).scale(width * 0.78).tint(if on { Colour::INK } else { colour }).draw(canvas);
}
