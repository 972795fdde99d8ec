//! Which badge each switch wears and where, and the routes of the wires between them.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use crate::common::geometry::Rect;
use crate::game::level::spec::Property;
use crate::game::level::{Level, Terrain, Tile};

/// From one dot of a wire to the next.
pub const WIRE_SPACING: f32 = 0.22;
/// Wires that share a floor run this far apart.
const LANE: f32 = 0.2;

#[derive(Clone)]
pub struct Wiring {
    /// The number of each switch's badge, by its index among the level's things.
    pub badges: BTreeMap<usize, usize>,
    pub wires: Vec<Wire>,
}

impl Wiring {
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

#[derive(Clone)]
pub struct Wire {
    pub switch: usize,
    pub badge: usize,
    /// From the switch to the thing, along rows and columns.
    pub corners: [Vec2; 4],
}

impl Wire {
    fn new(level: &Level, switch: usize, badge: usize, worked: Rect) -> Self {
        let (from, to) = (badge_place(&level.terrain, level.things[switch].cells), worked.centre());
        let lane = LANE * (badge % 4) as f32;
        let riser = to.x + lane - 1.5 * LANE;
        let by_row = |y: f32| [from, vec2(from.x, y), vec2(riser, y), vec2(riser, to.y)];
        let rows =
            [from.y + 0.55 + lane, from.y + 0.3 - lane, worked.max.y + 0.7 + lane, worked.min.y - 0.3 - lane / 2.0];
        let corners = rows.map(by_row).into_iter().min_by_key(|route| exposure(level, route)).unwrap_or([from; 4]);
        Self { switch, badge, corners }
    }

    pub fn bounds(&self) -> Rect {
        let point = |at| Rect::around(at, Vec2::splat(WIRE_SPACING));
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
pub fn dots(from: Vec2, to: Vec2, spacing: f32, view: Rect) -> impl Iterator<Item = (u32, Vec2)> {
    let ((direction, length), reach) = ((to - from).normalize_and_length(), view.size().length() / 2.0);
    let nearest = (view.centre() - from).dot(direction);
    let passes = (view.centre() - from).perp_dot(direction).abs() < reach;
    let end = if passes { ((nearest + reach).min(length) / spacing).round() as u32 } else { 0 };
    (((nearest - reach) / spacing) as u32..end).map(move |dot| (dot, from + direction * dot as f32 * spacing))
}
