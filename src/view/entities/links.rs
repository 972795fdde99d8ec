//! A switch and what it works wear the same badge, which lights while the switch is on.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::gauges::tag;
use super::wires::Wire;
use crate::common::geometry::Rect;
use crate::game::level::spec::Property;
use crate::game::level::spec::Spec;
use crate::game::level::{Level, Terrain, Tile};
use crate::game::world::{Entity, Id, Kind};
use crate::view::gfx::{Canvas, Colour, frame, sprite};
use crate::view::scene::Scene;

/// Seven colours over eight shapes, so that a pair comes round again only after 56.
const COLOURS: [u32; 7] = [0xffd24a, 0x6fd3ff, 0xff8f7a, 0xd9a8ff, 0xb9ee6a, 0xffffff, 0xffab4d];
pub const BADGE: f32 = 0.68;
/// From one badge of a row to the next, in badges.
const GAP: f32 = 1.15;

#[derive(Clone)]
pub struct Links {
    /// The number of each switch's badge, by its index among the level's things.
    badges: BTreeMap<usize, usize>,
    pub(super) wires: Vec<Wire>,
}

impl Links {
    pub fn of(level: &Level) -> Self {
        let switches = level.things.iter().enumerate().filter(|(_, thing)| thing.spec.is(Property::Switch));
        let badges: BTreeMap<usize, usize> = switches.map(|(index, _)| index).zip(0..).collect();
        let wires = level.things.iter().flat_map(|thing| {
            thing.switches.iter().map(|&switch| Wire::new(level, switch, badges[&switch], thing.cells))
        });
        Self { wires: wires.collect(), badges }
    }
}

/// Whether a switch has a ceiling to hang from and no floor to stand on.
pub fn hangs(terrain: &Terrain, switch: Rect) -> bool {
    let tile = |y: f32| terrain.tile_at(vec2(switch.centre().x, y));
    tile(switch.min.y - 0.5) == Tile::Ground && !matches!(tile(switch.max.y + 0.5), Tile::Ground | Tile::Ledge)
}

/// Where a switch wears its badge: on the ground that holds it, where nothing that stands there hides it.
pub fn badge_place(terrain: &Terrain, switch: Rect) -> Vec2 {
    vec2(switch.centre().x, if hangs(terrain, switch) { switch.min.y - 0.5 } else { switch.max.y + 0.55 })
}

pub fn badge_colour(number: usize) -> Colour {
    Colour::hex(COLOURS[number % COLOURS.len()])
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, entity: &Entity) {
    let Some(index) = entity.body.id.thing() else { return };
    if let Some(on) = entity.kind.is_on() {
        return badge(canvas, scene, index, badge_place(&scene.level.terrain, entity.body.rect()), 1.0, on);
    }
    let (thing, body) = (&scene.level.things[index], &entity.body);
    let ordered = matches!(&thing.spec, Spec::Gate(gate) if gate.ordered);
    let axis = if body.half.y > body.half.x { Vec2::Y } else { Vec2::X };
    let count = thing.switches.len() as f32;
    let size = ((2.0 * body.half.dot(axis) + 0.4) / (count * BADGE * GAP)).clamp(0.6, 1.0);
    let (centre, size) = match entity.kind {
        Kind::Cannon(_) => (body.pos, size * 0.75),
        _ => (body.pos, size),
    };
    let step = axis * BADGE * GAP * size;
    let open = if let Kind::Gate(gate) = entity.kind { gate.slid } else { 0.0 };
    canvas.faded(1.0 - 0.3 * open, |canvas| {
        for (place, &switch) in thing.switches.iter().enumerate() {
            let on = match entity.kind {
                Kind::Gate(gate) if ordered => place < usize::from(gate.progress),
                _ => scene.get(Id::of_thing(switch)).is_some_and(|switch| switch.kind.is_on() == Some(true)),
            };
            let at = centre + step * (place as f32 - (count - 1.0) / 2.0);
            if ordered {
                tag(canvas, at - axis.perp().abs() * (BADGE * size / 2.0 + 0.26), &(place + 1).to_string());
            }
            badge(canvas, scene, switch, at, size, on);
        }
    });
}

/// Off, a coloured mark on a dark ground; on, a dark mark on a bright one.
fn badge(canvas: &mut Canvas, scene: &Scene, switch: usize, at: Vec2, size: f32, on: bool) {
    let Some(&number) = scene.links.badges.get(&switch) else { return };
    let (colour, width) = (badge_colour(number), BADGE * size);
    let disc = sprite("fx/disc").at(at);
    if on {
        sprite("fx/glow").at(at).scale(width * 2.6).tint(colour).glow(0.8).fade(0.6).draw(canvas);
    }
    disc.scale(width).tint(if on { Colour::INK } else { colour.mix(Colour::INK, 0.4) }).draw(canvas);
    disc.scale(width * 0.87).tint(if on { colour } else { Colour::INK }).draw(canvas);
    frame("mark", number).at(at).scale(width * 0.78).tint(if on { Colour::INK } else { colour }).draw(canvas);
}
