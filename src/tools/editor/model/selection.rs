//! What is chosen, and a copy of it.

use glam::IVec2;

use super::grid::{EMPTY, glyph_of};
use super::{Area, Item, ItemId, LevelLayout};
use crate::game::level::Tile;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    pub ids: Vec<ItemId>,
    /// Its terrain is chosen too.
    pub area: Option<Area>,
}

/// Items and terrain, where they were when they were copied.
#[derive(Clone, Debug, PartialEq)]
pub struct Clipping {
    pub extent: Area,
    pub items: Vec<Item>,
    /// Empty cells are left out, so pasting erases nothing.
    pub tiles: Vec<(IVec2, char)>,
}

impl Clipping {
    pub fn of_tile(tile: Tile) -> Self {
        Self { extent: Area::cell(IVec2::ZERO), items: Vec::new(), tiles: vec![(IVec2::ZERO, glyph_of(tile))] }
    }
}

impl Selection {
    pub fn of(id: ItemId) -> Self {
        Self { ids: vec![id], area: None }
    }

    /// The items that reach into the area. A zone must lie wholly inside it.
    pub fn of_items_in(area: Area, layout: &LevelLayout) -> Self {
        let is_in = |item: &&Item| {
            if item.kind.is_zone() { area.encloses(item.area) } else { item.area.within(area).is_some() }
        };
        let ids = layout.items.iter().filter(is_in).map(Item::id).collect();
        Self { ids, area: None }
    }

    /// The area's terrain, and the items that are wholly inside it.
    pub fn of_all_in(area: Area, layout: &LevelLayout) -> Self {
        let ids = layout.items.iter().filter(|item| area.encloses(item.area)).map(Item::id).collect();
        Self { ids, area: area.within(layout.bounds()) }
    }

    pub fn is_empty(&self) -> bool {
        self.ids.is_empty() && self.area.is_none()
    }

    pub fn items<'a>(&self, layout: &'a LevelLayout) -> Vec<&'a Item> {
        self.ids.iter().filter_map(|&id| layout.item(id)).collect()
    }

    /// The item, if it is all that is chosen.
    pub fn only<'a>(&self, layout: &'a LevelLayout) -> Option<&'a Item> {
        let ([id], None) = (self.ids.as_slice(), self.area) else { return None };
        layout.item(*id)
    }

    pub fn extent(&self, layout: &LevelLayout) -> Option<Area> {
        self.items(layout).iter().map(|item| item.area).chain(self.area).reduce(Area::union)
    }

    pub fn shifted(&self, by: IVec2) -> Self {
        Self {
            ids: self.ids.iter().map(|&id| ItemId { cell: id.cell + by, ..id }).collect(),
            area: self.area.map(|area| area.shifted(by)),
        }
    }

    pub fn copy(&self, layout: &LevelLayout) -> Option<Clipping> {
        let tiles = self.area.into_iter().flat_map(Area::cells).map(|cell| (cell, layout.terrain.get(cell)));
        Some(Clipping {
            extent: self.extent(layout)?,
            items: self.items(layout).into_iter().cloned().collect(),
            tiles: tiles.filter(|&(_, glyph)| glyph != EMPTY).collect(),
        })
    }

    /// Forgets what is no longer there, as after an undo.
    pub fn prune(&mut self, layout: &LevelLayout) {
        self.ids.retain(|&id| layout.item(id).is_some());
        self.area = self.area.and_then(|area| area.within(layout.bounds()));
    }
}
