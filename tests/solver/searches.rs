use std::collections::BTreeMap;

use crate::{Desk, Said, rooms};

const SHORTCUTS: [&str; 3] = ["gap", "crate", "bounce"];
const PUZZLES: [&str; 9] =
    ["errands", "both-branches", "scout", "souvenir", "hold-still", "stepping-stone", "blast", "doorman", "caged"];

fn search(desk: &Desk, level: &str, more: &str) -> Said {
    desk.run(&format!("solve {level}.toml --rough --seconds 3600 {more}"))
}

fn search_puzzle(level: &str, more: &str) -> Said {
    search(Desk::with(&format!("routes/{level}")).remove(&format!("{level}.route")), level, more)
}

fn search_room(seed: u64, more: &str) -> Said {
    search(Desk::new().write("room.toml", &rooms::room(seed)), "room", more)
}

#[test]
fn it_finds_each_planted_shortcut() {
    let desk = Desk::with("shortcuts/");
    for level in SHORTCUTS {
        search(&desk, level, "--without recall --states 3000").ends(0, &[&format!("wrote {level}.without-recall.csv")]);
    }
}

#[test]
fn it_finds_no_shortcut_in_their_mended_twins_but_does_find_the_way_that_was_meant() {
    let desk = Desk::with("mended/");
    for level in SHORTCUTS {
        search(&desk, level, "--without recall --states 3000")
            .ends(1, &["found no solution", "tiles of the exit", "no proof"]);
        search(&desk, level, "--states 10000").ends(0, &[]);
    }
    search(&desk, "gap", "--without recall").ends(1, &["it ran out of states to try"]);
}

#[test]
fn it_uses_every_power_with_no_route() {
    for level in PUZZLES {
        search_puzzle(level, "--states 20000").ends(0, &[]);
    }
}

/// Whether the run that solves this level ever has the rewind down while `is_so` of its inputs.
fn rewinds_while(level: &str, is_so: impl Fn(&BTreeMap<&str, f32>) -> bool) -> bool {
    let desk = Desk::with(&format!("shuttling/{level}"));
    search(&desk, level, "--states 5000").ends(0, &[]);
    let (run, mut held) = (desk.read(&format!("{level}.csv")), BTreeMap::new());
    run.lines().filter_map(|row| row.split_once(',')?.1.split_once(',')).any(|(input, value)| {
        held.extend(value.parse().ok().map(|value| (input, value)));
        held.get("rewind") == Some(&1.0) && is_so(&held)
    })
}

#[test]
fn it_shuttles_forwards_and_walks_on_an_anchor() {
    assert!(rewinds_while("there-and-back", |held| held.get("move_y") == Some(&-1.0)));
    assert!(rewinds_while("lull", |held| held.get("move_x") == Some(&1.0)));
}

#[test]
fn it_solves_random_rooms() {
    for seed in 0..4 {
        assert_eq!(search_room(seed, "--states 20000").status, Some(0), "room {seed}:\n{}", rooms::room(seed));
    }
}

#[test]
fn the_result_does_not_depend_on_the_threads() {
    let desk = Desk::with("shortcuts/crate");
    for threads in [1, 3] {
        search(&desk, "crate", &format!("--without recall --threads {threads} -o {threads}.csv")).ends(0, &[]);
    }
    assert_eq!(desk.read("1.csv"), desk.read("3.csv"));
}

#[test]
fn a_failure_says_which_limit_it_met_and_how_far_it_got() {
    search_puzzle("both-branches", "--without rewind")
        .ends(1, &["ran out of states to try", "at best it had 1 of 2 shards"]);
    search_puzzle("errands", "--states 40").ends(1, &["its limit of states"]);
    Desk::with("mended/bounce").run("solve bounce.toml --seconds 0.000001").ends(1, &["ran out of time"]);
}

#[test]
fn a_search_keeps_within_its_memory_and_says_what_that_cost() {
    let desk = Desk::with("mended/bounce");
    search(&desk, "bounce", "--without recall --memory 16 --states 1500")
        .ends(1, &["untried states to keep within --memory"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_search_cleanly() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let desk = Desk::with("mended/bounce");
    desk.write("hall.toml", "map = '''\n.\n@.E\n###\n'''");
    // The first level is there to show, by being solved, that the program is ready for the signal.
    let mut command = desk.command("solve hall.toml bounce.toml --rough --without recall --seconds 3600");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().starts_with("solved"));
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(lines.last().unwrap().unwrap(), "1 of 2 levels solved");
    Said::from(child.wait_with_output().unwrap()).ends(1, &[]);
}

#[test]
fn a_solution_that_no_route_makes_is_never_replaced() {
    let desk = Desk::with("shortcuts/gap");
    search(desk.write("gap.csv", "mine"), "gap", "--states 10000").ends(0, &["wrote gap.found.csv"]);
    assert_eq!(desk.read("gap.csv"), "mine");
}

/// Prints the table in `docs/solver.md`.
#[test]
#[ignore = "a benchmark"]
fn rates() {
    const LIMIT: &str = "--states 50000";
    let planted = SHORTCUTS.map(|level| search(&Desk::with("shortcuts/"), level, &format!("--without recall {LIMIT}")));
    let groups: [(&str, Vec<Said>); 3] = [
        ("Planted shortcuts", planted.into()),
        ("Small puzzles", PUZZLES.map(|level| search_puzzle(level, LIMIT)).into()),
        ("Random rooms", (0..12).map(|seed| search_room(seed, LIMIT)).collect()),
    ];
    println!("| Levels | Solved | Median states | Most states | Median seconds | Most seconds |");
    for (name, searches) in groups {
        let solved: Vec<&Said> = searches.iter().filter(|said| said.status == Some(0)).collect();
        let [states, seconds] = [" states and", " s\n"].map(|phrase| {
            let mut figures: Vec<f64> = solved.iter().map(|said| said.figure(phrase)).collect();
            figures.sort_by(f64::total_cmp);
            format!("{} | {}", figures[figures.len() / 2], figures[figures.len() - 1])
        });
        println!("| {name} | {} of {} | {states} | {seconds} |", solved.len(), searches.len());
    }
}
