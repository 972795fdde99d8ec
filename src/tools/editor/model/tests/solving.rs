use std::time::Duration;

use super::saving::Desk;
use crate::tools::editor::model::{Author, BackgroundSolver, SolverFindings};
use crate::tools::solver::StopReason;

fn room(header: &str, row: &str) -> String {
    format!("{header}\nmap = '''\n######\n#\n{row}\n######\n'''")
}

fn findings(desk: &Desk, seconds: u64) -> SolverFindings {
    let (store, document) = desk.open();
    let (version, limit) = (document.version().clone(), Duration::from_secs(seconds));
    let level = version.level.clone().unwrap();
    let solver = BackgroundSolver::start(store.side_files, version, level, Default::default(), None, limit);
    while !solver.findings().is_final {
        std::thread::sleep(Duration::from_millis(5));
    }
    solver.findings()
}

#[test]
fn a_found_run_can_be_kept_and_is_seen_to_break() {
    let desk = Desk::with(room("", ".@.*E."));
    let found = findings(&desk, 600).solution.unwrap();
    assert!(found.author == Author::Solver && found.trails.iter().flatten().last().unwrap().x > 3.0);
    let mut watched = found.playback();
    watched.play_to_the_end();
    assert!(crate::tools::solver::is_solved(watched.sim()));
    desk.open().0.side_files.keep_solution(&found.recording()).unwrap();
    let kept = findings(&desk, 0);
    assert_eq!((kept.solution.unwrap().author, kept.file_works), (Author::File, Some(true)));

    std::fs::write(&desk.path, room("", "E...@*")).unwrap();
    let broken = findings(&desk, 0);
    assert!(broken.solution.is_none() && broken.file_works == Some(false));
}

#[test]
fn a_need_that_is_no_need_is_found_out() {
    let desk = Desk::with(room("needs = ['freeze']", ".@..E."));
    assert_eq!(findings(&desk, 600).way_round.unwrap().0, "It can be won without freeze");
    let desk = Desk::with(room("shard.free = { glyph = 's', needs = ['freeze'] }", ".@.sE."));
    assert_eq!(findings(&desk, 600).way_round.unwrap().0, "The shard “free” can be had without freeze");
}

#[test]
fn a_search_that_fails_says_where_it_stuck() {
    let desk = Desk::with("powers = []\nmap = '''\n######\n...#..\n@..#.E\n######\n'''");
    let (stop, at) = findings(&desk, 600).gave_up.unwrap();
    assert!(stop == StopReason::Exhausted && at.x < 3.0, "{stop} at {at}");
}
