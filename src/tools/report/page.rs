//! The page itself. It holds no script and fetches nothing, and maud escapes all that users wrote.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::figures::{Figures, counted, duration};
use super::heat::{self, Heat};
use super::{Played, Report, map, times};
use crate::common::assets;
use crate::game::recording::Turn;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; font-src data:";
const FONTS: [(&str, &str); 2] = [("Vollkorn", "fonts/Vollkorn-Regular.ttf"), ("Inter", "fonts/Inter-Medium.otf")];
const COUNTED: [(Turn, &str); 3] = [(Turn::Death, "Deaths"), (Turn::Rewind, "Rewinds"), (Turn::Freeze, "Freezes")];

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
                    @if !self.skipped.is_empty() {
                        section #skipped {
                            h2 { "Skipped" }
                            p.note { "These recordings are damaged or outdated, and count in nothing above." }
                            @for diagnostic in &self.skipped { pre { (diagnostic) } }
                        }
                    }
                }
            }
        };
        page.into_string()
    }

    fn lead(&self) -> Markup {
        let all = Figures::of(self.runs());
        html! {
            p.lead {
                @if self.levels.is_empty() {
                    "No recording could be played. "
                } @else {
                    (counted(all.runs(), "run")) " of " (counted(self.levels.len(), "level")) ", "
                    (duration(all.ticks_played())) " of play, " (all.completion()) " finished. "
                    a download="runs.csv" href={ "data:text/csv;base64," (BASE64.encode(self.to_csv())) } {
                        "Download the runs as CSV"
                    }
                    ". "
                }
                @if !self.skipped.is_empty() {
                    a.warning href="#skipped" { (counted(self.skipped.len(), "recording")) " skipped" } "."
                }
            }
        }
    }

    fn overview(&self) -> Markup {
        html! {
            section.scrolls {
                table {
                    tr {
                        th { "Level" } th { "Runs" } th colspan="2" .rate { "Finished" } th { "Median" } th { "Fastest" }
                        @for (_, title) in COUNTED { th { (title) " a run" } }
                    }
                    @for (index, played) in self.levels.iter().enumerate() {
                        @let figures = Figures::of(&played.runs);
                        tr {
                            td { a href={ "#level-" (index + 1) } { (played.level.name) } }
                            td { (figures.runs()) }
                            td { (figures.completion()) }
                            td { div.bar { div style={ "width:" (figures.completion()) } {} } }
                            td { (duration(figures.median())) }
                            td { (duration(figures.fastest())) }
                            @for (turn, _) in COUNTED { td { (figures.per_run(turn)) } }
                        }
                    }
                }
            }
        }
    }
}

fn level(index: usize, played: &Played) -> Markup {
    let (figures, heats) = (Figures::of(&played.runs), Heat::all(played));
    html! {
        section.level id={ "level-" (index + 1) } {
            h2 { (played.level.name) " " small { (played.file.label()) } }
            dl.figures {
                div { dt { "Finished, " (figures.finished()) " of " (figures.runs()) } dd { (figures.completion()) } }
                div { dt { "Median time" } dd { (duration(figures.median())) } }
                div { dt { "Fastest" } dd { (duration(figures.fastest())) } }
                @for (turn, title) in COUNTED { div { dt { (title) } dd { (figures.total(turn)) } } }
            }
            div.switches {
                label.paths { input type="checkbox" checked; "Paths" }
                @for (place, heat) in heats.iter().enumerate() {
                    label class=(heat.layer.class) {
                        @if heat.is_of_a_turn() {
                            input type="radio" name={ "heat-" (index + 1) } checked[place == 0];
                        } @else {
                            input type="checkbox" checked;
                        }
                        (heat.layer.title) " " small { (heat.total()) }
                    }
                }
                span.legend { i.finished {} "finished" i {} "gave up" }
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

fn runs(played: &Played) -> Markup {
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
                    td.file { (run.name) }
                    td.outcome.finished[run.finished] { (run.outcome()) }
                    td { (duration(f64::from(run.ticks))) }
                    td { (run.shards_taken) " of " (played.level.shard_count()) }
                    @for (turn, _) in COUNTED { td { (run.count(turn)) } }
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
