//! Spells a recording as CSV, whole or a few rows at a time.

use std::path::Path;

use strum::IntoEnumIterator;

use super::{CarriedLevel, NEWEST_FORMAT, Outcome, PARTNER_PREFIX, Recording};
use crate::common::files::{Diagnostic, write_atomically};
use crate::game::input::{Button, Input, Inputs};

/// How much of each of a growing recording's lists has been written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RowsWritten {
    checksums: usize,
    hints: usize,
    settings: usize,
    inputs: usize,
}

impl Recording {
    pub fn save(&self, path: &Path) -> Result<(), Diagnostic> {
        write_atomically(path, &self.to_csv())
    }

    pub fn to_csv(&self) -> Vec<u8> {
        [self.csv_head(), self.csv_rows(&mut RowsWritten::default()), self.csv_end()].concat()
    }

    /// The rows that never change: what the file is, and its level.
    pub fn csv_head(&self) -> Vec<u8> {
        let mut rows = vec![("format", self.format().to_string())];
        rows.extend(self.level.iter().map(|level| ("level", as_text(level))));
        rows.extend(self.level_hash.map(|hash| ("level_hash", spell_digest(hash))));
        rows.extend(self.rules.map(|rules| ("rules", rules.to_string())));
        rows.extend(self.theme.map(|theme| ("theme", theme.name().to_owned())));
        rows.extend(self.without.iter().map(|need| ("without", need.name().to_owned())));
        rows.extend(self.carried.iter().flat_map(CarriedLevel::cells).map(|cell| ("level_text", cell)));
        let rows = rows.into_iter().map(|(event, value)| (0, event.to_owned(), value));
        [b"tick,event,value\n".to_vec(), to_csv(rows)].concat()
    }

    /// The rows that it has gained since `written`, which moves on past them.
    pub fn csv_rows(&self, written: &mut RowsWritten) -> Vec<u8> {
        // Within a tick they go in the order in which they happen, so that rows are only ever added at the end.
        let mut rows = Vec::new();
        let checksums = self.checksums[written.checksums..].iter();
        rows.extend(checksums.map(|&(tick, checksum)| (tick, "checksum".into(), spell_digest(checksum))));
        rows.extend(self.hints[written.hints..].iter().map(|&(tick, hint)| (tick, "hint".into(), hint.to_string())));
        let settings = self.settings[written.settings..].iter();
        rows.extend(settings.map(|it| (it.tick, format!("config.{}", it.key), it.value.clone())));
        let (old, new) = self.inputs.split_at(written.inputs);
        let mut last = old.last().map_or_else(Inputs::default, |(_, inputs)| *inputs);
        for &(tick, now) in new {
            let seats = ["", PARTNER_PREFIX].into_iter().zip(now.0.into_iter().zip(last.0));
            for (prefix, (now, last)) in seats.filter(|(_, (now, last))| now != last) {
                let changed = cells(now).into_iter().zip(cells(last)).filter(|(now, last)| now != last);
                rows.extend(changed.map(|((event, value), _)| (tick, format!("{prefix}{event}"), value)));
            }
            last = now;
        }
        rows.sort_by_key(|(tick, ..)| *tick);
        *written = RowsWritten {
            checksums: self.checksums.len(),
            hints: self.hints.len(),
            settings: self.settings.len(),
            inputs: self.inputs.len(),
        };
        to_csv(rows)
    }

    pub fn csv_end(&self) -> Vec<u8> {
        format!("{},end,{}\n", self.end, self.outcome.map_or("", Outcome::name)).into_bytes()
    }

    /// The oldest that can hold it, so that the first release still reads solutions.
    fn format(&self) -> u32 {
        let is_plain = self.carried.is_none() && self.theme.is_none() && self.without.is_empty();
        if is_plain && self.hints.is_empty() && !self.has_partner() { 1 } else { NEWEST_FORMAT }
    }
}

fn to_csv(rows: impl IntoIterator<Item = (u32, String, String)>) -> Vec<u8> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    rows.into_iter().try_for_each(|row| csv.serialize(row)).expect("writing to memory cannot fail");
    csv.into_inner().expect("writing to memory cannot fail")
}

fn cells(input: Input) -> Vec<(&'static str, String)> {
    let axes = [("move_x", Some(input.move_x)), ("move_y", Some(input.move_y)), ("rewind_speed", input.rewind_speed)];
    let axes = axes.map(|(event, axis)| (event, axis.map_or(String::new(), |axis| axis.value().to_string())));
    let buttons = Button::iter().map(|button| (button.name(), u8::from(input.held.has(button)).to_string()));
    axes.into_iter().chain(buttons).collect()
}

/// The leading letter keeps a spreadsheet from rounding it as a number.
pub fn spell_digest(digest: u64) -> String {
    format!("x{digest:016x}")
}

/// A spreadsheet would run a path that starts like a formula.
fn as_text(path: &str) -> String {
    if path.starts_with(['=', '+', '-', '@']) { format!("./{path}") } else { path.to_owned() }
}
