//! `world.toml`, the story files, and finding worlds and levels by their ids.

use super::{CORRIDOR, Desk, in_repository};

const SOLUTION: &str = "tick,event,value\n0,move_x,1\n300,end,\n";

fn with_levels(folder: &str, names: &[&str]) -> Desk {
    names.iter().fold(Desk::new(), |desk, name| {
        desk.with(&format!("{folder}/{name}.toml"), CORRIDOR).with(&format!("{folder}/{name}.csv"), SOLUTION)
    })
}

/// The names of the levels that `verify` goes through.
fn order(desk: &Desk, world: &str) -> Vec<String> {
    let said = desk.run(&["verify", world]).succeeds();
    said.lines().filter_map(|line| Some(line.split_once(".toml")?.0.rsplit(['/', '\\']).next()?.to_owned())).collect()
}

#[test]
fn listed_levels_come_first_and_the_rest_follow_by_number() {
    let desk = with_levels("mill", &["10-j", "2-b", "weir", "1-a"]);
    assert_eq!(order(&desk, "mill"), ["1-a", "2-b", "10-j", "weir"]);
    let desk = desk.with("mill/world.toml", "levels = ['weir', '2-b.toml']");
    assert_eq!(order(&desk, "mill"), ["weir", "2-b", "1-a", "10-j"]);
    assert_eq!(order(&desk, "mill/world.toml"), order(&desk, "mill"));
}

#[test]
fn the_sample_with_every_key_packs() {
    let said = Desk::new().run(&["pack", &in_repository("tests/samples/world-1")]).succeeds();
    assert_eq!(said, "wrote world-1.erstwhile: The Old Mill, 2 levels\n");
}

#[test]
fn each_mistake_in_a_manifest_is_named_with_its_place() {
    let long = format!("title = '{}'", "é".repeat(81));
    for (manifest, words) in [
        ("\ntitel = 'Mill'", &["world.toml:2:1", "did you mean `title`?"][..]),
        ("theme = 'lakes'", &["world.toml:1:9", "did you mean `lake`?"]),
        ("levels = ['wier']", &["world.toml:1:11", "no level `wier`", "did you mean `weir`?"]),
        ("levels = ['weir', 'weir.toml']", &["world.toml:1:19", "listed twice"]),
        ("gates = [{ share = 1, before = 'wier' }]", &["world.toml:1:32", "did you mean `weir`?"]),
        ("gates = [{ share = 50 }]", &["world.toml:1:20", "from 0 to 1"]),
        ("open_at_once = 0", &["from 1 to 1000"]),
        ("music = 'tune.ogg'", &["world.toml:1:9", "no `tune.ogg`"]),
        ("music = 'tune.mp3'", &["neither a theme nor an Ogg file"]),
        ("music = '../tune.ogg'", &["inside the world's folder"]),
        ("colours.accent = 'red'", &["world.toml:1:18", "not a colour"]),
        ("weather.count = 9000", &["from 0 to 400"]),
        ("author = \"\\u001b[2J\"", &["control character"]),
        ("title = “Mill”", &["curly quote"]),
        (&long, &["81 characters", "limit is 80"]),
        ("format = 2", &["newer Erstwhile"]),
        (CORRIDOR, &["never a level", "another name"]),
    ] {
        let desk = with_levels("mill", &["weir"]).with("tune.ogg", "").with("mill/world.toml", manifest);
        desk.run(&["pack", "mill"]).fails_saying(words);
        assert!(!desk.path("mill.erstwhile").exists());
        assert_eq!(order(&desk, "mill"), ["weir"], "its levels play all the same");
    }
}

#[test]
fn a_manifest_is_never_taken_for_a_level() {
    let desk = with_levels("mill", &["weir"]).with("mill/world.toml", "");
    desk.with("run.csv", SOLUTION)
        .run(&["trace", "run.csv", "--level", "mill/world.toml"])
        .fails_saying(&["never a level"]);
}

#[test]
fn a_story_that_is_not_utf8_is_reported() {
    for file in ["story.txt", "ending.txt", "memory.txt"] {
        let desk = with_levels("mill", &["weir"]).with(&format!("mill/{file}"), b"Mill\nThe caf\xe9 was shut.");
        desk.run(&["pack", "mill"]).fails_saying(&[&format!("{file}:2:8"), "not UTF-8"]);
    }
}

#[test]
fn packing_reports_every_mistake_at_once() {
    let desk = with_levels("mill", &["weir"]).with("mill/a.toml", "map = 3").with("mill/b.toml", "nmae = 'B'");
    desk.run(&["pack", "mill"]).fails_saying(&["a.toml", "b.toml", "2 mistakes"]);
}

#[test]
fn a_level_of_the_users_is_found_by_the_id_that_made_it() {
    let desk = with_levels(".local/share/erstwhile/levels", &["mine", "mill/weir"]).with("drafts/one.toml", CORRIDOR);
    for id in ["mine", "user/mine", "mill/weir", "user/mill/weir", "user/mill", "mill"] {
        assert!(desk.run(&["verify", id]).succeeds().contains("1 of 1"), "{id}");
        desk.run(&["play", id]).fails_saying(&["display"]);
    }
    desk.run(&["solve", "drafts/one"]).succeeds();
    assert!(desk.path("drafts/one.csv").exists());
}

#[test]
fn what_is_not_one_world_is_neither_played_nor_packed() {
    let desk = with_levels("two", &["a/1", "b/1"]).with("empty/notes.txt", "").with("bare/world.toml", "");
    for command in ["play", "pack"] {
        desk.run(&[command, "two"]).fails_saying(&["more than one world"]);
        desk.run(&[command, "empty"]).fails_saying(&["no level in it"]);
        desk.run(&[command, "bare"]).fails_saying(&["no level in it"]);
        desk.run(&[command, "nowhere"]).fails_saying(&["no such"]);
    }
    desk.run(&["pack", "1-orchard"]).fails_saying(&["built in"]);
    desk.run(&["play", "two/a", "--record", "run.csv"]).fails_saying(&["one level"]);
    assert_eq!(desk.run(&["pack", "two/a", "-o", "two/a/1.toml"]).status, Some(2));
}
