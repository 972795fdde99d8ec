use std::time::Duration;

use super::saving::Desk;
use crate::game::level::Need;
use crate::storage::catalogue::{Home, LevelFile};
use crate::tools::editor::model::{Author, Findings, Prover};
use crate::tools::solver::StopReason;

fn level_on(desk: &Desk) -> LevelFile {
    Home::find(None).level_at(&desk.path)
}

fn room(header: &str, row: &str) -> String {
    format!("{header}\nmap = '''\n######\n#\n{row}\n######\n'''")
}

fn findings(file: &LevelFile, patience: u64) -> Findings {
    let prover = Prover::start(file, file.load().unwrap(), Default::default(), None, Duration::from_secs(patience));
    while !prover.findings().is_final {
        std::thread::sleep(Duration::from_millis(5));
    }
    prover.findings()
}

#[test]
fn a_found_run_can_be_kept_and_is_seen_to_break() {
    let desk = Desk::with(room("", ".@.*E."));
    let found = findings(&level_on(&desk), 600).solution.unwrap();
    assert!(found.author == Author::Solver && found.trail.last().unwrap().x > 3.0);
    found.keep(&level_on(&desk)).unwrap();
    let kept = findings(&level_on(&desk), 0);
    assert_eq!((kept.solution.unwrap().author, kept.file_works), (Author::File, Some(true)));

    std::fs::write(&desk.path, room("", "E...@*")).unwrap();
    let broken = findings(&level_on(&desk), 0);
    assert!(broken.solution.is_none() && broken.file_works == Some(false));
}

#[test]
fn a_need_that_is_no_need_is_found_out() {
    let desk = Desk::with(room("needs = ['freeze']", ".@..E."));
    assert_eq!(findings(&level_on(&desk), 600).way_round.unwrap().0, Need::Freeze);
}

#[test]
fn a_search_that_fails_says_where_it_stuck() {
    let desk = Desk::with("powers = []\nmap = '''\n######\n...#..\n@..#.E\n######\n'''");
    let (stop, at) = findings(&level_on(&desk), 600).impasse.unwrap();
    assert!(stop == StopReason::Exhausted && at.x < 3.0, "{stop} at {at}");
}
