use super::*;
use crate::game::world::Kind;
use crate::game::world::kinds::ChargerMood::{self, *};

fn boar(map: &str, before: &str) -> Game {
    Game::new(map, &format!("{before}\n[charger.it]\nglyph = 'C'\nspeed = 0"))
}

fn mood(game: &Game) -> ChargerMood {
    let Kind::Charger(charger) = game.the("it").kind else { panic!("it is no charger") };
    charger.mood
}

#[test]
fn a_charger_paws_charges_and_is_stunned_by_the_wall_and_then_turns_round() {
    let mut game = boar(".\n....@....C..\n############", "health = 9");
    game.until(&[], |game| mood(game) == Pawing);
    assert_eq!(game.until(&[], |game| mood(game) == Charging), 36);
    game.until(&[], |game| mood(game) == Stunned);
    assert!(game.at("it").x < 0.61 && game.player().health == 8);
    assert_eq!(game.until(&[], |game| mood(game) != Stunned), 90);
    assert_eq!(mood(game.wait(0.1)), Pawing);
}

#[test]
fn a_charger_sees_nobody_behind_it_above_it_too_far_off_or_behind_a_crate() {
    for map in [".\n.C..@\n#####", ".\n@\n#\n#...C\n#####", ".\n@...........C\n#############", ".\n@.c..C\n######"] {
        assert_eq!(mood(boar(map, "").wait(1.0)), Grazing, "{map}");
    }
}

#[test]
fn a_charger_takes_the_echo_for_the_player() {
    let mut game = boar(".\n@............C\n##############", "powers = ['rewind', 'echo']");
    game.until(&[Right], |game| mood(game) == Pawing);
    game.until(&[Rewind], |game| game.frame() == 0);
    assert_eq!(mood(&game), Grazing);
    game.until(&[], |game| mood(game) == Pawing);
    assert_eq!(game.pos().x, 0.5);
}

#[test]
fn an_immune_charger_goes_on_charging_at_where_the_player_was() {
    let mut game = Game::new(
        ".\n@\n##\n##..........C\n#############",
        "charger.it = { glyph = 'C', speed = 0, clock = 'immune' }",
    );
    game.until(&[Right], |game| mood(game) == Pawing);
    game.until(&[Rewind], |game| mood(game) == Stunned);
    assert!(!game.is_dead());
}

#[test]
fn a_charge_goes_through_a_brittle_wall_and_over_an_edge() {
    let mut game = boar(".\n.\n......B.@..C\n......######", "health = 9\nbrittle.wall = { glyph = 'B', strength = 1 }");
    game.until(&[], |game| game.find("wall").is_none());
    game.until(&[], |game| !game.is_alive("it"));
}

#[test]
fn a_possessed_charger_charges_on_use_and_knocks_a_crate_away() {
    let mut game = boar(".\n.........c...C.@\n################", "");
    game.tap(Possess).tap(Use);
    assert_eq!(mood(&game), Charging);
    game.until(&[], |game| mood(game) == Stunned);
    assert!(game.wait(1.0).at("crate#1").x < 8.8);
}
