//! The moments of a run that the report counts and the viewer jumps between.

use glam::Vec2;
use strum::EnumCount;

use super::Playback;
use crate::game::sim::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum MomentKind {
    Death,
    Rewind,
    Freeze,
    Recall,
    Restart,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub kind: MomentKind,
    /// The first tick that shows it.
    pub tick: u32,
    /// Where the player was.
    pub at: Vec2,
}

/// Watches a run from its start.
#[derive(Clone, Debug, Default)]
pub struct Moments {
    list: Vec<Moment>,
    /// Which were under way on the tick before.
    was: [bool; MomentKind::COUNT],
    was_anchored: bool,
    was_at: Option<Vec2>,
}

impl Moments {
    /// Call this at tick 0 and after every tick.
    pub fn observe(&mut self, playback: &Playback) {
        let sim = playback.sim();
        let (body, player) = sim.player();
        let was_anchored = std::mem::replace(&mut self.was_anchored, sim.is_anchored());
        let was_at = self.was_at.replace(body.pos).unwrap_or(body.pos);
        let mut note = |kind, at| self.list.push(Moment { kind, tick: sim.ticks(), at });
        for (kind, is) in [
            (MomentKind::Death, !player.is_alive()),
            (MomentKind::Freeze, sim.world().shared.dilation.is_freezing()),
            (MomentKind::Recall, player.recall.flight.is_some()),
        ] {
            let was = std::mem::replace(&mut self.was[kind as usize], is);
            // A rewind shows deaths and powers again, but they do not happen again.
            let is_live = !sim.playhead().is_rewinding() || (kind == MomentKind::Death && was_anchored);
            if is_live && is && !was {
                note(kind, body.pos);
            }
        }
        for event in sim.events() {
            match event {
                Event::RewindStarted => note(MomentKind::Rewind, body.pos),
                Event::Restarted => note(MomentKind::Restart, was_at),
                _ => {}
            }
        }
        (0..playback.hints_opened()).for_each(|_| note(MomentKind::Hint, body.pos));
    }

    /// By rising tick.
    pub fn all(&self) -> &[Moment] {
        &self.list
    }

    pub fn of(&self, kind: MomentKind) -> impl DoubleEndedIterator<Item = &Moment> {
        self.list.iter().filter(move |moment| moment.kind == kind)
    }
}
