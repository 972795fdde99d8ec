use std::path::PathBuf;
use std::sync::Arc;

use super::{Ending, complain, count, levels, say, status};
use crate::catalogue::{Home, LevelFile};
use crate::config::Config;
use crate::files::Mistake;
use crate::replay::{Playback, Recording};
use crate::sim::{Mode, Sim};
use crate::time::seconds;

#[derive(clap::Args)]
pub struct Verify {
    /// Levels or folders of levels; the game's own levels if there are none
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Verify {
    pub fn run(self, home: &Home) -> Ending {
        let config = Arc::new(home.load_config()?);
        let levels = levels(&self.paths, home);
        let (total, mut passed) = (levels.len(), 0);
        for level in levels {
            match level.and_then(|level| verify(&level, &config)) {
                Ok(()) => passed += 1,
                Err(mistake) => complain(mistake),
            }
        }
        say(format_args!("{passed} of {} verified", count(total, "level")));
        Ok(status(passed == total))
    }
}

fn verify(file: &LevelFile, config: &Arc<Config>) -> Result<(), Mistake> {
    let failure = |cause: &str| Mistake::in_file(file.label(), cause);
    let level = file.load()?;
    let missing = || failure("it has no solution").help("record one beside it, as a .csv of the same name");
    let solution = Arc::new(Recording::solution_of(file).ok_or_else(missing)??);
    let mut playback = Playback::new(solution, level, config.clone());
    playback.play_to_the_end();
    if let Some(warning) = playback.warning() {
        complain(format_args!("warning: the solution of {}: {warning}", file.label()));
    }
    let sim = playback.sim();
    if let Some(cause) = playback.mismatch().map(str::to_owned).or_else(|| shortfall(sim)) {
        return Err(failure(&format!("its solution fails: {cause}")));
    }
    say(format_args!("ok  {}: {} in {:.1} s", file.label(), count(sim.shards_taken(), "shard"), seconds(sim.ticks())));
    Ok(())
}

/// Why a run that has ended is not a full solution, if it is not.
fn shortfall(sim: &Sim) -> Option<String> {
    let (pos, tick) = (sim.player().0.pos, sim.ticks());
    let shards = format!("{} of {}", sim.shards_taken(), count(sim.level().shard_count(), "shard"));
    let state = if sim.mode() == Mode::Dead { "dead" } else { "short of the exit" };
    match sim.mode() {
        Mode::Won if sim.shards_left().next().is_none() => None,
        Mode::Won => Some(format!("it reaches the exit at tick {tick} with {shards}")),
        _ => Some(format!("it ends at tick {tick} with {shards}, {state} at ({:.1}, {:.1})", pos.x, pos.y)),
    }
}
