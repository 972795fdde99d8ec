//! A new kind or key must work in the editor with no code of its own. These tests fail if one does not.

use super::*;
use crate::game::level::spec::Spec;
use crate::tools::editor::model::fields::{self, Field, FieldType};
use crate::tools::editor::model::{Item, fresh_level};

fn place_template(document: &mut Document, template: &Template, column: i32) -> Item {
    let item = template.item(template.area_at(ivec2(column, 10), document.layout().bounds()));
    document.perform(&Edit::Place(item.clone())).unwrap();
    item
}

/// A new level with one of these in it, linked to something if it cannot load alone.
fn level_with(template: &Template, column: i32) -> (Document, Item) {
    let mut document = open(&fresh_level("1-new-room.toml".as_ref()));
    let item = place_loadable(&mut document, template, column);
    (document, item)
}

fn place_loadable(document: &mut Document, template: &Template, column: i32) -> Item {
    let item = place_template(document, template, column);
    if let (None, Some((field, rule))) = (&document.version().level, item.kind.link_fields().next()) {
        let partner =
            rule.targets.iter().map(|name| kind(name)).find(|it| it.link_fields().all(|(it, _)| !it.required));
        let partner = place_template(document, &Template::of(partner.unwrap()), column + 5);
        document.perform(&link(item.id(), &field.key, partner.id())).unwrap();
    }
    assert_loads(document);
    item
}

#[track_caller]
fn assert_loads(document: &Document) {
    assert!(document.version().level.is_some(), "{:?}\n{}", document.version().problems, document.text());
}

#[test]
fn every_kind_is_in_the_palette_and_loads_where_it_is_placed() {
    let templates = Template::all();
    for name in Spec::KINDS {
        let template = templates.iter().find(|it| it.kind.name() == *name).unwrap_or_else(|| panic!("no {name}"));
        let (document, item) = level_with(template, 9);
        let things = &document.version().level.as_ref().unwrap().things;
        assert!(things.iter().any(|it| it.spec.kind() == *name && it.cells == item.area.rect()), "{}", document.text());
    }
}

#[test]
fn the_inspector_has_a_control_for_every_key() {
    fn unsupported(fields: &[Field], may_nest: bool) -> Vec<&Field> {
        let within = fields.iter().flat_map(|field| unsupported(field.members(), may_nest));
        let lacks_control = |field: &&Field| match field.value_type {
            FieldType::Unsupported => true,
            FieldType::Table(_) => !may_nest,
            FieldType::Link(_) | FieldType::Path => may_nest,
            _ => false,
        };
        fields.iter().filter(|field| lacks_control(field) || field.help.is_empty()).chain(within).collect()
    }
    assert_eq!(unsupported(fields::of_level(), true), [] as [&Field; 0]);
    ItemKind::with_tables().for_each(|kind| assert_eq!(unsupported(kind.fields(), false), [] as [&Field; 0], "{kind}"));
}

#[test]
fn every_key_of_every_kind_can_be_set() {
    for template in Template::all() {
        for field in template.kind.fields().iter().filter(|field| field.link_rule().is_none()) {
            let (mut document, item) = level_with(&template, 9);
            let value = match &field.value_type {
                FieldType::Flag => Some((!field.is_default(&true.into())).into()),
                _ => field.first_value(),
            };
            document
                .perform(&Edit::Set { ids: vec![item.id()], key: field.key.clone(), value: value.clone() })
                .unwrap();
            // It may rule out a key that new ones have, as a plank's `stops` do its `swing`.
            for key in template.keys.keys().rev() {
                if document.version().level.is_none() {
                    document.perform(&Edit::Set { ids: vec![item.id()], key: key.clone(), value: None }).unwrap();
                }
            }
            assert_loads(&document);
            assert!(document.layout().item(item.id()).unwrap().value(&field.key) == value.as_ref());
        }
    }
}

#[test]
fn every_link_can_be_made_to_every_kind_that_it_takes_and_follows_a_rename_and_a_deletion() {
    let mut made = 0;
    for owner in ItemKind::with_tables() {
        let template = Template::all().into_iter().find(|template| template.kind == owner).unwrap();
        for (field, target) in owner.link_fields().flat_map(|(it, rule)| rule.targets.iter().map(move |to| (it, to))) {
            let mut document = open(&fresh_level("new".as_ref()));
            let target = place_loadable(&mut document, &Template::of(kind(target)), 18).id();
            let owner = place_loadable(&mut document, &template, 6).id();
            document.perform(&link(owner, &field.key, target)).unwrap();
            document.perform(&Edit::Rename { id: target, name: "renamed".into() }).unwrap();
            assert_loads(&document);
            assert_eq!(document.layout().item(owner).unwrap().entries(&field.key), ["renamed"]);
            document.perform(&Edit::Delete(Selection::of(target))).unwrap();
            assert!(!document.text().contains("renamed"), "{}", document.text());
            made += 1;
        }
    }
    assert!(made >= 100, "{made}");
}
