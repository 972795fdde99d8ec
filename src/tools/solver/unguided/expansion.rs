//! Tries everything that can be done from one state, and gathers the states that it passes on the way.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use fnv::FnvHashSet;

use super::choices::Origin;
use super::knowledge::{Knowledge, Lessons};
use super::known_solution::{Checkpoint, KnownSolution};
use super::novelty::Approach;
use super::roadmap::{Edge, Site, Survey, Takeoff};
use super::walking::Driver;
use crate::game::input::{Inputs, Seat};
use crate::game::level::{Clock, Power};
use crate::game::sim::{Event, Mode, Sim};
use crate::game::world::Entity;
use crate::tools::solver::attempt::{Attempt, has_footing, steered};
use crate::tools::solver::moves::Move;
use crate::tools::solver::search::{Candidate, Node};
use crate::tools::solver::signature::{self, half_tile};

/// A flight offers a state this often, in ticks, as do a wait and a pause.
const MID_AIR: u32 = 9;
const MID_WAIT: u32 = 10;
const MID_PAUSE: u32 = 30;
const AFTER_A_PRESS: u32 = 40;
/// A rewind offers one each time that it has gone so many frames.
const MID_REWIND: u32 = 12;

/// What is kept with each candidate.
#[derive(Clone, Copy, Default)]
pub struct Lineage {
    pub changed_what_lasts: bool,
    pub origin: Origin,
    pub takeoff: Option<Takeoff>,
    /// The latest tick of the known solution that it has passed.
    pub followed: u32,
    /// Who is being steered.
    pub seat: Seat,
}

pub struct Expansion<'a> {
    pub knowledge: &'a Knowledge<'a>,
    pub node: Arc<Node>,
    pub lineage: Lineage,
    pub closed: &'a FnvHashSet<u64>,
    pub children: Vec<Candidate<Lineage>>,
    pub lessons: Lessons,
    pub solution: Option<Attempt>,
    pub ticks: u32,
}

/// One run that sets out from the state.
#[derive(Clone)]
struct Branch {
    run: Attempt,
    lineage: Lineage,
    /// As they were a tick ago.
    lasting_settings: u64,
    shards: usize,
}

/// A branch that is steered from outside, and not by a move.
struct Trip<'a, 'b> {
    expansion: &'b mut Expansion<'a>,
    branch: Branch,
    /// Whether it stops for nothing but the objective, as a solution may die and rewind.
    is_scripted: bool,
    /// Whether it was stopped by a change that lasts, which is no failure.
    has_changed_what_lasts: bool,
}

/// What a rewind leaves as it is.
fn lasting(sim: &Sim) -> impl Iterator<Item = &Entity> {
    sim.world().entities.iter().filter(|entity| entity.body.clock == Clock::Immune)
}

/// Changes when the player takes, pulls or presses something that lasts.
fn lasting_settings(sim: &Sim) -> u64 {
    let placed = lasting(sim).filter(|entity| entity.body.id.thing().is_some());
    placed.fold(0, |sum, it| sum.wrapping_mul(31).wrapping_add(1 + u64::from(signature::setting(it))))
}

/// Why a run stops short.
#[derive(PartialEq)]
enum Interruption {
    Solved,
    Refused,
    ChangedWhatLasts,
}

impl<'a> Expansion<'a> {
    fn branch(&self) -> Branch {
        let (run, lineage) = (self.node.run.clone(), Lineage { origin: Origin::Move, ..self.lineage });
        Branch { lasting_settings: lasting_settings(&run.sim), shards: run.sim.shards_taken(), run, lineage }
    }

    fn offer(&mut self, run: &Attempt, lineage: Lineage, mid_air: bool) {
        let (sim, novelty) = (&run.sim, &self.knowledge.novelty);
        let changed_what_lasts = !lasting(sim).eq(lasting(&self.node.run.sim));
        let can_go_on = match sim.mode() {
            Mode::Won => false,
            Mode::Forward | Mode::Rewind => sim.players().all(|it| it.player.is_alive()),
            Mode::Dead => {
                novelty.has(Power::Echo)
                    || (novelty.has(Power::Rewind) && sim.shards_taken() > self.node.run.sim.shards_taken())
            }
        };
        if !can_go_on {
            return;
        }
        let key = novelty.key(sim);
        if !self.closed.contains(&key) {
            let features = novelty.features(sim, Approach { mid_air, changed_what_lasts });
            let (tail, data) = (
                run.script.since(self.node.run.script.end),
                Lineage { changed_what_lasts, seat: sim.own().seat, ..lineage },
            );
            let rank = self.knowledge.rank(run, lineage.followed);
            self.children.push(Candidate { parent: self.node.clone(), tail, key, rank, features, data });
        }
    }

    /// Takes in the tick that has just been played.
    fn watch(
        &mut self,
        run: &Attempt,
        lineage: &mut Lineage,
        settings: &mut u64,
        shards: &mut usize,
    ) -> Option<Interruption> {
        let (sim, now) = (&run.sim, lasting_settings(&run.sim));
        let has_changed = std::mem::replace(settings, now) != now;
        let took_a_shard = has_changed && std::mem::replace(shards, sim.shards_taken()) < *shards;
        self.ticks += 1;
        self.lessons
            .surveys
            .extend(self.knowledge.roadmap.watch(run, &mut lineage.takeoff, took_a_shard).map(Survey::Seen));
        if self.knowledge.novelty.objective.is_met(sim) {
            self.solution.get_or_insert_with(|| run.clone());
            Some(Interruption::Solved)
        } else if sim.events().iter().any(|event| matches!(event, Event::Refused(..))) {
            Some(Interruption::Refused)
        } else {
            (has_changed && sim.mode() == Mode::Forward).then_some(Interruption::ChangedWhatLasts)
        }
    }

    pub fn try_move(&mut self, chosen: Move) {
        let mut branch = self.branch();
        branch.lineage.takeoff.take_if(|_| chosen == Move::Switch);
        let is_a_press = matches!(chosen, Move::Tap(_) | Move::Aim(..));
        if self.play(chosen, &mut branch) && is_a_press && has_footing(&branch.run.sim) {
            // What a press does often shows only after a moment.
            self.play(Move::Linger { longest: AFTER_A_PRESS, idle: 0 }, &mut branch);
        }
    }

    /// Says whether it was played to its end.
    fn play(&mut self, chosen: Move, branch: &mut Branch) -> bool {
        let Branch { run, lineage, lasting_settings, shards } = branch;
        let place = |sim: &Sim| steered(sim).0.pos.to_array().map(half_tile);
        let (mut ticks, mut offered_at, mut offered_in) = (0, run.sim.playhead().frame(), place(&run.sim));
        let (first, mut interruption) = (self.children.len(), None);
        chosen.play(run, |run| {
            let (sim, frame) = (&run.sim, run.sim.playhead().frame());
            ticks += 1;
            interruption = self.watch(run, lineage, lasting_settings, shards);
            if interruption.is_some() {
                return ControlFlow::Break(());
            }
            let is_due = match chosen {
                Move::Fly(_) => ticks % MID_AIR == 0 && !has_footing(sim),
                Move::Run(_) | Move::Scale(_) => has_footing(sim) && place(sim) != offered_in,
                Move::Linger { .. } => has_footing(sim) && ticks % MID_WAIT == 0,
                Move::Rewind(_) => frame.abs_diff(offered_at) >= MID_REWIND || ticks % MID_PAUSE == 0,
                Move::Walk(_) | Move::Climb(_) | Move::Wait | Move::Tap(_) | Move::Aim(..) | Move::Switch => false,
            };
            if is_due && sim.mode() != Mode::Dead {
                (offered_at, offered_in) = (frame, place(sim));
                let origin = if matches!(chosen, Move::Linger { longest, .. } if longest > AFTER_A_PRESS) {
                    Origin::Wait
                } else {
                    Origin::Move
                };
                self.offer(run, Lineage { origin, ..*lineage }, matches!(chosen, Move::Fly(_)));
            }
            ControlFlow::Continue(())
        });
        if interruption != Some(Interruption::Refused) {
            // Ahead of those on its way, one of which may have the same key.
            let on_its_way = self.children.len();
            self.offer(run, *lineage, false);
            self.children[first..].rotate_left(on_its_way - first);
        }
        interruption.is_none()
    }

    fn trip(&mut self, branch: Branch, is_scripted: bool) -> Trip<'a, '_> {
        Trip { expansion: self, branch, is_scripted, has_changed_what_lasts: false }
    }

    /// Follows a tree of the roadmap's edges, and offers each end, and each place where an edge fails.
    pub fn travel(&mut self, tree: &BTreeMap<Site, Vec<&Edge>>, ends: &[Site]) {
        let mut open = vec![(Site::of(&self.node.run.sim), self.branch())];
        while let Some((site, branch)) = open.pop() {
            let edges = tree.get(&site).map_or(&[][..], Vec::as_slice);
            for (edge, branch) in edges.iter().zip(std::iter::repeat_n(branch, edges.len())) {
                let ((from, to), mut trip) = (edge.ends(), self.trip(branch, false));
                let worked = edge.follow(&mut trip).is_some();
                let Trip { branch, has_changed_what_lasts, .. } = trip;
                if !has_changed_what_lasts {
                    self.lessons.surveys.push(Survey::Tried { from, to, worked });
                }
                if !worked || ends.contains(&to) {
                    self.offer(&branch.run, Lineage { origin: Origin::Journey, ..branch.lineage }, false);
                }
                open.extend(worked.then_some((to, branch)));
            }
        }
    }

    /// Takes up the known solution, and offers each checkpoint that it passes.
    pub fn rejoin(&mut self, known: &KnownSolution, at: &Checkpoint, waits: bool) {
        let (objective, mut trip) = (self.knowledge.novelty.objective, self.trip(self.branch(), false));
        if KnownSolution::rejoin(&mut trip, at, waits).is_some() {
            trip.is_scripted = true;
            known.follow(&mut trip, at, &objective, |trip, tick| {
                trip.branch.lineage.followed = tick.max(trip.branch.lineage.followed);
                trip.expansion.offer(&trip.branch.run, trip.branch.lineage, false);
            });
        }
        let Branch { run, lineage, .. } = trip.branch;
        self.offer(&run, lineage, false);
    }
}

impl Driver for Trip<'_, '_> {
    fn sim(&self) -> &Sim {
        &self.branch.run.sim
    }

    fn play(&mut self, inputs: Inputs) -> Option<()> {
        let Branch { run, lineage, lasting_settings, shards } = &mut self.branch;
        run.play(inputs);
        let goes_on = match self.expansion.watch(run, lineage, lasting_settings, shards) {
            Some(Interruption::Solved) => false,
            Some(Interruption::ChangedWhatLasts) => {
                self.has_changed_what_lasts = true;
                self.is_scripted
            }
            Some(Interruption::Refused) | None => self.is_scripted || run.sim.mode() == Mode::Forward,
        };
        (goes_on && run.sim.mode() != Mode::Won).then_some(())
    }
}
