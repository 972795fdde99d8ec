//! Four ways to record a frame and restore one, on 1,000 bodies of which a tenth move.

use std::hint::black_box;
use std::rc::Rc;

use erstwhile::internals::{Entity, History, Input, Sim, World};

use super::TICKS;
use super::rival::Rival;
use super::yard::Yard;

/// Records this tick's frame, and restores an earlier one.
type RecordAndRestore = dyn FnMut(usize, &mut World);

pub struct Rewinder {
    pub name: &'static str,
    work: Box<RecordAndRestore>,
    shown: World,
    /// What moved on each tick, by its index.
    played: Rc<Vec<Vec<(usize, Entity)>>>,
}

impl Rewinder {
    /// The game's own comes first.
    pub fn all() -> Vec<Self> {
        let yard = Yard::new(1000, 100);
        let (mut sim, mut rival) = (yard.sim(), Rival::of(&yard));
        let opening: Sim = sim.clone();
        let tick = |_| {
            let before = sim.world().entities.to_vec();
            sim.tick(Input::default());
            sim.world().entities.iter().copied().enumerate().filter(|(index, it)| before[*index] != *it).collect()
        };
        let played: Rc<Vec<_>> = Rc::new((0..TICKS).map(tick).collect());
        (0..TICKS / 2).for_each(|_| rival.step());
        let (rival, shown) = (Rc::new(rival), opening.world().clone());
        let way = |name, work| Self { name, work, shown: shown.clone(), played: played.clone() };

        let mut history = History::new(&shown);
        let timeline = move |tick: usize, world: &mut World| {
            history.record(world, opening.level(), 600, &opening.config().recall);
            history.show(tick as u32, Default::default(), world);
        };
        let mut lists = Vec::new();
        let list = move |tick: usize, world: &mut World| {
            lists.push(world.entities.to_vec());
            world.entities.rearrange().clone_from(&lists[tick.saturating_sub(1)]);
        };
        let (mut clones, live) = (Vec::new(), rival.clone());
        let clone = move |tick: usize, _: &mut World| {
            clones.push(live.frame());
            black_box(clones[tick.saturating_sub(1)].clone());
        };
        let mut packed = Vec::new();
        let serde = move |tick: usize, _: &mut World| {
            packed.push(rival.serialise());
            black_box(Rival::deserialise(&packed[tick.saturating_sub(1)]));
        };
        vec![
            way("timeline", Box::new(timeline)),
            way("entity list", Box::new(list)),
            way("rapier clone", Box::new(clone)),
            way("rapier serde", Box::new(serde)),
        ]
    }

    /// Each tick also writes what has moved, as a step would, since that is when the timeline marks it.
    pub fn run(&mut self) {
        for (tick, moved) in self.played.iter().enumerate() {
            moved.iter().for_each(|&(index, entity)| self.shown.entities.set(index, entity));
            (self.work)(tick, &mut self.shown);
        }
    }
}
