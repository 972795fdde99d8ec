//! Keys that name other tables, such as `switch`, `rides` and `holds`: what their entries mean, and how they are written.

use toml::{Table, Value};

use super::ItemKind;
use super::fields::LinkRule;
use crate::game::level::LinkText;
use crate::game::level::spec::Property;

/// What one entry of a link means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LinkTarget<'a> {
    pub kind: ItemKind,
    /// A table's name or, for the things that a built-in glyph places, their kind's.
    pub name: &'a str,
    pub negated: bool,
    /// As it is written after `<=`.
    pub health: Option<&'a str>,
    /// Which of the table's copies, from 1, if it picks one with `#`.
    pub copy: Option<usize>,
}

impl LinkTarget<'_> {
    /// As it is written.
    pub fn entry(&self) -> String {
        let copy = self.copy.map_or(String::new(), |copy| format!("#{copy}"));
        format!("{}{}{copy}{}", if self.negated { "not " } else { "" }, self.name, self.condition())
    }

    fn condition(&self) -> String {
        self.health.map_or(String::new(), |health| format!(" <= {health}"))
    }

    /// What qualifies the name, such as "not ≤ 3".
    pub fn qualifiers(&self) -> String {
        format!("{}{}", if self.negated { "not" } else { "" }, self.condition().replace("<=", "≤")).trim().to_owned()
    }
}

impl LinkRule {
    pub fn accepts(&self, kind: ItemKind) -> bool {
        self.targets.iter().any(|target| target == kind.name())
    }

    /// `root` is the whole file. A table whose name is the whole entry is meant by it, whatever the name holds.
    pub fn resolve<'a>(&self, entry: &'a str, root: &Table) -> Option<LinkTarget<'a>> {
        let plain = LinkText { negated: false, name: entry, health: None };
        let numbered = entry
            .rsplit_once('#')
            .and_then(|(name, copy)| Some((LinkText { name, ..plain }, Some(copy.parse().ok()?))));
        let parsed = if self.is_signal { Some((LinkText::parse(entry), None)) } else { numbered };
        [(plain, None)].into_iter().chain(parsed).find_map(|(LinkText { negated, name, health }, copy)| {
            let has_table = |kind: &&String| root.get(*kind).is_some_and(|tables| tables.get(name).is_some());
            let built_in = || ItemKind::named(name).filter(|&kind| self.accepts(kind) && kind.glyph().is_some());
            let mut kinds = self.targets.iter().filter(has_table).filter_map(|kind| ItemKind::named(kind));
            let kind = kinds.find(|kind| health.is_none() || kind.is(Property::Mortal)).or_else(built_in)?;
            Some(LinkTarget { kind, name, negated, health, copy })
        })
    }

    /// No entries need no key, and one stands alone where it may. A key that takes only one gets the last.
    pub fn value(&self, entries: &[impl AsRef<str>]) -> Option<Value> {
        let last = entries.last()?.as_ref();
        let is_list = self.takes_list && (entries.len() > 1 || !self.takes_one);
        Some(if is_list { entries.iter().map(AsRef::as_ref).collect::<Vec<_>>().into() } else { last.into() })
    }
}
