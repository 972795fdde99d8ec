use std::path::PathBuf;
use std::sync::Arc;

use super::effort::{Budget, Unsolved, is_interrupted, spent};
use super::jitter::JitterArgs;
use super::solve::{how_to_watch, save, save_partial, way_round};
use super::{Ending, complain, count, levels, say, status};
use crate::common::files::Diagnostic;
use crate::game::config::Config;
use crate::game::level::{Level, Need, RunAim};
use crate::game::recording::{Playback, Recording};
use crate::game::sim::{Mode, Sim};
use crate::game::time::seconds;
use crate::storage::catalogue::{Home, LevelFile};
use crate::tools::solver::{Claim, Script};

#[derive(clap::Args)]
pub struct VerifyArgs {
    /// Levels or folders of levels; the game's own levels if there are none
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Also play each solution many times as a person would, and under other rewind curves
    #[arg(long)]
    jitter: bool,
    /// Also search for a way round each need of a level and of its shards, and save any that is found
    #[arg(long)]
    search: bool,
    #[command(flatten, next_help_heading = "With --jitter")]
    trials: JitterArgs,
    #[command(flatten, next_help_heading = "With --search")]
    budget: Budget,
}

impl VerifyArgs {
    pub fn run(self, home: &Home) -> Ending {
        let config = Arc::new(home.load_config()?);
        self.budget.take_effect();
        let levels = levels(&self.paths, home);
        let (total, mut passed) = (levels.len(), 0);
        for level in levels.into_iter().take_while(|_| !is_interrupted()) {
            let diagnostics =
                level.and_then(|level| self.verify(&level, &config)).unwrap_or_else(|diagnostic| vec![diagnostic]);
            passed += usize::from(diagnostics.is_empty());
            diagnostics.into_iter().for_each(complain);
        }
        say(format_args!("{passed} of {} verified", count(total, "level")));
        Ok(status(passed == total))
    }

    fn verify(&self, file: &LevelFile, config: &Arc<Config>) -> Result<Vec<Diagnostic>, Diagnostic> {
        let level = file.load()?;
        let hidden = level.for_keepsake();
        let mut diagnostics = self.verify_run(file, level, config)?;
        if let Some(hidden) = hidden {
            diagnostics.extend(self.verify_run(file, hidden, config).unwrap_or_else(|diagnostic| vec![diagnostic]));
        }
        Ok(diagnostics)
    }

    /// Fails if the solution does, and otherwise gives what the further checks found.
    fn verify_run(
        &self,
        file: &LevelFile,
        level: Arc<Level>,
        config: &Arc<Config>,
    ) -> Result<Vec<Diagnostic>, Diagnostic> {
        let failure = |cause: &str| Diagnostic::in_file(file.label(), cause);
        let (noun, (name, remedy)) = (
            level.aim.noun(),
            match level.aim {
                RunAim::Shards => ("solution", "run `erstwhile solve`, or record a .csv of the same name beside it"),
                RunAim::Keepsake => ("keepsake run", "run `erstwhile solve --keepsake`"),
            },
        );
        let missing = || failure(&format!("it has no {name}")).help(remedy);
        let solution = Arc::new(Recording::solution_for(level.aim, file).ok_or_else(missing)??);
        let open = |level| Playback::new(solution.clone(), level, config.clone());
        let mut playback = open(level.clone());
        let start = playback.sim().clone();
        playback.play_to_the_end();
        if let Some(warning) = playback.warning() {
            complain(format_args!("warning: the {name} of {}: {warning}", file.label()));
        }
        let sim = playback.sim();
        if let Some(cause) = playback.mismatch().map(str::to_owned).or_else(|| shortfall(sim)) {
            return Err(failure(&format!("its {name} fails: {cause}")));
        }
        let (claims, script) = (Claim::all(&level), Script { changes: solution.inputs.clone(), end: solution.end });
        let mut without: Vec<(Need, Sim)> = Vec::new();
        for claim in &claims {
            let need = claim.need;
            if without.iter().all(|(played, _)| *played != need) {
                let mut playback = open(Arc::new(level.without(need)));
                playback.play_to_the_end();
                without.push((need, playback.sim().clone()));
            }
            if without.iter().any(|(played, end)| *played == need && claim.is_disproved_by(end)) {
                let who = claim.shard_name(&level).map_or("it".into(), |prize| format!("the {noun} `{prize}`"));
                return Err(failure(&format!("it says that {who} needs {need}, but its {name} works without")));
            }
        }
        say(format_args!("ok  {}: {} in {:.1} s", file.label(), count(sim.shards_taken(), noun), seconds(sim.ticks())));
        let mut diagnostics = Vec::new();
        if self.jitter {
            match self.trials.judge(&start, &script) {
                Ok(account) => say(format_args!("    {account}")),
                Err(account) => diagnostics.push(failure(&format!("its {name} is brittle: {account}"))),
            }
        }
        let claims = claims.iter().filter(|_| self.search);
        diagnostics.extend(claims.filter_map(|claim| self.search_round(claim, file, &start, &script).err()));
        Ok(diagnostics)
    }

    fn search_round(&self, claim: &Claim, file: &LevelFile, start: &Sim, solution: &Script) -> Result<(), Diagnostic> {
        let (need, shard) = (claim.need, claim.shard_name(start.level()));
        let (puzzle, path) = (claim.puzzle(start, Some(solution.clone())), way_round(file, &[need], shard));
        let question = shard.map_or(format!("without {need}"), |name| format!("to `{name}` without {need}"));
        match self.budget.search(&format!("{} {question}", file.label()), &puzzle) {
            Ok((run, effort)) => {
                save(&run, &puzzle, file, &path)?;
                let place = if run.sim.mode() == Mode::Won { "out" } else { "back to the start" };
                let noun = start.level().aim.noun();
                let deed = shard
                    .map_or("it can be solved".into(), |name| format!("the {noun} `{name}` can be carried {place}"));
                let cause = format!("{deed} without {need}, as found with {}", spent(&effort));
                Err(Diagnostic::in_file(file.label(), cause).help(how_to_watch(&path, &[need])))
            }
            Err(Unsolved { account, .. }) if is_interrupted() => {
                Err(Diagnostic::in_file(file.label(), format!("{question}: {account}")))
            }
            Err(Unsolved { account, partial }) => {
                say(format_args!("    no way found {question}: {account}"));
                if let Some(partial) = partial {
                    save_partial(&partial, file, &path, &[need]);
                }
                Ok(())
            }
        }
    }
}

/// Why a run that has ended is not a full solution, if it is not.
fn shortfall(sim: &Sim) -> Option<String> {
    let (pos, tick) = (sim.player().0.pos, sim.ticks());
    let shards = format!("{} of {}", sim.shards_taken(), count(sim.level().shard_count(), sim.level().aim.noun()));
    let state = if sim.mode() == Mode::Dead { "dead" } else { "short of the exit" };
    match sim.mode() {
        Mode::Won if sim.shards_left().next().is_none() => None,
        Mode::Won => Some(format!("it reaches the exit at tick {tick} with {shards}")),
        _ => Some(format!("it ends at tick {tick} with {shards}, {state} at ({:.1}, {:.1})", pos.x, pos.y)),
    }
}
