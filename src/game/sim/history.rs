//! The recorded past of the world's clock and of the player's.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::game::config::RecallConfig;
use crate::game::level::{Clock, Level};
use crate::game::time::{FrameRef, Pack, Snapshot, Timeline, from_bytes, ticks, to_bytes};
use crate::game::world::{Cue, Entity, Shared, World, riders};

/// One moment of the world's clock, with the tapes and the echo as they were shown in it.
#[derive(Debug)]
pub struct Frame {
    pub entities: Snapshot<Entity>,
    pub shared: Shared,
    pub cues: Box<[Cue]>,
}

impl Pack for Frame {
    /// The echo's path, which all the frames of its run share.
    type Rest = Arc<[Entity]>;

    fn pack(&self, first: &Self) -> (Vec<u8>, Option<Self::Rest>) {
        let bytes = to_bytes(&(&self.shared, first.entities.edits_for(self.entities.iter()), &self.cues));
        (bytes, self.shared.echo.as_ref().map(|echo| echo.path.clone()))
    }

    fn unpack(bytes: &[u8], path: Option<&Self::Rest>, first: &Self) -> Self {
        let (mut shared, edits, cues): (Shared, _, _) = from_bytes(bytes);
        if let (Some(echo), Some(path)) = (&mut shared.echo, path) {
            echo.path = path.clone();
        }
        Self { entities: first.entities.edited(edits), shared, cues }
    }

    fn bytes_beyond(&self, earlier: Option<&Self>) -> usize {
        self.entities.bytes_beyond(earlier.map(|earlier| &earlier.entities)) + size_of_val(&*self.cues)
    }
}

#[derive(Clone, Debug)]
pub struct History {
    world: Timeline<Frame>,
    player: Timeline<Entity>,
    /// How far the player's frame numbers are ahead of the world's. Only time on an anchor changes it.
    lead: i64,
}

pub fn is_in_frame(clock: Clock) -> bool {
    !matches!(clock, Clock::Immune | Clock::Player)
}

fn is_framed(entity: &Entity) -> bool {
    is_in_frame(entity.body.clock)
}

impl History {
    pub fn new(world: &World) -> Self {
        let entities = Snapshot::new(world.entities.iter().copied().filter(is_framed));
        let frame = Frame { entities, shared: world.shared.clone(), cues: Box::default() };
        Self { world: Timeline::new(frame), player: Timeline::new(world.entities[0]), lead: 0 }
    }

    pub fn frames(&self) -> RangeInclusive<u32> {
        self.world.oldest()..=self.world.newest()
    }

    pub fn frame(&self, number: u32) -> FrameRef<'_, Frame> {
        self.world.get(number)
    }

    pub fn player(&self) -> &Timeline<Entity> {
        &self.player
    }

    /// The number of the player's frame that goes with this one of the world's.
    pub fn player_frame(&self, world_frame: u32) -> u32 {
        (i64::from(world_frame) + self.lead).clamp(self.player.oldest().into(), self.player.newest().into()) as u32
    }

    /// Adds a frame to both clocks, unless nothing on them has changed. Says whether it did.
    pub fn record(&mut self, world: &mut World, level: &Level, window: u32, recall: &RecallConfig) -> bool {
        let last = self.world.get(self.world.newest());
        let player_is_still = *self.player.get(self.player.newest()) == world.entities[0];
        let entities = world.entities.snapshot(&last.entities, is_framed);
        // A rider's place follows from its carrier's, so being carried by something immune is no change of its own.
        let only_rode = || !level.riders.is_empty() && riders::only_rode(level, last.entities.iter(), entities.iter());
        if last.shared == world.shared && player_is_still && (entities.repeats(&last.entities) || only_rode()) {
            return false;
        }
        self.world.push(Frame {
            entities,
            shared: world.shared.clone(),
            cues: world.cues.iter().filter(|cue| cue.clock != Clock::Immune).copied().collect(),
        });
        self.world.keep(window);
        self.record_anchored(world, self.world.newest(), window, recall);
        true
    }

    /// Adds a frame to the player's clock alone, while the world's shows `shown`.
    pub fn record_anchored(&mut self, world: &World, shown: u32, window: u32, recall: &RecallConfig) {
        self.player.push(world.entities[0]);
        // Even the window's oldest frame may be the end of a flight, which reads the trail behind it.
        self.player.keep(window + ticks(recall.seconds) + ticks(recall.hold) + ticks(recall.flight.seconds));
        self.lead = i64::from(self.player.newest()) - i64::from(shown);
    }

    /// Puts a recorded frame in the place of everything that rewinds.
    pub fn show(&self, number: u32, anchored: bool, world: &mut World) {
        let frame = self.world.get(number);
        if !anchored {
            world.entities.set(0, *self.player.get(self.player_frame(number)));
        }
        world.entities.restore(&frame.entities, is_framed);
        world.shared.clone_from(&frame.shared);
        world.cues.retain(|cue| cue.clock == Clock::Immune);
        world.cues.extend(&frame.cues);
    }

    /// The player's frames from the one that goes with this of the world's, to the newest.
    pub fn player_since(&self, number: u32) -> impl ExactSizeIterator<Item = Entity> {
        (self.player_frame(number)..self.player.newest() + 1).map(|frame| *self.player.get(frame))
    }

    /// Forgets the future of this frame.
    pub fn cut_after(&mut self, number: u32) {
        let present = self.player_frame(number);
        self.world.cut_after(number);
        self.player.cut_after(present);
        self.lead = i64::from(present) - i64::from(number);
    }

    pub fn pack(&mut self) {
        self.world.pack_all();
        self.player.pack_all();
    }

    pub fn bytes(&self) -> usize {
        self.world.bytes() + self.player.bytes()
    }
}
