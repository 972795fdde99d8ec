//! What stands where in a level's file. Unlike the loader it reads past mistakes, so that they can be seen and mended.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{IVec2, Vec2, vec2};
use toml::{Table, Value};

use super::grid::{EMPTY, GlyphGrid};
use super::kind::{PLACEMENT_KEYS, number};
use super::{Area, ItemKind};
use crate::common::files::{Diagnostic, Source};
use crate::game::level::{MAX_COLUMNS, MAX_ROWS, Tile};

/// Tells an item from the rest, and stays the same when its keys or its name change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub kind: ItemKind,
    pub cell: IVec2,
}

/// An entity, a piece of scenery or the start.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    pub area: Area,
    /// Its table's name, unless a built-in glyph places it.
    pub table: Option<String>,
    /// What it is drawn with, unless it is placed by `at`.
    pub glyph: Option<char>,
    /// Its table, without the keys that place it.
    pub keys: Arc<Table>,
}

#[derive(Clone, Debug)]
pub struct Plan {
    pub root: Table,
    /// The map with its glyphs, and with only its terrain.
    pub(super) grid: GlyphGrid,
    pub(super) ground: GlyphGrid,
    /// In reading order.
    pub items: Vec<Item>,
}

impl Item {
    pub fn new(kind: ItemKind, keys: Table, area: Area) -> Self {
        Self { kind, area, table: None, glyph: None, keys: Arc::new(keys) }
    }

    pub fn spot(&self) -> Spot {
        Spot { kind: self.kind, cell: self.area.min }
    }

    pub fn shifted(&self, by: IVec2) -> Self {
        Self { area: self.area.shifted(by), ..self.clone() }
    }

    pub fn shares_table_with(&self, other: &Self) -> bool {
        self.table.is_some() && (self.kind, &self.table) == (other.kind, &other.table)
    }

    /// The names of the switches that work it.
    pub fn switches(&self) -> Vec<&str> {
        switches_in(&self.keys)
    }

    pub fn works(&self, target: &Self) -> bool {
        self.kind.is_switch() && self.table.as_deref().is_some_and(|name| target.switches().contains(&name))
    }

    pub fn path(&self) -> Vec<Vec2> {
        self.keys.get("path").and_then(Value::as_array).into_iter().flatten().filter_map(pair).collect()
    }
}

impl Plan {
    /// Fails only if the text is not TOML, is of a newer format, or has no map to show.
    pub fn read(source: &Source) -> Result<Self, Diagnostic> {
        source.table()?;
        let refusal = |cause: &str| source.diagnostic(0..0, cause);
        let root: Table = source.text.parse().map_err(|error: toml::de::Error| refusal(error.message()))?;
        let grid = GlyphGrid::read(root.get("map").and_then(Value::as_str).unwrap_or_default());
        let size = grid.bounds().size();
        if size.min_element() == 0 {
            return Err(refusal("the level has no `map`"));
        }
        if size.x as usize > MAX_COLUMNS || size.y as usize > MAX_ROWS {
            return Err(refusal(&format!("a map has at most {MAX_COLUMNS} by {MAX_ROWS} cells")));
        }
        let (mut claims, mut items) = (BTreeMap::new(), Vec::new());
        for (kind, name, table) in tables(&root) {
            let mut item = Item::new(kind, own_keys(kind, name, table), grid.bounds());
            (item.table, item.glyph) = (Some(name.clone()), glyph_in(table));
            if let Some(glyph) = item.glyph {
                claims.entry(glyph).or_insert(item);
            } else if let Some(area) = area_in(table).filter(|&area| grid.bounds().encloses(area)) {
                items.push(Item { area, ..item });
            }
        }
        let mut ground = grid.clone();
        for cell in grid.bounds().cells() {
            let glyph = ground.get(cell);
            let built_in = || Some(Item::new(ItemKind::of_glyph(glyph)?, Table::new(), Area::cell(cell)));
            let Some(item) = claims.get(&glyph).cloned().or_else(built_in) else { continue };
            let area = if item.kind.spans_cells() { ground.block_from(cell) } else { Area::cell(cell) };
            ground.fill(area, EMPTY);
            items.push(Item { area, glyph: Some(glyph), ..item });
        }
        items.sort_by_key(|item| (item.area.min.y, item.area.min.x, item.glyph.is_none()));
        Ok(Self { root, grid, ground, items })
    }

    pub fn bounds(&self) -> Area {
        self.grid.bounds()
    }

    /// An unknown glyph counts as empty.
    pub fn tile(&self, cell: IVec2) -> Tile {
        Tile::from_glyph(self.ground.get(cell)).unwrap_or(Tile::Empty)
    }

    pub fn item(&self, spot: Spot) -> Option<&Item> {
        let first = self.items.partition_point(|item| (item.area.min.y, item.area.min.x) < (spot.cell.y, spot.cell.x));
        self.items[first..].iter().take_while(|item| item.area.min == spot.cell).find(|item| item.kind == spot.kind)
    }

    /// The smallest that covers the cell, and scenery last.
    pub fn item_at(&self, cell: IVec2) -> Option<&Item> {
        let covering = self.items.iter().filter(|item| item.area.contains(cell));
        covering.min_by_key(|item| (item.kind == ItemKind::SCENERY, item.area.size().element_product()))
    }

    pub fn start(&self) -> Option<&Item> {
        self.items.iter().find(|item| item.kind == ItemKind::START)
    }

    /// Every item that its table places, itself among them.
    pub fn copies<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = &'a Item> {
        self.items.iter().filter(move |other| other.shares_table_with(item))
    }

    /// Each switch with a thing that it works.
    pub fn links(&self) -> impl Iterator<Item = (&Item, &Item)> {
        let targets = self.items.iter().filter(|target| target.keys.contains_key("switch"));
        targets.flat_map(|target| self.items.iter().filter(|it| it.works(target)).map(move |switch| (switch, target)))
    }
}

/// Every `[kind.name]`.
pub(super) fn tables(root: &Table) -> impl Iterator<Item = (ItemKind, &String, &Table)> {
    ItemKind::with_tables().flat_map(|kind| {
        let group = root.get(kind.name()).and_then(Value::as_table).into_iter().flatten();
        group.filter_map(move |(name, table)| Some((kind, name, table.as_table()?)))
    })
}

pub(super) fn own_keys(kind: ItemKind, name: &str, table: &Table) -> Table {
    let mut keys = table.clone();
    keys.retain(|key, _| !PLACEMENT_KEYS.contains(&key));
    if kind == ItemKind::SCENERY {
        keys.entry("piece").or_insert(name.into());
    }
    keys
}

pub(super) fn glyph_in(table: &Table) -> Option<char> {
    table.get("glyph")?.as_str()?.parse().ok().filter(|glyph: &char| glyph.is_alphanumeric())
}

pub(super) fn switches_in(table: &Table) -> Vec<&str> {
    match table.get("switch") {
        Some(Value::Array(names)) => names.iter().filter_map(Value::as_str).collect(),
        name => name.and_then(Value::as_str).into_iter().collect(),
    }
}

fn area_in(table: &Table) -> Option<Area> {
    let min = pair(table.get("at")?)?.as_ivec2();
    let size = table.get("size").and_then(pair).map_or(IVec2::ONE, |size| size.as_ivec2().max(IVec2::ONE));
    Some(Area { min, max: min + size })
}

fn pair(value: &Value) -> Option<Vec2> {
    let [x, y] = value.as_array()?.as_slice() else { return None };
    Some(vec2(number(x)? as f32, number(y)? as f32)).filter(|pair| pair.abs().cmple(Vec2::splat(1e4)).all())
}

/// Whole numbers are written without a point.
pub fn pair_value(pair: Vec2) -> Value {
    let spelt = |number: f32| match number.fract() {
        0.0 => Value::Integer(number as i64),
        _ => Value::Float(number.to_string().parse().unwrap_or_default()),
    };
    Value::Array(vec![spelt(pair.x), spelt(pair.y)])
}

/// Nothing for an empty path, which is the default.
pub fn path_value(path: &[Vec2]) -> Option<Value> {
    (!path.is_empty()).then(|| Value::Array(path.iter().copied().map(pair_value).collect()))
}

/// One name stands alone, and none needs no key.
pub fn switch_value(names: &[&str]) -> Option<Value> {
    match names {
        [] => None,
        [name] => Some((*name).into()),
        _ => Some(names.to_vec().into()),
    }
}
