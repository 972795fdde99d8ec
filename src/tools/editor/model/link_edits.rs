//! Making and breaking links, and keeping them right through a paste.

use std::collections::BTreeMap;

use super::draft::{Draft, Refusal};
use super::layout::{glyph_in, linked_tables, links_in};
use super::links::LinkTarget;
use super::values::strings;
use super::{Item, ItemKind};

/// The tables that one edit has made, by the kind and the table of the items that they were made for.
type NewTables = BTreeMap<(ItemKind, Option<String>), Vec<String>>;

impl Draft<'_> {
    /// Names the targets under this key of each owner or, if all are named there already, takes them out.
    pub fn link(&mut self, owners: &[&Item], key: &str, targets: &[&Item]) -> Result<(), Refusal> {
        let rule_of = |owner: &Item| owner.kind.field(key).and_then(|field| field.link_rule());
        let mut rules = Vec::new();
        for &owner in owners {
            let rule = rule_of(owner).ok_or_else(|| format!("This {} has no {key}", owner.kind))?;
            if !targets.iter().all(|target| rule.accepts(target.kind)) {
                return Err(format!("Its {key} must name one of these: {}", rule.targets.join(", ")));
            }
            if targets.contains(&owner) || !rule.takes_list && targets.len() > 1 {
                return Err(format!("Its {key} must name one other thing"));
            }
            rules.push(rule);
        }
        let root = &self.layout.root;
        // An entry with a health is a phase of a fight, and the same creature may be named for another.
        let resolve = |index: usize, entry| rules[index].resolve(entry, root).filter(|meant| meant.health.is_none());
        let means =
            |index: usize, entry, target: &Item| resolve(index, entry).is_some_and(|meant| target.is_meant_by(meant));
        let has = |index: usize, target: &Item| owners[index].entries(key).iter().any(|it| means(index, it, target));
        let is_unlinking = (0..owners.len()).all(|index| targets.iter().all(|target| has(index, target)));
        let names =
            if is_unlinking { Vec::new() } else { self.name_all(targets, rules.iter().all(|it| it.takes_list))? };
        for (index, &owner) in owners.iter().enumerate() {
            let mut entries = owner.entries(key);
            entries.retain(|entry| {
                rules[index].takes_list && !(is_unlinking && targets.iter().any(|it| means(index, entry, it)))
            });
            let is_new = |name: &&str| !entries.iter().any(|it| resolve(index, it).is_some_and(|it| it.name == *name));
            let added: Vec<&str> = names.iter().map(String::as_str).filter(is_new).collect();
            entries.extend(added);
            let alike: Vec<&Item> = owners
                .iter()
                .copied()
                .filter(|other| (other.kind, &other.table) == (owner.kind, &owner.table))
                .collect();
            if alike[0] == owner {
                self.set(&alike, key, rules[index].value(&entries).as_ref())?;
            }
        }
        Ok(())
    }

    /// Gives names that mean just these items. With `keeps_groups`, copies that are linked as one already stay so.
    fn name_all(&mut self, items: &[&Item], keeps_groups: bool) -> Result<Vec<String>, Refusal> {
        let (layout, mut made, mut names) = (self.layout, NewTables::new(), Vec::new());
        for &item in items {
            let is_linked = linked_tables(&layout.root).any(|table| table == (item.kind, item.label()));
            let is_whole = item.table.is_some() && layout.copies(item).all(|copy| items.contains(&copy));
            let name = if is_whole || keeps_groups && is_linked {
                item.label().to_owned()
            } else {
                self.lift(item);
                if is_linked { self.give_own_table(item)? } else { self.add_to_new_table(item, &mut made)? }
            };
            if !names.contains(&name) {
                names.push(name);
            }
        }
        Ok(names)
    }

    /// Items that shared a table share the new one too, where its glyph can be drawn.
    fn add_to_new_table(&mut self, item: &Item, made: &mut NewTables) -> Result<String, Refusal> {
        let names = made.entry((item.kind, item.table.clone())).or_default();
        let glyph_of = |name: &String| glyph_in(self.toml.get(&[item.kind.name(), name])?.as_table()?);
        let shared = names.iter().find_map(|name| Some((name, glyph_of(name).filter(|&it| self.can_draw(item, it))?)));
        if let Some((name, glyph)) = shared {
            self.grid.fill(item.area, glyph);
            return Ok(name.clone());
        }
        let name = self.add_table(item)?;
        names.push(name.clone());
        Ok(name)
    }

    /// Adds copies of items. A link between two of them joins the copies, and one to anything else is kept if it can be.
    pub fn add_copies(&mut self, items: &[Item]) -> Result<(), Refusal> {
        // Their own tables may have been cut from the file, so their links are read against the copies alone.
        let mut copied = toml::Table::new();
        for (kind, name) in items.iter().filter_map(|item| Some((item.kind, item.table.clone()?))) {
            let tables = copied.entry(kind.name()).or_insert(toml::Table::new().into());
            tables.as_table_mut().map(|tables| tables.insert(name, true.into()));
        }
        let links = items.iter().flat_map(|item| links_in(item.kind, &item.keys, &copied));
        let targets: Vec<LinkTarget> = links.map(|(_, target)| target).collect();
        let (mut made, mut owners) = (NewTables::new(), Vec::new());
        for item in items {
            self.check_room(item)?;
            let has_links = item.kind.link_fields().any(|(field, _)| item.keys.contains_key(&field.key));
            if has_links || targets.iter().any(|&target| item.is_meant_by(target)) {
                owners.push((item, self.add_to_new_table(item, &mut made)?));
            } else {
                self.add(item)?;
            }
        }
        for (item, table) in owners {
            for (field, rule) in item.kind.link_fields() {
                let redirected = |entry: &str| match rule.resolve(entry, &copied) {
                    Some(target) => {
                        let names = made.get(&(target.kind, Some(target.name.to_owned()))).into_iter().flatten();
                        names.map(|name| LinkTarget { name, ..target }.entry()).collect()
                    }
                    None => Vec::from_iter(rule.resolve(entry, &self.layout.root).map(|_| entry.to_owned())),
                };
                let entries: Vec<String> =
                    strings(item.keys.get(&field.key)).into_iter().flat_map(redirected).collect();
                self.write(&[item.kind.name(), &table, &field.key], rule.value(&entries));
            }
        }
        Ok(())
    }
}
