//! What is chosen, and a copy of it.

use glam::IVec2;

use super::grid::{EMPTY, glyph_of};
use super::{Area, Item, Plan, Spot};
use crate::game::level::Tile;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    pub spots: Vec<Spot>,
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
    pub fn of(spot: Spot) -> Self {
        Self { spots: vec![spot], area: None }
    }

    /// The items that reach into the area.
    pub fn of_items_in(area: Area, plan: &Plan) -> Self {
        let spots = plan.items.iter().filter(|item| item.area.within(area).is_some()).map(Item::spot).collect();
        Self { spots, area: None }
    }

    /// The area's terrain, and the items that are wholly inside it.
    pub fn of_all_in(area: Area, plan: &Plan) -> Self {
        let spots = plan.items.iter().filter(|item| area.encloses(item.area)).map(Item::spot).collect();
        Self { spots, area: area.within(plan.bounds()) }
    }

    pub fn is_empty(&self) -> bool {
        self.spots.is_empty() && self.area.is_none()
    }

    pub fn items<'a>(&self, plan: &'a Plan) -> Vec<&'a Item> {
        self.spots.iter().filter_map(|&spot| plan.item(spot)).collect()
    }

    /// The item, if it is all that is chosen.
    pub fn only<'a>(&self, plan: &'a Plan) -> Option<&'a Item> {
        let ([spot], None) = (self.spots.as_slice(), self.area) else { return None };
        plan.item(*spot)
    }

    pub fn extent(&self, plan: &Plan) -> Option<Area> {
        self.items(plan).iter().map(|item| item.area).chain(self.area).reduce(Area::union)
    }

    pub fn shifted(&self, by: IVec2) -> Self {
        Self {
            spots: self.spots.iter().map(|&spot| Spot { cell: spot.cell + by, ..spot }).collect(),
            area: self.area.map(|area| area.shifted(by)),
        }
    }

    pub fn copy(&self, plan: &Plan) -> Option<Clipping> {
        let tiles = self.area.into_iter().flat_map(Area::cells).map(|cell| (cell, plan.ground.get(cell)));
        Some(Clipping {
            extent: self.extent(plan)?,
            items: self.items(plan).into_iter().cloned().collect(),
            tiles: tiles.filter(|&(_, glyph)| glyph != EMPTY).collect(),
        })
    }

    /// Forgets what is no longer there, as after an undo.
    pub fn prune(&mut self, plan: &Plan) {
        self.spots.retain(|&spot| plan.item(spot).is_some());
        self.area = self.area.and_then(|area| area.within(plan.bounds()));
    }
}
