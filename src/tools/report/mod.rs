//! Sums up playtest recordings as one self-contained page.

mod csv_export;
mod figures;
mod heat;
mod map;
mod page;
mod run_summary;
mod symbols;
mod times;
mod walked_path;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use crate::common::files::Diagnostic;
use crate::game::config::Config;
use crate::game::level::Level;
use crate::game::recording::{Playback, Recording};
use crate::storage::catalogue::{Home, LevelFile};
use run_summary::RunSummary;

pub struct Report {
    /// In playing order.
    levels: Vec<Played>,
    /// Why each damaged or outdated recording was left out.
    pub skipped: Vec<Diagnostic>,
}

/// A level and every run of it.
struct Played {
    file: LevelFile,
    level: Arc<Level>,
    /// Never empty.
    runs: Vec<RunSummary>,
}

/// What the recordings are played against.
pub struct Bench<'a> {
    pub home: &'a Home,
    /// For typed recordings, which carry no settings.
    pub config: Arc<Config>,
    /// Stands in for the level that each one names.
    pub level: Option<LevelFile>,
}

impl Report {
    /// Plays every recording, on all cores. `done` is called after each.
    pub fn of(recordings: &[PathBuf], bench: &Bench, done: impl Fn() + Sync) -> Self {
        let results: Vec<_> = recordings.par_iter().map(|path| bench.play(path)).inspect(|_| done()).collect();
        let (mut levels, mut skipped) = (BTreeMap::new(), Vec::new());
        for result in results {
            match result {
                Ok((file, level, run)) => {
                    let order = file.playing_order();
                    levels.entry(order).or_insert(Played { file, level, runs: Vec::new() }).runs.push(run);
                }
                Err(diagnostic) => skipped.push(diagnostic),
            }
        }
        Self { levels: levels.into_values().collect(), skipped }
    }

    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    pub fn run_count(&self) -> usize {
        self.runs().count()
    }

    fn runs(&self) -> impl Iterator<Item = &RunSummary> + Clone {
        self.levels.iter().flat_map(|played| &played.runs)
    }
}

impl Bench<'_> {
    fn play(&self, path: &Path) -> Result<(LevelFile, Arc<Level>, RunSummary), Diagnostic> {
        let recording = Recording::load(path)?;
        let file = self.level.clone().map_or_else(|| self.find_level(&recording, path), Ok);
        let (file, level) = file.and_then(|file| Ok((file.clone(), file.load()?))).map_err(|diagnostic| {
            Diagnostic::in_file(path.display(), "its level cannot be loaded").help(diagnostic.summary())
        })?;
        let playback = Playback::new(Arc::new(recording), level.clone(), self.config.clone());
        let run = RunSummary::of(path, playback).map_err(|cause| Diagnostic::in_file(path.display(), cause))?;
        Ok((file, level, run))
    }

    /// A recording from someone else's machine may name a path that is not on this one, but it has the level's hash.
    fn find_level(&self, recording: &Recording, path: &Path) -> Result<LevelFile, Diagnostic> {
        recording.find_level(path, self.home).or_else(|diagnostic| {
            let mut known = self.home.worlds().into_iter().flat_map(|world| world.levels);
            known.find(|file| file.load().is_ok_and(|level| recording.was_made_on(&level))).ok_or(diagnostic)
        })
    }
}
