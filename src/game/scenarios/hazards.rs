use super::*;

fn chase(tables: &str) -> Game {
    let wall = "[hazard.fire]\nat = [0, 0]\nsize = [2, 4]\npath = [[30, 0]]\nspeed = 5\nroute = 'once'";
    Game::new(&format!(".\n.\n.\n......@\n{}", "#".repeat(40)), &format!("health = 9\n{tables}\n{wall}"))
}

#[test]
fn a_hazard_kills_whatever_the_health_and_nothing_hides_from_it() {
    let mut game =
        chase("gate.shelter = { at = [4, 0], size = [1, 4] }\nwalker.it = { at = [3, 3], health = 50, speed = 0 }");
    assert!(!game.wait(0.5).is_alive("it") && !game.is_dead());
    assert!(game.wait(0.5).is_dead());
}

#[test]
fn a_hazard_can_be_outrun_and_frozen_and_is_deadly_still() {
    let mut game = chase("");
    assert!(!game.hold(&[Right], 3.0).tap(Freeze).wait(3.0).is_dead());
    assert!(game.hold(&[Left], 2.0).is_dead());
}

#[test]
fn a_hazard_with_no_path_burns_while_its_switch_is_on_after_a_warning() {
    let room = || Game::new(".\n@\n#", "lever.tap.at = [0, 1]\nhazard.fire = { at = [0, 1], switch = 'tap' }");
    assert!(!room().wait(1.0).tap(Use).wait(0.3).tap(Use).wait(1.0).is_dead());
    assert!(room().tap(Use).wait(0.5).is_dead());
}

#[test]
fn a_looping_path_goes_round_and_round() {
    let mut game =
        Game::on_a_plain("hazard.fire = { at = [1, 0], path = [[3, 0], [3, 4]], speed = 4, route = 'loop' }");
    let start = game.at("fire");
    assert!(game.wait(2.375).at("fire").abs_diff_eq(start + glam::vec2(1.5, 2.0), 0.05));
    assert!(game.wait(3.0).at("fire").abs_diff_eq(start + glam::vec2(1.5, 2.0), 0.05));
}

#[test]
fn a_hazard_does_not_burn_the_creature_that_it_rides_on() {
    let mut game = Game::new(".\n@.....w\n#######", "hazard.fire = { at = [6, 1], rides = 'walker' }");
    game.until(&[], Game::is_dead);
    assert!(game.is_alive("walker#1") && game.at("fire").x < 2.0);
}

#[test]
fn a_hazard_goes_out_when_the_creature_that_it_rides_on_dies() {
    let mut game = Game::new(
        ".\n@#.^..w\n#######",
        "hazard.fire = { at = [6, 0], rides = 'it' }\nwalker.it = { glyph = 'w', reckless = true }",
    );
    game.until(&[], |game| !game.is_alive("it"));
    assert_eq!(game.tick(&[]).the("fire").kind.harm(), None);
}
