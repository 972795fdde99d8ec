use std::ops::RangeInclusive;

use super::seconds;
use crate::game::config::RewindConfig;

/// The speeds that up and down step along, positive backwards.
const GEARS: [f32; 9] = [-8.0, -4.0, -2.0, -1.0, 0.0, 1.0, 2.0, 4.0, 8.0];
const FIRST_GEAR: usize = 5;
/// Frames a tick by which the picture catches up with the world after a rewind.
const CATCH_UP: f32 = 0.1;

/// What the player asks of a rewind on one tick.
#[derive(Clone, Copy, Debug)]
pub struct Shuttle {
    /// 1 for a press towards faster backwards, −1 for the other way.
    pub shift: i8,
    /// A trigger's speed, which stands in for the stepped one.
    pub analogue: Option<f32>,
    /// The most frames that it may move in a tick.
    pub fastest: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motion {
    Playing,
    Rewinding {
        elapsed: u32,
        gear: usize,
    },
    /// Getting back up to speed along the end curve.
    Resuming {
        elapsed: u32,
    },
}

/// Which frame of a timeline is shown, and how that moves. Curves scale the playhead's speed, never a tick's length.
#[derive(Clone, Copy, Debug)]
pub struct Playhead {
    frame: u32,
    /// How far the playhead is behind `frame`, from 0 up to 1. Only the picture is ever between frames.
    lag: f32,
    motion: Motion,
    /// Frames moved on the last tick, negative backwards.
    velocity: f32,
    /// The multiple of the rewind's speed that the player last asked for.
    multiple: f32,
}

impl Default for Playhead {
    fn default() -> Self {
        Self { frame: 0, lag: 0.0, motion: Motion::Playing, velocity: 1.0, multiple: GEARS[FIRST_GEAR] }
    }
}

impl Playhead {
    pub fn frame(&self) -> u32 {
        self.frame
    }

    /// The frame with its fraction, which only the picture shows.
    pub fn position(&self) -> f64 {
        f64::from(self.frame) - f64::from(self.lag)
    }

    pub fn motion(&self) -> Motion {
        self.motion
    }

    pub fn is_rewinding(&self) -> bool {
        matches!(self.motion, Motion::Rewinding { .. })
    }

    /// Frames moved on the last tick: 1 in play, negative backwards, 0 on a hold.
    pub fn velocity(&self) -> f32 {
        self.velocity
    }

    /// The chosen speed of the rewind, from −8 to 8, positive backwards.
    pub fn multiple(&self) -> f32 {
        self.multiple
    }

    /// How fully a rewind has taken hold, from 0 to 1 along its curves.
    pub fn rewind_strength(&self, rewind: &RewindConfig) -> f32 {
        match self.motion {
            Motion::Playing => 0.0,
            Motion::Rewinding { elapsed, .. } => rewind.start.at(seconds(elapsed)),
            Motion::Resuming { elapsed } => 1.0 - rewind.end.at(seconds(elapsed)),
        }
    }

    /// Moves among the recorded frames for one tick, starting a rewind if none is under way.
    pub fn seek(&mut self, shuttle: Shuttle, recorded: RangeInclusive<u32>, rewind: &RewindConfig) {
        let (elapsed, gear) = match self.motion {
            Motion::Rewinding { elapsed, gear } => {
                let next = gear.saturating_add_signed(shuttle.shift.into()).min(GEARS.len() - 1);
                (elapsed + 1, if GEARS[next].abs() <= shuttle.fastest.max(1.0) { next } else { gear })
            }
            _ => (1, FIRST_GEAR),
        };
        self.motion = Motion::Rewinding { elapsed, gear };
        self.multiple = shuttle.analogue.unwrap_or(GEARS[gear]).clamp(-shuttle.fastest, shuttle.fastest);
        let speed =
            (self.multiple * rewind.speed).clamp(-shuttle.fastest, shuttle.fastest) * self.rewind_strength(rewind);

        let from = self.position();
        let to = (from - f64::from(speed)).clamp(f64::from(*recorded.start()), f64::from(*recorded.end()));
        self.frame = to.ceil() as u32;
        self.lag = (to.ceil() - to) as f32;
        self.velocity = (to - from) as f32;
    }

    /// Plays for one tick, ending any rewind. Says whether the world is due a step, which is always a whole one.
    pub fn play(&mut self, rewind: &RewindConfig) -> bool {
        let elapsed = match self.motion {
            Motion::Playing => None,
            Motion::Rewinding { .. } => Some(1),
            Motion::Resuming { elapsed } => Some(elapsed + 1),
        };
        self.motion = match elapsed {
            Some(elapsed) if seconds(elapsed) < rewind.end.seconds => Motion::Resuming { elapsed },
            _ => Motion::Playing,
        };
        self.velocity = 1.0 - self.rewind_strength(rewind);
        if self.motion == Motion::Playing {
            self.lag = (self.lag - CATCH_UP).max(0.0);
            return true;
        }
        let due = self.velocity > self.lag;
        self.lag += f32::from(due) - self.velocity;
        due
    }

    /// Follows a step that was recorded.
    pub fn advance(&mut self) {
        self.frame += 1;
    }

    /// Stands still on the present frame, ending any rewind.
    pub fn hold(&mut self) {
        (self.motion, self.velocity, self.lag) = (Motion::Playing, 0.0, 0.0);
    }
}
