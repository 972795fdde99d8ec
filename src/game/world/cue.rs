use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Id;
use crate::game::level::Clock;

/// Something that happened a moment ago. Its sound and particles are functions of its id and age, so they run
/// backwards and hang still with its clock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cue {
    /// A hash, and so a seed.
    pub id: u32,
    pub kind: CueKind,
    pub owner: Id,
    pub pos: Vec2,
    /// In seconds of its own time: exactly 0 on the tick that made it.
    pub age: f32,
    #[serde(deserialize_with = "Clock::unpack")]
    pub clock: Clock,
    /// Its owner's own time dilation.
    pub rate: f32,
    /// From 0 to 1: how hard a landing or a blast was.
    pub strength: f32,
}

impl Cue {
    /// No sound or particle lasts longer than this, in seconds.
    pub const LIFE: f32 = 1.5;
    /// Beyond this many at once, more could be neither seen nor heard.
    pub(super) const MAX: usize = 128;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CueKind {
    Step,
    Climb,
    Jump,
    Land,
    Scrape,
    Hurt,
    Die,
    Stomp,
    Hop,
    Shard,
    Key,
    Door,
    Lever,
    PlateOn,
    PlateOff,
    Gate,
    Spring,
    Crack,
    Crumble,
    Cannon,
    Fizzle,
    Thud,
    Blast,
    Shatter,
    Recall,
    Arrive,
    Possess,
    Release,
    RingDrop,
    RingTake,
    Echo,
    Freeze,
    Thaw,
    Relay,
    Chime,
    Unbar,
    Flare,
    Voice,
    Flutter,
    Snort,
    Gallop,
    Crash,
    Swell,
    Spit,
    Yelp,
    Roar,
    Splinter,
    Blow,
    Creak,
    Knock,
    Taut,
    Snip,
}
