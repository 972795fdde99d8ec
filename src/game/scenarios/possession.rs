use super::*;
use crate::game::level::Power;
use crate::game::sim::Event;

const CAGED: &str = "[walker.it]\nglyph = 'w'\nspeed = 0\n[gate.bars]\nglyph = 'G'";

fn is_possessing(game: &Game) -> bool {
    game.sim.world().shared.possessed.is_some()
}

#[test]
fn a_creature_within_three_tiles_is_taken_over_through_bars_while_the_body_waits() {
    let mut game = Game::new("..G\n@.G.w.....\n##########", CAGED);
    assert_eq!(game.tap(Possess).events, [Event::Refused(Power::Possess, Seat::First)]);
    let body = game.hold(&[Right], 0.5).pos();
    game.tap(Possess).hold(&[Right], 1.0);
    assert!(game.pos() == body && game.at("it").x > 8.5);
    let host = game.tap(Possess).wait(0.1).at("it");
    assert!(game.hold(&[Left], 0.5).pos().x < 1.0 && game.at("it") == host);
}

#[test]
fn a_possessed_creature_jumps_pulls_levers_and_carries_keys() {
    let mut game =
        Game::new(".G......\n.G......\n.G....Da\n@Gw.k###\n########", &format!("{CAGED}\n[lever.a]\nglyph = 'a'"));
    game.tap(Possess).hold(&[Right], 0.6).hold(&[Right, Jump], 1.5).tap(Use);
    assert!(game.is_open("door#1") && game.is_on("a"));
}

#[test]
fn a_possessed_creature_hands_over_its_key_and_does_no_harm() {
    let mut game = Game::new(".\n@.wk.\n#####", "[walker.it]\nglyph = 'w'\nspeed = 0");
    game.tap(Possess).hold(&[Right], 0.3).hold(&[Left], 1.5);
    assert!(game.player().has_key && !game.is_dead());
}

#[test]
fn its_death_sends_the_player_back() {
    let mut game = Game::new(".G\n@Gw.^\n#####", CAGED);
    assert!(is_possessing(game.tap(Possess)));
    assert!(!is_possessing(game.hold(&[Right], 1.0)) && !game.is_dead());
    assert!(is_possessing(game.hold(&[Rewind], 0.9)), "who is possessed rewinds too");
}

#[test]
fn possessing_ends_a_freeze_and_refuses_another() {
    let mut game = Game::new(".G\n@Gw\n###", CAGED);
    assert_eq!(game.tap(Freeze).tap(Possess).sim.dilation(), 1.0);
    assert_eq!(game.tap(Freeze).sim.dilation(), 1.0);
    assert_eq!(game.events, [Event::Refused(Power::Freeze, Seat::First)]);
}

#[test]
fn a_possessed_immune_creature_is_steered_through_a_rewind() {
    let mut game = Game::new(".G\n.G\n@Gw.......\n##########", &CAGED.replace("speed", "clock = 'immune'\nspeed"));
    game.tap(Possess).wait(2.0).hold(&[Rewind, Right], 1.0).hold(&[Rewind, Jump], 0.2);
    assert!(game.at("it").x > 6.5 && game.at("it").y < 2.0);
}

#[test]
fn a_rewind_undoes_or_restores_a_possession_even_on_an_anchor() {
    let mut game = Game::new(".\n@.w\nAA####", "walker.it = { glyph = 'w', speed = 0 }\nanchor.stone.glyph = 'A'");
    game.wait(1.0).tap(Possess).wait(1.0).tap(Possess).wait(1.0);
    assert!(is_possessing(game.hold(&[Rewind], 1.5).wait(0.1)));
    assert!(!is_possessing(game.hold(&[Rewind], 1.0).wait(0.1)));
}
