//! A level to draw, made from a plan whatever its mistakes.

use glam::{IVec2, vec2};
use serde::de::DeserializeOwned;
use toml::Table;

use super::{Area, Item, ItemKind, Plan};
use crate::common::files::Source;
use crate::game::level::spec::Property;
use crate::game::level::{Clock, Level, Link, Scenery, Terrain, Thing};

impl Plan {
    pub fn sketch(&self) -> Level {
        let size = self.bounds().size();
        let mut terrain = Terrain::empty(size.x, size.y);
        self.bounds().cells().for_each(|cell| terrain.set(cell.x, cell.y, self.tile(cell)));
        Level { theme: read(&self.root, "theme"), ..sketch(terrain, &self.items) }
    }
}

/// Only for showing: it has none of a level's settings.
pub fn sketch(terrain: Terrain, items: &[Item]) -> Level {
    let mut level = Level::parse(&Source::new("", "map = '@'")).expect("the smallest level loads");
    // With no length of tape to play, taped things stay where they are placed.
    level.tape.seconds = 0.0;
    level.terrain = terrain;
    let out_of_sight = Area::cell(IVec2::splat(-10_000));
    level.start =
        items.iter().find(|item| item.kind == ItemKind::START).map_or(out_of_sight, |start| start.area).rect();

    let entities: Vec<&Item> = items.iter().filter(|item| item.kind.sample().is_some()).collect();
    let thing = |item: &&Item| {
        let own = (!item.keys.is_empty()).then(|| item.kind.read(&item.keys)).flatten();
        let spec = own.or_else(|| item.kind.sample().cloned())?;
        let named =
            |name| (0..).zip(&entities).filter(move |it| it.1.kind.is_switch() && it.1.table.as_deref() == name);
        let switches = item.switches().into_iter().flat_map(|name| named(Some(name))).map(|(index, _)| index);
        let clock = if spec.is(Property::AlwaysImmune) { Some(Clock::Immune) } else { read(&item.keys, "clock") };
        let link = |index: usize| Link { things: [index].into(), health: None, negated: false };
        Some(Thing {
            clock: clock.unwrap_or_default(),
            rate: read(&item.keys, "rate").filter(|rate: &f32| (0.0..=8.0).contains(rate)).unwrap_or(1.0),
            switches: switches.take(u32::BITS as usize).map(link).collect(),
            ..Thing::new(item.table.clone().unwrap_or_default(), item.area.rect(), spec)
        })
    };
    level.things = entities.iter().filter_map(thing).collect();

    let scenery = |item: &Item| {
        let cells = item.area.rect();
        Some(Scenery {
            piece: read(&item.keys, "piece")?,
            foot: vec2(cells.centre().x, cells.max.y),
            front: false,
            rides: None,
        })
    };
    level.scenery = items.iter().filter(|item| item.kind == ItemKind::SCENERY).filter_map(scenery).collect();
    level
}

fn read<T: DeserializeOwned>(table: &Table, key: &str) -> Option<T> {
    table.get(key)?.clone().try_into().ok()
}
