//! Everything that can be done to a level. An edit turns one text into the next, or is refused and changes nothing.

use std::sync::Arc;

use glam::IVec2;
use toml::Value;

use super::draft::Draft;
use super::grid::{EMPTY, glyph_of};
use super::plan::switch_value;
use super::{Area, Clipping, Item, ItemKind, Plan, Selection, Spot, fields};
use crate::game::level::{MAX_COLUMNS, MAX_ROWS, Tile};

/// Why an edit cannot be made, in a sentence for the designer.
pub type Refusal = String;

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
        spot: Spot,
        area: Area,
    },
    Paste {
        clip: Clipping,
        by: IVec2,
    },
    /// The start stays.
    Delete(Selection),
    /// Sets or removes a key of these items, and of no other copies of their tables.
    Set {
        spots: Vec<Spot>,
        key: String,
        value: Option<Value>,
    },
    /// Sets or removes a key by its path from the top of the file.
    Setting {
        path: Vec<String>,
        value: Option<Value>,
    },
    /// Links a switch and what it works, given in either order, or parts them if they are linked.
    Link(Spot, Spot),
    /// Its links follow.
    Rename {
        spot: Spot,
        name: String,
    },
    /// Makes this area the map, and deletes what is not wholly inside it.
    Resize(Area),
}

impl Edit {
    /// Reads after "Undo".
    pub fn name(&self) -> String {
        match self {
            Self::Paint { tile: Tile::Empty, .. } | Self::Delete(Selection { area: Some(_), .. }) => "erasing".into(),
            Self::Paint { .. } | Self::Flood { .. } => "painting".into(),
            Self::Place(item) => format!("placing the {}", item.kind),
            Self::Move { .. } => "moving".into(),
            Self::Reshape { spot, .. } => format!("resizing the {}", spot.kind),
            Self::Paste { .. } => "pasting".into(),
            Self::Delete(_) => "deleting".into(),
            Self::Set { key, .. } => format!("changing {key}"),
            Self::Setting { path, .. } => format!("changing {}", path.join(".")),
            Self::Link(..) => "linking".into(),
            Self::Rename { .. } => "renaming".into(),
            Self::Resize(_) => "resizing the map".into(),
        }
    }

    /// `plan` is that of `text`.
    pub(super) fn applied_to(&self, text: &str, plan: &Plan) -> Result<String, Refusal> {
        let mut draft = Draft::new(text, plan)?;
        match self {
            Self::Paint { areas, tile } => {
                let (areas, glyph) = (areas.iter().filter_map(|area| area.within(plan.bounds())), glyph_of(*tile));
                draft.paint(areas.flat_map(Area::cells).map(|cell| (cell, glyph)));
            }
            Self::Flood { cell, tile } => draft.paint(region(plan, *cell).into_iter().map(|it| (it, glyph_of(*tile)))),
            Self::Place(item) => draft.place(item)?,
            Self::Move { what, by } => draft.shift(what, *by)?,
            Self::Reshape { spot, area } => draft.reshape(find(plan, *spot)?, *area)?,
            Self::Paste { clip, by } => draft.paste(clip, *by)?,
            Self::Delete(what) => draft.clear(what),
            Self::Set { spots, key, value } => {
                let items = spots.iter().map(|&spot| find(plan, spot)).collect::<Result<Vec<_>, _>>()?;
                draft.set(&items, key, value.as_ref())?;
            }
            Self::Setting { path, value } => {
                let path: Vec<&str> = path.iter().map(String::as_str).collect();
                draft.write_unless_default(&path, value.as_ref(), fields::of_setting(&path));
            }
            Self::Link(one, other) => draft.link(find(plan, *one)?, find(plan, *other)?)?,
            Self::Rename { spot, name } => draft.rename(find(plan, *spot)?, name.trim())?,
            Self::Resize(area) => draft.resize(*area)?,
        }
        Ok(draft.finish())
    }
}

fn find(plan: &Plan, spot: Spot) -> Result<&Item, Refusal> {
    plan.item(spot).ok_or_else(|| format!("That {} is no longer there", spot.kind))
}

fn region(plan: &Plan, from: IVec2) -> Vec<IVec2> {
    let (mut ground, glyph) = (plan.ground.clone(), plan.ground.get(from));
    let (mut found, mut frontier) = (Vec::new(), vec![from]);
    while let Some(cell) = frontier.pop() {
        if plan.bounds().contains(cell) && ground.get(cell) == glyph {
            ground.set(cell, if glyph == EMPTY { '#' } else { EMPTY });
            found.push(cell);
            frontier.extend([IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| cell + step));
        }
    }
    found
}

impl Draft<'_> {
    /// Two of a kind in one place would look like one.
    fn check_vacant(&self, item: &Item, leaving: &[Spot]) -> Result<(), Refusal> {
        match self.plan.item(item.spot()).filter(|_| !leaving.contains(&item.spot())) {
            Some(_) => Err(format!("There is another {} there", item.kind)),
            None => Ok(()),
        }
    }

    fn place(&mut self, item: &Item) -> Result<(), Refusal> {
        match self.plan.start().filter(|_| item.kind == ItemKind::START) {
            Some(start) => self.lift(start),
            None => self.check_vacant(item, &[])?,
        }
        self.dig(item);
        self.add(item).map(drop)
    }

    fn shift(&mut self, what: &Selection, by: IVec2) -> Result<(), Refusal> {
        let Some(clip) = what.copy(self.plan).filter(|_| by != IVec2::ZERO) else { return Ok(()) };
        if !self.plan.bounds().encloses(clip.extent.shifted(by)) {
            return Err("That is outside the map".into());
        }
        self.paint(clip.tiles.iter().map(|&(cell, _)| (cell, EMPTY)));
        clip.items.iter().for_each(|item| self.lift(item));
        self.paint(clip.tiles.iter().map(|&(cell, glyph)| (cell + by, glyph)));
        for item in clip.items.iter().map(|item| item.shifted(by)) {
            self.check_vacant(&item, &what.spots)?;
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
        let reshaped = Item { area, ..item.clone() };
        self.check_vacant(&reshaped, &[item.spot()])?;
        self.lift(item);
        if item.glyph.is_some() {
            self.dig(&reshaped);
        }
        self.put(&reshaped)
    }

    /// A copied switch works the copies of what it worked.
    fn paste(&mut self, clip: &Clipping, by: IVec2) -> Result<(), Refusal> {
        self.paint(clip.tiles.iter().map(|&(cell, glyph)| (cell + by, glyph)));
        let mut items: Vec<Item> = clip.items.iter().map(|item| item.shifted(by)).collect();
        items.retain(|item| item.kind != ItemKind::START);
        items.sort_by_key(|item| !item.kind.is_switch());
        let mut renamed: Vec<(String, String)> = Vec::new();
        for item in &items {
            self.check_vacant(item, &[])?;
            let copies_of =
                |old: &str| -> Vec<&str> { renamed.iter().filter(|it| it.0 == old).map(|it| &*it.1).collect() };
            let exists =
                |name: &&str| self.plan.items.iter().any(|it| it.kind.is_switch() && it.table.as_deref() == Some(name));
            let names = item.switches().into_iter().flat_map(|old| match copies_of(old) {
                copies if copies.is_empty() => Some(old).filter(exists).into_iter().collect(),
                copies => copies,
            });
            let copy = with_key(item, "switch", switch_value(&names.collect::<Vec<_>>()).as_ref());
            let name = self.add(&copy)?;
            renamed.extend(item.table.clone().zip(name).filter(|_| item.kind.is_switch()));
        }
        Ok(())
    }

    fn clear(&mut self, what: &Selection) {
        what.items(self.plan)
            .into_iter()
            .filter(|item| item.kind != ItemKind::START)
            .for_each(|item| self.delete(item));
        self.paint(what.area.into_iter().flat_map(Area::cells).map(|cell| (cell, EMPTY)));
    }

    fn set(&mut self, items: &[&Item], key: &str, value: Option<&Value>) -> Result<(), Refusal> {
        for &item in items.iter().filter(|item| item.kind != ItemKind::START) {
            let field = fields::of_kind(item.kind).iter().find(|field| field.key == key);
            match item.table.as_deref().filter(|_| self.plan.copies(item).all(|copy| items.contains(&copy))) {
                Some(name) => self.write_unless_default(&[item.kind.name(), name, key], value, field),
                None => {
                    let changed =
                        with_key(item, key, value.filter(|value| !field.is_some_and(|it| it.is_default(value))));
                    if changed.keys != item.keys {
                        self.lift(item);
                        self.separate(&changed)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// A default goes without saying, unless someone has commented on it.
    fn write_unless_default(&mut self, path: &[&str], value: Option<&Value>, field: Option<&fields::Field>) {
        let is_idle = |value: &&Value| field.is_some_and(|it| it.is_default(value)) && !self.sheet.has_comment(path);
        self.write(path, value.filter(|value| !is_idle(value)).cloned());
    }

    fn link(&mut self, one: &Item, other: &Item) -> Result<(), Refusal> {
        let (switch, target) = if one.kind.is_switch() { (one, other) } else { (other, one) };
        let Some(name) = switch.table.as_deref().filter(|_| switch.kind.is_switch() && target.kind.is_switched())
        else {
            return Err("A link joins a lever or plate to a gate, platform, anchor or cannon".into());
        };
        let mut names = target.switches();
        if names.contains(&name) {
            names.retain(|it| *it != name)
        } else {
            names.push(name)
        }
        self.set(&[target], "switch", switch_value(&names).as_ref())
    }

    fn rename(&mut self, item: &Item, name: &str) -> Result<(), Refusal> {
        if item.table.as_deref() == Some(name) {
            return Ok(());
        }
        if name.is_empty() || matches!(item.kind, ItemKind::START | ItemKind::SCENERY) {
            return Err("It cannot have that name".into());
        }
        if self.is_taken(name) {
            return Err(format!("Something else is called {name}"));
        }
        let old = item.table.clone().map(Ok).unwrap_or_else(|| {
            self.lift(item);
            self.add_table(item)
        })?;
        self.sheet.rename(item.kind.name(), &old, name);
        if item.kind.is_switch() {
            self.relink(&old, &[name]);
        }
        Ok(())
    }

    fn resize(&mut self, area: Area) -> Result<(), Refusal> {
        let (size, plan) = (area.size(), self.plan);
        if size.min_element() < 1 || size.x as usize > MAX_COLUMNS || size.y as usize > MAX_ROWS {
            return Err(format!("A map has from 1 by 1 to {MAX_COLUMNS} by {MAX_ROWS} cells"));
        }
        if plan.start().is_some_and(|start| !area.encloses(start.area)) {
            return Err("That would cut off the start".into());
        }
        for item in &plan.items {
            match (item.glyph, &item.table) {
                _ if !area.encloses(item.area) => self.delete(item),
                (None, Some(name)) if area.min != IVec2::ZERO => self.pin(&item.shifted(-area.min), name),
                _ => {}
            }
        }
        if area != plan.bounds() {
            self.grid.reframe(area);
        }
        Ok(())
    }
}

fn with_key(item: &Item, key: &str, value: Option<&Value>) -> Item {
    let mut item = item.clone();
    let keys = Arc::make_mut(&mut item.keys);
    match value {
        Some(value) => keys.insert(key.to_owned(), value.clone()),
        None => keys.remove(key),
    };
    item
}
