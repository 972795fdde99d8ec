//! The way through the campaign: its gates, memories and endings, and the saved games.

use super::desktop::{Desktop, Game};
use super::{PROGRESS, launch_small, level};

/// Left takes the shard on the way to an exit, and right leaves it.
const WITH_SHARD: &str = "Left";
const WITHOUT: &str = "Right";

fn win<'a, 'b>(game: &'a mut Game<'b>, towards: &str) -> &'a mut Game<'b> {
    game.hold(towards).expect("won").release(towards).expect("finished").tap("Return")
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn shards_open_the_gates_and_lead_to_a_memory_and_the_true_ending() {
    let desktop = Desktop::new();
    for (world, name) in [("1-orchard", "First"), ("7-summit", "Second"), ("8-clock", "Third")] {
        desktop.write(&format!("levels/{world}/a.toml"), &level(name, "E*.@.E"));
    }
    for (file, text) in [
        ("1-orchard/memory.txt", "The Wheels\nShe was there."),
        ("7-summit/world.toml", "gates = [{ share = 0.5 }]"),
        ("7-summit/ending.txt", "It did not move."),
        ("8-clock/world.toml", "gates = [{ share = 0.75 }]"),
        ("8-clock/ending.txt", "It was ten past.\nThen it was eleven past."),
    ] {
        desktop.write(&format!("levels/{file}"), text);
    }
    let mut game = launch_small(&desktop, &[], "title");
    win(game.tap("Return").expect("play First"), WITHOUT).expect("map: Summit, shut, 0 of 1");
    assert!(!desktop.read(PROGRESS).contains("best_ticks"), "a run that leaves a shard sets no time");

    game.tap("Return").tap("Left").expect("map: Orchard").tap("Return").expect("levels: First");
    win(game.tap("Return").expect("play First"), WITH_SHARD).expect("map: Orchard").expect("painting: The Wheels");
    assert!(
        ["best_ticks", "shards_shown = 1", "memory_seen = true"].map(|it| desktop.read(PROGRESS).contains(it))
            == [true; 3]
    );
    game.tap("Escape").expect("map: Summit").tap("Return").expect("play Second");
    win(&mut game, WITHOUT).expect("story: ending").tap("Escape").expect("an end").tap("Escape").expect("title");

    game.tap("Return").expect("map: Clock, shut, 1 of 2");
    desktop.write(
        "config.toml",
        "video.quality = 'low'\naccessibility = { open_everything = true, power_scenes = false }",
    );
    game.expect("map: Clock").tap("Return").expect("play Third");
    win(&mut game, WITHOUT).expect("painting: ending, line 1").expect("the hand moves").tap("Escape").expect("the end");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_keepsake_is_saved_at_the_exit_listed_once_found_and_given_back_in_the_ending() {
    let desktop = Desktop::new();
    let keepsake = "[keepsake.it]\nglyph = 'K'\nobject = 'comb'\ntext = 'Hers.'";
    desktop.write("levels/8-clock/a.toml", &format!("{}{keepsake}", level("Only", "E..@K#")));
    desktop.write("levels/8-clock/ending.txt", "She was there.\nThe hand moved.");
    let mut game = launch_small(&desktop, &[], "title");
    win(game.tap("Return").expect("play Only"), "Left").expect("line 1").expect("line 2, the hand moves");
    game.tap("Escape").expect("the end").tap("Escape").expect("title").tap("Return").expect("map: Clock");
    // With no keepsake found, the level is both the first and the last row of its world's page.
    game.tap("Return").expect("levels: Only").tap("End Return").expect("play Only");

    game.hold("Right").expect("keepsake in hand").release("Right");
    game.tap("Escape").expect("paused").tap("Up Return").expect("Lose the keepsake in hand?").tap("Return");
    assert!(!desktop.read(PROGRESS).contains("keepsake"));
    game.expect("forward").hold("Left").expect("finished, with a keepsake").release("Left").tap("Return");
    assert!(desktop.read(PROGRESS).contains("keepsake = true"));
    game.expect("line 1").expect("line 2, keepsakes are given back").tap("Escape").expect("the end");
    game.tap("Escape").expect("title").tap("Return").expect("map: Clock");
    game.tap("Return").expect("levels: Only").tap("End").expect("levels: comb");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_released_save_is_the_first_slot_and_loses_nothing() {
    // That release opened the Summit once the Dunes were passed, with or without shards.
    let released =
        concat!(include_str!("../released/1/progress.toml"), "[levels.'6-dunes/5-hourglass']\nskipped = true");
    let mut desktop = Desktop::new();
    desktop.log_in("player");
    let save = format!("player/{PROGRESS}");
    desktop.write(&save, released);
    let mut game = launch_small(&desktop, &[], "title");
    game.tap("Return").expect("play Worth Dying For").tap("Escape").expect("paused").tap("Up Return").expect("title");
    let saved = desktop.read(&save);
    let [before, after] = [released, &saved].map(|text| text.parse::<toml::Table>().unwrap());
    assert_eq!(before["current"], after["current"]);
    for (id, record) in before["levels"].as_table().unwrap() {
        record.as_table().unwrap().iter().for_each(|(key, value)| assert_eq!(&after["levels"][id][key], value, "{id}"));
    }

    let to_saved_games = "Right Right Right Return";
    game.tap(to_saved_games).expect("saved games: 2").tap("Return").expect("story: The Orchard");
    game.tap("Escape").expect("play ");
    drop(game);
    let mut game = launch_small(&desktop, &[], "title");
    game.tap(to_saved_games).expect("saved games: 3").tap("Up Delete").expect("question: Erase game 2?");
    game.tap("Left Return").expect("saved games: 2").tap("Up Return").expect("map: The Orchard");
    game.tap("Return").expect("levels: Worth Dying For").tap("Escape").expect("map: The Orchard");
    game.tap("End").expect("map: The Summit");
    assert!(!game.log.contains("shut"), "{}", game.log);
    assert_eq!(desktop.read(&save), saved);
    assert!(desktop.read("player/data/erstwhile/.removed/progress-2.toml").contains("1-orchard/"));
}
