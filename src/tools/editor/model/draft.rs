//! A level's file while an edit works on it. It decides how each item is written: as a built-in glyph, as one more
//! copy of a table, as a new table with a letter of its own or, where the cells are taken, with `at`.

use glam::IVec2;
use toml::{Table, Value};

use super::grid::{EMPTY, GlyphGrid};
use super::plan::{glyph_in, own_keys, pair_value, switch_value, switches_in, tables};
use super::toml_document::TomlDocument;
use super::{Area, Item, ItemKind, Plan, Refusal};
use crate::game::level::Tile;

pub struct Draft<'a> {
    /// As it was before the edit.
    pub plan: &'a Plan,
    pub sheet: TomlDocument,
    pub grid: GlyphGrid,
    /// Lifted items, whose tables go if nothing is left of them at the end.
    lifted: Vec<Item>,
}

impl<'a> Draft<'a> {
    pub fn new(text: &str, plan: &'a Plan) -> Result<Self, Refusal> {
        let sheet = TomlDocument::new(text, plan.root.clone()).map_err(|error| error.message().to_owned())?;
        Ok(Self { plan, sheet, grid: plan.grid.clone(), lifted: Vec::new() })
    }

    pub fn finish(mut self) -> String {
        for item in std::mem::take(&mut self.lifted) {
            let Some(name) = &item.table else { continue };
            let table = self.sheet.get(&[item.kind.name(), name]).and_then(Value::as_table);
            if table.and_then(glyph_in).is_some_and(|glyph| !self.grid.shows(glyph)) {
                self.drop_table(item.kind, name);
            }
        }
        self.sheet.set_map(&self.grid.drawing());
        self.sheet.text()
    }

    /// Leaves the cells that items are drawn in as they are.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = (IVec2, char)>) {
        let mut claims = self.claims();
        for (cell, glyph) in cells {
            if claims.contains(&glyph) && self.reclaim(glyph) {
                claims = self.claims();
            }
            let old = self.grid.get(cell);
            if !claims.contains(&old) && !claims.contains(&glyph) && ItemKind::of_glyph(old).is_none() {
                self.grid.set(cell, glyph);
            }
        }
    }

    /// Clears the terrain for an item to stand in, but for ladders, which it can stand in front of.
    pub fn dig(&mut self, item: &Item) {
        let is_in_the_way = |cell: &IVec2| item.kind == ItemKind::START || self.plan.tile(*cell) != Tile::Ladder;
        let cells: Vec<_> = item.area.cells().filter(is_in_the_way).map(|cell| (cell, EMPTY)).collect();
        if item.kind != ItemKind::SCENERY {
            self.paint(cells);
        }
    }

    pub fn lift(&mut self, item: &Item) {
        if item.glyph.is_some() {
            self.grid.fill(item.area, EMPTY);
            self.lifted.push(item.clone());
        }
    }

    pub fn delete(&mut self, item: &Item) {
        self.lift(item);
        if let (None, Some(name)) = (item.glyph, &item.table) {
            self.drop_table(item.kind, name);
        }
    }

    /// Sets a lifted item down in its `area`.
    pub fn put(&mut self, item: &Item) -> Result<(), Refusal> {
        self.check_room(item)?;
        // Painting a ladder may have given its table another letter since it was lifted.
        let table = item.table.as_ref().and_then(|name| self.sheet.get(&[item.kind.name(), name])?.as_table());
        match (table.map_or(item.glyph, glyph_in), &item.table) {
            (Some(glyph), _) if self.can_draw(item, glyph) => self.grid.fill(item.area, glyph),
            (_, Some(name)) if self.plan.copies(item).count() == 1 => self.pin(item, name),
            _ => return self.separate(item).map(drop),
        }
        Ok(())
    }

    /// Sets a lifted item down apart from its table. If it is a switch, it goes on working what it did.
    pub fn separate(&mut self, item: &Item) -> Result<Option<String>, Refusal> {
        let name = self.add(item)?;
        if let (true, Some(old), Some(new)) = (item.kind.is_switch(), &item.table, &name) {
            self.relink(old, &[old, new]);
        }
        Ok(name)
    }

    /// Writes a new item in the plainest way that fits, and gives its table's name if it has one.
    pub fn add(&mut self, item: &Item) -> Result<Option<String>, Refusal> {
        self.check_room(item)?;
        let built_in = item.kind.glyph().filter(|glyph| item.keys.is_empty() && !self.claims().contains(glyph));
        // What is linked keeps a table to itself, so that its name means just it.
        let may_share = !item.kind.is_switch() && !item.kind.is_switched();
        let twins = tables(self.sheet.values())
            .filter(|&(kind, name, table)| may_share && kind == item.kind && own_keys(kind, name, table) == *item.keys)
            .filter_map(|(_, name, table)| Some((glyph_in(table)?, Some(name.clone()))));
        let known = built_in.map(|glyph| (glyph, None)).into_iter().chain(twins).find(|it| self.can_draw(item, it.0));
        if let Some((glyph, name)) = known {
            self.grid.fill(item.area, glyph);
            return Ok(name);
        }
        if item.kind == ItemKind::START {
            return Err("The start needs an empty cell".into());
        }
        self.add_table(item).map(Some)
    }

    pub fn add_table(&mut self, item: &Item) -> Result<String, Refusal> {
        if self.sheet.get(&[item.kind.name()]).is_some_and(|group| !group.is_table()) {
            return Err(format!("`{}` is a key in the file, so it cannot be a table too", item.kind));
        }
        let piece = item.keys.get("piece").and_then(Value::as_str).filter(|_| item.kind == ItemKind::SCENERY);
        let stem = piece.unwrap_or(item.kind.name());
        let mut names = piece.map(str::to_owned).into_iter().chain((1..).map(|number| format!("{stem}{number}")));
        let name = names.find(|name| !self.is_taken(name)).unwrap_or_default();
        match self.fresh_glyph(stem, item.kind.spans_cells() || piece.is_some()).filter(|&it| self.can_draw(item, it)) {
            Some(glyph) => {
                self.grid.fill(item.area, glyph);
                self.sheet.set(&[item.kind.name(), &name, "glyph"], glyph.to_string().into());
            }
            None => self.pin(item, &name),
        }
        for (key, value) in item.keys.iter().filter(|(key, _)| piece != Some(&name) || *key != "piece") {
            self.sheet.set(&[item.kind.name(), &name, key], value.clone());
        }
        Ok(name)
    }

    /// Places the item's table by `at` and `size`.
    pub fn pin(&mut self, item: &Item, name: &str) {
        let (kind, at) = (item.kind.name(), pair_value(item.area.min.as_vec2()));
        match self.sheet.get(&[kind, name, "glyph"]) {
            Some(_) => self.sheet.swap(&[kind, name], "glyph", "at", at),
            None => self.sheet.set(&[kind, name, "at"], at),
        }
        if item.area.size() != IVec2::ONE || self.sheet.get(&[kind, name, "size"]).is_some() {
            self.sheet.set(&[kind, name, "size"], pair_value(item.area.size().as_vec2()));
        }
    }

    pub fn is_taken(&self, name: &str) -> bool {
        ItemKind::with_tables().any(|kind| self.sheet.get(&[kind.name(), name]).is_some())
    }

    pub fn drop_table(&mut self, kind: ItemKind, name: &str) {
        self.sheet.remove(&[kind.name(), name]);
        if kind.is_switch() {
            self.relink(name, &[]);
        }
    }

    /// Puts these names in the place of the old one, in every `switch` that has it.
    pub fn relink(&mut self, old: &str, new: &[&str]) {
        let relinked = |table: &Table| {
            let names = switches_in(table);
            let swapped = names.iter().flat_map(|&name| if name == old { new.to_vec() } else { vec![name] });
            names.contains(&old).then(|| switch_value(&swapped.collect::<Vec<_>>()))
        };
        let changes = tables(self.sheet.values()).filter_map(|it| Some((it.0, it.1.clone(), relinked(it.2)?)));
        for (kind, name, value) in changes.collect::<Vec<_>>() {
            self.write(&[kind.name(), &name, "switch"], value);
        }
    }

    pub fn write(&mut self, path: &[&str], value: Option<Value>) {
        match value {
            Some(value) => self.sheet.set(path, value),
            None => self.sheet.remove(path),
        }
    }

    fn check_room(&self, item: &Item) -> Result<(), Refusal> {
        if !self.grid.bounds().encloses(item.area) {
            return Err("That is outside the map".into());
        }
        Ok(())
    }

    fn can_draw(&self, item: &Item, glyph: char) -> bool {
        let would_merge = |area: Area| area.cells_and_neighbours().any(|cell| self.grid.get(cell) == glyph);
        item.area.cells().all(|cell| self.grid.get(cell) == EMPTY)
            && !(item.kind.spans_cells() && would_merge(item.area))
    }

    fn claims(&self) -> Vec<char> {
        tables(self.sheet.values()).filter_map(|(.., table)| glyph_in(table)).collect()
    }

    /// A letter of the word if one is free, so that the map can be read.
    fn fresh_glyph(&self, word: &str, capital: bool) -> Option<char> {
        let (claims, word) = (self.claims(), if capital { word.to_uppercase() } else { word.to_owned() });
        let is_built_in = |glyph| Tile::from_glyph(glyph).is_some() || ItemKind::of_glyph(glyph).is_some();
        let mut letters =
            word.chars().filter(char::is_ascii_alphabetic).chain('a'..='z').chain('A'..='Z').chain('0'..='9');
        letters.find(|&glyph| !is_built_in(glyph) && !claims.contains(&glyph) && !self.grid.shows(glyph))
    }

    /// Gives another letter to the table that has claimed a tile's. Says whether it could.
    fn reclaim(&mut self, glyph: char) -> bool {
        let claimant = tables(self.sheet.values()).find(|(.., table)| glyph_in(table) == Some(glyph));
        let Some((kind, name)) = claimant.map(|(kind, name, _)| (kind, name.clone())) else { return false };
        let Some(fresh) = self.fresh_glyph(kind.name(), true) else { return false };
        self.grid.replace(glyph, fresh);
        self.sheet.set(&[kind.name(), &name, "glyph"], fresh.to_string().into());
        true
    }
}
