use glam::Vec2;

use super::*;
use crate::game::level::Power;
use crate::game::sim::Event;
use crate::game::world::CueKind;
use crate::game::world::powers::ring::rate_at;

#[test]
fn time_runs_at_a_fifth_at_the_centre_and_eases_to_normal_at_the_edge() {
    let rates = [0.0, 0.2, 2.0, 3.8, 4.0, 9.0].map(|x| rate_at(Some(Vec2::ZERO), Vec2::X * x, &Default::default()));
    assert_eq!([rates[0], rates[2], rates[4], rates[5]], [0.2, 0.6, 1.0, 1.0]);
    assert!(rates[1] < 0.21 && rates[3] > 0.99);
}

#[test]
fn it_slows_the_player_without_changing_their_jump() {
    let mut game = Game::on_a_plain("");
    game.tap(Ring);
    assert_near(game.clone().highest_rise(&[Jump], 3.0), 2.5, 0.002);
    assert!(game.until(&[Jump], |game| game.body().is_grounded()) > 75);
}

#[test]
fn it_slows_the_worlds_things_and_their_sounds_but_not_immune_ones() {
    let lever = |name, clock| format!("[lever.{name}]\nat = [40, 4]\nseconds = 1\nclock = '{clock}'\n");
    let lasts = |clock| {
        let mut game = Game::on_a_plain(&lever("a", clock));
        game.tap(Ring).tick(&[Use]);
        let age = game.clone().wait(0.5).sim.world().cues.iter().find(|cue| cue.kind == CueKind::Lever).unwrap().age;
        (game.until(&[], |game| !game.is_on("a")) as f32, age)
    };
    let ((slowed, slowed_age), (immune, immune_age)) = (lasts("world"), lasts("immune"));
    assert_near(slowed, 300.0, 10.0);
    assert_near(slowed_age, 0.1, 0.005);
    assert_near(immune, 60.0, 0.0);
    assert_near(immune_age, 0.5, 0.001);
}

#[test]
fn it_is_picked_up_only_from_near_by_and_rewinds() {
    let mut game = Game::on_a_plain("");
    let ring = |game: &Game| game.sim.world().shared.ring;
    assert_eq!(game.tap(Ring).walk_to(43.0).tap(Ring).events, [Event::Refused(Power::Ring, Seat::First)]);
    assert_eq!(ring(game.walk_to(41.5).tap(Ring)), None);
    assert_eq!(ring(game.hold(&[Rewind], 0.5)), Some(Vec2::new(40.5, 4.3)));
}

#[test]
fn it_slows_the_echo() {
    let mut game = Game::on_a_plain("powers = ['rewind', 'echo', 'ring']");
    game.wait(2.0).hold(&[Rewind], 1.0).tick(&[Ring]);
    assert_near(game.until(&[], |game| game.all("echo").is_empty()) as f32, 300.0, 6.0);
}

#[test]
fn freeze_the_ring_and_a_things_own_rate_multiply() {
    let mut game = Game::on_a_plain("[lever.a]\nat = [40, 4]\nseconds = 0.5\nrate = 2").tuned("freeze.scale = 0.5");
    game.tap(Ring).tap(Freeze).tick(&[Use]);
    assert_near(game.until(&[], |game| !game.is_on("a")) as f32, 150.0, 5.0);
}
