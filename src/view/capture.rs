//! Pictures and clips of a recording. They are drawn out of sight, but need a window to be open for its graphics.

use std::error::Error;
use std::time::Duration;

use glam::{UVec2, uvec2};

use super::gif_encoder::GifEncoder;
use super::{Canvas, Labels, Overlay, Renderer, UI_SIZE, View};
use crate::game::recording::Playback;
use crate::game::time::TICKS_PER_SECOND;
use crate::storage::catalogue::Skin;

/// Twenty frames a second, which a GIF's hundredths can say exactly.
const TICKS_PER_CLIP_FRAME: u32 = 3;

/// What to show of a recording.
pub struct CaptureOptions {
    pub skin: Skin,
    pub labels: Labels,
    pub hud: bool,
    pub debug: bool,
    /// In pixels. The height follows.
    pub width: u32,
    /// The tick that a picture shows, or that a clip starts at.
    pub tick: u32,
}

type Encoded = Result<Vec<u8>, Box<dyn Error>>;

pub fn png(playback: &mut Playback, shot: &CaptureOptions) -> Encoded {
    let mut replay = ClipPlayback::new(playback, shot);
    let (size, mut bytes) = (replay.size(), Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&replay.photograph())?;
    writer.finish()?;
    Ok(bytes)
}

/// It ends early if the recording does.
pub fn gif(playback: &mut Playback, shot: &CaptureOptions, ticks: u32) -> Encoded {
    let mut replay = ClipPlayback::new(playback, shot);
    let mut clip = GifEncoder::new(replay.size())?;
    for _ in 0..ticks.div_ceil(TICKS_PER_CLIP_FRAME).max(1) {
        clip.push(&replay.photograph(), (100 * TICKS_PER_CLIP_FRAME / TICKS_PER_SECOND) as u16)?;
        if !replay.advance(TICKS_PER_CLIP_FRAME) {
            break;
        }
    }
    Ok(clip.finish()?)
}

struct ClipPlayback<'a> {
    playback: &'a mut Playback,
    shot: &'a CaptureOptions,
    view: View,
    canvas: Canvas,
    screen: Renderer,
}

impl<'a> ClipPlayback<'a> {
    fn new(playback: &'a mut Playback, shot: &'a CaptureOptions) -> Self {
        let view = View::new(playback.sim(), shot.skin);
        let mut replay = Self { playback, shot, view, canvas: Canvas::default(), screen: Renderer::open() };
        replay.advance(shot.tick);
        replay
    }

    /// Says whether the recording lasted.
    fn advance(&mut self, ticks: u32) -> bool {
        (0..ticks).all(|_| {
            let played = self.playback.tick();
            if played {
                self.view.observe(self.playback.sim());
            }
            played
        })
    }

    fn size(&self) -> UVec2 {
        uvec2(self.shot.width, (self.shot.width as f32 * UI_SIZE.y / UI_SIZE.x).round() as u32)
    }

    fn photograph(&mut self) -> Vec<u8> {
        let CaptureOptions { labels, hud, debug, .. } = self.shot;
        // The art shimmers when it is drawn much smaller than it was painted, so it is drawn large and then shrunk.
        let factor = (UI_SIZE.x as u32).div_ceil(self.shot.width);
        self.canvas.begin_filling(self.size() * factor);
        let overlay = Overlay { labels, hud: *hud, debug: *debug, tick_time: Duration::ZERO };
        self.view.draw(&mut self.canvas, self.playback.sim(), 1.0, &overlay);
        shrink(self.screen.photograph(&self.canvas), self.size(), factor as usize)
    }
}

/// Averages square blocks of RGB down to this size.
fn shrink(large: Vec<u8>, size: UVec2, factor: usize) -> Vec<u8> {
    if factor == 1 {
        return large;
    }
    let width = size.x as usize;
    let mut sums = vec![[0u32; 3]; width * size.y as usize];
    for (row, pixels) in large.as_chunks::<3>().0.chunks(width * factor).enumerate() {
        for (sum, block) in sums[row / factor * width..].iter_mut().zip(pixels.chunks(factor)) {
            for &[red, green, blue] in block {
                *sum = [sum[0] + u32::from(red), sum[1] + u32::from(green), sum[2] + u32::from(blue)];
            }
        }
    }
    let samples = (factor * factor) as u32;
    sums.as_flattened().iter().map(|sum| ((sum + samples / 2) / samples) as u8).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shrinking_averages_each_block() {
        let rows = [[[0, 0, 0], [100, 0, 40], [9; 3], [9; 3]], [[0, 200, 0], [100, 0, 40], [9; 3], [9; 3]]];
        assert_eq!(shrink(rows.as_flattened().as_flattened().to_vec(), uvec2(2, 1), 2), [50, 50, 20, 9, 9, 9]);
    }
}
