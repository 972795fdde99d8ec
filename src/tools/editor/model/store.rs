//! A level's file on disk, and the copy of unsaved work that outlives a crash.

use std::path::{Path, PathBuf};

use super::{Document, encoding};
use crate::common::digest;
use crate::common::files::{Diagnostic, Source, TOML_LIMIT, write_atomically};
use crate::storage::catalogue::resolved;

pub struct Store {
    path: PathBuf,
    /// Where unsaved work is kept, and what was last written there.
    backup: Option<PathBuf>,
    backed_up: Option<String>,
    /// The file's text that the document began from, unless that is lost.
    base: Option<String>,
    /// The file at the last look: its text, nothing if it had gone, or why it cannot be edited.
    theirs: Result<Option<String>, Diagnostic>,
}

impl Store {
    /// A missing file starts as `fresh`, and is made by the first save. Work that a crash left unsaved comes back as
    /// a step to undo.
    pub fn open(path: &Path, fresh: &str, data_folder: Option<&Path>) -> Result<(Self, Document), Diagnostic> {
        let existing = path.exists().then(|| Source::read(path, TOML_LIMIT)).transpose()?;
        let theirs = Ok(existing.as_ref().map(|source| source.text.clone()));
        let mut document = Document::new(existing.unwrap_or_else(|| Source::new(path.display().to_string(), fresh)))?;
        let whole = resolved(path);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name = format!("{stem:.40}-{:016x}.toml", digest::of(&whole.to_string_lossy()));
        let mut store = Self {
            path: path.to_owned(),
            backup: data_folder.map(|folder| folder.join("unsaved").join(name)),
            backed_up: None,
            base: Some(document.text().to_owned()),
            theirs,
        };
        store.recover(&mut document);
        Ok((store, document))
    }

    fn recover(&mut self, document: &mut Document) {
        let Some(Ok(backup)) = self.backup.as_ref().map(|path| Source::read(path, 2 * TOML_LIMIT)) else { return };
        let Some((heading, text)) = backup.text.split_once('\n') else { return };
        let is_of_this_file = heading == self.backup_heading() || text == document.text();
        if document.replace("recovering unsaved work", text.to_owned()).is_ok() {
            self.backed_up = Some(text.to_owned());
            self.base.take_if(|_| !is_of_this_file);
        }
    }

    fn backup_heading(&self) -> String {
        format!("# Unsaved work, begun from x{:016x}", digest::of(&self.base))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_saved(&self, document: &Document) -> bool {
        self.base.as_deref() == Some(document.text())
    }

    /// Whether saving would overwrite what someone else wrote.
    pub fn has_conflict(&self) -> bool {
        !self.theirs.as_ref().is_ok_and(|theirs| theirs.is_none() || *theirs == self.base)
    }

    /// Why the file as it is now cannot be loaded.
    pub fn trouble(&self) -> Option<&Diagnostic> {
        self.theirs.as_ref().err()
    }

    /// Reads the file again, and follows it if that loses nothing. Says whether the document changed.
    pub fn look(&mut self, document: &mut Document) -> bool {
        let was_there = self.theirs != Ok(None);
        self.theirs = self.read();
        match &self.theirs {
            Ok(None) if was_there => self.base = None,
            Ok(Some(text)) if text == document.text() => self.base = Some(text.clone()),
            Ok(Some(_)) if self.is_saved(document) && !document.is_mid_edit() => return self.take_theirs(document),
            _ => {}
        }
        false
    }

    fn read(&self) -> Result<Option<String>, Diagnostic> {
        if !self.path.exists() {
            return Ok(None);
        }
        let source = Source::read(&self.path, TOML_LIMIT)?;
        if self.base.as_ref() != Some(&source.text) {
            super::Plan::read(&source)?;
        }
        Ok(Some(source.text))
    }

    /// Settles a conflict for the file, as a step that can be undone. Says whether it could.
    pub fn take_theirs(&mut self, document: &mut Document) -> bool {
        let Ok(Some(text)) = self.theirs.clone() else { return false };
        let taken = document.replace("loading the changed file", text.clone()).is_ok();
        if taken {
            self.base = Some(text);
        }
        taken
    }

    /// Refuses if the file has changed since it was read.
    pub fn save(&mut self, document: &mut Document) -> Result<(), Diagnostic> {
        document.commit();
        self.look(document);
        if self.has_conflict() {
            return Err(Diagnostic::in_file(self.path.display(), "it has been changed outside the editor"));
        }
        if self.is_saved(document) && self.path.exists() { self.back_up(document) } else { self.write(document) }
    }

    /// Settles a conflict for the document, unless the file has changed yet again or is of a newer format.
    pub fn overwrite(&mut self, document: &mut Document) -> Result<(), Diagnostic> {
        if self.read() != self.theirs {
            return self.save(document);
        }
        match self.trouble().filter(|trouble| trouble.is_about_a_newer_format()) {
            Some(newer) => Err(newer.clone()),
            None => self.write(document),
        }
    }

    fn write(&mut self, document: &Document) -> Result<(), Diagnostic> {
        let original = std::fs::read(&self.path).unwrap_or_default();
        write_with_folders(&self.path, &encoding::like(&original, document.text()))?;
        self.base = Some(document.text().to_owned());
        self.theirs = Ok(self.base.clone());
        self.discard_backup();
        Ok(())
    }

    /// Brings the copy of unsaved work up to date.
    pub fn back_up(&mut self, document: &Document) -> Result<(), Diagnostic> {
        if self.is_saved(document) {
            self.discard_backup();
        } else if let Some(path) = self.backup.as_ref().filter(|_| self.backed_up.as_deref() != Some(document.text())) {
            self.backed_up = Some(document.text().to_owned());
            write_with_folders(path, format!("{}\n{}", self.backup_heading(), document.text()).as_bytes())?;
        }
        Ok(())
    }

    pub fn discard_backup(&mut self) {
        if let (Some(_), Some(path)) = (self.backed_up.take(), &self.backup) {
            let _ = std::fs::remove_file(path);
        }
    }
}

fn write_with_folders(path: &Path, contents: &[u8]) -> Result<(), Diagnostic> {
    // If this fails then so does the write, and that says why.
    let _ = path.parent().map(std::fs::create_dir_all);
    write_atomically(path, contents)
}

/// A room that can be won as it stands, named after its file.
pub fn fresh_level(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let words = stem.trim_start_matches(|it: char| it.is_ascii_digit() || it == '-').split(['-', '_', ' ']);
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    let name = words.map(capitalised).collect::<Vec<String>>().join(" ");
    let name = toml::Value::from(if name.trim().is_empty() { &*stem } else { name.trim() });
    let (sky, ground) = (".".repeat(32) + "\n", "#".repeat(32) + "\n");
    format!("name = {name}\n\nmap = '''\n{}..@{}E..\n{}'''\n", sky.repeat(14), ".".repeat(26), ground.repeat(3))
}
