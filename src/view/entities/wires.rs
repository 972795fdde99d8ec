//! A dotted wire runs from each switch to what it works, through the ground where it can, and lights while it is on.

use glam::Vec2;

use super::kinds::appearance;
use crate::game::level::Tile;
use crate::game::world::{Entity, Id};
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::scene::Scene;
use crate::view::wiring::{Cable, WIRE_SPACING, badge_colour, dots};

/// With more wires than this in view, they would tell less than the badges do alone.
const MAX_SHOWN: usize = 32;
/// A longer cable has its dots further apart.
const MAX_CABLE_DOTS: f32 = 400.0;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    for wire in scene.wiring.wires.iter().filter(|wire| wire.bounds().overlaps(scene.frame)).take(MAX_SHOWN) {
        let Some(switch) = scene.get(Id::of_thing(wire.switch)) else { continue };
        let points = wire.corners.array_windows().flat_map(|&[from, to]| dots(from, to, WIRE_SPACING, scene.frame));
        draw_dots(canvas, scene, switch, wire.badge, points);
    }
    let ends = |cable: &Cable| {
        let (switch, worked) = (scene.get(Id::of_thing(cable.switch))?, scene.get(Id::of_thing(cable.worked))?);
        let (from, row) = (scene.badge_place(&switch.body), appearance(&worked.kind).badge_row(scene, &worked.body));
        let is_near = switch.body.rect().union(worked.body.rect()).overlaps(scene.frame.grown(3.0));
        (is_near && row.opacity > 0.0).then_some((switch, from, row.centre, cable.badge))
    };
    for (switch, from, to, badge) in scene.wiring.cables.iter().filter_map(ends).take(MAX_SHOWN) {
        let count = (from.distance(to) / WIRE_SPACING).min(MAX_CABLE_DOTS);
        let sag = Vec2::Y * (0.5 * (to.x - from.x).abs()).min(5.0);
        let point = |along: f32| from.lerp(to, along) + sag * along * (1.0 - along);
        draw_dots(canvas, scene, switch, badge, (0..count as u32).map(|dot| (dot, point(dot as f32 / count))));
    }
}

fn draw_dots(
    canvas: &mut Canvas,
    scene: &Scene,
    switch: &Entity,
    badge: usize,
    points: impl Iterator<Item = (u32, Vec2)>,
) {
    let (on, seconds) = (switch.kind.is_on() == Some(true), scene.seconds(switch.body.clock));
    let (dot, colour) = (sprite("fx/dot"), badge_colour(badge));
    for (index, at) in points {
        // A live wire is thicker, and swells run along it towards what it works.
        let size = if on { 0.15 + 0.04 * (index as f32 * 0.7 - seconds * 8.0).sin() } else { 0.1 };
        // In the air it is finer, so as not to look like something to touch.
        let (size, rim) =
            if scene.level.terrain.tile_at(at) == Tile::Ground { (size, 0.7) } else { (size * 0.7, 0.35) };
        dot.at(at).scale(size + 0.07).tint(Colour::INK).fade(rim).draw(canvas);
        dot.at(at).scale(size).tint(colour).draw(canvas);
    }
}
