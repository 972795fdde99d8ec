//! One line of advice at a time, shown over play when it may be wanted.

use std::collections::VecDeque;

use glam::vec2;

use crate::common::easing::smoothstep;
use crate::game::config::Action;
use crate::game::sim::{Event, Sim};
use crate::ui::Shell;
use crate::ui::widgets::MIDDLE;
use crate::view::Canvas;

/// A player who has been this many seconds at a level without asking for a hint is told, once, that they can.
const STUCK_SECONDS: f32 = 75.0;
const FADE_SECONDS: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Offer {
    GoBack,
    Hint,
    NoHints,
    LowQuality,
}

impl Offer {
    fn seconds(self) -> f32 {
        match self {
            Self::NoHints => 3.0,
            Self::GoBack => 5.0,
            Self::Hint | Self::LowQuality => 8.0,
        }
    }

    fn text(self, shell: &Shell) -> &'static str {
        match self {
            Self::GoBack if shell.controls.is_bound(Action::GoBack) => {
                "The rewind ends here.  {go_back} Go back further"
            }
            Self::GoBack => "The rewind ends here.  {pause} Pause, to go back further",
            Self::Hint => "{hint} Read a hint",
            Self::NoHints => "This level has no hints.",
            Self::LowQuality => "The picture is slow on this machine.  {pause} Pause, to use low quality",
        }
    }
}

#[derive(Default)]
pub struct Offers {
    /// With the seconds for which it has been shown, and those that it has left.
    shown: Option<(Offer, f32, f32)>,
    played: f32,
    /// Each frame that a rewind can reach, with the tick on which it was played.
    frames: VecDeque<(u32, u32)>,
}

impl Offers {
    pub fn show(&mut self, offer: Offer) {
        let age = self.shown.filter(|(shown, ..)| *shown == offer).map_or(0.0, |(_, age, _)| age);
        self.shown = Some((offer, age, offer.seconds()));
    }

    pub fn shown(&self) -> Option<Offer> {
        self.shown.map(|(offer, ..)| offer)
    }

    pub fn clear(&mut self) {
        self.shown = None;
    }

    /// While going back is on offer, the tick on which the rewind's oldest frame was played.
    pub fn floor(&self) -> Option<u32> {
        self.frames.front().filter(|_| self.shown() == Some(Offer::GoBack)).map(|&(_, tick)| tick)
    }

    /// Call this after each tick. A rewind that has reached the level's start has nothing behind it.
    pub fn observe(&mut self, sim: &Sim) {
        let (oldest, newest) = sim.frames().into_inner();
        if sim.events().iter().any(|event| matches!(event, Event::RewindEnded | Event::Restarted)) {
            self.frames.retain(|&(frame, _)| frame < newest);
        }
        if self.frames.back().is_none_or(|&(frame, _)| frame < newest) {
            self.frames.push_back((newest, sim.ticks()));
        }
        while self.frames.pop_front_if(|(frame, _)| *frame < oldest).is_some() {}
        if sim.events().contains(&Event::RewindStopped) && sim.playhead().frame() == oldest && oldest > 0 {
            self.show(Offer::GoBack);
        }
    }

    /// The visit has gone back, to frames whose ticks are no longer known.
    pub fn forget_frames(&mut self) {
        self.frames.clear();
    }

    pub fn age(&mut self, seconds: f32, has_unread_hints: bool) {
        self.shown = self.shown.map(|(offer, age, left)| (offer, age + seconds, left - seconds));
        self.shown.take_if(|(.., left)| *left <= 0.0);
        if has_unread_hints && (STUCK_SECONDS - seconds..STUCK_SECONDS).contains(&self.played) {
            self.show(Offer::Hint);
        }
        self.played += seconds;
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let Some((offer, age, left)) = self.shown else { return };
        canvas.faded(smoothstep(age.min(left) / FADE_SECONDS), |canvas| {
            super::pieces::advice(canvas, shell, offer.text(shell), vec2(MIDDLE, 100.0));
        });
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::common::files::Source;
    use crate::game::input::{AxisValue, Button, Input};
    use crate::game::level::Level;

    #[test]
    fn going_back_is_offered_only_when_a_rewind_stops_short_of_the_start() {
        let level =
            Level::parse(&Source::new("room.toml", "window = 1\nmap = '''\n.\n@...............\n################'''"));
        let level = Arc::new(level.unwrap());
        for (played, rewound, offer) in [(30, 90, None), (120, 30, None), (120, 90, Some(Offer::GoBack))] {
            let (mut sim, mut offers) = (Sim::new(level.clone(), Arc::default()), Offers::default());
            for tick in 0..played + rewound {
                let held = (tick >= played).then_some(Button::Rewind).into_iter().collect();
                sim.tick(Input { move_x: AxisValue::new(1.0), held, ..Input::default() });
                offers.observe(&sim);
            }
            assert_eq!((offers.shown(), offers.floor()), (offer, offer.map(|_| *sim.frames().start())));
        }
    }
}
