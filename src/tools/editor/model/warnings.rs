//! What loads, but was hardly meant. The editor and `erstwhile check` both give this list.

use std::collections::BTreeSet;

use glam::ivec2;
use toml::Table;

use super::fields::{self, Field, FieldType};
use super::layout::linked_tables;
use super::text_places::TextPlace;
use super::values::strings;
use super::wording::text_faults;
use super::{Item, ItemKind, LevelLayout};
use crate::game::level::Tile;
use crate::game::level::spec::{Property, Spec};

pub struct LevelWarning<'a> {
    pub cause: String,
    pub help: Option<String>,
    pub place: TextPlace,
    pub item: Option<&'a Item>,
}

pub fn warnings(layout: &LevelLayout) -> Vec<LevelWarning<'_>> {
    let has = |is: fn(&Spec) -> bool| layout.items.iter().any(|item| item.kind.spec().is_some_and(is));
    let mut warnings = Vec::new();
    if !has(|spec| matches!(spec, Spec::Exit(_))) {
        let cause = "the level has no exit (`E`), so it cannot be finished".into();
        warnings.push(LevelWarning { cause, help: None, place: TextPlace::Key(vec!["map".into()]), item: None });
    }
    warnings.extend(about_text(fields::of_level(), &layout.root, &[], None));
    let (has_key, linked) = (has(|spec| matches!(spec, Spec::Key(_))), linked_tables(&layout.root).collect());
    for item in &layout.items {
        let table = item.table.as_ref().map(|name| vec![item.kind.name().to_owned(), name.clone()]);
        let (cell, header) = (TextPlace::Cell(item.area.min), table.clone().map(TextPlace::Key));
        let subject = if item.kind.is_start() { "the" } else { "this" };
        let warning = |fault: &str, place| LevelWarning {
            cause: format!("{subject} {} {fault}", item.kind),
            help: None,
            place,
            item: Some(item),
        };
        if let Some(fault) = fault_in_place(item, layout) {
            warnings.push(warning(fault, header.clone().filter(|_| item.glyph.is_none()).unwrap_or(cell.clone())));
        }
        // What is wrong with a table is said once, and not for each copy.
        if layout.copies(item).next().is_none_or(|first| std::ptr::eq(first, item)) {
            warnings.extend(fault_in_keys(item, has_key, &linked).map(|fault| warning(fault, header.unwrap_or(cell))));
            warnings.extend(about_text(item.kind.fields(), &item.keys, &table.unwrap_or_default(), Some(item)));
        }
    }
    warnings
}

fn fault_in_keys(item: &Item, has_key: bool, linked: &BTreeSet<(ItemKind, &str)>) -> Option<&'static str> {
    let spec = item.kind.spec()?;
    let is_linked = item.table.as_deref().is_some_and(|name| linked.contains(&(item.kind, name)));
    let is_blank = |field: &Field| item.entries(&field.key).concat().trim().is_empty();
    let is_wording = |field: &&Field| field.required && matches!(field.value_type, FieldType::Text | FieldType::Lines);
    let has_no_switch =
        item.kind.link_fields().all(|(field, rule)| !rule.is_signal || item.entries(&field.key).is_empty());
    let is_timer = item.keys.contains_key("delay");
    let fault = if has_no_switch && (matches!(spec, Spec::Gate(_)) || spec.is(Property::Combines) && !is_timer) {
        "has no switch"
    } else if matches!(spec, Spec::Door(_)) && !has_key {
        "has no key"
    } else if item.kind.fields().iter().filter(is_wording).any(is_blank) {
        "says nothing"
    } else if spec.is(Property::Switch) && !is_linked {
        "works nothing"
    } else {
        return None;
    };
    Some(fault)
}

fn fault_in_place(item: &Item, layout: &LevelLayout) -> Option<&'static str> {
    let needs_air = item.kind.spec().is_some() && !item.kind.spans_cells() && !item.kind.is_intangible();
    if needs_air && layout.tile(item.area.min) == Tile::Ground {
        Some("is buried in the ground")
    } else if item.kind.is_start()
        && layout.items.iter().find(|it| it.kind == item.kind).is_some_and(|first| first.id() == item.id())
        && is_over_a_drop(item, layout)
    {
        Some("has nothing safe beneath it")
    } else {
        leaves_the_map(item, layout).then_some("travels out of the map")
    }
}

fn is_over_a_drop(start: &Item, layout: &LevelLayout) -> bool {
    let mut below = (start.area.max.y..layout.bounds().max.y).map(|row| ivec2(start.area.min.x, row));
    let is_solid = |item: &&Item| item.kind != ItemKind::SCENERY && !item.kind.is_intangible();
    let first = below.find(|&cell| layout.tile(cell) != Tile::Empty || layout.items_at(cell).iter().any(is_solid));
    first.is_none_or(|cell| layout.tile(cell) == Tile::Spikes)
}

/// The top is open and the bottom is a way to vanish, so only the sides count.
fn leaves_the_map(item: &Item, layout: &LevelLayout) -> bool {
    let is_outside =
        |x: f32| item.area.max.x as f32 + x <= 0.0 || item.area.min.x as f32 + x >= layout.bounds().max.x as f32;
    item.path().iter().any(|offset| is_outside(offset.x))
}

/// Checks each key of a table that holds words for the player.
fn about_text<'a>(fields: &[Field], keys: &Table, table: &[String], item: Option<&'a Item>) -> Vec<LevelWarning<'a>> {
    let mut warnings = Vec::new();
    for field in fields.iter().filter(|field| matches!(field.value_type, FieldType::Text | FieldType::Lines)) {
        let path = [table, std::slice::from_ref(&field.key)].concat();
        for text in strings(keys.get(&field.key)) {
            // A name is drawn just as it is typed.
            warnings.extend(text_faults(text, field.key != "name").into_iter().map(|fault| {
                let place = TextPlace::Words(path.clone(), text[fault.span].to_owned());
                LevelWarning { cause: fault.cause, help: fault.help, place, item }
            }));
        }
    }
    warnings
}
