//! Keeps a recording on disk while it grows. The file is a whole recording after every write, so it outlives a kill.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::common::files::{Diagnostic, write_atomically};
use crate::game::recording::{Recording, RowsWritten};

/// How long a disk that has refused a write is left alone.
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// Writes on another thread, so that no frame waits for the disk. Dropping it waits for the last write.
pub struct RecordingWriter {
    /// Where it writes, if that is known from the start.
    path: Option<PathBuf>,
    /// How far the present recording has been sent, and its `end` row. None before its first rows.
    sent: Option<(RowsWritten, Vec<u8>)>,
    bytes_sent: u64,
    updates: Option<Sender<FileUpdate>>,
    failures: Receiver<Diagnostic>,
    thread: Option<JoinHandle<Result<Option<PathBuf>, Diagnostic>>>,
}

struct FileUpdate {
    /// Whether the rows start a new recording, in place of the old one.
    starts_afresh: bool,
    rows: Vec<u8>,
    end_row: Vec<u8>,
}

impl RecordingWriter {
    /// Writes to this file. It fails now, and not after the run, if the file cannot or must not be written.
    pub fn open(path: &Path) -> Result<Self, Diagnostic> {
        let refusal = |cause: &str| Diagnostic::in_file(path.display(), cause);
        if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv")) {
            return Err(refusal("a recording's name must end in .csv"));
        }
        if path.exists() && !path.is_file() {
            return Err(refusal("cannot write it: it is not a file"));
        }
        if let Some(newer) = Recording::load(path).err().filter(Diagnostic::is_about_a_newer_format) {
            return Err(newer);
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        tempfile::tempfile_in(folder).map_err(|error| refusal(&format!("cannot write it: {}", error.kind())))?;
        let target = path.to_owned();
        let mut writer = Self::creating(move |contents| write_atomically(&target, contents).map(|()| target.clone()));
        writer.path = Some(path.to_owned());
        Ok(writer)
    }

    /// `create` makes the file with its first contents, and says where it is.
    pub fn creating(create: impl Fn(&[u8]) -> Result<PathBuf, Diagnostic> + Send + 'static) -> Self {
        let ((updates, waiting), (report, failures)) = (channel(), channel());
        let file = GrowingFile { create, path: None, rows: Vec::new(), end_row: Vec::new(), on_disk: None };
        let thread = std::thread::spawn(move || file.follow(&waiting, &report));
        Self { path: None, sent: None, bytes_sent: 0, updates: Some(updates), failures, thread: Some(thread) }
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Adds what the recording has gained since the last call.
    pub fn follow(&mut self, recording: &Recording) {
        let starts_afresh = self.sent.is_none();
        let (written, last_end_row) = self.sent.get_or_insert_default();
        let mut rows = if starts_afresh { recording.csv_head() } else { Vec::new() };
        rows.extend(recording.csv_rows(written));
        let end_row = recording.csv_end();
        if let Some(updates) = self.updates.as_ref().filter(|_| !rows.is_empty() || end_row != *last_end_row) {
            self.bytes_sent += rows.len() as u64;
            last_end_row.clone_from(&end_row);
            // The thread ends only when this sender is dropped.
            let _ = updates.send(FileUpdate { starts_afresh, rows, end_row });
        }
    }

    /// The next recording that is followed replaces the file, in one step.
    pub fn start_again(&mut self) {
        (self.sent, self.bytes_sent) = (None, 0);
    }

    /// The file's size once the disk has caught up, but for its `end` row.
    pub fn size(&self) -> u64 {
        self.bytes_sent
    }

    /// Why the disk has fallen behind, once for each time that it does.
    pub fn take_failure(&self) -> Option<Diagnostic> {
        self.failures.try_iter().last()
    }

    /// Waits until all is written, and says where, if there was anything.
    pub fn finish(&mut self) -> Result<Option<PathBuf>, Diagnostic> {
        self.updates = None;
        self.thread.take().and_then(|thread| thread.join().ok()).unwrap_or(Ok(None))
    }
}

impl Drop for RecordingWriter {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

/// The thread's side. It keeps the whole text, to write it again if the file is lost or the disk was full.
struct GrowingFile<Create> {
    create: Create,
    path: Option<PathBuf>,
    rows: Vec<u8>,
    end_row: Vec<u8>,
    /// How many bytes of `rows` the file holds, and the `end` row after them.
    on_disk: Option<(usize, Vec<u8>)>,
}

impl<Create: Fn(&[u8]) -> Result<PathBuf, Diagnostic>> GrowingFile<Create> {
    fn follow(
        mut self,
        updates: &Receiver<FileUpdate>,
        failures: &Sender<Diagnostic>,
    ) -> Result<Option<PathBuf>, Diagnostic> {
        let mut failed_at: Option<Instant> = None;
        while let Ok(update) = updates.recv() {
            [update].into_iter().chain(updates.try_iter()).for_each(|update| self.take(update));
            if failed_at.is_some_and(|when| when.elapsed() < RETRY_AFTER) {
                continue;
            }
            match self.write() {
                Ok(()) => failed_at = None,
                Err(diagnostic) if failed_at.replace(Instant::now()).is_none() => drop(failures.send(diagnostic)),
                Err(_) => {}
            }
        }
        if failed_at.is_some() {
            self.write()?;
        }
        Ok(self.path)
    }

    fn take(&mut self, update: FileUpdate) {
        if update.starts_afresh {
            (self.rows, self.on_disk) = (Vec::new(), None);
        }
        self.rows.extend(update.rows);
        self.end_row = update.end_row;
    }

    fn write(&mut self) -> Result<(), Diagnostic> {
        let whole = || [&self.rows[..], &self.end_row].concat();
        match &self.path {
            None => self.path = Some((self.create)(&whole())?),
            Some(path) => match self.append(path) {
                Some(appended) => appended
                    .map_err(|error| Diagnostic::in_file(path.display(), format!("cannot write it: {error}")))?,
                None => write_atomically(path, &whole())?,
            },
        }
        self.on_disk = Some((self.rows.len(), self.end_row.clone()));
        Ok(())
    }

    /// Writes over the old `end` row. None if the file is not the one that was last written.
    fn append(&self, path: &Path) -> Option<io::Result<()>> {
        let (kept, old_end_row) = self.on_disk.as_ref()?;
        let mut file = File::options().write(true).open(path).ok()?;
        if file.metadata().ok()?.len() != (kept + old_end_row.len()) as u64 {
            return None;
        }
        let mut replace_end = |tail: &[u8]| {
            file.seek(SeekFrom::Start(*kept as u64))?;
            file.write_all(tail)?;
            file.set_len((kept + tail.len()) as u64)
        };
        // On a full disk half a row would spoil the whole recording, so the old end is put back.
        Some(
            replace_end(&[&self.rows[*kept..], &self.end_row].concat()).inspect_err(|_| drop(replace_end(old_end_row))),
        )
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;
    use crate::game::config::Config;
    use crate::game::input::{AxisValue, Input};
    use crate::game::recording::Recorder;
    use crate::game::sim::Sim;
    use crate::storage::catalogue::LevelFile;

    fn idle(ticks: usize) -> Recording {
        Recording::of_inputs("room".into(), vec![Input::default(); ticks])
    }

    fn wait_until(is_done: impl Fn() -> bool) {
        let began = Instant::now();
        while !is_done() {
            assert!(began.elapsed() < Duration::from_secs(60), "the writer never caught up");
            std::thread::yield_now();
        }
    }

    fn wait_for(path: &Path, recording: &Recording) {
        let csv = recording.to_csv();
        wait_until(|| std::fs::read(path).is_ok_and(|contents| contents == csv));
    }

    #[test]
    fn the_file_is_the_whole_recording_after_every_frame() {
        let folder = tempfile::tempdir().unwrap();
        let (path, file) = (folder.path().join("run.csv"), LevelFile::all_built_in().remove(0));
        let mut writer = RecordingWriter::open(&path).unwrap();
        let mut sim = Sim::new(file.load().unwrap(), Arc::default());
        let mut recorder = Recorder::new(&sim, file.id().into()).carrying(&file.source().unwrap(), Default::default());
        for frame in 0..70 {
            let mut tuned = Config::default();
            tuned.rewind.speed = (1 + frame / 20) as f32;
            sim.set_config(Arc::new(tuned));
            let input = Input { move_x: AxisValue::new(if frame % 2 == 0 { 0.25 } else { -0.25 }), ..Input::default() };
            (0..(frame + 1) % 4).for_each(|_| recorder.tick(&mut sim, input));
            recorder.note_hint(frame / 7);
            writer.follow(recorder.recording());
            wait_for(&path, recorder.recording());
        }
    }

    #[test]
    fn a_file_that_is_lost_or_started_again_is_written_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.csv");
        let mut writer = RecordingWriter::open(&path).unwrap();
        writer.follow(&idle(100));
        wait_for(&path, &idle(100));
        std::fs::remove_file(&path).unwrap();
        writer.follow(&idle(200));
        wait_for(&path, &idle(200));
        writer.start_again();
        writer.follow(&idle(3));
        drop(writer);
        assert_eq!(Recording::load(&path).unwrap(), idle(3));
    }

    #[test]
    fn a_disk_that_refuses_is_reported_once_and_catches_up_later() {
        let (folder, is_full) = (tempfile::tempdir().unwrap(), Arc::new(AtomicBool::new(true)));
        let (path, refuses) = (folder.path().join("run.csv"), is_full.clone());
        let mut writer = RecordingWriter::creating(move |contents| match refuses.load(Ordering::SeqCst) {
            true => Err(Diagnostic::in_file("run.csv", "the disk is full")),
            false => write_atomically(&path, contents).map(|()| path.clone()),
        });
        writer.follow(&idle(1));
        wait_until(|| writer.take_failure().is_some());
        writer.follow(&idle(2));
        is_full.store(false, Ordering::SeqCst);
        assert_eq!(Recording::load(&writer.finish().unwrap().unwrap()).unwrap(), idle(2));
        assert_eq!(writer.take_failure(), None);
    }

    #[test]
    fn a_file_that_cannot_or_must_not_be_written_is_refused_at_once() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("newer.csv"), "tick,event,value\n0,format,3\n").unwrap();
        for (name, cause) in [("level.toml", ".csv"), ("no/such.csv", "cannot write"), ("newer.csv", "newer Erstwhile")]
        {
            let refusal = RecordingWriter::open(&folder.path().join(name)).err().unwrap();
            assert!(refusal.to_string().contains(cause), "{name}");
        }
    }
}
