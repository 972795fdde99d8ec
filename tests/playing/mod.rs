//! What stops a level in play: going back further, hints, looking round, a power's scene and the warning about shards.

use super::desktop::Desktop;
use super::{PROGRESS, fork, launch_small, level};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_player_stranded_in_a_pit_goes_back_further_and_the_recording_replays() {
    let desktop = Desktop::new();
    let map = "map = '''\n.\n.\nE.@.*...\n######.#\n######.#\n######.#\n######.#\n########\n'''";
    desktop.write("pit.toml", &format!("name = 'Pit'\nwindow = 1\nhints = ['Left.', 'Go left.']\n{map}"));
    let mut game = launch_small(&desktop, &["play", "pit.toml", "--record", "run.csv"], "forward");
    game.hold("Right");
    let second = desktop.read("run.csv").matches("checksum").count() + 3;
    desktop.wait_for_file("run.csv", &format!("\n{},checksum", second * 60));
    game.release("Right").hold("Shift_L").expect("offering GoBack").release("Shift_L");
    game.tap("h").expect("hint 1").tap("h").expect("hint 2").tap("Escape").expect("forward");
    game.tap("v").expect("looking").tap("v").expect("forward");
    game.tap("b").expect("going back to tick").tap("Home").expect("to tick 0 of").tap("Return");
    game.expect("waiting at tick 0").hold("Left").expect("won").release("Left").expect("finished").tap("Return");
    assert!(game.wait_for_exit().success(), "{}", game.log);

    let (recording, trace) = (desktop.read("run.csv"), desktop.headless(&["trace", "run.csv"]));
    assert!(trace.status.success() && String::from_utf8_lossy(&trace.stdout).contains(r#""mode":"won""#));
    assert!(recording.contains("\n0,hint,2") && !recording.contains("rewind,1"), "{recording}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_power_arrives_once_and_leaving_with_a_shard_asks_first() {
    let desktop = Desktop::new();
    desktop.write("config.toml", "video.quality = 'low'");
    desktop.write("levels/1-orchard/1-a.toml", &format!("powers = ['ring']\n{}", level("First", "E...@*^")));
    desktop.write("levels/1-orchard/2-b.toml", &fork("Second"));
    let mut game = launch_small(&desktop, &[], "title");
    game.tap("Return").expect("power: ring, demonstrated").tap("Return").expect("play First: forward");
    game.hold("Right").expect("dead").release("Right");
    game.tap("Escape").expect("paused").tap("Up Return").expect("Lose the shard in hand?").tap("Return").expect("dead");
    game.tap("Escape").expect("paused").tap("Up Return").expect("Lose the shard").tap("Down Return").expect("title");
    assert!(!desktop.read(PROGRESS).contains("shards = 1"));
    game.tap("Return").expect("play First: forward");
    game.tap("Escape").expect("paused").tap("Down Down Down Down Return").expect("power: ring, demonstrated");
}
