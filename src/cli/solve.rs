use std::path::{Path, PathBuf};
use std::sync::Arc;

use strum::IntoEnumIterator;

use super::effort::{Budget, Unsolved, is_interrupted, spent};
use super::jitter::JitterArgs;
use super::{Ending, complain, count, levels, say, status};
use crate::common::files::{Diagnostic, Source, TOML_LIMIT};
use crate::game::config::Config;
use crate::game::level::{Need, RunAim};
use crate::game::recording::{Playback, Recording};
use crate::game::sim::Sim;
use crate::game::time::seconds;
use crate::storage::catalogue::{Home, LevelFile};
use crate::tools::solver::{self, Attempt, Effort, PartialRun, Puzzle, Route, Script};

#[derive(clap::Args)]
pub struct SolveArgs {
    /// Levels (files or ids) or folders of levels
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
    /// Turn a power off, or put a clock's things on the world's
    #[arg(long, value_name = "POWER", value_parser = need, value_delimiter = ',')]
    without: Vec<Need>,
    /// Carry the level's keepsake to the exit, in place of its shards
    #[arg(long)]
    keepsake: bool,
    /// Follow this route, in place of the .route beside the level
    #[arg(long, value_name = "FILE")]
    route: Option<PathBuf>,
    /// Print when and where each step of the route ends
    #[arg(long)]
    steps: bool,
    /// Keep the first run that is found, and spend no time on making it easier to play
    #[arg(long)]
    rough: bool,
    /// Write the run here, and not beside the level
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
    #[command(flatten)]
    budget: Budget,
}

pub fn need(word: &str) -> Result<Need, String> {
    let known = Need::iter().find(|need| need.name().eq_ignore_ascii_case(word));
    known.ok_or_else(|| format!("expected one of: {}", Need::iter().map(Need::name).collect::<Vec<_>>().join(", ")))
}

impl SolveArgs {
    pub fn run(self, home: &Home) -> Ending {
        let (config, levels) = (Arc::new(home.load_config()?), levels(&self.levels, home));
        if let (Some(output), 2..) = (&self.output, levels.len()) {
            return Err(Diagnostic::in_file(output.display(), "it cannot hold the runs of several levels"));
        }
        self.budget.take_effect();
        let (total, mut solved) = (levels.len(), 0);
        for level in levels.into_iter().take_while(|_| !is_interrupted()) {
            match level.and_then(|level| self.solve(&level, &config)) {
                Ok(()) => solved += 1,
                Err(diagnostic) => complain(diagnostic),
            }
        }
        if total > 1 {
            say(format_args!("{solved} of {} solved", count(total, "level")));
        }
        Ok(status(solved == total))
    }

    fn solve(&self, file: &LevelFile, config: &Arc<Config>) -> Result<(), Diagnostic> {
        let mut level = file.load()?;
        if self.keepsake {
            level = level.for_keepsake().ok_or_else(|| Diagnostic::in_file(file.label(), "it has no keepsake"))?;
        }
        let (aim, whole) = (level.aim, Sim::new(level, config.clone()));
        let known = if self.without.is_empty() { None } else { known_solution(file, &whole) };
        let puzzle = Puzzle::without(&self.without, &whole, known);
        let (start, level) = (puzzle.start(), puzzle.start().level());
        let source = match &self.route {
            Some(path) => Some(Source::read(path, TOML_LIMIT)?),
            None => {
                file.sibling(&aim.extension("route"), TOML_LIMIT).filter(|_| self.without.is_empty()).transpose()?
            }
        };
        let has_route = source.is_some();
        let (run, effort) = match source {
            Some(source) => self.follow(&Route::parse(source, level)?, file, start)?,
            None => self.budget.search(&file.label(), &puzzle).map_err(|Unsolved { account, partial }| {
                if let Some(partial) = partial {
                    let path = self.output.clone().unwrap_or_else(|| self.destination(file, aim, false));
                    save_partial(&partial, file, &path, &self.without);
                }
                let diagnostic = Diagnostic::in_file(file.label(), format!("found no solution: {account}"));
                diagnostic.help("that is no proof that there is none; try more --seconds, or outline one in a .route")
            })?,
        };
        let run = if self.rough { run } else { solver::steady(start, run, || !is_interrupted()) };
        let path = self.output.clone().unwrap_or_else(|| self.destination(file, aim, has_route));
        save(&run, &puzzle, file, &path)?;
        let (shards, time) = (count(level.shard_count(), aim.noun()), seconds(run.script.end));
        say(format_args!("solved  {}: {shards} in {time:.1} s, found with {}", file.label(), spent(&effort)));
        if !self.rough {
            say(format_args!(
                "        {}",
                JitterArgs::USUAL.judge(start, &run.script).unwrap_or_else(|poor| format!("brittle: {poor}"))
            ));
        }
        say(format_args!("        wrote {}", path.display()));
        Ok(())
    }

    fn follow(&self, route: &Route, file: &LevelFile, start: &Sim) -> Result<(Attempt, Effort), Diagnostic> {
        let stage = |effort: &Effort| format!("step {}", effort.furthest.stage + 1);
        let (outcome, steps) =
            self.budget.spend(&file.label(), stage, |limits| solver::follow(route, start.clone(), limits));
        if self.steps {
            list_steps(route, &steps);
        }
        Ok((outcome.found.map_err(|stop| route.failure(stop, &outcome.effort))?, outcome.effort))
    }

    /// A solution that is there already is replaced only if the level's own route is what makes it.
    fn destination(&self, file: &LevelFile, aim: RunAim, has_route: bool) -> PathBuf {
        let solution = beside(file, &aim.extension("csv"));
        match &self.without[..] {
            [] if (has_route && self.route.is_none()) || !solution.exists() => solution,
            [] => beside(file, &aim.extension("found.csv")),
            needs => way_round(file, needs, self.keepsake.then_some(aim.noun())),
        }
    }
}

/// The solution beside the level, if it works.
fn known_solution(file: &LevelFile, start: &Sim) -> Option<Script> {
    let recording = Recording::solution_for(start.level().aim, file)?.ok()?;
    let script = Script { changes: recording.inputs, end: recording.end };
    solver::is_solved(&Attempt::of(start, script.inputs()).sim).then_some(script)
}

fn names(needs: &[Need], separator: &str) -> String {
    needs.iter().map(|need| need.name()).collect::<Vec<_>>().join(separator)
}

/// Where a run that does without these is kept, if it is for the whole level or for this shard.
pub fn way_round(file: &LevelFile, needs: &[Need], shard: Option<&str>) -> PathBuf {
    // A table's name may hold anything.
    let shard = shard.map_or(String::new(), |name| name.replace(|it: char| !it.is_alphanumeric(), "-") + ".");
    beside(file, &format!("{shard}without-{}.csv", names(needs, "-")))
}

pub fn how_to_watch(path: &Path, without: &[Need]) -> String {
    format!("watch it with `erstwhile replay {} --without {}`", path.display(), names(without, ","))
}

/// Keeps a run that gets part of the way, beside the `path` that a whole one would have had, and says what it does.
pub fn save_partial(partial: &PartialRun, file: &LevelFile, path: &Path, without: &[Need]) {
    let shards = (!partial.shards.is_empty()).then(|| format!("takes {}", partial.shards.join(", ")));
    let rejoined = partial.rejoined.map(|(tick, pos)| {
        format!("rejoins the solution as far as its {:.1} s, at ({:.1}, {:.1})", seconds(tick), pos.x, pos.y)
    });
    let deeds: Vec<String> = shards.into_iter().chain(rejoined).collect();
    say(format_args!("    part of the way without {}: it {}", names(without, ", "), deeds.join(" and ")));
    let path = path.with_extension("partial.csv");
    match Recording::of_inputs(file.name_from(&path), partial.run.script.inputs()).save(&path) {
        Ok(()) => say(format_args!("        {}", how_to_watch(&path, without))),
        Err(diagnostic) => complain(diagnostic),
    }
}

fn list_steps(route: &Route, steps: &[solver::Waypoint]) {
    for (index, step) in steps.iter().enumerate() {
        let Some((line, text)) = route.line(index).filter(|line| Some(*line) != route.line(index + 1)) else {
            continue;
        };
        let (time, pos) = (seconds(step.tick), step.pos);
        say(format_args!("{line:>4}  {text:<40} tick {:>5} {time:>6.2} s  ({:.1}, {:.1})", step.tick, pos.x, pos.y));
    }
}

/// For a built-in level, that is in the current directory.
fn beside(file: &LevelFile, extension: &str) -> PathBuf {
    let name = file.id().rsplit('/').next().unwrap_or_default();
    file.path().map_or_else(|| format!("{name}.{extension}").into(), |path| path.with_extension(extension))
}

/// Writes the run as a recording, once that has been read back and seen to solve the puzzle.
pub fn save(run: &Attempt, puzzle: &Puzzle, file: &LevelFile, path: &Path) -> Result<(), Diagnostic> {
    let recording = Recording::of_inputs(file.name_from(path), run.script.inputs());
    let written = Source::new(path.display().to_string(), &String::from_utf8_lossy(&recording.to_csv()));
    let mut playback =
        Playback::new(Arc::new(Recording::parse(&written)?), run.sim.level().clone(), run.sim.given_config().clone());
    playback.play_to_the_end();
    if !puzzle.is_solved_in(playback.sim()) {
        return Err(Diagnostic::in_file(
            file.label(),
            "the run that was found does not replay, which is a bug in Erstwhile",
        ));
    }
    recording.save(path)
}
