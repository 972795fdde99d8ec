//! The panel that says what is wrong with the level, and whether it can be won.

use egui::{Align, Color32, Label, Layout, Sense, Ui, vec2};

use super::shortcuts::EditorCommand;
use super::state::Editor;
use crate::tools::editor::model::{Author, Edit, Problem, Selection, Solution};
use crate::ui::Shell;
use crate::ui::panels::scrolling;
use crate::ui::panels::theme::{self, BAD, GOLD, GOOD};

const MAX_LISTED: usize = 50;

impl Editor {
    pub(super) fn show_checks(&mut self, ui: &mut Ui, shell: &mut Shell) {
        theme::heading(ui, "Checks");
        let version = self.workspace.document.version().clone();
        let most = ui.ctx().screen_rect().height() / 5.0;
        scrolling().max_height(most).min_scrolled_height(most).auto_shrink([false, true]).show(ui, |ui| {
            if version.problems.is_empty() {
                finding(ui, GOOD, "No errors or warnings");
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
            self.workspace.select(problem.id.map(Selection::of).unwrap_or_default());
        }
        if let Some(fix @ Edit::Setting { path, .. }) = &problem.fix
            && ui.button(format!("Remove {}", path.join("."))).clicked()
        {
            self.workspace.perform(fix);
        }
    }

    fn show_findings(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let (findings, (colour, verdict)) = (self.solver.findings.clone(), self.solver.verdict());
        finding(ui, colour, &verdict);
        if findings.file_works == Some(false) {
            finding(ui, GOLD, "The kept solution no longer wins");
        }
        if let Some((fault, run)) = &findings.way_round {
            finding(ui, BAD, &format!("{fault}, as drawn in red"));
            if ui.button("Watch that run").clicked() {
                self.watch(shell, run);
            }
        }
        if let Some((without, states)) = findings.searching {
            let aim = without.map_or(String::new(), |need| format!(" without {need}"));
            theme::note(ui, format!("Searching{aim}: {states} tried"));
        }
        ui.horizontal(|ui| {
            let label = if findings.file_works.is_some() { "Replace solution" } else { "Keep as solution" };
            let has_solution = findings.solution.is_some();
            match findings.solution.filter(|solution| solution.author != Author::File) {
                Some(solution) => {
                    let help = "Saves the level, and this run beside it for `erstwhile verify`";
                    if ui.add(theme::main_button(label)).on_hover_text(help).clicked() {
                        self.keep(&solution);
                    }
                }
                None if findings.searching.is_some() => {
                    if ui.button("Stop").clicked() {
                        self.solver.stop();
                    }
                }
                None => self.button(ui, shell, EditorCommand::Solve, true),
            }
            self.button(ui, shell, EditorCommand::Watch, has_solution);
            let mut is_automatic = !self.solver.searches_only_when_asked;
            let auto =
                |ui: &mut Ui| ui.checkbox(&mut is_automatic, "Auto").on_hover_text("Run the solver after every edit");
            if ui.with_layout(Layout::right_to_left(Align::Center), auto).inner.changed() {
                self.solver.searches_only_when_asked = !is_automatic;
                self.solver.reset();
            }
        });
    }

    /// The level is saved first, so that the two files agree.
    fn keep(&mut self, solution: &Solution) {
        if self.save() {
            match self.store.side_files.keep_solution(&solution.recording()) {
                Ok(()) => self.say("Saved the level and its solution"),
                Err(diagnostic) => self.warn(diagnostic.summary()),
            }
            self.solver.reset();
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
