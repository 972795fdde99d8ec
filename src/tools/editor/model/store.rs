//! A level's file on disk: saving it, following changes to it, and keeping a backup of unsaved work.

use std::path::{Path, PathBuf};

use super::backup::{Backup, write_with_folders};
use super::{Document, LevelLayout, SideFiles, encoding};
use crate::common::digest;
use crate::common::files::{Diagnostic, Source, TOML_LIMIT};
use crate::storage::catalogue::LevelFile;

pub struct LevelStore {
    path: PathBuf,
    pub side_files: SideFiles,
    /// There is none for a user with no home directory.
    backup: Option<Backup>,
    /// The file's text that the document began from, unless that is lost.
    base: Option<String>,
    /// The file when it was last read: its text, nothing if it had gone, or why it cannot be edited.
    on_disk: Result<Option<String>, Diagnostic>,
}

impl LevelStore {
    /// A missing file starts as a copy of `built_in` or as a new level, and is made by the first save. Work that a
    /// crash left unsaved comes back as a step to undo.
    pub fn open(
        file: LevelFile,
        built_in: Option<&LevelFile>,
        data_folder: Option<&Path>,
    ) -> Result<(Self, Document), Diagnostic> {
        let path = file.path().ok_or_else(|| Diagnostic::in_file(file.label(), "it is built in"))?.to_owned();
        let existing = path.exists().then(|| file.source()).transpose()?;
        let (built_in, on_disk) = (built_in.filter(|_| existing.is_none()), existing.map(|source| source.text));
        let text = match (&on_disk, built_in) {
            (Some(text), _) => text.clone(),
            (None, Some(built_in)) => built_in.source()?.text,
            (None, None) => fresh_level(&path),
        };
        let mut document = Document::new(Source::new(file.label(), &text))?;
        let mut store = Self {
            side_files: SideFiles::new(file, built_in.cloned(), document.version().clone()),
            backup: data_folder.map(|folder| Backup::claim(&path, folder)),
            base: Some(text),
            on_disk: Ok(on_disk),
            path,
        };
        store.recover(&mut document);
        Ok((store, document))
    }

    /// A backup's first line says which text the work began from, and what the route has yet to follow.
    fn recover(&mut self, document: &mut Document) {
        let Some(backup) = self.backup.as_mut().and_then(Backup::recover) else { return };
        let Some((heading, text)) = backup.split_once('\n') else { return };
        let rest = heading.strip_prefix(&self.backup_heading());
        let is_of_this_file = rest.is_some() || text == document.text();
        let route_changes = rest.and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
        if document.replace("recovering unsaved work", text.to_owned(), route_changes).is_ok() {
            self.base.take_if(|_| !is_of_this_file);
        }
    }

    fn backup_heading(&self) -> String {
        format!("# Unsaved work, begun from x{:016x}", digest::of(&self.base))
    }

    /// Whether another editor had the file open when this one started.
    pub fn is_shared(&self) -> bool {
        self.backup.as_ref().is_some_and(|backup| backup.is_shared)
    }

    pub fn file(&self) -> &LevelFile {
        &self.side_files.file
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_saved(&self, document: &Document) -> bool {
        self.base.as_deref() == Some(document.text())
    }

    /// Whether saving would overwrite what someone else wrote.
    pub fn has_conflict(&self) -> bool {
        !self.on_disk.as_ref().is_ok_and(|on_disk| on_disk.is_none() || *on_disk == self.base)
    }

    /// Why the file as it is now cannot be loaded.
    pub fn read_error(&self) -> Option<&Diagnostic> {
        self.on_disk.as_ref().err()
    }

    /// Reads the file again, and follows it if that loses nothing. Says whether the document changed.
    pub fn check_file(&mut self, document: &mut Document) -> bool {
        let was_there = self.on_disk != Ok(None);
        self.on_disk = self.read();
        match &self.on_disk {
            Ok(None) if was_there => self.base = None,
            // Whoever else saved this very text has seen to the route.
            Ok(Some(text)) if text == document.text() && self.base.as_ref() != Some(text) => {
                (self.base, self.side_files.route_version) = (Some(text.clone()), document.version().clone());
            }
            Ok(Some(text)) if text == document.text() => {}
            Ok(Some(_)) if self.is_saved(document) && !document.is_mid_edit() => return self.load_from_disk(document),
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
            LevelLayout::read(&source)?;
        }
        Ok(Some(source.text))
    }

    /// Settles a conflict for the file, as a step that can be undone. Says whether it could.
    pub fn load_from_disk(&mut self, document: &mut Document) -> bool {
        let Ok(Some(text)) = self.on_disk.clone() else { return false };
        let route_changes = self.side_files.route_version.route_changes.clone();
        let taken = document.replace("loading the changed file", text.clone(), route_changes).is_ok();
        if taken {
            (self.base, self.side_files.route_version) = (Some(text), document.version().clone());
        }
        taken
    }

    /// Refuses if the file has changed since it was read.
    pub fn save(&mut self, document: &mut Document) -> Result<(), Diagnostic> {
        document.commit();
        self.check_file(document);
        if self.has_conflict() {
            return Err(Diagnostic::in_file(self.path.display(), "it has been changed outside the editor"));
        }
        self.write(document)
    }

    /// Settles a conflict for the document, unless the file has changed yet again or is of a newer format.
    pub fn overwrite(&mut self, document: &mut Document) -> Result<(), Diagnostic> {
        if self.read() != self.on_disk {
            return self.save(document);
        }
        match self.read_error().filter(|trouble| trouble.is_about_a_newer_format()) {
            Some(newer) => Err(newer.clone()),
            None => self.write(document),
        }
    }

    fn write(&mut self, document: &Document) -> Result<(), Diagnostic> {
        if self.on_disk.as_ref().ok().and_then(Option::as_deref) != Some(document.text()) {
            let original = std::fs::read(&self.path).unwrap_or_default();
            write_with_folders(&self.path, &encoding::like(&original, document.text()))?;
        }
        self.base = Some(document.text().to_owned());
        self.on_disk = Ok(self.base.clone());
        self.discard_backup();
        self.side_files.follow_save(document.version())
    }

    /// Brings the copy of unsaved work up to date.
    pub fn back_up(&mut self, document: &Document) -> Result<(), Diagnostic> {
        if self.is_saved(document) {
            self.discard_backup();
            return Ok(());
        }
        let route_changes = document.version().route_changes.since(&self.side_files.route_version.route_changes);
        let route_changes = serde_json::to_string(&route_changes).expect("names and numbers are JSON");
        let contents = format!("{} {route_changes}\n{}", self.backup_heading(), document.text());
        self.backup.as_mut().map_or(Ok(()), |backup| backup.write(contents))
    }

    pub fn discard_backup(&mut self) {
        self.backup.iter_mut().for_each(Backup::remove);
    }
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
