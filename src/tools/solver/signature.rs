//! What makes two states the same to a search, and what makes one new.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use glam::Vec2;

use super::attempt::steered;
use crate::game::input::Button;
use crate::game::sim::Sim;
use crate::game::world::{Entity, Id, Kind};

/// Something that is so of a state. One that few expanded states have had makes a state worth expanding.
#[derive(Clone, Copy, Debug)]
pub struct Feature {
    pub hash: u32,
    /// How dull it is even when it is new.
    pub novelty_penalty: u8,
}

impl Feature {
    pub fn new(novelty_penalty: u8, of: impl Hash) -> Self {
        Self { hash: hash(of) as u32, novelty_penalty }
    }
}

pub fn hash(of: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(of)
}

/// Things rest on whole and half tiles, so the bins' edges lie elsewhere.
pub fn half_tile(length: f32) -> i32 {
    (length * 2.0 + 1000.45) as i32
}

pub fn tile(pos: Vec2) -> (i32, i32) {
    (half_tile(pos.x) >> 1, half_tile(pos.y) >> 1)
}

fn sign(speed: f32) -> i8 {
    i8::from(speed > 0.5) - i8::from(speed < -0.5)
}

/// Where the steered body is, to half a tile, and whether it has a footing.
pub fn place(sim: &Sim) -> u64 {
    let (body, legs) = steered(sim);
    hash((body.id, half_tile(body.pos.x), half_tile(body.pos.y), body.is_grounded() || legs.climbing))
}

/// The part of an entity's state that changes in steps and stays changed.
pub fn setting(entity: &Entity) -> u32 {
    entity.kind.summary().map_or(0, |summary| summary.setting)
}

/// An entity's setting, place, heading and timer, each roughly.
pub fn of_entity(entity: &Entity) -> u64 {
    let Entity { body, kind } = entity;
    if kind.creature().is_some_and(|creature| !creature.is_alive()) {
        return 0;
    }
    let timer = kind.summary().map_or(0.0, |summary| summary.timer);
    let place = match (matches!(kind, Kind::Key(key) if key.holder.is_some()), kind.loose()) {
        (true, _) => (0, 0),
        (_, Some(_)) => (half_tile(body.pos.x), half_tile(body.pos.y)),
        _ => tile(body.pos),
    };
    let heading = if kind.loose().is_some() { (0, 0) } else { (sign(body.vel.x), sign(body.vel.y)) };
    // One shot of a cannon's is as good as the next.
    hash((body.id.parent().unwrap_or(body.id), setting(entity), place, heading, (timer * 2.0).ceil() as i32))
}

/// Every entity but the one that is steered.
pub fn others(sim: &Sim) -> impl Iterator<Item = &Entity> {
    let steered = steered(sim).0.id;
    sim.world().entities.iter().filter(move |entity| entity.body.id != steered)
}

/// The settings of all that the level placed, which tell what the player has done to it.
pub fn of_settings(sim: &Sim) -> u64 {
    let placed = sim.world().entities.iter().filter(|entity| entity.body.id < Id::ECHO);
    let lasting = placed.filter(|entity| !matches!(entity.kind, Kind::Crumble(_)));
    let notable = lasting.filter(|entity| entity.kind.creature().is_none_or(|creature| creature.is_alive()));
    notable.fold(0, |sum, entity| hash((sum, entity.body.id, setting(entity))))
}

pub fn of_powers(sim: &Sim) -> u64 {
    let shared = &sim.world().shared;
    hash((shared.dilation.is_freezing(), shared.ring.map(tile), shared.possessed))
}

/// Equal for frames that differ too little to matter.
pub fn of_the_present(sim: &Sim) -> u64 {
    let (body, legs) = steered(sim);
    let motion = (sign(body.vel.x), (body.vel.y / 4.0).round() as i32, legs.climbing, legs.coyote > 0.0);
    let player = sim.player().1;
    let own = (player.health, player.chain, player.mercy > 0.0, sim.input().held.has(Button::Jump));
    let others = others(sim).map(of_entity).fold(0, u64::wrapping_add);
    hash((place(sim), motion, own, others, of_powers(sim), (sim.dilation() * 2.0).ceil() as i32))
}

/// The things near enough to matter that can move or change.
pub fn changeable_near(sim: &Sim) -> impl Iterator<Item = &Entity> {
    const MAX: usize = 24;
    const FURTHEST: f32 = 24.0;
    let pos = steered(sim).0.pos;
    let can_change = |it: &&Entity| it.kind.summary().is_some();
    others(sim).filter(can_change).filter(move |other| other.body.rect().distance_to(pos) < FURTHEST).take(MAX)
}
