//! The keys of what is selected or, with nothing selected, of the level.

use egui::{DragValue, TextEdit, Ui};
use toml::{Table, Value};

use super::shortcuts::EditorCommand;
use super::state::Editor;
use super::widgets::{self, FieldChange, ShownValue, label, row};
use crate::game::config::{Config, Pins};
use crate::game::level::{MAX_COLUMNS, MAX_ROWS};
use crate::tools::editor::model::fields::{self, Field, FieldType};
use crate::tools::editor::model::values::{number, number_value, path_value};
use crate::tools::editor::model::{Edit, Item, ItemId, ItemKind, LevelLayout, Selection, SharedKey};
use crate::ui::Shell;
use crate::ui::panels::theme;

impl Editor {
    pub(super) fn show_inspector(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let version = self.workspace.document.version().clone();
        let items = self.workspace.selection.items(&version.layout);
        // What is half typed for one thing must not turn up in another's field.
        ui.push_id(self.workspace.selection.ids.clone(), |ui| match self.workspace.selection.area {
            Some(area) => {
                theme::heading(ui, &format!("Area of {} by {}", area.size().x, area.size().y));
                theme::note(ui, "Its terrain and its things move and copy together.");
                self.show_keys(ui, &items, &version.layout);
            }
            None if items.is_empty() => self.show_level(ui, &version.layout),
            None => self.show_items(ui, &items, &version.layout),
        });
        if !self.workspace.selection.is_empty() {
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                let is_more_than_the_start =
                    items.iter().any(|it| it.kind != ItemKind::START) || self.workspace.selection.area.is_some();
                for command in [EditorCommand::Duplicate, EditorCommand::Delete] {
                    self.button(ui, shell, command, is_more_than_the_start);
                }
                if ui.button("Level…").on_hover_text("Show the level's own settings").clicked() {
                    self.workspace.selection = Selection::default();
                }
            });
        }
        if !ui.ctx().wants_keyboard_input() && !ui.input(|input| input.pointer.any_down()) {
            self.finish_typing();
        }
    }

    fn change(&mut self, key: String, edit: &Edit) {
        let subject = Some((self.workspace.selection.ids.clone(), key));
        if self.inspector.editing != subject {
            self.workspace.finish_action();
        }
        self.inspector.editing = subject;
        self.workspace.amend(edit);
    }

    fn show_level(&mut self, ui: &mut Ui, layout: &LevelLayout) {
        theme::heading(ui, "Level");
        let is_pin = |field: &&Field| Pins::TABLES.contains(&&*field.key);
        let (pins, rest): (Vec<_>, Vec<_>) = fields::of_level().iter().partition(is_pin);
        let (time, rest): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|it| matches!(&*it.key, "clock" | "fastest_rewind" | "tape" | "window"));
        let (long, short): (Vec<_>, Vec<_>) =
            rest.into_iter().partition(|it| matches!(it.value_type, FieldType::Lines));
        self.show_settings(ui, &[], &short, Some(&layout.root));
        let mut size = self.inspector.size.unwrap_or(layout.bounds().size());
        row(ui, label("size"), "Columns and rows. The map's edges can be dragged too.", |ui| {
            ui.horizontal(|ui| {
                let columns = ui.add(DragValue::new(&mut size.x).range(1..=MAX_COLUMNS).speed(0.1));
                ui.label("by");
                if (columns | ui.add(DragValue::new(&mut size.y).range(1..=MAX_ROWS).speed(0.1))).changed() {
                    self.inspector.size = Some(size);
                }
            })
        });
        self.show_settings(ui, &[], &long, Some(&layout.root));
        ui.collapsing("Time", |ui| self.show_settings(ui, &[], &time, Some(&layout.root)));
        ui.collapsing("Pinned settings", |ui| {
            theme::note(ui, "A ticked setting is used in this level in place of the player's own.");
            self.show_settings(ui, &[], &pins, Some(&layout.root));
        });
    }

    fn show_settings(&mut self, ui: &mut Ui, parents: &[String], fields: &[&Field], table: Option<&Table>) {
        for field in fields {
            let (given, path) =
                (table.and_then(|table| table.get(&field.key)), [parents, std::slice::from_ref(&field.key)].concat());
            if let FieldType::Table(members) = &field.value_type {
                let (members, table) = (Vec::from_iter(members), given.and_then(|it| it.as_table()));
                let title = widgets::key_name(field, table.is_some_and(|table| !table.is_empty()));
                let section = ui.collapsing(title, |ui| self.show_settings(ui, &path, &members, table));
                section.header_response.on_hover_text(&field.help);
            } else if let Some(value) = widgets::field(ui, field, ShownValue::Same(given)) {
                let is_newly_ticked = given.is_none() && matches!(field.value_type, FieldType::Number(_));
                let value = value.map(|value| usual_setting(&path).filter(|_| is_newly_ticked).unwrap_or(value));
                self.change(path.join("."), &Edit::Setting { path, value });
            }
        }
    }

    fn show_items(&mut self, ui: &mut Ui, items: &[&Item], layout: &LevelLayout) {
        let first = items[0];
        let is_one_kind = items.iter().all(|item| item.kind == first.kind);
        let mut title = match (items.len(), is_one_kind) {
            (1, _) => first.kind.to_string(),
            (count, true) => format!("{} × {count}", first.kind),
            (count, false) => format!("{count} things"),
        };
        title[..1].make_ascii_uppercase();
        theme::heading(ui, &title);
        if is_one_kind {
            theme::note(ui, first.kind.help());
        }
        if items.len() == 1 && !matches!(first.kind, ItemKind::START | ItemKind::PARTNER | ItemKind::SCENERY) {
            self.show_name(ui, first);
        }
        self.show_keys(ui, items, layout);
        let copies: Vec<ItemId> = layout.copies(first).map(Item::id).collect();
        if items.len() == 1 && copies.len() > 1 {
            theme::note(ui, "It shares its table with other copies. A change here is made to it alone.");
            if ui.button(format!("Select all {}", copies.len())).clicked() {
                self.workspace.select(Selection { ids: copies, area: None });
            }
        }
    }

    /// Every key that any of the items has. A change goes to those that have it.
    fn show_keys(&mut self, ui: &mut Ui, items: &[&Item], layout: &LevelLayout) {
        let keys = SharedKey::all_of(items);
        for (index, key) in keys.iter().enumerate() {
            let (field, holders) = (key.field, &key.holders);
            if holders.len() < items.len() && keys[..index].last().is_none_or(|last| last.holders != *holders) {
                theme::note(ui, format!("For {}:", key.describe_holders()));
            }
            let change = match &field.value_type {
                FieldType::Path if holders.len() > 1 => None,
                FieldType::Path => {
                    row(ui, widgets::key_name(field, key.is_given()), &field.help, |ui| path(ui, holders[0]))
                }
                FieldType::Link(rule) => self.show_link_key(ui, key, rule, layout),
                _ => widgets::field(
                    ui,
                    field,
                    key.value().map_or(ShownValue::Mixed(key.first_value()), ShownValue::Same),
                ),
            };
            if let Some(value) = change {
                let ids = holders.iter().map(|item| item.id()).collect();
                self.change(field.key.clone(), &Edit::Set { ids, key: field.key.clone(), value });
            }
        }
        self.show_links_to(ui, items, layout);
    }

    fn show_name(&mut self, ui: &mut Ui, item: &Item) {
        let typed = self.inspector.name.clone().filter(|(id, _)| *id == item.id());
        let mut name = typed.map(|(_, name)| name).or(item.table.clone()).unwrap_or_default();
        let field = TextEdit::singleline(&mut name).hint_text("none").desired_width(f32::INFINITY).margin(4);
        if row(ui, label("name"), "Its table's name, which links and routes use.", |ui| ui.add(field)).changed() {
            self.inspector.name = Some((item.id(), name));
        }
    }
}

/// The number that the game ships with, for a setting of the config.
fn usual_setting(path: &[String]) -> Option<Value> {
    let config = Value::try_from(Config::default()).ok()?;
    let value = path.iter().try_fold(&config, |table, key| table.get(key))?;
    Some(number_value(number(value)? as f32))
}

fn path(ui: &mut Ui, item: &Item) -> Option<FieldChange> {
    let mut path = item.path();
    path.retain_mut(|point| {
        let line = ui.horizontal(|ui| {
            for offset in [&mut point.x, &mut point.y] {
                let reach = MAX_COLUMNS as f32;
                ui.add(
                    DragValue::new(offset).range(-reach..=reach).speed(0.05).custom_formatter(widgets::format_number),
                );
            }
            !widgets::remove_button(ui)
        });
        line.inner
    });
    if path.is_empty() {
        theme::note(ui, "Drag the + beside it on the map.");
    }
    (path != item.path()).then(|| path_value(&path))
}
