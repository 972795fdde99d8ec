use std::path::PathBuf;
use std::sync::Arc;

use super::{Ending, count, levels, say, status};
use crate::common::digest;
use crate::common::files::{Diagnostic, Source, write_atomically};
use crate::game::level::Level;
use crate::game::time::TICKS_PER_SECOND;
use crate::storage::catalogue::Home;
use crate::tools::soak::rooms::{self, Recipe};
use crate::tools::soak::{self, SoakRun};

const LONGEST_RUN: u64 = 120 * TICKS_PER_SECOND as u64;
/// A generated room has mostly come to rest by then.
const LONGEST_ROOM_RUN: u64 = 15 * TICKS_PER_SECOND as u64;
/// Memory may grow by this many bytes after every level has been played once, for runs differ in what they hold.
const LEEWAY: usize = 32 << 20;

#[derive(clap::Args)]
pub struct SoakArgs {
    /// Levels or folders of levels; the game's own levels and generated rooms if there are none
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How many ticks to play in all
    #[arg(long, value_name = "N", default_value_t = 10_000_000)]
    ticks: u64,
    /// The same seed gives the same play
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Keep the run that went wrong, or else the last, with its level beside it as FILE.soak.toml
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
}

impl SoakArgs {
    pub fn run(self, home: &Home) -> Ending {
        let config = Arc::new(home.load_config()?);
        let load = |source: Source| {
            let source = soak::with_every_power(&source)?;
            Ok((Arc::new(Level::parse(&source)?), source))
        };
        let files = levels(&self.paths, home).into_iter();
        let levels = files.map(|file| load(file?.source()?)).collect::<Result<Vec<_>, Diagnostic>>()?;
        let name = self.level_copy().and_then(|copy| Some(copy.file_name()?.to_string_lossy().into_owned()));
        let share = self.ticks.div_ceil(levels.len().max(1) as u64).min(LONGEST_RUN);
        let progress = indicatif::ProgressBar::new(self.ticks);
        let (mut played, mut runs, mut rooms, mut settled) = (0, 0, 0, 0);
        let mut shipped = levels.iter().cloned().cycle();
        loop {
            let seed = digest::of(&(self.seed, runs as u64));
            let ((level, source), share) = if self.paths.is_empty() && runs % 2 == 1 {
                rooms += 1;
                (load(rooms::generate(seed, Recipe::DENSE, false))?, (share / 8).clamp(1, LONGEST_ROOM_RUN))
            } else {
                let Some(level) = shipped.next() else { break };
                (level, share)
            };
            let ticks = share.min(self.ticks - played);
            let run =
                soak::play(&level, &config, name.clone().unwrap_or_else(|| source.name.clone()), seed, ticks as u32);
            (played, runs) = (played + u64::from(run.recording.end), runs + 1);
            progress.set_position(played);
            if runs - rooms <= levels.len() {
                settled = memory_in_use();
            }
            if run.fault.is_some() || played >= self.ticks {
                progress.finish_and_clear();
                self.keep(&run, &source)?;
                break;
            }
        }
        let (now, megabytes) = (memory_in_use(), |bytes: usize| bytes as f64 / 1e6);
        let rooms = if rooms > 0 { format!(" and {}", count(rooms, "generated room")) } else { String::new() };
        say(format_args!(
            "{played} ticks in {} on {}{rooms}: no fault",
            count(runs, "run"),
            count(levels.len(), "level")
        ));
        say(format_args!("memory: {:.0} MB after one round, {:.0} MB at the end", megabytes(settled), megabytes(now)));
        Ok(status(now <= settled + LEEWAY))
    }

    fn level_copy(&self) -> Option<PathBuf> {
        self.output.as_ref().map(|output| output.with_extension("soak.toml"))
    }

    /// Saves the run if that was asked for, and fails if the run did.
    fn keep(&self, run: &SoakRun, level: &Source) -> Result<(), Diagnostic> {
        if let Some((output, copy)) = self.output.as_ref().zip(self.level_copy()) {
            write_atomically(&copy, level.text.as_bytes())?;
            run.recording.save(output)?;
        }
        let Some(fault) = &run.fault else { return Ok(()) };
        let help = match &self.output {
            Some(output) => format!("`erstwhile replay {}` shows it", output.display()),
            None => "run this again with `-o FILE.csv` to keep its recording".to_owned(),
        };
        Err(Diagnostic::in_file(&level.name, format!("on tick {} of a run, {fault}", run.recording.end)).help(help))
    }
}

fn memory_in_use() -> usize {
    memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem)
}
