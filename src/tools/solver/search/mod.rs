//! A best-first search over forks of the simulation, which a [`Strategy`] steers.

mod effort;
mod frontier;
mod node;

use std::time::Instant;

use fnv::FnvHashSet;
use rayon::prelude::*;

use super::attempt::Attempt;
pub use effort::{Effort, Limits, SearchProgress, StopReason};
pub use frontier::Familiarity;
use frontier::Frontier;
pub use node::{Candidate, Node};

pub struct SearchOutcome {
    pub found: Result<Attempt, StopReason>,
    pub effort: Effort,
}

/// What came of one candidate's turn.
pub enum Visit<S: Strategy> {
    Solved(Box<Attempt>),
    /// It is worse than it looked, and waits again.
    Deferred(Candidate<S::Data>),
    Expanded {
        candidate: Candidate<S::Data>,
        children: Vec<Candidate<S::Data>>,
        progress: SearchProgress,
    },
}

/// Which of the candidates that share a key is expanded.
#[derive(PartialEq)]
pub enum Duplicates {
    /// They all wait, and may be deferred.
    KeepBest,
    /// The others are never stored, which saves memory.
    KeepFirst,
}

pub trait Strategy: Sync + Sized {
    /// What it keeps with each candidate.
    type Data: Send;
    /// What a visit found out that later ones can use.
    type Findings: Send;

    /// Candidates that are visited at once. It does not depend on the threads, so neither does the result.
    const BATCH: usize;
    const DUPLICATES: Duplicates;

    /// What is added to the rank of a candidate whose newest feature is this familiar.
    fn novelty_cost(familiarity: Familiarity) -> f32;

    /// Also gives the ticks that it simulated. A child with one of the `closed` keys would be thrown away.
    fn visit(&self, candidate: Candidate<Self::Data>, closed: &FnvHashSet<u64>) -> (Visit<Self>, Self::Findings, u32);

    /// Is called between batches, in the order of the visits.
    fn learn(&mut self, findings: Self::Findings);

    /// Whether to go on, when the furthest stage was reached so many states ago and has failed so often.
    fn should_go_on(&self, _states: usize, _errors: usize) -> bool {
        true
    }
}

fn next_batch<S: Strategy>(frontier: &mut Frontier<S::Data>) -> Vec<Candidate<S::Data>> {
    let mut batch = Vec::new();
    while batch.len() < S::BATCH
        && let Some(candidate) = frontier.pop()
    {
        match S::DUPLICATES {
            Duplicates::KeepBest if frontier.closed().contains(&candidate.key) => continue,
            Duplicates::KeepBest => {}
            // At once, or the whole batch would be chosen for the same new feature.
            Duplicates::KeepFirst => frontier.count(&candidate),
        }
        batch.push(candidate);
    }
    batch
}

fn admit<S: Strategy>(frontier: &mut Frontier<S::Data>, candidate: Candidate<S::Data>) {
    let is_open = match S::DUPLICATES {
        Duplicates::KeepBest => !frontier.closed().contains(&candidate.key),
        Duplicates::KeepFirst => frontier.close(candidate.key),
    };
    if is_open {
        frontier.push(candidate);
    }
}

pub fn search<S: Strategy>(strategy: &mut S, first: Candidate<S::Data>, limits: Limits) -> SearchOutcome {
    let (began, root, mut frontier) = (Instant::now(), first.parent.clone(), Frontier::new(S::novelty_cost));
    admit::<S>(&mut frontier, first);
    let furthest = SearchProgress { distance: f32::MAX, ..SearchProgress::default() };
    let (mut effort, mut advanced_at, mut errors) = (Effort { furthest, ..Effort::default() }, 0, 0);
    let stop = loop {
        let batch = next_batch::<S>(&mut frontier);
        if batch.is_empty() {
            break if effort.dropped == 0 { StopReason::Exhausted } else { StopReason::Memory };
        }
        let closed = frontier.closed();
        let visits: Vec<_> = batch.into_par_iter().map(|candidate| strategy.visit(candidate, closed)).collect();
        effort.time = began.elapsed();
        for (visit, findings, ticks) in visits {
            effort.ticks += u64::from(ticks);
            strategy.learn(findings);
            match visit {
                Visit::Solved(run) => return SearchOutcome { found: Ok(*run), effort },
                Visit::Deferred(candidate) => frontier.push(candidate),
                Visit::Expanded { candidate, children, progress } => {
                    if S::DUPLICATES == Duplicates::KeepBest {
                        frontier.count(&candidate);
                        frontier.close(candidate.key);
                    }
                    children.into_iter().for_each(|child| admit::<S>(&mut frontier, child));
                    effort.states += 1;
                    if progress.stage > effort.furthest.stage {
                        (advanced_at, errors) = (effort.states, 0);
                    }
                    errors += usize::from(progress.stage >= effort.furthest.stage && progress.error.is_some());
                    if (progress.stage, -progress.distance) > (effort.furthest.stage, -effort.furthest.distance) {
                        effort.furthest = progress;
                    }
                }
            }
        }
        while root.total_bytes() + frontier.bytes() > limits.memory && frontier.drop_worst() {
            effort.dropped += 1;
        }
        if !(limits.watcher)(&effort) {
            break StopReason::Interrupted;
        } else if effort.time >= limits.time {
            break StopReason::Time;
        } else if effort.states >= limits.states || !strategy.should_go_on(effort.states - advanced_at, errors) {
            break StopReason::States;
        }
    };
    SearchOutcome { found: Err(stop), effort }
}
