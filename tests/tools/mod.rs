//! The curve tuner, the replay viewer and the recordings that the game keeps.

use super::desktop::Desktop;
use super::fork;

const KEPT: &str = "data/erstwhile/recordings";

/// Where a point of the tuner's upper plot is in the window.
fn on_plot(time: f32, value: f32) -> [String; 2] {
    [969.0 + 276.0 * time, 259.0 - 108.0 * value].map(|pixel| pixel.round().to_string())
}

fn drag(desktop: &Desktop, [x, y]: [String; 2], [to_x, to_y]: [String; 2]) {
    desktop.xdotool(&["mousemove", &x, &y, "mousedown", "1", "mousemove", &to_x, &to_y, "mouseup", "1"]);
}

/// The states of a recording, which must replay without a mismatch.
fn trace(desktop: &Desktop, file: &str) -> Vec<serde_json::Value> {
    let trace = desktop.headless(&["trace", file]);
    assert!(trace.status.success(), "{}", String::from_utf8_lossy(&trace.stderr));
    String::from_utf8(trace.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn curves_shaped_with_the_mouse_apply_at_once_and_are_saved_with_the_comments() {
    let desktop = Desktop::new();
    let config = |curve: &str, scale: &str| {
        format!("video.quality = 'low'\n\n# Mine.\n[freeze]\nstart.curve = {curve} # snappy\nscale = {scale} # still\n")
    };
    desktop.write("config.toml", &config("'cubic-bezier(0.25, 0.75, 0.5, 1)'", "0.0"));
    desktop.write("fork.toml", &fork("Fork"));
    let mut game = desktop.launch(&["play", "fork.toml"], "play Fork: forward");
    game.tap("F4").expect("tuning Rewind").tap("f").expect("tuning Freeze");

    drag(&desktop, on_plot(0.25, 0.75), on_plot(0.75, 0.25));
    desktop.wait_for_file("config.toml", &config("\"cubic-bezier(0.75, 0.25, 0.5, 1)\"", "0.0"));
    game.click(1100, 119).expect("choosing a curve").click(1100, 149);
    desktop.wait_for_file("config.toml", "\"linear\" # snappy");
    game.click(1230, 119);
    desktop.wait_for_file("config.toml", "[0.5, 0.5]");
    drag(&desktop, on_plot(0.5, 0.5), on_plot(0.5, 0.75));
    let points = "[[0.0, 0.0], [0.25, 0.25], [0.5, 0.75], [0.75, 0.75], [1.0, 1.0]]";
    desktop.wait_for_file("config.toml", &config(points, "0.0"));
    desktop.xdotool(&["mousemove", "1202", "528", "mousedown", "1"]);
    desktop.wait_for_file("config.toml", &config(points, "1.0"));
    desktop.xdotool(&["mouseup", "1"]);
    assert!(game.signal("TERM").wait_for_exit().success(), "{}", game.log);

    let states = trace(&desktop, &format!("{KEPT}/run-000001-fork.csv"));
    assert!(states.iter().any(|state| state["dilation"] == 0.0));
    assert_eq!(states.last().unwrap()["dilation"], 1.0, "the slider reached the frozen world");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_replay_is_stepped_scrubbed_and_taken_over() {
    let desktop = Desktop::new();
    desktop.write("fork.toml", &fork("Fork"));
    desktop.write("fork.csv", "60,move_x,1\n200,rewind,1\n300,rewind,0\n300,move_x,0\n6000,end,\n");
    let death = trace(&desktop, "fork.csv").iter().position(|state| state["mode"] == "dead").unwrap();
    let paused_at = |tick: usize| format!("paused at tick {tick} of 6000");

    let mut game = desktop.launch(&["replay", "fork.csv"], "playing at 1×");
    game.tap("Up").expect("playing at 2×").tap("End").expect("replay: over");
    game.tap("Left").expect(&paused_at(5999)).tap("shift+r").expect(&paused_at(201));
    game.tap("Home").expect(&paused_at(0)).tap("d").expect(&paused_at(death));
    game.tap("Right").expect(&paused_at(death + 1));
    // The timeline runs from 16 to 1054.
    game.click(535, 656).expect(&paused_at(3000));

    game.tap("t").expect("your turn at tick 3000").hold("Left").expect("play Fork").expect("won").release("Left");
    game.expect("finished").tap("Return").expect(&paused_at(3000)).tap("Escape");
    assert!(game.wait_for_exit().success(), "{}", game.log);
    let states = trace(&desktop, &format!("{KEPT}/run-000001-fork.csv"));
    assert!(states[death]["mode"] == "dead" && states.len() > 3000 && states.last().unwrap()["mode"] == "won");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_kept_recording_survives_a_kill_and_none_is_kept_when_that_is_off() {
    let desktop = Desktop::new();
    desktop.write("levels/fork.toml", &fork("Fork"));
    let die_and_be_killed = || {
        let mut game = desktop.launch(&["play", "fork"], "play Fork: forward");
        assert!(!game.hold("Right").expect("dead").signal("KILL").release("Right").wait_for_exit().success());
    };
    die_and_be_killed();
    assert_eq!(trace(&desktop, &format!("{KEPT}/run-000001-fork.csv")).last().unwrap()["mode"], "dead");

    desktop.write("config.toml", "video.quality = 'low'\nplaytests.keep = false");
    die_and_be_killed();
    assert!(desktop.headless(&["report", "-o", "out.html"]).status.success());
    let page = desktop.read("out.html");
    assert!(page.contains("1 run of 1 level") && page.contains("1 death in 1 run at column 6, row 3"));

    // Moved, its path to the level leads nowhere, as if it came from another machine.
    desktop.write("sent.csv", &desktop.read(&format!("{KEPT}/run-000001-fork.csv")));
    std::fs::remove_file(desktop.path("levels/fork.toml")).unwrap();
    assert_eq!(trace(&desktop, "sent.csv").last().unwrap()["mode"], "dead");
    assert!(desktop.headless(&["report", "sent.csv", "-o", "out.html"]).status.success());
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn hints_and_a_skip_reach_the_report_and_a_take_over_carries_a_level_that_has_gone() {
    let desktop = Desktop::new();
    desktop.write("levels/1-lake/1-fork.toml", &format!("hints = ['Left.']\n{}", fork("Fork")));
    desktop.write("levels/1-lake/2-spoon.toml", &fork("Spoon"));
    let (first, second) = (format!("{KEPT}/run-000001-1-fork.csv"), format!("{KEPT}/run-000002-1-fork.csv"));
    let mut game = desktop.launch(&[], "title");
    game.tap("Return").expect("play Fork: forward").tap("h").expect("hint 1").tap("Escape").expect("forward");
    desktop.wait_for_file(&first, ",hint,1");
    game.tap("Escape").expect("paused").tap("Up").tap("Up").tap("Up").tap("Return").expect("play Spoon");
    assert!(game.signal("TERM").wait_for_exit().success(), "{}", game.log);
    std::fs::remove_dir_all(desktop.path("levels/1-lake")).unwrap();

    let mut game = desktop.launch(&["replay", &first], "replay");
    game.tap("Home").tap("t").expect("your turn").hold("Left").expect("won").release("Left").expect("finished");
    assert!(game.signal("TERM").wait_for_exit().success(), "{}", game.log);
    assert!(desktop.read(&second).contains("0,theme,lake\n") && desktop.read(&second).ends_with("end,finished\n"));
    assert!(desktop.headless(&["report", "-o", "out.html"]).status.success());
    let page = desktop.read("out.html");
    assert!(["2 runs of 1 level", "50% finished", "1 skip at", "1 hint in 1 run"].iter().all(|it| page.contains(it)));
}
