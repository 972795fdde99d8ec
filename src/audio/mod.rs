//! What the game sounds like. It reads a [`Sim`] and never changes it.

mod clips;
mod cues;
mod device;
mod limiter;
mod music;
mod offline;
#[cfg(test)]
mod tests;
mod voice;

use kira::backend::Backend;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, DefaultBackend};

use crate::game::config::{self, Config};
use crate::game::sim::{Event, Mode, Sim};
use clips::Effects;
use cues::CueVoices;
use device::DeviceWatch;
use limiter::Limiter;
use music::Music;
pub use music::MusicTrack;
pub use offline::Studio;
use voice::{Aim, Voice, VoiceHandle};

/// Every cue can have a voice and another that is fading, with room left for the music and the menus.
const MAX_VOICES: usize = 320;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSound {
    Move,
    Power,
    GoBack,
    /// A trial's clock starts.
    Go,
    Split,
    Best,
    Medal,
    Accept,
    Back,
    /// On the map: a shard joins the clock, a part of it is finished, and a gate opens.
    ShardSet,
    PartDone,
    Gate,
    /// The clock's minute hand, in the true ending, and the beats that follow.
    HandMoves,
    Tick,
    Tock,
}

pub struct Audio<B: Backend = DefaultBackend> {
    /// Missing when there is no sound device.
    manager: Option<AudioManager<B>>,
    watch: DeviceWatch,
    /// The music that was last asked for, which a new device takes up.
    piece: Option<MusicTrack>,
    volumes: config::AudioConfig,
    effects: Effects,
    cues: CueVoices,
    music: Option<Music>,
}

impl Audio {
    /// With no sound device this warns in one line, and everything else does nothing until one comes.
    pub fn open(config: &Config) -> Self {
        let manager = device::open(settings);
        if manager.is_none() {
            eprintln!("warning: no sound device could be opened, so the game is silent");
        }
        Self::with(manager, config)
    }

    /// Call this once a frame, so that sound returns when a device does.
    pub fn keep_device(&mut self, seconds: f32) {
        if self.watch.keep(&mut self.manager, settings, seconds) {
            self.cues.clear();
            self.music = None;
            self.piece.into_iter().for_each(|piece| self.play_music(piece));
        }
    }
}

fn settings<B: Backend<Settings: Default>>() -> AudioManagerSettings<B> {
    let main_track_builder =
        MainTrackBuilder::new().sound_capacity(MAX_VOICES).with_built_effect(Box::new(Limiter::default()));
    AudioManagerSettings { main_track_builder, ..AudioManagerSettings::default() }
}

impl<B: Backend> Audio<B> {
    fn with(manager: Option<AudioManager<B>>, config: &Config) -> Self {
        let (watch, piece, effects, cues) = Default::default();
        Self { manager, watch, piece, volumes: config.audio.clone(), effects, cues, music: None }
    }

    pub fn set_volumes(&mut self, volumes: &config::AudioConfig) {
        self.volumes.clone_from(volumes);
        if let Some(music) = &mut self.music {
            music.set_volume(volumes.music);
        }
    }

    /// Cross-fades to a piece, unless it is playing already. It is decoded on another thread.
    pub fn play_music(&mut self, piece: MusicTrack) {
        self.piece = Some(piece);
        if self.manager.is_some() && self.music.as_ref().is_none_or(|music| music.piece() != piece) {
            self.start_music(piece, piece.decode_in_background());
        }
    }

    fn start_music(&mut self, piece: MusicTrack, clip: clips::SoundClip) {
        let volume = self.volumes.music;
        self.music = self.manager.as_mut().and_then(|manager| Music::start(manager, piece, clip, volume));
    }

    /// Call this after each tick. `game_speed` is the share of real time at which ticks are run; pitch ignores it.
    pub fn observe(&mut self, sim: &Sim, game_speed: f32) {
        let Some(manager) = &mut self.manager else { return };
        if sim.events().contains(&Event::Restarted) {
            self.cues.clear();
        }
        if sim.mode() != Mode::Won || sim.events().contains(&Event::Won) {
            self.cues.follow(sim, game_speed, self.volumes.effects, &mut self.effects, manager);
        }
        if sim.mode() == Mode::Won {
            self.cues.let_ring();
        }
        if let Some(music) = &mut self.music {
            music.follow(sim, game_speed);
        }
        for &event in sim.events() {
            self.play_now(clips::of_event(event));
        }
    }

    /// The level's sounds stand still until the next [`Self::observe`]. The music plays on, and then goes back.
    pub fn pause(&mut self) {
        self.cues.hold();
        if let Some(music) = &mut self.music {
            music.play_on();
        }
    }

    /// The level's sounds end, and the music plays on in real time.
    pub fn leave_level(&mut self) {
        self.cues.clear();
        if let Some(music) = &mut self.music {
            music.forget_level();
        }
    }

    pub fn menu(&mut self, sound: MenuSound) {
        self.play_now(match sound {
            MenuSound::Move => "menu_move",
            MenuSound::Power => "power",
            MenuSound::GoBack => "go_back",
            MenuSound::Go => "go",
            MenuSound::Split => "split",
            MenuSound::Best => "best",
            MenuSound::Medal => "medal",
            MenuSound::Accept => "menu_accept",
            MenuSound::Back => "menu_back",
            MenuSound::ShardSet => "shard_set",
            MenuSound::PartDone => "part_done",
            MenuSound::Gate => "map_gate",
            MenuSound::HandMoves => "hand_moves",
            MenuSound::Tick => "tick",
            MenuSound::Tock => "tock",
        });
    }

    /// Plays an effect in real time, whatever the world's is doing.
    fn play_now(&mut self, effect: &'static str) {
        let Some(manager) = &mut self.manager else { return };
        let voice = Voice::effect(self.effects.get(effect), Aim::onwards(self.volumes.effects));
        if let Some(handle) = voice.play(manager) {
            VoiceHandle::let_ring(handle);
        }
    }
}
