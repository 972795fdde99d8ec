use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use super::{CORRIDOR, Desk, in_repository};

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn there_is_a_line_for_each_tick_up_to_the_win() {
    let lines = lines(&Desk::with_corridor().run(&["trace", "corridor.csv"]).succeeds());
    assert!(lines.iter().enumerate().all(|(tick, line)| line["tick"] == tick));
    let player = json!({
        "name": "player", "kind": "player", "clock": "world", "x": 1.5, "y": 1.3, "vx": 0.0, "vy": 0.0, "health": 1
    });
    assert_eq!(lines[0]["entities"][0], player);
    assert_eq!((&lines[0]["mode"], &lines[0]["dilation"]), (&json!("forward"), &json!(1.0)));
    assert_eq!(lines.iter().position(|line| line["mode"] == "won"), Some(lines.len() - 1));
}

#[test]
fn a_rewind_shows_the_earlier_ticks_again() {
    let desk = Desk::with_corridor().with("back.csv", "0,level,corridor.toml\n0,move_x,1\n40,rewind,1\n70,end,\n");
    let lines = lines(&desk.run(&["trace", "back.csv"]).succeeds());
    let shown = lines[70]["world_tick"].as_u64().unwrap() as usize;
    assert!(shown < 20 && lines[70]["mode"] == "rewind");
    assert_eq!(lines[70]["entities"][0], lines[shown]["entities"][0]);
}

#[test]
fn another_level_may_be_named() {
    let desk = Desk::with_corridor().with("pit.toml", CORRIDOR.replace("#########", "###......"));
    let lines = lines(&desk.run(&["trace", "corridor.csv", "--level", "pit.toml"]).succeeds());
    assert_eq!((lines.len(), &lines[300]["mode"]), (301, &json!("dead")));
}

#[test]
fn a_wrong_checksum_is_reported_with_its_tick() {
    let desk = Desk::with_corridor().with("run.csv", "0,level,corridor.toml\n60,checksum,x0123456789abcdef\n90,end,\n");
    desk.run(&["trace", "run.csv"]).fails_saying(&["tick 60"]);
}

#[test]
fn a_reader_that_goes_away_is_no_error() {
    let desk = Desk::with_corridor().with("long.csv", "0,level,corridor.toml\n100000,end,\n");
    let mut trace = desk.command(&["trace", "long.csv"]).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(trace.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    assert!(trace.wait().unwrap().success());
}

/// The sample that carries its level, as `gone.csv`. It names `gone.toml`.
fn with_carried(change: impl Fn(String) -> String) -> Desk {
    Desk::new().with("gone.csv", change(std::fs::read_to_string(in_repository("tests/samples/carried-2.csv")).unwrap()))
}

#[test]
fn a_recording_plays_on_the_level_that_it_carries_unless_another_is_named_or_verified() {
    let desk = with_carried(|text| text);
    let alone = desk.run(&["trace", "gone.csv"]).succeeds();
    desk.run(&["render", "gone.csv", "-o", "gone.wav"]).succeeds();

    let desk = desk.with("gone.toml", CORRIDOR.replace("#########", "###......"));
    let ran = desk.run(&["trace", "gone.csv"]);
    assert!(ran.err.contains("its level has changed since") && ran.err.contains("--level gone.toml"), "{}", ran.err);
    assert_eq!(ran.succeeds(), alone);
    desk.run(&["trace", "gone.csv", "--level", "gone.toml"]).fails_saying(&["the level has changed"]);
    desk.run(&["verify", "gone.toml"]).fails_saying(&["its solution fails"]);
    assert_eq!(desk.with("gone.toml", "map = oops").run(&["trace", "gone.csv"]).succeeds(), alone);
}

#[test]
fn a_damaged_copy_of_the_level_is_named_and_can_be_done_without() {
    let desk =
        with_carried(|text| text.replacen("level_text,z", "level_text,zz", 1).replace("0,level_hash,", "0,checksum,"));
    desk.run(&["trace", "gone.csv"]).fails_saying(&["gone.csv: the level that it carries cannot be read", "--level"]);
    let desk = desk.with("corridor.toml", CORRIDOR);
    assert!(desk.run(&["trace", "gone.csv", "--level", "corridor.toml"]).out.lines().count() > 10);
}

#[test]
fn a_released_recording_finds_its_level_by_hash_when_that_has_moved_or_changed() {
    let released = |path: &str| std::fs::read_to_string(in_repository(&format!("tests/released/1/{path}"))).unwrap();
    let (recording, level) = (released("recordings/doorman.csv"), released("levels/5-lake/1-doorman.toml"));
    let desk = Desk::new().with("run.csv", &recording);
    let expected =
        desk.with("as-it-was.toml", &level).run(&["trace", "run.csv", "--level", "as-it-was.toml"]).succeeds();

    assert_eq!(Desk::new().with("run.csv", &recording).run(&["trace", "run.csv"]).succeeds(), expected);

    let moved = Desk::new().with("run.csv", recording.replace("5-lake/1-doorman", "../elsewhere/door.toml"));
    assert_eq!(moved.run(&["trace", "run.csv"]).succeeds(), expected);

    let changed = Desk::new().with("run.csv", &recording).with("config.toml", "");
    let changed = changed.with("levels/5-lake/1-doorman.toml", CORRIDOR);
    assert_eq!(changed.run(&["trace", "run.csv"]).succeeds(), expected);
    changed.run(&["report", "run.csv", "-o", "out.html"]).succeeds();
    assert!(std::fs::read_to_string(changed.path("out.html")).unwrap().contains("as released"));
}
