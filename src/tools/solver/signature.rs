//! What makes two states the same to a search, and what makes one new.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use glam::Vec2;

use super::attempt::steered;
use crate::game::input::Button;
use crate::game::sim::Sim;
use crate::game::world::{Entity, Id, Kind};

/// A loose body's speeds are counted in steps of this many tiles a second.
const SPEED_STEP: f32 = 4.0;

/// Something that is so of a state. One that few expanded states have had makes a state worth expanding.
#[derive(Clone, Copy, Debug)]
pub struct Feature {
    pub hash: u32,
    /// Features of one sort, which share their turns.
    pub family: u16,
    /// How little it counts for, even when it is new.
    pub penalty: u8,
}

impl Feature {
    pub fn new(penalty: u8, of: impl Hash) -> Self {
        Self { hash: hash(of) as u32, family: 0, penalty }
    }

    pub fn in_family(family: impl Hash, penalty: u8, of: impl Hash) -> Self {
        let family = hash(family);
        Self { family: family as u16, ..Self::new(penalty, (family, of)) }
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

fn speed(velocity: f32) -> i8 {
    sign(velocity) * (velocity.abs() / SPEED_STEP).ceil() as i8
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

pub fn is_carried(entity: &Entity) -> bool {
    matches!(entity.kind, Kind::Key(key) if key.holder.is_some())
}

/// An entity's setting, place, heading and timer, each roughly.
pub fn of_entity(entity: &Entity) -> u64 {
    let Entity { body, kind } = entity;
    if kind.creature().is_some_and(|creature| !creature.is_alive()) {
        return 0;
    }
    let timer = kind.summary().map_or(0.0, |summary| summary.timer);
    let place = match (is_carried(entity), kind.loose()) {
        (true, _) => (0, 0),
        (_, Some(_)) => (half_tile(body.pos.x), half_tile(body.pos.y)),
        _ => tile(body.pos),
    };
    let motion = match (kind.loose(), kind.creature()) {
        // A pendulum passes each place both ways, and a frozen crate keeps the speed that it was given.
        (Some(loose), _) => [speed(body.vel.x), speed(body.vel.y), sign(loose.spin)],
        (_, creature) => [sign(body.vel.x), sign(body.vel.y), creature.map_or(0, |it| sign(it.legs.facing.sign()))],
    };
    // One shot of a cannon's is as good as the next.
    hash((body.id.parent().unwrap_or(body.id), setting(entity), place, motion, (timer * 2.0).ceil() as i32))
}

/// Every entity but the one that is steered.
pub fn others(sim: &Sim) -> impl Iterator<Item = &Entity> {
    let steered = steered(sim).0.id;
    sim.world().entities.iter().filter(move |entity| entity.body.id != steered)
}

/// The player and what the level placed, less the dead.
fn placed(sim: &Sim) -> impl Iterator<Item = &Entity> {
    let placed = sim.world().entities.iter().filter(|entity| entity.body.id < Id::ECHO);
    placed.filter(|entity| entity.kind.creature().is_none_or(|creature| creature.is_alive()))
}

fn sum_of_settings<'a>(entities: impl Iterator<Item = &'a Entity>) -> u64 {
    let lasting = |entity: &Entity| match (entity.kind.creature(), entity.kind.loose()) {
        // A creature's mood passes, but its wounds last.
        (Some(creature), _) => creature.health.ceil() as u32,
        // A plank's angle is part of its place.
        (_, Some(_)) => 0,
        (None, None) => setting(entity),
    };
    entities.fold(0, |sum, entity| hash((sum, entity.body.id, lasting(entity))))
}

/// What the player has done to the level, shards included. Crumbling blocks are left out, because two runs that are
/// alike may still tread on different ones.
pub fn of_settings(sim: &Sim) -> u64 {
    sum_of_settings(placed(sim).filter(|entity| !matches!(entity.kind, Kind::Crumble(_))))
}

/// The setting of everything that can change, and which keys the player has been given. Shards are left out.
pub fn of_all_settings(sim: &Sim) -> u64 {
    hash((
        sum_of_settings(placed(sim).filter(|entity| entity.kind.summary().is_some())),
        sim.players().any(|it| it.player.has_key),
    ))
}

/// Those settings, and how the crates, balls and planks lie.
pub fn of_what_can_be_spent(sim: &Sim) -> u64 {
    let loose = placed(sim).filter(|entity| entity.kind.loose().is_some());
    loose.fold(of_all_settings(sim), |sum, entity| hash((sum, tile(entity.body.pos), setting(entity))))
}

pub fn of_powers(sim: &Sim) -> u64 {
    let shared = &sim.world().shared;
    hash((shared.dilation.is_freezing(), shared.ring.map(tile).ok_or(shared.ring_bearer), shared.possessed))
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

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::common::files::Source;
    use crate::game::input::Input;
    use crate::game::level::Level;

    /// The switch `soon` comes on after a second.
    const ROOM: &str = "map = '''\n.\n.\n.\n.\n.\n.\n@............E.\n###############\n'''
        [region.here]\nat = [3, 0]\n[relay.soon]\nat = [0, 0]\nany = ['not here']\ndelay = 1";

    /// The thing called `it`, on each tick of four seconds.
    fn life_of(tables: &str) -> Vec<Entity> {
        let level = Level::parse(&Source::new("level.toml", &format!("{ROOM}\n{tables}"))).unwrap();
        let id = Id::of_thing(level.things.iter().position(|thing| thing.name == "it").unwrap());
        let mut sim = Sim::new(Arc::new(level), Arc::default());
        let next = |_| {
            sim.tick(Input::default());
            *sim.world().get(id).unwrap()
        };
        (0..240).map(next).collect()
    }

    #[test]
    fn a_thing_that_changes_in_one_place_is_told_apart() {
        for (tables, early, late) in [
            ("[hopper.it]\nat = [9, 6]\npause = 3", 20, 110),
            ("[shooter.it]\nat = [9, 6]\nsight = 0\nwarning = 3", 60, 130),
            ("[flyer.it]\nat = [9, 3]\npath = [[1, 0]]\npause = 3", 60, 130),
            ("[charger.it]\nat = [9, 6]\nspeed = 0\nsight = 20\nwarning = 3", 60, 130),
            ("[relay.it]\nat = [9, 3]\nany = ['soon']\ndelay = 2.5", 70, 140),
            ("[hazard.it]\nat = [9, 3]\nswitch = 'soon'", 30, 200),
            ("[exit.it]\nat = [9, 6]\nswitch = 'soon'", 30, 200),
            ("[crate.load]\nat = [9, 3]\n[rope.it]\nat = [9, 0]\nholds = 'load'\nswitch = 'soon'", 30, 200),
        ] {
            let life = life_of(tables);
            assert_eq!(life[early].body.pos, life[late].body.pos, "{tables}");
            assert_ne!(of_entity(&life[early]), of_entity(&life[late]), "{tables}");
        }
    }

    #[test]
    fn a_plank_is_told_apart_by_its_angle() {
        let at = |angle| life_of(&format!("[plank.it]\nat = [5, 2]\nsize = [4, 1]\npivot = 0.5\nangle = {angle}"))[0];
        assert!(at(0).body.pos.distance(at(15).body.pos) < 0.01);
        assert_ne!(of_entity(&at(0)), of_entity(&at(15)));
    }

    #[test]
    fn a_pendulum_is_told_apart_by_the_way_that_it_swings() {
        let life = life_of("[ball.it]\nat = [9, 3]\n[rope.cord]\nat = [7, 0]\nholds = 'it'");
        let passing = |way: f32| life.iter().find(|it| (it.body.pos.x - 7.5).abs() < 0.1 && it.body.vel.x * way > 0.0);
        assert_ne!(of_entity(passing(1.0).unwrap()), of_entity(passing(-1.0).unwrap()));
    }
}
