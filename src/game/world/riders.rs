//! Things that travel with a carrier. A rider's place follows from its carrier's, whichever clock either is on, so it
//! is the one thing that a step writes to an entity that is not live.

use glam::Vec2;

use super::entity::index_of;
use super::{Body, Entity, Id, Step, find, kinds};
use crate::game::level::{Clock, Level, Thing};

/// How far a carrier is from where it was drawn. One that is dead or gone has let its riders go.
pub fn displacement(level: &Level, entities: &[Entity], carrier: usize) -> Option<Vec2> {
    Some(carrier_body(entities, carrier)?.pos - kinds::place(level, carrier).body.pos)
}

pub fn is_let_go(thing: &Thing, entities: &[Entity]) -> bool {
    thing.rides.is_some_and(|carrier| carrier_body(entities, carrier).is_none())
}

fn carrier_body(entities: &[Entity], carrier: usize) -> Option<&Body> {
    let Entity { body, kind } = find(entities, Id::of_thing(carrier))?;
    kind.creature().is_none_or(|creature| creature.is_alive()).then_some(body)
}

/// A rider in its place, with its index among the entities.
fn seated(level: &Level, entities: &[Entity], rider: usize) -> Option<(usize, Entity)> {
    let (carrier, index) = (level.things[rider].rides?, index_of(entities, Id::of_thing(rider))?);
    let pos = displacement(level, entities, carrier).map(|moved| kinds::place(level, rider).body.pos + moved);
    let vel = carrier_body(entities, carrier).map_or(Vec2::ZERO, |carrier| carrier.vel);
    let Entity { body, kind } = entities[index];
    Some((index, Entity { body: Body { pos: pos.unwrap_or(body.pos), vel, ..body }, kind }))
}

pub fn seat_all(level: &Level, entities: &mut [Entity]) {
    for &rider in &level.riders {
        if let Some((index, entity)) = seated(level, entities, rider) {
            entities[index] = entity;
        }
    }
}

/// Whether two lists of entities differ only in where their riders are.
pub fn only_rode<'a>(
    level: &Level,
    before: impl Iterator<Item = &'a Entity>,
    after: impl Iterator<Item = &'a Entity>,
) -> bool {
    let unseated = |entity: &Entity| match is_rider(level, entity.body.id) {
        true => Entity { body: Body { pos: Vec2::ZERO, vel: Vec2::ZERO, ..entity.body }, ..*entity },
        false => *entity,
    };
    before.map(unseated).eq(after.map(unseated))
}

fn is_rider(level: &Level, id: Id) -> bool {
    id.thing().is_some_and(|index| level.things[index].rides.is_some())
}

impl Step<'_> {
    /// Riders take their turn once their carriers have moved, so that a cannon fires from where it is.
    pub(super) fn drive_all(&mut self) {
        let level = self.cx.level;
        self.each(|kind, body, step| {
            if level.riders.is_empty() || !is_rider(level, body.id) {
                kind.drive(body, step);
            }
        });
        self.seat_riders();
        for &rider in &level.riders {
            self.edit(Id::of_thing(rider), |rider, step| rider.kind.drive(&mut rider.body, step));
        }
    }

    pub(super) fn carrier_of(&self, id: Id) -> Option<Id> {
        self.cx.level.things[id.thing()?].rides.map(Id::of_thing)
    }

    /// An entity's own clock, or its carrier's.
    pub(super) fn clock_that_moves(&self, id: Id) -> Option<Clock> {
        self.world.get(self.carrier_of(id).unwrap_or(id)).map(|entity| entity.body.clock)
    }

    pub(super) fn seat_riders(&mut self) {
        for &rider in &self.cx.level.riders {
            let Some((index, entity)) = seated(self.cx.level, &self.world.entities, rider) else { continue };
            // One that is being rewound with its carrier is left exactly as it was recorded.
            if entity.body.pos != self.world.entities[index].body.pos || self.is_live(&entity.body) {
                self.write(index, entity);
            }
        }
    }
}
