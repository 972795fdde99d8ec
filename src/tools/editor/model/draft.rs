//! A level's file while an edit works on it. It decides how each item is written: as a built-in glyph, as one more
//! copy of a table, as a new table with a letter of its own or, where the cells are taken, with `at`.

use std::collections::HashSet;

use glam::IVec2;
use toml::Value;

use super::grid::{EMPTY, GlyphGrid};
use super::layout::{glyph_in, linked_tables, own_keys, tables};
use super::links::LinkTarget;
use super::toml_document::TomlDocument;
use super::values::{pair_value, strings};
use super::{Area, Item, ItemKind, LevelLayout};
use crate::game::level::Tile;
use crate::game::level::spec::Property;

/// Why an edit cannot be made, in a sentence for the designer.
pub type Refusal = String;

pub struct Draft<'a> {
    /// As it was before the edit.
    pub layout: &'a LevelLayout,
    pub toml: TomlDocument,
    pub grid: GlyphGrid,
    /// Lifted items, whose tables go if nothing is left of them at the end.
    lifted: Vec<Item>,
}

impl<'a> Draft<'a> {
    pub fn new(text: &str, layout: &'a LevelLayout) -> Result<Self, Refusal> {
        let toml = TomlDocument::new(text, layout.root.clone()).map_err(|error| error.message().to_owned())?;
        Ok(Self { layout, toml, grid: layout.grid.clone(), lifted: Vec::new() })
    }

    pub fn finish(mut self) -> String {
        let mut seen = HashSet::new();
        for item in std::mem::take(&mut self.lifted).into_iter().filter(|it| seen.insert((it.kind, it.table.clone()))) {
            let Some(name) = &item.table else {
                // A link may name all that a built-in glyph places, by their kind.
                if item.glyph.is_some_and(|glyph| !self.grid.shows(glyph)) && !self.is_taken(item.label()) {
                    self.drop_table(item.kind, item.label());
                }
                continue;
            };
            let table = self.toml.get(&[item.kind.name(), name]).and_then(Value::as_table);
            if table.and_then(glyph_in).is_some_and(|glyph| !self.grid.shows(glyph)) {
                self.drop_table(item.kind, name);
            }
        }
        self.toml.set_map(&self.grid.drawing());
        self.toml.text()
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
        let is_in_the_way = |cell: &IVec2| item.kind.is_start() || self.layout.tile(*cell) != Tile::Ladder;
        let cells: Vec<_> = item.area.cells().filter(is_in_the_way).map(|cell| (cell, EMPTY)).collect();
        if item.kind != ItemKind::SCENERY && !item.kind.is_intangible() {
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
        let table = item.table.as_ref().and_then(|name| self.toml.get(&[item.kind.name(), name])?.as_table());
        match (table.map_or(item.glyph, glyph_in), &item.table) {
            (Some(glyph), _) if self.can_draw(item, glyph) => self.grid.fill(item.area, glyph),
            (_, Some(name)) if self.layout.copies(item).len() == 1 => self.pin(item, name),
            _ => return self.separate(item),
        }
        Ok(())
    }

    /// Sets a lifted item down apart from its table. What named the table goes on naming the item too.
    pub fn separate(&mut self, item: &Item) -> Result<(), Refusal> {
        if self.is_linked(item.kind, item.label()) { self.give_own_table(item).map(drop) } else { self.add(item) }
    }

    /// The same, but always with a new table, whose name it gives.
    pub fn give_own_table(&mut self, item: &Item) -> Result<String, Refusal> {
        let name = self.add_table(item)?;
        self.relink(item.kind, item.label(), &[item.label(), &name]);
        Ok(name)
    }

    /// Writes a new item in the plainest way that fits.
    pub fn add(&mut self, item: &Item) -> Result<(), Refusal> {
        self.check_room(item)?;
        let built_in = item.kind.glyph().filter(|glyph| item.keys.is_empty() && !self.claims().contains(glyph));
        let built_in = built_in.filter(|_| !self.is_linked(item.kind, item.kind.name()));
        // What is made for linking keeps a table to itself, so that its name means just it.
        let may_share = item.kind.is(Property::Mortal) || !item.kind.is_switch() && !item.kind.is_switched();
        let twins = tables(self.toml.values())
            .filter(|&(kind, name, table)| may_share && kind == item.kind && own_keys(kind, name, table) == *item.keys)
            .filter(|&(kind, name, _)| !self.is_linked(kind, name))
            .filter_map(|(.., table)| glyph_in(table));
        let known = built_in.into_iter().chain(twins).find(|&glyph| self.can_draw(item, glyph));
        if let Some(glyph) = known {
            self.grid.fill(item.area, glyph);
            return Ok(());
        }
        if item.kind.is_start() {
            return Err("The start needs an empty cell".into());
        }
        self.add_table(item).map(drop)
    }

    pub fn add_table(&mut self, item: &Item) -> Result<String, Refusal> {
        if self.toml.get(&[item.kind.name()]).is_some_and(|group| !group.is_table()) {
            return Err(format!("`{}` is a key in the file, so it cannot be a table too", item.kind));
        }
        let piece = item.keys.get("piece").and_then(Value::as_str).filter(|_| item.kind == ItemKind::SCENERY);
        let stem = piece.unwrap_or(item.kind.name());
        let mut names = piece.map(str::to_owned).into_iter().chain((1..).map(|number| format!("{stem}{number}")));
        let name = names.find(|name| !self.is_taken(name)).unwrap_or_default();
        match self.fresh_glyph(stem, item.kind.spans_cells() || piece.is_some()).filter(|&it| self.can_draw(item, it)) {
            Some(glyph) => {
                self.grid.fill(item.area, glyph);
                self.toml.set(&[item.kind.name(), &name, "glyph"], glyph.to_string().into());
            }
            None => self.pin(item, &name),
        }
        for (key, value) in item.keys.iter().filter(|(key, _)| piece != Some(&name) || *key != "piece") {
            self.toml.set(&[item.kind.name(), &name, key], value.clone());
        }
        Ok(name)
    }

    /// Places the item's table by `at` and `size`.
    pub fn pin(&mut self, item: &Item, name: &str) {
        let (kind, at) = (item.kind.name(), pair_value(item.area.min.as_vec2()));
        match self.toml.get(&[kind, name, "glyph"]) {
            Some(_) => self.toml.swap(&[kind, name], "glyph", "at", at),
            None => self.toml.set(&[kind, name, "at"], at),
        }
        if item.kind.spans_cells() && (item.area.size() != IVec2::ONE || self.toml.get(&[kind, name, "size"]).is_some())
        {
            self.toml.set(&[kind, name, "size"], pair_value(item.area.size().as_vec2()));
        }
    }

    pub fn is_taken(&self, name: &str) -> bool {
        ItemKind::with_tables().any(|kind| self.toml.get(&[kind.name(), name]).is_some())
    }

    fn is_linked(&self, kind: ItemKind, name: &str) -> bool {
        linked_tables(self.toml.values()).any(|table| table == (kind, name))
    }

    fn drop_table(&mut self, kind: ItemKind, name: &str) {
        let orphans = self.relink(kind, name, &[]);
        self.toml.remove(&[kind.name(), name]);
        // What cannot be without its link goes too, as a rope does with its load.
        for (kind, name) in orphans {
            let glyph = self.toml.get(&[kind.name(), &name]).and_then(Value::as_table).and_then(glyph_in);
            glyph.into_iter().for_each(|glyph| self.grid.replace(glyph, EMPTY));
            self.drop_table(kind, &name);
        }
    }

    /// Puts these names in the place of a table's, in every link. Gives the tables that lose a link which they need.
    pub fn relink(&mut self, kind: ItemKind, old: &str, new: &[&str]) -> Vec<(ItemKind, String)> {
        let (root, mut changes) = (self.toml.values(), Vec::new());
        for (owner, name, table) in tables(root) {
            for (field, rule) in owner.link_fields() {
                let relinked = |entry: &&str| match rule.resolve(entry, root) {
                    Some(target) if (target.kind, target.name) == (kind, old) => {
                        let new = if target.copy.is_some() { &new[..new.len().min(1)] } else { new };
                        new.iter().map(|name| LinkTarget { name, ..target }.entry()).collect()
                    }
                    _ => vec![entry.to_string()],
                };
                let before = strings(table.get(&field.key));
                let after: Vec<String> = before.iter().flat_map(relinked).collect();
                changes.extend((after != before).then(|| (owner, name.clone(), field, rule.value(&after))));
            }
        }
        let mut orphans = Vec::new();
        for (owner, name, field, value) in changes {
            orphans.extend((field.required && value.is_none()).then(|| (owner, name.clone())));
            self.write(&[owner.name(), &name, &field.key], value);
        }
        orphans
    }

    pub fn write(&mut self, path: &[&str], value: Option<Value>) {
        match value {
            Some(value) => self.toml.set(path, value),
            None => self.toml.remove(path),
        }
    }

    pub fn check_room(&self, item: &Item) -> Result<(), Refusal> {
        if !self.grid.bounds().encloses(item.area) {
            return Err("That is outside the map".into());
        }
        Ok(())
    }

    pub fn can_draw(&self, item: &Item, glyph: char) -> bool {
        let would_merge = |area: Area| area.cells_and_neighbours().any(|cell| self.grid.get(cell) == glyph);
        // An intangible thing leaves its cells free for terrain and other things.
        (item.glyph.is_some() || !item.kind.is_intangible())
            && item.area.cells().all(|cell| self.grid.get(cell) == EMPTY)
            && !(item.kind.spans_cells() && would_merge(item.area))
    }

    fn claims(&self) -> Vec<char> {
        tables(self.toml.values()).filter_map(|(.., table)| glyph_in(table)).collect()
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
        let claimant = tables(self.toml.values()).find(|(.., table)| glyph_in(table) == Some(glyph));
        let Some((kind, name)) = claimant.map(|(kind, name, _)| (kind, name.clone())) else { return false };
        let Some(fresh) = self.fresh_glyph(kind.name(), true) else { return false };
        self.grid.replace(glyph, fresh);
        self.toml.set(&[kind.name(), &name, "glyph"], fresh.to_string().into());
        true
    }
}
