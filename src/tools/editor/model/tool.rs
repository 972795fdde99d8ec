//! What the pointer does on the map.

use glam::{IVec2, ivec2, vec2};
use toml::Table;

use super::fields::{self, FieldType};
use super::plan::path_value;
use super::{Area, Clipping, Item, ItemKind};

#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    /// Chooses and moves items.
    Select,
    /// Chooses and moves a rectangle of the map, terrain and all.
    Region,
    Brush,
    Rectangle,
    Fill,
    Eraser,
    Link,
    Place(Pattern),
    Paste,
}

/// What a new item starts as.
#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub kind: ItemKind,
    pub keys: Table,
    /// What a click gives. A drag gives any size.
    pub size: IVec2,
}

impl Tool {
    pub fn paints(&self) -> bool {
        matches!(self, Self::Brush | Self::Rectangle | Self::Fill)
    }
}

impl Pattern {
    /// The start, every kind of entity, and every piece of scenery.
    pub fn all() -> Vec<Self> {
        let pieces = fields::of_kind(ItemKind::SCENERY).iter().flat_map(|field| match &field.shape {
            FieldType::OneOf(pieces) => {
                pieces.iter().map(|piece| (field.key.clone(), piece.word.as_str().into())).collect()
            }
            _ => Vec::new(),
        });
        let scenery = pieces.map(|key| Self { keys: Table::from_iter([key]), ..Self::of(ItemKind::SCENERY) });
        [ItemKind::START].into_iter().chain(ItemKind::entities()).map(Self::of).chain(scenery).collect()
    }

    pub fn of(kind: ItemKind) -> Self {
        let mut keys = if kind == ItemKind::SCENERY { Table::new() } else { kind.required_keys() };
        keys.extend(path_value(&[vec2(4.0, 0.0)]).filter(|_| kind.name() == "platform").map(|it| ("path".into(), it)));
        let size = match kind.spans_cells() && !kind.is_switch() {
            false => IVec2::ONE,
            true if kind.has_path() => ivec2(3, 1),
            // Too tall to jump over.
            true => ivec2(1, 3),
        };
        Self { kind, keys, size }
    }

    /// One more like this item.
    pub fn like(item: &Item) -> Self {
        Self { kind: item.kind, keys: Table::clone(&item.keys), size: item.area.size() }
    }

    pub fn name(&self) -> &str {
        self.keys.get("piece").and_then(|piece| piece.as_str()).unwrap_or(self.kind.name())
    }

    /// It stands on the cell, with its middle over it, as far as the map allows.
    pub fn area_at(&self, cell: IVec2, bounds: Area) -> Area {
        let min = cell - ivec2((self.size.x - 1) / 2, self.size.y - 1);
        let area = Area { min, max: min + self.size.min(bounds.size()) };
        area.shifted(area.confine(IVec2::ZERO, bounds))
    }

    pub fn clip(&self) -> Clipping {
        let extent = Area { min: IVec2::ZERO, max: self.size };
        Clipping { extent, items: vec![self.item(extent)], tiles: Vec::new() }
    }

    pub fn item(&self, area: Area) -> Item {
        Item::new(self.kind, self.keys.clone(), area)
    }
}
