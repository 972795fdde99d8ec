//! One glyph as pixels: its outline filled, or a colour emoji's picture scaled.

use std::io::Cursor;

use ab_glyph::{Font as _, GlyphId, PxScale, point};
use glam::{UVec2, Vec2, Vec4, uvec2, vec2};

use super::fonts::Face;

/// A faulty font may claim any size.
const MAX_SIDE: u32 = 1024;

pub(super) struct GlyphPixels {
    /// Its top left, in pixels from the pen.
    pub min: Vec2,
    pub size: UVec2,
    /// Premultiplied RGBA, with a clear border that filtering can reach into.
    pub pixels: Vec<[u8; 4]>,
    /// Whether it has colours of its own, and is not to take the text's.
    pub is_coloured: bool,
}

impl GlyphPixels {
    /// At an em of this many pixels, and `shift` of a pixel to the right. None for a glyph with no shape.
    pub fn of(face: &Face, glyph: GlyphId, em: f32, shift: f32) -> Option<Self> {
        Self::of_picture(face, glyph, em).or_else(|| Self::of_outline(face, glyph, em, shift))
    }

    fn of_outline(face: &Face, glyph: GlyphId, em: f32, shift: f32) -> Option<Self> {
        // ab_glyph sizes a font by its line's height and not by its em.
        let scale = PxScale::from(em * face.outlines.height_unscaled() / face.units_per_em);
        let outline = face.outlines.outline_glyph(glyph.with_scale_and_position(scale, point(shift, 0.0)))?;
        let bounds = outline.px_bounds();
        let mut drawn = Self::blank(vec2(bounds.min.x, bounds.min.y), vec2(bounds.width(), bounds.height()), false)?;
        outline.draw(|x, y, coverage| drawn.set(uvec2(x, y), [(coverage * 255.0) as u8; 4]));
        Some(drawn)
    }

    fn of_picture(face: &Face, glyph: GlyphId, em: f32) -> Option<Self> {
        let image = face.picture(glyph, em.ceil() as u16)?;
        let (size, source) = decode(image.data)?;
        let scale = em / f32::from(image.pixels_per_em);
        let top_left = vec2(image.origin.x, -image.origin.y - size.y as f32);
        let scaled = (size.as_vec2() * scale).round().max(Vec2::ONE);
        let mut drawn = Self::blank((top_left * scale).round(), scaled, true)?;
        let scaled = scaled.as_uvec2();
        for place in (0..scaled.y).flat_map(|y| (0..scaled.x).map(move |x| uvec2(x, y))) {
            // The mean of the pixels that it covers.
            let from = place * size / scaled;
            let to = ((place + 1) * size / scaled).max(from + 1);
            let row = |y: u32| &source[(y * size.x + from.x) as usize..(y * size.x + to.x) as usize];
            let mean = (from.y..to.y).flat_map(row).sum::<Vec4>() / (to - from).element_product() as f32;
            drawn.set(place, mean.to_array().map(|channel| channel.round() as u8));
        }
        Some(drawn)
    }

    fn blank(min: Vec2, inner: Vec2, is_coloured: bool) -> Option<Self> {
        let size = Some(inner.as_uvec2()).filter(|inner| inner.max_element() <= MAX_SIDE)? + 2;
        Some(Self { min: min - 1.0, size, pixels: vec![[0; 4]; size.element_product() as usize], is_coloured })
    }

    fn set(&mut self, place: UVec2, pixel: [u8; 4]) {
        self.pixels[((place.y + 1) * self.size.x + place.x + 1) as usize] = pixel;
    }
}

/// Premultiplied, from 0 to 255.
fn decode(png: &[u8]) -> Option<(UVec2, Vec<Vec4>)> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    let mut reader = decoder.read_info().ok()?;
    let size = Some(UVec2::from(reader.info().size())).filter(|size| size.max_element() <= MAX_SIDE)?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    let channels = reader.next_frame(&mut bytes).ok()?.color_type.samples();
    let pixel = |bytes: &[u8]| {
        let [red, green, blue] = if channels >= 3 { [bytes[0], bytes[1], bytes[2]] } else { [bytes[0]; 3] };
        Vec4::from([red, green, blue, u8::MAX].map(f32::from)) * f32::from(bytes[channels - 1]) / 255.0
    };
    Some((size, bytes.chunks(channels).map(pixel).collect()))
}
