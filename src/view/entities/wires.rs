//! A dotted wire runs from each switch to what it works, through the ground where it can, and lights while it is on.

use super::badges::badge_colour;
use crate::game::level::Tile;
use crate::game::world::Id;
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::scene::Scene;
use crate::view::wiring::{WIRE_SPACING, dots};

/// With more wires than this in view, they would tell less than the badges do alone.
const MAX_SHOWN: usize = 32;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let dot = sprite("fx/dot");
    for wire in scene.wiring.wires.iter().filter(|wire| wire.bounds().overlaps(scene.frame)).take(MAX_SHOWN) {
        let Some(switch) = scene.get(Id::of_thing(wire.switch)) else { continue };
        let (on, seconds) = (switch.kind.is_on() == Some(true), scene.seconds(switch.body.clock));
        let colour = badge_colour(wire.badge);
        for &[from, to] in wire.corners.array_windows() {
            for (index, at) in dots(from, to, WIRE_SPACING, scene.frame) {
                // A live wire is thicker, and swells run along it towards what it works.
                let size = if on { 0.15 + 0.04 * (index as f32 * 0.7 - seconds * 8.0).sin() } else { 0.1 };
                // In the air it is finer, so as not to look like something to touch.
                let (size, rim) =
                    if scene.level.terrain.tile_at(at) == Tile::Ground { (size, 0.7) } else { (size * 0.7, 0.35) };
                dot.at(at).scale(size + 0.07).tint(Colour::INK).fade(rim).draw(canvas);
                dot.at(at).scale(size).tint(colour).draw(canvas);
            }
        }
    }
}
