//! What exists in a level at one moment, and the step that leads to the next. Nothing here records or rewinds.

mod behaviour;
mod bodies;
mod cue;
mod entity;
mod footing;
mod gait;
mod grid;
pub mod kinds;
mod ladders;
mod legs;
pub mod logic;
pub mod powers;
mod queries;
pub mod riders;
mod step;
mod tape;
mod tapes;

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::config::Config;
use crate::game::input::Seat;
use crate::game::level::Level;
use crate::game::time::{Dilation, Tracked};
pub use behaviour::{Behaviour, Harm, Solidity, Summary};
pub use cue::{Cue, CueKind};
pub use entity::{Body, Entity, Ground, Id, find};
pub use kinds::Kind;
use kinds::Player;
pub use legs::Legs;
use powers::echo::EchoRun;
pub use queries::USE_REACH;
pub use step::{Context, Live, Step};
pub use tapes::{TapeCursors, Tapes};

/// Every clock's entities, as they are shown together.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct World {
    /// By rising id, so the first player comes first.
    pub entities: Tracked<Entity>,
    pub shared: Shared,
    pub cues: Vec<Cue>,
}

/// The part of the world clock's state that belongs to no entity.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shared {
    /// The world's own time, which slows with it.
    pub seconds: f64,
    pub dilation: Dilation,
    /// Where the ring lies, unless its bearer holds it.
    pub ring: Option<Vec2>,
    pub ring_bearer: Seat,
    pub possessed: Option<Id>,
    pub echo: Option<EchoRun>,
    pub tapes: TapeCursors,
}

/// All that stays the same while a level is played.
#[derive(Debug)]
pub struct Stage {
    pub level: Arc<Level>,
    tapes: Tapes,
}

impl Stage {
    pub fn new(level: Arc<Level>) -> Self {
        Self { tapes: Tapes::of(&level), level }
    }

    pub fn opening(&self) -> World {
        let placed = kinds::place_all(&self.level).filter(|entity| !entity.body.clock.is_taped());
        let mut world = World::of(placed.collect());
        self.level.starts().for_each(|(seat, cell)| world.put(Player::at_start(seat, cell, &self.level)));
        world.shared.tapes = self.tapes.first_cursors();
        self.tapes.show(&mut world);
        riders::seat_all(&self.level, world.entities.rearrange());
        world
    }
}

impl World {
    fn of(entities: Vec<Entity>) -> Self {
        Self { entities: Tracked::new(entities), shared: Shared::default(), cues: Vec::new() }
    }

    pub fn get(&self, id: Id) -> Option<&Entity> {
        find(&self.entities, id)
    }

    /// There are none while a tape is being recorded.
    pub fn players(&self) -> impl Iterator<Item = (&Body, &Player)> {
        Seat::BOTH.into_iter().filter_map(|seat| self.player(seat))
    }

    pub fn player(&self, seat: Seat) -> Option<(&Body, &Player)> {
        self.get(Id::of_player(seat)).and_then(|entity| Some((&entity.body, entity.kind.player()?)))
    }

    /// The player who is alone in the level. Possession, the echo, the place clock and slow motion follow only them.
    pub fn lone_player(&self) -> Option<(&Body, &Player)> {
        self.player(Seat::First).filter(|_| self.player(Seat::Second).is_none())
    }

    /// The rate of the world clock: freeze's, times recall's slow motion.
    pub fn rate(&self, config: &Config) -> f32 {
        let recall = self.lone_player().map_or(1.0, |(_, player)| player.recall.world_rate(&config.recall));
        self.shared.dilation.rate(&config.freeze) * recall
    }

    /// Adds the entity, or replaces the one that has its id.
    pub fn put(&mut self, entity: Entity) {
        match self.entities.binary_search_by_key(&entity.body.id, |entity| entity.body.id) {
            Ok(index) => self.entities.set(index, entity),
            Err(index) => self.entities.rearrange().insert(index, entity),
        }
    }
}
