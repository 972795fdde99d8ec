use glam::{Vec2, vec2};

use super::*;
use crate::tools::editor::model::handles::Grip;
use crate::tools::editor::model::{MapPointer, Tool, Workbench};

const REACH: f32 = 0.3;

fn at(at: Vec2) -> MapPointer {
    MapPointer { at, reach: REACH, ..MapPointer::default() }
}

fn over(column: i32, row: i32) -> MapPointer {
    at(cell(column, row).rect().centre())
}

fn drag(bench: &mut Workbench, through: &[MapPointer]) {
    bench.press(through[0]);
    through.iter().for_each(|&pointer| bench.drag(pointer));
    bench.release(through[through.len() - 1]);
}

fn handle(bench: &Workbench, grip: Grip) -> MapPointer {
    at(bench.handles(REACH).iter().find(|handle| handle.grip == grip).unwrap().at)
}

fn mill(tool: Tool) -> Workbench {
    let mut bench = Workbench::new(open(MILL));
    bench.take_up(tool);
    bench
}

fn patch(bench: &Workbench) -> Vec<String> {
    changes(MILL, bench.document.text())
}

#[test]
fn a_quick_stroke_leaves_no_gaps_and_is_undone_as_one() {
    let mut bench = mill(Tool::Brush);
    drag(&mut bench, &[over(2, 0), over(6, 0), over(6, 1)]);
    assert_eq!(patch(&bench)[2..], ["+..#####.....", "+.....G#"]);
    bench.undo();
    assert_eq!((bench.document.text(), bench.document.history().to_undo()), (MILL, None));
    bench.redo();
    assert_eq!(patch(&bench).len(), 4);
}

#[test]
fn a_drag_leaves_no_trace_where_it_passed() {
    let mut bench = mill(Tool::Select);
    drag(&mut bench, &[over(3, 2), over(1, 3), over(5, 2), over(4, 2)]);
    assert_eq!(patch(&bench), ["-.@.a.G.s.s.E", "+.@..aG.s.s.E"]);
    assert_eq!(bench.selection, Selection::of(spot("lever", 4, 2)));
}

#[test]
fn escape_abandons_a_drag_and_keeps_what_could_be_redone() {
    let mut bench = mill(Tool::Rectangle);
    drag(&mut bench, &[over(7, 0)]);
    bench.undo();
    bench.press(over(0, 0));
    bench.drag(over(9, 1));
    bench.escape();
    bench.release(over(9, 1));
    assert_eq!((bench.document.text(), bench.document.history().to_redo()), (MILL, Some("painting")));
}

#[test]
fn a_link_is_made_by_two_clicks_or_one_drag() {
    let mut bench = mill(Tool::Link);
    drag(&mut bench, &[over(3, 2)]);
    drag(&mut bench, &[over(4, 3)]);
    assert_eq!(patch(&bench), ["+switch = \"west\""]);
    bench.select(Selection::of(spot("platform", 3, 3)));
    let socket = handle(&bench, Grip::Socket);
    drag(&mut bench, &[socket, over(3, 2)]);
    assert_eq!(bench.document.text(), MILL);
}

#[test]
fn a_new_platform_is_sized_by_its_drag_and_its_path_by_handles() {
    let mut bench = mill(Tool::Place(Pattern::of(kind("platform"))));
    drag(&mut bench, &[over(0, 0), over(1, 0)]);
    let point = handle(&bench, Grip::Point(0));
    drag(&mut bench, &[point, at(vec2(7.2, 0.4))]);
    let more = handle(&bench, Grip::NewPoint);
    drag(&mut bench, &[more, at(vec2(7.0, 1.6))]);
    assert_eq!(
        patch(&bench)[1..],
        ["+LL..........", "+", "+[platform.platform1]", "+glyph = \"L\"", "+path = [[6, 0], [6, 1]]"]
    );
    bench.press_to_erase(handle(&bench, Grip::Point(0)));
    assert!(bench.document.text().contains("path = [[6, 1]]"));
}

#[test]
fn sides_resize_a_thing_and_the_map() {
    let mut bench = mill(Tool::Select);
    drag(&mut bench, &[over(5, 1)]);
    let top = handle(&bench, Grip::Side(glam::IVec2::NEG_Y));
    drag(&mut bench, &[top, at(vec2(5.5, -3.0))]);
    assert_eq!(patch(&bench), ["-............", "+.....G......"]);
    drag(&mut bench, &[at(vec2(-0.2, 2.0)), at(vec2(-3.2, 2.0))]);
    assert_eq!((bench.plan().bounds().max, bench.displaced), (ivec2(15, 4), ivec2(3, 0)));
    assert_eq!(bench.selection, Selection::of(spot("gate", 8, 0)));
}

#[test]
fn erasing_from_a_thing_spares_the_terrain_and_the_start_is_always_spared() {
    let mut bench = mill(Tool::Eraser);
    drag(&mut bench, &[over(7, 2), over(7, 3)]);
    drag(&mut bench, &[over(1, 3), over(1, 2)]);
    assert_eq!(patch(&bench)[2..], ["+.@.a.G...s.E", "+#.#PP#######"]);
}

#[test]
fn a_region_moves_and_copies_with_its_terrain() {
    let mut bench = mill(Tool::Region);
    drag(&mut bench, &[over(7, 2), over(8, 3)]);
    drag(&mut bench, &[over(8, 3), over(8, 1)]);
    assert_eq!(patch(&bench)[4..], ["+.......s....", "+.....G.##", "+.@.a.G...s.E", "+###PP##..###"]);
    bench.copy();
    bench.paste();
    drag(&mut bench, &[over(3, 0)]);
    assert!(bench.document.text().contains("...s...s....\n...##G.##\n"));
}
