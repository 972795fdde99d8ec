//! `verify --search`: the needs of a level and of its shards, and searches that start along a known solution.

use crate::Desk;

const SEARCH: &str = "--search --seconds 3600 --states";

/// A shard in a pit, which only a rewind leads out of.
fn pit(shard_needs: &str) -> Desk {
    let desk = Desk::new();
    let map = ".\n.\n.\n.@.......E\n####.#####\n####.#####\n####.#####\n####.#####\n####s#####\n##########";
    desk.write("pit.toml", &format!("map = '''\n{map}\n'''\n[shard.deep]\nglyph = 's'\nneeds = [{shard_needs}]"));
    desk.write("pit.route", "go 2,3\nmark brink\ntake deep\nrewind to brink")
        .run("solve pit.toml --rough")
        .ends(0, &[]);
    desk
}

/// The level whose first shard is free, with a solution that opens its gate and with this above the gate.
fn gated(above: char) -> Desk {
    let desk = Desk::with("needs/one-shard-is-free");
    let level = desk.read("one-shard-is-free.toml").replace("\n.........#", "\n.........G");
    let under = |above| level.replace("\n..........", &format!("\n.........{above}"));
    desk.write(
        "one-shard-is-free.route",
        "go p\nmark a\nwait 2\nrewind to a\ngo q\nmark b\nwait 4\nrewind to b\ntake second",
    );
    desk.write("one-shard-is-free.toml", &under('#')).run("solve one-shard-is-free.toml --rough").ends(0, &[]);
    desk.write("one-shard-is-free.toml", &under(above));
    desk
}

#[test]
fn a_shard_that_is_free_is_found_though_the_level_needs_the_power() {
    let desk = Desk::with("needs/one-shard-is-free");
    desk.run("verify one-shard-is-free.toml").ends(0, &[]);
    let phrases = [
        "the shard `first` can be carried back to the start without echo",
        "no way found without echo",
        "no way found to `second` without echo",
    ];
    desk.run(&format!("verify one-shard-is-free.toml {SEARCH} 200")).ends(1, &phrases);
    desk.run("trace one-shard-is-free.first.without-echo.csv --without echo").ends(0, &["\"shards\":1"]);

    gated('#')
        .run(&format!("verify one-shard-is-free.toml {SEARCH} 200"))
        .ends(0, &["no way found to `first` without"]);
}

#[test]
fn taking_a_shard_is_not_carrying_it_out() {
    let desk = pit("'rewind'");
    desk.run(&format!("verify pit.toml {SEARCH} 300")).ends(0, &["no way found to `deep` without rewind"]);
    desk.write("pit.toml", &desk.read("pit.toml").replace("####.#####", "####H#####"));
    desk.run("solve pit.toml --rough").ends(0, &[]);
    desk.run(&format!("verify pit.toml {SEARCH} 1000")).ends(1, &["the shard `deep` can be carried"]);
}

#[test]
fn a_solution_must_fail_without_each_need_of_a_shard() {
    pit("'freeze'").run("verify pit.toml").ends(1, &["the shard `deep` needs freeze, but its solution works without"]);
}

#[test]
fn a_way_round_one_step_rejoins_the_solution() {
    let desk = Desk::with("needs/false-need");
    desk.write("false-need.toml", &desk.read("false-need.toml").replace(r#"needs = ["rewind", "echo", "#, "needs = ["));
    desk.run(&format!("verify false-need.toml {SEARCH} 3000")).ends(1, &["it can be solved without the immune clock"]);
    desk.run("trace false-need.without-immune.csv --without immune").ends(0, &["\"mode\":\"won\""]);
}

#[test]
fn walking_up_to_a_door_without_its_key_is_not_part_of_a_way_round() {
    let desk = Desk::with("needs/false-need");
    let said = desk.run("solve false-need.toml --without rewind --states 200").ends(1, &["found no solution"]);
    assert!(!said.text.contains("part of the way"), "{}", said.text);
}

#[test]
fn what_is_found_part_of_the_way_is_saved_and_named() {
    let desk = gated('.');
    let phrases = [
        "part of the way without echo: it takes first and rejoins the solution",
        "one-shard-is-free.without-echo.partial.csv",
    ];
    desk.run("solve one-shard-is-free.toml --without echo --states 300").ends(1, &phrases);
    desk.run("trace one-shard-is-free.without-echo.partial.csv --without echo").ends(0, &["\"shards\":1"]);
}
