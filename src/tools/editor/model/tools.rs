//! What the pointer does on the map.

use glam::{IVec2, ivec2, vec2};
use toml::Table;

use super::fields::FieldType;
use super::values::path_value;
use super::{Area, Clipping, Item, ItemKind};

#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    /// Chooses and moves items.
    Select,
    /// Chooses and moves a rectangle of the map, terrain and all.
    Area,
    Brush,
    Rectangle,
    Fill,
    Eraser,
    Link,
    Place(Template),
    Paste,
}

/// What a new item starts as.
#[derive(Clone, Debug, PartialEq)]
pub struct Template {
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

impl Template {
    /// The start, every kind of entity, every piece of scenery, and the second player's start.
    pub fn all() -> Vec<Self> {
        let pieces = match ItemKind::SCENERY.field("piece").map(|field| &field.value_type) {
            Some(FieldType::OneOf(pieces)) => pieces.as_slice(),
            _ => &[],
        };
        let keys = pieces.iter().map(|piece| Table::from_iter([("piece".into(), piece.word.as_str().into())]));
        let scenery = keys.map(|keys| Self { keys, ..Self::of(ItemKind::SCENERY) });
        let things = ItemKind::with_tables().filter(|kind| *kind != ItemKind::SCENERY);
        [ItemKind::START]
            .into_iter()
            .chain(things)
            .map(Self::of)
            .chain(scenery)
            .chain([Self::of(ItemKind::PARTNER)])
            .collect()
    }

    pub fn of(kind: ItemKind) -> Self {
        let mut keys = if kind == ItemKind::SCENERY { Table::new() } else { kind.required_keys() };
        // A new platform travels, and a new plank is a see-saw.
        keys.extend(path_value(&[vec2(4.0, 0.0)]).filter(|_| kind.name() == "platform").map(|it| ("path".into(), it)));
        keys.extend(
            [("pivot".into(), 0.5.into()), ("swing".into(), 20.into())].into_iter().filter(|_| kind.has_hinge()),
        );
        let size = match () {
            () if kind.is_zone() => ivec2(4, 4),
            () if !kind.spans_cells() || kind.is_switch() => IVec2::ONE,
            () if kind.has_hinge() => ivec2(5, 1),
            () if kind.has_path() && !kind.is_intangible() => ivec2(3, 1),
            // Too tall to jump over.
            () => ivec2(1, 3),
        };
        Self { kind, keys, size }
    }

    /// One more like this item.
    pub fn like(item: &Item) -> Self {
        Self { kind: item.kind, keys: Table::clone(&item.keys), size: item.area.size() }
    }

    pub fn name(&self) -> &str {
        self.keys
            .get("piece")
            .filter(|_| self.kind == ItemKind::SCENERY)
            .and_then(|piece| piece.as_str())
            .unwrap_or(self.kind.name())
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

    /// For its icon: small, with no path or line of sight, and with whatever it cannot be shown without.
    pub fn posed(&self) -> Clipping {
        let mut posed = Self { size: self.size.min(IVec2::splat(2)), ..self.clone() };
        posed.keys.remove("path");
        posed.keys.extend(self.kind.field("sight").map(|_| ("sight".into(), 0.into())));
        posed.keys.iter_mut().filter(|(_, value)| value.as_str() == Some("")).for_each(|(_, text)| *text = "Aa".into());
        let mut clip = posed.clip();
        for (field, rule) in self.kind.link_fields().filter(|(field, _)| field.required) {
            let Some(kind) = rule.targets.first().and_then(|kind| ItemKind::named(kind)) else { continue };
            let partner = Item { table: Some("partner".into()), ..Self::of(kind).item(Area::cell(ivec2(0, 2))) };
            clip.items[0] = clip.items[0].with_key(&field.key, Some(partner.label().into()));
            clip.extent = clip.extent.union(partner.area);
            clip.items.push(partner);
        }
        clip
    }

    pub fn item(&self, area: Area) -> Item {
        Item::new(self.kind, self.keys.clone(), area)
    }
}
