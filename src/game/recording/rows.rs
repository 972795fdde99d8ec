//! Finds the rows of a CSV file as people and spreadsheets really save it.

use std::ops::Range;

use crate::common::files::{Diagnostic, Source};

const COLUMNS: [&str; 3] = ["tick", "event", "value"];
/// How many lines are looked at to tell the delimiter, and may stand above the header.
const PREAMBLE: usize = 20;

/// A cell's text, trimmed, and where it is in the file.
#[derive(Clone, Default)]
pub struct CsvCell {
    pub text: String,
    pub span: Range<usize>,
}

pub struct CsvRow {
    pub tick: CsvCell,
    pub event: CsvCell,
    pub value: CsvCell,
}

impl CsvCell {
    /// Takes a decimal comma and a typographic minus too.
    pub fn number(&self) -> Option<f64> {
        self.text.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
    }
}

pub fn for_each(source: &Source, mut take: impl FnMut(CsvRow) -> Result<(), Diagnostic>) -> Result<(), Diagnostic> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter(&source.text))
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(source.text.as_bytes());
    let mut columns = None;
    // The first row, while it might still be a title.
    let mut title: Option<CsvCell> = None;
    for (index, record) in reader.records().enumerate() {
        let record = record.map_err(|error| Diagnostic::in_file(&source.name, error.to_string()))?;
        let cells = locate(&record, source);
        let Some(first) = cells.iter().find(|cell| !cell.text.is_empty()) else { continue };
        if let Some(header) = header(&cells) {
            columns = Some(header);
            continue;
        }
        if columns.is_none() && (first.number().is_none() || cells.len() < 2) && index < PREAMBLE {
            title.get_or_insert_with(|| first.clone());
            continue;
        }
        let known = *columns.get_or_insert([0, 1, 2]);
        let last = known.into_iter().max().unwrap_or_default();
        if let Some(extra) = cells.get(last + 1).filter(|extra| extra.number().is_some()) {
            let diagnostic = source.diagnostic(extra.span.clone(), "a row has three cells: tick, event and value");
            return Err(diagnostic.help("between commas, write a decimal point"));
        }
        let end = cells.last().map_or(0, |cell| cell.span.end);
        let cell =
            |column: usize| cells.get(column).cloned().unwrap_or(CsvCell { span: end..end, ..CsvCell::default() });
        let [tick, event, value] = known.map(cell);
        take(CsvRow { tick, event, value })?;
    }
    match columns {
        Some(_) => Ok(()),
        None => {
            let diagnostic = source.diagnostic(title.map_or(0..0, |title| title.span), "this is not a recording");
            Err(diagnostic.help("a recording starts with the row tick,event,value"))
        }
    }
}

/// The digits that the last line starts with, if there are any.
pub fn last_tick(source: &Source) -> Option<CsvCell> {
    let text = source.text.trim_end_matches(|letter: char| !letter.is_alphanumeric());
    let line = text.rsplit('\n').next()?.trim_start_matches('"');
    let (start, digits) = (text.len() - line.len(), line.split(|letter: char| !letter.is_ascii_digit()).next()?);
    (!digits.is_empty()).then(|| CsvCell { text: digits.to_owned(), span: start..start + digits.len() })
}

fn delimiter(text: &str) -> u8 {
    let lines = || text.lines().take(PREAMBLE).map(str::to_lowercase);
    let header = lines().find(|line| COLUMNS.iter().all(|column| line.contains(column)));
    let line =
        header.or_else(|| lines().find(|line| line.trim_start_matches(['"', ' ']).starts_with(char::is_numeric)));
    line.and_then(|line| line.bytes().find(|byte| b",;\t".contains(byte))).unwrap_or(b',')
}

/// Which column holds each of [`COLUMNS`], if these cells name them all.
fn header(cells: &[CsvCell]) -> Option<[usize; 3]> {
    let [tick, event, value] = COLUMNS.map(|name| cells.iter().position(|cell| cell.text.eq_ignore_ascii_case(name)));
    Some([tick?, event?, value?])
}

fn locate(record: &csv::StringRecord, source: &Source) -> Vec<CsvCell> {
    let start = record.position().map_or(0, |position| position.byte() as usize);
    let text = &source.text[source.text.floor_char_boundary(start)..];
    let line = text.trim_start_matches('\n');
    let mut at = source.text.len() - line.len();
    let end = at + line.find('\n').unwrap_or(line.len());
    let cell = |text: &str| {
        // After a space, a quote is no longer CSV's own.
        let text = text.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(text);
        let span = source.text[at..end].find(text).map_or(at..at, |offset| at + offset..at + offset + text.len());
        at = span.end;
        CsvCell { text: text.to_owned(), span }
    };
    record.iter().map(cell).collect()
}
