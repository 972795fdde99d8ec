use std::fs;

use super::saving::Desk;
use super::*;
use crate::game::recording::Recording;
use crate::storage::catalogue::{Home, LevelFile};
use crate::tools::editor::model::{Author, LevelStore, Solution};

const ROUTE: &str = "# Past 3,2.\r\ngo 2,2\r\nuse west\r\nwait 2\r\nwait until ferry x > 6.25 and ferry vx > 1\r\n";

fn with_route() -> Desk {
    let desk = Desk::with(MILL);
    fs::write(desk.path.with_extension("route"), ROUTE).unwrap();
    desk
}

fn route(desk: &Desk) -> String {
    fs::read_to_string(desk.path.with_extension("route")).unwrap()
}

fn grow(columns: i32, rows: i32) -> Edit {
    Edit::Resize(Area { min: ivec2(-columns, -rows), max: ivec2(12, 4) })
}

#[test]
fn a_route_follows_a_resize_and_a_rename_when_they_are_saved_and_when_they_are_undone() {
    let desk = with_route();
    let (mut store, mut document) = desk.open();
    document.perform(&Edit::Rename { id: id("lever", 3, 2), name: "east".into() }).unwrap();
    document.perform(&Edit::Rename { id: id("lever", 3, 2), name: "far east".into() }).unwrap();
    document.perform(&grow(10, 1)).unwrap();
    assert_eq!(route(&desk), ROUTE);
    let moved = ROUTE.replace("2,2", "12,3").replace("6.25", "16.25").replace("west", "\"far east\"");
    for _ in 0..2 {
        store.save(&mut document).unwrap();
        assert_eq!(route(&desk), moved);
    }
    (0..3).for_each(|_| document.undo());
    store.save(&mut document).unwrap();
    assert_eq!(route(&desk), ROUTE);
}

#[test]
fn a_route_follows_a_resize_that_was_recovered_after_a_crash() {
    let desk = with_route();
    let (mut store, mut document) = desk.open();
    document.perform(&grow(0, 2)).unwrap();
    store.back_up(&document).unwrap();
    drop(store);
    let (mut store, mut document) = desk.open();
    store.save(&mut document).unwrap();
    assert_eq!(route(&desk), ROUTE.replace("2,2", "2,4"));
}

#[test]
fn a_built_in_level_opens_with_its_solution_and_route_and_the_first_save_copies_all_three() {
    let (desk, built_in) = (Desk::with(""), &LevelFile::all_built_in()[0]);
    let copy = Home::find(None).level_at(&desk.path.with_file_name("world/copy.toml"));
    let (mut store, mut document) = LevelStore::open(copy.clone(), Some(built_in), None).unwrap();
    let wins = |recording: Option<Result<Recording, _>>| {
        Solution::of(Author::File, recording.unwrap().unwrap(), &built_in.load().unwrap(), &Default::default())
            .is_some()
    };
    store.check_file(&mut document);
    assert!(wins(store.side_files.solution()) && store.is_saved(&document) && !store.path().exists());
    store.save(&mut document).unwrap();
    assert!(wins(Recording::solution_of(&copy)));
    assert_eq!(copy.source().unwrap().text, built_in.source().unwrap().text);
    let route = |file: &LevelFile| file.sibling("route", 1 << 20).unwrap().unwrap().text;
    assert_eq!(route(&copy), route(built_in));
}
