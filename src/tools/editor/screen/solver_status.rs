//! Keeps the background solver on the latest version of the level, and says how it is doing.

use std::sync::Arc;
use std::time::Duration;

use egui::Color32;

use crate::game::config::Config;
use crate::tools::editor::model::{Author, BackgroundSolver, Document, SideFiles, Solution, SolverFindings};
use crate::tools::solver::StopReason;
use crate::ui::panels::theme::{BAD, GOLD, GOOD, MUTED};

/// How long a search may take after an edit, and when it is asked for.
const AUTOMATIC_TIME_LIMIT: Duration = Duration::from_secs(10);
const REQUESTED_TIME_LIMIT: Duration = Duration::from_secs(120);

#[derive(Default)]
pub struct SolverStatus {
    running: Option<BackgroundSolver>,
    pub findings: SolverFindings,
    /// The last solution, which is tried first on the next version.
    earlier: Option<Arc<Solution>>,
    is_asked: bool,
    pub searches_only_when_asked: bool,
}

impl SolverStatus {
    /// Call this every frame.
    pub fn follow(&mut self, files: &SideFiles, document: &Document, config: &Arc<Config>) {
        let level = document.version().level.as_ref();
        self.running.take_if(|running| level.is_none_or(|level| !running.is_about(level, config)));
        if let (None, Some(level), false) = (&self.running, level, document.is_mid_edit()) {
            let unasked = if self.searches_only_when_asked { Duration::ZERO } else { AUTOMATIC_TIME_LIMIT };
            let time_limit = if std::mem::take(&mut self.is_asked) { REQUESTED_TIME_LIMIT } else { unasked };
            let (files, version, earlier) = (files.clone(), document.version().clone(), self.earlier.clone());
            self.running =
                Some(BackgroundSolver::start(files, version, level.clone(), config.clone(), earlier, time_limit));
        }
        self.findings = self.running.as_ref().map(BackgroundSolver::findings).unwrap_or_default();
        self.earlier = self.findings.solution.clone().or(self.earlier.take());
    }

    pub fn search_longer(&mut self) {
        (self.running, self.is_asked) = (None, true);
    }

    pub fn stop(&self) {
        self.running.iter().for_each(BackgroundSolver::stop);
    }

    /// Stops the search, and starts afresh when next followed.
    pub fn reset(&mut self) {
        self.running = None;
    }

    pub fn offer(&mut self, solution: Arc<Solution>) {
        (self.running, self.earlier) = (None, Some(solution));
    }

    pub fn verdict(&self) -> (Color32, String) {
        match (&self.findings.solution, self.findings.gave_up) {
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
            _ if self.running.is_none() || self.findings.is_final => (MUTED, "Not solved yet".into()),
            _ => (MUTED, "Solving…".into()),
        }
    }
}
