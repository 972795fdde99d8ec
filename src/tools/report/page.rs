//! The page itself. It holds no script and fetches nothing, and maud escapes all that users wrote.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::figures::{Figures, counted, duration};
use super::heat::{self, Heat};
use super::{LevelRuns, Report, map, times};
use crate::common::assets;
use crate::game::recording::{MomentKind, Outcome, spell_digest};
use crate::game::sim::RULES;
use crate::storage::level_finder::LevelVersion;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";
const FONTS: [(&str, &str); 2] = [("Vollkorn", "fonts/Vollkorn-Regular.ttf"), ("Inter", "fonts/Inter-Medium.otf")];
const COUNTED: [(MomentKind, &str); 4] = [
    (MomentKind::Death, "Deaths"),
    (MomentKind::Rewind, "Rewinds"),
    (MomentKind::Freeze, "Freezes"),
    (MomentKind::Hint, "Hints"),
];

impl Report {
    pub fn to_html(&self) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "Erstwhile playtest report" }
                    style { (PreEscaped(include_str!("page.css"))) (PreEscaped(fonts())) }
                }
                body {
                    (heat::glows())
                    header {
                        p.over { "Erstwhile" }
                        h1 { "Playtest report" }
                        (self.lead())
                    }
                    @if !self.levels.is_empty() { (self.overview()) }
                    @for (index, played) in self.levels.iter().enumerate() { (level(index, played)) }
                    @if !self.left_out.is_empty() {
                        section #skipped {
                            h2 { "Recordings left out" }
                            p.note { "These are damaged, or their level could not be found. They count in nothing above." }
                            @for diagnostic in &self.left_out { pre { (diagnostic) } }
                        }
                    }
                }
            }
        };
        page.into_string()
    }

    fn lead(&self) -> Markup {
        let all = Figures::of(self.runs());
        let under_other_rules: Vec<_> = self.runs().filter_map(|run| Some((&run.name, run.other_rules?))).collect();
        html! {
            p.lead {
                @if self.levels.is_empty() {
                    "No recording could be played. "
                } @else {
                    (counted(all.runs(), "run")) " of " (counted(self.level_count(), "level")) ", "
                    (duration(all.ticks_played())) " of play, " (all.completion()) " finished. "
                    a download="runs.csv" href={ "data:text/csv;base64," (BASE64.encode(self.to_csv())) } {
                        "Download the runs as CSV"
                    }
                    ". "
                }
                @if !self.left_out.is_empty() {
                    a.warning href="#skipped" { (counted(self.left_out.len(), "recording")) " skipped" } "."
                }
            }
            @if !under_other_rules.is_empty() {
                section #rules {
                    details {
                        summary { (counted(under_other_rules.len(), "run")) " recorded under other rules" }
                        ul.spots { @for (name, rules) in &under_other_rules { li { (name) ": rules " (rules) } } }
                    }
                    p.note {
                        "They are counted as they play under rules " (RULES) ", unchecked. "
                        "One in which a crate or a ball moves may now end otherwise."
                    }
                }
            }
        }
    }

    fn overview(&self) -> Markup {
        html! {
            section.scrolls {
                table {
                    tr {
                        th { "Level" } th { "Runs" } th colspan="2" .rate { "Finished" } th { "Gave up" } th { "Skipped" }
                        th { "Median" } th { "Fastest" }
                        @for (_, title) in COUNTED { th { (title) " a run" } }
                    }
                    @for (index, played) in self.levels.iter().enumerate() {
                        @let figures = Figures::of(&played.runs);
                        tr {
                            td { a href={ "#level-" (index + 1) } { (played.level.name) } (version(index, played)) }
                            td { (figures.runs()) }
                            td { (figures.completion()) }
                            td { div.bar { div style={ "width:" (figures.completion()) } {} } }
                            td { (figures.ended(Outcome::GaveUp)) }
                            td { (figures.ended(Outcome::Skipped)) }
                            td { (duration(figures.median())) }
                            td { (duration(figures.fastest())) }
                            @for (kind, _) in COUNTED { td { (figures.per_run(kind)) } }
                        }
                    }
                }
            }
        }
    }
}

/// Says which version of its level this is, unless it is the only one and is as the level is now.
fn version(index: usize, played: &LevelRuns) -> Markup {
    let origin = match played.version {
        LevelVersion::Present => "as it is now",
        LevelVersion::Released => "as released",
        LevelVersion::Carried => "as recorded",
    };
    html! {
        @if played.versions > 1 || played.version != LevelVersion::Present {
            " " span.tag title=(spell_digest(played.hash)) {
                @if played.versions > 1 { "version " (index - played.first_version + 1) " of " (played.versions) ", " }
                (origin)
            }
        }
    }
}

fn level(index: usize, played: &LevelRuns) -> Markup {
    let (figures, heats) = (Figures::of(&played.runs), Heat::all(played));
    html! {
        section.level id={ "level-" (index + 1) } {
            h2 { (played.level.name) (version(index, played)) " " small { (played.file.label()) } }
            dl.figures {
                div { dt { "Finished, " (figures.finished()) " of " (figures.runs()) } dd { (figures.completion()) } }
                div { dt { "Gave up" } dd { (figures.ended(Outcome::GaveUp)) } }
                div { dt { "Skipped" } dd { (figures.ended(Outcome::Skipped)) } }
                div { dt { "Median time" } dd { (duration(figures.median())) } }
                div { dt { "Fastest" } dd { (duration(figures.fastest())) } }
                @for (kind, title) in COUNTED { div { dt { (title) } dd { (figures.total(kind)) } } }
            }
            div.switches {
                label.paths { input type="checkbox" checked; "Paths" }
                @for (place, heat) in heats.iter().enumerate() {
                    label class=(heat.layer.class) {
                        @if heat.counts_moments() {
                            input type="radio" name={ "heat-" (index + 1) } checked[place == 0];
                        } @else {
                            input type="checkbox" checked;
                        }
                        (heat.layer.title) " " small { (heat.total()) }
                    }
                }
                span.legend { i.finished {} "finished" i {} "gave up" i.skipped {} "skipped" }
            }
            (map::draw(played, &heats))
            div.columns {
                div {
                    h3 { "Times" }
                    (times::draw(&played.runs, &figures))
                }
                div {
                    h3 { "Busiest cells" }
                    ul.spots {
                        @for heat in &heats { li class=(heat.layer.class) { span { (heat.describe(&heat.spots[0])) } } }
                    }
                    @if heats.is_empty() { p.note { "Nobody died, turned time or gave up." } }
                }
            }
            details {
                summary { (counted(figures.runs(), "run")) }
                div.scrolls { (runs(played)) }
                p.note { "Watch one with " code { "erstwhile replay FILE.csv" } "." }
            }
        }
    }
}

fn runs(played: &LevelRuns) -> Markup {
    html! {
        table {
            tr {
                th { "Recording" } th { "Outcome" } th { "Time" } th { "Shards" }
                @for (_, title) in COUNTED { th { (title) } }
                th { "Ended at column, row" }
            }
            @for run in &played.runs {
                @let (column, row) = played.cell_of(run.left_at);
                tr {
                    td.file { (run.name) @if let Some(rules) = run.other_rules { " " span.tag { "rules " (rules) } } }
                    td class={ "outcome " (run.class()) } { (run.outcome.name()) }
                    td { (duration(f64::from(run.ticks))) }
                    td { (run.shards_taken) " of " (played.level.shard_count()) }
                    @for (kind, _) in COUNTED { td { (run.count(kind)) } }
                    td { (column) ", " (row) }
                }
            }
        }
    }
}

fn fonts() -> String {
    let face = |(family, path): (&str, &str)| {
        let font = BASE64.encode(assets::bytes(path).expect("the fonts are built in"));
        format!("@font-face{{font-family:{family};src:url(data:font/sfnt;base64,{font})}}\n")
    };
    FONTS.map(face).concat()
}
