//! A link that has one end, and the edit that a click on the other would make.

use super::fields::Field;
use super::{Edit, Item, ItemId, LevelLayout};

/// Which of the links that two things could have is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkRole {
    /// A signal if there can be one, or else any other.
    Any,
    /// The first end works the second or, if it cannot, the second works the first.
    Signal,
    /// The first end names the second under this key.
    Key(&'static Field),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PendingLink {
    pub from: Vec<ItemId>,
    pub role: LinkRole,
}

impl PendingLink {
    /// For the link that this item lacks and cannot load without, if there is one.
    pub fn required_by(item: &Item) -> Option<Self> {
        let (field, _) =
            item.kind.link_fields().find(|(field, _)| field.required && !item.keys.contains_key(&field.key))?;
        Some(Self { from: vec![item.id()], role: LinkRole::Key(field) })
    }

    /// Nothing if it cannot end on this item.
    pub fn edit_for(&self, other: &Item, layout: &LevelLayout) -> Option<Edit> {
        let from: Vec<&Item> =
            self.from.iter().map(|&id| layout.item(id).filter(|it| it.id() != other.id())).collect::<Option<_>>()?;
        let other = [other];
        let signal =
            || link(&other, &from, |_, is_signal| is_signal).or_else(|| link(&from, &other, |_, is_signal| is_signal));
        match self.role {
            LinkRole::Any => {
                signal().or_else(|| link(&from, &other, |_, _| true)).or_else(|| link(&other, &from, |_, _| true))
            }
            LinkRole::Signal => signal(),
            LinkRole::Key(field) => link(&from, &other, |key, _| key == field.key),
        }
    }
}

/// By a key that every owner has and that can name every target. One that is in use is preferred.
fn link(owners: &[&Item], targets: &[&Item], is_wanted: impl Fn(&str, bool) -> bool) -> Option<Edit> {
    let fits = |key: &&String| {
        owners.iter().all(|owner| {
            owner.kind.field(key).and_then(Field::link_rule).is_some_and(|rule| {
                let takes_them =
                    targets.iter().all(|it| rule.accepts(it.kind)) && (rule.takes_list || targets.len() == 1);
                takes_them && is_wanted(key, rule.is_signal)
            })
        })
    };
    let keys = owners.first()?.kind.link_fields().map(|(field, _)| &field.key);
    let key = keys.filter(fits).min_by_key(|key| !owners[0].keys.contains_key(*key))?;
    let ids = |items: &[&Item]| items.iter().map(|item| item.id()).collect();
    Some(Edit::Link { owners: ids(owners), key: key.clone(), targets: ids(targets) })
}
