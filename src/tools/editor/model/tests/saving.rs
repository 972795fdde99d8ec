use std::fs;
use std::path::PathBuf;

use super::*;
use crate::storage::catalogue::{Home, LevelFile};
use crate::tools::editor::model::LevelStore;

pub struct Desk {
    folder: tempfile::TempDir,
    pub path: PathBuf,
}

impl Desk {
    pub fn with(contents: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("test.toml");
        fs::write(&path, contents).unwrap();
        Self { folder, path }
    }

    pub fn open(&self) -> (LevelStore, Document) {
        LevelStore::open(self.file(), None, Some(&self.folder.path().join("data"))).unwrap()
    }

    pub fn file(&self) -> LevelFile {
        Home::find(None).level_at(&self.path)
    }

    fn edited(&self) -> (LevelStore, Document) {
        let (store, mut document) = self.open();
        document.perform(&place("key", cell(0, 0))).unwrap();
        (store, document)
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }
}

pub fn spellings(text: &str) -> [Vec<u8>; 5] {
    let windows = text.replace('\n', "\r\n");
    let utf16 = format!("\u{feff}{windows}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    [
        text.into(),
        text.trim_end().into(),
        format!("\u{feff}{windows}").into(),
        text.replacen('\n', "\r\n", 9).into(),
        utf16,
    ]
}

#[test]
fn an_edit_keeps_the_encoding_and_the_line_endings() {
    let expected = spellings(&MILL.replacen("............", "k...........", 1));
    for (before, after) in spellings(MILL).into_iter().zip(expected) {
        let desk = Desk::with(before);
        let (mut store, mut document) = desk.edited();
        store.save(&mut document).unwrap();
        assert_eq!(fs::read(&desk.path).unwrap(), after);
    }
}

#[test]
fn every_shipped_level_is_read_as_the_game_reads_it_and_comes_through_unchanged() {
    for file in LevelFile::all_built_in() {
        let source = file.source().unwrap();
        let mut document = open(&source.text);
        super::properties::assert_preview_matches(document.layout(), &file.load().unwrap());
        assert_eq!(document.version().problems, [], "{}", file.id());
        let setting = |value: Option<i64>| Edit::Setting { path: vec!["scratch".into()], value: value.map(Into::into) };
        document.perform(&setting(Some(1))).unwrap();
        document.perform(&setting(None)).unwrap();
        assert_eq!(document.text(), source.text);
    }
}

#[test]
fn unsaved_work_comes_back_after_a_crash_but_not_after_a_save_or_a_discard() {
    let desk = Desk::with(MILL);
    let (mut store, document) = desk.edited();
    store.back_up(&document).unwrap();
    drop(store);
    let (mut store, mut recovered) = desk.open();
    assert!(recovered.text() == document.text() && desk.text() == MILL && !store.has_conflict());
    recovered.undo();
    assert_eq!(recovered.text(), MILL);
    store.discard_backup();
    drop(store);
    assert_eq!(desk.open().1.text(), MILL);

    let (mut store, mut document) = desk.edited();
    store.back_up(&document).unwrap();
    store.save(&mut document).unwrap();
    drop(store);
    fs::write(&desk.path, MILL).unwrap();
    assert_eq!(desk.open().1.text(), MILL);
}

#[test]
fn recovered_work_does_not_overwrite_a_file_that_changed_meanwhile() {
    let desk = Desk::with(MILL);
    let (mut store, document) = desk.edited();
    store.back_up(&document).unwrap();
    drop(store);
    fs::write(&desk.path, MILL.replace("Mill", "Forge")).unwrap();
    let (mut store, mut recovered) = desk.open();
    assert!(
        store.save(&mut recovered).is_err() && recovered.text() == document.text() && desk.text().contains("Forge")
    );
}

#[test]
fn a_change_outside_is_followed_unless_there_is_unsaved_work() {
    let (desk, theirs) = (Desk::with(MILL), MILL.replace("Mill", "Forge"));
    let ((mut idle, mut untouched), (mut busy, mut edited)) = (desk.open(), desk.edited());
    fs::write(&desk.path, &theirs).unwrap();
    assert!(idle.check_file(&mut untouched) && untouched.text() == theirs && idle.is_saved(&untouched));
    assert!(busy.save(&mut edited).is_err() && busy.has_conflict() && desk.text() == theirs);

    let ours = edited.text().to_owned();
    assert!(busy.load_from_disk(&mut edited) && edited.text() == theirs && !busy.has_conflict());
    edited.undo();
    assert_eq!(edited.text(), ours);
}

#[test]
fn overwriting_spares_a_change_that_was_not_seen_and_a_newer_format() {
    let desk = Desk::with(MILL);
    let (mut store, mut document) = desk.edited();
    fs::write(&desk.path, "half a save [").unwrap();
    assert!(store.overwrite(&mut document).is_err() && store.read_error().is_some());
    store.overwrite(&mut document).unwrap();
    assert_eq!(desk.text(), document.text());

    fs::write(&desk.path, "format = 2").unwrap();
    store.check_file(&mut document);
    assert!(store.overwrite(&mut document).unwrap_err().is_about_a_newer_format() && desk.text() == "format = 2");
}

#[test]
fn a_deleted_file_is_unsaved_work() {
    let desk = Desk::with(MILL);
    let (mut store, mut document) = desk.open();
    fs::remove_file(&desk.path).unwrap();
    store.check_file(&mut document);
    assert!(!store.is_saved(&document));
    store.save(&mut document).unwrap();
    assert_eq!(desk.text(), MILL);
}

#[test]
fn a_second_editor_neither_takes_nor_removes_the_backup_of_the_first() {
    let desk = Desk::with(MILL);
    let (mut first, work) = desk.edited();
    first.back_up(&work).unwrap();
    let (mut second, mut other) = desk.open();
    assert!(other.text() == MILL && second.is_shared() && !first.is_shared());
    second.save(&mut other).unwrap();
    other.perform(&place("crate", cell(1, 0))).unwrap();
    second.back_up(&other).unwrap();
    second.discard_backup();
    second.back_up(&other).unwrap();

    // Both crash, and each one's work comes back in an editor of its own.
    drop((first, second));
    let (one, another) = (desk.open(), desk.open());
    assert_eq!([one.1.text(), another.1.text()], [work.text(), other.text()]);
}
