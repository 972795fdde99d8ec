//! The place and reversed clocks. Each is simulated once, alone, and afterwards only played.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::tape::Tape;
use super::{Body, Id, Step, World};
use crate::game::level::{Clock, Level};
use crate::game::time::TICKS_PER_SECOND;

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
    place: Option<Arc<Tape>>,
    reversed: Option<Arc<Tape>>,
}

impl Tapes {
    pub(super) fn of(level: &Arc<Level>) -> Self {
        Self { place: Tape::of(level, Clock::Place), reversed: Tape::of(level, Clock::Reversed) }
    }

    pub(super) fn first_cursors(&self) -> TapeCursors {
        TapeCursors { reversed: self.reversed.as_ref().map_or(0.0, |tape| tape.end()), ..TapeCursors::default() }
    }

    /// Tape ticks for each tile that the player walks to the right.
    pub fn ticks_per_tile(level: &Level) -> f32 {
        level.tape.seconds_per_tile * TICKS_PER_SECOND as f32
    }

    pub(super) fn advance(&self, step: &mut Step) {
        if self.place.is_none() && self.reversed.is_none() {
            return;
        }
        let stepped = step.world.lone_player().map_or(0.0, |(_, player)| player.legs.stepped);
        let cursors = &mut step.world.shared.tapes;
        cursors.place += stepped * Self::ticks_per_tile(step.cx.level) * step.world_rate;
        cursors.reversed = (cursors.reversed - step.world_rate).max(0.0);
        self.show(step.world);
    }

    /// Replaces the taped entities and their cues with those at the cursors.
    pub(super) fn show(&self, world: &mut World) {
        world.entities.rearrange().retain(|entity| !entity.body.clock.is_taped());
        world.cues.retain(|cue| !cue.clock.is_taped());
        self.place.iter().for_each(|tape| tape.show(world.shared.tapes.place, 1.0, world));
        self.reversed.iter().for_each(|tape| tape.show(world.shared.tapes.reversed, -1.0, world));
        world.entities.rearrange().sort_by_key(|entity| entity.body.id);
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
                Clock::Place => self.place.as_ref().is_some_and(|tape| tape.clamp(cursors.place) >= tape.clamp(tick)),
                _ => cursors.reversed <= tick,
            })
        };
        world.entities.rearrange().retain(|entity| !is_gone(&entity.body));
    }
}

impl TapeCursors {
    pub(super) fn note_stomp(&mut self, creature: &Body) {
        let tick = if creature.clock == Clock::Place { self.place } else { self.reversed };
        let others = self.stomps.iter().copied().filter(|(id, _)| *id != creature.id);
        self.stomps = others.chain([(creature.id, tick)]).collect();
    }
}
