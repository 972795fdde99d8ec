//! Copies of the game along a recording, from which any tick is quickly reached. They keep within a budget of memory.

use std::time::{Duration, Instant};

use crate::game::recording::Playback;
use crate::game::sim::Sim;
use crate::game::time::TICKS_PER_SECOND;
use crate::view::View;

/// In bytes, as far as the histories can count them.
pub const BUDGET: usize = 16 << 20;
const MAX_KEYFRAMES: u32 = 256;

/// The game at one tick, and the picture of it.
#[derive(Clone)]
pub struct ReplayState {
    pub playback: Playback,
    pub view: View,
    /// How long the tick took, for the debug overlay.
    pub tick_time: Duration,
}

impl ReplayState {
    pub fn sim(&self) -> &Sim {
        self.playback.sim()
    }

    pub fn tick(&self) -> u32 {
        self.sim().ticks()
    }

    /// Plays one tick, unless it is over. Says whether it did.
    pub fn step(&mut self) -> bool {
        let began = Instant::now();
        let has_moved = self.playback.tick();
        if has_moved {
            self.tick_time = began.elapsed();
            self.view.observe(self.playback.sim());
        }
        has_moved
    }
}

/// What one keyframe weighs.
#[derive(Clone, Copy)]
struct KeyframeSize {
    tick: u32,
    /// The bytes of its present, which it shares with no other.
    own: usize,
    history: usize,
    frames: usize,
}

/// Chooses the ticks that have keyframes: each multiple of a spacing, which doubles when they pass the budget.
pub struct KeyframePlan {
    spacing: u32,
    budget: usize,
    sizes: Vec<KeyframeSize>,
}

impl KeyframePlan {
    pub fn new(length: u32, budget: usize) -> Self {
        Self { spacing: (length / MAX_KEYFRAMES).max(TICKS_PER_SECOND), budget, sizes: Vec::new() }
    }

    pub fn spacing(&self) -> u32 {
        self.spacing
    }

    /// Counts a new keyframe in.
    pub fn add(&mut self, sim: &Sim) {
        let own = 2 * size_of_val(&sim.world().entities[..]);
        self.sizes.push(KeyframeSize {
            tick: sim.ticks(),
            own,
            history: sim.history_bytes(),
            frames: sim.frames().count(),
        });
        // Under a long rewind window they all share one history, and fewer of them would save nothing.
        let (now, thinned) = (self.bytes_at(self.spacing), self.bytes_at(2 * self.spacing));
        if now > self.budget && thinned < now / 4 * 3 {
            self.spacing *= 2;
        }
    }

    /// A keyframe shares with the one before whatever history is older than that one.
    fn bytes_at(&self, spacing: u32) -> usize {
        let kept = self.sizes.iter().filter(|size| size.tick.is_multiple_of(spacing));
        kept.map(|size| size.own + size.history / size.frames * size.frames.min(spacing as usize)).sum()
    }
}
