//! Packs frames into a small GIF. Each frame paints only what has changed, with a palette of its own.

use color_quant::NeuQuant;
use glam::UVec2;

/// The palette entry that lets the last frame show through.
const UNCHANGED: u8 = 255;
/// A pixel is repainted once it has strayed this far from when it was last painted, as a squared distance.
const STALE: i32 = 110;
/// A pixel repeats its neighbour if that is at most this much worse than its own best colour. Runs compress well.
const RUN_ALLOWANCE: i32 = 30;

type Rgb = [u8; 3];

pub struct GifEncoder {
    encoder: gif::Encoder<Vec<u8>>,
    size: UVec2,
    /// Each pixel as it was when it was last painted.
    painted: Vec<Rgb>,
}

fn distance(a: Rgb, b: Rgb) -> i32 {
    let apart = |channel: usize| (i32::from(a[channel]) - i32::from(b[channel])).pow(2);
    apart(0) + apart(1) + apart(2)
}

impl GifEncoder {
    pub fn new(size: UVec2) -> Result<Self, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { encoder, size, painted: Vec::new() })
    }

    pub fn push(&mut self, rgb: &[u8], hundredths: u16) -> Result<(), gif::EncodingError> {
        let pixels = rgb.as_chunks::<3>().0;
        let is_stale =
            |(at, &pixel): (usize, &Rgb)| self.painted.get(at).is_none_or(|&was| distance(was, pixel) > STALE);
        let stale: Vec<bool> = pixels.iter().enumerate().map(is_stale).collect();
        self.painted.resize(pixels.len(), [0; 3]);

        let wanted = pixels.iter().zip(&stale).filter(|(_, stale)| **stale).map(|(&[r, g, b], _)| [r, g, b, 255]);
        let quantiser = learn(thinned(wanted.collect()));
        let palette = quantiser.color_map_rgb();
        let colour = |index: u8| palette.as_chunks::<3>().0[usize::from(index)];

        let mut indices = vec![UNCHANGED; pixels.len()];
        let mut left = UNCHANGED;
        for (at, &pixel) in pixels.iter().enumerate() {
            let repeats = |allowed: i32| left != UNCHANGED && distance(colour(left), pixel) <= allowed;
            left = if repeats(RUN_ALLOWANCE) {
                left
            } else if stale[at] {
                let best = quantiser.index_of(&[pixel[0], pixel[1], pixel[2], 255]) as u8;
                if repeats(distance(colour(best), pixel) + RUN_ALLOWANCE) { left } else { best }
            } else {
                UNCHANGED
            };
            if left != UNCHANGED {
                (indices[at], self.painted[at]) = (left, pixel);
            }
        }

        let (width, height) = (self.size.x as u16, self.size.y as u16);
        let mut frame = gif::Frame::from_palette_pixels(width, height, indices, palette, Some(UNCHANGED));
        (frame.delay, frame.dispose) = (hundredths, gif::DisposalMethod::Keep);
        self.encoder.write_frame(&frame)
    }

    pub fn finish(self) -> Result<Vec<u8>, gif::EncodingError> {
        self.encoder.into_inner()
    }
}

/// Leaves out most pixels of the commonest colours, so that the sky does not take the scarf's place in the palette.
fn thinned(mut pixels: Vec<[u8; 4]>) -> Vec<[u8; 4]> {
    let bin = |pixel: &[u8; 4]| pixel[..3].iter().fold(0, |bin, &channel| bin << 3 | usize::from(channel >> 5));
    let (mut counts, mut seen) = ([0_u32; 512], [0_u32; 512]);
    pixels.iter().for_each(|pixel| counts[bin(pixel)] += 1);
    let strides = counts.map(|count| count.isqrt().div_ceil(4));
    pixels.retain(|pixel| {
        seen[bin(pixel)] += 1;
        seen[bin(pixel)] % strides[bin(pixel)] == 0
    });
    pixels
}

/// NeuQuant needs about this many samples to settle, so a few pixels are shown to it many times over.
fn learn(pixels: Vec<[u8; 4]>) -> NeuQuant {
    const SAMPLES: usize = 40_000;
    let pixels = if pixels.is_empty() { vec![[0, 0, 0, 255]] } else { pixels };
    let samples = pixels.repeat(SAMPLES.div_ceil(pixels.len()));
    NeuQuant::new((samples.len() / SAMPLES).clamp(1, 30) as i32, usize::from(UNCHANGED), samples.as_flattened())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clip_plays_back_close_to_its_frames_and_repaints_only_what_moved() {
        let picture = |dot: usize| -> Vec<u8> {
            let pixel =
                |at: usize| if at / 64 == dot { [255, 0, 0] } else { [(at % 64 * 3) as u8, (at / 64 * 2) as u8, 160] };
            (0..64 * 36).flat_map(pixel).collect()
        };
        let mut clip = GifEncoder::new(UVec2::new(64, 36)).unwrap();
        for dot in [3, 20, 20] {
            clip.push(&picture(dot), 5).unwrap();
        }
        let bytes = clip.finish().unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut frames = options.read_info(&bytes[..]).unwrap();
        let mut shown = vec![[0; 3]; 64 * 36];
        for (dot, rows_painted) in [(3, 36), (20, 2), (20, 0)] {
            let frame = frames.read_next_frame().unwrap().unwrap();
            let painted: Vec<_> = frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0).collect();
            assert_eq!(painted.len() / 64, rows_painted);
            painted.into_iter().for_each(|(at, pixel)| shown[at].copy_from_slice(&pixel[..3]));
            assert!(
                shown.iter().zip(picture(dot).as_chunks::<3>().0).all(|(&got, &wanted)| distance(got, wanted) < 300)
            );
        }
    }
}
