//! What recording, rewinding and ticking cost, beside the usual ways to rewind rapier.
//!
//! `cargo bench --features bench --bench time` runs them all, and `-- WORD` those with that word in their name.

pub mod scenes;

use std::hint::black_box;
use std::sync::Arc;

use cpu_time::ThreadTime;
use erstwhile::internals::{Input, LevelFile, Playback, Recording, Sim};
use scenes::rewinders::Rewinder;
use scenes::rival::Rival;
use scenes::yard::Yard;
use scenes::{TICKS, hour};
use walkdir::WalkDir;

const ROUNDS: usize = 9;

fn main() {
    let benchmarks: [(&str, fn()); 8] = [
        ("frames", frames),
        ("ticks", ticks),
        ("heaps", heaps),
        ("rest", rest),
        ("levels", levels),
        ("rollback", rollback),
        ("scale", scale),
        ("hour", restoring),
    ];
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    benchmarks.into_iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, benchmark)| benchmark());
}

/// In microseconds of this thread's processor time.
fn time(work: impl FnOnce()) -> f64 {
    let start = ThreadTime::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The mean microseconds of each of [`TICKS`] calls.
fn per_tick(mut tick: impl FnMut()) -> f64 {
    time(|| (0..TICKS).for_each(|_| tick())) / TICKS as f64
}

fn frames() {
    let measure = |mut rewinder: Rewinder| (rewinder.name, time(|| rewinder.run()) / TICKS as f64);
    let rounds: Vec<Vec<_>> = (0..ROUNDS).map(|_| Rewinder::all().into_iter().map(measure).collect()).collect();
    let micros = |way: usize| median(rounds.iter().map(|round| round[way].1));
    println!("Record and restore a frame: 1,000 bodies, a tenth moving");
    for (way, (name, _)) in rounds[0].iter().enumerate() {
        println!("  {name:<13}{:>8.1} µs {:>6.1}×", micros(way), micros(way) / micros(0));
    }
}

fn one_round(start: &Sim) -> f64 {
    let mut sim = start.clone();
    per_tick(|| sim.tick(Input::default()))
}

fn tick_cost(start: &Sim) -> f64 {
    median((0..ROUNDS).map(|_| one_round(start)))
}

/// The two sides take turns, so that a busy machine slows both alike.
fn compare(name: &str, yard: &Yard) {
    let start = yard.sim();
    let round = |_| {
        let mut rival = Rival::of(yard);
        // The frames are dropped as they would be from a full window.
        let step_and_clone = || {
            rival.step();
            black_box(rival.frame());
        };
        [one_round(&start), per_tick(step_and_clone)]
    };
    let rounds: Vec<_> = (0..ROUNDS).map(round).collect();
    let [ours, theirs] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side])));
    println!("  {name:<15}{ours:>7.0} µs; a live step and clone{theirs:>7.0} µs {:>6.2}×", theirs / ours);
}

fn ticks() {
    println!("A whole tick with recording: 1,000 bodies apart");
    compare("a tenth moving", &Yard::new(1000, 100));
    compare("all moving", &Yard::new(1000, 1000));
}

fn heaps() {
    println!("A whole tick with recording: 1,000 balls falling into heaps");
    compare("25 heaps of 40", &Yard::of_heaps(25, 10, 4));
    compare("2 heaps of 500", &Yard::of_heaps(2, 25, 20));
}

fn rest() {
    let mut sim = Yard::of_heaps(1, 25, 20).sim();
    while sim.world().entities.iter().any(|it| it.kind.loose().is_some_and(|loose| !loose.rest.asleep)) {
        assert!(sim.ticks() < 3600, "the heap has not stopped in a minute");
        sim.tick(Input::default());
    }
    println!(
        "A heap of 500 balls stops in {:.1} s, and then takes {:.0} µs a tick",
        sim.ticks() as f32 / 60.0,
        tick_cost(&sim)
    );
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
        Some(median((0..ROUNDS).map(round)))
    };
    let speeds: Vec<f64> = LevelFile::all_built_in().into_iter().filter_map(speed).collect();
    let (count, slowest) = (speeds.len(), speeds.iter().copied().fold(f64::MAX, f64::min));
    let middle = median(speeds.into_iter());
    println!("{count} shipped solutions: {middle:.0}× real time at the median, {slowest:.0}× at the slowest");
}

/// What a wrong guess costs over a network: a saved clone is loaded, and each tick is played, summed and saved again.
fn rollback() {
    const DEPTH: u32 = 8;
    println!("A rollback of {DEPTH} ticks, from every tick of each solution for two: the median and the worst");
    for entry in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/together")).sort_by_file_name() {
        let path = entry.expect("the folder reads").into_path();
        let file = LevelFile::on_disk(path.file_stem().unwrap_or_default().to_string_lossy().into(), path.clone());
        let is_level = path.extension().is_some_and(|extension| extension == "toml");
        let Some(solution) = Recording::solution_of(&file).filter(|_| is_level) else { continue };
        let level = file.load().expect("a shipped level loads");
        let (solution, mut sim) = (solution.expect("a shipped solution reads"), Sim::new(level, Arc::default()));
        let cost = |from: u32| {
            let again = || {
                let mut again = sim.clone();
                for tick in from..from + DEPTH {
                    again.tick(solution.input_at(tick));
                    black_box((again.clone(), again.checksum()));
                }
            };
            let cost = median((0..3).map(|_| time(again)));
            sim.tick(solution.input_at(from));
            cost
        };
        let costs: Vec<f64> = (0..solution.end - DEPTH).map(cost).collect();
        let worst = costs.iter().copied().fold(0.0, f64::max);
        println!("  {:<34}{:>6.0} µs{worst:>6.0} µs", file.id(), median(costs.into_iter()));
    }
}

fn scale() {
    let [small, large] = [1000, 10_000].map(|bodies| tick_cost(&Yard::new(bodies, bodies / 100).sim()));
    let spacious = tick_cost(&Yard::new(1000, 10).with_map_times(10).sim());
    println!("A whole tick, a hundredth moving");
    println!("  1,000 bodies{small:>18.0} µs");
    println!("  10,000 bodies{large:>17.0} µs {:>6.1}×", large / small);
    println!("  1,000 in ten times the map{spacious:>4.0} µs {:>6.1}×", spacious / small);
}

fn restoring() {
    let (sim, mut dice) = (hour::play(), fastrand::Rng::with_seed(1));
    let mut shown = sim.world().clone();
    let restores: Vec<f64> = (0..1000)
        .map(|_| time(|| sim.history().show(dice.u32(..hour::HOUR), Default::default(), &mut shown)))
        .collect();
    let slowest = restores.iter().copied().fold(0.0, f64::max);
    println!(
        "Any frame of an hour is restored in {:.0} µs at the median, {slowest:.0} µs at worst",
        median(restores.into_iter())
    );
}
