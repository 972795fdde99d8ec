//! The runs as CSV, for a spreadsheet.

use super::Report;
use crate::game::recording::MomentKind::{Death, Freeze, Hint, Recall, Restart, Rewind};
use crate::game::recording::{Outcome, spell_digest};
use crate::game::sim::RULES;
use crate::game::time::seconds;

/// Scripts read these, so new columns go at the end.
const HEADER: &str = "level,name,recording,outcome,seconds,shards,deaths,rewinds,freezes,recalls,restarts,column,row,\
                      skipped,hints,version,rules\n";

impl Report {
    pub(super) fn to_csv(&self) -> Vec<u8> {
        // Without the byte order mark, Excel misreads accents.
        let mut csv = csv::Writer::from_writer(format!("\u{feff}{HEADER}").into_bytes());
        for played in &self.levels {
            for run in &played.runs {
                let names = [&run.level_id, &played.level.name, &run.name].map(|name| as_text(name));
                let outcome = if run.is_finished() { Outcome::Finished } else { Outcome::GaveUp };
                let counts = [Death, Rewind, Freeze, Recall, Restart].map(|kind| run.count(kind));
                let row = (
                    names,
                    outcome.name(),
                    format!("{:.2}", seconds(run.ticks)),
                    run.shards_taken,
                    counts,
                    played.cell_of(run.left_at),
                    u8::from(run.outcome == Outcome::Skipped),
                    run.count(Hint),
                    spell_digest(played.hash),
                    run.other_rules.unwrap_or(RULES),
                );
                csv.serialize(row).expect("writing to memory cannot fail");
            }
        }
        csv.into_inner().expect("writing to memory cannot fail")
    }
}

/// A spreadsheet would run a cell that starts like a formula. One that splits at semicolons or tabs could start a cell
/// after any of those too.
fn as_text(text: &str) -> String {
    let is_formula = |cell: &str| cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let cells = text.split_inclusive([';', '\t', '\r', '\n']);
    cells.map(|cell| if is_formula(cell) { format!("'{cell}") } else { cell.to_owned() }).collect()
}
