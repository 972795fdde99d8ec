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
use crate::game::world::{Entity, Ground, Id};

const QUIET: Recipe = Recipe { bodies: 40, planks: 0, ropes: 0, machines: 0, has_creatures: false, varies_time: false };

fn seeds(one_in: u64) -> std::ops::Range<u64> {
    0..fuzz::cases() / one_in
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
fn a_deep_heap_comes_to_rest() {
    let balls = format!("{}\n", "o.o.oo.ooo.o").repeat(16);
    let mut sim =
        open(&Source::new("", &format!("map = '''\n@\n{balls}\\........../\n############'''\nball.all.glyph = 'o'")));
    (0..15 * 60).for_each(|_| sim.tick(Input::default()));
    let sleepers = sim.world().entities.iter().filter(|it| it.kind.loose().is_some_and(|loose| loose.rest.asleep));
    assert_eq!(sleepers.count(), 8 * 16);
}

#[test]
fn a_heap_comes_to_rest() {
    assert_none(seeds(16).filter_map(|seed| {
        let mut sim = open(&rooms::generate(seed, Recipe { planks: seed as usize % 2, ..QUIET }, false));
        let is_awake = |it: &&Entity| it.kind.loose().is_some_and(|loose| !loose.rest.asleep);
        let mut restless = None;
        for _second in 0..30 {
            let before = sim.world().clone();
            (0..60).for_each(|_| sim.tick(Input::default()));
            // A plank that the player weighs on stays awake, so that it can answer their next step.
            let may_be_loaded = seed % 2 == 1 && matches!(sim.player().0.ground, Ground::On(_));
            let has_moved =
                |it: &&Entity| before.get(it.body.id).is_none_or(|was| was.body.pos.distance(it.body.pos) > 0.02);
            restless = Some(*sim.world().entities.iter().filter(is_awake).find(|it| !may_be_loaded || has_moved(it))?);
        }
        restless.map(|it| format!("in room {seed} a {} at {:.2} never rests", it.kind.name(), it.body.pos))
    }));
}

/// How far to the right of its image each thing is after so many ticks, and how far below. What is gone is at infinity.
fn offsets_from_image(seed: u64, recipe: Recipe, ticks: u32) -> Vec<Vec2> {
    let [mut room, mut image] = [false, true].map(|mirrored| open(&rooms::generate(seed, recipe, mirrored)));
    (0..ticks).for_each(|_| [&mut room, &mut image].into_iter().for_each(|sim| sim.tick(Input::default())));
    let (things, width) = (&room.level().things, room.level().terrain.width as f32);
    let twin = |name: &str| Id::of_thing(image.level().things.iter().position(|thing| thing.name == name).unwrap());
    let pairs = things.iter().enumerate().map(|(index, thing)| (Id::of_thing(index), twin(&thing.name)));
    // The dead tumble backwards from the way that they face, and both players start facing right.
    let player = room.player().1.is_alive().then_some((Id::PLAYER, Id::PLAYER));
    let offset = |(id, twin)| match (room.world().get(id), image.world().get(twin)) {
        (Some(here), Some(there)) => here.body.pos - Vec2::new(width - there.body.pos.x, there.body.pos.y),
        (None, None) => Vec2::ZERO,
        _ => Vec2::INFINITY,
    };
    pairs.chain(player).map(offset).collect()
}

#[test]
fn a_body_among_machines_plays_like_its_mirror_image() {
    let recipe = Recipe { bodies: 1, planks: 0, ropes: 0, has_creatures: false, ..Recipe::DENSE };
    assert_none(seeds(2).filter_map(|seed| {
        let offset = offsets_from_image(seed, recipe, 180).into_iter().find(|offset| offset.length() > 0.1)?;
        Some(format!("room {seed}: something is {offset} from its image"))
    }));
}

/// The two differ in their rounding, which each collision magnifies, so a crowd can only be held to this on the whole.
#[test]
fn a_crowd_plays_like_its_mirror_image() {
    let offsets: Vec<Vec2> = seeds(4).flat_map(|seed| offsets_from_image(seed, Recipe::DENSE, 40)).collect();
    let parted = offsets.iter().filter(|offset| offset.length() > 0.1).count();
    assert!(parted * 20 < offsets.len(), "{parted} of {} things have parted from their images", offsets.len());
    let lean = offsets.iter().filter(|it| it.is_finite()).map(|offset| offset.x).sum::<f32>() / offsets.len() as f32;
    assert!(lean.abs() < 0.01, "things end {lean} to the right of their images");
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
