use super::{CORRIDOR, Desk};

#[test]
fn a_mistake_is_shown_with_its_place_its_line_and_the_likely_word() {
    let desk = Desk::new().with("bad.toml", format!("{CORRIDOR}[walker.w]\nat = [3, 1]\nsped = 2\n"));
    desk.run(&["check", "bad.toml"]).fails_saying(&["bad.toml:8:1", "sped = 2", "`speed`"]);
}

#[test]
fn every_bad_level_in_a_folder_is_reported() {
    let desk =
        Desk::new().with("mine/a.toml", "map = 3").with("mine/b.toml", CORRIDOR).with("mine/c.toml", "map = '?'");
    desk.run(&["check", "mine"]).fails_saying(&["a.toml:1", "c.toml:1"]);
}

#[test]
fn the_config_is_the_named_one_or_the_game_folders_or_the_users() {
    let bad = "[rewind]\nwindow = -1\n";
    Desk::new().with("tuned.toml", bad).run(&["check", "--config", "tuned.toml"]).fails_saying(&["tuned.toml:2:10"]);
    Desk::new().run(&["check", "--config", "gone.toml"]).fails_saying(&["gone.toml"]);
    let desk = Desk::new().with("config.toml", bad);
    desk.run(&["check"]).succeeds();
    desk.with("levels/a.toml", CORRIDOR).run(&["check"]).fails_saying(&["config.toml:2:10"]);
    Desk::new().with(".config/erstwhile/config.toml", bad).run(&["check"]).fails_saying(&["config.toml:2:10"]);
}

#[test]
fn a_file_from_a_newer_format_is_refused_by_saying_so() {
    let desk = Desk::new()
        .with("level.toml", format!("format = 99\nweather = 'rain'\n{CORRIDOR}"))
        .with("tuned.toml", "format = 99\n[weather]\n")
        .with("run.csv", "tick,event,value\n0,format,99\n0,dash,1\n");
    for arguments in [&["check", "level.toml"][..], &["check", "--config", "tuned.toml"], &["check", "run.csv"]] {
        desk.run(arguments).fails_saying(&["format 99", "newer"]);
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let desk = Desk::new()
        .with("long.toml", "#".repeat(9 << 20))
        .with("wide.toml", format!("map = '@{}'", ".".repeat(4000)))
        .with("busy.toml", format!("map = '''\n@\n{}'''", format!("{}\n", "*".repeat(1000)).repeat(21)))
        .with("dense.toml", format!("hints = [{}]", "1,".repeat(600_000)))
        .with("days.csv", "tick,event,value\n5184001,end,\n");
    for (file, limit) in [
        ("long.toml", "8 MB"),
        ("wide.toml", "4000"),
        ("busy.toml", "20000"),
        ("dense.toml", "million"),
        ("days.csv", "24 h"),
    ] {
        desk.run(&["check", file]).fails_saying(&[file, limit]);
    }
}

#[test]
fn the_editors_warnings_are_given_with_their_places_and_fail_nothing() {
    let level = "map = '''\n......\n@aDGE.\n###k##\n'''\n[lever.a]\nglyph = 'a'\n[gate.g]\nglyph = 'G'\n";
    let desk = Desk::new().with("idle.toml", level.replace('k', "#")).with("busy.toml", format!("{level}switch = 'a'"));
    let ran = desk.run(&["check", "idle.toml"]);
    for (cause, place) in [("lever works nothing", "6:8"), ("door has no key", "3:3"), ("gate has no switch", "8:7")] {
        assert!(ran.err.contains(&format!("warning: this {cause}\n --> idle.toml:{place}\n")), "{}", ran.err);
    }
    assert!(ran.succeeds().ends_with("0 mistakes, 3 warnings\n"));
    assert_eq!(desk.run(&["check", "busy.toml"]).err, "");
}

#[test]
fn a_word_in_braces_that_is_no_control_is_named_in_a_sign_a_hint_and_a_story() {
    let level = format!("hints = ['{{use}} or {{dash}}']\n{CORRIDOR}[sign.s]\nat = [3, 1]\ntext = 'Press {{jmup}}'\n");
    let desk = Desk::new().with("mine/a.toml", level).with("mine/story.txt", "Mine\n\nHold {rewnd}.\n");
    let ran = desk.run(&["check", "mine"]);
    for words in ["a.toml:1:20", "a.toml:9:15", "did you mean `{jump}`?", "story.txt:3:6", "`{rewind}`"] {
        assert!(ran.err.contains(words), "no {words} in {}", ran.err);
    }
    assert!(ran.succeeds().contains("3 warnings"));
}

#[test]
fn curly_quotes_and_a_story_that_is_not_utf_8_are_named() {
    let desk = Desk::new().with("curly.toml", format!("name = “Well”\n{CORRIDOR}"));
    desk.run(&["check", "curly.toml"]).fails_saying(&["curly.toml:1:8", "curly"]);
    let desk = desk.with("mine/a.toml", CORRIDOR).with("mine/story.txt", b"Title\nCaf\xe9\n");
    desk.run(&["check", "mine"]).fails_saying(&["story.txt:2:4", "UTF-8"]);
}

#[test]
fn with_no_path_the_users_own_levels_are_checked_too_and_the_games_have_no_warnings() {
    let desk = Desk::new();
    assert_eq!(desk.run(&["check"]).err, "");
    desk.with(".local/share/erstwhile/levels/mine/a.toml", "map = '?'").run(&["check"]).fails_saying(&["a.toml:1:8"]);
}
