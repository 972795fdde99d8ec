//! What sets one level's picture apart from its neighbours', worked out once from its map and its place in its world.

use glam::Vec2;

use super::caves::find_caves;
use super::cell_set::CellSet;
use super::ground::GroundMap;
use super::light::Lighting;
use super::strata::Strata;
use super::theme::Look;
use super::weather::Weather;
use crate::common::easing::lerp;
use crate::game::level::spec::Property;
use crate::game::level::{Level, Thing};
use crate::storage::catalogue::{LevelPlace, Skin};

/// The size of the landmark in a world's first level, and in its last.
const ZOOMS: [f32; 2] = [0.74, 1.5];
/// A level's `hour` runs from 1 to this.
const LAST_HOUR: f32 = 5.0;
/// The share of the hour's light that reaches a room.
const LIGHT_INDOORS: f32 = 0.25;

pub struct Landscape {
    pub look: &'static Look,
    pub lighting: Lighting,
    pub is_indoors: bool,
    pub zoom: f32,
    /// Its number in its world, for choices that should differ from one level to the next.
    pub turn: usize,
    pub strata: Strata,
    pub caves: CellSet,
    /// The top and bottom rows of all that a thing may cover. Decoration keeps clear of them.
    pub busy: CellSet,
}

impl Landscape {
    pub fn of(level: &Level, skin: Skin) -> Self {
        let (look, terrain) = (Look::of(skin), &level.terrain);
        let is_roofed = GroundMap::of(terrain).is_roofed() && look.suits_room;
        let room = look.room.as_ref().filter(|_| level.indoors.unwrap_or(is_roofed));
        let progress = skin.place.and_then(LevelPlace::progress);
        let hour = level.hour.map(|hour| f32::from(hour - 1) / (LAST_HOUR - 1.0)).or(progress);
        let turn = skin.place.map_or(0, |place| place.index);
        let mut busy = CellSet::empty(terrain);
        for thing in level.things.iter().filter(|thing| is_seen(thing)) {
            let (columns, rows) = level.sweep(thing).cell_ranges();
            let columns = columns.start.max(0)..columns.end.min(terrain.width);
            busy.add(columns.flat_map(|column| [(column, rows.start), (column, rows.end - 1)]));
        }
        busy.add([(level.start.min.x as i32, level.start.min.y as i32)]);
        let outside = look.at_hour(hour);
        let let_in = if hour.is_some() && !look.has_own_view { LIGHT_INDOORS } else { 0.0 };
        Self {
            look,
            lighting: room.map(|room| room.towards(&outside.light, let_in)).unwrap_or(outside),
            is_indoors: room.is_some(),
            zoom: progress.filter(|_| !look.has_own_view).map_or(1.0, |progress| lerp(ZOOMS[0], ZOOMS[1], progress)),
            turn,
            strata: Strata::of(terrain, look, turn % 2 == 1),
            caves: find_caves(terrain),
            busy,
        }
    }

    /// Whether the sky or the room is seen from another side than in the levels before and after it.
    pub fn is_turned(&self) -> bool {
        self.turn % 2 == 1 && !self.look.has_own_view
    }

    pub fn weather(&self) -> &Weather {
        self.look.room_weather.as_ref().filter(|_| self.is_indoors).unwrap_or(&self.look.weather)
    }

    /// Whether nothing that takes part in the play is in this cell or beside it.
    pub fn is_quiet(&self, column: i32, row: i32) -> bool {
        !(column - 1..=column + 1).any(|column| self.busy.has((column, row)))
    }

    /// Whether the backdrop can be seen at this point.
    pub fn is_open(&self, ground: GroundMap, point: Vec2) -> bool {
        let cell = point.floor().as_ivec2();
        !ground.is_ground(cell.x, cell.y) && !self.caves.has(cell.into())
    }
}

pub fn is_seen(thing: &Thing) -> bool {
    !(thing.spec.is(Property::Intangible) && thing.spec.is(Property::Decoration))
}
