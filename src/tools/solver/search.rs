//! A best-first search over forks of the simulation, which an [`Explorer`] steers.
//!
//! A state that waits its turn is only a [`Lead`]: its parent and a few inputs. It is simulated again if its turn
//! comes, which costs one move in twenty and saves keeping a simulation for each.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use fnv::FnvHashSet;
use glam::Vec2;
use rayon::prelude::*;

use super::attempt::{Attempt, Script};
use super::signature::Feature;
use crate::game::world::{Cue, Entity};

/// Slots for counting traits. Two traits that share one only seem a little less new.
const TRAIT_SLOTS: usize = 1 << 22;

/// What a search may spend.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub states: usize,
    pub time: Duration,
    /// In bytes, by the search's own estimate.
    pub memory: usize,
    /// Sees the effort so far, often. The search stops when it answers false.
    pub watcher: &'a (dyn Fn(&Effort) -> bool + Sync),
}

/// How much a search has done, and how far it has got.
#[derive(Clone, Debug, Default)]
pub struct Effort {
    /// Distinct states whose moves were tried.
    pub states: usize,
    pub ticks: u64,
    pub time: Duration,
    /// Leads that were dropped to keep within the memory.
    pub forgotten: usize,
    pub furthest: Standing,
}

/// How far one state has got.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// Steps of a route done, or shards taken.
    pub stage: usize,
    /// Tiles from what it wants next.
    pub distance: f32,
    pub pos: Vec2,
    pub tick: u32,
    /// Why it could go no further, if that is known.
    pub trouble: Option<String>,
}

/// Why a search ended with nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// Every state that it could tell apart was tried.
    Exhausted,
    States,
    Memory,
    Time,
    Interrupted,
}

pub struct SearchOutcome {
    pub found: Result<Attempt, StopReason>,
    pub effort: Effort,
}

/// An expanded state, which lives for as long as a lead starts from it.
pub struct Node {
    pub run: Attempt,
    /// The same run a few ticks sooner, for an explorer that tries presses early.
    pub earlier: Option<Attempt>,
    bytes: usize,
    held: Arc<AtomicUsize>,
}

impl Node {
    pub fn root(run: Attempt) -> Arc<Self> {
        Arc::new(Self { run, earlier: None, bytes: 0, held: Arc::default() })
    }

    pub fn child(&self, run: Attempt, earlier: Option<Attempt>) -> Arc<Self> {
        // Measured: the chunk lists of a fork, and what one frame takes beside its entities and cues.
        const FORK: usize = 2_000;
        const FRAME: usize = 500;
        let world = run.sim.world();
        let moving = world.entities.iter().filter(|entity| entity.body.vel != Vec2::ZERO).count();
        let frame = FRAME + (moving + 1) * size_of::<Entity>() + world.cues.len() * size_of::<Cue>();
        let fork = FORK + 2 * size_of_val(&*world.entities) + size_of_val(&*run.script.changes);
        let frames = run.sim.playhead().frame().saturating_sub(self.run.sim.playhead().frame()) as usize;
        let bytes = fork * (1 + usize::from(earlier.is_some())) + frames * frame;
        self.held.fetch_add(bytes, Ordering::Relaxed);
        Arc::new(Self { run, earlier, bytes, held: self.held.clone() })
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.held.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}

pub struct Lead<Note> {
    pub from: Arc<Node>,
    pub tail: Script,
    /// States with equal keys are expanded once.
    pub key: u64,
    /// Lower goes first.
    pub rank: f32,
    pub traits: Vec<Feature>,
    pub note: Note,
}

pub enum Visit<Note> {
    Solved(Box<Attempt>),
    /// It is worse than it looked, and waits again.
    Deferred(Lead<Note>),
    Expanded(Lead<Note>, Vec<Lead<Note>>, Standing),
}

pub trait Explorer: Sync {
    type Note: Send;

    /// Leads that are visited at once. It does not depend on the threads, so neither does the result.
    const BATCH: usize;
    /// Whether leads with one key all wait, so that the best is expanded. Otherwise the first is, which saves memory.
    const KEEPS_RIVALS: bool;

    /// What is added to the rank of a lead whose newest trait is this dull.
    fn boredom(&self, novelty_penalty: u32) -> f32;

    /// Also gives the ticks that it simulated.
    fn visit(&self, lead: Lead<Self::Note>) -> (Visit<Self::Note>, u32);

    /// Whether to go on, when the furthest stage was reached so many states ago and has met trouble so often.
    fn has_patience(&self, _states: usize, _troubles: usize) -> bool {
        true
    }
}

struct Frontier<'a, E: Explorer> {
    explorer: &'a E,
    /// By priority, and the newest first among equals.
    leads: BTreeMap<(i64, Reverse<u64>), Lead<E::Note>>,
    serial: u64,
    /// The keys that no new lead may have.
    taken: FnvHashSet<u64>,
    counts: Vec<u16>,
}

impl<E: Explorer> Frontier<'_, E> {
    fn priority(&self, lead: &Lead<E::Note>) -> i64 {
        let count = |it: &Feature| u32::from(self.counts[it.hash as usize % TRAIT_SLOTS]);
        let novelty_penalty =
            lead.traits.iter().map(|it| u32::from(it.novelty_penalty) + (count(it) + 1).ilog2()).min();
        (lead.rank + self.explorer.boredom(novelty_penalty.unwrap_or(0))) as i64
    }

    fn push(&mut self, lead: Lead<E::Note>) {
        if if E::KEEPS_RIVALS { !self.taken.contains(&lead.key) } else { self.taken.insert(lead.key) } {
            self.queue(lead);
        }
    }

    fn queue(&mut self, lead: Lead<E::Note>) {
        self.serial += 1;
        self.leads.insert((self.priority(&lead), Reverse(self.serial)), lead);
    }

    fn pop(&mut self) -> Option<Lead<E::Note>> {
        loop {
            let ((priority, _), lead) = self.leads.pop_first()?;
            if E::KEEPS_RIVALS && self.taken.contains(&lead.key) {
                continue;
            } else if self.priority(&lead) <= priority {
                return Some(lead);
            }
            self.queue(lead);
        }
    }

    fn close(&mut self, lead: &Lead<E::Note>) {
        for it in &lead.traits {
            let count = &mut self.counts[it.hash as usize % TRAIT_SLOTS];
            *count = count.saturating_add(1);
        }
        self.taken.insert(lead.key);
    }

    fn bytes(&self) -> usize {
        const TAIL_AND_TRAITS: usize = 300;
        self.leads.len() * (2 * size_of::<Lead<E::Note>>() + TAIL_AND_TRAITS) + self.taken.capacity() * 9
    }
}

pub fn search<E: Explorer>(explorer: &E, first: Lead<E::Note>, limits: Limits) -> SearchOutcome {
    let (began, held) = (Instant::now(), first.from.held.clone());
    let (leads, taken) = Default::default();
    let mut frontier = Frontier { explorer, leads, serial: 0, taken, counts: vec![0; TRAIT_SLOTS] };
    frontier.push(first);
    let mut effort = Effort { furthest: Standing { distance: f32::MAX, ..Standing::default() }, ..Effort::default() };
    let (mut advanced_at, mut troubles) = (0, 0);
    let stop = loop {
        let batch: Vec<_> = std::iter::from_fn(|| frontier.pop()).take(E::BATCH).collect();
        if batch.is_empty() {
            break if effort.forgotten == 0 { StopReason::Exhausted } else { StopReason::Memory };
        }
        let visits: Vec<_> = batch.into_par_iter().map(|lead| explorer.visit(lead)).collect();
        effort.time = began.elapsed();
        for (visit, ticks) in visits {
            effort.ticks += u64::from(ticks);
            match visit {
                Visit::Solved(run) => return SearchOutcome { found: Ok(*run), effort },
                Visit::Deferred(lead) => frontier.queue(lead),
                Visit::Expanded(lead, leads, standing) => {
                    frontier.close(&lead);
                    leads.into_iter().for_each(|lead| frontier.push(lead));
                    effort.states += 1;
                    if standing.stage > effort.furthest.stage {
                        (advanced_at, troubles) = (effort.states, 0);
                    }
                    troubles += usize::from(standing.stage >= effort.furthest.stage && standing.trouble.is_some());
                    if (standing.stage, -standing.distance) > (effort.furthest.stage, -effort.furthest.distance) {
                        effort.furthest = standing;
                    }
                }
            }
        }
        while held.load(Ordering::Relaxed) + frontier.bytes() > limits.memory && frontier.leads.pop_last().is_some() {
            effort.forgotten += 1;
        }
        if !(limits.watcher)(&effort) {
            break StopReason::Interrupted;
        } else if effort.time >= limits.time {
            break StopReason::Time;
        } else if effort.states >= limits.states || !explorer.has_patience(effort.states - advanced_at, troubles) {
            break StopReason::States;
        }
    };
    SearchOutcome { found: Err(stop), effort }
}

impl std::fmt::Display for StopReason {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(match self {
            Self::Exhausted => "it ran out of states to try",
            Self::States => "it reached its limit of states",
            Self::Memory => "it ran out of memory",
            Self::Time => "it ran out of time",
            Self::Interrupted => "it was interrupted",
        })
    }
}
