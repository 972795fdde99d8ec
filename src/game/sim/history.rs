//! The recorded past of the world's clock and of each player's.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::game::config::RecallConfig;
use crate::game::input::{PerSeat, Seat};
use crate::game::level::{Clock, Level};
use crate::game::time::{FrameRef, Pack, Snapshot, Timeline, from_bytes, ticks, to_bytes};
use crate::game::world::{Cue, Entity, Id, Shared, World, riders};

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
    /// By seat.
    players: Vec<Timeline<Entity>>,
    /// How far each player's frame numbers are ahead of the world's. Only time on an anchor changes it.
    leads: PerSeat<i64>,
}

pub fn is_in_frame(clock: Clock) -> bool {
    !matches!(clock, Clock::Immune | Clock::Player | Clock::Player2)
}

fn player_in(world: &World, seat: Seat) -> Entity {
    *world.get(Id::of_player(seat)).expect("a player is never removed")
}

fn is_framed(entity: &Entity) -> bool {
    is_in_frame(entity.body.clock)
}

impl History {
    pub fn new(world: &World) -> Self {
        let entities = Snapshot::new(world.entities.iter().copied().filter(is_framed));
        let frame = Frame { entities, shared: world.shared.clone(), cues: Box::default() };
        let timeline = |seat: Seat| Timeline::new(player_in(world, seat)).packing_in_turn(1 + seat as u32);
        let players = world.players().map(|(body, _)| timeline(body.seat())).collect();
        Self { world: Timeline::new(frame), players, leads: PerSeat::default() }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::BOTH.into_iter().take(self.players.len())
    }

    pub fn frames(&self) -> RangeInclusive<u32> {
        self.world.oldest()..=self.world.newest()
    }

    pub fn frame(&self, number: u32) -> FrameRef<'_, Frame> {
        self.world.get(number)
    }

    pub fn players(&self) -> &[Timeline<Entity>] {
        &self.players
    }

    /// The number of a player's frame that goes with this one of the world's.
    pub fn player_frame(&self, seat: Seat, world_frame: u32) -> u32 {
        let past = &self.players[seat as usize];
        (i64::from(world_frame) + self.leads[seat]).clamp(past.oldest().into(), past.newest().into()) as u32
    }

    /// A player as they were in this frame of the world.
    pub fn player_at(&self, seat: Seat, world_frame: u32) -> Entity {
        *self.players[seat as usize].get(self.player_frame(seat, world_frame))
    }

    /// Adds a frame to every clock, unless nothing on them has changed. Says whether it did.
    pub fn record(&mut self, world: &mut World, level: &Level, window: u32, recall: &RecallConfig) -> bool {
        let last = self.world.get(self.world.newest());
        let players_are_still =
            self.seats().zip(&self.players).all(|(seat, past)| *past.get(past.newest()) == player_in(world, seat));
        let entities = world.entities.snapshot(&last.entities, is_framed);
        // A rider's place follows from its carrier's, so being carried by something immune is no change of its own.
        let only_rode = || !level.riders.is_empty() && riders::only_rode(level, last.entities.iter(), entities.iter());
        if last.shared == world.shared && players_are_still && (entities.repeats(&last.entities) || only_rode()) {
            return false;
        }
        self.world.push(Frame {
            entities,
            shared: world.shared.clone(),
            cues: world.cues.iter().filter(|cue| cue.clock != Clock::Immune).copied().collect(),
        });
        self.world.keep(window);
        self.seats().for_each(|seat| self.record_player(seat, world, self.world.newest(), window, recall));
        true
    }

    /// Adds a frame to one player's clock alone, while the world's shows `shown`.
    pub fn record_player(&mut self, seat: Seat, world: &World, shown: u32, window: u32, recall: &RecallConfig) {
        let past = &mut self.players[seat as usize];
        past.push(player_in(world, seat));
        // Even the window's oldest frame may be the end of a flight, which reads the trail behind it.
        past.keep(window + ticks(recall.seconds) + ticks(recall.hold) + ticks(recall.flight.seconds));
        self.leads[seat] = i64::from(past.newest()) - i64::from(shown);
    }

    /// Puts a recorded frame in the place of everything that rewinds.
    pub fn show(&self, number: u32, anchored: PerSeat<bool>, world: &mut World) {
        let frame = self.world.get(number);
        self.seats().filter(|&seat| !anchored[seat]).for_each(|seat| world.put(self.player_at(seat, number)));
        world.entities.restore(&frame.entities, is_framed);
        world.shared.clone_from(&frame.shared);
        world.cues.retain(|cue| cue.clock == Clock::Immune);
        world.cues.extend(&frame.cues);
    }

    /// A player's frames from the one that goes with this of the world's, to the newest.
    pub fn player_since(&self, seat: Seat, number: u32) -> impl ExactSizeIterator<Item = Entity> {
        let past = &self.players[seat as usize];
        (self.player_frame(seat, number)..past.newest() + 1).map(|frame| *past.get(frame))
    }

    /// Forgets the future of this frame.
    pub fn cut_after(&mut self, number: u32) {
        self.world.cut_after(number);
        for seat in self.seats() {
            let present = self.player_frame(seat, number);
            self.players[seat as usize].cut_after(present);
            self.leads[seat] = i64::from(present) - i64::from(number);
        }
    }

    pub fn pack(&mut self) {
        self.world.pack_all();
        self.players.iter_mut().for_each(Timeline::pack_all);
    }

    pub fn bytes(&self) -> usize {
        self.world.bytes() + self.players.iter().map(Timeline::bytes).sum::<usize>()
    }
}
