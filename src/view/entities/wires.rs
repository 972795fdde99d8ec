//! A dotted wire runs from each switch to what it works, through the ground where it can, and lights while it is on.

use glam::{Vec2, vec2};

use super::links::{badge_colour, badge_place};
use crate::common::geometry::Rect;
use crate::game::level::{Level, Tile};
use crate::game::world::Id;
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::scene::Scene;

const SPACING: f32 = 0.22;
/// Wires that share a floor run this far apart.
const LANE: f32 = 0.2;
/// With more wires than this in view, they would tell less than the badges do alone.
const MAX_SHOWN: usize = 32;

#[derive(Clone)]
pub struct Wire {
    switch: usize,
    badge: usize,
    /// From the switch to the thing, along rows and columns.
    corners: [Vec2; 4],
}

impl Wire {
    pub fn new(level: &Level, switch: usize, badge: usize, worked: Rect) -> Self {
        let (from, to) = (badge_place(&level.terrain, level.things[switch].cells), worked.centre());
        let lane = LANE * (badge % 4) as f32;
        let riser = to.x + lane - 1.5 * LANE;
        let by_row = |y: f32| [from, vec2(from.x, y), vec2(riser, y), vec2(riser, to.y)];
        let rows =
            [from.y + 0.55 + lane, from.y + 0.3 - lane, worked.max.y + 0.7 + lane, worked.min.y - 0.3 - lane / 2.0];
        let corners = rows.map(by_row).into_iter().min_by_key(|route| exposure(level, route)).unwrap_or([from; 4]);
        Self { switch, badge, corners }
    }

    fn bounds(&self) -> Rect {
        let point = |at| Rect::around(at, Vec2::splat(SPACING));
        self.corners.iter().fold(point(self.corners[0]), |bounds, &corner| bounds.union(point(corner)))
    }
}

/// Roughly how much of a route hangs in the air, in tiles.
fn exposure(level: &Level, route: &[Vec2; 4]) -> u32 {
    const SAMPLES: u8 = 8;
    let leg = |&[from, to]: &[Vec2; 2]| {
        let points = (0..SAMPLES).map(|sample| from.lerp(to, (f32::from(sample) + 0.5) / f32::from(SAMPLES)));
        points.filter(|&point| level.terrain.tile_at(point) != Tile::Ground).count() as f32 * from.distance(to)
    };
    (route.array_windows().map(leg).sum::<f32>() / f32::from(SAMPLES)) as u32
}

/// Points along a line at this spacing, but only those in view, however long it is.
pub(super) fn dots(from: Vec2, to: Vec2, spacing: f32, view: Rect) -> impl Iterator<Item = (u32, Vec2)> {
    let ((direction, length), reach) = ((to - from).normalize_and_length(), view.size().length() / 2.0);
    let nearest = (view.centre() - from).dot(direction);
    let passes = (view.centre() - from).perp_dot(direction).abs() < reach;
    let end = if passes { ((nearest + reach).min(length) / spacing).round() as u32 } else { 0 };
    (((nearest - reach) / spacing) as u32..end).map(move |dot| (dot, from + direction * dot as f32 * spacing))
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let dot = sprite("fx/dot");
    for wire in scene.links.wires.iter().filter(|wire| wire.bounds().overlaps(scene.frame)).take(MAX_SHOWN) {
        let Some(switch) = scene.get(Id::of_thing(wire.switch)) else { continue };
        let (on, seconds) = (switch.kind.is_on() == Some(true), scene.seconds(switch.body.clock));
        let colour = badge_colour(wire.badge);
        for &[from, to] in wire.corners.array_windows() {
            for (index, at) in dots(from, to, SPACING, scene.frame) {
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
