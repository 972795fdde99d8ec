//! What may be asked about one player.

use super::Sim;
use crate::game::input::{Input, Seat};
use crate::game::time::Timeline;
use crate::game::world::kinds::Player;
use crate::game::world::powers::recall::Trail;
use crate::game::world::{Body, Entity, Ground, Kind};

#[derive(Clone, Copy)]
pub struct Seated<'a> {
    sim: &'a Sim,
    pub seat: Seat,
    pub body: &'a Body,
    pub player: &'a Player,
}

impl Sim {
    pub fn players(&self) -> impl Iterator<Item = Seated<'_>> {
        self.world.players().map(|(body, player)| Seated { sim: self, seat: body.seat(), body, player })
    }

    /// The seat must be one of the level's.
    pub fn seated(&self, seat: Seat) -> Seated<'_> {
        let (body, player) = self.world.player(seat).expect("the level has a player in this seat");
        Seated { sim: self, seat, body, player }
    }

    /// The player from whose side it is looked at: the first, but for a guest's game and the solver's turns.
    pub fn own(&self) -> Seated<'_> {
        self.seated(self.viewpoint)
    }

    /// Changes whom [`Self::own`] means, if the level has such a player, and nothing else.
    pub fn look_from(&mut self, seat: Seat) {
        if self.world.player(seat).is_some() {
            self.viewpoint = seat;
        }
    }

    /// The body and state of [`Self::own`].
    pub fn player(&self) -> (&Body, &Player) {
        let Seated { body, player, .. } = self.own();
        (body, player)
    }

    /// What [`Self::own`] pressed on the last tick.
    pub fn input(&self) -> Input {
        self.inputs[self.viewpoint]
    }
}

impl<'a> Seated<'a> {
    /// Their own frames, and the number of the one that is shown.
    pub fn past(self) -> (&'a Timeline<Entity>, u32) {
        let Sim { history, playhead, .. } = self.sim;
        (&history.players()[self.seat as usize], history.player_frame(self.seat, playhead.frame()))
    }

    /// The trail of the recall that is under way, or else of one that began now.
    pub fn recall_trail(self) -> Trail {
        let (past, now) = self.past();
        self.player.recall.flight.map_or_else(|| Trail::behind(past, now, &self.sim.config.recall), |it| it.trail)
    }

    /// Whether a rewind would leave them live.
    pub fn stands_on_anchor(self) -> bool {
        let Ground::On(ground) = self.body.ground else { return false };
        self.sim.world.get(ground).is_some_and(|ground| matches!(ground.kind, Kind::Anchor(_)))
    }

    /// Whether they are out of the world's time: on an anchor, and not being rewound.
    pub fn is_anchored(self) -> bool {
        if self.sim.playhead.is_rewinding() { self.sim.anchored[self.seat] } else { self.stands_on_anchor() }
    }

    pub fn is_at_exit(self) -> bool {
        self.sim.at_exit[self.seat]
    }
}
