//! Glyphs drawn at the size that they are shown, and kept in the spare rows of the shared atlas.

use fnv::FnvHashMap;
use glam::{UVec2, uvec2, vec2};

use super::Sprite;
use super::atlas::{GLYPH_ROWS, SHARED};
use super::fonts::{Font, Fonts};
use crate::common::geometry::Rect;

/// A glyph is kept at this many offsets within a pixel, so that small text is evenly spaced and still sharp.
pub(super) const PHASES: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct GlyphKey {
    pub font: Font,
    pub glyph: u16,
    pub quarter_pixels: u16,
    pub phase: u8,
}

/// Pixels for the `Screen` to copy into the atlas.
pub(super) struct Patch {
    pub corner: UVec2,
    pub size: UVec2,
    pub coverage: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Glyphs {
    /// Bounds are in pixels from the pen.
    known: FnvHashMap<GlyphKey, Option<Sprite>>,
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

    pub fn get(&mut self, fonts: &Fonts, key: GlyphKey) -> Option<Sprite> {
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let sprite = self.rasterise(fonts, key);
        self.known.insert(key, sprite);
        sprite
    }

    fn rasterise(&mut self, fonts: &Fonts, key: GlyphKey) -> Option<Sprite> {
        let outlines = &fonts.face(key.font).outlines;
        let (metrics, thirds) = outlines.rasterize_indexed_subpixel(key.glyph, f32::from(key.quarter_pixels) / 4.0);
        if thirds.is_empty() {
            return None;
        }
        // One more column for the offset, and a clear border that filtering can reach into.
        let (width, height) = (metrics.width + 3, metrics.height + 2);
        let mut coverage = vec![0; width * height];
        for (row, thirds) in coverage.chunks_mut(width).skip(1).zip(thirds.chunks(metrics.width * PHASES)) {
            for (third, &amount) in thirds.iter().enumerate() {
                row[1 + (third + usize::from(key.phase)) / PHASES] += amount / PHASES as u8;
            }
        }
        let size = uvec2(width as u32, height as u32);
        let corner = self.reserve(size)?;
        self.patches.push(Patch { corner, size, coverage });

        let (picture, texture) = (SHARED.picture, SHARED.picture.size.as_vec2());
        let min = vec2(metrics.xmin as f32 - 1.0, -(metrics.ymin + metrics.height as i32) as f32 - 1.0);
        let uv = Rect { min: corner.as_vec2() / texture, max: (corner + size).as_vec2() / texture };
        Some(Sprite { picture, uv, bounds: Rect { min, max: min + size.as_vec2() }, mark: min })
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
