//! Keeps the recent recordings in the player's own data folder, for playtest reports and for reproducing a crash.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::recording_writer::RecordingWriter;
use crate::common::files::Diagnostic;
use crate::game::config::{Config, PlaytestConfig};
use crate::game::recording::{CarriedLevel, Recording};
use crate::storage::catalogue::{Home, LevelFile};

const PREFIX: &str = "run-";
/// A disk gives even a small file this much, which bounds their number too.
const BLOCK: u64 = 4096;
/// One recording may take one part in this many of the allowance.
const SHARES: u64 = 4;

/// One visit to a level, kept in a numbered file of its own.
pub struct PlaytestLog {
    /// How the file names the level, which may be by a path from its folder.
    level: String,
    writer: RecordingWriter,
}

impl PlaytestLog {
    /// In the user's folder of them, if they have one.
    pub fn at_home(home: &Home, level: &LevelFile, config: &Config) -> Option<Self> {
        home.playtests_folder().map(|folder| Self::new(folder, level, &config.playtests))
    }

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
        let number = kept.last().map_or(1, |(number, _)| number.saturating_add(1));
        let name = level.id().rsplit('/').next().unwrap_or_default().chars().take(48);
        let stem: String = name.map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
        let level = level.name_from(&folder.join(PREFIX));
        let writer = RecordingWriter::creating(move |contents| {
            create(&folder, number, &stem, contents).map_err(|error| {
                Diagnostic::in_file(folder.display(), format!("cannot write in it: {error}"))
                    .help("`keep = false` under [playtests] stops this")
            })
        });
        Self { level, writer }
    }

    /// A level that was only looked at leaves no file.
    pub fn follow(&mut self, recording: &Recording, settings: &PlaytestConfig) {
        let level_size = recording.carried.as_ref().map_or(0, CarriedLevel::size) as u64;
        let has_room = self.writer.size() + BLOCK < settings.bytes() / SHARES + level_size;
        if settings.keep && has_room && !recording.is_idle() {
            self.write(recording);
        }
    }

    /// The run has been cut short, so its file is to be written afresh.
    pub fn start_again(&mut self) {
        self.writer.start_again();
    }

    pub fn take_failure(&self) -> Option<Diagnostic> {
        self.writer.take_failure()
    }

    /// Writes the run up to the fatal tick, however long it is. Gives a message that says where it is.
    pub fn keep_after_crash(mut self, recording: &Recording, settings: &PlaytestConfig) -> String {
        if settings.keep {
            self.write(recording);
        }
        match self.writer.finish() {
            Ok(Some(path)) => format!(
                "Erstwhile has crashed. Please send this recording with your report:\n  {0}\n\
                 To make it happen again:\n  erstwhile replay \"{0}\"",
                path.display()
            ),
            Ok(None) => "Erstwhile has crashed. There is no recording, as `keep` under [playtests] is off.".into(),
            Err(fault) => format!("Erstwhile has crashed, and its recording could not be written: {}", fault.summary()),
        }
    }

    fn write(&mut self, recording: &Recording) {
        if self.writer.size() > 0 {
            return self.writer.follow(recording);
        }
        let mut named = recording.clone();
        named.level = Some(self.level.clone());
        self.writer.follow(&named);
    }
}

/// Takes the first free number, since another copy of the game may have taken this one.
fn create(folder: &Path, number: u64, stem: &str, contents: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    for number in number..u64::MAX {
        let path = folder.join(format!("{PREFIX}{number:06}-{stem}.csv"));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            // Part of a file would be taken for a broken recording.
            file => return file?.write_all(contents).inspect_err(|_| drop(fs::remove_file(&path))).map(|()| path),
        }
    }
    Err(io::Error::other("no number is left for a recording's name"))
}

/// From the oldest, by number because clocks get reset. A file that the player has renamed is theirs, and is left out.
pub(super) fn kept_in(folder: &Path) -> Vec<(u64, PathBuf)> {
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
    use super::*;
    use crate::game::input::{AxisValue, Input};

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
        let (long, longer) = (jitter(20_000), jitter(20_001));
        for (crashes, expected) in [(false, &long), (true, &longer)] {
            let folder = tempfile::tempdir().unwrap();
            let mut playtest_log = PlaytestLog::new(folder.path().into(), &level(), &SMALL);
            [&long, &longer].into_iter().for_each(|run| playtest_log.follow(run, &SMALL));
            let message = crashes.then(move || playtest_log.keep_after_crash(expected, &SMALL));
            let (_, path) = kept_in(folder.path()).remove(0);
            assert_eq!(&Recording::load(&path).unwrap(), expected);
            assert!(message.is_none_or(|it| it.contains(&format!("erstwhile replay \"{}\"", path.display()))));
        }
    }

    #[test]
    fn nothing_is_written_when_it_is_off_or_nothing_was_pressed() {
        let folder = tempfile::tempdir().unwrap();
        let (inner, off) = (folder.path().join("recordings"), PlaytestConfig { keep: false, ..SMALL });
        let mut playtest_log = PlaytestLog::new(inner.clone(), &level(), &SMALL);
        playtest_log.follow(&Recording::of_inputs("room".into(), [Input::default(); 90]), &SMALL);
        playtest_log.follow(&jitter(90), &off);
        assert!(playtest_log.keep_after_crash(&jitter(90), &off).contains("no recording"));
        assert!(!inner.exists());
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_named() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let playtest_log = PlaytestLog::new(file.path().join("recordings"), &level(), &SMALL);
        assert!(playtest_log.keep_after_crash(&jitter(2), &SMALL).contains("recordings: cannot write in it"));
    }
}
