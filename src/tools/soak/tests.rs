//! What holds for bodies in any crowded room. `PROPTEST_CASES=5000` tries more rooms.

use std::sync::Arc;

use glam::Vec2;

use super::rooms::{self, Recipe};
use super::{faults, play, with_every_power};
use crate::common::files::Source;
use crate::game::input::Input;
use crate::game::level::Level;
use crate::game::scenarios::fuzz;
use crate::game::sim::Sim;
use crate::game::world::{Entity, Id};

const QUIET: Recipe = Recipe { bodies: 40, planks: 0, ropes: 0, machines: 0, has_creatures: false, varies_time: false };

fn seeds(one_in: u64) -> std::ops::Range<u64> {
    0..fuzz::cases() as u64 / one_in
}

fn open(source: &Source) -> Sim {
    Sim::new(Arc::new(Level::parse(source).unwrap_or_else(|error| panic!("{error}"))), Arc::default())
}

#[track_caller]
fn assert_none(faults: impl Iterator<Item = String>) {
    assert_eq!(faults.take(20).collect::<Vec<_>>().join("\n"), "");
}

#[test]
fn nothing_rests_inside_a_solid_or_passes_through_one() {
    assert_none(seeds(8).filter_map(|seed| {
        let source = with_every_power(&rooms::generate(seed, Recipe::DENSE, false)).unwrap();
        let run = play(open(&source).level(), &Arc::default(), source.name.clone(), seed, 400);
        Some(format!("{} on tick {}: {}", source.name, run.recording.end, run.fault?))
    }));
}

#[test]
fn a_heap_comes_to_rest() {
    assert_none(seeds(16).filter_map(|seed| {
        let mut sim = open(&rooms::generate(seed, Recipe { planks: seed as usize % 2, ..QUIET }, false));
        let is_awake = |it: &&Entity| it.kind.loose().is_some_and(|loose| !loose.rest.asleep);
        let is_still = |_| {
            sim.tick(Input::default());
            !sim.world().entities.iter().any(|it| is_awake(&it))
        };
        if (0..30 * 60).any(is_still) {
            return None;
        }
        let awake = sim
            .world()
            .entities
            .iter()
            .filter(is_awake)
            .map(|it| format!("{} {:.2} {:.2}", it.kind.name(), it.body.pos, it.body.vel));
        Some(format!("room {seed} never rests: {:?}", awake.take(4).collect::<Vec<_>>()))
    }));
}

/// The tick on which something is first this far from where its image is, if it ever is.
fn parting(seed: u64, recipe: Recipe, ticks: u32, apart: f32) -> Option<String> {
    let [mut room, mut image] = [false, true].map(|mirrored| open(&rooms::generate(seed, recipe, mirrored)));
    let (things, width) = (room.level().things.clone(), room.level().terrain.width as f32);
    let twin = |name: &str| Id::of_thing(image.level().things.iter().position(|thing| thing.name == name).unwrap());
    let pairs = things.iter().enumerate().map(|(index, thing)| (Id::of_thing(index), twin(&thing.name)));
    let pairs: Vec<(Id, Id)> = pairs.chain([(Id::PLAYER, Id::PLAYER)]).collect();
    (1..=ticks).find_map(|tick| {
        [&mut room, &mut image].into_iter().for_each(|sim| sim.tick(Input::default()));
        // The dead tumble backwards from the way that they face, and both players start facing right.
        pairs.iter().filter(|(id, _)| *id != Id::PLAYER || room.player().1.is_alive()).find_map(|&(id, twin)| {
            let here = room.world().get(id).map(|it| it.body.pos);
            let there = image.world().get(twin).map(|it| Vec2::new(width - it.body.pos.x, it.body.pos.y));
            let is_alike = here.zip(there).map_or(here == there, |(here, there)| here.distance(there) < apart);
            (!is_alike).then(|| {
                format!(
                    "room {seed}, tick {tick}: {:?} is at {here:?} and its image at {there:?}",
                    id.thing().map(|it| &things[it].name)
                )
            })
        })
    })
}

#[test]
fn a_body_among_machines_plays_like_its_mirror_image() {
    let recipe = Recipe { bodies: 1, planks: 0, ropes: 0, has_creatures: false, ..Recipe::DENSE };
    assert_none(seeds(2).filter_map(|seed| parting(seed, recipe, 180, 0.1)));
}

#[test]
fn a_crowd_plays_like_its_mirror_image() {
    assert_none(
        seeds(4).filter_map(|seed| parting(seed, Recipe { has_creatures: false, ..Recipe::DENSE }, 40, env_apart())),
    );
}

#[test]
fn each_kind_of_fault_is_noticed() {
    let sim = open(&Source::new("", "map = '''\n..#........\n..#.@.c.D.c\n###########'''"));
    let coming_from = |index: usize, x: f32| {
        let mut before = sim.world().entities.to_vec();
        before[index].body.pos.x = x;
        faults::check(&sim, &before).err().unwrap_or_default()
    };
    assert_eq!(coming_from(0, 5.0), "");
    assert!(coming_from(0, 1.0).contains("through a wall"));
    assert!(coming_from(3, 7.5).contains("a crate has gone through a door"));
    let merged = open(&Source::new("", "map = '''\n.\n@.D\n###'''\ncrate.it.at = [2, 1]"));
    assert!(faults::check(&merged, &merged.world().entities).is_err_and(|it| it.contains("rests inside a door")));
}

fn env_apart() -> f32 {
    std::env::var("APART").map_or(0.25, |it| it.parse().unwrap())
}
