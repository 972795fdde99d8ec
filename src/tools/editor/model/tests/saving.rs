use std::fs;
use std::path::PathBuf;

use super::*;
use crate::storage::catalogue::LevelFile;
use crate::tools::editor::model::Store;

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

    pub fn open(&self) -> (Store, Document) {
        Store::open(&self.path, "", Some(&self.folder.path().join("data"))).unwrap()
    }

    fn edited(&self) -> (Store, Document) {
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
        super::properties::assert_sketch_matches(document.plan(), &file.load().unwrap());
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
    let (mut store, mut recovered) = desk.open();
    assert!(recovered.text() == document.text() && desk.text() == MILL && !store.has_conflict());
    recovered.undo();
    assert_eq!(recovered.text(), MILL);
    store.discard_backup();
    assert_eq!(desk.open().1.text(), MILL);

    store.back_up(&document).unwrap();
    recovered.redo();
    store.save(&mut recovered).unwrap();
    fs::write(&desk.path, MILL).unwrap();
    assert_eq!(desk.open().1.text(), MILL);
}

#[test]
fn recovered_work_does_not_overwrite_a_file_that_changed_meanwhile() {
    let desk = Desk::with(MILL);
    let (mut store, document) = desk.edited();
    store.back_up(&document).unwrap();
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
    assert!(idle.look(&mut untouched) && untouched.text() == theirs && idle.is_saved(&untouched));
    assert!(busy.save(&mut edited).is_err() && busy.has_conflict() && desk.text() == theirs);

    let ours = edited.text().to_owned();
    assert!(busy.take_theirs(&mut edited) && edited.text() == theirs && !busy.has_conflict());
    edited.undo();
    assert_eq!(edited.text(), ours);
}

#[test]
fn overwriting_spares_a_change_that_was_not_seen_and_a_newer_format() {
    let desk = Desk::with(MILL);
    let (mut store, mut document) = desk.edited();
    fs::write(&desk.path, "half a save [").unwrap();
    assert!(store.overwrite(&mut document).is_err() && store.trouble().is_some());
    store.overwrite(&mut document).unwrap();
    assert_eq!(desk.text(), document.text());

    fs::write(&desk.path, "format = 2").unwrap();
    store.look(&mut document);
    assert!(store.overwrite(&mut document).unwrap_err().is_about_a_newer_format() && desk.text() == "format = 2");
}

#[test]
fn a_deleted_file_is_unsaved_work() {
    let desk = Desk::with(MILL);
    let (mut store, mut document) = desk.open();
    fs::remove_file(&desk.path).unwrap();
    store.look(&mut document);
    assert!(!store.is_saved(&document));
    store.save(&mut document).unwrap();
    assert_eq!(desk.text(), MILL);
}

#[test]
fn a_file_that_never_was_is_made_only_by_a_save() {
    let desk = Desk::with("");
    let path = desk.path.with_file_name("world/copy.toml");
    let (mut store, mut document) = Store::open(&path, MILL, None).unwrap();
    store.look(&mut document);
    assert!(store.is_saved(&document) && !path.exists());
    store.save(&mut document).unwrap();
    assert_eq!(fs::read_to_string(path).unwrap(), MILL);
}
