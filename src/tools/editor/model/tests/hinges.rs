use glam::{Vec2, vec2};

use super::gestures::{at, drag, handle, over};
use super::*;
use crate::game::world::{Id, Stage};
use crate::tools::editor::model::handles::HandleKind;
use crate::tools::editor::model::{HingePart, MapPointer, Tool, Workspace};

/// A room with a plank of six cells, from column 4 of row 6, which is selected.
fn with_plank() -> Workspace {
    let sky = format!("{}\n", ".".repeat(16)).repeat(9);
    let mut workspace = Workspace::new(open(&format!("map = '''\n{sky}@.c............E\n################\n'''\n")));
    workspace.set_tool(Tool::Place(Template::of(kind("plank"))));
    // A plank lies in one row, wherever the drag ends.
    drag(&mut workspace, &[over(4, 6), over(9, 8)]);
    workspace
}

fn pull(workspace: &mut Workspace, part: HingePart, to: MapPointer) {
    let from = handle(workspace, HandleKind::Hinge(part));
    drag(workspace, &[from, to]);
}

/// The keys of what is selected, in a level that must load.
#[track_caller]
fn keys(workspace: &Workspace) -> String {
    assert!(workspace.document.version().level.is_some(), "{:?}", workspace.document.version().problems);
    let item = workspace.selection.only(workspace.layout()).unwrap();
    let mut keys: Vec<_> = item.keys.iter().map(|(key, value)| format!("{key} = {value}")).collect();
    keys.sort();
    keys.join(", ")
}

/// From the left end of the plank.
fn towards(degrees: f32) -> MapPointer {
    at(vec2(4.15, 6.15) + 4.0 * Vec2::from_angle(degrees.to_radians()))
}

#[test]
fn handles_set_a_planks_pivot_swing_stops_and_angle_and_never_to_what_the_game_refuses() {
    let mut workspace = with_plank();
    assert_eq!(keys(&workspace), "pivot = 0.5, swing = 20");
    pull(&mut workspace, HingePart::Pivot, over(1, 6));
    pull(&mut workspace, HingePart::Stop(0), towards(-61.0));
    assert_eq!(keys(&workspace), "pivot = 0, swing = 60");
    pull(&mut workspace, HingePart::Angle, towards(-80.0));
    assert_eq!(keys(&workspace), "angle = -60, pivot = 0, swing = 60");
    pull(&mut workspace, HingePart::Stop(1), MapPointer { command: true, ..towards(0.0) });
    pull(&mut workspace, HingePart::Stop(0), towards(-10.0));
    assert_eq!(keys(&workspace), "angle = -60, pivot = 0, stops = [-60, 0]");
    workspace.press_to_erase(handle(&workspace, HandleKind::Hinge(HingePart::Pivot)));
    assert_eq!(keys(&workspace), "angle = -60");
}

#[test]
fn a_rope_is_dragged_to_its_load_and_its_knot_is_where_the_game_ties_it() {
    let mut workspace = with_plank();
    workspace.set_tool(Tool::Place(Template::of(kind("rope"))));
    drag(&mut workspace, &[over(2, 3), over(2, 9)]);
    assert_eq!(keys(&workspace), "holds = \"crate1\"");
    drag(&mut workspace, &[over(8, 1), over(8, 6)]);
    assert_eq!(keys(&workspace), "holds = \"plank1\", tie = 0.75");
    pull(&mut workspace, HingePart::Tie, at(vec2(5.5, 6.0)));
    assert_eq!(keys(&workspace), "holds = \"plank1\", tie = 0.25");

    let world = Stage::new(workspace.document.version().level.clone().unwrap()).opening();
    let rope = world.get(Id::of_thing(0)).unwrap().kind.rope().unwrap();
    let knot = rope.knot(world.get(rope.holds).unwrap());
    assert!(knot.distance(handle(&workspace, HandleKind::Hinge(HingePart::Tie)).at) < 0.01);
}

#[test]
fn a_tilted_plank_is_selected_and_tied_where_it_is_seen() {
    let mut workspace = with_plank();
    pull(&mut workspace, HingePart::Pivot, over(1, 6));
    pull(&mut workspace, HingePart::Stop(0), towards(-60.0));
    pull(&mut workspace, HingePart::Angle, towards(-60.0));
    workspace.set_tool(Tool::Place(Template::of(kind("rope"))));
    drag(&mut workspace, &[over(1, 0), towards(-60.0)]);
    assert_eq!(keys(&workspace), "holds = \"plank1\", tie = 0.667");
    workspace.set_tool(Tool::Select);
    drag(&mut workspace, &[at(vec2(5.15, 4.4))]);
    assert_eq!(workspace.selection, Selection::of(id("plank", 4, 6)));
}
