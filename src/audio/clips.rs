//! Which file makes which sound, and decoding it.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};

use kira::sound::static_sound::StaticSoundData;

use crate::common::assets;
use crate::game::sim::Event;
use crate::game::world::{Cue, CueKind};

/// Decoded sound. It is silent until it is filled, which may be done on another thread.
pub type SoundClip = Arc<OnceLock<StaticSoundData>>;

/// The effects, each decoded when it is first wanted.
#[derive(Default)]
pub struct Effects(HashMap<&'static str, SoundClip>);

impl Effects {
    pub fn get(&mut self, name: &'static str) -> SoundClip {
        self.0.entry(name).or_insert_with(|| decode(&format!("effects/{name}.ogg"))).clone()
    }
}

pub fn decode(path: &str) -> SoundClip {
    Arc::new(read(path).into())
}

fn read(path: &str) -> StaticSoundData {
    let bytes = assets::bytes(path).expect("every sound is built in");
    StaticSoundData::from_cursor(Cursor::new(bytes)).expect("every built-in sound decodes")
}

pub fn seconds(clip: &SoundClip) -> f64 {
    clip.get().map_or(0.0, |data| data.duration().as_secs_f64())
}

pub fn of_event(event: Event) -> &'static str {
    match event {
        Event::RewindStarted => "rewind_start",
        Event::RewindEnded => "rewind_end",
        Event::RewindStopped => "rewind_floor",
        Event::RewindShifted => "rewind_shift",
        Event::Refused(..) => "refuse",
        Event::Restarted => "restart",
        Event::Won => "win",
    }
}

pub fn of_cue(cue: &Cue) -> &'static str {
    match cue.kind {
        CueKind::Step => ["step_0", "step_1", "step_2", "step_3"][cue.id as usize % 4],
        CueKind::Climb => "climb",
        CueKind::Jump => "jump",
        CueKind::Land => "land",
        CueKind::Scrape => "scrape",
        CueKind::Hurt => "hurt",
        CueKind::Die => "die",
        CueKind::Stomp => "stomp",
        CueKind::Hop => "hop",
        CueKind::Shard => "shard",
        CueKind::Key => "key",
        CueKind::Door => "door",
        CueKind::Lever => "lever",
        CueKind::PlateOn => "plate_on",
        CueKind::PlateOff => "plate_off",
        CueKind::Gate => "gate",
        CueKind::Spring => "spring",
        CueKind::Splinter => "splinter",
        CueKind::Blow => "blow",
        CueKind::Knock => "knock",
        CueKind::Taut => "taut",
        CueKind::Snip => "snip",
        CueKind::Creak => ["creak_0", "creak_1", "creak_2"][cue.id as usize % 3],
        CueKind::Crack => "crack",
        CueKind::Crumble => "crumble",
        CueKind::Cannon => "cannon",
        CueKind::Fizzle => "fizzle",
        CueKind::Thud => "thud",
        CueKind::Blast => "blast",
        CueKind::Shatter => "shatter",
        CueKind::Recall => "recall",
        CueKind::Arrive => "arrive",
        CueKind::Possess => "possess",
        CueKind::Release => "release",
        CueKind::RingDrop => "ring_drop",
        CueKind::RingTake => "ring_take",
        CueKind::Echo => "echo",
        CueKind::Freeze => "freeze",
        CueKind::Thaw => "thaw",
        CueKind::Relay => "relay",
        CueKind::Chime => "chime",
        CueKind::Unbar => "unbar",
        CueKind::Flare => "flare",
        CueKind::Voice => "voice",
        CueKind::Flutter => "flutter",
        CueKind::Snort => "snort",
        CueKind::Gallop => ["gallop_0", "gallop_1"][cue.id as usize % 2],
        CueKind::Crash => "crash",
        CueKind::Swell => "swell",
        CueKind::Spit => "spit",
        CueKind::Yelp => "yelp",
        CueKind::Roar => "roar",
    }
}
