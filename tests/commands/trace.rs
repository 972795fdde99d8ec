use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use super::{CORRIDOR, Desk};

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
