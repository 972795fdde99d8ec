//! Every run's length on one axis, to show the spread and how long people tried before giving up.

use maud::{Markup, html};

use super::figures::{Figures, duration};
use super::run_summary::{RunSummary, class_of};
use crate::game::recording::Outcome;
use crate::game::time::{TICKS_PER_SECOND, seconds};

/// The seconds that may lie between two marks of the axis.
const STEPS: [u32; 14] = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200, 3600, 7200, 14_400];
const MAX_STEPS: u32 = 6;

pub fn draw(runs: &[RunSummary], figures: &Figures) -> Markup {
    let longest = runs.iter().map(|run| run.ticks).max().unwrap_or(0).div_ceil(TICKS_PER_SECOND).max(1);
    let step = STEPS.into_iter().find(|step| step * MAX_STEPS >= longest).unwrap_or(longest);
    let span = longest.next_multiple_of(step);
    let left = |seconds: f32| format!("left:{:.2}%", 100.0 * seconds / span as f32);
    let skips = (figures.ended(Outcome::Skipped) > 0).then_some((Outcome::Skipped, "Skipped"));
    let strips = [(Outcome::Finished, "Finished"), (Outcome::GaveUp, "Gave up")].into_iter().chain(skips);
    html! {
        div.times {
            @for (outcome, label) in strips {
                span.label { (label) }
                div class={ "strip " (class_of(outcome)) } {
                    @for run in runs.iter().filter(|run| run.outcome == outcome) {
                        i style=(left(seconds(run.ticks))) title={ (run.name) ": " (duration(f64::from(run.ticks))) } {}
                    }
                    @if let Some(median) = figures.median().filter(|_| outcome == Outcome::Finished) {
                        b style=(left(seconds(median as u32))) title={ "The median: " (duration(median)) } {}
                    }
                }
            }
            span {}
            div.axis {
                @for mark in (0..=span).step_by(step as usize) {
                    span style=(left(mark as f32)) {
                        @if step < 60 { (mark) " s" } @else { (mark / 60) " min" }
                    }
                }
            }
        }
    }
}
