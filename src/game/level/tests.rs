use super::*;
use crate::common::files::{Source, TOML_LIMIT};

const ROOM: &str = "map = '''\n........\n@.a.G..E\n########\n'''\n";
const LEVER: &str = "[lever.west]\nglyph = 'a'\n";
const GATE: &str = "[gate.bars]\nglyph = 'G'\nswitch = 'west'\n";

fn parse(text: &str) -> Result<Level, String> {
    Level::parse(&Source::new("room.toml", text)).map_err(|diagnostic| diagnostic.to_string())
}

#[track_caller]
fn assert_refused(text: &str, place: &str, cause: &str) {
    let message = parse(text).expect_err("it should be refused");
    assert!(message.contains(&format!("room.toml:{place}\n")) && message.contains(cause), "{message}");
    assert!(message.len() < 2_000);
}

#[test]
fn the_order_of_tables_does_not_matter() {
    assert_eq!(parse(&format!("{ROOM}{LEVER}{GATE}")).unwrap(), parse(&format!("{ROOM}{GATE}{LEVER}")).unwrap());
}

#[test]
fn touching_cells_make_one_entity_and_a_table_may_claim_a_built_in_glyph() {
    let level = parse("map = '''\n@\n.DD.cc.HH\n.DD'''\n[platform.raft]\nglyph = 'H'").unwrap();
    let things: Vec<_> =
        level.things.iter().map(|thing| (thing.name.as_str(), thing.cells.size().to_array())).collect();
    assert_eq!(
        things,
        [("door#1", [2.0, 2.0]), ("crate#1", [1.0, 1.0]), ("crate#2", [1.0, 1.0]), ("raft", [2.0, 1.0])]
    );
    assert_eq!((level.terrain.width, level.terrain.tile(7, 1)), (9, Tile::Empty));
}

#[test]
fn mistakes_name_their_place_and_cause() {
    let with = |tables: &str| format!("{ROOM}{LEVER}{tables}");
    assert_refused(&with(&GATE.replace("'west'", "'wets'")), "10:10", "did you mean `west`?");
    assert_refused(&with(&GATE.replace("switch", "swich")), "10:1", "did you mean `switch`?");
    assert_refused(&with(&GATE.replace("gate", "gait")), "8:2", "did you mean `gate`?");
    assert_refused(&with(&format!("{GATE}clock = 'imune'")), "11:9", "did you mean `immune`?");
    assert_refused(&with(&format!("{GATE}rate = nan")), "11:8", "not NaN");
    assert_refused(&with(&format!("seconds = -1\n{GATE}")), "8:11", "not -1");
    assert_refused(&with("[crate.box]\nat = [1, 1, 1]"), "9:6", "a pair of numbers, not 3");
    assert_refused(&with(&format!("{GATE}[crate.box]\nat = [8, 1]")), "12:6", "outside the map");
    assert_refused(&with(&format!("{GATE}[crate.box]\nglyph = 'x'")), "12:9", "not drawn");
    assert_refused(&with(""), "3:5", "unknown glyph `G`");
    assert_refused("map = '''\n.\n@.@'''", "3:3", "a second start");
    assert_refused("map =\u{a0}'@'", "1:6", "a no-break space");
    assert_refused("```toml\nmap = '@'\n```", "1:1", "a backtick");
    assert_refused("map = '.'", "1:7", "no start");
    assert_refused("map = '@'\nneeds = ['ring']", "2:10", "not among its `powers`");
    assert_refused("format = 2\nchart = 1", "1:10", "newer Erstwhile");
    assert_refused(&format!("name = '{}' x", "é".repeat(9_000)), "1:9011", "expected");
}

#[test]
fn a_taped_key_door_or_lever_and_a_live_switch_on_a_taped_thing_are_refused() {
    for kind in ["key", "door", "lever"] {
        assert_refused(&format!("map = '@x'\n[{kind}.it]\nglyph = 'x'\nclock = 'place'"), "4:9", "taped");
    }
    assert_refused(&format!("{ROOM}{LEVER}{GATE}clock = 'reversed'"), "10:10", "cannot switch a taped gate");
}

#[test]
fn a_loop_with_no_delay_is_refused() {
    let relays = |delay: &str| {
        let tail = "[relay.tail]\nat = [0, 0]\nall = 'one'";
        format!(
            "{ROOM}{LEVER}{GATE}[relay.one]\nat = [1, 0]\nany = ['not two']\n[relay.two]\nat = [2, 0]\nall = 'one'\n{delay}\n{tail}"
        )
    };
    assert_refused(&relays(""), "13:8", "a loop of relays has no delay: `one` reads `two` reads `one`");
    parse(&relays("delay = 0.1")).unwrap();
}

#[test]
fn mistakes_in_links_name_their_place_and_cause() {
    let with = |table: &str| {
        let things =
            "platform.ferry.at = [0, 0]\nwalker.guards.glyph = 'w'\nflyer.moth.at = [1, 0]\nlever.west.at = [2, 0]";
        format!("map = '@ww'\n{things}\n{table}")
    };
    for (table, place, cause) in [
        ("[gate.it]\nat = [0, 0]\nswitch = 'not gaurds'", "8:10", "did you mean `guards`?"),
        ("[gate.it]\nat = [0, 0]\nswitch = 'guards <= few'", "8:10", "a health from 0 to 1000"),
        ("[gate.it]\nat = [0, 0]\nswitch = 'west <= 1'", "8:10", "a lever, which has no health"),
        ("[gate.it]\nat = [0, 0]\nany = 'west'", "8:7", "a gate has no `any`"),
        ("[relay.it]\nat = [0, 0]\nswitch = 'west'", "8:10", "in `any` or `all`"),
        ("[relay.it]\nat = [0, 0]\nany = 'west'\nall = 'west'", "9:7", "not both"),
        ("[thorns.it]\nat = [0, 0]\nrides = 'fery'", "8:9", "did you mean `ferry`?"),
        ("[scenery.tree]\nat = [0, 0]\nrides = 'west'", "8:9", "nothing that can be ridden"),
        ("[thorns.it]\nat = [0, 0]\nrides = 'guards'", "8:9", "drawn in 2 places"),
        ("[door.it]\nat = [0, 0]\nrides = 'ferry'", "8:9", "a door cannot ride"),
        ("[spring.it]\nat = [0, 0]\nrides = 'moth'", "8:9", "in the way of a flyer"),
        ("[hazard.it]\nat = [0, 0]\nrides = 'it'", "8:9", "a rider itself"),
        ("[hazard.it]\nat = [0, 0]\nrides = 'ferry'\npath = [[1, 0]]", "8:9", "not both"),
        ("[cannon.it]\nat = [0, 0]\nrides = 'ferry'\nclock = 'place'", "8:9", "the same clock"),
        ("[hazard.it]\nat = [0, 0]\nrides = 'ferry'\nclock = 'place'", "8:9", "the same clock"),
        ("[rope.it]\nat = [0, 0]\nrides = 'ferry'\nclock = 'place'\nholds = 'bob'", "8:9", "the same clock"),
        ("[charger.it]\nat = [0, 0]\nsize = 3", "8:8", "a creature takes a `scale`"),
        ("[movement]\n\njump_height = 21", "8:15", "to 20, not 21"),
        ("[movement]\njump_hieght = 2", "7:1", "did you mean `jump_height`?"),
        ("window = 3\nrewind.window = 4", "6:10", "not both"),
        ("[audio]\nmusic = 0", "6:2", "unknown key `audio`"),
    ] {
        assert_refused(&with(table), place, cause);
    }
}

#[test]
fn a_name_means_what_it_meant_before_switches_had_not_and_creatures() {
    let tables = "lever.'not now'.at = [0, 0]\nlever.now.at = [1, 0]\nwalker.now.at = [2, 0]";
    let level =
        parse(&format!("map = '@...'\n{tables}\ngate.it = {{ at = [3, 0], switch = ['not now', 'now'] }}")).unwrap();
    let links: Vec<_> = level.things[3].switches.iter().map(|link| (link.first(), link.negated)).collect();
    assert_eq!(links, [(0, false), (1, false)]);
}

#[test]
fn every_new_way_of_linking_and_pinning_changes_the_hash() {
    let things = "map = '@..'\nplatform.ferry.at = [0, 0]\nwalker.guard.at = [1, 0]\nrelay.it.at = [2, 0]\nexit.home.at = [2, 0]";
    let variants = [
        "",
        "relay.it.all = 'guard'",
        "relay.it.any = 'guard'",
        "relay.it.all = 'not guard'",
        "relay.it.all = 'guard <= 1'",
        "exit.home.rides = 'ferry'",
        "exit.home.rides = 'guard'",
        "exit.home.enter = 'use'",
        "walker.guard.scale = 2",
        "walker.guard.stomp = 2",
        "walker.guard.mercy = 2",
        "walker.guard.crown = true",
        "fastest_rewind = 2",
        "ring.rate = 0.2",
        "ring.rate = 0.3",
    ];
    let hashes = variants.map(|keys| parse(&format!("{things}\n{keys}")).unwrap().hash());
    assert_eq!(std::collections::BTreeSet::from(hashes).len(), variants.len());
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert_refused(&format!("map = '@{}'", ".".repeat(4_000)), "1:7", "past the limit of 4000 by 1000");
    assert_refused(
        &format!("map = '''\n@\n{}'''", format!("{}\n", "*".repeat(3_000)).repeat(7)),
        "1:7",
        "limit of 20000",
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(TOML_LIMIT + 1).unwrap();
    assert!(Source::read(file.path(), TOML_LIMIT).unwrap_err().to_string().contains("limit of 8 MB"));
}

#[test]
fn the_shots_of_a_cannon_and_of_a_shooter_count_against_the_tapes_budget() {
    for kind in ["cannon", "shooter"] {
        let table = format!("[{kind}.it]\nglyph = 'x'\nclock = 'place'");
        let level = |limit: u16| format!("tape.seconds = 600\nmap = '@xxxxx'\n{table}\nlimit = {limit}");
        parse(&level(49)).unwrap();
        assert_refused(&level(50), "1:1", "255 taped things and shots for 600 s");
    }
}

#[test]
fn ordinary_habits_are_not_mistakes() {
    let clean = format!("name = 'Café'\nwindow = 10.0\n{ROOM}{LEVER}{GATE}");
    let untidy = clean.replace("10.0", "10").replace('\n', "  \r\n");
    let utf16: Vec<u8> = format!("\u{feff}{untidy}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{untidy}").into_bytes(), utf16] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        assert_eq!(Level::parse(&Source::read(file.path(), TOML_LIMIT).unwrap()).unwrap(), parse(&clean).unwrap());
    }
}

#[test]
fn the_hash_covers_the_play_and_not_the_words_or_the_scenery() {
    let hash = |before: &str, after: &str| parse(&format!("{before}\n{ROOM}{LEVER}{GATE}{after}")).unwrap().hash();
    assert_eq!(
        hash("", ""),
        hash("name = 'Other' # a comment\nindoors = true\nhour = 2", "[scenery.tree]\nat = [1, 1]")
    );
    assert_ne!(hash("", ""), hash("", "invert = true"));
}

#[test]
fn an_added_key_changes_the_hash_only_when_it_is_used_and_tells_whose_it_is() {
    let hash = |first: &str, second: &str| {
        parse(&format!("map = '@ab'\n[lever.a]\nglyph = 'a'\n{first}\n[lever.b]\nglyph = 'b'\n{second}"))
            .unwrap()
            .hash()
    };
    assert_eq!(hash("", ""), hash("on = false", ""));
    let hashes = [hash("", ""), hash("on = true", ""), hash("", "on = true"), hash("on = true", "on = true")];
    assert_eq!(std::collections::BTreeSet::from(hashes).len(), 4);
    let schema = Level::schema().to_value();
    assert_eq!(schema["properties"]["lever"]["additionalProperties"]["properties"]["on"]["default"], false);
}

#[test]
fn a_shards_needs_are_checked_and_leave_the_hash_alone() {
    let level = |needs: &str| format!("map = '@s'\n[shard.high]\nglyph = 's'\n{needs}");
    assert_eq!(parse(&level("needs = ['freeze']")).unwrap().hash(), parse("map = '@*'").unwrap().hash());
    assert_refused(&level("needs = ['freeze', 'echo']"), "4:20", "`echo`, which is not among its `powers`");
}

#[test]
fn the_manual_lists_every_kind_and_power() {
    use strum::IntoEnumIterator;
    let manual = include_str!("../../../docs/levels.md");
    let first_cells: String = manual.lines().filter_map(|line| line.strip_prefix('|')?.split('|').next()).collect();
    assert_eq!(super::spec::Spec::KINDS.iter().find(|kind| !first_cells.contains(&format!("`{kind}`"))), None);
    let rules = include_str!("../../../docs/time.md").to_lowercase();
    let headings: String = rules.lines().filter(|line| line.starts_with("## ")).collect();
    assert_eq!(super::Power::iter().find(|power| !headings.contains(power.name())), None);
}
