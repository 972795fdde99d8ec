use glam::{ivec2, vec2};

use super::*;
use crate::game::level::Tile;
use crate::tools::editor::model::values::path_value;
use crate::tools::editor::model::{PlayerReach, SharedKey};

/// Makes the edits to the mill, which must still load.
fn patch(edits: &[Edit]) -> Vec<String> {
    let mut document = open(MILL);
    edits.iter().for_each(|edit| document.perform(edit).unwrap());
    assert!(document.version().level.is_some(), "{:?}\n{}", document.version().problems, document.text());
    changes(MILL, document.text())
}

fn problems(text: &str, edits: &[Edit]) -> Vec<(String, Option<Area>)> {
    let mut document = open(text);
    edits.iter().for_each(|edit| document.perform(edit).unwrap());
    document.version().problems.iter().map(|problem| (problem.text.clone(), problem.area)).collect()
}

#[test]
fn painting_changes_one_row_and_goes_round_things() {
    let row = |row| Edit::Paint { areas: vec![Area::between(ivec2(4, row), ivec2(7, row))], tile: Tile::Ledge };
    assert_eq!(patch(&[row(1)]), ["-.....G", "+....=G=="]);
}

#[test]
fn a_fill_stops_at_other_terrain() {
    let mut document = open("map = '''\n@.#.\n..#.\n'''");
    document.perform(&Edit::Flood { cell: ivec2(3, 0), tile: Tile::Spikes }).unwrap();
    assert_eq!(document.text(), "map = '''\n@.#^\n..#^\n'''");
}

#[test]
fn a_changed_value_keeps_its_comment_and_a_new_key_its_indent() {
    let edits = [set(id("platform", 3, 3), "speed", 0.1), set(id("lever", 3, 2), "once", true)];
    assert_eq!(patch(&edits), ["-speed = 2.0 # gentle", "+  once = true", "+speed = 0.1 # gentle"]);
}

#[test]
fn a_changed_list_keeps_the_comments_inside_it() {
    let path = path_value(&[vec2(5.0, 0.5), vec2(4.0, -2.0)]).unwrap();
    assert_eq!(patch(&[set(id("platform", 3, 3), "path", path)]), ["-  [4, 0],   # across", "+  [5, 0.5],   # across"]);
}

#[test]
fn a_default_is_not_written_unless_it_has_a_comment() {
    let (gate, ferry) = (id("gate", 5, 1), id("platform", 3, 3));
    let edits =
        [set(gate, "invert", true), set(gate, "invert", false), set(ferry, "speed", 3.0), set(ferry, "speed", 2.0)];
    assert_eq!(patch(&edits), [""; 0]);
}

#[test]
fn a_new_setting_goes_above_the_map_and_a_removed_one_leaves_its_comment() {
    let mut document = open(MILL);
    document.perform(&Edit::Setting { path: vec!["theme".into()], value: Some("lake".into()) }).unwrap();
    document.perform(&Edit::Setting { path: vec!["name".into()], value: None }).unwrap();
    assert!(document.text().starts_with("# A level with opinions.\npowers = ['rewind']\ntheme = \"lake\"\n\n# Rows"));
}

#[test]
fn things_are_written_in_the_plainest_way() {
    assert_eq!(patch(&[place("key", cell(0, 0))]), ["-............", "+k..........."]);
    let thorns = patch(&[place("thorns", cell(0, 0)), place("thorns", cell(1, 0))]);
    assert_eq!(thorns, ["-............", "+tt..........", "+", "+[thorns.thorns1]", "+glyph = \"t\""]);
    let ladder = Edit::Paint { areas: vec![cell(0, 1)], tile: Tile::Ladder };
    assert_eq!(patch(&[ladder, place("key", cell(0, 1))]), ["-.....G", "+H....G", "+", "+[key.key1]", "+at = [0, 1]"]);
}

#[test]
fn touching_doors_stay_two_doors() {
    let mut document = open(MILL);
    [cell(0, 0), cell(1, 0)].into_iter().for_each(|area| document.perform(&place("door", area)).unwrap());
    let level = document.version().level.clone().unwrap();
    assert_eq!(level.things.iter().filter(|thing| thing.spec.kind() == "door").count(), 2);
}

#[test]
fn changing_one_copy_leaves_the_other() {
    let changed = patch(&[set(id("spring", 9, 2), "height", 7.0)]);
    assert_eq!(
        changed,
        ["-.@.a.G.s.s.E", "+.@.a.G.s.p.E", "+", "+[spring.spring1]", "+glyph = \"p\"", "+height = 7.0"]
    );
    let both =
        Edit::Set { ids: vec![id("spring", 7, 2), id("spring", 9, 2)], key: "uses".into(), value: Some(2.into()) };
    assert_eq!(patch(&[both])[1..], ["+pair = { glyph = \"s\", height = 4, uses = 2 }"]);
}

#[test]
fn a_thing_moved_over_terrain_leaves_it_whole() {
    assert_eq!(
        patch(&[shift(id("lever", 3, 2), -2, 1)]),
        ["-.@.a.G.s.s.E", "-  glyph = \"a\"", "+.@...G.s.s.E", "+  at = [1, 3]"]
    );
    assert_eq!(patch(&[shift(id("crate", 10, 0), -1, 0)]), ["-at = [10, 0]", "+at = [9, 0]"]);
}

#[test]
fn deleting_a_switch_takes_its_table_and_its_links_but_not_the_heading_above() {
    let mut document = open(MILL);
    document.perform(&Edit::Delete(Selection::of(id("lever", 3, 2)))).unwrap();
    assert!(
        document.text().contains("glyph = \"G\"\n\n# ---- Machines ----\n\n[platform.ferry]"),
        "{}",
        document.text()
    );
    assert!(!document.text().contains("west") && !document.text().contains("Far from"));
}

#[test]
fn a_renamed_switch_keeps_its_links_and_its_place() {
    let mut document = open(MILL);
    document.perform(&Edit::Rename { id: id("lever", 3, 2), name: "east".into() }).unwrap();
    assert_eq!(document.text(), MILL.replace("west", "east"));
    assert!(document.perform(&Edit::Rename { id: id("lever", 3, 2), name: "ferry".into() }).is_err());
}

#[test]
fn a_copied_switch_works_the_copy_of_its_gate() {
    let mut document = open(MILL);
    let both = Selection { ids: vec![id("gate", 5, 1), id("lever", 3, 2)], area: None };
    document.perform(&Edit::Paste { clip: both.copy(document.layout()).unwrap(), by: ivec2(3, -1) }).unwrap();
    let links: Vec<_> = document.layout().links().map(|link| (link.target.area.min.x, link.owner.area.min.x)).collect();
    assert_eq!(links, [(6, 8), (3, 5)]);
}

#[test]
fn a_resize_carries_the_ground_on_and_moves_what_is_placed_by_coordinates() {
    let mut document = open(MILL);
    document.perform(&Edit::Resize(Area::between(ivec2(-1, -1), ivec2(10, 4)))).unwrap();
    let map = "'''\n............\n............\n......G.....\n..@.a.G.s.s.\n####PP######\n####..######\n'''";
    assert!(document.text().contains(map) && document.text().contains("at = [11, 1]"), "{}", document.text());
    assert_eq!(document.perform(&Edit::Resize(cell(0, 0))), Err("That would cut off the start".into()));
    assert_eq!(patch(&[Edit::Resize(Area::between(ivec2(0, 0), ivec2(11, 4)))]), ["+###..#######"]);
}

#[test]
fn a_ladder_can_be_painted_where_a_table_has_claimed_its_letter() {
    let mut document = open("map = '''\n@.H\n'''\n[hopper.a]\nglyph = \"H\"\n");
    document.perform(&Edit::Paint { areas: vec![cell(1, 0)], tile: Tile::Ladder }).unwrap();
    assert_eq!(document.text(), "map = '''\n@HO\n'''\n[hopper.a]\nglyph = \"O\"\n");
}

#[test]
fn a_slope_can_be_painted_in_a_map_between_double_quotes() {
    let mut document = open("map = \"\"\"\n@..\n\"\"\" # quoted\n");
    document.perform(&Edit::Paint { areas: vec![cell(1, 0)], tile: Tile::Ground }).unwrap();
    assert_eq!(document.text(), "map = \"\"\"\n@#.\n\"\"\" # quoted\n");
    document.perform(&Edit::Paint { areas: vec![cell(2, 0)], tile: Tile::SlopeDown }).unwrap();
    assert_eq!(document.text(), "map = '''\n@#\\\n''' # quoted\n");
}

#[test]
fn errors_and_warnings_point_at_their_cells() {
    assert_eq!(problems(MILL, &[]), []);
    let timed = r#"map = ".\n@.GE\n####"
        gate.g = { glyph = 'G', switch = 't' }
        relay.t = { at = [1, 0], delay = 5 }"#;
    assert_eq!(problems(timed, &[]), []);
    let roof = problems(MILL, &[Edit::Paint { areas: vec![cell(1, 1)], tile: Tile::Ground }]);
    assert!(roof[0].0.starts_with("The player does not fit here") && roof[0].1 == Some(cell(1, 2)), "{roof:?}");
    let gate = Some(Area::between(ivec2(5, 1), ivec2(5, 2)));
    assert_eq!(problems(MILL, &[set(id("gate", 5, 1), "clock", "place")])[0].1, gate);
    let parted = problems(MILL, &[link(id("gate", 5, 1), "switch", id("lever", 3, 2))]);
    assert_eq!(
        parted,
        [("This gate has no switch".into(), gate), ("This lever works nothing".into(), Some(cell(3, 2)))]
    );
}

#[test]
fn an_error_with_no_place_on_the_map_comes_with_its_fix() {
    for stray in ["[ball.lost]\nglyph = \"z\"\n", "[ball.lost]\n", "[ball.far]\nat = [99, 0]\n", "colour = 3\n"] {
        let mut document = open(&format!("{MILL}{stray}"));
        let fix = document.version().problems[0].fix.clone().unwrap();
        document.perform(&fix).unwrap();
        assert_eq!(document.version().problems, [], "{stray}");
    }
}

#[test]
fn a_key_of_a_mixed_selection_goes_to_the_kinds_that_have_it_as_far_as_each_allows() {
    let mut document = open("map = '''\n@wwPa*E\n'''\n[platform.lift]\nglyph = 'P'\n[lever.a]\nglyph = 'a'\n");
    let all = Selection::of_all_in(document.layout().bounds(), document.layout());
    let items = all.items(document.layout());
    let keys = SharedKey::all_of(&items);
    let shared = |key: &str| keys.iter().find(|it| it.field.key == key).map(|it| (it.holders.len(), it.value()));
    assert_eq!(
        [shared("speed"), shared("clock"), shared("pause")],
        [Some((3, Some(None))), Some((6, None)), Some((1, Some(None)))]
    );

    for (key, value) in [("speed", 25.0.into()), ("clock", "place".into())] {
        document.perform(&Edit::Set { ids: all.ids.clone(), key: key.into(), value: Some(value) }).unwrap();
    }
    let things = &document.version().level.as_ref().unwrap().things;
    assert_eq!(
        things.iter().map(|it| it.clock.is_taped()).collect::<Vec<_>>(),
        [true, true, true, false, false, false]
    );
    let speeds: Vec<_> = document.layout().items.iter().filter_map(|item| item.number("speed")).collect();
    assert_eq!(speeds, [20.0, 20.0, 25.0]);
}

#[test]
fn a_level_with_errors_is_drawn_without_the_keys_at_fault_and_with_no_tape() {
    let broken = MILL.replace("speed = 2.0", "speed = -1\nclock = 'place'").replace("height = 4", "hight = 4");
    let sound = MILL.replace("speed = 2.0", "clock = 'place'").replace(", height = 4", "");
    let [broken, sound] = [broken, sound].map(|text| open(&text).version().clone());
    assert!(broken.level.is_none());
    super::properties::assert_preview_matches(&broken.layout, sound.level.as_ref().unwrap());
    assert_eq!([broken, sound].map(|version| version.preview_level().tape.seconds), [0.0; 2]);
}

#[test]
fn the_jump_that_is_drawn_is_the_documented_one() {
    let arc = PlayerReach::new(&Default::default(), Default::default()).jump;
    let (height, landing) =
        (arc.iter().map(|at| -at.y).fold(0.0, f32::max), arc[5..].iter().find(|at| at.y >= 0.0).unwrap());
    assert!((2.4..2.6).contains(&height) && (4.3..4.8).contains(&landing.x), "{height} by {landing}");
}

#[test]
fn playing_from_the_pointer_starts_where_the_player_fits() {
    let document = open(MILL);
    let start = |column, row| document.version().to_play(Some(ivec2(column, row))).unwrap().start;
    assert_eq!([start(8, 1), start(8, 3), start(5, 3)], [cell(8, 1), cell(8, 2), cell(5, 0)].map(Area::rect));
}

#[test]
fn a_pinned_setting_changes_the_jump_that_is_drawn_and_its_table_goes_with_its_last_key() {
    let (mut document, config) = (open(MILL), Default::default());
    let pin = |value: Option<f64>| Edit::Setting {
        path: vec!["movement".into(), "run_speed".into()],
        value: value.map(Into::into),
    };
    let mut reach = PlayerReach::new(&config, Default::default());
    let usual = *reach.jump.last().unwrap();
    document.perform(&pin(Some(12.0))).unwrap();
    reach.follow(&config, document.version().level.as_deref());
    assert!(reach.run_speed == 12.0 && reach.jump.last().unwrap().x > 1.5 * usual.x);
    document.perform(&pin(None)).unwrap();
    assert_eq!(document.text(), MILL);
}

#[test]
fn a_second_start_is_placed_once_and_tried_with_the_first_and_can_be_deleted() {
    let mut document = open("map = '''\n.....\n@...E\n#####\n'''");
    [1, 2].into_iter().for_each(|column| document.perform(&place("partner", cell(column, 1))).unwrap());
    assert!(document.text().contains("\n@.&.E\n"), "{}", document.text());
    let tried = document.version().to_play(Some(ivec2(3, 1))).unwrap();
    assert_eq!((tried.start.min.x, tried.partner_start), (3.0, Some(tried.start)));
    document.perform(&Edit::Delete(Selection::of(id("partner", 2, 1)))).unwrap();
    assert!(!document.version().level.as_ref().unwrap().is_for_two());
}
