//! A TOML file that is changed key by key, keeping its comments, spacing and order.

use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, RawString, TableLike, TomlError};

pub struct TomlDocument {
    document: DocumentMut,
    /// What the document says, for reading.
    values: Table,
    ends_in_newline: bool,
}

impl TomlDocument {
    /// `values` is what `text` parses as.
    pub fn new(text: &str, values: Table) -> Result<Self, TomlError> {
        Ok(Self { document: text.parse()?, values, ends_in_newline: text.ends_with('\n') })
    }

    pub fn values(&self) -> &Table {
        &self.values
    }

    pub fn text(&self) -> String {
        let mut text = self.document.to_string();
        if !self.ends_in_newline && text.ends_with('\n') {
            text.pop();
        }
        text
    }

    /// Makes the tables on the way to the key, if need be.
    pub fn set(&mut self, path: &[&str], value: Value) {
        let Some((key, parents)) = path.split_last() else { return };
        let (Some(values), Some(written)) = (values_at(&mut self.values, parents), to_edit_value(&value)) else {
            return;
        };
        let old = values.insert((*key).to_owned(), value.clone());
        let Some(table) = table_at(&mut self.document, parents) else { return };
        match (table.get_mut(key).and_then(Item::as_value_mut), old) {
            (Some(slot), Some(old)) => assign(slot, &old, &value),
            _ => {
                append(table, key, written);
                if parents.is_empty() {
                    self.move_before(&[], key, "map");
                }
            }
        }
    }

    /// Puts a new key in the place of an old one, with its comments.
    pub fn swap(&mut self, parents: &[&str], old: &str, new: &str, value: Value) {
        let Some(table) = table_at(&mut self.document, parents) else { return };
        let comment = table.get(old).and_then(Item::as_value).map(|value| value.decor().clone());
        self.set(&[parents, &[new]].concat(), value);
        self.move_before(parents, new, old);
        let Some(table) = table_at(&mut self.document, parents) else { return };
        if let Some(above) = table.key(old).map(|key| key.leaf_decor().clone()) {
            table.key_mut(new).into_iter().for_each(|mut key| *key.leaf_decor_mut() = above.clone());
        }
        if let (Some(comment), Some(value)) = (comment, table.get_mut(new).and_then(Item::as_value_mut)) {
            *value.decor_mut() = comment;
        }
        table.remove(old);
        values_at(&mut self.values, parents).map(|values| values.remove(old));
    }

    /// Removes a key or a table. Comments above it stay, but for those that touch a table's header.
    pub fn remove(&mut self, path: &[&str]) {
        let Some((key, parents)) = path.split_last().filter(|_| self.get(path).is_some()) else { return };
        values_at(&mut self.values, parents).map(|values| values.remove(*key));
        let Some(table) = table_at(&mut self.document, parents) else { return };
        let above = text_of(table.key(key).and_then(|key| key.leaf_decor().prefix()));
        let keys = table.iter().filter(|(_, item)| item.is_value()).map(|(key, _)| key.to_owned());
        let next = keys.skip_while(|it| it != key).nth(1);
        if let Some(mut next) = next.filter(|_| above.contains('\n')).and_then(|next| table.key_mut(&next)) {
            let joined = above.trim_end_matches([' ', '\t']).to_owned() + &text_of(next.leaf_decor().prefix());
            next.leaf_decor_mut().set_prefix(joined);
        }
        if let Some(Item::Table(gone)) = table.remove(key) {
            self.keep_loose_comments(&gone);
        }
    }

    pub fn rename(&mut self, parent: &str, old: &str, new: &str) {
        let (Some(values), Some(table)) =
            (values_at(&mut self.values, &[parent]), table_at(&mut self.document, &[parent]))
        else {
            return;
        };
        let decor = table.key(old).map(|key| key.leaf_decor().clone()).unwrap_or_default();
        let order: Vec<String> = table.iter().map(|(key, _)| if key == old { new } else { key }.to_owned()).collect();
        if let (Some(value), Some(item)) = (values.remove(old), table.remove(old)) {
            values.insert(new.to_owned(), value);
            table.insert(new, item);
            table.key_mut(new).into_iter().for_each(|mut key| *key.leaf_decor_mut() = decor.clone());
            self.arrange(&[parent], &order);
        }
    }

    pub fn get(&self, path: &[&str]) -> Option<&Value> {
        let (first, rest) = path.split_first()?;
        rest.iter().try_fold(self.values.get(*first)?, |value, key| value.get(key))
    }

    /// Whether a comment follows the key's value on its line.
    pub fn has_comment(&self, path: &[&str]) -> bool {
        let item = path.iter().try_fold(self.document.as_item(), |item, key| item.get(key));
        item.and_then(Item::as_value).is_some_and(|value| text_of(value.decor().suffix()).contains('#'))
    }

    /// Writes the map between the quotes that it had, if they can hold it.
    pub fn set_map(&mut self, drawing: &str) {
        let Some(toml_edit::Value::String(old)) = self.document.get_mut("map").and_then(Item::as_value_mut) else {
            return;
        };
        if old.value() == drawing {
            return;
        }
        let typed = old.display_repr();
        let quotes = if typed.starts_with("\"\"\"") && !drawing.contains(['\\', '"']) { "\"\"\"" } else { "'''" };
        let runs_on = typed.starts_with(quotes) && !typed[quotes.len()..].starts_with('\n');
        let written = format!("{quotes}{}{drawing}{quotes}", if runs_on { "" } else { "\n" });
        let mut new: toml_edit::Value = written.parse().unwrap_or_else(|_| drawing.into());
        *new.decor_mut() = old.decor().clone();
        self.document["map"] = Item::Value(new);
    }

    fn move_before(&mut self, parents: &[&str], key: &str, other: &str) {
        let Some(table) = table_at(&mut self.document, parents) else { return };
        let mut order: Vec<String> = table.iter().map(|(key, _)| key.to_owned()).filter(|it| it != key).collect();
        order.insert(order.iter().position(|it| it == other).unwrap_or(order.len()), key.to_owned());
        self.arrange(parents, &order);
    }

    fn arrange(&mut self, parents: &[&str], order: &[String]) {
        let Some(table) = table_at(&mut self.document, parents) else { return };
        for name in order {
            if let Some((key, item)) = table.key(name).cloned().zip(table.remove(name)) {
                table.entry_format(&key).or_insert(item);
            }
        }
    }

    /// Comments that a blank line parted from a removed table were not about it alone.
    fn keep_loose_comments(&mut self, gone: &toml_edit::Table) {
        let above = text_of(gone.decor().prefix());
        let loose = above.rfind("\n\n").map_or("", |end| &above[..=end]);
        if !loose.contains('#') {
            return;
        }
        let later = headers(self.document.as_table_mut()).into_iter().filter(|it| it.0 > gone.position());
        match later.min_by_key(|it| it.0) {
            Some((_, decor)) => decor.set_prefix(loose.to_owned() + &text_of(decor.prefix())),
            None => self.document.set_trailing(loose.to_owned() + &text_of(Some(self.document.trailing()))),
        }
    }
}

fn text_of(raw: Option<&RawString>) -> String {
    raw.and_then(RawString::as_str).unwrap_or_default().to_owned()
}

fn to_edit_value(value: &Value) -> Option<toml_edit::Value> {
    value.to_string().parse().ok()
}

fn values_at<'a>(root: &'a mut Table, path: &[&str]) -> Option<&'a mut Table> {
    path.iter().try_fold(root, |table, key| table.entry(*key).or_insert(Table::new().into()).as_table_mut())
}

/// A table that has to be made goes at the end of the file.
fn table_at<'a>(document: &'a mut DocumentMut, path: &[&str]) -> Option<&'a mut dyn TableLike> {
    let end = headers(document.as_table_mut()).iter().filter_map(|it| it.0).max().unwrap_or(0) + 1;
    let mut item = document.as_item_mut();
    for key in path {
        let made = if item.is_inline_table() {
            Item::Value(toml_edit::InlineTable::new().into())
        } else {
            let mut table = toml_edit::Table::new();
            table.set_implicit(true);
            table.set_position(Some(end));
            table.decor_mut().set_prefix("\n");
            Item::Table(table)
        };
        let table = item.as_table_like_mut()?;
        if !table.contains_key(key) {
            table.insert(key, made);
        }
        item = table.get_mut(key)?;
    }
    item.as_table_like_mut()
}

/// The place in the file and the surroundings of each `[table]` and `[kind.name]` header.
fn headers(root: &mut toml_edit::Table) -> Vec<(Option<isize>, &mut toml_edit::Decor)> {
    let mut found = Vec::new();
    for group in root.iter_mut().filter_map(|(_, item)| item.as_table_mut()) {
        if group.iter().any(|(_, item)| item.is_table()) {
            let tables = group.iter_mut().filter_map(|(_, item)| item.as_table_mut());
            found.extend(tables.map(|table| (table.position(), table.decor_mut())));
        } else if !group.is_empty() {
            found.push((group.position(), group.decor_mut()));
        }
    }
    found.retain(|(position, _)| position.is_some());
    found
}

/// Adds a key, indented like the one before it.
fn append(table: &mut dyn TableLike, key: &str, value: toml_edit::Value) {
    let last = table.iter().filter(|(_, item)| item.is_value()).last().map(|(key, _)| key.to_owned());
    let above = text_of(last.as_ref().and_then(|last| table.key(last)?.leaf_decor().prefix()));
    // The space before a closing brace belongs to the last value.
    let padded =
        last.and_then(|last| table.get_mut(&last)?.as_value_mut().filter(|it| text_of(it.decor().suffix()) == " "));
    padded.into_iter().for_each(|value| value.decor_mut().set_suffix(""));
    table.insert(key, Item::Value(value));
    if let Some(mut key) = table.key_mut(key) {
        key.leaf_decor_mut().set_prefix(above.rsplit('\n').next().unwrap_or_default());
    }
}

/// Changes no more of a list than it must, so that the comments between its entries survive.
fn assign(slot: &mut toml_edit::Value, old: &Value, new: &Value) {
    match (&mut *slot, old, new) {
        _ if old == new => {}
        (toml_edit::Value::Array(list), Value::Array(old), Value::Array(new)) if !old.is_empty() => {
            let mut old = old.clone();
            while old.len() > new.len() {
                let index = old.iter().zip(new).take_while(|(old, new)| old == new).count();
                old.remove(index);
                let before = text_of(list.remove(index).decor().prefix());
                list.get_mut(index).into_iter().for_each(|next| next.decor_mut().set_prefix(&before));
            }
            list.iter_mut().zip(old.iter().zip(new)).for_each(|(slot, (old, new))| assign(slot, old, new));
            let before = text_of(list.iter().last().and_then(|last| last.decor().prefix()));
            let gap = before.rfind('\n').map_or(" ", |line| &before[line..]);
            new[old.len()..]
                .iter()
                .filter_map(to_edit_value)
                .for_each(|value| list.push_formatted(value.decorated(gap, "")));
        }
        _ => {
            let Some(mut value) = to_edit_value(new) else { return };
            *value.decor_mut() = slot.decor().clone();
            *slot = value;
        }
    }
}
