use crate::Desk;

/// A level with a gap of this width, and a typed solution that jumps it at this tick.
fn leap(gap: usize, tick: u32) -> Desk {
    let desk = Desk::new();
    let (sky, floor) = (".\n".repeat(4), format!("######{}######", ".".repeat(gap)));
    desk.write("leap.toml", &format!("map = '''\n{sky}.@{}E\n{floor}\n'''", ".".repeat(gap + 8)));
    desk.write("leap.csv", &format!("tick,event,value\n0,move_x,1\n{tick},jump,1\n{},jump,0\n300,end,\n", tick + 40));
    desk
}

#[test]
fn jitter_passes_a_jump_with_room_to_spare_and_places_one_that_has_none() {
    leap(3, 44).run("verify leap.toml --jitter").ends(0, &["works 100 of 100 times"]);
    let tight = leap(5, 55);
    tight.run("verify leap.toml").ends(0, &[]);
    let said = tight.run("verify leap.toml --jitter").ends(1, &["brittle", "astray at tick"]);
    assert_eq!(said.text, tight.run("verify leap.toml --jitter").text);
    tight.run("verify leap.toml --jitter --slip 0").ends(0, &["works 100 of 100 times"]);
}

#[test]
fn errors_do_not_pile_up_along_a_long_run() {
    // Thirty trips to and fro, each of which stops a tile short of the spikes.
    let trips: String = (0..30)
        .map(|trip| (trip * 160, trip * 160 + 80))
        .map(|(out, back)| format!("{out},move_x,1\n{},move_x,0\n{back},move_x,-1\n{},move_x,0\n", out + 50, back + 50))
        .collect();
    let desk = Desk::new();
    desk.write("pace.toml", "map = '''\n.\n.EEE\n.\n^.@......^\n##########\n'''");
    desk.write("pace.csv", &format!("tick,event,value\n{trips}4800,jump,1\n4900,end,\n"));
    desk.run("verify pace.toml --jitter --trials 20").ends(0, &["works 20 of 20 times"]);
}

#[test]
fn a_solution_must_fail_without_each_need() {
    let desk = leap(3, 44);
    desk.write("leap.toml", &format!("needs = ['freeze']\n{}", desk.read("leap.toml")));
    desk.run("verify leap.toml").ends(1, &["it says that it needs freeze, but its solution works without"]);
}

#[test]
fn a_way_round_a_need_is_saved_and_replays() {
    for (folder, status, phrase) in
        [("shortcuts", 1, "can be solved without recall"), ("mended", 0, "no way found without recall")]
    {
        let desk = Desk::with(&format!("{folder}/gap"));
        desk.write("gap.route", "go 11,4\ntouch plug\nrecall\nuse winch").run("solve gap.toml --rough").ends(0, &[]);
        desk.run("verify gap.toml --search --states 3000").ends(status, &[phrase]);
        assert_eq!(desk.path("gap.without-recall.csv").exists(), status == 1);
        if status == 1 {
            desk.run("trace gap.without-recall.csv --without recall").ends(0, &["\"mode\":\"won\""]);
        }
    }
}
