//! The states of a search: those that have been expanded, and those that wait their turn.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use glam::Vec2;

use crate::game::world::{Cue, Entity};
use crate::tools::solver::attempt::{Attempt, Script};
use crate::tools::solver::signature::Feature;

/// An expanded state, which lives for as long as a candidate starts from it.
pub struct Node {
    pub run: Attempt,
    /// The same run a few ticks sooner, for a strategy that tries presses early.
    pub earlier: Option<Attempt>,
    bytes: usize,
    /// The bytes of all the search's nodes.
    total: Arc<AtomicUsize>,
}

/// A state that waits its turn, kept as its parent and a few inputs. It is simulated again if its turn comes, which
/// costs one move in twenty and saves keeping a simulation for each.
pub struct Candidate<Data> {
    pub parent: Arc<Node>,
    pub tail: Script,
    /// States with equal keys are expanded once.
    pub key: u64,
    /// Lower goes first.
    pub rank: f32,
    pub features: Box<[Feature]>,
    pub data: Data,
}

impl Node {
    pub fn root(run: Attempt) -> Arc<Self> {
        Arc::new(Self { run, earlier: None, bytes: 0, total: Arc::default() })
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
        self.total.fetch_add(bytes, Ordering::Relaxed);
        Arc::new(Self { run, earlier, bytes, total: self.total.clone() })
    }

    /// The memory that this search's nodes take together.
    pub fn total_bytes(&self) -> usize {
        self.total.load(Ordering::Relaxed)
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.total.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}
