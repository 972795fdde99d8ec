//! Where keys and cells stand in a level's text.

use std::ops::Range;

use glam::{IVec2, ivec2};
use toml::de::{DeTable, DeValue};

use super::LevelLayout;
use crate::common::files::Source;

/// Where something is in a level's file.
#[derive(Clone, Debug, PartialEq)]
pub enum TextPlace {
    Cell(IVec2),
    /// A key or a table's name, by its path from the top of the file.
    Key(Vec<String>),
    /// Some words in a key's value.
    Words(Vec<String>, String),
}

pub struct TextPlaces<'a> {
    text: &'a str,
    root: DeTable<'a>,
    /// Where the map's first row starts, unless escapes make the file's text differ from the value.
    first_row: Option<usize>,
}

impl<'a> TextPlaces<'a> {
    /// `layout` is that of `source`.
    pub fn new(source: &'a Source, layout: &LevelLayout) -> Self {
        let (text, root) = (&*source.text, source.table().unwrap_or_default());
        let map = root.get("map").map(|map| map.span());
        let first_row = map.and_then(|map| Some(map.start + text[map].find(layout.grid.body().trim_end())?));
        Self { text, root, first_row }
    }

    pub fn span_of(&self, place: &TextPlace) -> Range<usize> {
        let span = match place {
            TextPlace::Cell(cell) => self.cell_span(*cell).or_else(|| Some(self.spans(&["map".into()])?.0)),
            TextPlace::Key(path) => self.spans(path).map(|(key, _)| key),
            TextPlace::Words(path, words) => self.spans(path).map(|(_, value)| {
                let found = self.text[value.clone()].find(words).map(|at| value.start + at);
                found.map_or(value, |at| at..at + words.len())
            }),
        };
        span.unwrap_or(0..0)
    }

    /// Of a key, and of its value.
    fn spans(&self, path: &[String]) -> Option<(Range<usize>, Range<usize>)> {
        let (last, parents) = path.split_last()?;
        let table = parents.iter().try_fold(&self.root, |table, key| table.get(&**key)?.get_ref().as_table())?;
        table.get_key_value(&**last).map(|(key, value)| (key.span(), value.span()))
    }

    fn cell_span(&self, cell: IVec2) -> Option<Range<usize>> {
        let mut rows = self.text[self.first_row?..].split_inclusive('\n');
        let row_start = self.first_row? + rows.by_ref().take(cell.y as usize).map(str::len).sum::<usize>();
        let (at, glyph) = rows.next()?.char_indices().nth(cell.x as usize)?;
        Some(row_start + at..row_start + at + glyph.len_utf8())
    }

    pub fn cell_at(&self, offset: usize) -> Option<IVec2> {
        let before = self.text.get(self.first_row?..offset)?;
        Some(ivec2(before.rsplit('\n').next()?.chars().count() as i32, before.matches('\n').count() as i32))
    }

    /// The keys that lead to the key or value at this offset.
    pub fn path_to(&self, offset: usize) -> Vec<String> {
        path_in(&self.root, offset)
    }
}

fn path_in(table: &DeTable, offset: usize) -> Vec<String> {
    let found = table.iter().find_map(|(key, value)| {
        let rest = if let DeValue::Table(inner) = value.get_ref() { path_in(inner, offset) } else { Vec::new() };
        let is_here = !rest.is_empty() || key.span().contains(&offset) || value.span().contains(&offset);
        is_here.then(|| [vec![key.get_ref().to_string()], rest].concat())
    });
    found.unwrap_or_default()
}
