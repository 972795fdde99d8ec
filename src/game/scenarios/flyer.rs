use super::*;

fn moth(map: &str, keys: &str) -> Game {
    Game::new(map, &format!("[flyer.it]\nglyph = 'm'\n{keys}"))
}

const OPEN: &str = ".\n...m\n.\n.\n.\n.@..........\n############";

#[test]
fn a_flyer_keeps_to_its_path_through_ledges_at_any_rate() {
    for rate in [1.0, 0.5] {
        let mut game = moth("....m\n.\n...===\n.\n@.....\n######", &format!("path = [[0, 3]]\nrate = {rate}"));
        assert_near(game.wait(1.0 / rate).at("it").y, 3.5, 0.01);
        assert_near(game.wait(1.0 / rate).at("it").y, 0.5, 0.01);
    }
}

#[test]
fn a_gate_holds_a_flyer_up_until_it_opens() {
    let tables = "path = [[6, 0]]\nroute = 'once'\n[lever.pull]\nat = [1, 5]\n[gate.bars]\nat = [6, 0]\nsize = [1, 3]\nswitch = 'pull'";
    let mut game = moth(OPEN, tables);
    assert_near(game.wait(3.0).at("it").x, 5.55, 0.01);
    assert_near(game.tap(Use).wait(2.0).at("it").x, 9.5, 0.01);
}

#[test]
fn the_ring_draws_a_flyer_from_its_path_unless_it_is_immune() {
    let mut game = moth(OPEN, "path = [[2, 0]]\nsight = 8");
    let ring = game.tap(Ring).sim.world().shared.ring.unwrap();
    assert!(game.walk_to(9.0).wait(3.0).at("it").distance(ring) < 0.01);
    let mut green = moth(OPEN, "path = [[2, 0]]\nclock = 'immune'");
    assert_eq!(green.tap(Ring).wait(3.0).at("it").y, 1.5);
}

#[test]
fn a_frozen_flyer_is_a_foothold_in_the_air() {
    let mut game = moth(".\n@\n.\nm\n.\n.\n^", "");
    game.tap(Freeze).wait(1.0);
    assert!(game.body().is_grounded() && game.is_alive("it") && !game.is_dead());
}

#[test]
fn a_possessed_flyer_flies_anywhere_but_through_walls_and_then_goes_home() {
    let mut game = moth("#######\n......#\n......#\n.@.m..#\n#######", "");
    let corner = game.tap(Possess).hold(&[Right, Up], 2.0).at("it");
    assert!(corner.abs_diff_eq(glam::vec2(5.55, 1.35), 0.01), "{corner}");
    assert!(game.wait(0.5).tap(Possess).wait(2.0).at("it").abs_diff_eq(glam::vec2(3.5, 3.5), 0.01));
}

#[test]
fn a_flyer_on_the_place_clock_follows_the_players_steps() {
    let mut game = moth(OPEN, "path = [[8, 0]]\nclock = 'place'");
    assert_eq!(game.wait(1.0).at("it").x, 3.5);
    let (flown, walked) = (game.walk_to(7.5).at("it").x - 3.5, game.pos().x - 1.5);
    assert_near(flown, walked / 2.0, 0.02);
}
