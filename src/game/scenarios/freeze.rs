use super::*;

#[test]
fn the_world_eases_to_a_stop_and_back_while_the_player_runs_on() {
    let mut game = Game::on_a_plain("[platform.it]\nat = [1, 1]\npath = [[100, 0]]").with_default_curves();
    game.hold(&[Right], 0.5).tick(&[Right, Freeze]).ticks(&[Right], 11);
    assert_near(game.sim.dilation(), 0.125, 1e-4);
    let (platform, player) = (game.hold(&[Right], 0.2).at("it"), game.pos());
    assert_eq!((game.sim.dilation(), game.hold(&[Right], 1.0).at("it")), (0.0, platform));
    assert_near(game.pos().x - player.x, 6.0, 0.001);
    assert_near(game.tick(&[Freeze]).ticks(&[], 11).sim.dilation(), 0.25, 1e-4);
    assert_eq!(game.wait(0.2).sim.dilation(), 1.0);
}

#[test]
fn the_frozen_rate_is_configured() {
    let mut game = Game::on_a_plain("[platform.it]\nat = [1, 1]\npath = [[100, 0]]").tuned("freeze.scale = 0.25");
    let from = game.tap(Freeze).at("it").x;
    assert_near(game.wait(2.0).at("it").x - from, 1.0, 0.001);
}

#[test]
fn toggling_mid_ramp_turns_round_without_a_jump() {
    let mut game = Game::on_a_plain("").with_default_curves();
    let turned = game.tap(Freeze).ticks(&[], 4).sim.dilation();
    let mut rates = vec![turned, game.tick(&[Freeze]).sim.dilation()];
    rates.extend((0..24).map(|_| game.tick(&[]).sim.dilation()));
    assert!(rates.is_sorted_by(|a, b| (0.0..0.1).contains(&(b - a))) && rates[25] == 1.0, "{rates:?}");
}

#[test]
fn a_frozen_crate_is_an_immovable_foothold_and_falls_on_when_thawed() {
    let room = || Game::new(".\n.@\n.\n.c.\n.\n.\n.\n.\n.\n###", "");
    let (mut game, mut unfrozen) = (room(), room());
    let frozen = *game.ticks(&[], 10).tap(Freeze).the("crate#1");
    assert_eq!(game.wait(1.0).feet(), frozen.body.rect().min.y);
    assert_eq!(*game.the("crate#1"), frozen);
    assert_eq!(game.tick(&[Freeze]).the("crate#1").body.vel, unfrozen.ticks(&[], 11).the("crate#1").body.vel);

    let mut pusher = Game::new(".\n@.c..\n#####", "");
    assert_eq!(pusher.tap(Freeze).hold(&[Right], 2.0).at("crate#1").x, 2.5);
}

#[test]
fn a_frozen_creatures_head_is_a_foothold_and_its_side_is_as_dangerous_as_ever() {
    let mut game = Game::new(".\n@\n.\nw..\n###", "");
    game.tap(Freeze).wait(1.0);
    assert_near(game.feet(), 3.2, 0.001);
    assert!(game.is_alive("walker#1") && !game.is_dead());
    assert!(game.walk_to(2.4).wait(0.3).hold(&[Left], 1.0).is_dead());
}

#[test]
fn frozen_fire_still_burns() {
    let mut game = Game::new(".\n@........C\n##########", "[cannon.it]\nglyph = 'C'\ndelay = 0");
    assert!(game.wait(0.5).tap(Freeze).hold(&[Right], 1.5).is_dead());
}

#[test]
fn levers_plates_keys_and_doors_answer_a_player_in_a_frozen_world_but_gates_wait() {
    let tables = "[lever.a]\nglyph = 'a'\n[plate.b]\nglyph = 'b'\n[gate.it]\nglyph = 'G'\nswitch = ['a', 'b']";
    let mut game = Game::new("....D..G\n@ak.D.bG\n########", tables);
    game.tap(Freeze).tap(Use).hold(&[Right], 2.0);
    assert!(game.is_on("a") && game.is_open("door#1") && game.is_on("b") && !game.is_open("it"));
    assert!(game.tap(Freeze).is_open("it"));
}

#[test]
fn an_immune_thing_moves_on_through_a_freeze() {
    let mut game = Game::on_a_plain("[platform.it]\nat = [1, 1]\npath = [[100, 0]]\nclock = 'immune'");
    assert_near(game.tap(Freeze).ticks(&[], 58).at("it").x, 3.5, 0.001);
}

#[test]
fn thinking_while_frozen_does_not_drain_the_window() {
    let mut game = Game::on_a_plain("[walker.it]\nat = [1, 4]").with_default_curves();
    let frames = game.hold(&[Right], 1.0).land(&[Jump]).tap(Freeze).wait(1.0).sim.frames();
    assert_eq!(game.wait(30.0).sim.frames(), frames);
    assert_eq!(game.hold(&[Rewind], 4.0).frame(), 0);
}

#[test]
fn freeze_is_on_again_in_a_frame_where_it_was_on() {
    let mut game = Game::on_a_plain("");
    game.hold(&[Right], 1.0).tap(Freeze).hold(&[Right], 1.0).tap(Freeze).hold(&[Right], 1.0);
    assert_eq!(game.hold(&[Rewind], 1.5).wait(1.0).sim.dilation(), 0.0);
    assert_eq!(game.hold(&[Rewind], 1.5).wait(1.0).sim.dilation(), 1.0);
}

#[test]
fn a_slowed_jump_has_the_same_height_and_distance_and_a_slowed_timer_counts_its_own_time() {
    let leap = |rate: f32| {
        let mut game = Game::on_a_plain(&format!("[hopper.it]\nat = [20, 4]\npause = 1\nrate = {rate}"));
        let sat = game.until(&[], |game| game.at("it").y < 4.59) as f32 * rate;
        let mut top = f32::MAX;
        while !game.tick(&[]).the("it").body.is_grounded() {
            top = top.min(game.at("it").y);
        }
        (sat, 4.6 - top, 20.5 - game.at("it").x)
    };
    for rate in [1.0, 0.5, 0.13, 2.0] {
        let (sat, height, distance) = leap(rate);
        assert_near(sat, 61.0, 3.0);
        assert_near(height, 2.5, 0.01);
        assert_near(distance, 1.9, 0.05 * rate.max(1.0));
    }
}

#[test]
fn a_plate_does_not_charge_until_the_thaw() {
    let mut game = Game::new(".\n@.p\n####", "plate.it = { glyph = 'p', charge = 1 }");
    assert!(!game.tap(Freeze).wait(0.5).walk_to(2.5).wait(2.0).is_on("it"));
    assert!(game.tap(Freeze).wait(1.5).is_on("it"));
}
