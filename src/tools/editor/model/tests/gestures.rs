use glam::{Vec2, vec2};

use super::*;
use crate::tools::editor::model::handles::HandleKind;
use crate::tools::editor::model::{LinkRole, MapPointer, Tool, Workspace};

const HANDLE_RADIUS: f32 = 0.3;

pub fn at(at: Vec2) -> MapPointer {
    MapPointer { at, handle_radius: HANDLE_RADIUS, ..MapPointer::default() }
}

pub fn over(column: i32, row: i32) -> MapPointer {
    at(cell(column, row).rect().centre())
}

pub fn drag(workspace: &mut Workspace, through: &[MapPointer]) {
    workspace.press(through[0]);
    through.iter().for_each(|&pointer| workspace.drag(pointer));
    workspace.release(through[through.len() - 1]);
}

pub fn handle(workspace: &Workspace, kind: HandleKind) -> MapPointer {
    at(workspace.handles(HANDLE_RADIUS).iter().find(|handle| handle.kind == kind).unwrap().at)
}

fn mill(tool: Tool) -> Workspace {
    let mut workspace = Workspace::new(open(MILL));
    workspace.set_tool(tool);
    workspace
}

fn patch(workspace: &Workspace) -> Vec<String> {
    changes(MILL, workspace.document.text())
}

#[test]
fn a_quick_stroke_leaves_no_gaps_and_is_undone_as_one() {
    let mut workspace = mill(Tool::Brush);
    drag(&mut workspace, &[over(2, 0), over(6, 0), over(6, 1)]);
    assert_eq!(patch(&workspace)[2..], ["+..#####.....", "+.....G#"]);
    workspace.undo();
    assert_eq!((workspace.document.text(), workspace.document.history().to_undo()), (MILL, None));
    workspace.redo();
    assert_eq!(patch(&workspace).len(), 4);
}

#[test]
fn a_drag_leaves_no_trace_where_it_passed() {
    let mut workspace = mill(Tool::Select);
    drag(&mut workspace, &[over(3, 2), over(1, 3), over(5, 2), over(4, 2)]);
    assert_eq!(patch(&workspace), ["-.@.a.G.s.s.E", "+.@..aG.s.s.E"]);
    assert_eq!(workspace.selection, Selection::of(id("lever", 4, 2)));
}

#[test]
fn escape_abandons_a_drag_and_keeps_what_could_be_redone() {
    let mut workspace = mill(Tool::Rectangle);
    drag(&mut workspace, &[over(7, 0)]);
    workspace.undo();
    workspace.press(over(0, 0));
    workspace.drag(over(9, 1));
    workspace.escape();
    workspace.release(over(9, 1));
    assert_eq!((workspace.document.text(), workspace.document.history().to_redo()), (MILL, Some("painting")));
}

#[test]
fn a_link_is_made_by_two_clicks_or_one_drag() {
    let mut workspace = mill(Tool::Link);
    drag(&mut workspace, &[over(3, 2)]);
    drag(&mut workspace, &[over(4, 3)]);
    assert_eq!(patch(&workspace), ["+switch = \"west\""]);
    workspace.select(Selection::of(id("platform", 3, 3)));
    let socket = handle(&workspace, HandleKind::Link(LinkRole::Signal));
    drag(&mut workspace, &[socket, over(3, 2)]);
    assert_eq!(workspace.document.text(), MILL);
}

#[test]
fn a_new_platform_is_sized_by_its_drag_and_its_path_by_handles() {
    let mut workspace = mill(Tool::Place(Template::of(kind("platform"))));
    drag(&mut workspace, &[over(0, 0), over(1, 0)]);
    let point = handle(&workspace, HandleKind::Point(0));
    drag(&mut workspace, &[point, at(vec2(7.2, 0.4))]);
    let more = handle(&workspace, HandleKind::NewPoint);
    drag(&mut workspace, &[more, at(vec2(7.0, 1.6))]);
    assert_eq!(
        patch(&workspace)[1..],
        ["+LL..........", "+", "+[platform.platform1]", "+glyph = \"L\"", "+path = [[6, 0], [6, 1]]"]
    );
    workspace.press_to_erase(handle(&workspace, HandleKind::Point(0)));
    assert!(workspace.document.text().contains("path = [[6, 1]]"));
}

#[test]
fn sides_resize_a_thing_and_the_map() {
    let mut workspace = mill(Tool::Select);
    drag(&mut workspace, &[over(5, 1)]);
    let top = handle(&workspace, HandleKind::Side(glam::IVec2::NEG_Y));
    drag(&mut workspace, &[top, at(vec2(5.5, -3.0))]);
    assert_eq!(patch(&workspace), ["-............", "+.....G......"]);
    drag(&mut workspace, &[at(vec2(-0.2, 2.0)), at(vec2(-3.2, 2.0))]);
    assert_eq!((workspace.layout().bounds().max, workspace.camera_shift), (ivec2(15, 4), ivec2(3, 0)));
    assert_eq!(workspace.selection, Selection::of(id("gate", 8, 0)));
}

#[test]
fn erasing_that_starts_on_a_thing_leaves_the_terrain_and_never_takes_the_start() {
    let mut workspace = mill(Tool::Eraser);
    drag(&mut workspace, &[over(7, 2), over(7, 3)]);
    drag(&mut workspace, &[over(1, 3), over(1, 2)]);
    assert_eq!(patch(&workspace)[2..], ["+.@.a.G...s.E", "+#.#PP#######"]);
}

#[test]
fn an_area_moves_and_copies_with_its_terrain() {
    let mut workspace = mill(Tool::Area);
    drag(&mut workspace, &[over(7, 2), over(8, 3)]);
    drag(&mut workspace, &[over(8, 3), over(8, 1)]);
    assert_eq!(patch(&workspace)[4..], ["+.......s....", "+.....G.##", "+.@.a.G...s.E", "+###PP##..###"]);
    workspace.copy();
    workspace.paste();
    drag(&mut workspace, &[over(3, 0)]);
    assert!(workspace.document.text().contains("...s...s....\n...##G.##\n"));
}
