//! The search with no route. It tries every power that the level allows, and goes first to states that are new in
//! some way, because a puzzle's way on seldom leads towards its exit.

mod choices;
mod expansion;
mod knowledge;
mod known_solution;
mod novelty;
mod roadmap;
mod walking;

use std::sync::Arc;

use fnv::FnvHashSet;

use super::attempt::{Attempt, Script, has_footing};
use super::objective::{Objective, exits};
use super::search::{
    Candidate, Duplicates, Familiarity, Limits, Node, SearchOutcome, SearchProgress, Strategy, Visit, search,
};
use super::signature::{self, hash};
use crate::game::input::Input;
use crate::game::sim::{Mode, Sim};
use choices::Occasion;
use expansion::{Expansion, Lineage};
use knowledge::{Knowledge, Lessons};
pub use known_solution::KnownSolution;
use roadmap::{Site, Takeoff};

/// What a family's turns add to a rank each time that they double.
const DOUBLING: f32 = 200.0;
/// A feature that has been seen once waits until the other families have had 2⁴ times as many turns as its own.
const REPEAT: u32 = 4;
/// How often the known solution is taken up at one place, with the same shards and settings.
const MAX_REJOININGS: u32 = 3;

struct Unguided<'a>(Knowledge<'a>);

/// The best that a search came to, if that was less than its objective.
pub struct BestEffort {
    pub run: Attempt,
    /// The latest tick of the known solution that it passed.
    pub followed: u32,
}

pub fn explore(
    start: &Sim,
    objective: Objective,
    known: Option<&KnownSolution>,
    limits: Limits,
) -> (SearchOutcome, Option<BestEffort>) {
    let mut strategy = Unguided(Knowledge::new(start, objective, known));
    let (parent, key) = (Node::root(Attempt::new(start.clone())), strategy.0.novelty.key(start));
    let data = Lineage { takeoff: Takeoff::of(&parent.run), ..Lineage::default() };
    let first = Candidate { parent, tail: Script::default(), key, rank: 0.0, features: Box::default(), data };
    let outcome = search(&mut strategy, first, limits);
    (outcome, strategy.0.furthest.map(|(node, followed)| BestEffort { run: node.run.clone(), followed }))
}

impl Unguided<'_> {
    /// Goes to each thing that the roadmap leads to, unless that has been done in the same situation. Says whether it did.
    fn travel(&self, sim: &Sim, expansion: &mut Expansion) -> bool {
        let reachable = self.0.roadmap.reachable(Site::of(sim));
        let destinations = self.0.destinations(sim, &reachable);
        let journey = hash((self.0.novelty.situation(sim), &destinations));
        let is_new = self.0.tries(journey) == 0;
        if is_new {
            expansion.lessons.tried.push(journey);
            expansion.travel(&reachable.paths_to(&destinations), &destinations);
        }
        is_new
    }

    fn rejoin(&self, sim: &Sim, known: &KnownSolution, expansion: &mut Expansion) {
        let situation = (signature::of_all_settings(sim), signature::of_powers(sim));
        for at in known.rejoining_points(sim, expansion.lineage.followed, &self.0.novelty.objective) {
            let rejoining = hash((situation, at.stretch()));
            if self.0.tries(rejoining) < MAX_REJOININGS && expansion.solution.is_none() {
                expansion.lessons.tried.push(rejoining);
                expansion.rejoin(known, at, false);
                if at.has_moving_things() && expansion.solution.is_none() {
                    expansion.rejoin(known, at, true);
                }
            }
        }
    }

    fn expand(&self, node: &Arc<Node>, expansion: &mut Expansion) {
        let (sim, Lineage { changed_what_lasts, origin, followed, .. }) = (&node.run.sim, expansion.lineage);
        let is_afoot = sim.mode() != Mode::Dead && (has_footing(sim) || sim.ticks() == 0);
        if let Some(known) = self.0.known_solution.filter(|_| is_afoot) {
            self.rejoin(sim, known, expansion);
        }
        let is_a_new_situation = is_afoot && self.travel(sim, expansion);
        for chosen in choices::moves(sim, &self.0.novelty, Occasion { changed_what_lasts, origin, is_a_new_situation })
        {
            if expansion.solution.is_none() {
                expansion.try_move(chosen);
            }
        }
        expansion.lessons.stood = is_afoot.then(|| (node.clone(), followed));
    }
}

impl Strategy for Unguided<'_> {
    type Data = Lineage;
    type Findings = Lessons;

    const BATCH: usize = 8;
    const DUPLICATES: Duplicates = Duplicates::KeepFirst;

    fn novelty_cost(Familiarity { penalty, seen, family_turns }: Familiarity) -> f32 {
        DOUBLING * (penalty + REPEAT * (seen + 1).ilog2() + (family_turns + 1).ilog2()) as f32
    }

    fn visit(&self, candidate: Candidate<Lineage>, closed: &FnvHashSet<u64>) -> (Visit<Self>, Lessons, u32) {
        let mut run = candidate.parent.run.clone();
        run.follow(&candidate.tail, candidate.tail.end);
        run.take_seat(candidate.data.seat, Input::default());
        let (ticks, node) = (candidate.tail.end - candidate.parent.run.script.end, candidate.parent.child(run, None));
        let (children, lessons, solution) = Default::default();
        let (knowledge, lineage) = (&self.0, candidate.data);
        let mut expansion =
            Expansion { knowledge, node: node.clone(), lineage, closed, children, lessons, solution, ticks };
        self.expand(&node, &mut expansion);
        let Expansion { children, lessons, solution, ticks, .. } = expansion;
        let (sim, pos) = (&node.run.sim, node.run.sim.player().0.pos);
        let distance = exits(sim).map(|exit| exit.body.pos.distance(pos)).reduce(f32::min).unwrap_or(f32::INFINITY);
        let progress = SearchProgress { stage: sim.shards_taken(), distance, pos, tick: sim.ticks(), error: None };
        let visit =
            solution.map_or(Visit::Expanded { candidate, children, progress }, |run| Visit::Solved(Box::new(run)));
        (visit, lessons, ticks)
    }

    fn learn(&mut self, lessons: Lessons) {
        self.0.learn(lessons);
    }
}
