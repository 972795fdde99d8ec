//! The game's three typefaces, and what any face must be able to tell.

use std::sync::{LazyLock, OnceLock};

use ab_glyph::{Font as _, FontRef, GlyphId, GlyphImageFormat};
use strum::{EnumCount, EnumIter, IntoEnumIterator};

use crate::common::assets;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter)]
pub enum Font {
    /// Vollkorn.
    Title,
    /// Vollkorn Italic.
    Story,
    /// Inter.
    Interface,
}

impl Font {
    pub(super) fn face(self) -> &'static Face {
        static FACES: LazyLock<Vec<Face>> = LazyLock::new(|| Font::iter().map(Font::load).collect());
        &FACES[self as usize]
    }

    pub(super) fn has_serifs(self) -> bool {
        match self {
            Self::Title | Self::Story => true,
            Self::Interface => false,
        }
    }

    /// In ems.
    pub(super) fn cap_height(self) -> f32 {
        static HEIGHTS: [OnceLock<f32>; Font::COUNT] = [const { OnceLock::new() }; Font::COUNT];
        *HEIGHTS[self as usize].get_or_init(|| {
            let face = self.face();
            face.outlines.outline(face.glyph('H')).expect("the built-in fonts have an H").bounds.min.y
                / face.units_per_em
        })
    }

    fn load(self) -> Face {
        let path = match self {
            Self::Title => "fonts/Vollkorn-Regular.ttf",
            Self::Story => "fonts/Vollkorn-Italic.ttf",
            Self::Interface => "fonts/Inter-Medium.otf",
        };
        assets::bytes(path).and_then(|bytes| Face::new(bytes, 0)).expect("the fonts are built in")
    }
}

/// One face of a font file. Only the glyphs that are asked for are read, so a large font costs no more than a small one.
pub(super) struct Face {
    pub bytes: &'static [u8],
    /// Which of the file's faces it is.
    pub index: u32,
    pub outlines: FontRef<'static>,
    pub units_per_em: f32,
    shaper: OnceLock<Option<harfrust::Font>>,
}

impl Face {
    pub fn new(bytes: &'static [u8], index: u32) -> Option<Self> {
        let outlines = FontRef::try_from_slice_and_index(bytes, index).ok()?;
        Some(Self { bytes, index, units_per_em: outlines.units_per_em()?, outlines, shaper: OnceLock::new() })
    }

    pub fn glyph(&self, character: char) -> GlyphId {
        self.outlines.glyph_id(character)
    }

    pub fn has(&self, character: char) -> bool {
        self.glyph(character).0 != 0
    }

    /// Some colour fonts list a character but hold it only as layers of paint, which are not drawn.
    pub fn can_draw(&self, character: char) -> bool {
        let glyph = self.glyph(character);
        glyph.0 != 0 && (self.picture(glyph, u16::MAX).is_some() || self.outlines.outline(glyph).is_some())
    }

    /// A colour emoji's PNG, of the size that is nearest to this em in pixels.
    pub fn picture(&self, glyph: GlyphId, em: u16) -> Option<ab_glyph::v2::GlyphImage<'_>> {
        self.outlines.glyph_raster_image2(glyph, em).filter(|image| matches!(image.format, GlyphImageFormat::Png))
    }

    pub fn shaper(&self) -> Option<&harfrust::Font> {
        self.shaper.get_or_init(|| harfrust::Font::new(self.bytes, self.index)).as_ref()
    }
}
