//! The map as it is typed. A row that no edit touches is written back just as it was read.

use glam::{IVec2, ivec2};

use super::Area;
use crate::game::level::Tile;

pub const EMPTY: char = '.';

#[derive(Clone, Debug, PartialEq)]
pub struct GlyphGrid {
    /// The white space before the first row and after the last.
    lead: String,
    tail: String,
    rows: Vec<Vec<char>>,
    width: i32,
}

impl GlyphGrid {
    pub fn read(drawing: &str) -> Self {
        let trimmed = drawing.trim_end();
        let body = trimmed.trim_start_matches([' ', '\t']).strip_prefix('\n').unwrap_or(trimmed);
        Self {
            lead: trimmed[..trimmed.len() - body.len()].to_owned(),
            tail: drawing[trimmed.len()..].to_owned(),
            rows: body.lines().map(|row| row.chars().collect()).collect(),
            width: body.lines().map(|row| row.trim_end().chars().count()).max().unwrap_or(0) as i32,
        }
    }

    pub fn drawing(&self) -> String {
        format!("{}{}{}", self.lead, self.body(), self.tail)
    }

    pub fn body(&self) -> String {
        self.rows.iter().map(String::from_iter).collect::<Vec<_>>().join("\n")
    }

    pub fn bounds(&self) -> Area {
        Area { min: IVec2::ZERO, max: ivec2(self.width, self.rows.len() as i32) }
    }

    pub fn get(&self, cell: IVec2) -> char {
        let glyph = self.rows.get(cell.y as usize).and_then(|row| row.get(cell.x as usize));
        glyph.copied().filter(|&glyph| glyph != ' ').unwrap_or(EMPTY)
    }

    /// Does nothing outside the map.
    pub fn set(&mut self, cell: IVec2, glyph: char) {
        if self.bounds().contains(cell) && self.get(cell) != glyph {
            let (row, column) = (&mut self.rows[cell.y as usize], cell.x as usize);
            row.resize(row.len().max(column + 1), EMPTY);
            row[column] = glyph;
        }
    }

    pub fn fill(&mut self, area: Area, glyph: char) {
        area.cells().for_each(|cell| self.set(cell, glyph));
    }

    pub fn shows(&self, glyph: char) -> bool {
        self.rows.iter().any(|row| row.contains(&glyph))
    }

    pub fn replace(&mut self, old: char, new: char) {
        self.rows.iter_mut().flatten().filter(|glyph| **glyph == old).for_each(|glyph| *glyph = new);
    }

    /// The largest rectangle of one glyph that has its top left here, widest first.
    pub fn block_from(&self, min: IVec2) -> Area {
        let same = |column, row| self.get(ivec2(column, row)) == self.get(min);
        let right = (min.x..self.width).find(|&column| !same(column, min.y)).unwrap_or(self.width);
        let bottom = (min.y..).find(|&row| (min.x..right).any(|column| !same(column, row))).unwrap_or(min.y);
        Area { min, max: ivec2(right, bottom) }
    }

    /// Makes this area the whole map. Ground at an edge carries on sideways and downwards.
    pub fn resize(&mut self, area: Area) {
        let old = self.bounds();
        let glyph = |cell: IVec2| match self.get(old.nearest(cell)) {
            glyph if old.contains(cell) => glyph,
            '#' | '/' | '\\' if cell.y >= 0 => '#',
            '^' if cell.y >= old.max.y => '#',
            _ => EMPTY,
        };
        let keeps_columns = (area.min.x, area.max.x) == (0, self.width);
        let row = |row: i32| {
            // The first and last rows give the map its size, so they must be written out in full.
            let is_end = row == area.min.y || row == area.max.y - 1;
            let is_full = |glyphs: &[char]| glyphs.get(self.width as usize - 1).is_some_and(|it| !it.is_whitespace());
            match self.rows.get(row as usize).filter(|glyphs| keeps_columns && (!is_end || is_full(glyphs))) {
                Some(glyphs) => glyphs.clone(),
                None => (area.min.x..area.max.x).map(|column| glyph(ivec2(column, row))).collect(),
            }
        };
        self.rows = (area.min.y..area.max.y).map(row).collect();
        self.width = area.size().x;
    }
}

pub fn glyph_of(tile: Tile) -> char {
    r".#=/\H^".chars().find(|&glyph| Tile::from_glyph(glyph) == Some(tile)).expect("every tile has a glyph")
}
