//! Setting and removing the keys of items and of the level.

use std::collections::{BTreeMap, HashSet};

use toml::Value;

use super::draft::{Draft, Refusal};
use super::fields::{self, Field};
use super::{Item, ItemKind};

impl Draft<'_> {
    /// Sets or removes a key of those items whose kind has it, and of no other copies of their tables.
    pub fn set(&mut self, items: &[&Item], key: &str, value: Option<&Value>) -> Result<(), Refusal> {
        let (chosen, mut whole_tables): (HashSet<_>, _) =
            (items.iter().map(|item| item.id()).collect(), BTreeMap::new());
        for &item in items {
            let Some(field) = item.kind.field(key) else { continue };
            let value = match value.map(|value| field.nearest_to(value)) {
                Some(None) => continue,
                value => value.flatten(),
            };
            let is_displaced = |other: &&Field| other.key != key && displaces(field, value.is_some(), other);
            let displaced: Vec<&Field> = item.kind.fields().iter().filter(is_displaced).collect();
            let is_whole = || self.layout.copies(item).all(|copy| chosen.contains(&copy.id()));
            match item.table.as_deref().filter(|name| *whole_tables.entry((item.kind, *name)).or_insert_with(is_whole))
            {
                Some(name) => {
                    self.write_unless_default(&[item.kind.name(), name, key], value, Some(field));
                    displaced.iter().for_each(|other| self.write(&[item.kind.name(), name, &other.key], None));
                }
                None => {
                    let changed = item.with_key(key, value.filter(|value| !field.is_default(value)));
                    let changed = displaced.iter().fold(changed, |item, other| item.with_key(&other.key, None));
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
    fn write_unless_default(&mut self, path: &[&str], value: Option<Value>, field: Option<&Field>) {
        let is_idle = |value: &Value| field.is_some_and(|it| it.is_default(value)) && !self.toml.has_comment(path);
        self.write(path, value.filter(|value| !is_idle(value)));
    }

    /// By its path from the top of the file. A table of settings goes with its last key.
    pub fn set_setting(&mut self, path: &[&str], value: Option<Value>) {
        self.write_unless_default(path, value, fields::of_setting(path));
        let is_of_an_item = path.first().is_some_and(|key| ItemKind::named(key).is_some());
        for parents in (1..path.len()).rev().map(|depth| &path[..depth]).filter(|_| !is_of_an_item) {
            if self.toml.get(parents).and_then(Value::as_table).is_some_and(|table| table.is_empty()) {
                self.toml.remove(parents);
            }
        }
    }
}

/// Whether setting or removing one key of a table takes another away.
fn displaces(field: &Field, is_set: bool, other: &Field) -> bool {
    let is_signal = |field: &Field| field.link_rule().is_some_and(|rule| rule.is_signal);
    let limits_turning = |field: &Field| ["swing", "stops"].contains(&field.key.as_str());
    if is_set {
        // A relay's `any` and `all` are alternatives, and so are a plank's `swing` and `stops`.
        is_signal(field) && is_signal(other) || limits_turning(field) && limits_turning(other)
    } else {
        field.key == "pivot" && limits_turning(other)
    }
}
