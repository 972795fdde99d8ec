//! The keys of what is selected or, with nothing selected, of the level.

use egui::{DragValue, RichText, TextEdit, Ui};
use glam::IVec2;
use toml::Table;

use super::Editor;
use super::commands::EditorCommand;
use super::widgets::{self, FieldChange, row};
use crate::game::level::{MAX_COLUMNS, MAX_ROWS};
use crate::tools::editor::model::fields::{self, Field, FieldType};
use crate::tools::editor::model::{Area, Edit, Item, ItemKind, Plan, Selection, Spot, path_value, switch_value};
use crate::ui::Shell;
use crate::ui::panels::theme::{self, MUTED};

#[derive(Default)]
pub struct Inspector {
    /// The key whose value is being dragged or typed. All its changes are undone as one.
    editing: Option<(Vec<Spot>, String)>,
    /// A name and a size count only once they are finished.
    name: Option<(Spot, String)>,
    size: Option<IVec2>,
}

fn label(text: &str) -> RichText {
    RichText::new(text).color(MUTED)
}

impl Editor {
    pub(super) fn show_inspector(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let version = self.bench.document.version().clone();
        let items = self.bench.selection.items(&version.plan);
        // What is half typed for one thing must not turn up in another's field.
        ui.push_id(self.bench.selection.spots.clone(), |ui| match self.bench.selection.area {
            Some(area) => {
                theme::heading(ui, &format!("Region of {} by {}", area.size().x, area.size().y));
                theme::note(ui, "Its terrain and its things move and copy together.");
            }
            None if items.is_empty() => self.show_level(ui, &version.plan),
            None => self.show_items(ui, &items, &version.plan),
        });
        if !self.bench.selection.is_empty() {
            ui.add_space(4.0);
            ui.horizontal(|ui| {
                let is_more_than_the_start =
                    items.iter().any(|it| it.kind != ItemKind::START) || self.bench.selection.area.is_some();
                for command in [EditorCommand::Duplicate, EditorCommand::Delete] {
                    self.button(ui, shell, command, is_more_than_the_start);
                }
                if ui.button("Level…").on_hover_text("Show the level's own settings").clicked() {
                    self.bench.selection = Selection::default();
                }
            });
        }
        if !ui.ctx().wants_keyboard_input() && !ui.input(|input| input.pointer.any_down()) {
            self.finish_typing();
        }
    }

    pub(super) fn finish_typing(&mut self) {
        if self.inspector.editing.take().is_some() && !self.bench.is_dragging() {
            self.bench.settle();
        }
        if let Some((spot, name)) = self.inspector.name.take() {
            self.bench.perform(&Edit::Rename { spot, name });
        }
        if let Some(size) = self.inspector.size.take() {
            // A map grows upwards, so that the ground stays at the bottom.
            let bottom = self.bench.plan().bounds().max.y;
            self.bench.resize(Area { min: IVec2::new(0, bottom - size.y), max: IVec2::new(size.x, bottom) });
        }
    }

    fn change(&mut self, key: String, edit: &Edit) {
        let subject = Some((self.bench.selection.spots.clone(), key));
        if self.inspector.editing != subject {
            self.bench.settle();
        }
        self.inspector.editing = subject;
        self.bench.amend(edit);
    }

    fn show_level(&mut self, ui: &mut Ui, plan: &Plan) {
        theme::heading(ui, "Level");
        let (time, rest): (Vec<_>, Vec<_>) =
            fields::of_level().partition(|it| matches!(&*it.key, "clock" | "tape" | "window"));
        let (long, short): (Vec<_>, Vec<_>) = rest.into_iter().partition(|it| matches!(it.shape, FieldType::Lines));
        self.show_settings(ui, &[], &short, Some(&plan.root));
        let mut size = self.inspector.size.unwrap_or(plan.bounds().size());
        row(ui, label("size"), "Columns and rows. The map's edges can be dragged too.", |ui| {
            ui.horizontal(|ui| {
                let columns = ui.add(DragValue::new(&mut size.x).range(1..=MAX_COLUMNS).speed(0.1));
                ui.label("by");
                if (columns | ui.add(DragValue::new(&mut size.y).range(1..=MAX_ROWS).speed(0.1))).changed() {
                    self.inspector.size = Some(size);
                }
            })
        });
        self.show_settings(ui, &[], &long, Some(&plan.root));
        ui.collapsing("Time", |ui| self.show_settings(ui, &[], &time, Some(&plan.root)));
    }

    fn show_settings(&mut self, ui: &mut Ui, parents: &[String], fields: &[&Field], table: Option<&Table>) {
        for field in fields {
            let (given, path) =
                (table.and_then(|table| table.get(&field.key)), [parents, std::slice::from_ref(&field.key)].concat());
            if let FieldType::Table(members) = &field.shape {
                ui.label(&field.key).on_hover_text(&field.help);
                self.show_settings(ui, &path, &members.iter().collect::<Vec<_>>(), given.and_then(|it| it.as_table()));
            } else if let Some(value) = widgets::field(ui, field, given) {
                self.change(path.join("."), &Edit::Setting { path, value });
            }
        }
    }

    fn show_items(&mut self, ui: &mut Ui, items: &[&Item], plan: &Plan) {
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
            theme::note(ui, fields::help_on(first.kind));
        }
        if items.len() == 1 && !matches!(first.kind, ItemKind::START | ItemKind::SCENERY) {
            self.show_name(ui, first);
        }
        let is_shared = |field: &&Field| {
            let has = |item: &&Item| fields::of_kind(item.kind).iter().any(|other| other.key == field.key);
            items.iter().all(has) && (is_one_kind || matches!(&*field.key, "clock" | "rate"))
        };
        for field in fields::of_kind(first.kind).iter().filter(is_shared) {
            let change = match (&*field.key, items.len()) {
                ("path", 1) => row(ui, label("path"), &field.help, |ui| path(ui, first)),
                ("switch", 1) => row(ui, label("switch"), &field.help, |ui| self.switches(ui, first)),
                _ if matches!(field.shape, FieldType::Other) => None,
                _ => widgets::field(ui, field, first.keys.get(&field.key)),
            };
            if let Some(value) = change {
                let spots = items.iter().map(|item| item.spot()).collect();
                self.change(field.key.clone(), &Edit::Set { spots, key: field.key.clone(), value });
            }
        }
        if items.len() == 1 && first.kind.is_switch() {
            row(ui, label("works"), "The things that it switches.", |ui| self.targets(ui, first, plan));
        }
        let copies: Vec<Spot> = plan.copies(first).map(Item::spot).collect();
        if items.len() == 1 && copies.len() > 1 {
            theme::note(ui, "It has twins that share its table. A change here is made to it alone.");
            if ui.button(format!("Select all {}", copies.len())).clicked() {
                self.bench.select(Selection { spots: copies, area: None });
            }
        }
    }

    fn show_name(&mut self, ui: &mut Ui, item: &Item) {
        let typed = self.inspector.name.clone().filter(|(spot, _)| *spot == item.spot());
        let mut name = typed.map(|(_, name)| name).or(item.table.clone()).unwrap_or_default();
        let field = TextEdit::singleline(&mut name).hint_text("none").desired_width(f32::INFINITY).margin(4);
        if row(ui, label("name"), "Its table's name, which links and routes use.", |ui| ui.add(field)).changed() {
            self.inspector.name = Some((item.spot(), name));
        }
    }

    fn switches(&mut self, ui: &mut Ui, item: &Item) -> Option<FieldChange> {
        let mut names = item.switches();
        names.retain(|name| !removable(ui, name));
        self.link_button(ui, item);
        (names != item.switches()).then(|| switch_value(&names))
    }

    fn targets(&mut self, ui: &mut Ui, switch: &Item, plan: &Plan) {
        for target in plan.items.iter().filter(|target| switch.works(target)) {
            if removable(ui, target.table.as_deref().unwrap_or_default()) {
                self.bench.perform(&Edit::Link(switch.spot(), target.spot()));
            }
        }
        self.link_button(ui, switch);
    }

    fn link_button(&mut self, ui: &mut Ui, item: &Item) {
        let is_linking = self.bench.linking.is_some();
        if ui.add(egui::Button::new("Link to…").selected(is_linking)).clicked() {
            self.bench.linking = (!is_linking).then(|| item.spot());
        }
    }
}

/// Says whether it was removed.
fn removable(ui: &mut Ui, text: &str) -> bool {
    let line = ui.horizontal(|ui| {
        ui.label(format!("{text:.20}"));
        widgets::remove_button(ui)
    });
    line.inner
}

fn path(ui: &mut Ui, item: &Item) -> Option<FieldChange> {
    let mut path = item.path();
    path.retain_mut(|point| {
        let line = ui.horizontal(|ui| {
            for offset in [&mut point.x, &mut point.y] {
                let reach = MAX_COLUMNS as f32;
                ui.add(DragValue::new(offset).range(-reach..=reach).speed(0.05).custom_formatter(widgets::spelt));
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
