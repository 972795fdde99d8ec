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
