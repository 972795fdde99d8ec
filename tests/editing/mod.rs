//! The level editor. The first test follows docs/first-level.md. The first two take the pictures of the manual.

use super::desktop::{Desktop, Game};
use super::fork;

const LEFT: &str = "1";
const RIGHT: &str = "3";

/// Places in the window: in the palette, in the inspector, and the button under the checks.
const GATE: (u32, u32) = (220, 261);
const LEVER: (u32, u32) = (32, 556);
const PLANK: (u32, u32) = (220, 310);
const PLATE: (u32, u32) = (79, 556);
const ROPE: (u32, u32) = (79, 359);
const SHARD: (u32, u32) = (126, 359);
const ONCE: (u32, u32) = (1105, 209);
const NEEDS_REWIND: (u32, u32) = (1122, 198);
const KEEP: (u32, u32) = (1080, 675);

/// The map, and the map with the inspector.
const MAP: &str = "740x430+265+150";
const MAP_AND_PANEL: &str = "1027x658+253+36";

/// Where a cell of a new level is in the window.
fn cell(column: u32, row: u32) -> (u32, u32) {
    (294 + 22 * column, 178 + 22 * row)
}

fn drag(desktop: &Desktop, button: &str, from: (u32, u32), to: (u32, u32)) {
    let [x, y, to_x, to_y] = [from.0, from.1, to.0, to.1].map(|pixel| pixel.to_string());
    desktop.xdotool(&["mousemove", &x, &y, "mousedown", button, "mousemove", &to_x, &to_y, "mouseup", button]);
}

#[track_caller]
fn click(game: &mut Game, (x, y): (u32, u32), outcome: &str) {
    game.click(x, y).expect(outcome);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_level_is_built_with_the_mouse_then_played_and_saved_with_its_solution() {
    let desktop = Desktop::new();
    let mut game = desktop.launch(&["edit", "the-well.toml"], "2 things after opening, all saved");

    drag(&desktop, LEFT, cell(2, 14), cell(9, 14));
    game.expect("after moving").hold("Shift_L");
    drag(&desktop, RIGHT, cell(3, 15), cell(4, 17));
    game.release("Shift_L").expect("after erasing");
    click(&mut game, SHARD, "with shard");
    click(&mut game, cell(3, 17), "3 things after placing the shard");
    desktop.illustrate("first-level-well.jpg", MAP);

    game.tap("r").expect("with rectangle");
    drag(&desktop, LEFT, cell(20, 6), cell(24, 11));
    game.expect("after painting")
        .tap("ctrl+z")
        .expect("after placing the shard")
        .tap("ctrl+y")
        .expect("after painting");
    click(&mut game, GATE, "with gate");
    click(&mut game, cell(22, 14), "4 things after placing the gate");
    click(&mut game, PLATE, "with plate");
    click(&mut game, cell(14, 14), "5 things after placing the plate");
    click(&mut game, ONCE, "after changing once");
    let socket = (cell(14, 14).0 + 18, cell(14, 14).1 - 18);
    drag(&desktop, LEFT, socket, cell(22, 13));
    game.expect("after linking");
    desktop.illustrate("first-level-link.jpg", MAP_AND_PANEL);

    game.tap("F2").expect("trying").hold("Left").expect("dead").release("Left");
    game.hold("Shift_L").expect("rewind at 9, 14").release("Shift_L");
    game.hold("Right").expect("won").expect("Your run wins");
    assert!(!desktop.read("the-well.toml").contains("gate"), "playing does not save");
    // The key is still held as the editor comes back, and must not nudge the plate.
    game.release("Right").tap("Escape").expect("with select").tap("Escape").tap("l").expect("with link");
    click(&mut game, NEEDS_REWIND, "after changing needs");
    game.expect("Your run wins").tap("v").expect("with select");
    desktop.illustrate("editor.jpg", "1280x720+0+0");
    click(&mut game, KEEP, "Saved the level and its solution");
    assert!(game.tap("ctrl+q").wait_for_exit().success(), "{}", game.log);

    let guide = include_str!("../../docs/first-level.md");
    let saved = desktop.read("the-well.toml");
    assert!(guide.contains(&format!("```toml\n{saved}```")), "the guide shows another file than this:\n{saved}");
    let verified = desktop.headless(&["verify", "the-well.toml"]);
    assert!(verified.status.success(), "{verified:?}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_drawbridge_is_built_by_its_handles_then_solved_watched_and_moved_with_its_route() {
    // On the plank, once it is pinned at its right end. Its angle's handle is 197 out, and those of its stops 214.
    let from_pivot = |degrees: f32, pixels: f32| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        ((719.0 - pixels * cos) as u32, (500.0 - pixels * sin) as u32)
    };
    let desktop = Desktop::new();
    desktop.write("bridge.route", "use lever1\nwait 3\ngo 22,14\n");
    let mut game = desktop.launch(&["edit", "bridge.toml"], "2 things after opening");
    game.hold("Shift_L");
    drag(&desktop, RIGHT, cell(12, 15), cell(19, 17));
    game.release("Shift_L").expect("after erasing");
    click(&mut game, PLANK, "with plank");
    drag(&desktop, LEFT, cell(12, 15), cell(19, 15));
    drag(&desktop, LEFT, from_pivot(0.0, 84.0), from_pivot(0.0, 0.0));
    game.expect("after changing pivot").hold("Control_L");
    drag(&desktop, LEFT, from_pivot(-20.0, 214.0), from_pivot(0.0, 214.0));
    game.expect("after changing stops").release("Control_L");
    drag(&desktop, LEFT, from_pivot(20.0, 214.0), from_pivot(70.0, 214.0));
    drag(&desktop, LEFT, from_pivot(0.0, 197.0), from_pivot(50.0, 197.0));
    game.expect("after changing angle");
    click(&mut game, ROPE, "with rope");
    drag(&desktop, LEFT, cell(22, 5), from_pivot(50.0, 172.0));
    game.expect("4 things after linking");
    click(&mut game, LEVER, "with lever");
    click(&mut game, cell(6, 14), "5 things after placing the lever");
    game.tap("l").expect("with link");
    drag(&desktop, LEFT, cell(6, 14), cell(22, 5));
    game.expect("after linking").tap("v F5").expect("The solver wins");
    let (x, y) = from_pivot(50.0, 90.0);
    game.click(x, y);
    desktop.illustrate("editor-plank.jpg", MAP_AND_PANEL);
    game.tap("w").expect("replay: playing").tap("Escape").expect("edit with select");

    drag(&desktop, LEFT, (276, 365), (276 + 22, 365));
    game.expect("after resizing the map").tap("ctrl+s").expect("all saved");
    assert!(game.tap("ctrl+q").wait_for_exit().success(), "{}", game.log);
    let saved = desktop.read("bridge.toml");
    for line in ["pivot = 1", "stops = [0, 70]", "angle = 50", "holds = \"plank1\"", "tie = 0", "switch = \"lever1\""] {
        assert!(saved.lines().any(|it| it == line), "no {line} in\n{saved}");
    }
    assert!(desktop.read("bridge.route").ends_with("go 21,14\n"));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn unsaved_work_outlives_a_kill_and_is_neither_dropped_nor_forced_on_the_file() {
    let desktop = Desktop::new();
    let original = format!("# Mine.\n{}", fork("Fork"));
    desktop.write("fork.toml", &original);
    let mut game = desktop.launch(&["play", "fork.toml"], "play Fork");
    game.tap("F2").expect("3 things after opening").tap("F2").expect("trying").tap("F2").expect("all saved");
    game.tap("ctrl+a Delete").expect("1 things after erasing, unsaved");
    let unsaved = || std::fs::read_dir(desktop.path("data/erstwhile/unsaved")).into_iter().flatten().flatten();
    let is_backup = |file: std::fs::DirEntry| file.file_name().to_string_lossy().starts_with("fork");
    super::desktop::wait_until(|| unsaved().any(is_backup).then_some(())).expect("the work is backed up");
    game.signal("KILL").wait_for_exit();

    let mut game = desktop.launch(&["edit", "fork.toml"], "1 things after recovering unsaved work");
    assert_eq!(desktop.read("fork.toml"), original);
    let theirs = original.replace("Mine", "Theirs");
    desktop.write("fork.toml", &theirs);
    game.expect("in conflict").tap("ctrl+q").expect("asking").tap("Return").expect("Not saved");
    game.tap("ctrl+q").expect("asking");
    // The button that discards stands in the middle of the question.
    assert!(game.click(640, 391).wait_for_exit().success(), "{}", game.log);
    assert_eq!((desktop.read("fork.toml"), unsaved().count()), (theirs, 0));
}

#[test]
fn what_is_no_level_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text, cause) in [
        ("newer.toml", "format = 2\nmap = '@'", "newer Erstwhile"),
        ("broken.toml", "map = '@'\n[gate", "broken.toml:2:"),
        ("other.toml", "[package]", "no `map`"),
    ] {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        let mut edit = std::process::Command::new(env!("CARGO_BIN_EXE_erstwhile"));
        let output = edit.arg("edit").arg(&path).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
        assert_eq!(std::fs::read_to_string(path).unwrap(), text);
    }
}
