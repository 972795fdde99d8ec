//! What the unguided search knows of a level: some of it from the start, and some learnt as it goes.

use std::sync::Arc;

use fnv::FnvHashMap;
use glam::Vec2;

use super::known_solution::KnownSolution;
use super::novelty::{Novelty, is_worth_a_visit};
use super::roadmap::{Reachable, Roadmap, Site, Survey};
use crate::game::sim::Sim;
use crate::game::world::{Entity, Id};
use crate::tools::solver::attempt::{Attempt, steered};
use crate::tools::solver::distances::{Distances, PACE};
use crate::tools::solver::objective::{Objective, exits};
use crate::tools::solver::search::Node;
use crate::tools::solver::signature;

/// Ranks are in ticks. These weigh the distance left, the time and presses spent, and each shard left.
const DISTANCE_WEIGHT: f32 = 0.6;
const TIME_WEIGHT: f32 = 0.08;
const PRESS: f32 = 8.0;
const SHARD: f32 = 400.0;
/// The cells of all the maps of distances together. Further shards go by the straight line.
const MAX_CELLS: usize = 16 << 20;
/// Journeys are made to so many of the nearest shards or exits, and of the nearest other things.
const MAX_TARGETS: usize = 3;
const MAX_THINGS: usize = 10;

pub struct Knowledge<'a> {
    pub novelty: Novelty,
    pub known_solution: Option<&'a KnownSolution>,
    pub roadmap: Roadmap,
    /// To shards and exits, by rising id.
    distances: Vec<(Id, Distances)>,
    /// How often each journey and each rejoining has been tried, by its hash.
    tries: FnvHashMap<u64, u32>,
    /// The state on firm ground that has the most shards, and among those has followed the known solution furthest.
    pub furthest: Option<(Arc<Node>, u32)>,
}

/// What one visit found out.
#[derive(Default)]
pub struct Lessons {
    pub surveys: Vec<Survey>,
    pub tried: Vec<u64>,
    pub stood: Option<(Arc<Node>, u32)>,
}

fn nearest<'a>(entities: impl Iterator<Item = &'a Entity>, to: Vec2, most: usize) -> Vec<&'a Entity> {
    let mut entities: Vec<_> = entities.collect();
    entities.sort_by(|a, b| a.body.pos.distance_squared(to).total_cmp(&b.body.pos.distance_squared(to)));
    entities.truncate(most);
    entities
}

impl<'a> Knowledge<'a> {
    pub fn new(start: &Sim, objective: Objective, known_solution: Option<&'a KnownSolution>) -> Self {
        let level = start.level();
        let goals = exits(start).chain(objective.shards_left(start).filter_map(|id| start.world().get(id)));
        let most = MAX_CELLS / (level.terrain.width * level.terrain.height) as usize;
        let mut distances: Vec<_> =
            goals.take(most).map(|goal| (goal.body.id, Distances::to(goal.body.pos, level))).collect();
        distances.sort_by_key(|(id, _)| *id);
        let (roadmap, tries) = Default::default();
        Self { novelty: Novelty::new(level, objective), known_solution, roadmap, distances, tries, furthest: None }
    }

    fn tiles_to(&self, goal: &Entity, from: Vec2) -> f32 {
        match self.distances.binary_search_by_key(&goal.body.id, |(id, _)| *id) {
            Ok(found) => self.distances[found].1.to_moved(goal.body.pos, from),
            Err(_) => goal.body.pos.distance(from),
        }
    }

    /// Lower is more promising. The part of the known solution that it has `followed` costs nothing.
    pub fn rank(&self, run: &Attempt, followed: u32) -> f32 {
        let (sim, objective) = (&run.sim, &self.novelty.objective);
        let tiles_from = |pos: Vec2| {
            let tiles = objective.targets(sim).map(|goal| self.tiles_to(goal, pos));
            tiles.chain(objective.way_back(sim).map(|start| start.distance(pos))).reduce(f32::min)
        };
        // Anyone can fetch a shard, but everyone must reach the exit.
        let combine = if objective.shards_left(sim).next().is_some() { f32::min } else { |a, b| a + b };
        let tiles = sim.players().filter_map(|it| tiles_from(it.body.pos)).reduce(combine);
        let spent = sim.playhead().frame() as f32 + PRESS * run.script.changes.len() as f32 - followed as f32;
        DISTANCE_WEIGHT * PACE * tiles.unwrap_or(0.0)
            + TIME_WEIGHT * spent
            + SHARD * objective.shards_left(sim).count() as f32
    }

    /// The nearest that the roadmap leads to each thing that is worth going to.
    pub fn destinations(&self, sim: &Sim, reachable: &Reachable) -> Vec<Site> {
        let (objective, pos) = (&self.novelty.objective, steered(sim).0.pos);
        let goals = nearest(objective.targets(sim), pos, MAX_TARGETS)
            .into_iter()
            .filter(|_| sim.world().shared.possessed.is_none());
        let things = nearest(signature::others(sim).filter(|it| is_worth_a_visit(it, sim)), pos, MAX_THINGS);
        let mut sites: Vec<Site> = (goals.map(|goal| reachable.nearest(|from| self.tiles_to(goal, from))))
            .chain(things.iter().map(|thing| reachable.nearest(|from| thing.body.pos.distance(from))))
            .chain(objective.way_back(sim).map(|start| reachable.nearest(|from| start.distance(from))))
            .flatten()
            .collect();
        sites.sort_unstable();
        sites.dedup();
        sites
    }

    pub fn tries(&self, of: u64) -> u32 {
        self.tries.get(&of).copied().unwrap_or(0)
    }

    pub fn learn(&mut self, lessons: Lessons) {
        lessons.surveys.into_iter().for_each(|survey| self.roadmap.learn(survey));
        lessons.tried.into_iter().for_each(|tried| *self.tries.entry(tried).or_default() += 1);
        let merit = |(node, followed): &(Arc<Node>, u32)| (node.run.sim.shards_taken(), *followed);
        if lessons.stood.as_ref().map(merit) > self.furthest.as_ref().map(merit) {
            self.furthest = lessons.stood;
        }
    }
}
