//! `tests/released/1` is the first release's game folder, with a save, a config and recordings made in its window.
//! Nothing in it is ever edited, whatever becomes of `levels/`.

use std::hash::Hasher;

use super::{Desk, in_repository};

/// A user whose game folder is the released one.
fn desk() -> Desk {
    let root = in_repository("tests/released/1");
    let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).fold(Desk::new(), |desk, file| {
        desk.with(file.path().strip_prefix(&root).unwrap().to_str().unwrap(), std::fs::read(file.path()).unwrap())
    })
}

#[test]
fn the_released_config_and_levels_open_and_are_solved_by_their_solutions() {
    let desk = desk();
    desk.run(&["check"]).succeeds();
    let said = desk.run(&["verify"]).succeeds();
    assert!(said.contains("35 of 35 levels verified"), "{said}");
}

/// Rules 2 changed how crates move, and crates move in these alone. Their solutions are still verified above.
const WITH_MOVING_CRATES: [&str; 6] = ["return-to-sender", "falling-stars", "fetch", "unfall", "hourglass", "wound-up"];

/// Each line of `traces.txt` is the FNV-1a hash of what the released game printed, and the recording's name.
#[test]
fn released_recordings_trace_exactly_as_they_did() {
    let desk = desk();
    let list = std::fs::read_to_string(desk.path("traces.txt")).unwrap();
    let differs = |line: &&str| {
        let (released, recording) = line.split_once(' ').unwrap();
        let mut hash = fnv::FnvHasher::default();
        hash.write(desk.run(&["trace", recording]).succeeds().as_bytes());
        format!("{:016x}", hash.finish()) != released
    };
    assert_eq!(list.lines().count(), 39);
    let is_held = |line: &&str| !WITH_MOVING_CRATES.iter().any(|name| line.ends_with(&format!("{name}.csv")));
    assert_eq!(list.lines().filter(is_held).count(), 32);
    assert_eq!(list.lines().filter(is_held).filter(differs).collect::<Vec<_>>(), [""; 0]);
}
