//! A level to draw, made from items whatever their errors.

use std::collections::BTreeSet;
use std::fmt::Write;

use glam::IVec2;
use toml::Value;

use super::values::pair_value;
use super::{Area, Item, ItemKind, LevelLayout};
use crate::common::files::Source;
use crate::game::level::{Level, Terrain};

/// Each error costs one more reading. Past this many, things are shown with their default keys.
const MAX_ERRORS: usize = 24;

impl LevelLayout {
    pub fn preview_level(&self) -> Level {
        let size = self.bounds().size();
        let mut terrain = Terrain::empty(size.x, size.y);
        self.bounds().cells().for_each(|cell| terrain.set(cell.x, cell.y, self.tile(cell)));
        let theme = self.root.get("theme").and_then(|theme| theme.clone().try_into().ok());
        let indoors = self.root.get("indoors").and_then(Value::as_bool);
        let hour = self.root.get("hour").and_then(|hour| hour.clone().try_into().ok()).filter(|&hour| hour > 0);
        Level { theme, indoors, hour, ..preview_level(terrain, &self.items) }
    }
}

/// The loader reads the items, and each key that it refuses is left out. It has none of a level's settings.
pub fn preview_level(terrain: Terrain, items: &[Item]) -> Level {
    let [start, partner] = [ItemKind::START, ItemKind::PARTNER]
        .map(|kind| items.iter().find(|item| item.kind == kind).map(|start| start.area));
    let mut items: Vec<Item> = items.iter().filter(|item| !item.kind.is_start()).cloned().collect();
    let mut errors = 0;
    let level = loop {
        let (source, lines) = as_file(&terrain, &items);
        let error = match Level::parse(&source) {
            Ok(level) => break level,
            Err(error) => error,
        };
        errors += 1;
        let line = error.offset_in(&source.text).and_then(|at| lines.into_iter().rfind(|line| line.start <= at));
        match line {
            Some(ItemLine { item, key, .. }) if errors < MAX_ERRORS => leave_out(&mut items, item, key),
            _ if errors <= MAX_ERRORS => items.iter_mut().for_each(|item| item.keys = item.kind.required_keys().into()),
            Some(ItemLine { item, .. }) => {
                let kind = items[item].kind;
                items.retain(|item| item.kind != kind);
            }
            None => {
                assert!(!std::mem::take(&mut items).is_empty(), "an empty map loads: {error}");
            }
        }
    };
    let out_of_sight = Area::cell(IVec2::splat(-10_000));
    at_rest(Level {
        terrain,
        start: start.unwrap_or(out_of_sight).rect(),
        partner_start: partner.map(Area::rect),
        ..level
    })
}

/// With no length of tape, none is recorded, and taped things stay where they are placed.
pub fn at_rest(mut level: Level) -> Level {
    level.tape.seconds = 0.0;
    level
}

/// Takes a key from every copy of an item's table. If the fault is in no one key, it takes them all, and then the item.
fn leave_out(items: &mut Vec<Item>, index: usize, key: Option<String>) {
    let faulty = items[index].clone();
    let is_copy = |item: &Item| (item.kind, &item.table) == (faulty.kind, &faulty.table);
    match key {
        Some(key) => items.iter_mut().filter(|item| is_copy(item)).for_each(|item| *item = item.with_key(&key, None)),
        None if !faulty.keys.is_empty() => items[index].keys = Default::default(),
        None => drop(items.remove(index)),
    }
}

struct ItemLine {
    /// In bytes.
    start: usize,
    item: usize,
    /// Missing for the table's header and its place.
    key: Option<String>,
}

/// An empty map, and a table with `at` for each item. The first copy of a table has its name.
fn as_file(terrain: &Terrain, items: &[Item]) -> (Source, Vec<ItemLine>) {
    let (columns, rows) = (".".repeat(terrain.width as usize - 1), ".\n".repeat(terrain.height as usize - 1));
    let mut text = format!("map = '''\n@{columns}\n{rows}'''\ntape.seconds = 0.01\n");
    let (mut lines, mut names) = (Vec::new(), BTreeSet::new());
    for (index, item) in items.iter().enumerate() {
        let is_first = item.table.is_some() && names.insert((item.kind, item.label()));
        let name = if is_first { item.label().to_owned() } else { format!("{}#{index}", item.label()) };
        lines.push(ItemLine { start: text.len(), item: index, key: None });
        let _ = writeln!(text, "[{}.{}]", item.kind, toml_edit::Key::new(name));
        let _ = writeln!(text, "at = {}", pair_value(item.area.min.as_vec2()));
        if item.kind.spans_cells() {
            let _ = writeln!(text, "size = {}", pair_value(item.area.size().as_vec2()));
        }
        let required = item.kind.required_keys();
        let missing = required.iter().filter(|(key, _)| !item.keys.contains_key(*key));
        let keys: Vec<(&String, &Value)> = item.keys.iter().chain(missing).collect();
        for (key, value) in keys {
            lines.push(ItemLine { start: text.len(), item: index, key: item.keys.get(key).map(|_| key.clone()) });
            let _ = writeln!(text, "{} = {value}", toml_edit::Key::new(key));
        }
    }
    (Source { name: String::new(), text }, lines)
}
