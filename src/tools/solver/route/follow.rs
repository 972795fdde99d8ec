//! Turns a route into a run. The whole route is one search, so a step that fails sends it back to do the steps
//! before in another way.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, OnceLock};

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
use crate::tools::solver::search::{Explorer, Lead, Limits, Node, SearchOutcome, Standing, Visit, search};
use crate::tools::solver::signature::{self, Feature};

/// Costs are in ticks: a run is worth this much longer for each of these that it avoids.
const PRESS: f32 = 5.0;
/// More than [`HASTE`] gains from a jump's length, or a run would hop along flat ground.
const JUMP: f32 = 45.0;
/// For each tick spent within [`BERTH`] of something harmful.
const CLOSE_SHAVE: f32 = 4.0;
const BERTH: f32 = 0.4;
/// For a stomp or a hurt, and for each tick of pushing, that the step did not ask for.
const HARM_DONE: f32 = 90.0;
const MEDDLING: f32 = 6.0;
/// How much harder than it looked a step may prove before the one before it is tried another way.
const COMMITMENT: f32 = 300.0;
/// How much the distance left counts, beside the cost so far.
const HASTE: f32 = 1.8;
/// A searched step is given up after this many states, and a typed one after this many tries.
const MAX_STATES: usize = 3_000;
const MAX_TRIES: usize = 12;

#[derive(Clone, Default)]
struct Note {
    step: usize,
    /// What the goal's quarry was when the step began.
    quarry: usize,
    /// The rank, without the distance left.
    cost: f32,
    /// Whether the risk of its last move is counted in the cost.
    weighed: bool,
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
    let follower = Follower { route, distances, ends: Mutex::default() };
    let root = Node::root(Attempt::new(start));
    let outcome = search(&follower, follower.begin(0, &root, &root.run, Note::default(), 0.0), limits);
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
            map.map_or(0.0, |map| map.from(pos) - 2.0 * moved(map)).max(pos.distance(target))
        };
        targets.iter().map(to).reduce(f32::min).unwrap_or(0.0)
    }

    /// The lead that starts a step, with the rank that it is to have.
    fn begin(&self, step: usize, from: &Arc<Node>, run: &Attempt, mut note: Note, rank: f32) -> Lead<Note> {
        if let Some(Task::Seek(goal, _)) = self.route.steps.get(step).map(|step| &step.task) {
            note.quarry = goal.quarry(&run.sim);
        }
        note.ends = ended(&note.ends, run).take(step).collect();
        self.keep_if_furthest(note.ends.clone());
        note = Note { step, weighed: true, cost: rank - HASTE * PACE * self.distance(step, &run.sim), ..note };
        let key = signature::hash((step, run.sim.checksum()));
        Lead { from: from.clone(), tail: run.script.since(from.run.script.end), key, rank, traits: Vec::new(), note }
    }

    fn try_move(
        &self,
        chosen: Move,
        node: &Arc<Node>,
        note: &Note,
        goal: &Goal,
        keep: &Condition,
    ) -> (Option<Lead<Note>>, u32) {
        let (mut run, was) = (node.run.clone(), &node.run.sim);
        let (mut cost, mut met, mut strayed) = (0.0, false, false);
        chosen.play(&mut run, |Attempt { sim, .. }| {
            met = goal.is_met(sim, note.quarry);
            strayed = !keep.holds(sim) || (!met && steered(sim).0.id != steered(was).0.id);
            cost += if chosen == Move::Wait { 0.5 } else { 1.0 } + unease(sim, goal);
            if met || strayed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (sim, tail) = (&run.sim, run.script.since(node.run.script.end));
        let ticks = tail.end - node.run.script.end;
        if strayed || (sim.mode() != Mode::Forward && !met) {
            return (None, ticks);
        }
        let vigour = |sim: &Sim| sim.world().entities.iter().filter_map(|it| it.kind.health()).sum::<f32>();
        cost += note.cost + presses(&tail) + if vigour(sim) < vigour(was) && !met { HARM_DONE } else { 0.0 };
        let context = signature::hash((note.step, met, signature::of_settings(sim)));
        let here = (context, signature::tile(steered(sim).0.pos));
        let pairs = signature::changeable_near(sim).map(|other| Feature::new(2, (here, signature::of_entity(other))));
        let traits = pairs.chain([Feature::new(0, (context, signature::place(sim)))]);
        let lead = Lead {
            from: node.clone(),
            key: signature::hash((note.step, met, signature::of_the_present(sim))),
            rank: cost + if met { 0.0 } else { HASTE * PACE * self.distance(note.step, sim) },
            traits: traits.collect(),
            note: Note { cost, weighed: tail.changes.is_empty(), ..note.clone() },
            tail,
        };
        (Some(lead), ticks)
    }
}

fn presses(tail: &Script) -> f32 {
    let jumps = tail.changes.iter().any(|(_, input)| input.held.has(Button::Jump));
    PRESS * tail.changes.len() as f32 + if jumps { JUMP } else { 0.0 }
}

/// The cost of one tick spent as a careful player would not.
fn unease(sim: &Sim, goal: &Goal) -> f32 {
    let (body, legs) = steered(sim);
    let berth = body.rect().grown(BERTH);
    let mut near = signature::others(sim).filter(|other| other.body.rect().overlaps(berth));
    let is_beside = |other: &Entity| body.rect().max.y > other.body.pos.y;
    let shaves = near.any(|other| other.kind.harm().is_some() && is_beside(other));
    let meddles = legs.pushing && !matches!(goal, Goal::Reach(_));
    CLOSE_SHAVE * f32::from(shaves) + MEDDLING * f32::from(meddles)
}

impl Explorer for Follower<'_> {
    type Note = Note;

    const BATCH: usize = 1;
    const KEEPS_RIVALS: bool = true;

    fn boredom(&self, novelty_penalty: u32) -> f32 {
        12.0 * (novelty_penalty * novelty_penalty) as f32
    }

    fn has_patience(&self, states: usize, troubles: usize) -> bool {
        states < MAX_STATES && troubles < MAX_TRIES
    }

    fn visit(&self, mut lead: Lead<Note>) -> (Visit<Note>, u32) {
        let from = lead.from.clone();
        let mut run = from.run.clone();
        let sooner = lead.tail.end.saturating_sub(WIDE_SLIP);
        run.follow(&lead.tail, sooner);
        let mut earlier = from.earlier.as_ref().filter(|_| run.script.end > sooner).unwrap_or(&run).clone();
        earlier.follow(&run.script, sooner);
        run.follow(&lead.tail, lead.tail.end);
        let mut ticks = lead.tail.end - from.run.script.end;
        if is_solved(&run.sim) && lead.note.weighed {
            self.keep_if_furthest(ended(&lead.note.ends, &run).collect());
            return (Visit::Solved(Box::new(run)), ticks);
        }
        let (step, quarry) = (lead.note.step, lead.note.quarry);
        let task = &self.route.steps[step].task;
        if let (false, Task::Seek(goal, _)) = (std::mem::replace(&mut lead.note.weighed, true), task) {
            let must_meet = !goal.settles() && goal.is_met(&run.sim, quarry);
            let start = from.earlier.as_ref().unwrap_or(&from.run);
            let (risk, spent) = risk(start, from.run.script.end, &run, |sim| !must_meet || goal.is_met(sim, quarry));
            ticks += spent;
            if risk > 0.0 || is_solved(&run.sim) {
                lead.note.cost += risk;
                lead.rank += risk;
                return (Visit::Deferred(lead), ticks);
            }
        }
        let (pos, distance) = (steered(&run.sim).0.pos, self.distance(step, &run.sim));
        let mut standing = Standing { stage: step, distance, pos, tick: run.script.end, trouble: None };
        let node = from.child(run, Some(earlier));
        let (mut run, mut note) = (node.run.clone(), lead.note.clone());
        let done = match task {
            _ if run.sim.mode() == Mode::Won => {
                Err(format!("the exit was reached with only {} of the shards", run.sim.shards_taken()))
            }
            Task::Seek(goal, _) if goal.is_met(&run.sim, quarry) => {
                if goal.settles() {
                    settle(&mut run);
                }
                Ok(())
            }
            Task::Seek(..) if run.sim.mode() == Mode::Dead => Err("the player is dead".to_owned()),
            Task::Seek(goal, keep) => {
                let tries = moves::plain(&run.sim).into_iter().map(|it| self.try_move(it, &node, &note, goal, keep));
                let leads = tries.inspect(|(_, spent)| ticks += spent).filter_map(|(lead, _)| lead).collect();
                return (Visit::Expanded(lead, leads, standing), ticks);
            }
            Task::Do(act) => act.play(&mut run, &mut note.marks),
        };
        ticks += run.script.end - node.run.script.end;
        let next = match done {
            Ok(()) => vec![self.begin(step + 1, &node, &run, note, lead.rank - COMMITMENT)],
            Err(trouble) => {
                standing =
                    Standing { distance: -1.0, pos: steered(&run.sim).0.pos, trouble: Some(trouble), ..standing };
                Vec::new()
            }
        };
        (Visit::Expanded(lead, next, standing), ticks)
    }
}
