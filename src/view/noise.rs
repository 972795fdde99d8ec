//! Chance and curves for looks. The same seed always gives the same picture.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

/// A short stream of numbers that depends only on its seed.
#[derive(Clone, Copy)]
pub struct SeededRng(u64);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn for_cell(column: i32, row: i32) -> Self {
        Self::new(column as u64).fork(row as u64)
    }

    /// Another stream, independent of this one and of those with other indices.
    pub fn fork(mut self, index: u64) -> Self {
        Self(self.next() ^ index.wrapping_mul(0xd6e8_feb8_6659_fd93))
    }

    /// SplitMix64.
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    pub fn unit(&mut self) -> f32 {
        (self.next() >> 40) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn index(&mut self) -> usize {
        (self.next() >> 48) as usize
    }

    pub fn angle(&mut self) -> f32 {
        self.unit() * TAU
    }

    pub fn direction(&mut self) -> Vec2 {
        heading(self.angle())
    }
}

pub fn heading(radians: f32) -> Vec2 {
    let (sin, cos) = radians.sin_cos();
    vec2(cos, sin)
}
