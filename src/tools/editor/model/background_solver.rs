//! Finds out in the background whether the level can be won, and whether it can be won without what it or a shard `needs`.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use glam::Vec2;

use super::trails::Trails;
use super::{SideFiles, Version};
use crate::common::files::Source;
use crate::game::config::Config;
use crate::game::input::Inputs;
use crate::game::level::{Level, Need};
use crate::game::recording::{Playback, Recording};
use crate::game::sim::Sim;
use crate::game::time::seconds;
use crate::tools::solver::{self, Attempt, Claim, Effort, Limits, Puzzle, Route, Script, StopReason};

/// A search that nobody asked for waits this long, in case another edit follows.
const PAUSE: Duration = Duration::from_millis(400);
const MEMORY: usize = 400 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Author {
    /// It is the `.csv` beside the level.
    File,
    Designer,
    Solver,
}

/// A run that takes every shard and reaches the exit, or that shows a need to be false.
#[derive(Debug)]
pub struct Solution {
    pub author: Author,
    inputs: Vec<Inputs>,
    level: Arc<Level>,
    config: Arc<Config>,
    pub trails: Trails,
}

#[derive(Clone, Debug, Default)]
pub struct SolverFindings {
    pub solution: Option<Arc<Solution>>,
    /// Whether the `.csv` beside the level solves it, if there is one.
    pub file_works: Option<bool>,
    /// Why the search gave up, and where it had got to.
    pub gave_up: Option<(StopReason, Vec2)>,
    /// A sentence that names a false need, and the run that does without it.
    pub way_round: Option<(String, Arc<Solution>)>,
    /// What is being done without in the present search, and how many states it has tried.
    pub searching: Option<(Option<Need>, usize)>,
    pub is_final: bool,
}

#[derive(Default)]
struct SharedFindings {
    findings: Mutex<SolverFindings>,
    stopped: AtomicBool,
}

/// The check of one level under one config. Dropping it ends its thread.
pub struct BackgroundSolver {
    level: Arc<Level>,
    config: Arc<Config>,
    shared: Arc<SharedFindings>,
}

impl Solution {
    /// Nothing, unless the recording solves the level.
    pub fn of(author: Author, recording: Recording, level: &Arc<Level>, config: &Arc<Config>) -> Option<Arc<Self>> {
        let mut playback = Playback::new(Arc::new(recording), level.clone(), config.clone());
        let (mut inputs, mut trails) = (Vec::new(), Trails::default());
        while playback.tick() {
            inputs.push(playback.sim().inputs());
            trails.follow(playback.sim());
        }
        let is_sound = solver::is_solved(playback.sim()) && playback.mismatch().is_none();
        is_sound.then(|| Arc::new(Self { author, inputs, level: level.clone(), config: config.clone(), trails }))
    }

    fn found(run: &Attempt) -> Arc<Self> {
        let (level, config) = (run.sim.level().clone(), run.sim.given_config().clone());
        let (mut sim, inputs): (_, Vec<_>) = (Sim::new(level.clone(), config.clone()), run.script.inputs().collect());
        let mut trails = Trails::default();
        for &input in &inputs {
            sim.tick(input);
            trails.follow(&sim);
        }
        Arc::new(Self { author: Author::Solver, inputs, level, config, trails })
    }

    pub fn seconds(&self) -> f32 {
        seconds(self.inputs.len() as u32)
    }

    pub fn recording(&self) -> Recording {
        Recording::of_inputs(String::new(), self.inputs.iter().copied())
    }

    /// The run, on the level and under the settings that it won with.
    pub fn playback(&self) -> Playback {
        Playback::new(Arc::new(self.recording()), self.level.clone(), self.config.clone())
    }
}

impl BackgroundSolver {
    /// `level` is that of `version`. It tries the `earlier` solution and the file's before it searches, and gives each search `time_limit`.
    pub fn start(
        files: SideFiles,
        version: Arc<Version>,
        level: Arc<Level>,
        config: Arc<Config>,
        earlier: Option<Arc<Solution>>,
        time_limit: Duration,
    ) -> Self {
        let solver = Self { level, config, shared: Arc::default() };
        let job = Job {
            level: solver.level.clone(),
            config: solver.config.clone(),
            shared: solver.shared.clone(),
            time_limit,
        };
        std::thread::spawn(move || {
            job.run(&files, &version, earlier);
            job.report(|findings| (findings.searching, findings.is_final) = (None, true));
        });
        solver
    }

    /// Scenery, names and hints make no difference to it.
    pub fn is_about(&mut self, level: &Arc<Level>, config: &Arc<Config>) -> bool {
        let puzzles = |level: &Level| (level.hash(), Claim::all(level));
        let same_level = Arc::ptr_eq(level, &self.level) || puzzles(level) == puzzles(&self.level);
        let same_rules =
            Arc::ptr_eq(config, &self.config) || config.gameplay_settings() == self.config.gameplay_settings();
        if same_level && same_rules {
            (self.level, self.config) = (level.clone(), config.clone());
        }
        same_level && same_rules
    }

    pub fn findings(&self) -> SolverFindings {
        self.shared.findings.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn stop(&self) {
        self.shared.stopped.store(true, Ordering::Relaxed);
    }
}

impl Drop for BackgroundSolver {
    fn drop(&mut self) {
        self.stop();
    }
}

struct Job {
    level: Arc<Level>,
    config: Arc<Config>,
    shared: Arc<SharedFindings>,
    time_limit: Duration,
}

impl Job {
    fn run(&self, files: &SideFiles, version: &Version, earlier: Option<Arc<Solution>>) {
        let replay = |author, recording| Solution::of(author, recording, &self.level, &self.config);
        let kept = files.solution().map(|recording| replay(Author::File, recording.ok()?));
        let file_works = kept.as_ref().map(Option::is_some);
        let earlier = earlier
            .filter(|it| it.author != Author::File)
            .and_then(|earlier| replay(earlier.author, earlier.recording()));
        // The designer's latest win is on offer until it has been kept.
        let known = match (kept.flatten(), earlier) {
            (Some(kept), Some(won)) if won.author == Author::Designer && won.inputs != kept.inputs => Some(won),
            (kept, earlier) => kept.or(earlier),
        };
        self.report(|findings| (findings.solution, findings.file_works) = (known.clone(), file_works));
        if self.time_limit.is_zero() {
            return;
        }
        std::thread::sleep(PAUSE);
        let start = Sim::new(self.level.clone(), self.config.clone());
        let route = || files.route_for(version).and_then(Result::ok);
        let known = match known.map_or_else(|| self.search(&Puzzle::without(&[], &start, None), None, route()), Ok) {
            Ok(known) => known,
            Err(gave_up) => return self.report(|findings| findings.gave_up = Some(gave_up)),
        };
        self.report(|findings| findings.solution = Some(known.clone()));
        let script = Script::with_spare_time(known.inputs.clone());
        let way_round = Claim::all(&self.level).into_iter().find_map(|claim| {
            let run = self.search(&claim.puzzle(&start, Some(script.clone())), Some(claim.need), None).ok()?;
            let deed = claim
                .shard_name(&self.level)
                .map_or("It can be won".into(), |name| format!("The shard “{name}” can be had"));
            Some((format!("{deed} without {}", claim.need), run))
        });
        self.report(|findings| findings.way_round = way_round);
    }

    fn search(
        &self,
        puzzle: &Puzzle,
        without: Option<Need>,
        route: Option<Source>,
    ) -> Result<Arc<Solution>, (StopReason, Vec2)> {
        let is_wanted = || !self.shared.stopped.load(Ordering::Relaxed);
        if !is_wanted() {
            return Err((StopReason::Interrupted, self.level.start.centre()));
        }
        let watcher = |effort: &Effort| {
            self.report(|findings| findings.searching = Some((without, effort.states)));
            is_wanted()
        };
        let limits = Limits { states: usize::MAX, time: self.time_limit, memory: MEMORY, watcher: &watcher };
        let (start, level) = (puzzle.start(), puzzle.start().level());
        let find = || -> Result<Attempt, _> {
            let route = route.and_then(|route| Route::parse(route, level).ok());
            if let Some(run) = route.and_then(|route| solver::follow(&route, start.clone(), limits).0.found.ok()) {
                return Ok(run);
            }
            let outcome = puzzle.search(limits);
            let run = outcome.found.map_err(|stop| (stop, outcome.effort.furthest.pos))?;
            Ok(if is_wanted() { puzzle.tidy(run, limits) } else { run })
        };
        // One core is left for the window.
        let cores = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let run = match rayon::ThreadPoolBuilder::new().num_threads(cores).build() {
            Ok(pool) => pool.install(find),
            Err(_) => find(),
        }?;
        Ok(Solution::found(&run))
    }

    fn report(&self, change: impl FnOnce(&mut SolverFindings)) {
        change(&mut self.shared.findings.lock().unwrap_or_else(PoisonError::into_inner));
    }
}
