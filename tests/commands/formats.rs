//! Files of every released format must open for ever. The samples are never edited: a new format adds its own.

use super::{Desk, in_repository};

/// `erstwhile soak LEVEL -o FILE.csv` made them, so they use every power. Between them they have every kind and clock.
const GOLDEN: [&str; 3] = ["rules-2-kinds.csv", "rules-2-language.csv", "rules-2-bodies.csv"];

fn sample(name: &str) -> String {
    in_repository(&format!("tests/samples/{name}"))
}

#[test]
fn a_level_and_a_config_with_every_key_of_format_1_open() {
    Desk::new().run(&["check", &sample("level-1.toml"), "--config", &sample("config-1.toml")]).succeeds();
}

#[test]
fn a_typed_recording_of_format_1_still_solves_its_level() {
    let trace = Desk::new().run(&["trace", &sample("typed-1.csv")]).succeeds();
    assert!(trace.lines().last().unwrap().contains(r#""mode":"won""#));
}

#[test]
fn a_recording_from_rules_1_plays_with_a_warning() {
    let ran = Desk::new().run(&["trace", &sample("recording-1.csv")]);
    assert!(ran.err.contains("rules"), "{}", ran.err);
    assert!(ran.succeeds().lines().count() > 3000);
}

#[test]
fn the_golden_recordings_replay_to_the_same_checksums() {
    for name in GOLDEN {
        let ran = Desk::new().run(&["trace", &sample(name)]);
        assert_eq!(ran.err, "", "if the rules were meant to change, raise `RULES` and add new golden recordings");
        assert!(ran.succeeds().lines().count() > 800, "{name}");
    }
}

/// Libraries may take their sines from the system, whose last bits differ. So this gives the game very wrong ones.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn play_does_not_depend_on_the_systems_maths_library() {
    let (desk, folder) = (Desk::new(), tempfile::tempdir().unwrap());
    let library = folder.path().join("wrong.so");
    let mut rustc = std::process::Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=cdylib", &in_repository("tests/commands/wrong_maths.rs"), "-o"]);
    assert!(rustc.arg(&library).status().unwrap().success());
    for name in GOLDEN {
        let arguments = ["trace", &sample(name)];
        let misled = desk.command(&arguments).env("LD_PRELOAD", &library).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&misled.stderr), "", "{name}");
        assert!(misled.status.success() && misled.stdout == desk.run(&arguments).succeeds().as_bytes(), "{name}");
    }
}

/// It was made in the window, and its checksums were taken out. Its level is nowhere else.
#[test]
fn a_recording_of_format_2_solves_the_level_that_it_carries() {
    let trace = Desk::new().run(&["trace", &sample("carried-2.csv")]).succeeds();
    assert!(trace.lines().last().unwrap().contains(r#""mode":"won""#));
}
