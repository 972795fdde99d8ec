use crate::Desk;

#[test]
fn every_sample_route_makes_a_solution_that_a_hand_can_play() {
    let desk = Desk::with("routes/");
    desk.run("solve .").ends(0, &["9 of 9 levels solved"]);
    desk.run("verify . --jitter --trials 30").ends(0, &["9 of 9 levels verified", "survives other rewind curves"]);
}

#[test]
fn routes_cope_with_planks_ropes_riders_flyers_and_guardians() {
    let desk = Desk::with("parts/");
    desk.run("solve . --rough").ends(0, &["4 of 4 levels solved"]);
    desk.run("verify .").ends(0, &["4 of 4 levels verified"]);
}

#[test]
fn a_route_outlives_a_change_to_its_level() {
    let desk = Desk::with("routes/souvenir");
    desk.run("solve souvenir.toml --rough").ends(0, &["wrote souvenir.csv"]);
    desk.write("souvenir.toml", &desk.read("souvenir.toml").replace(".@......", "@.#....."));
    desk.run("verify souvenir.toml").ends(1, &["its solution fails"]);
    desk.run("solve souvenir.toml --rough").ends(0, &["wrote souvenir.csv"]);
    desk.run("verify souvenir.toml").ends(0, &[]);
}

#[test]
fn flat_ground_is_walked_with_one_press() {
    let desk = Desk::new();
    desk.write("hall.toml", "map = '''\n.\n.\n.\n.\n@....................E\n######################\n'''");
    desk.run("solve hall.toml").ends(0, &["works 100 of 100 times"]);
    assert_eq!(desk.read("hall.csv").lines().filter(|row| row.contains("move_") || row.contains("jump")).count(), 1);
}

#[test]
fn a_step_that_fails_is_pointed_out_with_where_the_player_was() {
    let desk = Desk::with("routes/souvenir");
    for (route, phrases) in [
        ("go 4,3\ngo 20,3", ["souvenir.route:2:1", "ran out of states to try"]),
        ("go 4,3\n\nexpect green held", ["souvenir.route:3:1", "in cell 4,3"]),
        ("wait 1\nrewind 5", ["souvenir.route:2:1", "could go no further than 1.0 s"]),
        ("freeze", ["souvenir.route:1:1", "the level does not allow freeze"]),
        ("wait until door open", ["souvenir.route:1:1", "it did not come about"]),
        ("take green while player y < 5", ["souvenir.route:1:1", "found no way"]),
        ("take green", ["from its last step to the exit", "the nearest was (8."]),
    ] {
        desk.write("souvenir.route", route).run("solve souvenir.toml").ends(1, &phrases);
        assert!(!desk.path("souvenir.csv").exists());
    }
}

#[test]
fn a_mistake_in_a_route_gets_its_place_and_its_cause() {
    let desk = Desk::with("routes/souvenir");
    for (route, phrases) in [
        ("# Fetch it.\ntake gren", ["souvenir.route:2:6", "did you mean `green`?"]),
        ("rewnd 2", ["souvenir.route:1:1", "did you mean `rewind`?"]),
        ("rewind to brink", ["souvenir.route:1:11", "no earlier line says `mark brink`"]),
        ("rewind 3x 2", ["souvenir.route:1:8", "the speeds are"]),
        ("wait nan", ["souvenir.route:1:6", "expected a number of seconds"]),
        ("wait -1", ["souvenir.route:1:6", "from 0 to 600"]),
        ("go 99,3", ["souvenir.route:1:4", "the columns are 0 to 21"]),
        ("go 4", ["souvenir.route:1:4", "expected a row"]),
        ("hold rihgt 1", ["souvenir.route:1:6", "did you mean `right`?"]),
        ("expect door opén", ["souvenir.route:1:13", "did you mean `open`?"]),
        ("expect player x = 3", ["souvenir.route:1:17", "expected `<` or `>`"]),
        ("freeze now", ["souvenir.route:1:8", "expected the line to end"]),
        ("take \"green/0", ["souvenir.route:1:6", "a shot is"]),
    ] {
        desk.write("souvenir.route", route).run("solve souvenir.toml").ends(1, &phrases);
    }
}
