//! How much memory the past takes. Counting slows the allocator, so nothing is timed here.

pub mod scenes;

use std::alloc::System;

use cap::Cap;
use scenes::rewinders::Rewinder;
use scenes::{TICKS, hour};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

fn main() {
    println!("A frame of 1,000 bodies, a tenth moving");
    let mut ours = None;
    for mut rewinder in Rewinder::all() {
        let before = HEAP.allocated();
        rewinder.run();
        let bytes = (HEAP.allocated() - before) as f64 / TICKS as f64;
        println!("  {:<13}{:>8.1} kB {:>6.1}×", rewinder.name, bytes / 1e3, bytes / *ours.get_or_insert(bytes));
    }
    let before = HEAP.allocated();
    let _played = hour::play();
    println!("An hour of play among ten moving things: {:.1} MB", (HEAP.allocated() - before) as f64 / 1e6);
}
