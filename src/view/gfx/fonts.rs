//! The three typefaces: their advances, kerning and outlines.

use crate::common::assets;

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
    pub cap_height: f32,
}

impl Face {
    fn load(path: &str) -> Self {
        let bytes = assets::bytes(path).expect("the fonts are built in");
        // Curves are flattened for this size, so large titles stay round.
        let settings = fontdue::FontSettings { scale: 120.0, load_substitutions: false, ..Default::default() };
        let outlines = fontdue::Font::from_bytes(bytes, settings).expect("the built-in fonts are sound");
        Self { cap_height: outlines.metrics('H', 1.0).bounds.height, outlines }
    }

    /// Calls back with each glyph and its distance along the line, and gives the line's length.
    pub fn set(&self, text: &str, mut place: impl FnMut(u16, f32)) -> f32 {
        let (mut pen, mut previous) = (0.0, None);
        for character in text.chars() {
            let glyph = self.outlines.lookup_glyph_index(if character.is_whitespace() { ' ' } else { character });
            let kerning =
                previous.replace(glyph).and_then(|left| self.outlines.horizontal_kern_indexed(left, glyph, 1.0));
            pen += kerning.unwrap_or(0.0);
            place(glyph, pen);
            pen += self.outlines.metrics_indexed(glyph, 1.0).advance_width;
        }
        pen
    }
}
