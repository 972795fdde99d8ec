//! One key across several selected items, which may be of different kinds.

use std::mem::discriminant;

use toml::Value;

use super::fields::{Field, FieldType};
use super::values::number;
use super::{Item, ItemKind};

pub struct SharedKey<'a> {
    /// Of the holders' fields, the one that allows the most. Each holder takes the nearest value that it can.
    pub field: &'static Field,
    /// The items whose kind has it. There is at least one.
    pub holders: Vec<&'a Item>,
}

impl<'a> SharedKey<'a> {
    /// Those that every item has come first.
    pub fn all_of(items: &[&'a Item]) -> Vec<Self> {
        let mut keys: Vec<Self> = Vec::new();
        for (&item, field) in items.iter().flat_map(|item| item.kind.fields().iter().map(move |field| (item, field))) {
            let is_same = |key: &&mut Self| {
                key.field.key == field.key && discriminant(&key.field.value_type) == discriminant(&field.value_type)
            };
            match keys.iter_mut().find(is_same) {
                Some(key) => {
                    key.holders.push(item);
                    key.field = if breadth(field) > breadth(key.field) { field } else { key.field };
                }
                None => keys.push(Self { field, holders: vec![item] }),
            }
        }
        keys.sort_by_cached_key(|key| (std::cmp::Reverse(key.holders.len()), key.kinds()));
        keys
    }

    /// What the file gives, if it comes to the same for every holder.
    pub fn value(&self) -> Option<Option<&'a Value>> {
        let (key, first) = (&self.field.key, self.first_value());
        let is_same = |value: Option<&Value>| {
            value == first || value.and_then(number).is_some_and(|it| Some(it) == first.and_then(number))
        };
        let is_usual = !self.is_given() && first == self.field.default.as_ref();
        self.holders.iter().all(|item| is_same(item.value(key))).then_some(first.filter(|_| !is_usual))
    }

    pub fn first_value(&self) -> Option<&'a Value> {
        self.holders[0].value(&self.field.key)
    }

    /// Whether the file sets it for any holder.
    pub fn is_given(&self) -> bool {
        self.holders.iter().any(|item| item.keys.contains_key(&self.field.key))
    }

    fn kinds(&self) -> Vec<ItemKind> {
        let kinds: std::collections::BTreeSet<ItemKind> = self.holders.iter().map(|item| item.kind).collect();
        kinds.into_iter().collect()
    }

    /// Such as "each hopper, walker".
    pub fn describe_holders(&self) -> String {
        let names: Vec<&str> = self.kinds().into_iter().map(ItemKind::name).collect();
        format!("{} {}", if self.holders.len() == 1 { "the" } else { "each" }, names.join(", "))
    }
}

fn breadth(field: &Field) -> f64 {
    match &field.value_type {
        FieldType::Number(range) => range.max - range.min,
        FieldType::OneOf(choices) => choices.len() as f64,
        _ => 0.0,
    }
}
