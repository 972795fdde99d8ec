//! Reading a file within a limit, and writing one whole or not at all.

use std::io::{Read, Write};
use std::path::Path;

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
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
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
        draft.persist(&path)?;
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
