//! A wire runs from each switch to what it works, and lights while it is on. It is a line where it is laid in the ground
//! or on a cave's wall, and dotted in the air, so as not to look like something to touch.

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
        let leg = |&[from, to]: &[Vec2; 2]| dots(from, to, WIRE_SPACING, scene.frame);
        let is_on = switch.kind.is_on() == Some(true);
        let core = badge_colour(wire.badge).mix(Colour::INK, if is_on { 0.0 } else { 0.15 });
        for (width, colour) in [(0.17, Colour::INK), (if is_on { 0.1 } else { 0.075 }, core)] {
            for ends in wire.corners.array_windows() {
                draw_laid(canvas, scene, leg(ends).map(|(_, at)| at).chain([ends[1]]).collect(), width, colour);
            }
        }
        draw_dots(canvas, scene, switch, wire.badge, wire.corners.array_windows().flat_map(leg), true);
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
        draw_dots(canvas, scene, switch, badge, (0..count as u32).map(|dot| (dot, point(dot as f32 / count))), false);
    }
}

fn is_laid(scene: &Scene, at: Vec2) -> bool {
    scene.level.terrain.tile_at(at) == Tile::Ground || scene.landscape.caves.has(at.floor().as_ivec2().into())
}

/// The parts of a straight row of points that are laid.
fn draw_laid(canvas: &mut Canvas, scene: &Scene, points: Vec<Vec2>, width: f32, colour: Colour) {
    for run in points.split(|&at| !is_laid(scene, at)) {
        if let [from, .., to] = *run {
            let beyond = (to - from).normalize_or_zero() * width / 2.0;
            canvas.line(from - beyond, to + beyond, width, colour);
        }
    }
}

/// Beads run along a live wire towards what it works. Where it has a line, they are all the dots that it has.
fn draw_dots(
    canvas: &mut Canvas,
    scene: &Scene,
    switch: &Entity,
    badge: usize,
    points: impl Iterator<Item = (u32, Vec2)>,
    has_line: bool,
) {
    let (on, seconds) = (switch.kind.is_on() == Some(true), scene.seconds(switch.body.clock));
    let (dot, colour) = (sprite("fx/dot"), badge_colour(badge));
    for (index, at) in points {
        let swell = if on { (index as f32 * 0.7 - seconds * 8.0).sin().max(0.0) } else { 0.0 };
        if !(has_line && is_laid(scene, at)) {
            let dot = dot.at(at);
            if index % 2 == 0 {
                dot.scale(0.21 + 0.06 * swell).tint(Colour::INK).fade(0.5).draw(canvas);
                dot.scale(0.14 + 0.06 * swell).tint(colour).draw(canvas);
            }
        } else if swell > 0.0 {
            dot.at(at).scale(0.2 * swell).tint(colour.mix(Colour::WHITE, 0.7)).draw(canvas);
        }
    }
}
