use super::*;

#[test]
fn a_crate_is_pushed_along_and_stops_when_left() {
    let mut game = Game::new(".\n@.c...............\n##################", "");
    let from = game.hold(&[Right], 0.5).at("crate#1").x;
    assert_near(game.hold(&[Right], 2.0).at("crate#1").x - from, 5.7, 0.4);
    assert_near(game.at("crate#1").y, 1.5, 0.01);
    let at_rest = game.wait(0.5).entities();
    assert_eq!(game.wait(1.0).entities(), at_rest);
}

#[test]
fn a_pushed_crate_drops_into_a_hole_of_its_own_width() {
    let mut game = Game::new(".\n@.c.........\n#####.######\n############", "");
    game.hold(&[Right], 2.5);
    assert_near(game.at("crate#1").x, 5.5, 0.03);
    assert_near(game.at("crate#1").y, 2.5, 0.02);
    assert!(game.pos().x > 7.0);
}

#[test]
fn a_crate_is_pushed_through_a_gap_of_its_own_height() {
    let mut game = Game::new(".\n.....#\n@.c.....\n########", "");
    assert_near(game.hold(&[Right], 2.5).at("crate#1").x, 5.5, 0.15);
}

#[test]
fn a_stack_of_ten_stands_and_goes_to_sleep() {
    let mut game = Game::new(&format!("{}@...\n####", "..c.\n.\n".repeat(10)), "");
    let asleep = game.wait(2.0).entities();
    assert_eq!(game.wait(1.0).entities(), asleep);
    assert!(game.all("crate").iter().all(|it| it.kind.loose().unwrap().rest.asleep));
    assert_near(game.at("crate#1").x, 2.5, 0.1);
    assert_near(game.at("crate#1").y, 11.5, 0.001);
}

#[test]
fn a_sleeping_crate_falls_when_its_support_goes() {
    let mut game = Game::new("...c\n...c\n...o\n@...\n####", "[crumble.stone]\nglyph = 'o'\nseconds = 2");
    assert_near(game.wait(1.9).at("crate#1").y, 0.5, 0.02);
    assert_near(game.wait(1.5).at("crate#1").y, 2.5, 0.03);
}

#[test]
fn a_stack_rides_a_platform_with_the_player_on_top() {
    let mut game = Game::new(
        ".\n.\n.\n.\n.@........\n.c\n.c\nPPP",
        "[platform.ferry]\nglyph = 'P'\npath = [[4, 0], [4, -3]]\nspeed = 3",
    );
    for _ in 0..20 {
        game.wait(0.5);
        assert_near(game.at("crate#1").x, game.at("ferry").x, 0.06);
        assert_near(game.pos().x, game.at("ferry").x, 0.12);
        assert_near(game.feet(), game.at("ferry").y - 2.5, 0.03);
    }
}

#[test]
fn a_platform_shoves_a_crate_off_its_ledge() {
    let mut game = Game::new(".\nP.c.....\n####...@\n########", "[platform.ram]\nglyph = 'P'\npath = [[3.2, 0]]");
    assert_near(game.wait(3.0).at("crate#1").y, 2.5, 0.02);
}

#[test]
fn a_ball_rolls_down_a_slope_and_stops_in_the_end() {
    let mut game =
        Game::new(&format!(".o\n#\\\n##\\\n###\\{}@\n{}", ".".repeat(55), "#".repeat(60)), "[ball.it]\nglyph = 'o'");
    game.wait(1.5);
    assert!(game.at("it").x > 5.0 && game.the("it").kind.loose().unwrap().spin > 1.0);
    let at_rest = game.wait(20.0).entities();
    assert_eq!(game.wait(1.0).entities(), at_rest);
}

#[test]
fn a_ledge_holds_a_crate_that_falls_from_high_up() {
    let mut game = Game::new(&format!("..c\n{}..=\n@\n###", ".\n".repeat(20)), "");
    assert_near(game.wait(3.0).at("crate#1").y, 20.5, 0.03);
}

#[test]
fn a_crate_rests_on_the_players_head_and_falls_when_they_leave() {
    let mut game = Game::new(".c...\n.\n.\n.\n.@...\n#####", "");
    assert_near(game.wait(1.0).at("crate#1").y, 3.1, 0.05);
    assert_near(game.hold(&[Right], 1.0).at("crate#1").y, 4.5, 0.03);
    assert!(!game.is_dead());
}

#[test]
fn a_crate_at_half_rate_takes_twice_as_long_to_fall() {
    let fall = |rate| {
        let mut game = Game::new("..c\n.\n.\n.\n.\n@\n###", &format!("[crate.it]\nglyph = 'c'\nrate = {rate}"));
        game.until(&[], |game| game.at("it").y > 5.4) as f32
    };
    assert_near(fall(0.5), 2.0 * fall(1.0), 2.0);
}
