//! Lists the recordings that the game has kept, without playing them.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::catalogue::Home;
use super::level_finder::LevelFinder;
use super::playtest_log::kept_in;
use crate::common::files::Source;
use crate::game::recording::{Outcome, Recording};

/// The header, `format`, `level` and `level_hash`, which together tell one level from another.
const HEAD_LINES: usize = 4;
const HEAD_BYTES: u64 = 8192;
/// Room for the `end` row.
const TAIL_BYTES: u64 = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct KeptRun {
    pub path: PathBuf,
    pub level_name: String,
    pub ticks: u32,
    /// The first release's recordings do not say.
    pub outcome: Option<Outcome>,
    /// When it was last written.
    pub time: SystemTime,
}

/// From the newest. It reads one run of each level whole and only the ends of the rest, and leaves out damaged ones.
pub fn kept_runs(home: &Home) -> Vec<KeptRun> {
    home.playtests_folder().map_or(Vec::new(), |folder| runs_in(&folder, home))
}

fn runs_in(folder: &Path, home: &Home) -> Vec<KeptRun> {
    let (finder, mut names) = (LevelFinder::new(home), BTreeMap::<String, String>::new());
    let read = |(_, path): (u64, PathBuf)| {
        let mut file = File::open(&path).ok()?;
        let (head, ending) = (head_of(&file), ending_of(&mut file)?);
        let level_name = match names.get(&head) {
            Some(name) => name.clone(),
            None => names.entry(head).or_insert(level_name(&path, &finder)?).clone(),
        };
        let time = file.metadata().ok()?.modified().ok()?;
        Some(KeptRun { path, level_name, ticks: ending.end, outcome: ending.outcome, time })
    };
    kept_in(folder).into_iter().rev().filter_map(read).collect()
}

fn head_of(file: &File) -> String {
    BufReader::new(file.take(HEAD_BYTES)).lines().map_while(Result::ok).take(HEAD_LINES).collect()
}

/// A recording of the last row alone.
fn ending_of(file: &mut File) -> Option<Recording> {
    let mut tail = String::new();
    file.seek(SeekFrom::Start(file.metadata().ok()?.len().saturating_sub(TAIL_BYTES))).ok()?;
    file.read_to_string(&mut tail).ok()?;
    Recording::parse(&Source::new("", tail.lines().last()?)).ok()
}

fn level_name(path: &Path, finder: &LevelFinder) -> Option<String> {
    Some(finder.find(&Recording::load(path).ok()?, path).ok()?.level.name.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_listed_from_the_newest_with_their_level_and_ending() {
        let (folder, carried) = (tempfile::tempdir().unwrap(), include_str!("../../tests/samples/carried-2.csv"));
        let (start, _) = carried.trim_end().rsplit_once('\n').unwrap();
        for (name, text) in [
            ("run-000001-doorman.csv", include_str!("../../tests/released/1/recordings/doorman.csv")),
            ("run-000002-gone.csv", &format!("{start}\n9000,end,finished\n")),
            ("run-000003-gone.csv", &format!("{start}\n9999,end,skipped\n")),
            ("run-000004-torn.csv", "tick,event,value\n0,lev"),
        ] {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        let runs = runs_in(folder.path(), &Home::find(None));
        assert_eq!(
            runs.iter().map(|run| (run.level_name.as_str(), run.ticks, run.outcome)).collect::<Vec<_>>(),
            [
                ("Carried", 9999, Some(Outcome::Skipped)),
                ("Carried", 9000, Some(Outcome::Finished)),
                ("Doorman", 600, None)
            ]
        );
    }
}
