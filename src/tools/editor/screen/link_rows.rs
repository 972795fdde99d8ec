//! The inspector's rows for links: those that the selection has, and those that lead to it.

use egui::{Button, DragValue, RichText, Ui};

use super::state::Editor;
use super::widgets::{self, FieldChange, label, row};
use crate::game::level::spec::Property;
use crate::tools::editor::model::fields::{Field, LinkRule};
use crate::tools::editor::model::values::strings;
use crate::tools::editor::model::{Edit, Item, ItemLink, LevelLayout, LinkRole, LinkTarget, PendingLink, SharedKey};
use crate::ui::panels::theme::{self, BAD};

/// A row lists no more links than this.
const MAX_LISTED: usize = 40;

impl Editor {
    pub(super) fn show_link_key(
        &mut self,
        ui: &mut Ui,
        key: &SharedKey,
        rule: &LinkRule,
        layout: &LevelLayout,
    ) -> Option<FieldChange> {
        // Of a relay's `any` and `all`, only the one in use is shown, with a button that swaps it for the other.
        let first = key.holders[0];
        let signals: Vec<&Field> =
            first.kind.link_fields().filter(|(_, it)| it.is_signal && rule.is_signal).map(|it| it.0).collect();
        let in_use = signals.iter().min_by_key(|field| !first.keys.contains_key(&field.key));
        if in_use.is_some_and(|field| field.key != key.field.key) && !key.is_given() {
            return None;
        }
        let given = strings(key.value().flatten());
        row(ui, widgets::key_name(key.field, key.is_given()), &key.field.help, |ui| {
            let entries: Vec<String> = given.iter().filter_map(|entry| show_entry(ui, entry, rule, layout)).collect();
            let is_cleared = key.value().is_none() && removable(ui, |ui| theme::note(ui, "mixed"));
            self.link_button(ui, &key.holders, LinkRole::Key(key.field));
            for other in signals.iter().filter(|other| other.key != key.field.key && !given.is_empty()) {
                if ui.button(format!("Change to “{}”", other.key)).on_hover_text(&other.help).clicked() {
                    let ids = key.holders.iter().map(|item| item.id()).collect();
                    self.workspace.perform(&Edit::Set { ids, key: other.key.clone(), value: rule.value(&given) });
                }
            }
            (is_cleared || entries != given).then(|| rule.value(&entries))
        })
    }

    pub(super) fn show_links_to(&mut self, ui: &mut Ui, items: &[&Item], layout: &LevelLayout) {
        let mut links: Vec<ItemLink> = layout.links().filter(|link| items == [link.target]).take(MAX_LISTED).collect();
        links.dedup_by_key(|link| (link.owner.id(), link.entry));
        let (signals, others): (Vec<_>, Vec<_>) =
            links.iter().partition(|link| link.field.link_rule().is_some_and(|it| it.is_signal));
        if !items.is_empty() && items.iter().all(|item| item.kind.is_switch()) {
            row(ui, label("works"), "The things that it switches.", |ui| {
                signals.into_iter().for_each(|link| {
                    self.show_owner(
                        ui,
                        link,
                        &format!("{:.12} {}", link.owner.label(), link.entry.qualifiers()),
                        layout,
                    )
                });
                self.link_button(ui, items, LinkRole::Signal);
            });
        }
        if !others.is_empty() {
            row(ui, label("joined"), "The things that are attached to it.", |ui| {
                for link in others {
                    self.show_owner(ui, link, &format!("{:.12} {} it", link.owner.label(), link.field.key), layout);
                }
            });
        }
    }

    fn show_owner(&mut self, ui: &mut Ui, link: &ItemLink, text: &str, layout: &LevelLayout) {
        if let (true, Some(rule)) = (removable(ui, |ui| drop(ui.label(text))), link.field.link_rule()) {
            let mut entries = link.owner.entries(&link.field.key);
            entries.retain(|entry| rule.resolve(entry, &layout.root) != Some(link.entry));
            self.workspace.perform(&Edit::Set {
                ids: vec![link.owner.id()],
                key: link.field.key.clone(),
                value: rule.value(&entries),
            });
        }
    }

    fn link_button(&mut self, ui: &mut Ui, items: &[&Item], role: LinkRole) {
        let link = Some(PendingLink { from: items.iter().map(|item| item.id()).collect(), role });
        let is_linking = self.workspace.linking == link;
        if ui.add(Button::new("Link to…").selected(is_linking)).clicked() {
            self.workspace.linking = link.filter(|_| !is_linking);
        }
    }
}

/// Gives the entry as it is to be from now on, unless it was removed.
fn show_entry(ui: &mut Ui, entry: &str, rule: &LinkRule, layout: &LevelLayout) -> Option<String> {
    let Some(target) = rule.resolve(entry, &layout.root) else {
        return (!removable(ui, |ui| drop(ui.label(RichText::new(format!("{entry:.18}")).color(BAD)))))
            .then(|| entry.to_owned());
    };
    let (mut negated, old_health) =
        (target.negated, target.health.and_then(|health| health.parse().ok()).unwrap_or(0.0));
    let is_removed = removable(ui, |ui| {
        let not = RichText::new("not").size(12.0);
        let not = Button::new(if negated { not } else { not.weak() }).selected(negated).small();
        negated ^= rule.is_signal && ui.add(not).on_hover_text("Counts it while it is off").clicked();
        ui.label(format!("{:.13}", target.name)).on_hover_text(format!("{} {}", target.kind, target.name));
    });
    let mut health = old_health;
    if rule.is_signal && target.kind.is(Property::Mortal) {
        ui.horizontal(|ui| {
            theme::note(ui, "at health ≤");
            let drag = DragValue::new(&mut health)
                .range(0.0..=1000.0)
                .speed(0.05)
                .max_decimals(1)
                .custom_formatter(widgets::format_number);
            ui.add(drag).on_hover_text("It is on once their health is this or less. At 0 they must be dead");
        });
    }
    let written = widgets::format_number(health, 0..=0);
    let changed = LinkTarget { negated, health: (health > 0.0).then_some(&written), ..target };
    (!is_removed)
        .then(|| if (negated, health) == (target.negated, old_health) { entry.to_owned() } else { changed.entry() })
}

/// Says whether it was removed.
fn removable(ui: &mut Ui, fill: impl FnOnce(&mut Ui)) -> bool {
    let line = ui.horizontal(|ui| {
        fill(ui);
        widgets::remove_button(ui)
    });
    line.inner
}
