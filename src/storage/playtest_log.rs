//! Keeps the recent recordings in the player's own data folder, for playtest reports and for reproducing a crash.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::common::files::Diagnostic;
use crate::game::config::PlaytestConfig;
use crate::game::recording::Recording;
use crate::storage::catalogue::LevelFile;

const PREFIX: &str = "run-";
/// A disk gives even a small file this much, which bounds their number too.
const BLOCK: u64 = 4096;
/// One recording may take one part in this many of the allowance.
const SHARES: u64 = 4;

/// Adds each frame's rows to one run's file. The file is a whole recording after every write, so a kill loses nothing.
pub struct PlaytestLog {
    folder: PathBuf,
    /// The number that the file's name will have, unless another copy of the game takes it first.
    number: u64,
    level: LevelFile,
    /// Made on the first input, so that a level that was only looked at leaves nothing.
    file: Option<KeptFile>,
    has_failed: bool,
    failure: Option<Diagnostic>,
}

struct KeptFile {
    file: File,
    path: PathBuf,
    ticks: u32,
    /// Where the `end` row starts. The next write replaces it.
    length: u64,
}

impl KeptFile {
    fn catch_up(&mut self, recording: &Recording) -> io::Result<()> {
        let mut rows = recording.csv_since(self.ticks);
        let length = self.length + rows.len() as u64;
        rows.extend(recording.csv_end());
        self.file.seek(SeekFrom::Start(self.length))?;
        // On a full disk half a row would spoil the whole recording.
        self.file.write_all(&rows).inspect_err(|_| drop(self.file.set_len(self.length)))?;
        (self.length, self.ticks) = (length, recording.end);
        Ok(())
    }
}

impl PlaytestLog {
    /// Makes room for the new recording now, and not during play.
    pub fn new(folder: PathBuf, level: &LevelFile, settings: &PlaytestConfig) -> Self {
        let kept = kept_in(&folder);
        let mut taken = 0;
        for (_, path) in kept.iter().rev().filter(|_| settings.keep) {
            taken += path.metadata().map_or(0, |file| file.len().next_multiple_of(BLOCK));
            if taken > settings.bytes() - settings.bytes() / SHARES {
                // Another copy of the game may be doing the same.
                let _ = fs::remove_file(path);
            }
        }
        Self {
            number: kept.last().map_or(1, |(number, _)| number.saturating_add(1)),
            level: level.clone(),
            folder,
            file: None,
            has_failed: false,
            failure: None,
        }
    }

    pub fn follow(&mut self, recording: &Recording, settings: &PlaytestConfig) {
        let is_due = match &self.file {
            Some(kept) => kept.ticks < recording.end && kept.length + BLOCK < settings.bytes() / SHARES,
            None => !recording.inputs.is_empty(),
        };
        if is_due
            && settings.keep
            && !self.has_failed
            && let Err(error) = self.write(recording)
        {
            let diagnostic = Diagnostic::in_file(self.folder.display(), format!("cannot write in it: {error}"));
            (self.has_failed, self.failure) =
                (true, Some(diagnostic.help("`keep = false` under [playtests] stops this")));
        }
    }

    /// Why nothing more is kept of this run, once.
    pub fn take_failure(&mut self) -> Option<Diagnostic> {
        self.failure.take()
    }

    /// Writes the run up to the fatal tick, however long it is, and says where it is.
    pub fn last_words(&mut self, recording: &Recording, settings: &PlaytestConfig) -> String {
        if !settings.keep {
            return "Erstwhile has crashed. There is no recording, as `keep` under [playtests] is off.".into();
        }
        match self.write(recording) {
            Ok(path) => format!(
                "Erstwhile has crashed. Please send this recording with your report:\n  {0}\n\
                 To make it happen again:\n  erstwhile replay \"{0}\"",
                path.display()
            ),
            Err(error) => format!("Erstwhile has crashed, and its recording could not be written: {error}"),
        }
    }

    fn write(&mut self, recording: &Recording) -> io::Result<&Path> {
        match self.file {
            Some(ref mut kept) => kept.catch_up(recording).map(|()| kept.path.as_path()),
            None => {
                let (mut kept, mut named) = (self.create()?, recording.clone());
                named.level = Some(self.level.name_from(&kept.path));
                // An empty file would be taken for a broken recording.
                kept.catch_up(&named).inspect_err(|_| drop(fs::remove_file(&kept.path)))?;
                Ok(&self.file.insert(kept).path)
            }
        }
    }

    fn create(&self) -> io::Result<KeptFile> {
        fs::create_dir_all(&self.folder)?;
        let name = self.level.id().rsplit('/').next().unwrap_or_default().chars().take(48);
        let stem: String = name.map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
        for number in self.number..u64::MAX {
            let path = self.folder.join(format!("{PREFIX}{number:06}-{stem}.csv"));
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                file => return Ok(KeptFile { file: file?, path, ticks: 0, length: 0 }),
            }
        }
        Err(io::Error::other("no number is left for a recording's name"))
    }
}

/// From the oldest, by number because clocks get reset. A file that the player has renamed is theirs, and is left out.
fn kept_in(folder: &Path) -> Vec<(u64, PathBuf)> {
    let numbered = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let (number, _) = name.strip_prefix(PREFIX)?.strip_suffix(".csv")?.split_once('-')?;
        Some((number.parse().ok().filter(|_| number.len() >= 6)?, entry.path()))
    };
    let mut kept: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().filter_map(numbered).collect();
    kept.sort();
    kept
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::game::config::Config;
    use crate::game::input::{AxisValue, Input};
    use crate::game::recording::Recorder;
    use crate::game::sim::Sim;

    const SMALL: PlaytestConfig = PlaytestConfig { keep: true, megabytes: 1 };

    fn level() -> LevelFile {
        LevelFile::all_built_in().remove(0)
    }

    /// Each tick has a row of its own.
    fn jitter(ticks: usize) -> Recording {
        let input =
            |tick| Input { move_x: AxisValue::new(if tick % 2 == 0 { 0.25 } else { -0.25 }), ..Input::default() };
        Recording::of_inputs(level().id().into(), (0..ticks).map(input))
    }

    #[test]
    fn the_file_is_the_whole_recording_after_every_frame() {
        let folder = tempfile::tempdir().unwrap();
        let mut playtest_log = PlaytestLog::new(folder.path().into(), &level(), &SMALL);
        let mut sim = Sim::new(level().load().unwrap(), Arc::default());
        let mut recorder = Recorder::new(&sim, level().id().into());
        for (frame, (_, input)) in jitter(70).inputs.into_iter().enumerate() {
            let mut tuned = Config::default();
            tuned.rewind.speed = (1 + frame / 20) as f32;
            sim.set_config(Arc::new(tuned));
            (0..(frame + 1) % 4).for_each(|_| recorder.tick(&mut sim, input));
            playtest_log.follow(recorder.recording(), &SMALL);
            assert_eq!(fs::read(&kept_in(folder.path())[0].1).unwrap(), recorder.recording().to_csv());
        }
    }

    #[test]
    fn the_oldest_make_way_and_the_players_own_files_stay() {
        let folder = tempfile::tempdir().unwrap();
        let own = ["best.csv", "run-2-best.csv"].map(|name| folder.path().join(name));
        own.iter().for_each(|path| fs::write(path, "").unwrap());
        let run = jitter(5_000);
        for _ in 0..20 {
            PlaytestLog::new(folder.path().into(), &level(), &SMALL).follow(&run, &SMALL);
        }
        let kept = kept_in(folder.path());
        let bytes: u64 = kept.iter().map(|(_, path)| path.metadata().unwrap().len()).sum();
        assert!((SMALL.bytes() / 2..=SMALL.bytes()).contains(&bytes), "{bytes}");
        assert!(kept.iter().map(|(number, _)| *number).eq(21 - kept.len() as u64..=20));
        assert!(own.iter().all(|path| path.exists()));
    }

    #[test]
    fn one_run_stops_growing_at_its_share_but_a_crash_gets_all_of_it() {
        let folder = tempfile::tempdir().unwrap();
        let mut playtest_log = PlaytestLog::new(folder.path().into(), &level(), &SMALL);
        let (long, longer) = (jitter(20_000), jitter(20_001));
        [&long, &longer].into_iter().for_each(|run| playtest_log.follow(run, &SMALL));
        let (_, path) = kept_in(folder.path()).remove(0);
        assert_eq!(Recording::load(&path).unwrap(), long);
        assert!(playtest_log.last_words(&longer, &SMALL).contains(&format!("erstwhile replay \"{}\"", path.display())));
        assert_eq!(Recording::load(&path).unwrap(), longer);
    }

    #[test]
    fn nothing_is_written_when_it_is_off_or_nothing_was_pressed() {
        let folder = tempfile::tempdir().unwrap();
        let (inner, off) = (folder.path().join("recordings"), PlaytestConfig { keep: false, ..SMALL });
        let mut playtest_log = PlaytestLog::new(inner.clone(), &level(), &SMALL);
        playtest_log.follow(&Recording::of_inputs("room".into(), [Input::default(); 90]), &SMALL);
        playtest_log.follow(&jitter(90), &off);
        assert!(playtest_log.last_words(&jitter(90), &off).contains("no recording"));
        assert!(!inner.exists());
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_reported_once() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut playtest_log = PlaytestLog::new(file.path().join("recordings"), &level(), &SMALL);
        let failures = [1, 2].map(|ticks| {
            playtest_log.follow(&jitter(ticks), &SMALL);
            playtest_log.take_failure().is_some()
        });
        assert_eq!(failures, [true, false]);
    }
}
