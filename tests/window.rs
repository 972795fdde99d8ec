//! The game in a real window, with real keys: `cargo test --test window -- --ignored`. It needs Xvfb and xdotool.

#![cfg(target_os = "linux")]

mod campaign;
mod desktop;
mod editing;
mod platforms;
mod playing;
mod sharing;
mod together;
mod tools;
mod trials;

use desktop::{Desktop, Game};

const PROGRESS: &str = "data/erstwhile/progress.toml";

/// A level of one row above a floor.
fn level(name: &str, row: &str) -> String {
    format!("name = '{name}'\nmap = '''\n.\n.\n.\n{row}\n{}\n'''\n", "#".repeat(row.len()))
}

/// Holding right kills, and holding left takes the shard and wins.
fn fork(name: &str) -> String {
    level(name, "E.*.@..^^^")
}

/// For a test that needs no mouse. With no graphics card, a small window draws several times as many frames.
fn launch_small<'a>(desktop: &'a Desktop, arguments: &[&str], first: &str) -> Game<'a> {
    let mut game = desktop.launch(arguments, first);
    game.resize(320, 180);
    game
}

fn with_a_campaign() -> Desktop {
    campaign_on(Desktop::new())
}

fn campaign_on(desktop: Desktop) -> Desktop {
    desktop.write("levels/1-orchard/story.txt", "Apples\nOnce upon a time.\n");
    desktop.write("levels/1-orchard/1-a.toml", &fork("First"));
    desktop.write("levels/1-orchard/2-b.toml", &fork("Second"));
    desktop.write("levels/2-ruin/1-c.toml", &fork("Third"));
    desktop.write("levels/2-ruin/ending.txt", "And so it ended.\n");
    desktop
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_death_is_rewound_and_the_recording_replays_the_whole_run() {
    let desktop = Desktop::new();
    desktop.write("fork.toml", &format!("window = 600\n{}", fork("Fork")));
    let mut game = desktop.launch(&["play", "fork.toml", "--record", "run.csv"], "play Fork: forward");
    game.hold("Right").expect("dead").release("Right");
    // The recording grows by a checksum a second, which tells the game's time however slowly it runs.
    game.hold("Shift_L").expect("rewind").tap("Down Down");
    let second = desktop.read("run.csv").matches("checksum").count() + 3;
    desktop.wait_for_file("run.csv", &format!("\n{},checksum", second * 60));
    game.release("Shift_L").expect("forward");
    game.hold("Left").expect("won").release("Left").expect("finished").tap("Return");
    assert!(game.wait_for_exit().success(), "{}", game.log);

    let trace = desktop.headless(&["trace", "run.csv"]);
    assert!(trace.status.success(), "{trace:?}");
    let mode = |line: &str| serde_json::from_str::<serde_json::Value>(line).unwrap()["mode"].to_string();
    let mut modes: Vec<_> = String::from_utf8(trace.stdout).unwrap().lines().map(mode).collect();
    modes.dedup();
    assert_eq!(modes.join(" ").replace('"', ""), "forward dead rewind forward won");
    assert_eq!(desktop.read(PROGRESS), "", "a level played by itself is no part of the saved game");

    let mut replay = desktop.launch(&["replay", "run.csv"], "replay");
    assert!(replay.signal("TERM").wait_for_exit().success(), "{}", replay.log);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn progress_made_from_the_title_is_there_after_quitting() {
    let desktop = with_a_campaign();
    let mut game = desktop.launch(&[], "title");
    game.tap("Return").expect("story: Apples").tap("Escape").expect("play First");
    game.hold("Left").expect("won").release("Left").expect("finished").tap("Return").expect("play Second");
    game.tap("Escape").expect("paused").tap("Up Return").expect("title").tap("Up Return");
    assert!(game.wait_for_exit().success(), "{}", game.log);
    let saved: toml::Table = desktop.read(PROGRESS).parse().unwrap();
    let first = &saved["levels"]["1-orchard/1-a"];
    assert_eq!((first["finished"].as_bool(), first["shards"].as_integer()), (Some(true), Some(1)));

    desktop.launch(&[], "title").tap("Return").expect("play Second");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn skipping_every_level_leads_over_the_map_to_the_ending() {
    let desktop = with_a_campaign();
    desktop.write(PROGRESS, "[levels");
    let mut game = desktop.launch(&[], "set aside as progress-damaged-1.toml");
    let skip = |game: &mut Game, then: &str| {
        game.tap("Escape").expect("paused").tap("Up Up Up Return").expect(then);
    };
    skip(game.tap("Return").expect("story: Apples").tap("Escape").expect("play First"), "play Second");
    skip(&mut game, "map: Ruin");
    skip(game.tap("Return").expect("play Third"), "story: ending");
    game.tap("Escape").expect("the end").tap("Return").expect("credits").tap("Escape").expect("title");
    assert_eq!(desktop.read(PROGRESS).matches("skipped = true").count(), 3);
    assert_eq!(desktop.read("data/erstwhile/progress-damaged-1.toml"), "[levels");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn levels_dropped_in_while_the_game_runs_can_be_played() {
    let desktop = Desktop::new();
    let mut game = desktop.launch(&[], "title");
    game.tap("Return").expect("map: empty");
    desktop.write("data/erstwhile/levels/mine.toml", &fork("Mine"));
    game.expect("map: Other Shores").tap("Return").expect("worlds: user").tap("Return").expect("levels: Mine");
    desktop.write("levels/loose.toml", &fork("Loose"));
    game.tap("Escape")
        .expect("worlds: user")
        .tap("Home Return")
        .expect("levels: Loose")
        .tap("Return")
        .expect("play Loose");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn options_set_by_key_and_mouse_are_saved_and_obeyed() {
    let desktop = Desktop::new();
    desktop.write("fork.toml", &fork("Fork"));
    let mut game = desktop.launch(&["play", "fork.toml"], "forward");
    game.tap("Escape").expect("paused").tap("Up Up Return").expect("options: General").click(785, 222);
    desktop.wait_for_file("config.toml", "music = 0.5");
    game.click(640, 164).expect("options: Keyboard").tap("Down Return").expect("Left, listening").tap("j");
    desktop.wait_for_file("config.toml", r#"left = ["J", "A"]"#);
    assert!(desktop.read("config.toml").contains("# no graphics card here"));
    game.tap("Escape").expect("paused").tap("Escape").expect("forward").hold("j").expect("won").release("j");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn saved_files_are_reloaded_and_bad_or_missing_ones_leave_the_last_good() {
    let desktop = Desktop::new();
    desktop.write("work/fork.toml", &fork("Draft"));
    let mut game = desktop.launch(&["play", "work/fork.toml"], "play Draft");
    desktop.write("work/fork.toml", "nmae = 'Broken'\nmap = '@E'");
    game.expect("did you mean `name`?");
    desktop.write("work/fork.toml", &fork("Better"));
    game.expect("play Better");

    desktop.write("config.toml", "video.quality = 'low'\nkeys.right = 'L'");
    game.hold("l").expect("dead").release("l");
    desktop.write("config.toml", "keys.rihgt = 'K'");
    game.expect("did you mean `right`?");
    std::fs::remove_dir_all(desktop.path("work")).unwrap();
    game.expect("cannot read it").hold("r").expect("play Better: forward").release("r");
    game.hold("l").expect("dead").release("l");
    desktop.write("work/fork.toml", &fork("Back"));
    game.expect("play Back: forward");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_game_outlives_a_stall_a_tiny_window_and_losing_the_focus() {
    let desktop = Desktop::new();
    desktop.write("fork.toml", &fork("Fork"));
    let mut game = desktop.launch(&["play", "fork.toml", "--record", "run.csv"], "forward");
    game.signal("STOP");
    std::thread::sleep(std::time::Duration::from_secs(1));
    game.signal("CONT").tap("F3 h");
    for (width, height) in [(1, 1), (3, 700), (333, 7)] {
        game.resize(width, height).tap("Escape").expect("paused").tap("Escape").expect("forward");
    }
    game.resize(640, 360).hide().expect("paused").show().tap("Return").expect("forward");
    game.hold("Right").expect("dead").release("Right");
    assert!(game.signal("TERM").wait_for_exit().success(), "{}", game.log);
    let trace = desktop.headless(&["trace", "run.csv"]);
    assert!(trace.status.success() && String::from_utf8_lossy(&trace.stdout).contains(r#""mode":"dead""#));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_full_disk_is_reported_and_spoils_nothing() {
    let mut desktop = with_a_campaign();
    desktop.write(PROGRESS, include_str!("samples/progress-1.toml"));
    desktop.fill_the_disk();
    let before = [PROGRESS, "config.toml"].map(|file| desktop.read(file));
    let mut game = desktop.launch(&[], "title");
    game.tap("Return").expect("story: Apples").tap("Escape").expect("progress.toml: cannot write");
    game.hold("Left").expect("recordings: cannot write").expect("won").release("Left");
    game.tap("F11").expect("config.toml: cannot write");
    assert!(game.signal("TERM").wait_for_exit().success(), "{}", game.log);
    assert!(!game.log.contains("at path"), "a draft's name means nothing to the player:\n{}", game.log);
    assert_eq!([PROGRESS, "config.toml"].map(|file| desktop.read(file)), before);
    assert_eq!(desktop.path("data/erstwhile/recordings").read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn with_no_display_each_windowed_command_says_so_in_one_line() {
    let desktop = Desktop::new();
    desktop.write("fork.toml", &fork("Fork"));
    desktop.write("fork.csv", "tick,event,value\n9,end,\n");
    for arguments in [&[][..], &["play", "fork.toml"], &["replay", "fork.csv"]] {
        let output = desktop.headless(arguments);
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
        assert!(said.contains("display"), "{said}");
    }
}
