//! Reading and writing the files that people edit, and telling them what is wrong with one.

pub mod bounds;
mod diagnostic;
pub mod schema;
mod source;

use std::io::Write;
use std::path::Path;

pub use diagnostic::{Diagnostic, likely_word};
pub use source::{Source, TOML_LIMIT};

/// The newest version of the level, config and recording formats.
pub const FORMAT: i64 = 1;

/// Says why a file of this format version cannot be read, if it cannot.
pub fn check_format(version: i64) -> Result<(), String> {
    match version {
        1..=FORMAT => Ok(()),
        ..1 => Err(format!("there is no format {version}: the first is 1")),
        _ => Err(format!("this file has format {version}, from a newer Erstwhile; this one reads up to {FORMAT}")),
    }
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
    write().map_err(|error| Diagnostic::in_file(path.display(), format!("cannot write it: {error}")))
}
