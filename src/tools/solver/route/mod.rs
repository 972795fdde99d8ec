//! Routes: an author's outline of a solution, which the solver turns into a run. `docs/solver.md` has the language.

mod act;
mod condition;
mod follow;
mod goal;
mod read;
mod slack;
mod words;

use std::ops::Range;

use super::search::{Effort, StopReason};
use crate::common::files::{Diagnostic, Source};
use crate::game::input::{Input, Seat};
use crate::game::time::seconds;
use act::Act;
use condition::Condition;
pub use follow::{Waypoint, follow};
use goal::Goal;
pub use words::Mention;

#[derive(Debug)]
pub struct Route {
    source: Source,
    steps: Vec<RouteStep>,
}

#[derive(Debug)]
struct RouteStep {
    /// Its line, in the source.
    span: Range<usize>,
    task: Task,
    /// Who does it, and what any other player holds meanwhile.
    seat: Seat,
    partner: Input,
}

#[derive(Debug)]
enum Task {
    /// The way is searched for, among those along which the condition holds.
    Seek(Goal, Condition),
    Do(Act),
}

impl Route {
    /// Points at the step that a search could not get past.
    pub fn failure(&self, stop: StopReason, effort: &Effort) -> Diagnostic {
        let furthest = &effort.furthest;
        let (pos, time) = (furthest.pos, seconds(furthest.tick));
        let place =
            format!("({:.1}, {:.1}), in cell {},{}, at {time:.1} s", pos.x, pos.y, pos.x.floor(), pos.y.floor());
        let step = &self.steps[furthest.stage.min(self.steps.len() - 1)];
        let cause = match &furthest.error {
            Some(error) if step.seat == Seat::Second => format!("{error}; the second player was at {place}"),
            Some(error) => format!("{error}; the player was at {place}"),
            None => format!("found no way to do this ({stop}); the nearest was {place}"),
        };
        match step.span.is_empty() {
            true => Diagnostic::in_file(&self.source.name, format!("from its last step to the exit: {cause}")),
            false => self.source.diagnostic(step.span.clone(), cause),
        }
    }

    /// The line of each step, by its number and its text. The exit that a route leaves unsaid has none.
    pub fn line(&self, step: usize) -> Option<(usize, &str)> {
        let span = self.steps.get(step).map(|step| step.span.clone()).filter(|span| !span.is_empty())?;
        Some((self.source.text[..span.start].matches('\n').count() + 1, &self.source.text[span]))
    }
}
