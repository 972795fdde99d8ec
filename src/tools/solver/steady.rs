//! Moves a solution's presses away from the edges of what works, so that a person can play it.

use super::attempt::{Attempt, Script};
use super::jitter::JitteredPlayer;
use crate::game::input::Inputs;
use crate::game::sim::Sim;

/// Wider than a person's, so that what passes has something to spare.
const SLIP: u32 = 4;
/// Apart from those that `verify` uses, so that its figure is not one that was trained for.
const SEEDS: std::ops::Range<u64> = 1 << 32..(1 << 32) + 24;
/// A failure is blamed on the presses this many ticks before it is seen.
const BLAME: u32 = 100;
const SHIFTS: [i32; 4] = [4, -4, 8, -8];
/// A variation is dropped if this many of the trials that it should mend all still fail there.
const FIRST_TRIALS: usize = 3;
/// The ticks that it may simulate.
const BUDGET: u32 = 2_000_000;

/// A trial's seed, and the tick that it failed at.
type Failed = (u64, u32);

struct Steadier<'a> {
    start: &'a Sim,
    script: Script,
    player: JitteredPlayer,
    failures: Vec<Failed>,
    spent: u32,
}

/// `go_on` is asked between tries.
pub fn steady(start: &Sim, run: Attempt, go_on: impl Fn() -> bool) -> Attempt {
    let Some(player) = JitteredPlayer::learn(start, &run.script) else { return run };
    let failures = SEEDS.filter_map(|seed| Some((seed, player.play(start, SLIP, seed).err()?))).collect();
    let mut steadier = Steadier { start, script: run.script, player, failures, spent: 0 };
    let mut given_up = Vec::new();
    while let Some(tick) = commonest(&steadier.failures, &given_up) {
        if !steadier.mend(tick, &go_on) {
            given_up.push(tick);
        }
    }
    Attempt::of(start, steadier.script.inputs())
}

fn is_near(a: u32, b: u32) -> bool {
    a.abs_diff(b) < BLAME / 2
}

/// The tick round which most failures lie, of those not yet given up on.
fn commonest(failures: &[Failed], given_up: &[u32]) -> Option<u32> {
    let open = failures.iter().map(|(_, tick)| *tick).filter(|&tick| !given_up.iter().any(|&it| is_near(it, tick)));
    open.max_by_key(|&tick| failures.iter().filter(|(_, other)| is_near(tick, *other)).count())
}

impl Steadier<'_> {
    /// Moves each press before the tick, the latest first, alone and then with all that follows it, until one helps.
    fn mend(&mut self, tick: u32, go_on: impl Fn() -> bool) -> bool {
        let blame = tick.saturating_sub(BLAME)..=tick;
        let blamed: Vec<_> =
            self.script.presses().enumerate().filter(|(_, press)| blame.contains(&press.tick)).collect();
        for shift in SHIFTS {
            for &(index, press) in blamed.iter().rev() {
                if self.spent > BUDGET || !go_on() {
                    return false;
                }
                self.spent += self.script.end;
                let alone = self.player.nudged(self.start, index, shift).map(|run| run.script);
                let (span, _) = press.moved_by(shift);
                let mut inputs: Vec<Inputs> = self.script.inputs().collect();
                let before = press.tick.checked_sub(1).map_or_else(Inputs::default, |tick| self.script.at(tick));
                inputs.splice(span.start as usize..press.tick as usize, (0..shift).map(|_| before));
                if alone
                    .into_iter()
                    .chain([Script::with_spare_time(inputs)])
                    .any(|script| self.keep_if_better(script, tick))
                {
                    return true;
                }
            }
        }
        false
    }

    fn keep_if_better(&mut self, mut script: Script, tick: u32) -> bool {
        self.spent += script.end;
        let Some(player) = JitteredPlayer::learn(self.start, &script) else { return false };
        let here: Vec<u64> = self.failures.iter().filter(|(_, at)| is_near(*at, tick)).map(|(seed, _)| *seed).collect();
        let mut failures = Vec::new();
        for (index, seed) in here.iter().copied().chain(SEEDS.filter(|seed| !here.contains(seed))).enumerate() {
            let failed = player.play(self.start, SLIP, seed).err();
            self.spent += failed.unwrap_or(script.end);
            failures.extend(failed.map(|at| (seed, at)));
            let unmended = failures.iter().filter(|(_, at)| *at < tick + BLAME / 2).count();
            let is_no_help = index + 1 == FIRST_TRIALS.min(here.len()) && unmended > index;
            if is_no_help || failures.len() >= self.failures.len() {
                return false;
            }
        }
        script.end = player.ticks();
        script.changes.retain(|(tick, _)| *tick < script.end);
        (self.script, self.player, self.failures) = (script, player, failures);
        true
    }
}
