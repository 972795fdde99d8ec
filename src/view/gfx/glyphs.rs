//! Glyphs drawn at the size that they are shown, and kept in the spare rows of the shared atlas.

use ab_glyph::GlyphId;
use fnv::FnvHashMap;
use glam::{UVec2, uvec2};

use super::Sprite;
use super::atlas::{GLYPH_ROWS, SHARED};
use super::fonts::Face;
use super::raster::GlyphPixels;
use crate::common::geometry::Rect;

/// A glyph is kept at this many offsets within a pixel, so that small text is evenly spaced and still sharp.
pub(super) const PHASES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    face: *const Face,
    glyph: GlyphId,
    quarter_pixels: u16,
    phase: u8,
}

#[derive(Clone, Copy)]
pub(super) struct GlyphSprite {
    /// Its bounds are in pixels from the pen.
    pub sprite: Sprite,
    pub is_coloured: bool,
}

/// Pixels for the renderer to copy into the atlas.
pub(super) struct Patch {
    pub corner: UVec2,
    pub size: UVec2,
    pub pixels: Vec<[u8; 4]>,
}

#[derive(Default)]
pub(super) struct Glyphs {
    known: FnvHashMap<GlyphKey, Option<GlyphSprite>>,
    /// Glyphs are packed in shelves. This is the next free place, and the height of its shelf.
    next: UVec2,
    shelf_height: u32,
    /// All that was packed since the store was last emptied, which `generation` counts.
    pub patches: Vec<Patch>,
    pub generation: u64,
}

impl Glyphs {
    /// The store is emptied only between frames, and early enough that a frame has room for its new glyphs.
    pub fn begin_frame(&mut self, resized: bool) {
        if resized || self.next.y + self.shelf_height > GLYPH_ROWS * 3 / 4 {
            *self = Self { generation: self.generation + 1, ..Self::default() };
        }
    }

    /// At an em of this many pixels, and `phase` of [`PHASES`] into a pixel.
    pub fn get(&mut self, face: &'static Face, glyph: GlyphId, em: f32, phase: u8) -> Option<GlyphSprite> {
        let key = GlyphKey { face, glyph, quarter_pixels: (em * 4.0).round() as u16, phase };
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let pixels =
            GlyphPixels::of(face, glyph, f32::from(key.quarter_pixels) / 4.0, f32::from(phase) / PHASES as f32);
        let sprite = pixels.and_then(|pixels| self.pack(pixels));
        self.known.insert(key, sprite);
        sprite
    }

    fn pack(&mut self, GlyphPixels { min, size, pixels, is_coloured }: GlyphPixels) -> Option<GlyphSprite> {
        let corner = self.reserve(size)?;
        self.patches.push(Patch { corner, size, pixels });
        let (picture, texture) = (SHARED.picture, SHARED.picture.size.as_vec2());
        let uv = Rect { min: corner.as_vec2() / texture, max: (corner + size).as_vec2() / texture };
        let sprite = Sprite { picture, uv, bounds: Rect { min, max: min + size.as_vec2() }, mark: min };
        Some(GlyphSprite { sprite, is_coloured })
    }

    fn reserve(&mut self, size: UVec2) -> Option<UVec2> {
        let texture = SHARED.picture.size;
        if self.next.x + size.x > texture.x {
            self.next = uvec2(0, self.next.y + std::mem::take(&mut self.shelf_height));
        }
        self.shelf_height = self.shelf_height.max(size.y);
        let corner = self.next + uvec2(0, texture.y - GLYPH_ROWS);
        self.next.x += size.x;
        (corner + size).cmple(texture).all().then_some(corner)
    }
}
