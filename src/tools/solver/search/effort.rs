//! What a search may spend, and what it has spent.

use std::time::Duration;

use glam::Vec2;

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
    /// Candidates that were dropped to keep within the memory.
    pub dropped: usize,
    pub furthest: SearchProgress,
}

/// How far one state has got.
#[derive(Clone, Debug, Default)]
pub struct SearchProgress {
    /// Steps of a route done, or shards taken.
    pub stage: usize,
    /// Tiles from what it wants next.
    pub distance: f32,
    pub pos: Vec2,
    pub tick: u32,
    /// Why it could go no further, if that is known.
    pub error: Option<String>,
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
