//! What the rest of the program may ask of a [`Sim`].

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use super::{Event, Sim};
use crate::game::config::Config;
use crate::game::input::Input;
use crate::game::level::{Clock, Level};
use crate::game::time::{Playhead, Timeline, ticks};
use crate::game::world::kinds::Player;
use crate::game::world::powers::recall::Trail;
use crate::game::world::{Body, Entity, Id, Tapes, World};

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

    pub fn player(&self) -> (&Body, &Player) {
        self.world.player().expect("only a tape has no player")
    }

    /// How many ticks have been run, through rewinds and restarts.
    pub fn ticks(&self) -> u32 {
        self.tick
    }

    /// The input of the last tick.
    pub fn input(&self) -> Input {
        self.input
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn mode(&self) -> Mode {
        match (self.won, self.playhead.is_rewinding(), self.player().1.is_alive()) {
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

    /// The player's own frames, and the number of the one that is shown.
    pub fn player_past(&self) -> (&Timeline<Entity>, u32) {
        (self.history.player(), self.history.player_frame(self.playhead.frame()))
    }

    /// The trail of the recall that is under way, or else of one that began now.
    pub fn recall_trail(&self) -> Trail {
        let (past, now) = self.player_past();
        self.player().1.recall.flight.map_or_else(|| Trail::behind(past, now, &self.config.recall), |it| it.trail)
    }

    /// Whether the player is out of the world's time: on an anchor, and not being rewound.
    pub fn is_anchored(&self) -> bool {
        if self.playhead.is_rewinding() { self.anchored } else { self.stands_on_anchor() }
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
            Clock::Immune => f32::from(self.playhead.is_rewinding() || !self.player().1.has_finished_dying()),
            Clock::Player if self.anchored => 1.0,
            Clock::Player => self.playhead.velocity(),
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
