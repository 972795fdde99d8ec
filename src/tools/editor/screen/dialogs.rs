//! Questions and messages: closing with unsaved work, a file that changed outside, the list of keys.

use egui::{Align2, Area, Context, Frame, Grid, Id, Key, Margin, Modal, RichText, Ui, vec2};

use super::bars::play_key;
use super::shortcuts::SHORTCUTS;
use super::state::{Dialog, Editor};
use crate::ui::Shell;
use crate::ui::panels::theme::{self, GOLD};

const MOUSE: [(&str, &str); 8] = [
    ("1 to 6", "Choose a terrain"),
    ("Arrows", "Nudge the selection, or pan"),
    ("Right-drag", "Erase, with Shift for a rectangle"),
    ("Middle-drag", "Pan, as Space and a drag do"),
    ("Wheel", "Zoom, or with Shift pan sideways"),
    ("Ctrl-drag", "Copy the selection"),
    ("Shift-click", "Add to the selection"),
    ("Alt-click", "Make more of this"),
];

impl Editor {
    pub(super) fn show_message(&mut self, egui: &Context, seconds: f32) {
        self.message.take_if(|message| message.seconds_left <= 0.0);
        let Some(message) = &mut self.message else { return };
        message.seconds_left -= seconds;
        let at = self.camera.viewport.center_top() + vec2(0.0, 12.0);
        Area::new(Id::new("message")).pivot(Align2::CENTER_TOP).fixed_pos(at).interactable(false).show(egui, |ui| {
            ui.set_opacity((message.seconds_left * 3.0).min(1.0));
            let width = (self.camera.viewport.width() - 80.0).max(100.0);
            let text = ui.fonts(|fonts| {
                fonts.layout(message.text.clone(), egui::FontId::proportional(13.0), message.colour, width)
            });
            Frame::window(ui.style()).inner_margin(Margin::symmetric(14, 8)).show(ui, |ui| ui.label(text));
        });
    }

    pub(super) fn show_conflict(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new("The file has been changed outside the editor.").color(GOLD));
            let error = self.store.read_error().map(|error| error.summary());
            let load = ui.add_enabled(error.is_none(), egui::Button::new("Load that version"));
            if load.on_hover_text("Undo brings yours back").clicked() {
                self.store.load_from_disk(&mut self.workspace.document);
                self.workspace.finish_action();
            }
            if ui.button("Save mine over it").clicked() {
                let outcome = self.store.overwrite(&mut self.workspace.document);
                self.report_save(outcome);
            }
            error.into_iter().for_each(|error| theme::note(ui, error));
        });
    }

    pub(super) fn show_dialog(&mut self, egui: &Context, shell: &Shell) {
        let Some(dialog) = self.dialog else { return };
        let frame = Frame::window(&egui.style()).inner_margin(20);
        let shown = Modal::new(Id::new(("dialog", dialog as u8))).frame(frame).show(egui, |ui| match dialog {
            Dialog::Closing => self.ask_about_unsaved_work(ui),
            Dialog::Help => list_keys(ui, shell),
        });
        if shown.should_close() || shown.inner {
            self.dialog = None;
        }
    }

    /// Says whether it has been answered.
    fn ask_about_unsaved_work(&mut self, ui: &mut Ui) -> bool {
        theme::heading(ui, "Save before closing?");
        ui.label(format!("{} has changes that are not saved.", self.store.file().label()));
        ui.add_space(8.0);
        let answers = ui.horizontal(|ui| {
            let save = ui.add(theme::main_button("Save and close")).clicked();
            let enter = !ui.ctx().wants_keyboard_input() && ui.input(|input| input.key_pressed(Key::Enter));
            [save || enter, ui.button("Discard the changes").clicked(), ui.button("Keep editing").clicked()]
        });
        let [save, discard, stay] = answers.inner;
        self.is_discarded = discard;
        self.is_closing = discard || save && self.save();
        save || discard || stay
    }
}

/// Says whether it is to close.
fn list_keys(ui: &mut Ui, shell: &Shell) -> bool {
    theme::heading(ui, "Keys");
    let listed = SHORTCUTS.iter().filter(|entry| !entry.help.is_empty()).map(|entry| (entry.keys(), entry.help));
    let play = (play_key(shell).to_owned(), "Play from the start, and come back");
    let rows: Vec<_> =
        [play].into_iter().chain(listed).chain(MOUSE.map(|(keys, help)| (keys.to_owned(), help))).collect();
    ui.horizontal_top(|ui| {
        for (column, rows) in rows.chunks(rows.len().div_ceil(2)).enumerate() {
            Grid::new(column).min_row_height(16.0).spacing([14.0, 6.0]).show(ui, |ui| {
                for (keys, help) in rows {
                    ui.label(RichText::new(keys).color(GOLD));
                    ui.label(*help);
                    ui.end_row();
                }
            });
            ui.add_space(20.0);
        }
    });
    ui.add_space(6.0);
    ui.button("Close").clicked()
}
