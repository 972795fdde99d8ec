//! What `solve` and `verify --search` share: the limits of a search, its progress and the account of one that failed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::count;
use crate::tools::solver::{Answer, Attempt, Effort, Limits, PartialRun, Puzzle, StopReason};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Budget {
    /// Give each search this long
    #[arg(long, value_name = "N", default_value = "60", value_parser = duration)]
    seconds: Duration,
    /// Give each search this many states, which unlike a time gives the same result on every run
    #[arg(long, value_name = "N")]
    states: Option<usize>,
    /// Keep a search to about this much memory
    #[arg(long, value_name = "MB", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(16..))]
    memory: u32,
    /// Use this many cores, and not all of them
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// A search with no route that found no solution.
pub struct Unsolved {
    /// Why it stopped, and how far it had got.
    pub account: String,
    pub partial: Option<Box<PartialRun>>,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| *seconds > 0.0);
    seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or("expected a number of seconds above 0")
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

impl Budget {
    /// Call it once, before any search. From then on Ctrl-C ends a search and not the program.
    pub fn take_effect(&self) {
        // If either fails, the search still runs: on every core, or until Ctrl-C ends the program.
        let _ = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from)).build_global();
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    }

    /// Searches with no route, and tidies the run that it finds.
    pub fn search(&self, title: &str, puzzle: &Puzzle) -> Result<(Attempt, Effort), Unsolved> {
        let shards = puzzle.start().level().shard_count();
        let stage = |effort: &Effort| format!("{} of {}", effort.furthest.stage, count(shards, "shard"));
        let Answer { found, effort, partial } = self.spend(title, stage, |limits| puzzle.search(limits));
        let run = found
            .map_err(|stop| Unsolved { account: account(stop, &effort, shards), partial: partial.map(Box::new) })?;
        Ok((self.spend(title, |_| "tidying".into(), |limits| puzzle.tidy(run, limits)), effort))
    }

    /// Runs a search, and shows its progress if there is a terminal.
    pub fn spend<T>(
        &self,
        title: &str,
        stage: impl Fn(&Effort) -> String + Sync,
        search: impl FnOnce(Limits) -> T,
    ) -> T {
        let style = ProgressStyle::with_template("{bar:20} {wide_msg}").expect("the template is well formed");
        let bar = ProgressBar::new(self.seconds.as_millis() as u64).with_style(style);
        let watcher = |effort: &Effort| {
            if !bar.is_hidden() {
                bar.set_position(effort.time.as_millis() as u64);
                bar.set_message(format!("{title}: {} states, {}", HumanCount(effort.states as u64), stage(effort)));
            }
            !is_interrupted()
        };
        let (states, memory) = (self.states.unwrap_or(usize::MAX), (self.memory as usize).saturating_mul(1 << 20));
        let result = search(Limits { states, time: self.seconds, memory, watcher: &watcher });
        bar.finish_and_clear();
        result
    }
}

/// "1,204 states and 310,500 ticks in 2.5 s".
pub fn spent(effort: &Effort) -> String {
    let (states, ticks) = (HumanCount(effort.states as u64), HumanCount(effort.ticks));
    format!("{states} states and {ticks} ticks in {:.1} s", effort.time.as_secs_f32())
}

fn account(stop: StopReason, effort: &Effort, shards: usize) -> String {
    let (furthest, pos) = (&effort.furthest, effort.furthest.pos);
    let mut account = format!("{stop} after {}", spent(effort));
    if shards > 0 {
        account += &format!("; at best it had {} of {}", furthest.stage, count(shards, "shard"));
    }
    if furthest.distance < f32::MAX {
        account +=
            &format!("; it came within {:.1} tiles of the exit, at ({:.1}, {:.1})", furthest.distance, pos.x, pos.y);
    }
    if effort.dropped > 0 {
        account +=
            &format!("; it dropped {} untried states to keep within --memory", HumanCount(effort.dropped as u64));
    }
    account
}
