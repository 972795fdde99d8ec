//! Finding and restoring the config.

use super::{Desk, in_repository};

fn defaults() -> String {
    std::fs::read_to_string(in_repository("config.toml")).unwrap()
}

#[test]
fn the_defaults_are_printed_as_they_ship() {
    assert_eq!(Desk::new().run(&["config", "--default"]).succeeds(), defaults());
}

#[test]
#[cfg(target_os = "linux")]
fn the_first_start_writes_the_config_and_later_ones_leave_it() {
    let desk = Desk::new();
    let path = desk.run(&["config", "--path"]).succeeds().trim().to_owned();
    assert!(path.ends_with(".config/erstwhile/config.toml") && !std::path::Path::new(&path).exists());
    desk.run(&[]).fails_saying(&["display"]);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), defaults());
    std::fs::write(&path, "audio.musik = 1").unwrap();
    desk.run(&[]).fails_saying(&["display"]);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "audio.musik = 1");
}

#[test]
fn a_game_folders_config_is_the_one_in_effect_and_a_reset_keeps_the_old_one() {
    let desk = Desk::new().with("config.toml", "[broken").with("levels/a.toml", super::CORRIDOR);
    let path = desk.run(&["config", "--path"]).succeeds();
    assert_eq!(std::fs::read_to_string(path.trim()).unwrap(), "[broken");
    assert!(desk.run(&["config", "--reset"]).succeeds().contains(".removed"));
    let read = |file| std::fs::read_to_string(desk.path(file)).unwrap();
    assert_eq!((read("config.toml"), read(".removed/config.toml")), (defaults(), "[broken".into()));
}
