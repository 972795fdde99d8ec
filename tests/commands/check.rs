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
    if cfg!(target_os = "linux") {
        Desk::new().with(".config/erstwhile/config.toml", bad).run(&["check"]).fails_saying(&["config.toml:2:10"]);
    }
}

#[test]
fn a_file_from_a_newer_format_is_refused_by_saying_so() {
    let desk = Desk::new()
        .with("level.toml", format!("format = 2\nweather = 'rain'\n{CORRIDOR}"))
        .with("tuned.toml", "format = 2\n[weather]\n")
        .with("run.csv", "tick,event,value\n0,format,3\n0,dash,1\n");
    for arguments in [&["check", "level.toml"][..], &["check", "--config", "tuned.toml"], &["check", "run.csv"]] {
        desk.run(arguments).fails_saying(&["format 2", "newer"]);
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
