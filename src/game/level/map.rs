//! The drawn map: a grid of glyphs that can point back into the file.

use std::ops::Range;

use toml::Spanned;

use crate::common::files::{Diagnostic, Source};
use crate::common::geometry::Rect;

pub const MAX_COLUMNS: usize = 4_000;
pub const MAX_ROWS: usize = 1_000;

pub struct Map<'a> {
    source: &'a Source,
    /// Where the map's value stands in the file, quotes and all.
    pub span: Range<usize>,
    /// Where its first row starts, unless escapes make the file's text differ from the value.
    first_row: Option<usize>,
    pub width: i32,
    pub height: i32,
    /// Short rows are padded with dots.
    glyphs: Vec<char>,
}

impl<'a> Map<'a> {
    pub fn read(drawing: &Spanned<String>, source: &'a Source) -> Result<Self, Diagnostic> {
        let span = drawing.span();
        let text = drawing.get_ref().trim_end();
        // Spaces after the opening quotes keep TOML from dropping their line.
        let text = text.trim_start_matches([' ', '\t']).strip_prefix('\n').unwrap_or(text);
        let rows = || text.lines().map(str::trim_end);
        let (width, height) = (rows().map(|row| row.chars().count()).max().unwrap_or(0), rows().count());
        if width > MAX_COLUMNS || height > MAX_ROWS {
            let cause = format!("the map is {width} by {height} cells, past the limit of {MAX_COLUMNS} by {MAX_ROWS}");
            return Err(source.diagnostic(span, cause));
        }
        Ok(Self {
            source,
            first_row: source.text[span.clone()].find(text).map(|offset| span.start + offset),
            span,
            width: width as i32,
            height: height as i32,
            glyphs: rows().flat_map(|row| row.chars().chain(std::iter::repeat('.')).take(width)).collect(),
        })
    }

    pub fn bounds(&self) -> Rect {
        Rect::cell(0, 0).union(Rect::cell(self.width - 1, self.height - 1))
    }

    pub fn glyph(&self, column: i32, row: i32) -> char {
        let inside = (0..self.width).contains(&column) && (0..self.height).contains(&row);
        if inside { self.glyphs[(row * self.width + column) as usize] } else { '.' }
    }

    /// Rubs out the block of like glyphs whose top left is this cell, and gives its extent.
    pub fn take_block(&mut self, column: i32, row: i32) -> Result<Rect, Diagnostic> {
        let glyph = self.glyph(column, row);
        let same = |column, row| self.glyph(column, row) == glyph;
        let right = (column..).take_while(|&column| same(column, row)).last().unwrap_or(column);
        let bottom = (row..).take_while(|&row| (column..=right).all(|column| same(column, row))).last().unwrap_or(row);
        let below = (column..=right).map(|column| (column, bottom + 1));
        let beside = (row..=bottom).flat_map(|row| [(column - 1, row), (right + 1, row)]);
        if let Some((column, row)) = below.chain(beside).find(|&(column, row)| same(column, row)) {
            let cause = format!("touching `{glyph}` cells make one entity, so they must form a rectangle");
            return Err(self.diagnostic(column, row, cause).help("draw the other part with a glyph of its own"));
        }
        let block = Rect::cell(column, row).union(Rect::cell(right, bottom));
        for (column, row) in block.cells() {
            self.glyphs[(row * self.width + column) as usize] = '.';
        }
        Ok(block)
    }

    pub fn diagnostic(&self, column: i32, row: i32, cause: String) -> Diagnostic {
        let Some(first_row) = self.first_row else {
            return self
                .source
                .diagnostic(self.span.clone(), format!("{cause} (column {column}, row {row} of the map)"));
        };
        let mut rows = self.source.text[first_row..].split_inclusive('\n');
        let row_start: usize = rows.by_ref().take(row as usize).map(str::len).sum();
        let before: usize = rows.next().unwrap_or_default().chars().take(column as usize).map(char::len_utf8).sum();
        let at = first_row + row_start + before;
        self.source.diagnostic(at..at + 1, cause)
    }
}
