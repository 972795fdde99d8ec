//! Where a replay is and how it is moving, and the commands that change that.

use super::seekable_replay::SeekableReplay;
use crate::game::recording::MomentKind;
use crate::game::time::TICKS_PER_SECOND;

pub const SECOND: i32 = TICKS_PER_SECOND as i32;
const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewerCommand {
    TogglePause,
    /// By this many ticks.
    Step(i32),
    /// By this many places along [`SPEEDS`].
    Speed(isize),
    Seek(u32),
    /// A seek that holds play for as long as it is repeated.
    Scrub(u32),
    Next(MomentKind),
    Previous(MomentKind),
    ToggleBar,
    ToggleOverlay,
    TakeOver,
    Leave,
}

pub struct Transport {
    pub replay: SeekableReplay,
    pub paused: bool,
    pub scrubbing: bool,
    pub hides_bar: bool,
    /// An index into [`SPEEDS`].
    speed: usize,
}

impl Transport {
    pub fn new(replay: SeekableReplay) -> Self {
        Self { replay, paused: false, scrubbing: false, hides_bar: false, speed: NORMAL_SPEED }
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn is_over(&self) -> bool {
        self.replay.position() >= self.replay.length()
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.is_over()
    }

    fn ticks_of(&self, kind: MomentKind) -> impl DoubleEndedIterator<Item = u32> {
        self.replay.moments().iter().filter(move |moment| moment.kind == kind).map(|moment| moment.tick)
    }

    pub fn next(&self, kind: MomentKind) -> Option<u32> {
        self.ticks_of(kind).find(|&tick| tick > self.replay.position())
    }

    /// Carries out one frame's commands, but for those that are the screen's own.
    pub fn apply(&mut self, commands: &[ViewerCommand]) {
        self.scrubbing = commands.iter().any(|command| matches!(command, ViewerCommand::Scrub(_)));
        for &command in commands {
            let position = self.replay.position();
            match command {
                ViewerCommand::Step(ticks) => self.pause_at(Some(position.saturating_add_signed(ticks))),
                ViewerCommand::Next(kind) => self.pause_at(self.next(kind)),
                ViewerCommand::Previous(kind) => {
                    let previous = self.ticks_of(kind).rfind(|&tick| tick < position);
                    self.pause_at(previous);
                }
                ViewerCommand::TogglePause if self.is_over() => {
                    self.paused = false;
                    self.replay.seek(0);
                }
                ViewerCommand::TogglePause => self.paused ^= true,
                ViewerCommand::Speed(by) => self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1),
                ViewerCommand::Seek(tick) | ViewerCommand::Scrub(tick) => self.replay.seek(tick),
                ViewerCommand::ToggleBar => self.hides_bar ^= true,
                ViewerCommand::ToggleOverlay | ViewerCommand::TakeOver | ViewerCommand::Leave => {}
            }
        }
    }

    fn pause_at(&mut self, tick: Option<u32>) {
        if let Some(tick) = tick {
            self.paused = true;
            self.replay.seek(tick);
        }
    }
}
