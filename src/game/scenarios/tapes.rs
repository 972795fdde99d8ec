//! The place and reversed clocks.

use super::*;
use crate::game::level::Clock;

/// Goes one tile to the right in each second of its tape.
fn marker(clock: &str) -> String {
    format!("[platform.it]\nat = [0, 0]\npath = [[100, 0]]\nspeed = 1\nclock = '{clock}'\n")
}

fn tape_seconds(game: &Game) -> f32 {
    game.at("it").x - 0.5
}

#[test]
fn place_time_follows_the_player_along_x() {
    let mut game = Game::on_a_plain(&marker("place"));
    assert_eq!(tape_seconds(game.wait(1.0).land(&[Jump])), 0.0);
    assert_near(tape_seconds(game.walk_to(52.5)), (game.pos().x - 40.5) / 6.0, 0.001);
    assert_near(tape_seconds(game.walk_to(43.5)), (game.pos().x - 40.5) / 6.0, 0.001);
}

#[test]
fn a_tape_clamps_at_its_ends_and_each_spot_keeps_its_moment() {
    let mut game = Game::on_a_plain(&format!("tape = {{ seconds = 2, seconds_per_tile = 1 }}\n{}", marker("place")));
    assert_eq!(tape_seconds(game.walk_to(35.0)), 0.0);
    assert_near(tape_seconds(game.walk_to(50.0)), 2.0, 0.001);
    assert_near(tape_seconds(game.walk_to(41.5)), game.pos().x - 40.5, 0.001);
}

#[test]
fn being_carried_does_not_move_place_time() {
    let mut game = Game::new(
        ".\n.\n.\n.@..........\nPPP",
        &format!("{}[platform.ferry]\nglyph = 'P'\npath = [[8, 0]]", marker("place")),
    );
    assert!(game.wait(1.0).land(&[Jump]).wait(1.0).pos().x > 6.0);
    assert_eq!(tape_seconds(&game), 0.0);
}

#[test]
fn place_time_goes_at_the_worlds_rate() {
    for scale in [0.0, 0.5] {
        let mut game = Game::on_a_plain(&marker("place")).tuned(&format!("freeze.scale = {scale}"));
        assert_near(tape_seconds(game.tap(Freeze).walk_to(46.5)), scale * (game.pos().x - 40.5) / 6.0, 0.001);
    }
}

#[test]
fn the_ring_leaves_tapes_alone() {
    let mut game = Game::new(".\n.\n@.....\n######", &marker("reversed").replace("speed = 1", "speed = 0.1"));
    assert_near(tape_seconds(game.tick(&[Ring]).ticks(&[], 599)), 1.0, 0.001);
}

#[test]
fn reversed_things_live_backwards_and_rewind_and_freeze_on_top_of_that() {
    let mut game = Game::on_a_plain(&marker("reversed"));
    assert_near(tape_seconds(&game), 20.0, 0.001);
    assert_near(tape_seconds(game.wait(3.0)), 17.0, 0.001);
    assert_near(tape_seconds(game.hold(&[Rewind], 1.0)), 18.0, 0.001);
    assert_near(tape_seconds(game.tap(Freeze).hold(&[Right], 1.0)), 18.0, 0.001);
    assert_eq!(tape_seconds(game.tap(Freeze).wait(30.0)), 0.0);
}

#[test]
fn reversed_shots_return_to_their_cannon() {
    let mut game =
        Game::on_a_plain("tape.seconds = 3\n[cannon.it]\nat = [20, 4]\nclock = 'reversed'\ndelay = 1\nevery = 9");
    let shot = game.all("fireball")[0].body;
    assert!(shot.pos.x < 8.0 && shot.vel.x > 0.0 && shot.clock == Clock::Reversed);
    assert_near(game.wait(2.0).all("fireball")[0].body.pos.x, 19.75, 0.01);
    assert!(game.tick(&[]).all("fireball").is_empty());
}

#[test]
fn a_fallen_crate_carries_the_player_back_up() {
    let mut game =
        Game::new(".\n.\n.c\n.\n.\n.\n.@\n.\n.\n###", "tape.seconds = 2\n[crate.it]\nglyph = 'c'\nclock = 'reversed'");
    assert_near(game.wait(1.0).feet(), 8.0, 0.02);
    assert_near(game.wait(1.5).feet(), 2.0, 0.001);
}

#[test]
fn a_taped_thing_cannot_be_pushed_or_blasted_but_presses_plates() {
    let mut game = Game::new(".\n@...c..\n#######", "[crate.it]\nglyph = 'c'\nclock = 'place'\n[plate.a]\nat = [4, 1]");
    assert_near(game.hold(&[Right], 2.0).tap(Recall).wait(2.0).at("it").x, 4.5, 0.001);
    assert!(game.is_on("a"));
}

#[test]
fn a_stomped_place_creature_is_gone_at_later_ticks_of_its_tape() {
    let mut game = Game::new(".\n.\n.\n@...w.....\n##########", "[walker.it]\nglyph = 'w'\nspeed = 0\nclock = 'place'");
    game.walk_to(2.5).until(&[Right, Jump], |game| game.pos().x > 4.2);
    game.until(&[Jump], |game| game.find("it").is_none());
    assert!(game.body().vel.y < 0.0 && game.clone().hold(&[Rewind], 0.1).is_alive("it"));
    assert!(game.clone().walk_to(8.0).find("it").is_none() && game.walk_to(2.0).is_alive("it"));
}

#[test]
fn a_stomped_reversed_creature_is_gone_at_earlier_ticks_of_its_tape() {
    let mut game = Game::new(".\n@\n.\n.\nw\n#", "[walker.it]\nglyph = 'w'\nspeed = 0\nclock = 'reversed'");
    assert!(game.wait(3.0).find("it").is_none() && !game.is_dead());
    assert!(game.hold(&[Rewind], 2.9).is_alive("it"));
}

#[test]
fn a_taped_creature_hurts() {
    assert!(Game::new(".\n@..w\n####", "[walker.it]\nglyph = 'w'\nclock = 'reversed'").wait(5.0).is_dead());
}

#[test]
fn each_clock_reports_its_flow_for_the_music_to_follow() {
    let mut game = Game::on_a_plain("");
    let flows =
        |game: &Game| [Clock::World, Clock::Place, Clock::Reversed].map(|clock| (game.sim.flow(clock) * 100.0).round());
    assert_eq!(flows(game.wait(0.5)), [100.0, 0.0, -100.0]);
    assert_eq!(flows(game.hold(&[Left], 1.0)), [100.0, -100.0, -100.0]);
    assert_eq!(flows(game.hold(&[Rewind], 0.2)), [-100.0, 100.0, 100.0]);
}
