//! Gives a recording's rows their meaning.

use std::ops::RangeInclusive;
use std::path::Path;

use strum::IntoEnumIterator;

use super::rows::{self, CsvCell, CsvRow};
use super::{CSV_LIMIT, MAX_TICKS, NEWEST_FORMAT, Outcome, PARTNER_PREFIX, Recording, Setting};
use crate::common::files::{Diagnostic, Source, check_format_up_to};
use crate::game::config::Config;
use crate::game::input::{AxisValue, Button, Input, Seat};
use crate::game::level::{Need, Theme};

const EVENTS: &str = "format level level_hash level_text theme without rules checksum hint end";
const AXES: [&str; 3] = ["move_x", "move_y", "rewind_speed"];

impl Recording {
    pub fn load(path: &Path) -> Result<Self, Diagnostic> {
        Self::parse(&Source::read(path, CSV_LIMIT)?)
    }

    pub fn parse(source: &Source) -> Result<Self, Diagnostic> {
        let mut reader = Reader { source, recording: Self::default(), tick: 0, end: None };
        // Rows go in order, so the last one tells of a recording that is too long without reading millions.
        if let Some(last) = rows::last_tick(source) {
            reader.tick_in(&last)?;
        }
        rows::for_each(source, |row| reader.take(&row))?;
        // With no `end` row it runs just long enough for its last row to be seen.
        Ok(Self { end: reader.end.unwrap_or(reader.tick + 1), ..reader.recording })
    }
}

struct Reader<'a> {
    source: &'a Source,
    recording: Recording,
    tick: u32,
    end: Option<u32>,
}

impl Reader<'_> {
    fn take(&mut self, row: &CsvRow) -> Result<(), Diagnostic> {
        self.move_on(&row.tick)?;
        let (event, value) = (row.event.text.to_lowercase(), &row.value);
        match event.as_str() {
            "format" => check_format_up_to(self.whole(value)?.into(), NEWEST_FORMAT.into())
                .map_err(|cause| self.diagnostic(value, cause))?,
            "level" if value.text.is_empty() => return Err(self.diagnostic(value, "expected a level's path or id")),
            "level" => self.recording.level = Some(value.text.replace('\\', "/")),
            "level_hash" => self.recording.level_hash = Some(self.digest(value)?),
            "level_text" => self.recording.carried.get_or_insert_default().push_cell(&value.text),
            "theme" => self.recording.theme = Some(self.word(value, Theme::name)?),
            "without" => {
                let need = self.word(value, Need::name)?;
                self.recording.without.retain(|&known| known != need);
                self.recording.without.push(need);
            }
            "hint" => self.recording.hints.push((self.tick, self.whole(value)?)),
            "rules" => self.recording.rules = Some(self.whole(value)?),
            "checksum" => self.recording.checksums.push((self.tick, self.digest(value)?)),
            // Format 1 allowed anything in this cell.
            "end" => (self.end, self.recording.outcome) = (Some(self.tick), self.word(value, Outcome::name).ok()),
            _ => match (event.strip_prefix("config."), event.strip_prefix(PARTNER_PREFIX)) {
                (Some(key), _) => self.setting(key, row)?,
                (_, Some(control)) => self.control(Seat::Second, control, row)?,
                (None, None) => self.control(Seat::First, &event, row)?,
            },
        }
        Ok(())
    }

    fn control(&mut self, seat: Seat, name: &str, row: &CsvRow) -> Result<(), Diagnostic> {
        let value = &row.value;
        match (name, Button::iter().find(|it| it.name() == name)) {
            ("move_x", _) => self.input(seat).move_x = self.axis(value, -1.0..=1.0)?,
            ("move_y", _) => self.input(seat).move_y = self.axis(value, -1.0..=1.0)?,
            ("rewind_speed", _) if value.text.is_empty() => self.input(seat).rewind_speed = None,
            ("rewind_speed", _) => self.input(seat).rewind_speed = Some(self.axis(value, -8.0..=8.0)?),
            (_, Some(button)) => {
                let held = self.is_held(value)?;
                self.input(seat).held.set(button, held);
            }
            (_, None) => {
                let others = EVENTS.split(' ').filter(|_| seat == Seat::First);
                let known = others.chain(AXES).chain(Button::iter().map(Button::name));
                let diagnostic = self.diagnostic(&row.event, format!("unknown event `{}`", row.event.text));
                let list: Vec<&str> = known.clone().collect();
                return Err(diagnostic.help(format!("expected one of: {}", list.join(", "))).suggest(name, known));
            }
        }
        Ok(())
    }

    fn tick_in(&self, cell: &CsvCell) -> Result<u32, Diagnostic> {
        let tick = self.whole(cell)?;
        if tick > MAX_TICKS {
            return Err(self.diagnostic(cell, format!("this is past the limit of 24 hours, which is tick {MAX_TICKS}")));
        }
        Ok(tick)
    }

    fn move_on(&mut self, cell: &CsvCell) -> Result<(), Diagnostic> {
        let tick = self.tick_in(cell)?;
        if tick < self.tick {
            return Err(self.diagnostic(cell, format!("tick {tick} comes after tick {}: rows go in order", self.tick)));
        }
        if let Some(end) = self.end.filter(|end| tick > *end) {
            return Err(self.diagnostic(cell, format!("this row comes after the `end` at tick {end}")));
        }
        self.tick = tick;
        Ok(())
    }

    /// The input from the present tick on.
    fn input(&mut self, seat: Seat) -> &mut Input {
        if self.recording.inputs.last().is_none_or(|(from, _)| *from != self.tick) {
            self.recording.inputs.push((self.tick, self.recording.last_input()));
        }
        &mut self.recording.inputs.last_mut().expect("one was just pushed").1[seat]
    }

    fn setting(&mut self, key: &str, row: &CsvRow) -> Result<(), Diagnostic> {
        if !key.chars().all(|letter| letter.is_ascii_lowercase() || matches!(letter, '.' | '_')) {
            return Err(self.diagnostic(&row.event, format!("`{key}` is not a key of the config")));
        }
        // A spreadsheet changes decimal points and drops quotes.
        let text = &row.value.text;
        let as_toml = [text.clone(), text.replace(',', ".")].into_iter().find(|it| it.parse::<toml::Value>().is_ok());
        let value = as_toml.unwrap_or_else(|| toml::Value::from(text.as_str()).to_string());
        let setting = Setting { tick: self.tick, key: key.to_owned(), value };
        let row_span = row.event.span.start..row.value.span.end;
        Setting::apply(std::slice::from_ref(&setting), &Config::default())
            .map_err(|diagnostic| diagnostic.moved_to(&self.source.name).at(&self.source.text, row_span))?;
        self.recording.settings.push(setting);
        Ok(())
    }

    fn whole(&self, cell: &CsvCell) -> Result<u32, Diagnostic> {
        let number = cell.number().filter(|number| number.fract() == 0.0 && *number >= 0.0);
        number.map(|number| number as u32).ok_or_else(|| self.expected(cell, "a whole number, 0 or more"))
    }

    fn axis(&self, cell: &CsvCell, range: RangeInclusive<f64>) -> Result<AxisValue, Diagnostic> {
        let number = cell.number().filter(|number| range.contains(number));
        let expected = || self.expected(cell, &format!("a number from {} to {}", range.start(), range.end()));
        number.map(|number| AxisValue::new(number as f32)).ok_or_else(expected)
    }

    fn is_held(&self, cell: &CsvCell) -> Result<bool, Diagnostic> {
        match cell.number() {
            Some(1.0) => Ok(true),
            Some(0.0) => Ok(false),
            _ => cell.text.to_lowercase().parse().map_err(|_| self.expected(cell, "1 (pressed) or 0 (released)")),
        }
    }

    fn word<T: IntoEnumIterator + Copy>(&self, cell: &CsvCell, name: fn(T) -> &'static str) -> Result<T, Diagnostic> {
        let names = || T::iter().map(name).collect::<Vec<_>>().join(", ");
        let known = T::iter().find(|&it| name(it).eq_ignore_ascii_case(&cell.text));
        known.ok_or_else(|| self.expected(cell, &format!("one of {}", names())))
    }

    fn digest(&self, cell: &CsvCell) -> Result<u64, Diagnostic> {
        let digits = cell.text.strip_prefix(['x', 'X']).and_then(|digits| u64::from_str_radix(digits, 16).ok());
        digits.ok_or_else(|| self.expected(cell, "an x and 16 hexadecimal digits"))
    }

    fn expected(&self, cell: &CsvCell, what: &str) -> Diagnostic {
        let found = if cell.text.is_empty() { "an empty cell".to_owned() } else { format!("`{}`", cell.text) };
        self.diagnostic(cell, format!("expected {what}, not {found}"))
    }

    fn diagnostic(&self, cell: &CsvCell, cause: impl Into<String>) -> Diagnostic {
        self.source.diagnostic(cell.span.clone(), cause)
    }
}

impl Setting {
    pub(super) fn apply(settings: &[Self], config: &Config) -> Result<Config, Diagnostic> {
        let overlay = |config: Config, setting: &Self| {
            config.overlaid(&Source::new("", &format!("{} = {}", setting.key, setting.value)))
        };
        settings.iter().try_fold(config.clone(), overlay)
    }
}
