//! What the rest of the program may ask of a [`Sim`].

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use super::{Event, Sim};
use crate::game::config::Config;
use crate::game::input::Inputs;
use crate::game::level::{Clock, Level};
use crate::game::time::{Playhead, ticks};
use crate::game::world::{Id, Tapes, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Forward,
    Rewind,
    Dead,
    Won,
}

impl Sim {
    pub fn level(&self) -> &Arc<Level> {
        &self.stage.level
    }

    /// The settings in effect, which include those that the level pins.
    pub fn config(&self) -> &Arc<Config> {
        &self.config
    }

    /// The settings as they were last given, before the level pinned any.
    pub fn given_config(&self) -> &Arc<Config> {
        &self.given_config
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// How many ticks have been run, through rewinds and restarts.
    pub fn ticks(&self) -> u32 {
        self.tick
    }

    /// Those of the last tick.
    pub fn inputs(&self) -> Inputs {
        self.inputs
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn mode(&self) -> Mode {
        match (self.won, self.playhead.is_rewinding(), self.world.players().all(|(_, it)| it.is_alive())) {
            (true, ..) => Mode::Won,
            (_, true, _) => Mode::Rewind,
            (.., true) => Mode::Forward,
            (.., false) => Mode::Dead,
        }
    }

    pub fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    /// The frames of the world that a rewind can reach.
    pub fn frames(&self) -> RangeInclusive<u32> {
        self.history.frames()
    }

    pub fn window_ticks(&self) -> u32 {
        ticks(self.level().window.unwrap_or(self.config.rewind.window))
    }

    #[cfg(feature = "bench")]
    pub fn history(&self) -> &super::History {
        &self.history
    }

    /// Walks every frame, so it is not for each tick.
    pub fn history_bytes(&self) -> usize {
        self.history.bytes()
    }

    /// Makes the history smaller and slower to read, and changes nothing else.
    pub fn pack_history(&mut self) {
        self.history.pack();
    }

    /// The world's rate under freeze and recall, whichever way it is going.
    pub fn dilation(&self) -> f32 {
        self.world.rate(&self.config)
    }

    /// How many of a clock's seconds passed for each real one on the last tick: negative backwards, 0 on a hold.
    pub fn flow(&self, clock: Clock) -> f32 {
        self.flow_under(clock, self.dilation())
    }

    /// What [`Self::flow`] would be if the world were dilated by this much.
    pub fn flow_under(&self, clock: Clock, dilation: f32) -> f32 {
        let world = self.playhead.velocity() * dilation;
        match clock {
            Clock::Immune => f32::from(self.playhead.is_rewinding() || !self.is_held_by_death()),
            Clock::Player | Clock::Player2 if clock.seat().is_some_and(|seat| self.anchored[seat]) => 1.0,
            Clock::Player | Clock::Player2 => self.playhead.velocity(),
            Clock::World | Clock::Echo => world,
            Clock::Place => world * self.player().1.legs.stepped * Tapes::ticks_per_tile(self.level()),
            Clock::Reversed => -world,
        }
    }

    pub fn shards_left(&self) -> impl Iterator<Item = Id> {
        self.world.entities.iter().map(|entity| entity.body.id).filter(|&id| self.counts_as_shard(id))
    }

    pub fn counts_as_shard(&self, id: Id) -> bool {
        id.thing().is_some_and(|index| self.level().counts_as_shard(&self.level().things[index]))
    }

    pub fn keepsake_taken(&self) -> bool {
        self.level().keepsake().is_some_and(|(index, _)| self.world.get(Id::of_thing(index)).is_none())
    }

    pub fn shards_taken(&self) -> usize {
        self.level().shard_count() - self.shards_left().count()
    }

    /// Sums up every entity and power, and which frame is shown. It is the same on every machine.
    pub fn checksum(&self) -> u64 {
        crate::common::digest::of_computed(&self.summed())
    }

    /// Older recordings tell 0 from −0 in their checksums.
    pub fn has_checksum(&self, recorded: u64) -> bool {
        recorded == self.checksum() || recorded == crate::common::digest::of(&self.summed())
    }

    fn summed(&self) -> impl serde::Serialize {
        (&self.world.entities, &self.world.shared, self.playhead.frame(), self.mode())
    }
}
