//! Keeps a recording on disk while it grows, so that it outlives the window however that ends.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use crate::common::files::Diagnostic;
use crate::game::recording::Recording;

/// Writes on another thread, because a write waits for the disk. Dropping it waits for the last one.
pub struct RecordingWriter {
    path: PathBuf,
    drafts: Option<Sender<Recording>>,
    failures: Receiver<Diagnostic>,
    thread: Option<JoinHandle<()>>,
}

impl RecordingWriter {
    /// Fails now, and not after the run, if the file cannot or must not be written.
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

        let ((drafts, waiting), (report, failures)) = (channel::<Recording>(), channel());
        let target = path.to_owned();
        let thread = std::thread::spawn(move || {
            while let Ok(draft) = waiting.recv() {
                if let Err(diagnostic) = waiting.try_iter().last().unwrap_or(draft).save(&target) {
                    let _ = report.send(diagnostic);
                }
            }
        });
        Ok(Self { path: path.to_owned(), drafts: Some(drafts), failures, thread: Some(thread) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn save(&self, recording: &Recording) {
        if let Some(drafts) = &self.drafts {
            let _ = drafts.send(recording.clone());
        }
    }

    /// The latest failure since the last call.
    pub fn take_failure(&self) -> Option<Diagnostic> {
        self.failures.try_iter().last()
    }

    /// Waits for the writes that are under way.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        self.drafts = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
        self.take_failure().map_or(Ok(()), Err)
    }
}

impl Drop for RecordingWriter {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::input::Input;

    #[test]
    fn the_last_draft_is_on_disk_once_it_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run.csv");
        let writer = RecordingWriter::open(&path).unwrap();
        (1..=20).for_each(|ticks| writer.save(&Recording::of_inputs("room".into(), vec![Input::default(); ticks])));
        drop(writer);
        assert_eq!(Recording::load(&path).unwrap().end, 20);
    }

    #[test]
    fn a_file_that_cannot_or_must_not_be_written_is_refused_at_once() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("newer.csv"), "tick,event,value\n0,format,2\n").unwrap();
        for (name, cause) in [("level.toml", ".csv"), ("no/such.csv", "cannot write"), ("newer.csv", "newer Erstwhile")]
        {
            assert!(
                RecordingWriter::open(&folder.path().join(name)).err().unwrap().to_string().contains(cause),
                "{name}"
            );
        }
    }
}
