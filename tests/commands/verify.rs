use super::{CORRIDOR, Desk, RUN_RIGHT};

#[test]
fn a_solution_must_take_every_shard_and_reach_the_exit() {
    let verify = |desk: Desk| desk.run(&["verify", "corridor.toml"]);
    assert!(verify(Desk::with_corridor()).succeeds().contains("1 shard"));
    verify(Desk::new().with("corridor.toml", CORRIDOR)).fails_saying(&["no solution"]);
    verify(Desk::with_corridor().with("corridor.csv", RUN_RIGHT.replace("300", "40")))
        .fails_saying(&["short of the exit"]);
    verify(Desk::with_corridor().with("corridor.toml", CORRIDOR.replace("E.", "E*"))).fails_saying(&["1 of 2 shards"]);
}

#[test]
fn it_shows_which_levels_a_tuning_breaks() {
    let desk = Desk::with_corridor().with("slow.toml", "movement.run_speed = 1");
    desk.run(&["verify", "corridor.toml", "--config", "slow.toml"]).fails_saying(&["corridor.toml", "solution fails"]);
}

/// The keepsake lies behind the start, so the solution never meets it.
const HIDING_PLACE: &str = "map = '''\n.\nK..@.*.E\n########\n'''\n[keepsake.comb]\nglyph = 'K'\n";

#[test]
fn a_keepsake_is_no_shard_and_has_a_run_of_its_own() {
    let desk = Desk::new().with("nook.toml", HIDING_PLACE).with("nook.keepsake.route", "take keepsake");
    assert!(desk.run(&["solve", "nook.toml", "--rough"]).succeeds().contains("1 shard"));
    desk.run(&["verify", "nook.toml"]).fails_saying(&["no keepsake run", "solve --keepsake"]);
    assert!(desk.run(&["solve", "nook.toml", "--rough", "--keepsake"]).succeeds().contains("nook.keepsake.csv"));
    let said = desk.run(&["verify", "nook.toml"]).succeeds();
    assert!(said.contains("1 shard") && said.contains("1 keepsake"), "{said}");

    let desk = desk.with("nook.toml", format!("{HIDING_PLACE}needs = ['freeze']"));
    desk.run(&["verify", "nook.toml"]).fails_saying(&["the keepsake `comb` needs freeze"]);
    let desk = desk.with("nook.toml", HIDING_PLACE).with("nook.keepsake.csv", RUN_RIGHT);
    desk.run(&["verify", "nook.toml"]).fails_saying(&["keepsake run fails", "0 of 1 keepsake"]);
}

#[test]
fn a_level_holds_at_most_one_keepsake() {
    let desk = Desk::with_corridor().with("nook.toml", HIDING_PLACE.replace("K..", "K.K"));
    desk.run(&["check", "nook.toml"]).fails_saying(&["nook.toml:6", "only one keepsake"]);
    desk.run(&["solve", "corridor.toml", "--keepsake"]).fails_saying(&["no keepsake"]);
}
