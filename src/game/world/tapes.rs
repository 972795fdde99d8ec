//! The place and reversed clocks. Each is simulated once, alone, and afterwards only played.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kinds::{self, Player};
use super::{Body, Context, Cue, Entity, Id, Live, Step, World};
use crate::game::config::Config;
use crate::game::level::{Clock, Level};
use crate::game::time::{Snapshot, TICK, TICKS_PER_SECOND, Timeline, ticks};

/// Where each tape is being played. It is part of the world's frame, so it rewinds and freezes with the world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TapeCursors {
    /// In ticks. It runs on past the tape's ends, so that each spot of the level keeps its moment.
    pub place: f32,
    pub reversed: f32,
    /// The taped creatures that were stomped, each with the tick of its tape.
    pub stomps: Arc<[(Id, f32)]>,
}

#[derive(Debug, Default)]
pub struct Tapes {
    place: Tape,
    reversed: Tape,
}

/// Empty if the level has nothing on its clock.
#[derive(Debug, Default)]
struct Tape(Vec<(Snapshot<Entity>, Box<[Cue]>)>);

impl Tapes {
    pub(super) fn record(level: &Level) -> Self {
        Self { place: Tape::record(level, Clock::Place), reversed: Tape::record(level, Clock::Reversed) }
    }

    pub(super) fn first_cursors(&self) -> TapeCursors {
        TapeCursors { reversed: self.reversed.end(), ..TapeCursors::default() }
    }

    /// Tape ticks for each tile that the player walks to the right.
    pub fn ticks_per_tile(level: &Level) -> f32 {
        level.tape.seconds_per_tile * TICKS_PER_SECOND as f32
    }

    pub(super) fn advance(&self, step: &mut Step) {
        if self.place.0.is_empty() && self.reversed.0.is_empty() {
            return;
        }
        let stepped = step.world.player().map_or(0.0, |(_, player)| player.legs.stepped);
        let cursors = &mut step.world.shared.tapes;
        cursors.place += stepped * Self::ticks_per_tile(step.cx.level) * step.world_rate;
        cursors.reversed = (cursors.reversed - step.world_rate).max(0.0);
        self.show(step.world);
    }

    /// Replaces the taped entities and their cues with those at the cursors.
    pub(super) fn show(&self, world: &mut World) {
        world.entities.retain(|entity| !entity.body.clock.is_taped());
        world.cues.retain(|cue| !cue.clock.is_taped());
        self.place.show(world.shared.tapes.place, 1.0, world);
        self.reversed.show(world.shared.tapes.reversed, -1.0, world);
        world.entities.sort_by_key(|entity| entity.body.id);
        self.hide_stomped(world);
    }

    pub(super) fn hide_stomped(&self, world: &mut World) {
        let cursors = &world.shared.tapes;
        if cursors.stomps.is_empty() {
            return;
        }
        let is_gone = |body: &Body| {
            cursors.stomps.iter().any(|&(id, tick)| match body.clock {
                _ if id != body.id => false,
                Clock::Place => self.place.clamp(cursors.place) >= self.place.clamp(tick),
                _ => cursors.reversed <= tick,
            })
        };
        world.entities.retain(|entity| !is_gone(&entity.body));
    }
}

impl TapeCursors {
    pub(super) fn note_stomp(&mut self, creature: &Body) {
        let tick = if creature.clock == Clock::Place { self.place } else { self.reversed };
        let others = self.stomps.iter().copied().filter(|(id, _)| *id != creature.id);
        self.stomps = others.chain([(creature.id, tick)]).collect();
    }
}

impl Tape {
    fn record(level: &Level, clock: Clock) -> Self {
        let mut world = World::of(kinds::place_all(level).filter(|entity| entity.body.clock == clock).collect());
        if world.entities.is_empty() {
            return Self::default();
        }
        let (config, past) = (Config::default(), Timeline::new(Player::at_start(level)));
        let mut frames = vec![(Snapshot::new(world.entities.iter().copied()), Box::default())];
        for tick in 0..ticks(level.tape.seconds) {
            let before = world.entities.clone();
            let (input, pressed) = Default::default();
            let context = Context {
                level,
                config: &config,
                live: Live::Tape,
                input,
                pressed,
                before: &before,
                past: &past,
                tick,
            };
            Step::run(&mut world, context, &Tapes::default());
            let entities = frames[tick as usize].0.followed_by(world.entities.iter());
            frames.push((entities, world.cues.as_slice().into()));
        }
        Self(frames)
    }

    fn end(&self) -> f32 {
        self.0.len().saturating_sub(1) as f32
    }

    fn clamp(&self, cursor: f32) -> f32 {
        cursor.clamp(0.0, self.end())
    }

    /// Between two frames, things are between their two places, so that a slow tape carries its riders smoothly.
    fn show(&self, cursor: f32, direction: f32, world: &mut World) {
        let cursor = self.clamp(cursor);
        let Some((entities, cues)) = self.0.get(cursor as usize) else { return };
        let mut next = self.0.get(cursor as usize + 1).into_iter().flat_map(|(next, _)| next.iter()).peekable();
        for mut entity in entities.iter().copied() {
            while next.next_if(|later| later.body.id < entity.body.id).is_some() {}
            if let Some(later) = next.next_if(|later| later.body.id == entity.body.id) {
                entity.body.pos += (later.body.pos - entity.body.pos) * cursor.fract();
            }
            entity.body.vel *= direction;
            world.entities.push(entity);
        }
        world.cues.extend(cues.iter().map(|cue| Cue { age: cue.age + cursor.fract() * cue.rate * TICK, ..*cue }));
    }
}
