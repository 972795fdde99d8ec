//! Where the players of a run went, to be drawn over the map.

use glam::Vec2;

use crate::game::input::PerSeat;
use crate::game::sim::Sim;

/// Each player's place on each tick.
#[derive(Clone, Debug, Default)]
pub struct Trails(PerSeat<Vec<Vec2>>);

impl Trails {
    pub fn follow(&mut self, sim: &Sim) {
        sim.players().for_each(|it| self.0[it.seat].push(it.body.pos));
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Vec2]> {
        self.0.0.iter().map(Vec::as_slice)
    }
}
