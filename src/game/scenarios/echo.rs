use super::*;
use crate::game::world::{Ground, Id, Kind};

const POWERS: &str = "powers = ['rewind', 'echo', 'freeze']\n";

fn echo_x(game: &Game) -> Option<f32> {
    game.sim.world().get(Id::ECHO).map(|echo| echo.body.pos.x)
}

#[test]
fn the_echo_retraces_the_poses_that_were_undone_and_then_goes() {
    let mut game = Game::on_a_plain(POWERS);
    let run: Vec<_> =
        (0..90).map(|tick| game.tick(if tick < 40 { &[Right] } else { &[Left, Jump] }).entities()[0]).collect();
    game.ticks(&[Rewind], 90);
    for then in run {
        let echo = *game.tick(&[]).all("echo")[0];
        assert!(
            echo.body.pos == then.body.pos
                && matches!(echo.kind, Kind::Echo(it) if Some(&it.pose) == then.kind.player())
        );
    }
    assert_eq!(echo_x(game.tick(&[])), None);
}

#[test]
fn there_is_one_at_a_time_and_a_short_rewind_leaves_it() {
    let mut game = Game::on_a_plain(POWERS);
    game.hold(&[Right], 5.0).hold(&[Rewind], 5.0).hold(&[Left], 1.0);
    assert!(echo_x(game.ticks(&[Rewind], 14).wait(0.5)).unwrap() > 46.0);
    game.hold(&[Left], 1.0).ticks(&[Rewind], 15).wait(0.1);
    assert!(game.all("echo").len() == 1 && echo_x(&game).unwrap() < 35.0);
}

#[test]
fn a_short_rewind_to_before_the_echo_began_leaves_it_too() {
    let mut game = Game::on_a_plain(POWERS);
    game.wait(1.0).hold(&[Right], 3.0).hold(&[Rewind], 3.0).ticks(&[], 3).ticks(&[Rewind], 8).wait(1.0);
    assert!(echo_x(&game).unwrap() > 46.0);
}

#[test]
fn it_is_solid_only_from_above_and_its_jump_carries_a_rider() {
    let mut game = Game::on_a_plain(POWERS);
    game.wait(2.0).hold(&[Jump], 1.0).hold(&[Rewind], 3.0);
    assert!(game.clone().walk_to(39.0).walk_to(42.0).pos().x > 41.5);
    assert_eq!(game.land(&[Jump]).body().ground, Ground::On(Id::ECHO));
    assert_near(game.highest_rise(&[], 2.0), 2.5, 0.01);
}

#[test]
fn it_presses_plates_and_repeats_its_use() {
    let mut game = Game::new(".\n@..a..b\n#######", &format!("{POWERS}[lever.a]\nglyph = 'a'\n[plate.b]\nglyph = 'b'"));
    game.walk_to(3.5).tap(Use).walk_to(6.5).wait(2.0).hold(&[Rewind], 5.0);
    assert!(!game.is_on("a") && game.wait(2.0).is_on("a") && game.is_on("b"));
}

#[test]
fn it_stops_the_shot_that_killed_the_player_standing_or_running() {
    for (delay, keys) in (0..8).flat_map(|delay| [(delay, &[][..]), (delay, &[Right])]) {
        let cannon = format!("{POWERS}[cannon.it]\nglyph = 'C'\ndelay = 1.{delay}\nevery = 9");
        let mut game = Game::new(".\n@...................C\n#####################", &cannon);
        game.walk_to(4.0).until(keys, Game::is_dead);
        assert!(!game.hold(&[Rewind], 6.0).wait(6.0).is_dead(), "with {delay} and {keys:?}");
    }
}

#[test]
fn a_new_echo_does_not_lift_someone_who_stood_on_the_old_one() {
    let mut game = Game::on_a_plain(POWERS);
    game.wait(5.0).hold(&[Rewind], 5.0).wait(0.1).hold(&[Jump], 1.5);
    let on_its_head = game.feet();
    assert_eq!(game.body().ground, Ground::On(Id::ECHO));
    assert!(game.hold(&[Rewind], 0.4).highest_rise(&[], 0.3) == 0.0 && game.feet() > on_its_head);
}

#[test]
fn it_gives_a_copy_of_its_key_once_on_touch() {
    let mut game = Game::new("..D.......\n..D@....k.\n##########", POWERS);
    game.walk_to(8.5).walk_to(5.0).wait(4.0).hold(&[Rewind], 9.0).wait(2.0);
    assert!(!game.player().has_key && game.walk_to(5.0).player().has_key);
    assert!(game.walk_to(3.0).is_open("door#1") && !game.walk_to(5.0).player().has_key);
    assert_eq!(game.at("key#1").x, 8.5, "the key itself lies where it did");
}

#[test]
fn it_freezes_and_rewinds_with_the_world() {
    let mut game = Game::on_a_plain(POWERS);
    let x = echo_x(game.hold(&[Right], 5.0).hold(&[Rewind], 5.0).wait(1.0));
    assert_eq!(echo_x(game.clone().tap(Freeze).hold(&[Left], 1.0)), x);
    assert_eq!(echo_x(game.wait(1.0).hold(&[Rewind], 1.0)), x);
}

#[test]
fn it_carries_the_body_of_a_player_who_is_possessing() {
    let tables = "powers = ['rewind', 'echo', 'possess']\nwalker.it = { glyph = 'w', speed = 0 }";
    let mut game = Game::new(".\n.\n.\n.\nw.@.........\n############", tables);
    game.wait(2.0).hold(&[Right], 1.0).wait(1.0).hold(&[Rewind], 4.0).hold(&[Jump], 0.3).wait(0.7).tap(Possess);
    assert!(game.wait(2.3).pos().x > 8.0 && game.sim.world().shared.possessed.is_some());
}
