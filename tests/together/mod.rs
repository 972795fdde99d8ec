//! Two players: at one keyboard, and in two windows that meet on loopback.

use super::desktop::{Desktop, Game};
use super::{PROGRESS, launch_small, level};

/// Each wins by walking away from the other, so both sets of keys are needed.
fn parting_ways(name: &str) -> String {
    level(name, "E.*.@.&...E")
}

fn with_a_world_for_two(desktop: Desktop) -> Desktop {
    desktop.write("levels/together/1-a.toml", &parting_ways("First"));
    desktop.write("levels/together/2-b.toml", &parting_ways("Second"));
    desktop.write("config.toml", &format!("network.listen = '127.0.0.1:0'\n{}", desktop.read("config.toml")));
    desktop
}

/// The address and the code that a host shows.
fn invitation(host: &Game) -> [String; 2] {
    ["(address ", ", code "]
        .map(|before| host.log.rsplit_once(before).unwrap().1.split([',', ')']).next().unwrap().to_owned())
}

const FIRST_RECORDING: &str = "data/erstwhile/recordings/run-000001-1-a.csv";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_play_at_one_keyboard() {
    let desktop = with_a_world_for_two(Desktop::new());
    let mut game = launch_small(&desktop, &[], "title");
    game.tap("Right Right Right Return").expect("two players: On this screen").tap("Return").expect("levels: First");
    game.tap("Return").expect("play First: forward").hold("o").expect("rewind").release("o").expect("forward");
    game.hold("a").hold("Right").expect("won").release("a").release("Right").expect("finished");
    desktop.wait_for_file(PROGRESS, "together/1-a");
    desktop.wait_for_file(FIRST_RECORDING, ",p2.rewind,1");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_windows_play_a_level_through_and_keep_the_same_recording() {
    let ours = with_a_world_for_two(Desktop::new());
    let theirs = with_a_world_for_two(ours.neighbour());
    let mut host = launch_small(&ours, &["host", "--listen", "127.0.0.1:0"], "lobby");
    let [address, code] = invitation(&host);
    let refusal = |code: &str| String::from_utf8(theirs.headless(&["join", &address, code]).stderr).unwrap();
    assert!(refusal(if code == "AAAAAA" { "BBBBBB" } else { "AAAAAA" }).contains("the code is wrong"));
    host.expect("turned away: the code is wrong");

    let mut guest = launch_small(&theirs, &["join", &address, &code], "together First");
    host.expect("together First: forward");
    assert!(refusal(&code).contains("already has two players"));
    guest.hold("Shift_L");
    host.expect("rewind");
    guest.release("Shift_L").tap("Escape").expect("paused");
    host.expect("Your partner has paused");
    host.tap("Escape").expect("paused").tap("Down Return").expect("Your partner has paused");
    guest.tap("Return").hold("Right");
    host.hold("Left").expect("finished").release("Left");
    guest.expect("finished").release("Right");
    for desktop in [&ours, &theirs] {
        desktop.wait_for_file(FIRST_RECORDING, ",end,finished");
        desktop.wait_for_file(PROGRESS, "together/1-a");
    }
    assert_eq!(ours.read(FIRST_RECORDING), theirs.read(FIRST_RECORDING));
    assert!(ours.read(FIRST_RECORDING).contains(",restart,1"), "a restart waits for the partner's pause to end");
    assert!(theirs.headless(&["trace", FIRST_RECORDING]).status.success());

    host.tap("Return").expect("together Second: forward");
    guest.expect("together Second").signal("STOP");
    host.expect("not answering");
    guest.signal("CONT");
    host.expect("together Second: forward");
    assert!(guest.signal("TERM").wait_for_exit().success(), "{}", guest.log);
    host.expect("Your partner has left");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_menus_host_and_join_a_level_that_only_the_host_has() {
    let ours = with_a_world_for_two(Desktop::new());
    let theirs = ours.neighbour();
    let (mut host, mut guest) = (launch_small(&ours, &[], "title"), launch_small(&theirs, &[], "title"));
    host.tap("Right Right Right Return").expect("two players").tap("Down Return").expect("lobby");
    let [address, code] = invitation(&host);
    guest.tap("Right Right Right Return").expect("two players").tap("Down Down Return").expect("The host's address");
    guest.type_in(&address).tap("Return").expect("The host's code").type_in(&code.to_lowercase()).tap("Return");
    guest.expect("together First: forward");
    assert!(host.signal("TERM").wait_for_exit().success(), "{}", host.log);
    guest.expect("Your partner has left").tap("Return").expect("two players");
}
