use super::*;

const YARD: &str = ".\n.\n.\n..@......n..\n############";

fn newt(map: &str, before: &str, keys: &str) -> Game {
    Game::new(map, &format!("{before}\n[shooter.it]\nglyph = 'n'\n{keys}"))
}

fn shots(game: &Game) -> usize {
    game.all("fireball").len()
}

#[test]
fn a_shooter_hits_a_player_who_stays_where_it_aimed_and_not_itself() {
    let mut game = newt(".\n......n\n......#\n......#\n@.....#\n#######", "", "");
    assert_eq!(game.until(&[], |game| shots(game) == 1), 37);
    assert!(game.wait(1.5).is_dead() && game.is_alive("it"));
}

#[test]
fn a_shooter_fires_where_the_player_was_before_a_freeze() {
    let mut game = newt(".\n......n\n......#\n......#\n@.....#\n#######", "", "");
    game.wait(0.2).tap(Freeze).walk_to(5.0).tap(Freeze).until(&[], |game| shots(game) == 1);
    let shot = game.all("fireball")[0].body;
    assert!(
        (shot.pos + shot.vel.normalize() * shot.pos.distance(glam::vec2(0.5, 4.3))).distance(glam::vec2(0.5, 4.3))
            < 0.05
    );
    assert!(!game.wait(1.5).is_dead());
}

#[test]
fn a_shooter_needs_a_clear_view_and_pays_the_echo_no_heed() {
    let mut game = newt(".\n.\n..#\n@.#......n\n##########", "powers = ['rewind', 'echo']", "");
    assert_eq!(shots(game.wait(1.0)), 0);
    let mut game = newt(".\n@............n\n##############", "powers = ['rewind', 'echo']", "");
    game.hold(&[Right], 1.0).wait(0.2).until(&[Rewind], |game| game.frame() == 0);
    assert!((0..120).all(|_| shots(game.tick(&[])) == 0));
}

#[test]
fn a_rewind_takes_back_a_shot_unless_it_is_immune_when_the_shooter_fires_another() {
    for (keys, expected) in [("", 1), ("immune_shots = true", 2)] {
        let mut game = newt(YARD, "", &format!("shot_speed = 2\n{keys}"));
        game.wait(0.8).hold(&[Rewind], 0.5).wait(0.5);
        assert_eq!(shots(&game), expected, "{keys}");
    }
}

#[test]
fn a_shooters_fire_kills_a_creature_that_is_in_its_way() {
    let mut game = newt(YARD, "walker.guard = { at = [6, 3], speed = 0 }", "");
    assert!(!game.wait(1.5).is_alive("guard") && !game.is_dead());
}

#[test]
fn a_reversed_shooter_swallows_the_shots_that_it_fired_straight_ahead() {
    let mut game = newt(".\n@\n#\n#..........n\n############", "tape.seconds = 1.5", "clock = 'reversed'");
    assert!(game.wait(0.1).all("fireball")[0].body.vel.x > 0.0);
    assert_eq!(shots(game.wait(1.0)), 0);
}

#[test]
fn a_possessed_shooter_fires_on_use_the_way_that_the_player_points() {
    let mut game = newt(".\n.\n.\n@.n...\n######", "", "");
    assert_eq!(shots(game.tap(Possess).wait(1.0)), 0);
    assert_eq!(game.tick(&[Up, Use]).all("fireball")[0].body.vel, glam::vec2(0.0, -7.0));
}

#[test]
fn past_a_shooters_limit_its_oldest_shot_makes_way_even_if_a_rewind_has_left_it_flying() {
    for immune in [false, true] {
        let keys = format!("sight = 0\nwarning = 0.1\npause = 0\nshot_speed = 1\nlimit = 3\nimmune_shots = {immune}");
        let mut game = newt(".\n@\n#\n#..........n\n############", "", &keys);
        let furthest = |game: &Game| game.all("fireball").iter().map(|it| it.body.pos.x).fold(f32::MAX, f32::min);
        assert_eq!(shots(game.wait(2.0)), 3);
        assert!(furthest(&game) > 10.5);
        game.hold(&[Rewind], 0.2);
        assert!((0..120).all(|_| shots(game.tick(&[])) == 3) && furthest(&game) > 10.5);
    }
}
