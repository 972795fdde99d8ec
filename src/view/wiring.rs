//! Which badge each switch wears and where, and the routes of the wires between them.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Vec2, vec2};

use crate::common::geometry::Rect;
use crate::game::level::spec::Property;
use crate::game::level::{Level, Link, Thing, Tile};
use crate::view::gfx::Colour;

/// Seven colours over eight shapes, so that a pair comes round again only after 56.
const COLOURS: [u32; 7] = [0xffd24a, 0x6fd3ff, 0xff8f7a, 0xd9a8ff, 0xb9ee6a, 0xffffff, 0xffab4d];
/// From one dot of a wire to the next.
pub const WIRE_SPACING: f32 = 0.22;
/// How far above its centre a relay wears the badges that it reads.
pub const RELAY_INPUTS: f32 = 0.88;
/// Wires that share a floor run this far apart.
const LANE: f32 = 0.2;

#[derive(Clone, Default)]
pub struct Wiring {
    /// The number of each badge, by its first thing's index and the bits of its mark of health.
    badges: BTreeMap<(usize, Option<u32>), usize>,
    /// The switches that each creature is part of, by its index among the level's things.
    creatures: BTreeMap<usize, Vec<Link>>,
    pub wires: Vec<Wire>,
    pub cables: Vec<Cable>,
}

impl Wiring {
    /// What only shows story or directs the camera is left out, and so is a region that works nothing else.
    pub fn of(level: &Level) -> Self {
        let worked = level.things.iter().enumerate().filter(|(_, thing)| !thing.spec.is(Property::Decoration));
        let links = || worked.clone().flat_map(|(index, thing)| thing.switches.iter().map(move |link| (index, link)));
        let read: BTreeSet<usize> = links().map(|(_, link)| link.first()).collect();
        let is_shown = |&(index, thing): &(usize, &Thing)| {
            thing.spec.is(Property::Switch) && (read.contains(&index) || !thing.spec.is(Property::Intangible))
        };
        let switches = level.things.iter().enumerate().filter(is_shown).map(|(index, _)| (index, None));
        let mut wiring = Self { badges: switches.zip(0..).collect(), ..Self::default() };
        links().for_each(|(worked, link)| wiring.connect(level, link, worked));
        wiring
    }

    fn connect(&mut self, level: &Level, link: &Link, worked: usize) {
        let (switch, unused) = (link.first(), self.badges.len());
        let badge = *self.badges.entry((switch, link.health.map(f32::to_bits))).or_insert(unused);
        let (from, to) = (&level.things[switch], &level.things[worked]);
        if link.health.is_some() {
            // Wires to a crowd of creatures would tell less than their badges do alone.
            for &creature in link.things.iter().filter(|_| badge == unused) {
                self.creatures.entry(creature).or_default().push(Link { negated: false, ..link.clone() });
            }
        } else if from.rides.is_some() || to.rides.is_some() || to.spec.is(Property::Mortal) {
            self.cables.push(Cable { switch, badge, worked });
        } else {
            self.wires.push(Wire::new(level, switch, badge, to));
        }
    }

    pub fn badge(&self, switch: usize, health: Option<f32>) -> Option<usize> {
        self.badges.get(&(switch, health.map(f32::to_bits))).copied()
    }

    pub fn links_of_creature(&self, creature: usize) -> &[Link] {
        self.creatures.get(&creature).map_or(&[], Vec::as_slice)
    }
}

pub fn badge_colour(number: usize) -> Colour {
    Colour::hex(COLOURS[number % COLOURS.len()])
}

/// Whether a thing has a ceiling or a carrier to hang from, and no floor to stand on.
pub fn hangs(level: &Level, thing: &Thing) -> bool {
    let cells = thing.cells;
    if let Some(carrier) = thing.rides {
        return level.things[carrier].cells.max.y <= cells.min.y;
    }
    let tile = |y: f32| level.terrain.tile_at(vec2(cells.centre().x, y));
    let has_floor = matches!(tile(cells.max.y + 0.5), Tile::Ground | Tile::Ledge);
    tile(cells.min.y - 0.5) == Tile::Ground && !has_floor && !thing.spec.is(Property::Intangible)
}

/// Where a switch that is at `rect` wears its badge: on what holds it, where nothing that stands there hides it.
pub fn badge_place(level: &Level, thing: &Thing, rect: Rect) -> Vec2 {
    vec2(rect.centre().x, if hangs(level, thing) { rect.min.y - 0.5 } else { rect.max.y + 0.55 })
}

/// A wire with an end that rides or walks, which hangs slack between wherever its ends are.
#[derive(Clone)]
pub struct Cable {
    pub switch: usize,
    pub badge: usize,
    pub worked: usize,
}

#[derive(Clone)]
pub struct Wire {
    pub switch: usize,
    pub badge: usize,
    /// From the switch to the thing, along rows and columns.
    pub corners: [Vec2; 5],
}

impl Wire {
    fn new(level: &Level, switch: usize, badge: usize, worked: &Thing) -> Self {
        let thing = &level.things[switch];
        let (is_relay, worked) = (worked.spec.is(Property::Combines), worked.cells);
        let (from, to) = (badge_place(level, thing, thing.cells), worked.centre());
        let lane = LANE * (badge % 4) as f32;
        // It goes round a relay to the badges above it, so as not to be taken for the wire that leaves below.
        let side = if from.x > to.x { 1.0 } else { -1.0 };
        let (riser, to) = match is_relay {
            true => (to.x + side * (0.75 + lane), to - Vec2::Y * RELAY_INPUTS),
            false => (to.x + lane - 1.5 * LANE, to),
        };
        let by_row = |y: f32| [from, vec2(from.x, y), vec2(riser, y), vec2(riser, to.y)];
        let rows = [
            from.y + 0.55 + lane,
            from.y + 0.3 - lane,
            worked.max.y + 0.7 + lane,
            worked.min.y - 0.3 - lane / 2.0,
            from.y,
            from.y + 1.5 + lane,
        ];
        let corners = rows.map(by_row).into_iter().min_by_key(|route| exposure(level, route)).unwrap_or([from; 4]);
        let [a, b, c, d] = corners;
        Self { switch, badge, corners: [a, b, c, d, if is_relay { to } else { d }] }
    }

    pub fn bounds(&self) -> Rect {
        let point = |at| Rect::around(at, Vec2::splat(WIRE_SPACING));
        self.corners.iter().fold(point(self.corners[0]), |bounds, &corner| bounds.union(point(corner)))
    }
}

/// Roughly how much of a route hangs in the air or runs along a floor's edge, in tiles.
fn exposure(level: &Level, route: &[Vec2; 4]) -> u32 {
    const SAMPLES: u8 = 8;
    let leg = |&[from, to]: &[Vec2; 2]| {
        let points = (0..SAMPLES).map(|sample| from.lerp(to, (f32::from(sample) + 0.5) / f32::from(SAMPLES)));
        let is_buried =
            |point: Vec2| [0.0, 0.4].iter().all(|lift| level.terrain.tile_at(point - Vec2::Y * lift) == Tile::Ground);
        points.filter(|&point| !is_buried(point)).count() as f32 * from.distance(to)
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
