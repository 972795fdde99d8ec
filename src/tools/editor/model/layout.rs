//! What stands where in a level's file. Unlike the loader it reads past errors, so that they can be seen and fixed.

use std::collections::BTreeMap;
use std::f32::consts::FRAC_1_SQRT_2;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use toml::{Table, Value};

use super::fields::Field;
use super::grid::{EMPTY, GlyphGrid};
use super::links::LinkTarget;
use super::values::{number, pair, strings};
use super::{Area, ItemKind};
use crate::common::files::{Diagnostic, Source};
use crate::game::level::spec::PlankSpec;
use crate::game::level::{MAX_COLUMNS, MAX_ROWS, Tile};

/// Links to a table with more copies than this are listed only for the first, so that listing stays quick.
const MAX_LINKED_COPIES: usize = 64;

/// Tells an item from the rest, and stays the same when its keys or its name change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ItemId {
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

/// One item naming another.
#[derive(Clone, Copy, Debug)]
pub struct ItemLink<'a> {
    /// The item that has the key.
    pub owner: &'a Item,
    pub field: &'static Field,
    pub target: &'a Item,
    pub entry: LinkTarget<'a>,
}

#[derive(Clone, Debug)]
pub struct LevelLayout {
    pub root: Table,
    /// The map with its glyphs, and with only its terrain.
    pub(super) grid: GlyphGrid,
    pub(super) terrain: GlyphGrid,
    /// In reading order.
    pub items: Vec<Item>,
    /// The items that each table places, by its kind and name. Those with no table go by their kind's name.
    copies: BTreeMap<(ItemKind, String), Vec<usize>>,
}

impl Item {
    pub fn new(kind: ItemKind, keys: Table, area: Area) -> Self {
        Self { kind, area, table: None, glyph: None, keys: Arc::new(keys) }
    }

    pub fn id(&self) -> ItemId {
        ItemId { kind: self.kind, cell: self.area.min }
    }

    /// Its table's name, or else its kind's.
    pub fn label(&self) -> &str {
        self.table.as_deref().unwrap_or(self.kind.name())
    }

    pub fn shifted(&self, by: IVec2) -> Self {
        Self { area: self.area.shifted(by), ..self.clone() }
    }

    pub fn with_key(&self, key: &str, value: Option<Value>) -> Self {
        let mut item = self.clone();
        let keys = Arc::make_mut(&mut item.keys);
        match value {
            Some(value) => keys.insert(key.to_owned(), value),
            None => keys.remove(key),
        };
        item
    }

    /// What the file gives for this key, or else its default.
    pub fn value(&self, key: &str) -> Option<&Value> {
        self.keys.get(key).or_else(|| self.kind.field(key)?.default.as_ref())
    }

    pub fn number(&self, key: &str) -> Option<f32> {
        self.value(key).and_then(number).map(|number| number as f32).filter(|number| number.is_finite())
    }

    /// Whether it is a tilted plank that is seen in this cell, away from its own row.
    fn leans_into(&self, cell: IVec2) -> bool {
        if !self.keys.contains_key("angle") || !self.kind.has_hinge() || self.area.contains(cell) {
            return false;
        }
        let Some(angle) = self.number("angle").filter(|&angle| angle != 0.0) else { return false };
        let (plank, cells) =
            (PlankSpec { pivot: self.number("pivot"), angle, ..PlankSpec::default() }, self.area.rect());
        let (axis, reach) = (Vec2::from_angle(angle.to_radians()), cells.size().x / 2.0);
        let offset = Area::cell(cell).rect().centre() - plank.centre(cells);
        offset.distance(axis * offset.dot(axis).clamp(-reach, reach)) <= FRAC_1_SQRT_2
    }

    /// The entries of one of its links.
    pub fn entries(&self, key: &str) -> Vec<&str> {
        strings(self.keys.get(key))
    }

    pub fn path(&self) -> Vec<Vec2> {
        self.keys.get("path").and_then(Value::as_array).into_iter().flatten().filter_map(pair).collect()
    }

    pub fn is_meant_by(&self, target: LinkTarget) -> bool {
        self.kind == target.kind && self.label() == target.name
    }
}

impl LevelLayout {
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
            } else if let Some(area) = area_in(kind, table).filter(|&area| grid.bounds().encloses(area)) {
                items.push(Item { area, ..item });
            }
        }
        let mut terrain = grid.clone();
        for cell in grid.bounds().cells() {
            let glyph = terrain.get(cell);
            let built_in = || Some(Item::new(ItemKind::of_glyph(glyph)?, Table::new(), Area::cell(cell)));
            let Some(item) = claims.get(&glyph).cloned().or_else(built_in) else { continue };
            let area = if item.kind.spans_cells() { terrain.block_from(cell) } else { Area::cell(cell) };
            terrain.fill(area, EMPTY);
            items.push(Item { area, glyph: Some(glyph), ..item });
        }
        items.sort_by_key(|item| (item.area.min.y, item.area.min.x, item.glyph.is_none()));
        let mut copies: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, item) in items.iter().enumerate() {
            copies.entry((item.kind, item.label().to_owned())).or_default().push(index);
        }
        Ok(Self { root, grid, terrain, items, copies })
    }

    pub fn bounds(&self) -> Area {
        self.grid.bounds()
    }

    /// An unknown glyph counts as empty.
    pub fn tile(&self, cell: IVec2) -> Tile {
        Tile::from_glyph(self.terrain.get(cell)).unwrap_or(Tile::Empty)
    }

    pub fn item(&self, id: ItemId) -> Option<&Item> {
        let first = self.items.partition_point(|item| (item.area.min.y, item.area.min.x) < (id.cell.y, id.cell.x));
        self.items[first..].iter().take_while(|item| item.area.min == id.cell).find(|item| item.kind == id.kind)
    }

    /// Those that cover the cell, from the smallest to the largest, and scenery last.
    pub fn items_at(&self, cell: IVec2) -> Vec<&Item> {
        let mut covering: Vec<&Item> = self.items.iter().filter(|item| item.area.contains(cell)).collect();
        covering.sort_by_key(|item| (item.kind == ItemKind::SCENERY, item.area.size().element_product()));
        covering
    }

    /// Those that stand in the cell, and then the planks that lean into it.
    pub fn items_seen_at(&self, cell: IVec2) -> impl Iterator<Item = &Item> {
        self.items_at(cell).into_iter().chain(self.items.iter().filter(move |item| item.leans_into(cell)))
    }

    /// What a click there means. A zone answers only at its edge, so that its inside can be edited.
    pub fn item_at(&self, cell: IVec2) -> Option<&Item> {
        let is_inside = |item: &Item| Area { min: item.area.min + 1, max: item.area.max - 1 }.contains(cell);
        self.items_seen_at(cell).find(|item| !(item.kind.is_zone() && is_inside(item)))
    }

    pub fn start(&self) -> Option<&Item> {
        self.items.iter().find(|item| item.kind == ItemKind::START)
    }

    /// The items that a table places.
    pub fn placed_by(&self, kind: ItemKind, name: &str) -> impl ExactSizeIterator<Item = &Item> + use<'_> {
        let indices = self.copies.get(&(kind, name.to_owned())).map_or(&[][..], Vec::as_slice);
        indices.iter().map(|&index| &self.items[index])
    }

    /// Every item that its table places, itself among them. There are none if it has no table.
    pub fn copies(&self, item: &Item) -> impl ExactSizeIterator<Item = &Item> + use<'_> {
        self.placed_by(item.kind, item.table.as_deref().unwrap_or_default())
    }

    pub fn links_of<'a>(&'a self, owner: &'a Item) -> impl Iterator<Item = ItemLink<'a>> {
        links_in(owner.kind, &owner.keys, &self.root).flat_map(move |(field, entry)| {
            let (before, most) = entry.copy.map_or((0, MAX_LINKED_COPIES), |copy| (copy.saturating_sub(1), 1));
            let targets = self.placed_by(entry.kind, entry.name).skip(before).take(most);
            targets.map(move |target| ItemLink { owner, field, target, entry })
        })
    }

    pub fn links(&self) -> impl Iterator<Item = ItemLink<'_>> {
        self.items.iter().filter(|item| !item.keys.is_empty()).flat_map(|owner| self.links_of(owner))
    }
}

/// Every `[kind.name]`.
pub(super) fn tables(root: &Table) -> impl Iterator<Item = (ItemKind, &String, &Table)> {
    ItemKind::with_tables().flat_map(|kind| {
        let group = root.get(kind.name()).and_then(Value::as_table).into_iter().flatten();
        group.filter_map(move |(name, table)| Some((kind, name, table.as_table()?)))
    })
}

/// What a table of this kind names, and under which key. `root` is the whole file.
pub(super) fn links_in<'a>(
    kind: ItemKind,
    table: &'a Table,
    root: &'a Table,
) -> impl Iterator<Item = (&'static Field, LinkTarget<'a>)> {
    kind.link_fields().flat_map(move |(field, rule)| {
        strings(table.get(&field.key)).into_iter().filter_map(move |entry| Some((field, rule.resolve(entry, root)?)))
    })
}

/// Every table that some link in the file names.
pub(super) fn linked_tables(root: &Table) -> impl Iterator<Item = (ItemKind, &str)> {
    tables(root).flat_map(|(kind, _, table)| links_in(kind, table, root)).map(|(_, target)| (target.kind, target.name))
}

pub(super) fn own_keys(kind: ItemKind, name: &str, table: &Table) -> Table {
    let mut keys = table.clone();
    keys.retain(|key, _| !kind.is_placed_by(key));
    if kind == ItemKind::SCENERY {
        keys.entry("piece").or_insert(name.into());
    }
    keys
}

pub(super) fn glyph_in(table: &Table) -> Option<char> {
    table.get("glyph")?.as_str()?.parse().ok().filter(|glyph: &char| glyph.is_alphanumeric())
}

fn area_in(kind: ItemKind, table: &Table) -> Option<Area> {
    let min = pair(table.get("at")?)?.as_ivec2();
    let size = table.get("size").filter(|_| kind.is_placed_by("size")).and_then(pair);
    Some(Area { min, max: min + size.map_or(IVec2::ONE, |size| size.as_ivec2().max(IVec2::ONE)) })
}
