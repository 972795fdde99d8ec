//! Moves a solution's presses away from the edges of what works, so that a hand can play it.

use super::hand::{Hand, Press, presses};
use super::run::{Run, Script};
use crate::input::Input;
use crate::sim::Sim;

/// Wider than a hand's, so that what passes has something to spare.
const SLIP: u32 = 4;
/// Apart from those that `verify` uses, so that its figure is not one that was trained for.
const SEEDS: std::ops::Range<u64> = 1 << 32..(1 << 32) + 24;
/// A failure is blamed on the presses this many ticks before it is seen.
const BLAME: u32 = 100;
const SHIFTS: [i32; 4] = [4, -4, 8, -8];
/// The ticks that it may simulate, roughly.
const BUDGET: u64 = 1_200_000;

/// `go_on` is asked between tries.
pub fn steady(start: &Sim, run: Run, go_on: impl Fn() -> bool) -> Run {
    let Some(hand) = Hand::learn(start, &run.script) else { return run };
    let failed = |hand: &Hand, seed| hand.play(start, SLIP, seed).err().map(|tick| (seed, tick));
    let mut failures: Vec<(u64, u32)> = SEEDS.filter_map(|seed| failed(&hand, seed)).collect();
    let (mut script, mut plays, mut hopeless) = (run.script, 0, Vec::new());
    while let Some(tick) = commonest(&failures, &hopeless) {
        let most_plays = BUDGET / u64::from(script.end.max(1));
        let better = variations(&script, tick).take_while(|_| go_on()).find_map(|variation| {
            plays += 1;
            let hand = (plays < most_plays).then(|| Hand::learn(start, &variation))??;
            // The seeds that failed go first, and one of the first few must now pass.
            let here: Vec<u64> = failures.iter().filter(|(_, at)| at.abs_diff(tick) < BLAME).map(|it| it.0).collect();
            let mut now = Vec::new();
            for (index, seed) in here.iter().copied().chain(SEEDS.filter(|seed| !here.contains(seed))).enumerate() {
                plays += 1;
                now.extend(failed(&hand, seed));
                if now.len() >= failures.len()
                    || (index == 3 && now.iter().all(|(_, at)| *at < tick + BLAME) && now.len() == 4)
                {
                    return None;
                }
            }
            Some((variation, now))
        });
        match better {
            Some(better) => (script, failures) = better,
            None => hopeless.push(tick),
        }
    }
    Run::of(start, script.inputs())
}

/// The tick round which most failures lie, of those not yet given up on.
fn commonest(failures: &[(u64, u32)], hopeless: &[u32]) -> Option<u32> {
    let is_near = |a: u32, b: u32| a.abs_diff(b) < BLAME / 2;
    let open = failures.iter().map(|(_, tick)| *tick).filter(|&tick| !hopeless.iter().any(|&it| is_near(it, tick)));
    open.max_by_key(|&tick| failures.iter().filter(|(_, other)| is_near(tick, *other)).count())
}

/// Each press before the tick, the latest first, moved alone or with all that follows it.
fn variations(script: &Script, tick: u32) -> impl Iterator<Item = Script> {
    let blamed: Vec<Press> =
        presses(script).filter(|it| (tick.saturating_sub(BLAME)..=tick).contains(&it.tick)).collect();
    let tries =
        SHIFTS.into_iter().flat_map(move |shift| blamed.clone().into_iter().rev().map(move |press| (press, shift)));
    tries.flat_map(|(press, shift)| {
        let (from, to) = (press.tick as usize, press.tick.saturating_add_signed(shift).min(script.end) as usize);
        let (span, held) = if to < from { (to..from, press.after) } else { (from..to, press.before) };
        let mut alone: Vec<Input> = script.inputs().collect();
        let mut with_the_rest = alone.clone();
        alone[span.clone()].iter_mut().for_each(|input| *input = press.control.copied(held, *input));
        with_the_rest.splice(span.start..from, std::iter::repeat_n(press.before, to.saturating_sub(from)));
        [alone, with_the_rest].map(Script::with_a_tail)
    })
}
