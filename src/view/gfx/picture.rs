//! A built-in PNG. It is only a name until a `Screen` first draws it.

use std::io::Cursor;

use glam::{UVec2, Vec2};

use super::Sprite;
use crate::common::assets;
use crate::common::geometry::Rect;

#[derive(Clone, Copy)]
pub struct Picture {
    png: &'static [u8],
    /// The texture's size in pixels. Rows beyond the PNG's are clear.
    pub(super) size: UVec2,
}

impl Picture {
    /// The PNG at this path under `assets/`.
    pub fn load(path: &str) -> Option<Self> {
        let png = assets::bytes(path)?;
        let size = png::Decoder::new(Cursor::new(png)).read_header_info().ok()?.size().into();
        Some(Self { png, size })
    }

    /// All of it, with the pivot at its centre and one unit to a pixel.
    pub fn sprite(self) -> Sprite {
        let bounds = Rect::around(Vec2::ZERO, self.size.as_vec2() / 2.0);
        Sprite { picture: self, uv: Rect::cell(0, 0), bounds, mark: Vec2::ZERO }
    }

    pub fn size(self) -> UVec2 {
        self.size
    }

    /// Its rows of RGBA, with premultiplied alpha.
    pub fn decode(self) -> Vec<u8> {
        self.try_decode().expect("the built-in pictures are sound")
    }

    fn try_decode(self) -> Result<Vec<u8>, png::DecodingError> {
        let mut decoder = png::Decoder::new(Cursor::new(self.png));
        decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
        reader.next_frame(&mut pixels)?;
        pixels.resize(self.size.element_product() as usize * 4, 0);
        for pixel in pixels.as_chunks_mut::<4>().0 {
            let [red, green, blue, alpha] = *pixel;
            if alpha < u8::MAX {
                let scale = |value: u8| ((u32::from(value) * u32::from(alpha) + 127) / 255) as u8;
                *pixel = [scale(red), scale(green), scale(blue), alpha];
            }
        }
        Ok(pixels)
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.png, other.png)
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "Picture({})", self.size)
    }
}
