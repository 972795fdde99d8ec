//! What recording, rewinding and ticking cost, beside the usual ways to rewind rapier.
//!
//! `cargo bench --features bench` runs them all, and `-- WORD` those with that word in their name.

mod long_play;
mod rival;
mod yard;

use std::alloc::System;
use std::hint::black_box;
use std::sync::Arc;

use cap::Cap;
use cpu_time::ThreadTime;
use erstwhile::internals::{History, Input, LevelFile, Playback, Recording};
use rival::Rival;
use yard::Yard;

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// A second, through all of which the yard's balls roll.
const TICKS: usize = 60;
const ROUNDS: usize = 9;

fn main() {
    let benchmarks: [(&str, fn()); 5] =
        [("frames", frames), ("ticks", ticks), ("levels", levels), ("scale", scale), ("hour", long_play::hour)];
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    benchmarks.into_iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, benchmark)| benchmark());
}

/// In microseconds of this thread's processor time.
fn time(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median microseconds and bytes of each of [`TICKS`] calls, on a fresh subject for each round.
fn cost<T>(fresh: impl Fn() -> T, tick: impl Fn(&mut T, usize)) -> (f64, f64) {
    cost_after(fresh, |_, _| (), tick)
}

/// `prepare` goes before each call, and is not timed.
fn cost_after<T>(fresh: impl Fn() -> T, prepare: impl Fn(&mut T, usize), tick: impl Fn(&mut T, usize)) -> (f64, f64) {
    let round = |_| {
        let (mut subject, mut micros) = (fresh(), 0.0);
        let before = HEAP.allocated() as f64;
        for number in 0..TICKS {
            prepare(&mut subject, number);
            micros += time(|| tick(&mut subject, number));
        }
        (micros / TICKS as f64, (HEAP.allocated() as f64 - before) / TICKS as f64)
    };
    let (micros, bytes) = (0..ROUNDS).map(round).unzip();
    (median(micros), median(bytes))
}

fn frames() {
    let yard = Yard::new(1000, 100);
    let (mut sim, mut rival) = (yard.sim(), Rival::of(&yard));
    let (opening, config) = (sim.world().clone(), sim.config().clone());
    let tick = |_| {
        sim.tick(Input::default());
        sim.world().clone()
    };
    let worlds: Vec<_> = (0..TICKS).map(tick).collect();
    (0..TICKS / 2).for_each(|_| rival.step());

    let ours = cost_after(
        || (History::new(&opening), opening.clone()),
        |(_, shown), tick| shown.entities.copy_from_slice(&worlds[tick].entities),
        |(history, shown), tick| {
            history.record(shown, 600, &config.recall);
            history.show(tick as u32, false, shown);
        },
    );
    let cloned = cost(Vec::new, |past, tick| {
        past.push(rival.frame());
        black_box(past[tick].clone());
    });
    let serialised = cost(Vec::new, |past, tick| {
        past.push(rival.serialise());
        black_box(Rival::deserialise(&past[tick]));
    });
    println!("Record and restore a frame: 1,000 bodies, a tenth moving");
    for (name, (micros, bytes)) in [("timeline", ours), ("clone", cloned), ("serde", serialised)] {
        let (slower, larger) = (micros / ours.0, bytes / ours.1);
        println!("  {name:<9}{micros:>9.1} µs {slower:>6.1}×{:>10.1} kB {larger:>6.1}×", bytes / 1e3);
    }
}

fn tick_cost(yard: &Yard) -> f64 {
    let sim = yard.sim();
    cost(|| sim.clone(), |sim, _| sim.tick(Input::default())).0
}

fn ticks() {
    println!("A whole tick with recording: 1,000 bodies");
    for moving in [100, 1000] {
        let yard = Yard::new(1000, moving);
        // The frames are dropped as they would be from a full window.
        let step_and_clone = |rival: &mut Rival, _| {
            rival.step();
            black_box(rival.frame());
        };
        let (ours, theirs) = (tick_cost(&yard), cost(|| Rival::of(&yard), step_and_clone).0);
        println!("  {moving:>4} moving{ours:>9.0} µs; a live step and clone{theirs:>7.0} µs {:>6.2}×", theirs / ours);
    }
}

fn levels() {
    let speed = |file: LevelFile| {
        let solution = Arc::new(Recording::solution_of(&file)?.expect("a shipped solution reads"));
        let start = Playback::new(solution, file.load().expect("a shipped level loads"), Arc::default());
        let round = |_| {
            let mut playback = start.clone();
            let micros = time(|| playback.play_to_the_end());
            f64::from(playback.sim().ticks()) / 60.0 * 1e6 / micros
        };
        Some(median((0..ROUNDS).map(round).collect()))
    };
    let speeds: Vec<f64> = LevelFile::all_built_in().into_iter().filter_map(speed).collect();
    let (count, slowest) = (speeds.len(), speeds.iter().copied().fold(f64::MAX, f64::min));
    println!("{count} shipped solutions: {:.0}× real time at the median, {slowest:.0}× at the slowest", median(speeds));
}

fn scale() {
    let [small, large] = [1000, 10_000].map(|bodies| tick_cost(&Yard::new(bodies, bodies / 100)));
    let spacious = tick_cost(&Yard::new(1000, 10).with_map_times(10));
    println!("A whole tick, a hundredth moving");
    println!("  1,000 bodies{small:>18.0} µs");
    println!("  10,000 bodies{large:>17.0} µs {:>6.1}×", large / small);
    println!("  1,000 in ten times the map{spacious:>4.0} µs {:>6.1}×", spacious / small);
}
