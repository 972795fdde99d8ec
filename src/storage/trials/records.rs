//! The player's best run of a course, kept as a folder `best-N` of ordinary recordings.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::course::TrialCourse;
use super::course_run::CourseRun;
use crate::common::files::{self, Diagnostic, write_atomically};
use crate::game::level::Level;
use crate::game::recording::Recording;
use crate::storage::catalogue::paths::{files_below, has_extension};

const PREFIX: &str = "best-";

#[derive(Clone)]
pub struct PersonalBest {
    pub run: CourseRun,
    /// None until it has been saved.
    folder: Option<PathBuf>,
}

impl PersonalBest {
    /// The quickest that replays on these levels, and why each other one does not. Those stay on the disk.
    pub(super) fn read(trials: &Path, course: &TrialCourse, levels: &[Arc<Level>]) -> (Option<Self>, Vec<Diagnostic>) {
        let entries = fs::read_dir(course.folder_in(trials)).into_iter().flatten().flatten();
        let is_record = |entry: &fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes());
        let (mut valid, mut refusals) = (Vec::new(), Vec::new());
        for folder in entries.filter(is_record).map(|entry| entry.path()) {
            match replay(&folder, levels) {
                Ok(run) => valid.push(Self { run, folder: Some(folder) }),
                Err(refusal) => refusals.push(refusal),
            }
        }
        (valid.into_iter().min_by_key(|best| best.run.ticks()), refusals)
    }

    /// Makes a finished run the best if it is quicker. If the disk refuses, it is still the best until the game ends.
    pub fn offer(
        best: &mut Option<Self>,
        run: &CourseRun,
        course: &TrialCourse,
        trials: Option<&Path>,
    ) -> Result<(), Diagnostic> {
        if best.as_ref().is_some_and(|best| best.run.ticks() <= run.ticks()) {
            return Ok(());
        }
        let beaten = best.take().and_then(|beaten| beaten.folder);
        let best = best.insert(Self { run: run.clone(), folder: None });
        best.folder = Some(write(run, &course.folder_in(trials.ok_or_else(Diagnostic::no_home)?))?);
        if let Some(beaten) = beaten {
            // One that stays behind is slower, and so does no harm.
            recordings_in(&beaten).for_each(|file| drop(fs::remove_file(file)));
            let _ = fs::remove_dir(beaten);
        }
        Ok(())
    }
}

fn recordings_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    files_below(folder).filter(|file| has_extension(file, "csv"))
}

fn replay(folder: &Path, levels: &[Arc<Level>]) -> Result<CourseRun, Diagnostic> {
    let mut run = CourseRun::default();
    let other_levels =
        || Diagnostic::in_file(folder.display(), "it does not finish the levels that this trial has now");
    for file in recordings_in(folder) {
        let level = levels.get(run.legs().len()).ok_or_else(other_levels)?;
        run.add(Arc::new(Recording::load(&file)?), level)
            .map_err(|cause| Diagnostic::in_file(file.display(), cause))?;
    }
    if run.legs().len() == levels.len() { Ok(run) } else { Err(other_levels()) }
}

/// The folder is filled under a hidden name and then renamed, so it is there whole or not at all.
fn write(run: &CourseRun, parent: &Path) -> Result<PathBuf, Diagnostic> {
    let draft = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent));
    let draft = draft.map_err(|error| error.kind()).map_err(Diagnostic::cannot("write in", parent))?;
    for (number, recording) in (1..).zip(run.recordings()) {
        let written = write_atomically(&draft.path().join(format!("{number:04}.csv")), &recording.to_csv());
        written.map_err(|failure| failure.moved_to(parent.display()))?;
    }
    let mut names = (1_u32..).map(|number| parent.join(format!("{PREFIX}{number}")));
    let folder = names.find(|folder| !folder.exists()).expect("some name is free");
    files::rename(draft.path(), &folder).map_err(Diagnostic::cannot("write", &folder))?;
    Ok(folder)
}
