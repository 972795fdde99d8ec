//! A PNG. It is not decoded until the renderer first draws it.

use glam::UVec2;

use crate::common::{assets, media};

#[derive(Clone, Copy)]
pub struct Picture {
    png: &'static [u8],
    /// The texture's size in pixels. Rows beyond the PNG's are clear.
    pub(super) size: UVec2,
}

impl Picture {
    /// The PNG at this path under `assets/`.
    pub fn load(path: &str) -> Option<Self> {
        Self::of_png(assets::bytes(path)?)
    }

    /// The PNG must be known to decode.
    pub fn of_png(png: &'static [u8]) -> Option<Self> {
        Some(Self { png, size: media::png_size(png).ok()? })
    }

    pub fn size(self) -> UVec2 {
        self.size
    }

    /// Its rows of RGBA, with premultiplied alpha.
    pub fn decode(self) -> Vec<u8> {
        let mut pixels = media::decode_png(self.png).expect("it is built in, or has been decoded before");
        pixels.resize(self.size.element_product() as usize * 4, 0);
        for pixel in pixels.as_chunks_mut::<4>().0 {
            let [red, green, blue, alpha] = *pixel;
            if alpha < u8::MAX {
                let scale = |value: u8| ((u32::from(value) * u32::from(alpha) + 127) / 255) as u8;
                *pixel = [scale(red), scale(green), scale(blue), alpha];
            }
        }
        pixels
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
