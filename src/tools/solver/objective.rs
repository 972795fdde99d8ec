//! What a search is after.

use glam::Vec2;

use super::attempt::{has_footing, is_solved};
use super::signature;
use crate::common::geometry::Rect;
use crate::game::input::Seat;
use crate::game::sim::{Mode, Sim};
use crate::game::world::{Entity, Id, Kind};

/// The player is back at the start when they stand this near to it.
const NEAR_START: f32 = 1.0;

#[derive(Clone, Copy, Debug)]
pub enum Objective {
    /// Every shard, and the exit.
    Level,
    /// One shard, carried to the exit. Carrying it back to the start with nothing spent counts too, because the rest
    /// of the level is then as it was, and whatever the rest needs is not this shard's need.
    Shard { shard: Id, start: Vec2, unspent: u64 },
}

impl Objective {
    pub fn shard(shard: Id, start: &Sim) -> Self {
        Self::Shard { shard, start: start.player().0.pos, unspent: signature::of_what_can_be_spent(start) }
    }

    pub fn wants_all(&self) -> bool {
        matches!(self, Self::Level)
    }

    pub fn wants(&self, id: Id) -> bool {
        match self {
            Self::Level => true,
            Self::Shard { shard, .. } => *shard == id,
        }
    }

    /// Those that it wants and are yet to be taken.
    pub fn shards_left(&self, sim: &Sim) -> impl Iterator<Item = Id> {
        sim.shards_left().filter(|&id| self.wants(id))
    }

    /// What to make for next: those shards, or with none left the exits.
    pub fn targets<'a>(&'a self, sim: &'a Sim) -> impl Iterator<Item = &'a Entity> {
        let exits = self.shards_left(sim).next().is_none().then(|| exits(sim));
        self.shards_left(sim).filter_map(|id| sim.world().get(id)).chain(exits.into_iter().flatten())
    }

    /// The start, once going back there could meet it.
    pub fn way_back(&self, sim: &Sim) -> Option<Vec2> {
        match self {
            Self::Level => None,
            Self::Shard { shard, start, .. } => sim.world().get(*shard).is_none().then_some(*start),
        }
    }

    pub fn is_met(&self, sim: &Sim) -> bool {
        match *self {
            Self::Level => is_solved(sim),
            Self::Shard { shard, start, unspent } => {
                let is_back = || {
                    let is_at_start = |(seat, cell): (Seat, Rect)| {
                        let body = sim.seated(seat).body;
                        let start = start + cell.min - sim.level().start.min;
                        body.pos.distance(start) < NEAR_START && (body.is_grounded() || has_footing(sim))
                    };
                    let is_there = sim.level().starts().all(is_at_start);
                    is_there
                        && sim.world().shared.possessed.is_none()
                        && signature::of_what_can_be_spent(sim) == unspent
                };
                sim.world().get(shard).is_none()
                    && (sim.mode() == Mode::Won || (sim.mode() == Mode::Forward && is_back()))
            }
        }
    }
}

/// Those that are open, or all of them if none is.
pub fn exits(sim: &Sim) -> impl Iterator<Item = &Entity> {
    let all = || sim.world().entities.iter().filter(|entity| matches!(entity.kind, Kind::Exit(_)));
    let is_shut = |exit: &Entity| exit.kind.is_open() == Some(false);
    let all_are_shut = all().all(is_shut);
    all().filter(move |exit| all_are_shut || !is_shut(exit))
}
