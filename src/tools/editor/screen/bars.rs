//! The toolbar, the palette and the status line.

use egui::{
    Align, Align2, Button, Color32, FontId, Label, Layout, Rect, RichText, Sense, StrokeKind, TextureHandle, Ui, pos2,
    vec2,
};

use super::overlay_painter::dashed_box;
use super::previews::TILES;
use super::shortcuts::{EditorCommand, SHORTCUTS};
use super::state::Editor;
use crate::game::config::{Action, Bindable};
use crate::game::level::spec::Property;
use crate::tools::editor::model::{Item, ItemKind, Tool};
use crate::ui::Shell;
use crate::ui::panels::theme::{self, GOLD, MUTED, PAPER, RAISED};

const SWATCH: egui::Vec2 = vec2(45.0, 47.0);
const GAP: f32 = 2.0;
/// Of the toolbar's last three buttons, which keep to the right.
const CLOSING_WIDTH: f32 = 194.0;
pub const PALETTE_WIDTH: f32 = 5.0 * SWATCH.x + 4.0 * GAP;

impl Editor {
    pub(super) fn show_toolbar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let history = self.workspace.document.history();
            let (can_undo, can_redo) = (history.to_undo().is_some(), history.to_redo().is_some());
            self.button(ui, shell, EditorCommand::Save, !self.store.is_saved(&self.workspace.document));
            self.button(ui, shell, EditorCommand::Undo, can_undo);
            self.button(ui, shell, EditorCommand::Redo, can_redo);
            ui.separator();
            for entry in SHORTCUTS.iter().filter(|entry| matches!(entry.command, EditorCommand::Use(_))) {
                self.button(ui, shell, entry.command.clone(), true);
            }
            ui.separator();
            theme::note(ui, "Show");
            for entry in
                SHORTCUTS.iter().filter(|entry| matches!(entry.command, EditorCommand::Show(_) | EditorCommand::Fit))
            {
                self.button(ui, shell, entry.command.clone(), true);
            }
            ui.add_space((ui.available_size_before_wrap().x - CLOSING_WIDTH).max(0.0));
            let play = theme::main_button("Play").shortcut_text(RichText::new(play_key(shell)).color(RAISED));
            if ui
                .add(play.min_size(vec2(86.0, 0.0)))
                .on_hover_text("Play from the start. P plays from the pointer")
                .clicked()
            {
                self.run_command(EditorCommand::Play, shell);
            }
            self.button(ui, shell, EditorCommand::Help, true);
            self.button(ui, shell, EditorCommand::Close, true);
        });
    }

    pub(super) fn button(&mut self, ui: &mut Ui, shell: &mut Shell, command: EditorCommand, is_enabled: bool) {
        let Some(entry) = command.entry() else { return };
        let history = self.workspace.document.history();
        let (is_on, object) = match &command {
            EditorCommand::Use(tool) => (tool == self.workspace.tool(), None),
            EditorCommand::Show(overlay) => (self.shows(*overlay), None),
            EditorCommand::Undo => (false, history.to_undo()),
            EditorCommand::Redo => (false, history.to_redo()),
            _ => (false, None),
        };
        let help = format!("{}{}  ({})", entry.help, object.map_or(String::new(), |it| format!(" {it}")), entry.keys());
        if ui.add_enabled(is_enabled, Button::new(entry.name).selected(is_on)).on_hover_text(help).clicked() {
            self.run_command(command, shell);
        }
    }

    pub(super) fn show_palette(&mut self, ui: &mut Ui) {
        let icons = self.icons.as_mut().map_or(&[][..], |icons| icons.textures(ui.ctx()));
        let workspace = &mut self.workspace;
        section(ui, "Terrain", |ui| {
            for (index, &(tile, name, help)) in TILES.iter().enumerate() {
                let is_chosen = workspace.tool().paints() && workspace.tile == tile;
                if swatch(ui, icons.get(index), name, &format!("{help}  ({})", index + 1), is_chosen).clicked() {
                    workspace.choose_tile(tile);
                }
            }
        });
        for title in ["Things", "Creatures", "Switches", "Scenery and story"] {
            section(ui, title, |ui| {
                let templates = (TILES.len()..).zip(&self.templates);
                for (index, template) in templates.filter(|(_, it)| section_of(it.kind) == title) {
                    let is_chosen = matches!(workspace.tool(), Tool::Place(held) if held.name() == template.name());
                    let icon = icons.get(index).filter(|_| !template.kind.is_zone());
                    if swatch(ui, icon, template.name(), template.kind.help(), is_chosen).clicked() {
                        workspace.set_tool(Tool::Place(template.clone()));
                    }
                }
            });
        }
    }

    pub(super) fn show_status(&self, ui: &mut Ui) {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let is_saved = self.store.is_saved(&self.workspace.document);
            let name = self.store.path().file_name().unwrap_or_default().to_string_lossy();
            let text = RichText::new(format!("{name:.40}{}", if is_saved { "" } else { ", unsaved" })).size(12.0);
            ui.label(text.color(if is_saved { MUTED } else { GOLD })).on_hover_text(self.store.file().label());
            if let Some(cell) = self.input.pointer.map(|pointer| pointer.cell()) {
                let item = self.workspace.layout().item_at(cell);
                let name = item.map_or("", Item::label);
                ui.separator();
                theme::note(ui, format!("{name:.30}   {}, {}", cell.x, cell.y));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(self.hint()).size(12.0)).truncate());
            });
        });
    }
}

pub fn play_key(shell: &Shell) -> &'static str {
    shell.config().keys.of(Action::Editor).first().map_or("", |key| key.name())
}

fn section_of(kind: ItemKind) -> &'static str {
    match () {
        () if kind.is(Property::Mortal) => "Creatures",
        () if kind.is(Property::Switch) => "Switches",
        () if kind.is(Property::Decoration) || kind == ItemKind::SCENERY => "Scenery and story",
        () => "Things",
    }
}

fn section(ui: &mut Ui, title: &str, fill: impl FnOnce(&mut Ui)) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(RichText::new(title).heading().size(15.0).color(GOLD));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(GAP);
        fill(ui);
    });
}

/// A picture with a name under it. A dashed box stands for what has no picture.
fn swatch(ui: &mut Ui, icon: Option<&TextureHandle>, name: &str, help: &str, is_chosen: bool) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(SWATCH, Sense::CLICK);
    let look = ui.style().interact_selectable(&response, is_chosen);
    let edge = if is_chosen { ui.visuals().selection.stroke } else { look.bg_stroke };
    ui.painter().rect(rect, look.corner_radius, look.weak_bg_fill, edge, StrokeKind::Inside);
    let place = Rect::from_center_size(rect.center_top() + vec2(0.0, 18.0), egui::Vec2::splat(31.0));
    match icon {
        Some(icon) => drop(ui.painter().image(
            icon.id(),
            place,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            Color32::WHITE,
        )),
        None => dashed_box(ui.painter(), place.shrink(3.0), PAPER),
    }
    let (font, colour) =
        (FontId::proportional(if name.len() > 7 { 8.5 } else { 10.0 }), if is_chosen { GOLD } else { PAPER });
    ui.painter().text(rect.center_bottom() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM, name, font, colour);
    response.on_hover_text(help)
}
