//! The panel that says what is wrong with the level, and whether it can be won.

use std::sync::Arc;
use std::time::Duration;

use egui::{Align, Color32, Label, Layout, ScrollArea, Sense, Ui, vec2};

use super::Editor;
use super::commands::EditorCommand;
use crate::game::config::Config;
use crate::storage::catalogue::LevelFile;
use crate::tools::editor::model::{Author, Document, Edit, Findings, Problem, Prover, Selection, Solution};
use crate::tools::solver::StopReason;
use crate::ui::Shell;
use crate::ui::panels::theme::{self, BAD, GOLD, GOOD, MUTED};

/// How long a search may take after an edit, and when it is asked for.
const GLANCE: Duration = Duration::from_secs(10);
const HARD_LOOK: Duration = Duration::from_secs(120);
const MAX_LISTED: usize = 50;

#[derive(Default)]
pub struct Checks {
    prover: Option<Prover>,
    pub findings: Findings,
    /// The last solution, which is tried first on the next version.
    earlier: Option<Arc<Solution>>,
    is_asked: bool,
    searches_only_when_asked: bool,
}

impl Checks {
    /// Call this every frame.
    pub fn follow(&mut self, file: &LevelFile, document: &Document, config: &Arc<Config>) {
        let level = document.version().level.as_ref();
        self.prover.take_if(|prover| level.is_none_or(|level| !prover.is_about(level, config)));
        if let (None, Some(level), false) = (&self.prover, level, document.is_mid_edit()) {
            let unasked = if self.searches_only_when_asked { Duration::ZERO } else { GLANCE };
            let patience = if std::mem::take(&mut self.is_asked) { HARD_LOOK } else { unasked };
            self.prover = Some(Prover::start(file, level.clone(), config.clone(), self.earlier.clone(), patience));
        }
        self.findings = self.prover.as_ref().map(Prover::findings).unwrap_or_default();
        self.earlier = self.findings.solution.clone().or(self.earlier.take());
    }

    pub fn search_hard(&mut self) {
        (self.prover, self.is_asked) = (None, true);
    }

    /// Stops the search, and starts afresh when next followed.
    pub fn reset(&mut self) {
        self.prover = None;
    }

    pub fn offer(&mut self, solution: Arc<Solution>) {
        (self.prover, self.earlier) = (None, Some(solution));
    }

    pub fn verdict(&self) -> (Color32, String) {
        match (&self.findings.solution, self.findings.impasse) {
            (Some(solution), _) => {
                let who = match solution.author {
                    Author::File => "The kept solution wins",
                    Author::Designer => "Your run wins",
                    Author::Solver => "The solver wins",
                };
                (GOOD, format!("{who} in {:.1} s", solution.seconds()))
            }
            (_, Some((StopReason::Exhausted, _))) => {
                (BAD, "The solver tried all that it knows, and found no way".into())
            }
            (_, Some((StopReason::Interrupted, _))) => (MUTED, "The search was stopped".into()),
            (_, Some(_)) => (GOLD, "The solver has found no way so far".into()),
            _ if self.prover.is_none() || self.findings.is_final => (MUTED, "Not solved yet".into()),
            _ => (MUTED, "Solving…".into()),
        }
    }
}

impl Editor {
    pub(super) fn show_checks(&mut self, ui: &mut Ui, shell: &mut Shell) {
        theme::heading(ui, "Checks");
        let version = self.bench.document.version().clone();
        let most = ui.ctx().screen_rect().height() / 5.0;
        ScrollArea::vertical().max_height(most).min_scrolled_height(most).auto_shrink([false, true]).show(ui, |ui| {
            if version.problems.is_empty() {
                finding(ui, GOOD, "No mistakes");
            }
            version.problems.iter().take(MAX_LISTED).for_each(|problem| self.show_problem(ui, problem));
        });
        if version.level.is_some() {
            self.show_findings(ui, shell);
        }
    }

    fn show_problem(&mut self, ui: &mut Ui, problem: &Problem) {
        let line = finding(ui, if problem.is_fatal { BAD } else { GOLD }, &problem.text);
        if let Some(area) = problem.area
            && line.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
        {
            self.camera.reveal(area);
            self.bench.select(problem.spot.map(Selection::of).unwrap_or_default());
        }
        if let Some(remedy @ Edit::Setting { path, .. }) = &problem.remedy
            && ui.button(format!("Remove {}", path.join("."))).clicked()
        {
            self.bench.perform(remedy);
        }
    }

    fn show_findings(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (findings, (colour, verdict)) = (self.checks.findings.clone(), self.checks.verdict());
        finding(ui, colour, &verdict);
        if findings.file_works == Some(false) {
            finding(ui, GOLD, "The kept solution no longer wins");
        }
        if let Some((need, _)) = &findings.way_round {
            finding(ui, BAD, &format!("It can be won without {need}, as drawn in red"));
        }
        if let Some((without, states)) = findings.searching {
            let aim = without.map_or(String::new(), |need| format!(" without {need}"));
            theme::note(ui, format!("Searching{aim}: {states} states"));
        }
        ui.horizontal(|ui| {
            let label = if findings.file_works.is_some() { "Replace the solution" } else { "Keep as solution" };
            match findings.solution.filter(|solution| solution.author != Author::File) {
                Some(solution) => {
                    let help = "Saves the level, and this run beside it for `erstwhile verify`";
                    if ui.add(theme::main_button(label)).on_hover_text(help).clicked() {
                        self.keep(&solution);
                    }
                }
                None if findings.searching.is_some() => {
                    self.checks.prover.as_ref().filter(|_| ui.button("Stop").clicked()).inspect(|prover| prover.stop());
                }
                None => self.button(ui, shell, EditorCommand::Solve, true),
            }
            let mut is_automatic = !self.checks.searches_only_when_asked;
            let auto =
                |ui: &mut Ui| ui.checkbox(&mut is_automatic, "Auto").on_hover_text("Run the solver after every edit");
            if ui.with_layout(Layout::right_to_left(Align::Center), auto).inner.changed() {
                self.checks.searches_only_when_asked = !is_automatic;
                self.checks.reset();
            }
        });
    }

    /// The level is saved first, so that the two files agree.
    fn keep(&mut self, solution: &Solution) {
        if self.save() {
            match solution.keep(&self.file) {
                Ok(()) => self.say("Saved the level and its solution"),
                Err(diagnostic) => self.warn(diagnostic.summary()),
            }
            self.checks.reset();
        }
    }
}

/// A line with a coloured dot before it.
fn finding(ui: &mut Ui, colour: Color32, text: &str) -> egui::Response {
    let row = ui.horizontal_top(|ui| {
        let (dot, _) = ui.allocate_exact_size(vec2(10.0, 16.0), Sense::hover());
        ui.painter().circle_filled(dot.center(), 4.0, colour);
        ui.add(Label::new(text).wrap().sense(Sense::click()))
    });
    row.inner
}
