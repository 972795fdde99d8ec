use super::gestures::{drag, handle, over};
use super::*;
use crate::tools::editor::model::handles::HandleKind;
use crate::tools::editor::model::{LinkRole, PendingLink, Tool, Workspace};

const YARD: &str = "map = '''
................
@.a.ww.B.PP.G..E
################
'''
[lever.west]
glyph = 'a'
[charger.boar]
glyph = 'B'
[platform.ferry]
glyph = 'P'
[gate.vault]
glyph = 'G'
";

fn yard(more: &str) -> Workspace {
    Workspace::new(open(&format!("{YARD}{more}")))
}

#[track_caller]
fn entries(workspace: &Workspace, id: ItemId, key: &str) -> Vec<String> {
    assert!(workspace.document.version().level.is_some(), "{:?}", workspace.document.version().problems);
    workspace.layout().item(id).unwrap().entries(key).into_iter().map(str::to_owned).collect()
}

#[test]
fn one_handle_makes_a_lever_work_a_platform_and_another_makes_it_ride_there() {
    let (mut workspace, lever) = (yard(""), id("lever", 2, 1));
    workspace.select(Selection::of(lever));
    for role in [LinkRole::Signal, LinkRole::Key(lever.kind.field("rides").unwrap())] {
        let start = handle(&workspace, HandleKind::Link(role));
        drag(&mut workspace, &[start, over(10, 1)]);
    }
    assert_eq!(
        [entries(&workspace, lever, "rides"), entries(&workspace, id("platform", 9, 1), "switch")],
        [["ferry"], ["west"]]
    );
}

#[test]
fn creatures_that_are_linked_together_become_one_switch() {
    let (mut workspace, gate) = (yard(""), id("gate", 12, 1));
    workspace.linking =
        Some(PendingLink { from: vec![id("walker", 4, 1), id("walker", 5, 1)], role: LinkRole::Signal });
    drag(&mut workspace, &[over(12, 1)]);
    assert_eq!(entries(&workspace, gate, "switch"), ["walker1"]);
    assert_eq!(workspace.layout().links().count(), 2);
}

#[test]
fn not_and_a_health_go_through_a_rename_a_copy_and_a_deletion() {
    let mut workspace = yard("switch = ['not west', 'boar <= 3', 'not boar<=1']\n");
    let (gate, boar) = (id("gate", 12, 1), id("charger", 7, 1));
    workspace.perform(&Edit::Rename { id: boar, name: "sow".into() });
    assert_eq!(entries(&workspace, gate, "switch"), ["not west", "sow <= 3", "not sow <= 1"]);
    let clip = Selection { ids: vec![gate, boar], area: None }.copy(workspace.layout()).unwrap();
    workspace.perform(&Edit::Paste { clip, by: ivec2(1, -1) });
    assert_eq!(entries(&workspace, id("gate", 13, 0), "switch"), ["not west", "charger1 <= 3", "not charger1 <= 1"]);
    workspace.perform(&Edit::Delete(Selection::of(boar)));
    assert_eq!(entries(&workspace, gate, "switch"), ["not west"]);
}

#[test]
fn a_link_to_all_of_a_built_in_glyph_follows_each_one_that_is_given_a_table() {
    let (mut workspace, gate) = (yard("switch = 'walker'\n"), id("gate", 12, 1));
    workspace.perform(&set(id("walker", 4, 1), "speed", 1));
    assert_eq!(entries(&workspace, gate, "switch"), ["walker", "walker1"]);
    workspace.perform(&Edit::Rename { id: id("walker", 5, 1), name: "last".into() });
    assert_eq!(entries(&workspace, gate, "switch"), ["last", "walker1"]);
}

#[test]
fn a_namesake_of_another_kind_takes_no_link_with_it() {
    let mut workspace = yard("switch = 'west'\n[hopper.west]\nat = [6, 1]\n");
    workspace.perform(&Edit::Delete(Selection::of(id("hopper", 6, 1))));
    assert_eq!(entries(&workspace, id("gate", 12, 1), "switch"), ["west"]);
}

#[test]
fn a_relay_is_placed_in_the_ground_and_has_either_any_or_all() {
    let (mut workspace, relay) = (yard(""), id("relay", 6, 2));
    workspace.set_tool(Tool::Place(Template::of(relay.kind)));
    drag(&mut workspace, &[over(6, 2)]);
    workspace.set_tool(Tool::Link);
    drag(&mut workspace, &[over(2, 1), over(6, 2)]);
    assert_eq!(entries(&workspace, relay, "any"), ["west"]);
    workspace.perform(&set(relay, "all", "west"));
    drag(&mut workspace, &[over(7, 1), over(6, 2)]);
    drag(&mut workspace, &[over(6, 2), over(12, 1)]);
    let added = ["+switch = \"relay1\"", "+", "+[relay.relay1]", "+at = [6, 2]", "+all = [\"west\", \"boar\"]"];
    assert_eq!(changes(YARD, workspace.document.text()), added);
}

#[test]
fn the_inside_of_a_region_is_edited_as_if_it_were_not_there() {
    let mut workspace =
        Workspace::new(open("map = '''\n.....\n.....\n@###E\n.....\n'''\n[region.all]\nat = [0, 0]\nsize = [5, 4]\n"));
    workspace.press_to_erase(over(2, 2));
    workspace.release(over(2, 3));
    workspace.set_tool(Tool::Place(Template::of(kind("key"))));
    drag(&mut workspace, &[over(0, 0)]);
    assert!(
        workspace
            .document
            .text()
            .ends_with("k....\n.....\n@#.#E\n.....\n'''\n[region.all]\nat = [0, 0]\nsize = [5, 4]\n")
    );
}
