//! The moments of a run that the report counts and the viewer jumps between.

use glam::Vec2;
use strum::EnumCount;

use super::Playback;
use crate::game::input::{Button, PerSeat};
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
    players: PerSeat<Watched>,
    was_freezing: bool,
}

/// A player on the tick before.
#[derive(Clone, Copy, Debug, Default)]
struct Watched {
    is_dead: bool,
    is_recalling: bool,
    is_anchored: bool,
    at: Option<Vec2>,
}

impl Moments {
    /// Call this at tick 0 and after every tick.
    pub fn observe(&mut self, playback: &Playback) {
        let (sim, before) = (playback.sim(), self.players);
        let mut note = |kind, at| self.list.push(Moment { kind, tick: sim.ticks(), at });
        // A rewind shows deaths and powers again, but they do not happen again.
        let is_live = !sim.playhead().is_rewinding();
        for it in sim.players() {
            let (was, at) = (before[it.seat], it.body.pos);
            let (is_dead, is_recalling) = (!it.player.is_alive(), it.player.recall.flight.is_some());
            if is_dead && !was.is_dead && (is_live || was.is_anchored) {
                note(MomentKind::Death, at);
            }
            if is_recalling && !was.is_recalling && is_live {
                note(MomentKind::Recall, at);
            }
            self.players[it.seat] = Watched { is_dead, is_recalling, is_anchored: it.is_anchored(), at: Some(at) };
        }
        let holder = |button| sim.players().find(|it| sim.inputs()[it.seat].held.has(button)).unwrap_or(sim.own());
        let is_freezing = sim.world().shared.dilation.is_freezing();
        if !std::mem::replace(&mut self.was_freezing, is_freezing) && is_freezing && is_live {
            note(MomentKind::Freeze, holder(Button::Freeze).body.pos);
        }
        for event in sim.events() {
            match event {
                Event::RewindStarted => note(MomentKind::Rewind, holder(Button::Rewind).body.pos),
                Event::Restarted => {
                    let restarter = holder(Button::Restart);
                    note(MomentKind::Restart, before[restarter.seat].at.unwrap_or(restarter.body.pos));
                }
                _ => {}
            }
        }
        (0..playback.hints_opened()).for_each(|_| note(MomentKind::Hint, sim.own().body.pos));
    }

    /// By rising tick.
    pub fn all(&self) -> &[Moment] {
        &self.list
    }

    pub fn of(&self, kind: MomentKind) -> impl DoubleEndedIterator<Item = &Moment> {
        self.list.iter().filter(move |moment| moment.kind == kind)
    }
}
