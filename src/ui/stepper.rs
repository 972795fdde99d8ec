//! Turns the screen's uneven frames into the simulation's even ticks.

use crate::game::time::TICK;

/// After a stall the game catches up by at most this many seconds, so that nothing happens unseen.
pub const LONGEST_FRAME: f32 = 0.1;

#[derive(Default)]
pub struct Stepper {
    /// The part of a tick that has passed since the last one.
    owed: f64,
}

impl Stepper {
    /// How many ticks are due after a frame of this length. A `speed` below 1 runs fewer ticks, never shorter ones.
    pub fn advance(&mut self, seconds: f32, speed: f32) -> u32 {
        self.owed += f64::from(seconds.clamp(0.0, LONGEST_FRAME) * speed) / f64::from(TICK);
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    /// How far the picture is from the tick before (0) to the last one (1).
    pub fn alpha(&self) -> f32 {
        self.owed as f32
    }
}

/// Notices when most frames are slow for a good while. A few stalls do not count.
#[derive(Default)]
pub struct FramePace {
    /// The seconds spent in slow frames, less twice those in quick ones.
    excess: f32,
    /// Once set, it stays.
    pub is_slow: bool,
}

impl FramePace {
    /// Under 40 a second.
    const SLOW_FRAME: f32 = 0.025;
    const PATIENCE: f32 = 4.0;

    /// Says yes once, when it finds them slow. Frames that the cap holds back are not.
    pub fn note(&mut self, seconds: f32, frame_cap: u16) -> bool {
        let is_slow = seconds > Self::SLOW_FRAME.max(1.25 / f32::from(frame_cap));
        self.excess = (self.excess + seconds.min(LONGEST_FRAME) * if is_slow { 1.0 } else { -2.0 }).max(0.0);
        self.excess > Self::PATIENCE && !std::mem::replace(&mut self.is_slow, true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_in_ten_seconds(frames_a_second: u32, speed: f32) -> u32 {
        let mut stepper = Stepper::default();
        (0..frames_a_second * 10).map(|_| stepper.advance(1.0 / frames_a_second as f32, speed)).sum()
    }

    #[test]
    fn every_frame_rate_gives_sixty_ticks_a_second() {
        for rate in [24, 30, 60, 75, 144, 240] {
            assert!(ticks_in_ten_seconds(rate, 1.0).abs_diff(600) <= 1, "at {rate} frames a second");
        }
    }

    #[test]
    fn half_speed_runs_half_the_ticks() {
        assert!(ticks_in_ten_seconds(60, 0.5).abs_diff(300) <= 1);
    }

    #[test]
    fn slow_frames_are_reported_once_but_not_stalls_or_a_low_cap() {
        let reports = |frame: fn(u32) -> f32, cap| {
            let mut pace = FramePace::default();
            (0..2000).filter(|&number| pace.note(frame(number), cap)).count()
        };
        assert_eq!((reports(|_| 0.04, 250), reports(|_| 0.034, 30), reports(|_| 0.06, 30)), (1, 0, 1));
        assert_eq!(reports(|number| if number % 30 == 0 { 2.0 } else { TICK }, 250), 0);
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let mut stepper = Stepper::default();
        assert!(stepper.advance(30.0, 1.0) <= 6);
        assert!(stepper.advance(TICK, 1.0) <= 1);
    }
}
