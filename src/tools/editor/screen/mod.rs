//! The level editor's screen: the game's own picture of the level, with panels round it and marks over it.

mod bars;
mod checks;
mod commands;
mod dialogs;
mod inspector;
mod map_input;
mod overlays;
mod specimens;
mod trial;
mod viewport;
mod widgets;

use std::sync::Arc;

use egui::{CentralPanel, Context, Frame, Margin, ScrollArea, SidePanel, TopBottomPanel};
use glam::{IVec2, Vec2};

use crate::common::files::Diagnostic;
use crate::game::config::{Action, Config};
use crate::game::level::Theme;
use crate::game::sim::Mode;
use crate::storage::catalogue::LevelFile;
use crate::tools::editor::model::{
    Author, Clipping, Pattern, Solution, Store, Tool, Version, Workbench, fresh_level, jump_arc,
};
use crate::ui::Shell;
use crate::ui::notices::Topic;
use crate::ui::panels::theme::{INK, RAISED};
use crate::ui::{Go, Screen};
use crate::view::{self, Canvas, StaticView};
use checks::Checks;
use commands::EditorCommand;
use dialogs::Message;
use inspector::Inspector;
use map_input::MapInput;
use specimens::{Icons, Specimen};
use trial::Trial;
use viewport::MapViewport;

/// Unsaved work is copied to the disk at most this often, in seconds.
const BACKUP_EVERY: f32 = 1.0;
const INSPECTOR_WIDTH: f32 = 264.0;
const GHOST_OPACITY: f32 = 0.6;

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Closing,
    Help,
}

pub struct Editor {
    file: LevelFile,
    store: Store,
    bench: Workbench,
    checks: Checks,
    trial: Option<Trial>,
    /// Where the player went in the last trial.
    last_try: Vec<Vec2>,

    camera: MapViewport,
    has_been_fitted: bool,
    /// Whether each `Layer` is shown.
    layers: [bool; 5],
    hand: MapInput,
    inspector: Inspector,
    dialog: Option<Dialog>,
    message: Option<Message>,
    patterns: Vec<Pattern>,

    /// Each of these is kept with what it was made from.
    picture: (Arc<Version>, Theme, StaticView),
    ghost: Option<(Clipping, Theme, Specimen)>,
    jump: (Arc<Config>, Vec<Vec2>),
    icons: Option<Icons>,

    since_backup: f32,
    is_closing: bool,
    is_discarded: bool,
}

impl Editor {
    /// A missing file is created. A built-in level is saved as a copy in the user's own folder.
    pub fn open(shell: &mut Shell, original: &LevelFile) -> Result<Self, Diagnostic> {
        let (path, fresh) = match original.path() {
            Some(path) => (path.to_owned(), fresh_level(path)),
            None => {
                let homeless = || Diagnostic::in_file(original.label(), "there is no home directory to copy it to");
                let folder = shell.home.user_levels_folder().ok_or_else(homeless)?;
                (folder.join(format!("{}.toml", original.id())), original.source()?.text)
            }
        };
        let (mut store, mut document) = Store::open(&path, &fresh, shell.home.data_folder())?;
        if original.path().is_some_and(|path| !path.exists()) && store.is_saved(&document) {
            store.save(&mut document)?;
        }
        shell.watch_file(&path);
        shell.audio.pause();
        let file = shell.home.level_at(&path);
        let mut editor = Self {
            picture: picture_of(document.version(), &file),
            jump: (shell.config().clone(), jump_arc(shell.config())),
            file,
            store,
            bench: Workbench::new(document),
            checks: Checks::default(),
            trial: None,
            last_try: Vec::new(),
            camera: MapViewport::default(),
            has_been_fitted: false,
            layers: [true, true, false, false, true],
            hand: MapInput::default(),
            inspector: Inspector::default(),
            dialog: None,
            message: None,
            patterns: Pattern::all(),
            ghost: None,
            icons: None,
            since_backup: 0.0,
            is_closing: false,
            is_discarded: false,
        };
        if !editor.store.is_saved(&editor.bench.document) {
            editor.say("Your unsaved work has been recovered. Undo goes back to the saved file");
        } else if original.path().is_none() {
            editor.say(format!("This level is built in, so it will be saved as a copy: {}", path.display()));
        }
        Ok(editor)
    }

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
        palette.frame(frame(10, 6)).show(egui, |ui| ScrollArea::vertical().show(ui, |ui| self.show_palette(ui)));
        let side = SidePanel::right("inspector").resizable(false).exact_width(INSPECTOR_WIDTH);
        side.frame(frame(0, 0)).show(egui, |ui| {
            TopBottomPanel::bottom("checks").frame(frame(10, 8)).show_inside(ui, |ui| self.show_checks(ui, shell));
            CentralPanel::default().frame(frame(10, 6)).show_inside(ui, |ui| {
                ScrollArea::vertical().drag_to_scroll(false).show(ui, |ui| self.show_inspector(ui, shell));
            });
        });
        (self.camera.viewport, self.camera.window) = (egui.available_rect(), egui.screen_rect());
        if !std::mem::replace(&mut self.has_been_fitted, true) {
            self.fit(viewport::WORKING_ZOOM);
        }
        self.take_input(egui, shell);
        self.show_dialog(egui, shell);
        self.checks.follow(&self.file, &self.bench.document, shell.config());
        self.draw_overlays(
            &egui.layer_painter(egui::LayerId::background()).with_clip_rect(self.camera.viewport),
            shell.config(),
        );
        if let Some(refusal) = self.bench.refusal.take() {
            self.warn(refusal);
        }
        self.show_message(egui, shell.seconds);
    }

    fn fit(&mut self, least_zoom: f32) {
        let plan = self.bench.plan();
        self.camera.fit(plan.bounds(), plan.start().map_or(Vec2::ZERO, |start| start.area.rect().centre()), least_zoom);
    }

    fn refresh_pictures(&mut self, config: &Arc<Config>) {
        if !Arc::ptr_eq(&self.picture.0, self.bench.document.version()) {
            self.picture = picture_of(self.bench.document.version(), &self.file);
        }
        if !Arc::ptr_eq(&self.jump.0, config) {
            self.jump = (config.clone(), jump_arc(config));
        }
        let (clip, theme) = (self.bench.ghost(), self.picture.1);
        if self.ghost.as_ref().map(|ghost| (&ghost.0, ghost.1)) != clip.as_deref().map(|clip| (clip, theme)) {
            self.ghost = clip.map(|clip| (clip.clone().into_owned(), theme, Specimen::of_clip(&clip, theme)));
        }
    }

    /// Says whether it was saved.
    fn save(&mut self) -> bool {
        self.finish_typing();
        self.bench.settle();
        let outcome = self.store.save(&mut self.bench.document);
        self.report_save(outcome)
    }

    fn report_save(&mut self, outcome: Result<(), Diagnostic>) -> bool {
        match &outcome {
            Ok(()) if self.bench.document.version().level.is_some() => self.say("Saved"),
            Ok(()) => self.warn("Saved, but the game will not load it until its mistake is mended"),
            Err(diagnostic) => self.warn(format!("Not saved. {}", diagnostic.summary())),
        }
        outcome.is_ok()
    }

    /// Says whether it can close without an answer.
    fn ask_to_close(&mut self) -> bool {
        self.finish_typing();
        self.bench.settle();
        let is_saved = self.store.is_saved(&self.bench.document);
        self.dialog = (!is_saved).then_some(Dialog::Closing);
        is_saved
    }

    fn play(&mut self, shell: &mut Shell, from: Option<IVec2>) {
        self.finish_typing();
        self.bench.settle();
        match self.bench.document.version().to_play(from) {
            Ok(level) => {
                self.checks.reset();
                self.trial = Some(Trial::new(shell, level.clone(), self.file.theme(&level), from.is_none()));
            }
            Err(refusal) => self.warn(refusal),
        }
    }

    fn end_trial(&mut self, shell: &mut Shell) {
        let Some(trial) = self.trial.take() else { return };
        shell.audio.leave_level();
        (self.hand.has_let_go, self.message) = (false, None);
        let sim = trial.sim();
        if sim.mode() == Mode::Won && trial.is_from_the_start {
            match Solution::of(Author::Designer, trial.run(), sim.level(), shell.config()) {
                Some(solution) => {
                    self.checks.offer(solution);
                    self.last_try.clear();
                    return self.say("You won. This run can be kept as the level's solution");
                }
                None if sim.shards_left().next().is_some() => self.say("You won, but a solution must take every shard"),
                None => self.say("You won, but that run does not replay under the settings as they are now"),
            }
        }
        self.last_try = trial.trail;
    }

    fn back_up(&mut self, seconds: f32) {
        self.since_backup += seconds;
        if self.since_backup >= BACKUP_EVERY && !self.bench.is_dragging() {
            self.since_backup = 0.0;
            if let Err(diagnostic) = self.store.back_up(&self.bench.document) {
                self.warn(format!("Unsaved work would not survive a crash. {}", diagnostic.summary()));
            }
        }
    }
}

fn picture_of(version: &Arc<Version>, file: &LevelFile) -> (Arc<Version>, Theme, StaticView) {
    let sketch = version.plan.sketch();
    let theme = file.theme(&sketch);
    (version.clone(), theme, StaticView::new(sketch, theme))
}

impl Screen for Editor {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.back_up(shell.seconds);
        if let Some(trial) = &mut self.trial {
            if trial.update(shell) {
                self.end_trial(shell);
            }
            return Go::Stay;
        }
        // The panels are lent out, so that what they lay out can have the rest of the app.
        let mut panels = std::mem::take(&mut shell.panels);
        panels.show(|egui| self.lay_out(egui, shell));
        shell.panels = panels;
        if shell.controls.was_pressed(Action::Editor) && self.dialog.is_none() && self.trial.is_none() {
            self.obey(EditorCommand::Play, shell);
        }
        self.refresh_pictures(shell.config());
        if self.is_closing { Go::Back } else { Go::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        if let Some(trial) = &self.trial {
            return trial.draw(canvas, shell);
        }
        canvas.begin_filling(Vec2::from(macroquad::miniquad::window::screen_size()).as_uvec2());
        self.picture.2.draw(canvas, self.camera.frame(), &shell.labels);
        let place = self.hand.pointer.and_then(|pointer| self.bench.ghost_area(pointer));
        if let (Some((.., ghost)), Some(area)) = (&self.ghost, place) {
            canvas.ghosted(GHOST_OPACITY, |canvas| ghost.draw_at(canvas, area.min, self.camera.frame(), &shell.labels));
        }
    }

    fn take_photographs(&mut self, canvas: &mut Canvas, screen: &mut view::Renderer, shell: &Shell) {
        if self.icons.as_ref().is_none_or(|icons| icons.theme != self.picture.1) {
            self.icons = Some(Icons::take(&self.patterns, self.picture.1, canvas, screen, &shell.labels));
        }
    }

    fn status(&self) -> String {
        if let Some(trial) = &self.trial {
            return trial.status();
        }
        let (document, plan) = (&self.bench.document, self.bench.plan());
        let tool = match self.bench.tool() {
            Tool::Place(pattern) => pattern.name().to_owned(),
            tool => format!("{tool:?}").to_lowercase(),
        };
        let state = match (self.dialog, self.store.has_conflict(), self.store.is_saved(document)) {
            (Some(Dialog::Closing), ..) => "asking",
            (_, true, _) => "in conflict",
            (.., true) => "all saved",
            _ => "unsaved",
        };
        let (things, last) = (plan.items.len(), document.history().to_undo().unwrap_or("opening"));
        let message = self.message.as_ref().map_or("", |message| &message.text);
        format!("edit with {tool}: {things} things after {last}, {state}. {}. {message}", self.checks.verdict().1)
    }

    fn hides_pointer(&self) -> bool {
        self.trial.is_some()
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        // A level being played beneath complains of mistakes that are shown here already.
        shell.notices.set(Topic::Level, None);
        if self.store.look(&mut self.bench.document) {
            self.bench.settle();
            self.say("The file was changed outside the editor, and has been reloaded");
        }
    }

    fn may_close(&mut self, shell: &mut Shell) -> bool {
        self.end_trial(shell);
        self.ask_to_close()
    }

    fn close(&mut self, shell: &mut Shell) -> Result<(), Diagnostic> {
        shell.audio.leave_level();
        if self.is_discarded {
            self.store.discard_backup();
            return Ok(());
        }
        self.store.back_up(&self.bench.document)
    }
}
