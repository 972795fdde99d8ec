use super::*;
use crate::game::sim::Mode;

const GATE: &str = "[gate.it]\nglyph = 'G'\nswitch = 'a'";

#[test]
fn a_lever_toggles_and_its_gate_follows() {
    let mut game = Game::new("....G..\n@a..G.E\n#######", &format!("[lever.a]\nglyph = 'a'\n{GATE}"));
    assert!(game.clone().hold(&[Right], 2.0).pos().x < 4.0);
    assert!(game.tap(Use).is_open("it") && !game.tap(Use).is_open("it"));
    assert_eq!(game.tap(Use).hold(&[Right], 2.0).sim.mode(), Mode::Won);
}

#[test]
fn a_timed_lever_springs_back() {
    let mut game = Game::new(".\n@a\n##", "[lever.a]\nglyph = 'a'\nseconds = 1.5");
    assert_eq!(game.tick(&[Use]).until(&[], |game| !game.is_on("a")), 90);
}

#[test]
fn a_lever_for_one_pull_stays() {
    assert!(Game::new(".\n@a\n##", "[lever.a]\nglyph = 'a'\nonce = true").tap(Use).wait(0.5).tap(Use).is_on("a"));
}

#[test]
fn a_plate_may_want_a_count_of_things() {
    let mut game = Game::new("...c.\n@.aa.\n#####", "[plate.a]\nglyph = 'a'\ncount = 2");
    assert!(!game.wait(1.0).is_on("a"));
    assert!(game.walk_to(2.4).is_on("a") && !game.walk_to(0.7).is_on("a"));
}

#[test]
fn a_plates_charge_starts_again_after_a_break() {
    let mut game = Game::new(".\n.\n.\n@.a.\n####", "[plate.a]\nglyph = 'a'\ncharge = 2");
    assert!(!game.walk_to(2.5).wait(1.5).land(&[Jump]).wait(1.8).is_on("a"));
    assert!(game.wait(0.2).is_on("a"));
}

#[test]
fn a_gate_wants_all_its_switches_and_may_be_inverted() {
    let tables =
        "[lever.a]\nglyph = 'a'\n[lever.b]\nglyph = 'b'\n[gate.it]\nglyph = 'G'\nswitch = ['a', 'b']\ninvert = true";
    let mut game = Game::new(".\na@..b.G\n#######", tables);
    assert!(game.tap(Use).is_open("it"));
    assert!(!game.walk_to(4.5).tap(Use).is_open("it"));
}

#[test]
fn an_ordered_gate_wants_its_switches_in_turn() {
    let plates = "[plate.a]\nglyph = 'a'\n[plate.b]\nglyph = 'b'\n[plate.c]\nglyph = 'c'";
    let gate = "[gate.it]\nglyph = 'G'\nswitch = ['c', 'b', 'a']\nordered = true";
    let mut game = Game::new(".\n@.a.b.c..G\n##########", &format!("{plates}\n{gate}"));
    assert!(!game.walk_to(8.0).is_open("it"));
    assert!(game.walk_to(0.7).is_open("it"));
}

#[test]
fn a_closing_gate_puts_the_player_aside_and_a_crate_props_it() {
    let tables = format!("[lever.a]\nglyph = 'a'\nseconds = 2\n{GATE}");
    let mut game = Game::new("...G..\n...G..\n@a.G..\n######", &tables);
    game.tap(Use).walk_to(3.7).wait(2.0);
    assert!(!game.is_dead() && game.pos().x > 4.3);

    let mut game = Game::new("....G..\n....G..\n@a.cG..\n#######", &tables);
    game.tap(Use).until(&[Right], |game| game.at("crate#1").x > 4.3);
    game.wait(2.0);
    assert!(game.the("it").kind.solid_part(&game.the("it").body).max.y < 2.05);
}

#[test]
fn a_platform_moves_only_while_its_switch_is_on() {
    let room = |route| {
        let tables = format!(
            "[lever.a]\nglyph = 'a'\n[platform.it]\nglyph = 'P'\npath = [[4, 0]]\nswitch = 'a'\nroute = '{route}'"
        );
        let mut game = Game::new(".\n@a.......\n##P", &tables);
        [game.wait(1.0).at("it").x, game.tap(Use).wait(3.0).tap(Use).at("it").x, game.wait(3.0).at("it").x]
            .map(f32::round_ties_even)
    };
    assert_eq!(room("shuttle"), [2.0, 4.0, 4.0]);
    assert_eq!(room("once"), [2.0, 6.0, 6.0]);
    assert_eq!(room("held"), [2.0, 6.0, 2.0]);
}

#[test]
fn a_key_is_carried_and_spent_on_one_door() {
    let mut game = Game::new("....D..D.\n@.k.D..D.\n#########", "");
    game.hold(&[Right], 3.0);
    assert!(game.is_open("door#1") && !game.is_open("door#2") && game.find("key#1").is_none());
}

#[test]
fn a_cannon_keeps_its_rhythm_and_its_fire_kills() {
    let mut game = Game::new(".\n@......C\n########", "[cannon.it]\nglyph = 'C'\nevery = 0.5");
    assert_eq!([1, 2].map(|shots| game.until(&[], |game| game.all("fireball").len() == shots)), [30, 30]);
    assert!(game.wait(1.0).is_dead());
}

#[test]
fn a_cloud_carries_the_player_up() {
    let mut game = Game::new(
        ".\n.\n.\n.\n.\n.\n.\n.@.\n.=.\n.\n.C.\n###",
        "[cannon.it]\nglyph = 'C'\nfires = 'cloud'\ndirection = 'up'\ndelay = 0\nevery = 9",
    );
    game.wait(3.0);
    assert_near(game.feet(), game.all("cloud")[0].body.rect().min.y, 0.001);
    assert!(game.feet() < 4.0);
}

#[test]
fn a_spring_throws_to_its_height_until_it_is_spent() {
    let mut game =
        Game::new(&format!("{}@\n.\ns\n#", ".\n".repeat(8)), "[spring.it]\nglyph = 's'\nheight = 7\nuses = 2");
    let floor = 11.0;
    let mut tops = Vec::new();
    for _ in 0..2 {
        game.until(&[], |game| game.body().vel.y < 0.0);
        game.until(&[], |game| game.body().vel.y >= 0.0);
        tops.push(floor - game.feet());
    }
    tops.iter().for_each(|top| assert_near(*top, 7.0, 0.02));
    assert_eq!(game.land(&[]).wait(1.0).feet(), floor - 0.5);
}

#[test]
fn a_crumble_gives_way_half_a_second_after_it_is_stood_on() {
    let mut game = Game::new(".\n@.\no.", "[crumble.it]\nglyph = 'o'");
    assert_eq!(game.until(&[], |game| game.find("it").is_none()), 31);
    assert!(game.wait(1.0).is_dead());
}

#[test]
fn thorns_take_one_health_a_second() {
    let mut game = Game::new(".\n@t\n##", "health = 3\n[thorns.it]\nglyph = 't'");
    assert_eq!([0.5, 1.0, 1.0].map(|seconds| game.hold(&[Right], seconds).player().health), [2, 1, 0]);
}
