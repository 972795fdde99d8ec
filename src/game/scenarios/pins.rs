use super::*;
use crate::game::input::{AxisValue, Input};

#[test]
fn a_pinned_setting_holds_against_the_config_and_through_a_restart() {
    let mut game =
        Game::on_a_plain("movement.jump_height = 4").tuned("movement.jump_height = 1\nmovement.run_speed = 3");
    assert_near(game.wait(0.1).highest_rise(&[Jump], 1.0), 4.0, 0.01);
    assert_near(game.tap(Restart).wait(0.1).highest_rise(&[Jump], 1.0), 4.0, 0.01);
    assert_eq!(game.hold(&[Right], 0.5).body().vel.x, 3.0);
    assert_eq!(game.sim.given_config().movement.jump_height, 1.0);
}

#[test]
fn pinning_half_a_ramp_leaves_the_other_half_to_the_player() {
    let game = Game::on_a_plain("freeze.start.seconds = 2").tuned("freeze.start.curve = 'linear'");
    let (level, start) = (game.sim.level(), &game.sim.config().freeze.start);
    assert_eq!((start.seconds, start.at(0.5)), (2.0, 0.25));
    assert!(level.pins("freeze.start.seconds") && !level.pins("freeze.start.curve"));
}

#[test]
fn a_level_can_cap_the_rewinds_speed_however_it_is_asked_for() {
    let played = |config: &str| {
        let mut game = Game::on_a_plain("fastest_rewind = 2").tuned(config);
        game.wait(9.0).tick(&[Rewind]);
        game
    };
    let mut geared = played("");
    for _ in 0..4 {
        geared.tick(&[Rewind, Down]).tick(&[Rewind]);
    }
    assert_eq!(geared.sim.playhead().velocity(), -2.0);
    assert_eq!(geared.tick(&[Rewind, Up]).sim.playhead().velocity(), -1.0);
    assert_eq!(played("rewind.speed = 50").sim.playhead().velocity(), -2.0);
    let mut squeezed = played("");
    squeezed.sim.tick(Input { rewind_speed: Some(AxisValue::new(8.0)), ..Hold::input(&[Rewind]) });
    assert_eq!(squeezed.sim.playhead().velocity(), -2.0);
}

#[test]
fn a_tape_is_the_same_whatever_the_level_pins() {
    // Tapes of different lengths, so that the second is not taken from the cache.
    let [plain, pinned] =
        [("3", ""), ("4", "movement = { jump_height = 9, jump_seconds = 2, run_speed = 6 }")].map(|(seconds, pins)| {
            let hare = "hopper.hare = { at = [70, 4], clock = 'place' }";
            let mut game = Game::on_a_plain(&format!("tape.seconds = {seconds}\n{pins}\n{hare}"));
            game.wait(0.1).hold(&[Right], 1.2).at("hare")
        });
    assert!(plain.y < 4.0 && plain == pinned, "{plain} and {pinned}");
}
