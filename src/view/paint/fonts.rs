//! The three typefaces: their advances, kerning and outlines.

use std::cell::RefCell;

use fnv::FnvHashMap;
use ttf_parser::GlyphId;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};

use crate::assets;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Font {
    /// Vollkorn.
    Title,
    /// Vollkorn Italic.
    Story,
    /// Inter.
    Interface,
}

pub(super) struct Fonts([Face; 3]);

impl Fonts {
    pub fn load() -> Self {
        Self(["fonts/Vollkorn-Regular.ttf", "fonts/Vollkorn-Italic.ttf", "fonts/Inter-Medium.otf"].map(Face::load))
    }

    pub fn face(&self, font: Font) -> &Face {
        &self.0[font as usize]
    }
}

/// Lengths are in ems.
pub(super) struct Face {
    pub outlines: fontdue::Font,
    tables: ttf_parser::Face<'static>,
    kerning: RefCell<FnvHashMap<(u16, u16), i16>>,
}

impl Face {
    fn load(path: &str) -> Self {
        let bytes = assets::bytes(path).expect("the fonts are built in");
        // Curves are flattened for this size, so large titles stay round.
        let settings = fontdue::FontSettings { scale: 120.0, load_substitutions: false, ..Default::default() };
        Self {
            outlines: fontdue::Font::from_bytes(bytes, settings).expect("the built-in fonts are sound"),
            tables: ttf_parser::Face::parse(bytes, 0).expect("the built-in fonts are sound"),
            kerning: RefCell::default(),
        }
    }

    pub fn cap_height(&self) -> f32 {
        self.tables.capital_height().map_or(0.7, |units| self.ems(units))
    }

    /// Calls back with each glyph and its distance along the line, and gives the line's length.
    pub fn set(&self, text: &str, mut place: impl FnMut(u16, f32)) -> f32 {
        let (mut pen, mut previous) = (0.0, None);
        for character in text.chars() {
            let character = if character.is_whitespace() { ' ' } else { character };
            let glyph = self.outlines.lookup_glyph_index(character);
            pen += previous.replace(glyph).map_or(0.0, |previous| self.kern(previous, glyph));
            place(glyph, pen);
            pen += self.ems(self.tables.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0));
        }
        pen
    }

    fn ems(&self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.tables.units_per_em())
    }

    fn kern(&self, left: u16, right: u16) -> f32 {
        let mut known = self.kerning.borrow_mut();
        self.ems(*known.entry((left, right)).or_insert_with(|| self.look_up(GlyphId(left), GlyphId(right))))
    }

    /// fontdue reads only the old `kern` table. The fonts were cut down so that `GPOS` holds nothing but kerning.
    fn look_up(&self, left: GlyphId, right: GlyphId) -> i16 {
        let adjustment = |subtable| {
            let PositioningSubtable::Pair(pairs) = subtable else { return None };
            let index = pairs.coverage().get(left)?;
            let (first, _) = match pairs {
                PairAdjustment::Format1 { sets, .. } => sets.get(index)?.get(right)?,
                PairAdjustment::Format2 { classes, matrix, .. } => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))?
                }
            };
            Some(first.x_advance)
        };
        let lookups = self.tables.tables().gpos.into_iter().flat_map(|table| table.lookups);
        lookups.filter_map(|lookup| lookup.subtables.into_iter().find_map(adjustment)).sum()
    }
}
