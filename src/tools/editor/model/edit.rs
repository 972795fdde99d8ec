//! Everything that can be done to a level. An edit turns one text into the next, or is refused and changes nothing.

use glam::IVec2;
use toml::Value;

use super::draft::{Draft, Refusal};
use super::grid::{EMPTY, glyph_of};
use super::route_changes::RouteChanges;
use super::{Area, Clipping, Item, ItemId, ItemKind, LevelLayout, Selection};
use crate::common::files::Source;
use crate::game::level::{LinkText, MAX_COLUMNS, MAX_ROWS, Tile};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Terrain only: it goes round the items.
    Paint {
        areas: Vec<Area>,
        tile: Tile,
    },
    /// Paints the cell and all like terrain that it touches.
    Flood {
        cell: IVec2,
        tile: Tile,
    },
    /// The new item takes the place of the terrain. There is one start, so placing it moves it.
    Place(Item),
    Move {
        what: Selection,
        by: IVec2,
    },
    Reshape {
        id: ItemId,
        area: Area,
    },
    Paste {
        clip: Clipping,
        by: IVec2,
    },
    /// The start stays.
    Delete(Selection),
    /// Sets or removes a key of those of these items that have it, and of no other copies of their tables.
    Set {
        ids: Vec<ItemId>,
        key: String,
        value: Option<Value>,
    },
    /// Sets or removes a key by its path from the top of the file.
    Setting {
        path: Vec<String>,
        value: Option<Value>,
    },
    /// Names the targets under this key of each owner, or takes them out if they are there already.
    Link {
        owners: Vec<ItemId>,
        key: String,
        targets: Vec<ItemId>,
    },
    /// Its links follow.
    Rename {
        id: ItemId,
        name: String,
    },
    /// Makes this area the map, and deletes what is not wholly inside it.
    Resize(Area),
    /// One after another, as one step. It goes by the name of the first.
    Several(Vec<Edit>),
}

impl Edit {
    /// Reads after "Undo".
    pub fn name(&self) -> String {
        match self {
            Self::Paint { tile: Tile::Empty, .. } | Self::Delete(Selection { area: Some(_), .. }) => "erasing".into(),
            Self::Paint { .. } | Self::Flood { .. } => "painting".into(),
            Self::Place(item) => format!("placing the {}", item.kind),
            Self::Move { .. } => "moving".into(),
            Self::Reshape { id, .. } => format!("resizing the {}", id.kind),
            Self::Paste { .. } => "pasting".into(),
            Self::Delete(_) => "deleting".into(),
            Self::Set { key, .. } => format!("changing {key}"),
            Self::Setting { path, .. } => format!("changing {}", path.join(".")),
            Self::Link { .. } => "linking".into(),
            Self::Rename { .. } => "renaming".into(),
            Self::Resize(_) => "resizing the map".into(),
            Self::Several(edits) => edits.first().map_or(String::new(), Self::name),
        }
    }

    /// What it does to the cells and names of this layout.
    pub(super) fn route_changes(&self, layout: &LevelLayout) -> RouteChanges {
        match self {
            Self::Resize(area) => RouteChanges { shift: -area.min, ..RouteChanges::default() },
            Self::Rename { id, name } => {
                let old = layout.item(*id).and_then(|item| item.table.clone());
                RouteChanges {
                    renames: old.map(|old| (old, name.trim().to_owned())).into_iter().collect(),
                    shift: IVec2::ZERO,
                }
            }
            _ => RouteChanges::default(),
        }
    }

    /// `layout` is that of `text`.
    pub(super) fn applied_to(&self, text: &str, layout: &LevelLayout) -> Result<String, Refusal> {
        let mut draft = Draft::new(text, layout)?;
        match self {
            Self::Paint { areas, tile } => {
                let (areas, glyph) = (areas.iter().filter_map(|area| area.within(layout.bounds())), glyph_of(*tile));
                draft.paint(areas.flat_map(Area::cells).map(|cell| (cell, glyph)));
            }
            Self::Flood { cell, tile } => {
                draft.paint(touching_terrain(layout, *cell).into_iter().map(|it| (it, glyph_of(*tile))))
            }
            Self::Place(item) => draft.place(item)?,
            Self::Move { what, by } => draft.shift(what, *by)?,
            Self::Reshape { id, area } => draft.reshape(find(layout, *id)?, *area)?,
            Self::Paste { clip, by } => draft.paste(clip, *by)?,
            Self::Delete(what) => draft.clear(what),
            Self::Set { ids, key, value } => draft.set(&find_all(layout, ids)?, key, value.as_ref())?,
            Self::Setting { path, value } => {
                let path: Vec<&str> = path.iter().map(String::as_str).collect();
                draft.set_setting(&path, value.clone());
            }
            Self::Link { owners, key, targets } => {
                draft.link(&find_all(layout, owners)?, key, &find_all(layout, targets)?)?
            }
            Self::Rename { id, name } => draft.rename(find(layout, *id)?, name.trim())?,
            Self::Resize(area) => draft.resize(*area)?,
            Self::Several(edits) => {
                return edits.iter().try_fold(text.to_owned(), |text, edit| {
                    let layout = LevelLayout::read(&Source::new("", &text)).map_err(|error| error.summary())?;
                    edit.applied_to(&text, &layout)
                });
            }
        }
        Ok(draft.finish())
    }
}

fn find(layout: &LevelLayout, id: ItemId) -> Result<&Item, Refusal> {
    layout.item(id).ok_or_else(|| format!("That {} is no longer there", id.kind))
}

fn find_all<'a>(layout: &'a LevelLayout, ids: &[ItemId]) -> Result<Vec<&'a Item>, Refusal> {
    ids.iter().map(|&id| find(layout, id)).collect()
}

fn touching_terrain(layout: &LevelLayout, from: IVec2) -> Vec<IVec2> {
    let (mut ground, glyph) = (layout.terrain.clone(), layout.terrain.get(from));
    let (mut found, mut frontier) = (Vec::new(), vec![from]);
    while let Some(cell) = frontier.pop() {
        if layout.bounds().contains(cell) && ground.get(cell) == glyph {
            ground.set(cell, if glyph == EMPTY { '#' } else { EMPTY });
            found.push(cell);
            frontier.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step));
        }
    }
    found
}

impl Draft<'_> {
    /// Two of a kind in one place would look like one.
    fn check_vacant(&self, item: &Item, leaving: &[ItemId]) -> Result<(), Refusal> {
        match self.layout.item(item.id()).filter(|_| !leaving.contains(&item.id())) {
            Some(_) => Err(format!("There is another {} there", item.kind)),
            None => Ok(()),
        }
    }

    fn place(&mut self, item: &Item) -> Result<(), Refusal> {
        match self.layout.items.iter().find(|it| it.kind == item.kind && item.kind.is_start()) {
            Some(start) => self.lift(start),
            None => self.check_vacant(item, &[])?,
        }
        self.dig(item);
        self.add(item)
    }

    fn shift(&mut self, what: &Selection, by: IVec2) -> Result<(), Refusal> {
        let Some(clip) = what.copy(self.layout).filter(|_| by != IVec2::ZERO) else { return Ok(()) };
        if !self.layout.bounds().encloses(clip.extent.shifted(by)) {
            return Err("That is outside the map".into());
        }
        self.paint(clip.tiles.iter().map(|&(cell, _)| (cell, EMPTY)));
        clip.items.iter().for_each(|item| self.lift(item));
        self.paint(clip.tiles.iter().map(|&(cell, glyph)| (cell + by, glyph)));
        for item in clip.items.iter().map(|item| item.shifted(by)) {
            self.check_vacant(&item, &what.ids)?;
            if what.area.is_some() && item.glyph.is_some() {
                self.dig(&item);
            }
            self.put(&item)?;
        }
        Ok(())
    }

    fn reshape(&mut self, item: &Item, area: Area) -> Result<(), Refusal> {
        if !item.kind.spans_cells() {
            return Err(format!("A {} fills one cell", item.kind));
        }
        if item.kind.has_hinge() && area.size().y > 1 {
            return Err(format!("A {} lies in one row", item.kind));
        }
        let reshaped = Item { area, ..item.clone() };
        self.check_vacant(&reshaped, &[item.id()])?;
        self.lift(item);
        if item.glyph.is_some() {
            self.dig(&reshaped);
        }
        self.put(&reshaped)
    }

    fn paste(&mut self, clip: &Clipping, by: IVec2) -> Result<(), Refusal> {
        self.paint(clip.tiles.iter().map(|&(cell, glyph)| (cell + by, glyph)));
        let items = clip.items.iter().filter(|item| !item.kind.is_start());
        let items: Vec<Item> = items.map(|item| item.shifted(by)).collect();
        items.iter().try_for_each(|item| self.check_vacant(item, &[]))?;
        self.add_copies(&items)
    }

    fn clear(&mut self, what: &Selection) {
        what.items(self.layout)
            .into_iter()
            .filter(|item| item.kind != ItemKind::START)
            .for_each(|item| self.delete(item));
        self.paint(what.area.into_iter().flat_map(Area::cells).map(|cell| (cell, EMPTY)));
    }

    fn rename(&mut self, item: &Item, name: &str) -> Result<(), Refusal> {
        if item.table.as_deref() == Some(name) {
            return Ok(());
        }
        if name.is_empty()
            || LinkText::parse(name).name != name
            || name.contains(['#', '/', '"'])
            || matches!(item.kind, ItemKind::START | ItemKind::PARTNER | ItemKind::SCENERY)
        {
            return Err("It cannot have that name".into());
        }
        if self.is_taken(name) {
            return Err(format!("Something else is called {name}"));
        }
        let old = item.table.clone().map(Ok).unwrap_or_else(|| {
            self.lift(item);
            self.give_own_table(item)
        })?;
        self.relink(item.kind, &old, &[name]);
        self.toml.rename(item.kind.name(), &old, name);
        Ok(())
    }

    fn resize(&mut self, area: Area) -> Result<(), Refusal> {
        let (size, layout) = (area.size(), self.layout);
        if size.min_element() < 1 || size.x as usize > MAX_COLUMNS || size.y as usize > MAX_ROWS {
            return Err(format!("A map has from 1 by 1 to {MAX_COLUMNS} by {MAX_ROWS} cells"));
        }
        if layout.start().is_some_and(|start| !area.encloses(start.area)) {
            return Err("That would cut off the start".into());
        }
        let (kept, cut): (Vec<&Item>, Vec<&Item>) = layout.items.iter().partition(|item| area.encloses(item.area));
        for item in kept.into_iter().filter(|item| item.glyph.is_none() && area.min != IVec2::ZERO) {
            self.pin(&item.shifted(-area.min), item.label());
        }
        cut.into_iter().for_each(|item| self.delete(item));
        if area != layout.bounds() {
            self.grid.resize(area);
        }
        Ok(())
    }
}
