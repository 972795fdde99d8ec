//! The candidates that wait, in the order of their rank and of how new they are.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use fnv::FnvHashSet;

use super::node::Candidate;
use crate::tools::solver::signature::Feature;

/// Features are counted by their hash. Two that share a counter only seem a little less new.
const FEATURE_COUNTERS: usize = 1 << 22;

/// How familiar a feature is.
#[derive(Clone, Copy)]
pub struct Familiarity {
    pub penalty: u32,
    /// How many expanded states have had it.
    pub seen: u32,
    /// How many states were expanded because of a feature of its family.
    pub family_turns: u32,
}

pub struct Frontier<Data> {
    /// By priority, and the newest first among equals.
    waiting: BTreeMap<(i64, Reverse<u64>), Candidate<Data>>,
    serial: u64,
    /// The keys that no new candidate may have.
    closed: FnvHashSet<u64>,
    seen: Vec<u16>,
    family_turns: Vec<u32>,
    /// What the newest of a candidate's features adds to its rank.
    cost: fn(Familiarity) -> f32,
}

impl<Data> Frontier<Data> {
    pub fn new(cost: fn(Familiarity) -> f32) -> Self {
        let (waiting, closed) = Default::default();
        let (seen, family_turns) = (vec![0; FEATURE_COUNTERS], vec![0; 1 << u16::BITS]);
        Self { waiting, serial: 0, closed, seen, family_turns, cost }
    }

    /// The feature that makes it most worth expanding, and the cost of that.
    fn newest_feature(&self, candidate: &Candidate<Data>) -> Option<(Feature, f32)> {
        let costs = candidate.features.iter().map(|&feature| {
            let seen = self.seen[feature.hash as usize % FEATURE_COUNTERS].into();
            let family_turns = self.family_turns[usize::from(feature.family)];
            (feature, (self.cost)(Familiarity { penalty: feature.penalty.into(), seen, family_turns }))
        });
        costs.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn priority(&self, candidate: &Candidate<Data>) -> i64 {
        (candidate.rank + self.newest_feature(candidate).map_or(0.0, |(_, cost)| cost)) as i64
    }

    pub fn push(&mut self, candidate: Candidate<Data>) {
        self.push_at(self.priority(&candidate), candidate);
    }

    fn push_at(&mut self, priority: i64, candidate: Candidate<Data>) {
        self.serial += 1;
        self.waiting.insert((priority, Reverse(self.serial)), candidate);
    }

    /// Priorities only ever get worse, so each is brought up to date when it reaches the front.
    pub fn pop(&mut self) -> Option<Candidate<Data>> {
        loop {
            let ((was, _), candidate) = self.waiting.pop_first()?;
            match self.priority(&candidate) {
                now if now <= was => return Some(candidate),
                now => self.push_at(now, candidate),
            }
        }
    }

    /// Drops the least promising candidate, and says whether there was one.
    pub fn drop_worst(&mut self) -> bool {
        self.waiting.pop_last().is_some()
    }

    pub fn closed(&self) -> &FnvHashSet<u64> {
        &self.closed
    }

    /// Says whether the key was still open.
    pub fn close(&mut self, key: u64) -> bool {
        self.closed.insert(key)
    }

    /// Notes that it is expanded, which makes others like it less new.
    pub fn count(&mut self, candidate: &Candidate<Data>) {
        if let Some((feature, _)) = self.newest_feature(candidate) {
            self.family_turns[usize::from(feature.family)] += 1;
        }
        for feature in &candidate.features {
            let seen = &mut self.seen[feature.hash as usize % FEATURE_COUNTERS];
            *seen = seen.saturating_add(1);
        }
    }

    pub fn bytes(&self) -> usize {
        const TAIL_AND_FEATURES: usize = 300;
        self.waiting.len() * (2 * size_of::<Candidate<Data>>() + TAIL_AND_FEATURES) + self.closed.capacity() * 9
    }
}
