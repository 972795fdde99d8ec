//! The runs as CSV, for a spreadsheet.

use super::Report;
use crate::game::recording::Turn;
use crate::game::time::seconds;

const HEADER: &str = "level,name,recording,outcome,seconds,shards,deaths,rewinds,freezes,recalls,restarts,column,row\n";

impl Report {
    pub(super) fn to_csv(&self) -> Vec<u8> {
        // Without the byte order mark, Excel misreads accents.
        let mut csv = csv::Writer::from_writer(format!("\u{feff}{HEADER}").into_bytes());
        for played in &self.levels {
            for run in &played.runs {
                let names = [played.file.id(), &played.level.name, &run.name].map(as_text);
                let turns = [Turn::Death, Turn::Rewind, Turn::Freeze, Turn::Recall, Turn::Restart];
                let (time, counts) = (format!("{:.2}", seconds(run.ticks)), turns.map(|turn| run.count(turn)));
                let row = (names, run.outcome(), time, run.shards_taken, counts, played.cell_of(run.left_at));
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
