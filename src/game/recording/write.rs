use std::path::Path;

use strum::IntoEnumIterator;

use super::Recording;
use crate::common::files::{Diagnostic, FORMAT, write_atomically};
use crate::game::input::{Button, Input};

impl Recording {
    pub fn save(&self, path: &Path) -> Result<(), Diagnostic> {
        write_atomically(path, &self.to_csv())
    }

    pub fn to_csv(&self) -> Vec<u8> {
        [self.csv_since(0), self.csv_end()].concat()
    }

    /// The rows that it has gained since it was this many ticks long, but for the `end`.
    pub fn csv_since(&self, ticks: u32) -> Vec<u8> {
        let (mut header, mut rows, mut checksums) = ("", Vec::new(), &self.checksums[..]);
        if ticks == 0 {
            header = "tick,event,value\n";
            rows.push((0, "format".to_owned(), FORMAT.to_string()));
            rows.extend(self.level.iter().map(|level| (0, "level".into(), as_text(level))));
            rows.extend(self.level_hash.map(|hash| (0, "level_hash".into(), spell(hash))));
            rows.extend(self.rules.map(|rules| (0, "rules".into(), rules.to_string())));
        } else {
            // A tick's checksum is made on reaching it, and its other rows on leaving it.
            checksums = &checksums[checksums.partition_point(|(tick, _)| *tick <= ticks)..];
        }
        rows.extend(checksums.iter().map(|&(tick, checksum)| (tick, "checksum".into(), spell(checksum))));
        let settings = &self.settings[self.settings.partition_point(|setting| setting.tick < ticks)..];
        rows.extend(settings.iter().map(|it| (it.tick, format!("config.{}", it.key), it.value.clone())));
        let mut last = cells(ticks.checked_sub(1).map_or_else(Input::default, |tick| self.input_at(tick)));
        for &(tick, input) in &self.inputs[self.inputs.partition_point(|(tick, _)| *tick < ticks)..] {
            let now = cells(input);
            let changed = now.iter().zip(&last).filter(|(now, last)| now != last);
            rows.extend(changed.map(|((event, value), _)| (tick, (*event).to_owned(), value.clone())));
            last = now;
        }
        rows.sort_by_key(|(tick, ..)| *tick);

        let mut csv = csv::Writer::from_writer(header.as_bytes().to_vec());
        rows.into_iter().try_for_each(|row| csv.serialize(row)).expect("writing to memory cannot fail");
        csv.into_inner().expect("writing to memory cannot fail")
    }

    pub fn csv_end(&self) -> Vec<u8> {
        format!("{},end,\n", self.end).into_bytes()
    }
}

fn cells(input: Input) -> Vec<(&'static str, String)> {
    let axes = [("move_x", Some(input.move_x)), ("move_y", Some(input.move_y)), ("rewind_speed", input.rewind_speed)];
    let axes = axes.map(|(event, axis)| (event, axis.map_or(String::new(), |axis| axis.value().to_string())));
    let buttons = Button::iter().map(|button| (button.name(), u8::from(input.held.has(button)).to_string()));
    axes.into_iter().chain(buttons).collect()
}

/// The leading letter keeps a spreadsheet from rounding it as a number.
fn spell(digest: u64) -> String {
    format!("x{digest:016x}")
}

/// A spreadsheet would run a path that starts like a formula.
fn as_text(path: &str) -> String {
    if path.starts_with(['=', '+', '-', '@']) { format!("./{path}") } else { path.to_owned() }
}
