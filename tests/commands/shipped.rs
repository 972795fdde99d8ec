//! The campaign, as it is built into the binary.

use super::{Desk, in_repository};

fn levels_in_repository() -> usize {
    let files = walkdir::WalkDir::new(in_repository("levels")).into_iter().map(|entry| entry.unwrap().into_path());
    files
        .filter(|path| path.extension().is_some_and(|extension| extension == "toml") && !path.ends_with("world.toml"))
        .count()
}

#[test]
fn every_level_is_solved_by_its_solution_from_any_folder() {
    let (said, levels) = (Desk::new().run(&["verify"]).succeeds(), levels_in_repository());
    assert!(said.contains(&format!("{levels} of {levels} levels verified")), "{said}");
    // The playthroughs press a solution's keys in the window, where any after the win would work the menu.
    for (id, result) in said.lines().filter_map(|line| line.strip_prefix("ok  ")?.split_once(": ")) {
        let ending = if result.contains("keepsake") { "keepsake.csv" } else { "csv" };
        let rows = std::fs::read_to_string(in_repository(&format!("levels/{id}.{ending}"))).unwrap();
        let end: f32 = rows.lines().find_map(|row| row.strip_suffix(",end,")).unwrap().parse().unwrap();
        assert!(result.ends_with(&format!(" in {:.1} s", end / 60.0)), "{id} wins before its solution ends: {result}");
    }
}

/// `verify` checks this of the other levels that are about a clock, through their `needs`.
#[test]
fn the_hourglass_solution_fails_on_the_worlds_clock() {
    let (desk, solution) = (Desk::new(), in_repository("levels/6-dunes/5-hourglass.csv"));
    let wins = |options: &[&str]| desk.run(&[&["trace", &solution], options].concat()).succeeds().contains(r#""won""#);
    assert!(wins(&[]) && !wins(&["--without", "reversed"]));
}

#[test]
fn random_play_with_every_power_finds_no_fault() {
    let said = Desk::new().run(&["soak", "--ticks", "100000"]).succeeds();
    assert!(said.contains("100000 ticks") && said.contains("no fault"), "{said}");
}

#[test]
fn the_config_and_the_levels_are_free_of_warnings() {
    let ran = Desk::new().run(&["check", "--config", &in_repository("config.toml"), &in_repository("levels")]);
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
}
