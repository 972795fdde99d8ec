use std::path::Path;

use super::Recording;
use crate::files::{FORMAT, Mistake, write_atomically};
use crate::input::{Button, Input};

impl Recording {
    pub fn save(&self, path: &Path) -> Result<(), Mistake> {
        write_atomically(path, &self.to_csv())
    }

    pub fn to_csv(&self) -> Vec<u8> {
        let mut rows = vec![(0, "format".to_owned(), FORMAT.to_string())];
        rows.extend(self.level.iter().map(|level| (0, "level".into(), as_text(level))));
        rows.extend(self.level_hash.map(|hash| (0, "level_hash".into(), spell(hash))));
        rows.extend(self.rules.map(|rules| (0, "rules".into(), rules.to_string())));
        rows.extend(self.checksums.iter().map(|&(tick, checksum)| (tick, "checksum".into(), spell(checksum))));
        rows.extend(self.settings.iter().map(|it| (it.tick, format!("config.{}", it.key), it.value.clone())));
        let mut last = cells(Input::default());
        for &(tick, input) in &self.inputs {
            let now = cells(input);
            let changed = now.iter().zip(&last).filter(|(now, last)| now != last);
            rows.extend(changed.map(|((event, value), _)| (tick, (*event).to_owned(), value.clone())));
            last = now;
        }
        rows.push((self.end, "end".into(), String::new()));
        rows.sort_by_key(|(tick, ..)| *tick);

        let mut csv = csv::Writer::from_writer(b"tick,event,value\n".to_vec());
        rows.into_iter().try_for_each(|row| csv.serialize(row)).expect("writing to memory cannot fail");
        csv.into_inner().expect("writing to memory cannot fail")
    }
}

fn cells(input: Input) -> Vec<(&'static str, String)> {
    let axes = [("move_x", Some(input.move_x)), ("move_y", Some(input.move_y)), ("rewind_speed", input.rewind_speed)];
    let axes = axes.map(|(event, axis)| (event, axis.map_or(String::new(), |axis| axis.value().to_string())));
    let buttons = Button::ALL.map(|button| (button.name(), u8::from(input.held.has(button)).to_string()));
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
