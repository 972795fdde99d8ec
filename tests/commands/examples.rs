//! The levels in `examples/`, which show each part of the level language.

use super::{Desk, in_repository};

fn example(name: &str) -> String {
    in_repository(&format!("examples/{name}"))
}

#[test]
fn every_example_is_solved_by_its_solution() {
    let said = Desk::new().run(&["verify", &example("")]).succeeds();
    assert!(said.contains("1-logic.toml") && said.contains("8-guardian.toml"), "{said}");
}

#[test]
fn the_examples_are_free_of_warnings() {
    let ran = Desk::new().run(&["check", &example("")]);
    assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""));
}

#[test]
fn a_chase_and_a_guardians_fight_each_take_under_80_lines_beside_their_map() {
    for name in ["7-chase.toml", "8-guardian.toml"] {
        let text = std::fs::read_to_string(example(name)).unwrap();
        let lines: usize = text.split("'''").step_by(2).map(|part| part.lines().count()).sum();
        assert!(lines < 80, "{name} has {lines}");
    }
}

#[test]
fn a_trace_tells_whether_a_relay_is_on_and_an_exit_open() {
    let trace = Desk::new().run(&["trace", &example("1-logic.csv")]).succeeds();
    let states = |name: &str, field: &str| {
        let mut states: Vec<bool> = (trace.lines().map(|line| serde_json::from_str(line).unwrap()))
            .map(|line: serde_json::Value| {
                let entity = line["entities"].as_array().unwrap().iter().find(|entity| entity["name"] == name);
                entity.unwrap()[field].as_bool().unwrap()
            })
            .collect();
        states.dedup();
        states
    };
    assert!(states("later", "on").starts_with(&[false, true, false]));
    assert_eq!(states("home", "open"), [false, true]);
}

#[test]
fn a_level_with_every_key_of_the_language_opens() {
    Desk::new().run(&["check", &in_repository("tests/samples/level-1-language.toml")]).succeeds();
}
