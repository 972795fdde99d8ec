//! The copy of its level that a recording carries.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::inflate::{self, TINFLStatus};

use crate::common::files::{Diagnostic, Source, TOML_LIMIT};

/// Starts every cell, so that no spreadsheet takes one for a number or a formula.
const MARK: char = 'z';
/// Some spreadsheets cut a cell at 255 characters.
const CELL_LENGTH: usize = 240;
/// Deflate's usual level.
const EFFORT: u8 = 6;

/// A level's text, compressed with zlib and spelt in base64. As plain text, a spreadsheet would spoil its quotes,
/// spaces and accents.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CarriedLevel(String);

impl CarriedLevel {
    pub fn of(level: &Source) -> Self {
        Self(BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(level.text.as_bytes(), EFFORT)))
    }

    /// The room that it takes in the file, in bytes.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = String> {
        self.0.as_bytes().chunks(CELL_LENGTH).map(|cell| format!("{MARK}{}", String::from_utf8_lossy(cell)))
    }

    /// Damage is found only by [`Self::unpack`], so that the recording still plays on a level that is named outright.
    pub(super) fn push_cell(&mut self, cell: &str) {
        self.0.push_str(cell.strip_prefix(MARK).unwrap_or(cell));
    }

    /// The level's text, under this name.
    pub fn unpack(&self, name: &str) -> Result<Source, Diagnostic> {
        let damaged = || Diagnostic::in_file(name, "a `level_text` row has been changed, moved or lost");
        let packed = BASE64.decode(&self.0).map_err(|_| damaged())?;
        let bytes = inflate::decompress_to_vec_zlib_with_limit(&packed, TOML_LIMIT as usize).map_err(|error| {
            let too_large = format!("it is larger than the limit of {} MB", TOML_LIMIT >> 20);
            if error.status == TINFLStatus::HasMoreOutput { Diagnostic::in_file(name, too_large) } else { damaged() }
        })?;
        Ok(Source::new(name, str::from_utf8(&bytes).map_err(|_| damaged())?))
    }
}
