//! The music, which follows the level's clock.

use kira::backend::Backend;
use kira::sound::static_sound::StaticSoundData;
use kira::{AudioManager, Frame};

use super::clips::{self, SoundClip};
use super::voice::{Aim, Voice, VoiceHandle};
use crate::game::level::{Clock, Theme};
use crate::game::sim::{Event, Mode, Sim};
use crate::game::time::{TICK, Timeline};
use crate::storage::catalogue::{LevelPlace, OwnFile, Skin, Tune};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MusicTrack {
    Title,
    /// For the memories and the true ending.
    Memory,
    Of(Theme),
    /// A theme's second piece, for the set piece that ends a world.
    Peak(Theme),
    /// A world's own. The title's music stands in for one that does not decode.
    Own(&'static OwnFile),
}

impl MusicTrack {
    pub fn of(skin: Skin) -> Self {
        match skin.music {
            Tune::Of(theme) if skin.place.and_then(LevelPlace::progress) == Some(1.0) => Self::Peak(theme),
            Tune::Of(theme) => Self::Of(theme),
            Tune::Own(file) => Self::Own(file),
        }
    }

    pub(super) fn decode(self) -> SoundClip {
        let Self::Own(file) = self else { return clips::decode(&self.path()) };
        let mut frames = Vec::new();
        match file.decode_music(|left, right| frames.push(Frame::new(left, right))) {
            Ok(sample_rate) => {
                let settings = Default::default();
                SoundClip::new(StaticSoundData { sample_rate, frames: frames.into(), settings, slice: None }.into())
            }
            Err(mistake) => {
                eprintln!("{}", mistake.into_warning());
                clips::decode(&self.path())
            }
        }
    }

    pub(super) fn decode_in_background(self) -> SoundClip {
        let clip = SoundClip::default();
        let filled = clip.clone();
        std::thread::spawn(move || self.decode().get().map(|sound| filled.set(sound.clone()).is_ok()));
        clip
    }

    /// Under `assets/`.
    pub(super) fn path(self) -> String {
        match self {
            Self::Title | Self::Own(_) => "music/title.ogg".into(),
            Self::Memory => "music/memory.ogg".into(),
            Self::Of(theme) => format!("music/{}.ogg", theme.name()),
            Self::Peak(theme) => format!("music/{}-peak.ogg", theme.name()),
        }
    }
}

pub(super) struct Music {
    piece: MusicTrack,
    voice: VoiceHandle,
    /// Missing outside a level.
    log: Option<Log>,
}

/// Where the music is, and where it was on each of the world's frames. It plays on through a freeze, so the world's
/// own time would not tell.
struct Log {
    position: f64,
    marks: Timeline<f64>,
}

impl Music {
    pub fn start<B: Backend>(
        manager: &mut AudioManager<B>,
        piece: MusicTrack,
        clip: SoundClip,
        volume: f32,
    ) -> Option<Self> {
        Some(Self { piece, voice: Voice::music(clip, Aim::onwards(volume)).play(manager)?, log: None })
    }

    pub fn piece(&self) -> MusicTrack {
        self.piece
    }

    pub fn set_volume(&mut self, gain: f32) {
        self.voice.steer(Aim { gain, ..self.voice.course() });
    }

    pub fn play_on(&mut self) {
        self.voice.steer(Aim { rate: 1.0, ..self.voice.course() });
    }

    pub fn forget_level(&mut self) {
        self.log = None;
        self.play_on();
    }

    pub fn follow(&mut self, sim: &Sim, game_speed: f32) {
        if sim.mode() == Mode::Won {
            return self.forget_level();
        }
        if sim.events().contains(&Event::Restarted) {
            self.log = None;
        }
        let here = self.voice.position();
        let log = self.log.get_or_insert_with(|| Log { position: here, marks: Timeline::new(here) });
        let (clock, playhead) = (sim.level().clock, sim.playhead());
        let rate = sim.flow_under(clock, sim.dilation().max(sim.config().freeze.music_floor));
        if playhead.is_rewinding() && clock != Clock::Immune {
            let [earlier, later] = [playhead.position() as u32, playhead.frame()].map(|frame| *log.marks.get(frame));
            log.position = earlier + (later - earlier) * playhead.position().fract();
        } else {
            log.position += f64::from(rate * TICK / game_speed);
            log.marks.cut_after(playhead.frame());
            while log.marks.newest() < playhead.frame() {
                log.marks.push(log.position);
            }
            log.marks.keep(sim.window_ticks());
        }
        self.voice.steer(Aim { position: Some(log.position), rate, ..self.voice.course() });
    }
}
