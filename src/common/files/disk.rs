//! Reading a file within a limit, and writing one whole or not at all.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Diagnostic;

pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Diagnostic> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(Diagnostic::cannot("read", path))?;
    if bytes.len() as u64 > limit {
        return Err(Diagnostic::in_file(path.display(), format!("it is larger than the limit of {} MB", limit >> 20)));
    }
    Ok(bytes)
}

/// Replaces the file in one step, so that a crash or a full disk leaves the old contents whole.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<(), Diagnostic> {
    let write = || {
        // Through a link to its target, so that the link survives.
        let path = canonical(path).unwrap_or_else(|_| path.to_owned());
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            // A pipe or a device must be written to, never replaced.
            return std::fs::write(&path, contents);
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft))?;
        if let Some(file) = existing {
            draft.as_file().set_permissions(file.permissions())?;
        }
        // Straight to the file, or an error would name the draft, which means nothing to the user.
        draft.as_file_mut().write_all(contents)?;
        draft.as_file().sync_all()?;
        let mut draft = draft.into_temp_path();
        rename(&draft, &path)?;
        draft.disable_cleanup(true);
        Ok(())
    };
    write().map_err(Diagnostic::cannot("write", path))
}

/// The same, making its folders first.
pub fn write_with_folders(path: &Path, contents: &[u8]) -> Result<(), Diagnostic> {
    // If this fails then so does the write, and that says why.
    let _ = path.parent().map(std::fs::create_dir_all);
    write_atomically(path, contents)
}

/// On Windows a virus scanner or an indexer holds each new file for a moment, and nothing can be moved meanwhile.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    rename_patiently(from, to, std::thread::sleep)
}

fn rename_patiently(from: &Path, to: &Path, mut wait: impl FnMut(Duration)) -> io::Result<()> {
    // Access is denied, or the file is in use or locked.
    let is_held = |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    for milliseconds in [5, 15, 30, 50, 100, 200, 300, 300] {
        match std::fs::rename(from, to) {
            Err(error) if is_held(&error) => wait(Duration::from_millis(milliseconds)),
            outcome => return outcome,
        }
    }
    std::fs::rename(from, to)
}

/// The absolute path with its links followed, and without the `\\?\` that Windows would put before it.
pub fn canonical(path: &Path) -> io::Result<PathBuf> {
    #[cfg(windows)]
    return dunce::canonicalize(path);
    #[cfg(not(windows))]
    path.canonicalize()
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_file_that_a_scanner_holds_is_replaced_once_it_lets_go_and_is_whole_if_it_never_does() {
        let folder = tempfile::tempdir().unwrap();
        let [draft, save] = ["draft", "save"].map(|name| folder.path().join(name));
        std::fs::write(&draft, "new").and_then(|()| std::fs::write(&save, "old")).unwrap();
        let others_may_only_read = 1;
        let mut scanner = std::fs::File::options().read(true).share_mode(others_may_only_read).open(&save).ok();

        assert!(write_atomically(&save, b"lost").is_err());
        assert_eq!((read_bytes(&save, 9).unwrap(), folder.path().read_dir().unwrap().count()), (b"old".into(), 2));
        rename_patiently(&draft, &save, |_| drop(scanner.take())).unwrap();
        assert_eq!(read_bytes(&save, 9).unwrap(), b"new");
    }
}
