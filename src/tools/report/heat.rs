//! Heat maps: how often something happened in each cell.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use maud::{Markup, html};

use super::LevelRuns;
use super::figures::counted;
use crate::game::recording::{MomentKind, Outcome};

/// What a heat map counts.
#[derive(Clone, Copy)]
pub struct HeatLayer {
    /// Its class in the style sheet.
    pub class: &'static str,
    pub title: &'static str,
    noun: &'static str,
    counts: Counted,
}

#[derive(Clone, Copy)]
enum Counted {
    Moments(MomentKind),
    /// The places where runs ended in this way.
    Endings(Outcome),
}

const LAYERS: [HeatLayer; 8] = [
    HeatLayer { class: "deaths", title: "Deaths", noun: "death", counts: Counted::Moments(MomentKind::Death) },
    HeatLayer { class: "rewinds", title: "Rewinds", noun: "rewind", counts: Counted::Moments(MomentKind::Rewind) },
    HeatLayer { class: "freezes", title: "Freezes", noun: "freeze", counts: Counted::Moments(MomentKind::Freeze) },
    HeatLayer { class: "recalls", title: "Recalls", noun: "recall", counts: Counted::Moments(MomentKind::Recall) },
    HeatLayer { class: "restarts", title: "Restarts", noun: "restart", counts: Counted::Moments(MomentKind::Restart) },
    HeatLayer { class: "hints", title: "Hints", noun: "hint", counts: Counted::Moments(MomentKind::Hint) },
    HeatLayer { class: "quits", title: "Gave up", noun: "unfinished run", counts: Counted::Endings(Outcome::GaveUp) },
    HeatLayer { class: "skips", title: "Skipped", noun: "skip", counts: Counted::Endings(Outcome::Skipped) },
];

pub struct Heat {
    pub layer: HeatLayer,
    /// From the hottest.
    pub spots: Vec<HeatSpot>,
}

pub struct HeatSpot {
    pub column: i32,
    pub row: i32,
    pub count: usize,
    runs: BTreeSet<usize>,
}

impl Heat {
    /// Each layer that has anything on it.
    pub fn all(played: &LevelRuns) -> Vec<Self> {
        LAYERS.into_iter().map(|layer| Self::of(layer, played)).filter(|heat| !heat.spots.is_empty()).collect()
    }

    fn of(layer: HeatLayer, played: &LevelRuns) -> Self {
        let mut spots = BTreeMap::new();
        for (index, run) in played.runs.iter().enumerate() {
            let places: Vec<Vec2> = match layer.counts {
                Counted::Moments(kind) => run.moments.of(kind).map(|moment| moment.at).collect(),
                Counted::Endings(outcome) => (run.outcome == outcome).then_some(run.left_at).into_iter().collect(),
            };
            for (column, row) in places.into_iter().map(|place| played.cell_of(place)) {
                let spot =
                    spots.entry((column, row)).or_insert(HeatSpot { column, row, count: 0, runs: BTreeSet::new() });
                spot.count += 1;
                spot.runs.insert(index);
            }
        }
        let mut spots: Vec<HeatSpot> = spots.into_values().collect();
        spots.sort_by_key(|spot| Reverse(spot.count));
        Self { layer, spots }
    }

    /// The counts of two kinds of moment would hide each other, so only one is shown at a time. Pins go with any.
    pub fn counts_moments(&self) -> bool {
        matches!(self.layer.counts, Counted::Moments(_))
    }

    pub fn total(&self) -> usize {
        self.spots.iter().map(|spot| spot.count).sum()
    }

    /// "5 deaths in 3 runs at column 17, row 15".
    pub fn describe(&self, spot: &HeatSpot) -> String {
        let spread =
            if self.counts_moments() { format!(" in {}", counted(spot.runs.len(), "run")) } else { String::new() };
        format!("{}{spread} at column {}, row {}", counted(spot.count, self.layer.noun), spot.column, spot.row)
    }

    /// Glows add up where cells are close, and each cell shows its count.
    pub fn draw(&self) -> Markup {
        let hottest = self.spots[0].count as f32;
        let side = if matches!(self.layer.counts, Counted::Endings(Outcome::Skipped)) { -1.0 } else { 1.0 };
        let centre = |spot: &HeatSpot| format!("translate({} {})", spot.column as f32 + 0.5, spot.row as f32 + 0.5);
        html! {
            g class={ "layer " (self.layer.class) } {
                @for spot in self.spots.iter().filter(|_| self.counts_moments()) {
                    @let heat = (spot.count as f32 / hottest).sqrt();
                    circle.glow transform=(centre(spot)) r=(format!("{:.2}", 0.9 + 1.3 * heat))
                        opacity=(format!("{:.2}", 0.3 + 0.7 * heat)) fill={ "url(#glow-" (self.layer.class) ")" } {}
                }
                @for spot in &self.spots {
                    g.spot transform=(centre(spot)) {
                        title { (self.describe(spot)) }
                        @if self.counts_moments() {
                            circle r="0.36" {}
                            text y="0.165" { (spot.count) }
                        } @else {
                            // A pin stands in a corner of its cell, so that it hides no count and no other pin.
                            path transform={ "scale(" (side) " 1)" } d="M.2 -.2v-.3a.3 .3 0 1 1 .3 .3z" {}
                            text x=(0.5 * side) y="-0.36" { (spot.count) }
                        }
                    }
                }
            }
        }
    }
}

/// The gradients that every map's glows share.
pub fn glows() -> Markup {
    html! {
        svg.shared aria-hidden="true" {
            @for layer in LAYERS {
                radialGradient id={ "glow-" (layer.class) } class=(layer.class) {
                    @for (offset, opacity) in [(0.0, 0.9), (0.35, 0.55), (0.7, 0.15), (1.0, 0.0)] {
                        stop offset=(offset) stop-color="currentColor" stop-opacity=(opacity) {}
                    }
                }
            }
        }
    }
}

impl LevelRuns {
    /// A fall out of the level counts in its bottom row.
    pub fn cell_of(&self, place: Vec2) -> (i32, i32) {
        let terrain = &self.level.terrain;
        ((place.x as i32).clamp(0, terrain.width - 1), (place.y as i32).clamp(0, terrain.height - 1))
    }
}
