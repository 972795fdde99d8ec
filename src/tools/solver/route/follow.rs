//! Turns a route into a run. The whole route is one search, so a step that fails sends it back to do the steps
//! before in another way.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock};

use fnv::FnvHashSet;
use glam::Vec2;

use super::act::settle;
use super::condition::Condition;
use super::goal::Goal;
use super::slack::{WIDE_SLIP, risk};
use super::{Route, Task};
use crate::game::input::Button;
use crate::game::sim::{Mode, Sim};
use crate::game::world::Entity;
use crate::tools::solver::attempt::{Attempt, Script, is_solved, steered};
use crate::tools::solver::distances::{Distances, PACE};
use crate::tools::solver::moves::{self, Move};
use crate::tools::solver::objective::exits;
use crate::tools::solver::search::{
    Candidate, Duplicates, Familiarity, Limits, Node, SearchOutcome, SearchProgress, Strategy, Visit, search,
};
use crate::tools::solver::signature::{self, Feature};

/// Costs are in ticks: a run is worth this much longer for each of these that it avoids.
const PRESS: f32 = 5.0;
/// More than [`DISTANCE_WEIGHT`] gains from a jump's length, or a run would hop along flat ground.
const JUMP: f32 = 45.0;
/// For each tick spent within [`CLEARANCE`] of something harmful.
const NEAR_MISS: f32 = 4.0;
const CLEARANCE: f32 = 0.4;
/// For a stomp or a hurt, and for each tick of pushing, that the step did not ask for.
const HARM_DONE: f32 = 90.0;
const PUSHING: f32 = 6.0;
/// How much harder than it looked a step may prove before the one before it is tried another way.
const COMMITMENT: f32 = 300.0;
/// How much the distance left counts, beside the cost so far.
const DISTANCE_WEIGHT: f32 = 1.8;
/// A searched step is given up after this many states, and a typed one after this many tries.
const MAX_STATES: usize = 3_000;
const MAX_TRIES: usize = 12;

#[derive(Clone, Default)]
struct RoutePosition {
    step: usize,
    /// How many of the goal's things remained when the step began.
    remaining: usize,
    /// The rank, without the distance left.
    cost: f32,
    /// Whether the risk of its last move is counted in the cost.
    has_risk_counted: bool,
    marks: Vec<u32>,
    ends: Arc<[Waypoint]>,
}

/// When a step ended, and where that left whoever was steered.
#[derive(Clone, Copy, Debug)]
pub struct Waypoint {
    pub tick: u32,
    pub pos: Vec2,
}

fn ended(ends: &[Waypoint], run: &Attempt) -> impl Iterator<Item = Waypoint> {
    ends.iter().copied().chain([Waypoint { tick: run.script.end, pos: steered(&run.sim).0.pos }])
}

struct Follower<'a> {
    route: &'a Route,
    /// For each step, to where its targets were when it first began.
    distances: Vec<OnceLock<Vec<Distances>>>,
    /// Of the run that has got furthest.
    ends: Mutex<Arc<[Waypoint]>>,
}

/// Also gives the end of each step that was done.
pub fn follow(route: &Route, start: Sim, limits: Limits) -> (SearchOutcome, Vec<Waypoint>) {
    let distances = route.steps.iter().map(|_| OnceLock::new()).collect();
    let mut follower = Follower { route, distances, ends: Mutex::default() };
    let root = Node::root(Attempt::new(start));
    let first = follower.begin(0, &root, &root.run, RoutePosition::default(), 0.0);
    let outcome = search(&mut follower, first, limits);
    (outcome, follower.ends.into_inner().map_or(Vec::new(), |ends| ends.to_vec()))
}

impl Follower<'_> {
    fn keep_if_furthest(&self, ends: Arc<[Waypoint]>) {
        let mut furthest = self.ends.lock().expect("nothing panics while it is held");
        if ends.len() > furthest.len() {
            *furthest = ends;
        }
    }

    fn distance(&self, step: usize, sim: &Sim) -> f32 {
        const MAX_MAPS: usize = 8;
        let Some(Task::Seek(goal, _)) = self.route.steps.get(step).map(|step| &step.task) else { return 0.0 };
        let (targets, pos) = (goal.targets(sim), steered(sim).0.pos);
        let maps = self.distances[step]
            .get_or_init(|| targets.iter().take(MAX_MAPS).map(|&target| Distances::to(target, sim.level())).collect());
        let to = |&target: &Vec2| {
            let moved = |map: &Distances| map.goal().distance(target);
            let map = maps.iter().min_by(|a, b| moved(a).total_cmp(&moved(b)));
            map.map_or(pos.distance(target), |map| map.to_moved(target, pos))
        };
        targets.iter().map(to).reduce(f32::min).unwrap_or(0.0)
    }

    fn seated_for(&self, step: usize, mut run: Attempt) -> Attempt {
        self.route.steps.get(step).into_iter().for_each(|step| run.take_seat(step.seat, step.partner));
        run
    }

    /// The candidate that starts a step, with the rank that it is to have.
    fn begin(
        &self,
        step: usize,
        from: &Arc<Node>,
        run: &Attempt,
        mut position: RoutePosition,
        rank: f32,
    ) -> Candidate<RoutePosition> {
        position.ends = ended(&position.ends, run).take(step).collect();
        let run = &self.seated_for(step, run.clone());
        if let Some(Task::Seek(goal, _)) = self.route.steps.get(step).map(|step| &step.task) {
            position.remaining = goal.remaining(&run.sim);
        }
        self.keep_if_furthest(position.ends.clone());
        position = RoutePosition {
            step,
            has_risk_counted: true,
            cost: rank - DISTANCE_WEIGHT * PACE * self.distance(step, &run.sim),
            ..position
        };
        let key = signature::hash((step, run.sim.checksum()));
        Candidate {
            parent: from.clone(),
            tail: run.script.since(from.run.script.end),
            key,
            rank,
            features: Box::default(),
            data: position,
        }
    }

    fn try_move(
        &self,
        chosen: Move,
        node: &Arc<Node>,
        position: &RoutePosition,
        goal: &Goal,
        keep: &Condition,
    ) -> (Option<Candidate<RoutePosition>>, u32) {
        let (mut run, was) = (node.run.clone(), &node.run.sim);
        let (mut cost, mut met, mut strayed) = (0.0, false, false);
        chosen.play(&mut run, |Attempt { sim, .. }| {
            // A win may come before the last step, as when one player carries the other to the exit.
            met = goal.is_met(sim, position.remaining) || is_solved(sim);
            strayed = !keep.holds(sim) || (!met && steered(sim).0.id != steered(was).0.id);
            cost += if chosen == Move::Wait { 0.5 } else { 1.0 } + carelessness(sim, goal);
            if met || strayed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (sim, tail) = (&run.sim, run.script.since(node.run.script.end));
        let ticks = tail.end - node.run.script.end;
        if strayed || (sim.mode() != Mode::Forward && !met) {
            return (None, ticks);
        }
        let total_health = |sim: &Sim| sim.world().entities.iter().filter_map(|it| it.kind.health()).sum::<f32>();
        cost += position.cost
            + presses(&tail)
            + if total_health(sim) < total_health(was) && !met { HARM_DONE } else { 0.0 };
        let context = signature::hash((position.step, met, signature::of_settings(sim)));
        let here = (context, signature::tile(steered(sim).0.pos));
        let pairs = signature::changeable_near(sim).map(|other| Feature::new(2, (here, signature::of_entity(other))));
        let features = pairs.chain([Feature::new(0, (context, signature::place(sim)))]);
        let candidate = Candidate {
            parent: node.clone(),
            key: signature::hash((position.step, met, signature::of_the_present(sim))),
            rank: cost + if met { 0.0 } else { DISTANCE_WEIGHT * PACE * self.distance(position.step, sim) },
            features: features.collect(),
            data: RoutePosition { cost, has_risk_counted: tail.changes.is_empty(), ..position.clone() },
            tail,
        };
        (Some(candidate), ticks)
    }
}

fn presses(tail: &Script) -> f32 {
    let jumps = tail.changes.iter().any(|(_, input)| input.held().has(Button::Jump));
    PRESS * tail.changes.len() as f32 + if jumps { JUMP } else { 0.0 }
}

/// The cost of one tick spent as a careful player would not.
fn carelessness(sim: &Sim, goal: &Goal) -> f32 {
    let (body, legs) = steered(sim);
    let clearance = body.rect().grown(CLEARANCE);
    let mut near = signature::others(sim).filter(|other| other.body.rect().overlaps(clearance));
    let is_beside = |other: &Entity| body.rect().max.y > other.body.pos.y;
    let is_too_near = near.any(|other| other.kind.harm().is_some() && is_beside(other));
    let pushes = legs.pushing && !matches!(goal, Goal::Reach(_));
    NEAR_MISS * f32::from(is_too_near) + PUSHING * f32::from(pushes)
}

impl Strategy for Follower<'_> {
    type Data = RoutePosition;
    type Findings = ();

    const BATCH: usize = 1;
    const DUPLICATES: Duplicates = Duplicates::KeepBest;

    fn novelty_cost(Familiarity { penalty, seen, .. }: Familiarity) -> f32 {
        12.0 * (penalty + (seen + 1).ilog2()).pow(2) as f32
    }

    fn should_go_on(&self, states: usize, errors: usize) -> bool {
        states < MAX_STATES && errors < MAX_TRIES
    }

    fn learn(&mut self, (): ()) {}

    fn visit(&self, mut candidate: Candidate<RoutePosition>, _: &FnvHashSet<u64>) -> (Visit<Self>, (), u32) {
        let from = candidate.parent.clone();
        let mut run = self.seated_for(candidate.data.step, from.run.clone());
        let sooner = candidate.tail.end.saturating_sub(WIDE_SLIP);
        run.follow(&candidate.tail, sooner);
        let mut earlier = from.earlier.as_ref().filter(|_| run.script.end > sooner).unwrap_or(&run).clone();
        earlier.follow(&run.script, sooner);
        run.follow(&candidate.tail, candidate.tail.end);
        let mut ticks = candidate.tail.end - from.run.script.end;
        if is_solved(&run.sim) && candidate.data.has_risk_counted {
            self.keep_if_furthest(ended(&candidate.data.ends, &run).collect());
            return (Visit::Solved(Box::new(run)), (), ticks);
        }
        let (step, remaining) = (candidate.data.step, candidate.data.remaining);
        let task = &self.route.steps[step].task;
        if let (false, Task::Seek(goal, _)) = (std::mem::replace(&mut candidate.data.has_risk_counted, true), task) {
            let must_meet = !goal.settles() && goal.is_met(&run.sim, remaining);
            let start = from.earlier.as_ref().unwrap_or(&from.run);
            let (risk, spent) = risk(start, from.run.script.end, &run, |sim| !must_meet || goal.is_met(sim, remaining));
            ticks += spent;
            if risk > 0.0 || is_solved(&run.sim) {
                candidate.data.cost += risk;
                candidate.rank += risk;
                return (Visit::Deferred(candidate), (), ticks);
            }
        }
        let (pos, distance) = (steered(&run.sim).0.pos, self.distance(step, &run.sim));
        let mut progress = SearchProgress { stage: step, distance, pos, tick: run.script.end, error: None };
        let node = from.child(run, Some(earlier));
        let (mut run, mut position) = (node.run.clone(), candidate.data.clone());
        let done = match task {
            _ if run.sim.mode() == Mode::Won => {
                Err(format!("the exit was reached with only {} of the shards", run.sim.shards_taken()))
            }
            Task::Seek(goal, _) if goal.is_met(&run.sim, remaining) => {
                if goal.settles() {
                    settle(&mut run);
                }
                Ok(())
            }
            Task::Seek(..) if run.sim.mode() == Mode::Dead => Err("the player is dead".to_owned()),
            Task::Seek(goal, keep) => {
                let enters =
                    matches!(goal, Goal::Exit) && exits(&run.sim).any(|it| moves::is_in_reach_of_use(it, &run.sim));
                let tries = moves::plain(&run.sim)
                    .into_iter()
                    .chain(enters.then_some(Move::Tap(Button::Use)))
                    .map(|it| self.try_move(it, &node, &position, goal, keep));
                let children =
                    tries.inspect(|(_, spent)| ticks += spent).filter_map(|(candidate, _)| candidate).collect();
                return (Visit::Expanded { candidate, children, progress }, (), ticks);
            }
            Task::Do(act) => act.play(&mut run, &mut position.marks),
        };
        ticks += run.script.end - node.run.script.end;
        let children = match done {
            Ok(()) => vec![self.begin(step + 1, &node, &run, position, candidate.rank - COMMITMENT)],
            Err(error) => {
                progress =
                    SearchProgress { distance: -1.0, pos: steered(&run.sim).0.pos, error: Some(error), ..progress };
                Vec::new()
            }
        };
        (Visit::Expanded { candidate, children, progress }, (), ticks)
    }
}
