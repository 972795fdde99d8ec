//! Levels for two, through the commands that need no display.

use std::net::UdpSocket;

use super::{CORRIDOR, Desk, in_repository};

/// Only a step from a partner's head reaches the shard.
const LEG_UP: &str = "needs = ['partner']\nmap = '''\n.........\n....*....\n.........\n.........\n.........\n\
                      .........\n.@.&....E\n#########\n'''\n";

#[test]
fn a_sample_recording_for_two_wins_and_its_trace_names_both() {
    let trace = Desk::new().run(&["trace", &in_repository("tests/samples/two-players-2.csv")]).succeeds();
    let last = trace.lines().last().unwrap();
    for field in [r#""mode":"won""#, r#""name":"player","kind":"player""#, r#""name":"player2","kind":"player""#] {
        assert!(last.contains(field), "{last}");
    }
}

#[test]
fn a_route_steers_both_and_its_solution_passes_every_check() {
    let route = "p2 go 4,6\nstand on player2\np2 keep jump\ntake shard\n";
    let desk = Desk::new().with("leg-up.toml", LEG_UP).with("leg-up.route", route);
    desk.run(&["solve", "leg-up.toml"]).succeeds();
    assert!(std::fs::read_to_string(desk.path("leg-up.csv")).unwrap().contains(",p2.jump,1\n"));
    let said = desk.run(&["verify", "leg-up.toml", "--jitter", "--search", "--states", "200"]).succeeds();
    assert!(said.contains("no way found without a partner"), "{said}");
}

#[test]
fn a_route_may_end_with_one_carried_to_the_exit() {
    let level = "map = '''\n.@.......\n.........\n.........\n.&..*..E.\n#########\n'''\n";
    for route in ["wait 1", "wait 1\np2 exit\np1 exit", "wait 1\np2 go 7,3"] {
        Desk::new().with("ride.toml", level).with("ride.route", route).run(&["solve", "ride.toml"]).succeeds();
    }
}

#[test]
fn the_search_takes_turns_with_both_and_finds_a_partner_needless() {
    let desk = Desk::new().with("leg-up.toml", LEG_UP);
    desk.run(&["solve", "leg-up.toml", "--rough", "--states", "4000"]).succeeds();
    let desk = desk.with("leg-up.toml", format!("{LEG_UP}crate.step.at = [6, 6]\ncrate.top.at = [6, 5]"));
    desk.run(&["solve", "leg-up.toml", "--rough", "--without", "partner", "--states", "4000"]).succeeds();
}

#[test]
fn a_second_player_in_a_level_for_one_is_named_as_the_mistake() {
    let rows = "tick,event,value\n0,level,corridor.toml\n0,p2.jump,1\n";
    let desk = Desk::with_corridor().with("corridor.route", "p2 exit").with("two.csv", rows);
    desk.run(&["solve", "corridor.toml"]).fails_saying(&["corridor.route:1:1", "no second player"]);
    assert!(desk.run(&["trace", "two.csv"]).err.contains("`p2.` rows do nothing"));
    let desk = desk.with("two.csv", rows.replace("jump", "jmup")).with("two.toml", CORRIDOR.replace("..*", "&&*"));
    desk.run(&["trace", "two.csv"]).fails_saying(&["unknown event `p2.jmup`", "did you mean `jump`?"]);
    desk.run(&["check", "two.toml"]).fails_saying(&["two.toml:3:4", "second start"]);
    desk.run(&["host", "corridor.toml", "--listen", "127.0.0.1:0"]).fails_saying(&["this level is for one player"]);
}

#[test]
fn hosting_and_joining_say_what_is_wrong_before_a_window_opens() {
    let (desk, taken) = (Desk::new(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let address = taken.local_addr().unwrap().to_string();
    desk.run(&["host", "--listen", &address]).fails_saying(&[&address, "cannot wait for a player here", "--listen"]);
    desk.run(&["join", "127.0.0.1:port", "ABC234"]).fails_saying(&["no address that can be found"]);
    assert_eq!(desk.run(&["join", &address, "ABC"]).status, Some(2));
}
