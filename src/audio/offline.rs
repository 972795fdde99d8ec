//! The game's own mix, made as fast as it can be and with no sound device.

use std::convert::Infallible;
use std::io::Cursor;

use kira::AudioManager;
use kira::backend::{Backend, Renderer};

use super::{Audio, MusicTrack, settings};
use crate::game::config::Config;
use crate::game::sim::Sim;
use crate::game::time::TICKS_PER_SECOND;

pub(super) const SAMPLE_RATE: u32 = 44_100;
/// Left and right, for each sample of a tick.
const TICK_LENGTH: usize = 2 * (SAMPLE_RATE / TICKS_PER_SECOND) as usize;

pub(super) struct Offline(Option<Renderer>);

impl Backend for Offline {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// Records what would be heard, a tick at a time.
pub struct Studio {
    pub(super) audio: Audio<Offline>,
    /// Left and right in turn.
    pub(super) samples: Vec<i16>,
}

impl Studio {
    pub fn new(config: &Config, piece: MusicTrack) -> Self {
        let mut audio = Audio::with(AudioManager::new(settings()).ok(), config);
        audio.start_music(piece, piece.decode());
        Self { audio, samples: Vec::new() }
    }

    /// Call this after each tick.
    pub fn observe(&mut self, sim: &Sim) {
        self.audio.observe(sim, 1.0);
        self.record(1);
    }

    /// Records on with no news of the world.
    pub fn record(&mut self, ticks: u32) {
        let Some(renderer) = self.audio.manager.as_mut().and_then(|it| it.backend_mut().0.as_mut()) else { return };
        let mut mix = [0.0; TICK_LENGTH];
        for _ in 0..ticks {
            renderer.on_start_processing();
            renderer.process(&mut mix, 2);
            self.samples.extend(mix.map(|sample| (sample * f32::from(i16::MAX)).round() as i16));
        }
    }

    /// The bytes of a 16-bit stereo WAV file.
    pub fn wav(&self) -> Result<Vec<u8>, hound::Error> {
        let format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format: format };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec)?;
        self.samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
        writer.finalize()?;
        Ok(file.into_inner())
    }
}
