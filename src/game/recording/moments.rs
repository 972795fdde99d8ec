//! The turning points of a run, which the report counts and the viewer jumps between.

use glam::Vec2;

use crate::game::sim::{Event, Sim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Death,
    Rewind,
    Freeze,
    Recall,
    Restart,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub turn: Turn,
    /// The first tick that shows it.
    pub tick: u32,
    /// Where the player was.
    pub at: Vec2,
}

/// Watches a run from its start.
#[derive(Clone, Debug, Default)]
pub struct Moments {
    list: Vec<Moment>,
    /// Whether the player was dead, freezing and recalling on the tick before.
    was: [bool; 3],
    was_anchored: bool,
    was_at: Option<Vec2>,
}

impl Moments {
    /// Call this after every tick.
    pub fn observe(&mut self, sim: &Sim) {
        let (body, player) = sim.player();
        let is = [!player.is_alive(), sim.world().shared.dilation.is_freezing(), player.recall.flight.is_some()];
        let was = std::mem::replace(&mut self.was, is);
        let was_anchored = std::mem::replace(&mut self.was_anchored, sim.is_anchored());
        let was_at = self.was_at.replace(body.pos).unwrap_or(body.pos);
        let mut note = |turn, at| self.list.push(Moment { turn, tick: sim.ticks(), at });
        // A rewind shows deaths and powers again, but they do not happen again.
        for (index, turn) in [Turn::Death, Turn::Freeze, Turn::Recall].into_iter().enumerate() {
            let is_live = !sim.playhead().is_rewinding() || (turn == Turn::Death && was_anchored);
            if is_live && is[index] && !was[index] {
                note(turn, body.pos);
            }
        }
        for event in sim.events() {
            match event {
                Event::RewindStarted => note(Turn::Rewind, body.pos),
                Event::Restarted => note(Turn::Restart, was_at),
                _ => {}
            }
        }
    }

    /// By rising tick.
    pub fn all(&self) -> &[Moment] {
        &self.list
    }

    pub fn of(&self, turn: Turn) -> impl DoubleEndedIterator<Item = &Moment> {
        self.list.iter().filter(move |moment| moment.turn == turn)
    }
}
