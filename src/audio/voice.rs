//! A sound that is told where it should be and how fast it is going, like tape under a hand.
//!
//! kira's own sounds end for good at either end, hold a level of DC at rate 0, and click when they are moved.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use kira::backend::Backend;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::static_sound::StaticSoundData;
use kira::sound::{Sound, SoundData};
use kira::{AudioManager, Frame, Panning, interpolate_frame};

use super::clips::{self, SoundClip};
use crate::common::easing::{approach, smoothstep};

pub const FASTEST: f32 = 16.0;
/// Below this rate a voice fades, so that a still one is silent.
const FAINT_RATE: f32 = 0.12;
/// Seconds over which the steps of rate, gain and pan from tick to tick are smoothed.
const GLIDE: f64 = 0.006;
/// Seconds of cross-fade when a voice has to move to another place in its clip.
const LEAP: f32 = 0.04;
/// Ticks and the device's buffers do not keep step, so aims come up to this many seconds early or late.
const UNPUNCTUAL: f64 = 0.06;
/// How much each multiple of normal speed dulls the sound.
const DULLING: f32 = 0.4;
const EFFECT: Manner = Manner { looped: false, fade: 0.02, slack: 0.05 };
const MUSIC: Manner = Manner { looped: true, fade: 0.8, slack: 0.15 };

#[derive(Clone, Copy, Debug)]
pub struct Aim {
    /// In seconds into the clip, or wherever it has got to.
    pub position: Option<f64>,
    /// Negative backwards.
    pub rate: f32,
    pub gain: f32,
    /// −1 (left) to 1.
    pub pan: f32,
}

impl Aim {
    pub fn onwards(gain: f32) -> Self {
        Self { position: None, rate: 1.0, gain, pan: 0.0 }
    }
}

#[derive(Clone, Copy)]
struct Manner {
    looped: bool,
    /// Seconds to fade in and out.
    fade: f32,
    /// How many seconds it may stray from its aim before it leaps. Bending the rate instead would be heard as wow.
    slack: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Life {
    Steered,
    RingingOut,
    Fading,
}

/// Dropping it fades the voice out.
pub struct VoiceHandle {
    orders: CommandWriter<(Aim, Life)>,
    position: Arc<AtomicU64>,
    aim: Aim,
    ending: Life,
}

impl VoiceHandle {
    pub fn steer(&mut self, aim: Aim) {
        self.aim = Aim { rate: if aim.rate.is_nan() { 0.0 } else { aim.rate.clamp(-FASTEST, FASTEST) }, ..aim };
        self.orders.write((self.aim, Life::Steered));
    }

    /// The last aim, without its position, which has gone stale.
    pub fn course(&self) -> Aim {
        Aim { position: None, ..self.aim }
    }

    pub fn position(&self) -> f64 {
        f64::from_bits(self.position.load(Ordering::Relaxed))
    }

    /// Plays the rest of the clip forwards in real time.
    pub fn let_ring(mut self) {
        (self.aim.rate, self.ending) = (1.0, Life::RingingOut);
    }
}

impl Drop for VoiceHandle {
    fn drop(&mut self) {
        self.orders.write((self.course(), self.ending));
    }
}

pub struct Voice {
    clip: SoundClip,
    manner: Manner,
    aim: Aim,
}

impl Voice {
    pub fn effect(clip: SoundClip, aim: Aim) -> Self {
        Self { clip, manner: EFFECT, aim }
    }

    pub fn music(clip: SoundClip, aim: Aim) -> Self {
        Self { clip, manner: MUSIC, aim }
    }

    /// Fails only when too many are playing.
    pub fn play<B: Backend>(self, manager: &mut AudioManager<B>) -> Option<VoiceHandle> {
        manager.play(self).ok()
    }
}

impl SoundData for Voice {
    type Error = Infallible;
    type Handle = VoiceHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, VoiceHandle), Infallible> {
        let (writer, orders) = command_writer_and_reader();
        let reported = Arc::new(AtomicU64::new(0));
        let mut handle =
            VoiceHandle { orders: writer, position: reported.clone(), aim: self.aim, ending: Life::Fading };
        handle.steer(self.aim);
        let (aim, position) = (handle.aim, self.aim.position.unwrap_or(0.0));
        let head = Head {
            // An effect starts from silence by itself, and fading in would blunt its attack.
            presence: f32::from(!self.manner.looped && position == 0.0),
            voice: Self { aim, ..self },
            orders,
            reported,
            life: Life::Steered,
            now: aim,
            position,
            left_behind: 0.0,
            leaping: 0.0,
            dulled: Frame::ZERO,
        };
        Ok((Box::new(head), handle))
    }
}

/// The half that lives on the audio thread.
struct Head {
    voice: Voice,
    orders: CommandReader<(Aim, Life)>,
    reported: Arc<AtomicU64>,
    life: Life,
    /// Glides towards the voice's aim.
    now: Aim,
    position: f64,
    /// How far the place that it is leaping from is ahead, and how much of that place is still heard.
    left_behind: f64,
    leaping: f32,
    /// From 0 to 1 as it fades in.
    presence: f32,
    dulled: Frame,
}

impl Head {
    fn sample(&self, data: &StaticSoundData, seconds: f64) -> Frame {
        let exact = seconds * f64::from(data.sample_rate);
        let (index, length) = (exact.floor() as i64, data.frames.len() as i64);
        let [a, b, c, d] = [-1, 0, 1, 2].map(|offset| {
            let index = if self.voice.manner.looped { (index + offset).rem_euclid(length) } else { index + offset };
            usize::try_from(index).ok().and_then(|index| data.frames.get(index)).copied().unwrap_or(Frame::ZERO)
        });
        interpolate_frame(a, b, c, d, (exact - index as f64) as f32)
    }

    /// Averages the stretch of clip that passes in one output sample, or fast play would alias.
    fn read(&self, data: &StaticSoundData, seconds: f64, stride: f64) -> Frame {
        let taps = self.now.rate.abs().round().max(1.0);
        let tap = |tap: u8| self.sample(data, seconds + stride * f64::from(f32::from(tap) / taps));
        (0..taps as u8).map(tap).fold(Frame::ZERO, |sum, frame| sum + frame) / taps
    }

    fn next(&mut self, data: &StaticSoundData, dt: f64, glide: f32) -> Frame {
        let (aim, fade) = (self.voice.aim, self.voice.manner.fade);
        self.now.rate += (aim.rate - self.now.rate) * glide;
        self.now.gain += (aim.gain - self.now.gain) * glide;
        self.now.pan += (aim.pan - self.now.pan) * glide;
        self.presence = approach(self.presence, f32::from(self.life != Life::Fading), dt as f32 / fade);
        self.leaping = approach(self.leaping, 0.0, dt as f32 / LEAP);

        let (speed, stride) = (self.now.rate.abs(), f64::from(self.now.rate) * dt);
        let level = self.now.gain * smoothstep(self.presence) * smoothstep((speed / FAINT_RATE).min(1.0));
        let mut frame = Frame::ZERO;
        if level > 1e-6 {
            frame = self.read(data, self.position, stride);
            if self.leaping > 0.0 {
                frame += (self.read(data, self.position + self.left_behind, stride) - frame) * self.leaping;
            }
            self.dulled += (frame - self.dulled) / (1.0 + (speed - 1.0).max(0.0) * DULLING);
            frame = self.dulled.panned(Panning(self.now.pan)) * level;
        }
        self.position += stride;
        frame
    }
}

impl Sound for Head {
    fn on_start_processing(&mut self) {
        let Some((aim, life)) = self.orders.read() else { return };
        (self.voice.aim, self.life) = (aim, life);
        let slack = self.voice.manner.slack + UNPUNCTUAL * f64::from(aim.rate.abs().max(self.now.rate.abs()));
        let astray = aim.position.filter(|position| (position - self.position).abs() > slack);
        if let Some(position) = astray.filter(|_| self.leaping == 0.0) {
            (self.left_behind, self.leaping, self.position) = (self.position - position, 1.0, position);
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let clip = self.voice.clip.clone();
        let Some(data) = clip.get() else { return out.fill(Frame::ZERO) };
        let glide = 1.0 - (-dt / GLIDE).exp() as f32;
        out.fill_with(|| self.next(data, dt, glide));
        self.reported.store(self.position.to_bits(), Ordering::Relaxed);
    }

    fn finished(&self) -> bool {
        match self.life {
            Life::Steered => false,
            Life::RingingOut => self.position > clips::seconds(&self.voice.clip),
            Life::Fading => self.presence == 0.0,
        }
    }
}
