//! The level editor's screen: the game's own picture of the level, with panels round it and marks over it.

mod bars;
mod checks_panel;
mod commands;
mod dialogs;
mod inspector;
mod link_rows;
mod map_input;
mod overlay_painter;
mod overlays;
mod playtest;
mod previews;
mod shortcuts;
mod solver_status;
mod state;
mod viewport;
mod widgets;

use std::sync::Arc;

use egui::{CentralPanel, Context, Frame, Margin, SidePanel, TopBottomPanel};

use crate::common::files::Diagnostic;
use crate::game::config::{Action, Bindable, Config};
use crate::tools::editor::model::Tool;
use crate::ui::controls::Control;
use crate::ui::notices::Topic;
use crate::ui::panels::scrolling;
use crate::ui::panels::theme::{self, INK, RAISED};
use crate::ui::{Go, Screen, Shell};
use crate::view::{self, Canvas};
use previews::{Icons, Preview};
use shortcuts::EditorCommand;
pub use state::Editor;
use state::{Dialog, picture_of, world_skin};

/// Unsaved work is copied to the disk at most this often, in seconds.
const BACKUP_EVERY: f32 = 1.0;
const INSPECTOR_WIDTH: f32 = 264.0;
const GHOST_OPACITY: f32 = 0.6;

impl Editor {
    fn lay_out(&mut self, egui: &Context, shell: &mut Shell) {
        let frame = |x, y| Frame::new().fill(INK).inner_margin(Margin::symmetric(x, y));
        TopBottomPanel::top("toolbar").frame(frame(10, 7)).show(egui, |ui| self.show_toolbar(ui, shell));
        if self.store.has_conflict() {
            TopBottomPanel::top("conflict")
                .frame(frame(10, 7).fill(RAISED.lerp_to_gamma(INK, 0.5)))
                .show(egui, |ui| self.show_conflict(ui));
        }
        TopBottomPanel::bottom("status").frame(frame(10, 2)).exact_height(26.0).show(egui, |ui| self.show_status(ui));
        let palette = SidePanel::left("palette").resizable(false).exact_width(bars::PALETTE_WIDTH + 21.0);
        palette.frame(frame(10, 6)).show(egui, |ui| scrolling().show(ui, |ui| self.show_palette(ui)));
        let side = SidePanel::right("inspector").resizable(false).exact_width(INSPECTOR_WIDTH);
        side.frame(frame(0, 0)).show(egui, |ui| {
            TopBottomPanel::bottom("checks").frame(frame(10, 8)).show_inside(ui, |ui| self.show_checks(ui, shell));
            CentralPanel::default().frame(frame(10, 6)).show_inside(ui, |ui| {
                scrolling().show(ui, |ui| self.show_inspector(ui, shell));
            });
        });
        (self.camera.viewport, self.camera.window) = (egui.available_rect(), egui.screen_rect());
        self.camera.pixels_per_point = egui.pixels_per_point();
        let is_first_frame = !std::mem::replace(&mut self.has_been_fitted, true);
        if is_first_frame {
            self.fit(viewport::WORKING_ZOOM);
        }
        self.take_input(egui, shell);
        self.show_dialog(egui, shell);
        self.solver.follow(&self.store.side_files, &self.workspace.document, shell.config());
        self.draw_overlays(&egui.layer_painter(egui::LayerId::background()).with_clip_rect(self.camera.viewport));
        if is_first_frame || !Arc::ptr_eq(&self.picture.0, self.workspace.document.version()) {
            theme::add_fonts_for(egui, self.workspace.document.text());
        }
        if let Some(refusal) = self.workspace.refusal.take() {
            self.warn(refusal);
        }
        self.show_message(egui, shell.seconds);
    }

    /// A pad cannot edit, but must be able to leave.
    fn heed_pad(&mut self, shell: &mut Shell) {
        let Some(&Control::Pad(button)) = shell.controls.presses().first() else { return };
        let [accept, back] = ["accept", "back"].map(|name| shell.labels[name].label.clone());
        match (button.name(), self.dialog) {
            _ if self.playtest.is_some() => (),
            ("South", Some(Dialog::Closing)) => (self.is_closing, self.dialog) = (self.save(), None),
            ("East", Some(_)) => self.dialog = None,
            ("East", None) if self.ask_to_close() => self.is_closing = true,
            _ if matches!(self.dialog, Some(Dialog::Closing)) => {
                self.say(format!("{accept} saves and closes, and {back} keeps editing"))
            }
            _ => self.say(format!("The editor needs a mouse and a keyboard. {back} closes it")),
        }
    }

    fn refresh_pictures(&mut self, config: &Arc<Config>) {
        if !Arc::ptr_eq(&self.picture.0, self.workspace.document.version()) {
            self.picture = picture_of(self.workspace.document.version(), self.original.1);
        }
        self.reach.follow(config, self.workspace.document.version().level.as_deref());
        let (clip, skin) = (self.workspace.ghost(), self.picture.1);
        if self.ghost.as_ref().map(|ghost| (&ghost.0, ghost.1)) != clip.as_deref().map(|clip| (clip, skin)) {
            self.ghost = clip.map(|clip| (clip.clone().into_owned(), skin, Preview::of_clip(&clip, skin)));
        }
    }

    fn back_up(&mut self, seconds: f32) {
        self.since_backup += seconds;
        if self.since_backup >= BACKUP_EVERY && !self.workspace.is_dragging() {
            self.since_backup = 0.0;
            if let Err(diagnostic) = self.store.back_up(&self.workspace.document) {
                self.warn(format!("Unsaved work would not survive a crash. {}", diagnostic.summary()));
            }
        }
    }
}

impl Screen for Editor {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.back_up(shell.seconds);
        if let Some(playtest) = &mut self.playtest {
            if playtest.update(shell) {
                self.end_playtest(shell);
            }
            return Go::Stay;
        }
        // The panels are lent out, so that what they lay out can have the rest of the app.
        let mut panels = std::mem::take(&mut shell.panels);
        panels.show(|egui| self.lay_out(egui, shell));
        shell.panels = panels;
        if shell.controls.was_pressed(Action::Editor) && self.dialog.is_none() && self.playtest.is_none() {
            self.run_command(EditorCommand::Play, shell);
        }
        self.heed_pad(shell);
        self.refresh_pictures(shell.config());
        match self.viewer.take() {
            Some(viewer) => {
                // A covered screen is not updated, so this is the last chance for a while.
                self.back_up(BACKUP_EVERY);
                Go::Push(Box::new(viewer))
            }
            None if self.is_closing => Go::Back,
            None => Go::Stay,
        }
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        shell.audio.leave_level();
        shell.audio.pause();
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        if let Some(playtest) = &self.playtest {
            return playtest.draw(canvas, shell);
        }
        canvas.begin_filling(self.camera.window_in_pixels());
        self.picture.2.draw(canvas, self.camera.frame(), &shell.labels);
        let place = self.input.pointer.and_then(|pointer| self.workspace.ghost_area(pointer));
        if let (Some((.., ghost)), Some(area)) = (&self.ghost, place) {
            canvas.ghosted(GHOST_OPACITY, |canvas| ghost.draw_at(canvas, area.min, self.camera.frame(), &shell.labels));
        }
    }

    fn take_photographs(&mut self, canvas: &mut Canvas, screen: &mut view::Renderer, shell: &Shell) {
        if self.icons.as_ref().is_none_or(|icons| icons.skin != self.picture.1) {
            self.icons = Some(Icons::take(&self.templates, self.picture.1, canvas, screen, &shell.labels));
        }
    }

    fn status(&self) -> String {
        if let Some(playtest) = &self.playtest {
            return playtest.status();
        }
        let (document, layout) = (&self.workspace.document, self.workspace.layout());
        let tool = match self.workspace.tool() {
            Tool::Place(template) => template.name().to_owned(),
            tool => format!("{tool:?}").to_lowercase(),
        };
        let state = match (self.dialog, self.store.has_conflict(), self.store.is_saved(document)) {
            (Some(Dialog::Closing), ..) => "asking",
            (_, true, _) => "in conflict",
            (.., true) => "all saved",
            _ => "unsaved",
        };
        let (things, last) = (layout.items.len(), document.history().to_undo().unwrap_or("opening"));
        let message = self.message.as_ref().map_or("", |message| &message.text);
        format!("edit with {tool}: {things} things after {last}, {state}. {}. {message}", self.solver.verdict().1)
    }

    fn hides_pointer(&self) -> bool {
        self.playtest.is_some()
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        // A level being played beneath complains of errors that are shown here already.
        shell.notices.set(Topic::Level, None);
        self.original.1 = world_skin(&self.original.0, self.workspace.document.version());
        self.picture = picture_of(self.workspace.document.version(), self.original.1);
        if self.store.check_file(&mut self.workspace.document) {
            self.workspace.finish_action();
            self.say("The file was changed outside the editor, and has been reloaded");
        }
    }

    fn may_close(&mut self, shell: &mut Shell) -> bool {
        self.end_playtest(shell);
        self.ask_to_close()
    }

    fn close(&mut self, shell: &mut Shell) -> Result<(), Diagnostic> {
        shell.audio.leave_level();
        if self.is_discarded {
            self.store.discard_backup();
            return Ok(());
        }
        self.store.back_up(&self.workspace.document)
    }
}
