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

use crate::common::files::{Diagnostic, write_atomically};
use crate::game::config::Config;
use crate::game::level::Level;
use crate::game::recording::{Playback, Recording};
use crate::storage::catalogue::{Home, LevelFile};
use crate::storage::level_finder::{FoundLevel, LevelFinder, LevelVersion};
use run_summary::RunSummary;

pub struct Report {
    /// In playing order, with the versions of a level side by side and the present one last.
    levels: Vec<LevelRuns>,
    /// Why each recording that could not be used was left out.
    pub left_out: Vec<Diagnostic>,
}

/// One version of a level, and every run of it.
struct LevelRuns {
    file: LevelFile,
    level: Arc<Level>,
    hash: u64,
    version: LevelVersion,
    /// The place in the report of the level's first version, and how many there are.
    first_version: usize,
    versions: usize,
    /// Never empty.
    runs: Vec<RunSummary>,
}

/// What the recordings are played with.
pub struct ReportSettings<'a> {
    pub home: &'a Home,
    /// For typed recordings, which carry no settings.
    pub config: Arc<Config>,
    /// Stands in for each one's own level.
    pub level: Option<LevelFile>,
}

/// Reports on these recordings in a page at `out`.
pub fn write_page(home: &Home, config: Arc<Config>, recordings: &[PathBuf], out: &Path) -> Result<Report, Diagnostic> {
    let report = Report::of(recordings, &ReportSettings { home, config, level: None }, || ());
    report.save(out).map(|()| report)
}

impl Report {
    /// Plays every recording, on all cores. `done` is called after each.
    pub fn of(recordings: &[PathBuf], settings: &ReportSettings, done: impl Fn() + Sync) -> Self {
        let finder = LevelFinder::new(settings.home);
        let results: Vec<_> =
            recordings.par_iter().map(|path| settings.play(path, &finder)).inspect(|_| done()).collect();
        let (mut levels, mut left_out) = (Vec::new(), Vec::new());
        for result in results {
            match result {
                Ok((found, run)) => add_run(&mut levels, found, run),
                Err(diagnostic) => left_out.push(diagnostic),
            }
        }
        Self { levels: in_order(levels), left_out }
    }

    pub fn save(&self, out: &Path) -> Result<(), Diagnostic> {
        write_atomically(out, self.to_html().as_bytes())
    }

    /// The versions of a level count as one.
    pub fn level_count(&self) -> usize {
        self.levels.iter().enumerate().filter(|(place, level)| level.first_version == *place).count()
    }

    pub fn run_count(&self) -> usize {
        self.runs().count()
    }

    fn runs(&self) -> impl Iterator<Item = &RunSummary> + Clone {
        self.levels.iter().flat_map(|played| &played.runs)
    }
}

impl ReportSettings<'_> {
    fn play(&self, path: &Path, finder: &LevelFinder) -> Result<(FoundLevel, RunSummary), Diagnostic> {
        let recording = Recording::load(path)?;
        let found = self.level.clone().map_or_else(|| finder.find(&recording, path), FoundLevel::load);
        let found = found.map_err(|diagnostic| {
            Diagnostic::in_file(path.display(), "its level cannot be loaded").help(diagnostic.summary())
        })?;
        let playback = Playback::new(Arc::new(recording), found.level.clone(), self.config.clone());
        let run = RunSummary::of(path, found.file.id(), playback);
        Ok((found, run.map_err(|cause| Diagnostic::in_file(path.display(), cause))?))
    }
}

fn add_run(levels: &mut Vec<LevelRuns>, FoundLevel { file, level, version }: FoundLevel, run: RunSummary) {
    let hash = level.hash();
    let new = LevelRuns { file, level, hash, version, first_version: 0, versions: 1, runs: vec![run] };
    match levels.iter_mut().find(|known| known.hash == hash && known.is_same_level(&new)) {
        Some(known) => {
            known.runs.extend(new.runs);
            if known.file.is_in_memory() {
                (known.file, known.level, known.version) = (new.file, new.level, known.version.max(version));
            }
        }
        None => levels.push(new),
    }
}

fn in_order(levels: Vec<LevelRuns>) -> Vec<LevelRuns> {
    let mut families: BTreeMap<_, Vec<LevelRuns>> = BTreeMap::new();
    // A level that is here gives its place in the order to the versions that are not.
    let (in_memory, here): (Vec<_>, Vec<_>) = levels.into_iter().partition(|level| level.file.is_in_memory());
    for level in here.into_iter().chain(in_memory) {
        match families.values_mut().find(|family| family.iter().any(|known| known.is_same_level(&level))) {
            Some(family) => family.push(level),
            None => families.entry(level.file.playing_order()).or_default().push(level),
        }
    }
    let mut ordered = Vec::new();
    for mut family in families.into_values() {
        family.sort_by_key(|level| level.version);
        let (first_version, versions) = (ordered.len(), family.len());
        ordered.extend(family.into_iter().map(|level| LevelRuns { first_version, versions, ..level }));
    }
    ordered
}

impl LevelRuns {
    /// A level from another machine has another id, so it is known by its name.
    fn is_same_level(&self, other: &Self) -> bool {
        let is_from_elsewhere = self.file.is_in_memory() || other.file.is_in_memory();
        self.file.id() == other.file.id() || (is_from_elsewhere && self.level.name == other.level.name)
    }
}
