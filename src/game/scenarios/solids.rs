//! Bodies and creatures against moving solids, slopes and springs.

use glam::Vec2;

use super::*;

/// The highest that its foot gets in five seconds.
fn highest(game: &mut Game, name: &str) -> f32 {
    game.wait(0.2);
    (0..300).map(|_| game.tick(&[]).the(name).body.rect().max.y).fold(f32::MAX, f32::min)
}

#[test]
fn a_ball_that_is_pushed_at_a_wall_stays_on_the_floor() {
    let mut game = Game::new(
        "E.......#
        ........#
        ........#
        .@.b....#
        #########",
        "[ball.b]\nglyph = 'b'",
    );
    for _ in 0..300 {
        assert_near(game.tick(&[Right]).at("b").y, 3.55, 0.01);
    }
    assert_near(game.at("b").x, 7.55, 0.01);
}

#[test]
fn a_rising_cloud_lifts_a_crate_off_a_ledge() {
    let mut game = Game::new(
        "E.........
        ..........
        ..........
        ..........
        .....c....
        ....===...
        ..........
        ..........
        .@...C....
        ##########",
        "[cannon.puff]\nglyph = 'C'\nfires = 'cloud'\ndirection = 'up'\nevery = 20\ndelay = 0.1",
    );
    let cloud = game.wait(3.0).all("cloud")[0].body.rect();
    assert!(cloud.min.y < 3.0);
    assert_near(game.at("crate#1").y, cloud.min.y - 0.5, 0.01);
}

#[test]
fn a_crate_that_lands_on_a_fast_lifts_load_stays_on_top_of_it() {
    let mut game = Game::new(
        "....c.....
        ..........
        ..........
        ..........
        ..........
        ..........
        ..........
        ....c.....
        .@.PPP...E
        ##########",
        "[platform.lift]\nglyph = 'P'\npath = [[0, -30]]\nspeed = 7\nroute = 'once'",
    );
    let (upper, lower) = (game.wait(2.5).at("crate#1"), game.at("crate#2"));
    assert!(
        upper.abs_diff_eq(lower - Vec2::Y, 0.01) && lower.abs_diff_eq(game.at("lift") - Vec2::Y, 0.01),
        "{upper} {lower}"
    );
}

#[test]
fn the_fastest_creatures_stay_in_their_pen() {
    let mut game = Game::new(
        "....#.......#..
        ....#.......#..
        ....#.......#..
        .@E.#...x.y.#..
        ###############",
        "[walker.x]\nglyph='x'\nrate=8\nspeed=20\n[hopper.y]\nglyph='y'\nrate=8\nspeed=20\nheight=2\npause=0",
    );
    for _ in 0..300 {
        game.tick(&[]);
        assert!(["x", "y"].iter().all(|name| (5.0..12.0).contains(&game.at(name).x)));
    }
}

#[test]
fn what_has_no_room_breaks_and_a_rewind_mends_it() {
    let mut game = Game::new(
        "E.........
        ..........
        ##########
        ..........
        ....c.....
        ....c.....
        .@.PPP....
        ##########",
        "[platform.lift]\nglyph = 'P'\npath = [[0, -3]]",
    );
    for _ in 0..120 {
        assert!(game.tick(&[]).all("crate").iter().all(|it| it.body.pos.y > 3.49));
    }
    assert!(game.all("crate").is_empty());
    assert_eq!(game.hold(&[Rewind], 2.0).all("crate").len(), 2);
}

#[test]
fn an_open_slope_is_room_for_the_player() {
    let mut game = Game::new(
        "E...........
        ............
        ........./##
        PP..@.../###
        ############",
        "[platform.ram]\nglyph = 'P'\npath = [[6.5, 0]]\nroute = 'once'",
    );
    assert!(!game.wait(4.0).is_dead());
    assert_near(game.pos().x, 8.65, 0.04);
    assert_near(game.feet(), 3.0, 0.04);
}

#[test]
fn a_moving_solid_pushes_a_crate_and_whatever_that_touches() {
    let mut game = Game::new(
        "........................
        .@E..PP..ccc............
        ########################",
        "[platform.p]\nglyph = 'P'\npath = [[8, 0]]\nroute = 'once'",
    );
    for _ in 0..260 {
        let [first, second, third] = ["crate#1", "crate#2", "crate#3"].map(|name| game.at(name).x);
        assert!(second - first > 0.955 && third - second > 0.955, "{first} {second} {third}");
        game.tick(&[]);
    }
    assert_near(game.at("crate#1").x, 15.48, 0.01);
}

#[test]
fn the_slowest_crate_falls_in_its_own_time() {
    let mut game = Game::new(
        "....x...
        ........
        ........
        ........
        .@E.....
        ########",
        "[crate.x]\nglyph = 'x'\nrate = 0.03",
    );
    assert_near(game.until(&[], |game| game.at("x").y > 4.49) as f32 / 60.0, 13.3, 0.3);
}

#[test]
fn a_spring_throws_a_key() {
    let mut game = Game::new(
        "E.....
        ......
        ......
        ......
        ......
        ......
        ......
        ...k..
        .@.S..
        ######",
        "[spring.s]\nglyph = 'S'",
    );
    assert_near(highest(&mut game, "key#1"), 9.0 - 5.5, 0.1);
}

#[test]
fn a_spring_throws_a_stack_as_high_as_one_crate() {
    let mut game = Game::new(
        "E.....
        ......
        ......
        ......
        ......
        ......
        ...c..
        ...c..
        .@.S..
        ######",
        "[spring.s]\nglyph = 'S'",
    );
    assert_near(highest(&mut game, "crate#2"), 9.0 - 5.5, 0.15);
}

#[test]
fn a_walker_going_downhill_turns_at_spikes() {
    let mut game = Game::new(
        r".@.........E
        ###.........
        #.w.........
        #####\^^^^^^
        ############",
        "[walker.w]\nglyph = 'w'\nfacing = 'right'",
    );
    assert!(game.wait(10.0).is_alive("w"));
}

#[test]
fn a_crate_is_pushed_up_a_ramp_either_way() {
    let ramps = [
        (".\n.\n......./#######\n.@.c../########\n###############", Right),
        (".\n.\n#######\\\n########\\..c.@.\n###############", Left),
    ];
    for (map, way) in ramps {
        let mut game = Game::new(map, "");
        game.until(&[way], |game| (game.at("crate#1").x - 7.5) * if way == Right { 1.0 } else { -1.0 } > 2.5);
        assert_near(game.at("crate#1").y, 1.5, 0.01);
    }
}

#[test]
fn a_moving_solid_pushes_a_row_up_a_slope_at_any_speed() {
    for keys in ["speed = 0.7", "speed = 7", "speed = 30\nrate = 8"] {
        let map = ".\n.\n.\n.\nP\nP..........@\nP......./#####\nP.cco../######\n##############";
        let mut game = Game::new(
            map,
            &format!("ball.it.glyph = 'o'\n[platform.ram]\nglyph = 'P'\npath = [[6, 0]]\nroute = 'once'\n{keys}"),
        );
        assert_eq!(game.wait(10.0).all("crate").len(), 2, "{keys}");
        assert_near(game.at("crate#1").x, 7.48, 0.02);
        assert!(game.at("crate#2").x > 8.4 && game.at("it").x > 9.2, "{keys}");
    }
}

#[test]
fn a_moving_solid_pushes_the_player_and_what_they_touch_and_with_no_room_crushes_them() {
    for keys in ["speed = 2", "speed = 30\nrate = 8"] {
        let ram = |path| format!("[platform.ram]\nglyph = 'P'\npath = [[{path}, 0]]\nroute = 'once'\n{keys}");
        let [roomy, tight] = [6.0, 7.2]
            .map(|path| Game::new("#########\nP........\nP.@.c....\n#########", &ram(path)).wait(4.0).clone());
        assert!(!roomy.is_dead() && tight.is_dead(), "{keys}");
        assert_near(roomy.pos().x, 7.35, 0.01);
        assert_near(roomy.at("crate#1").x, 8.18, 0.01);
    }
}

#[test]
fn a_crate_that_thaws_inside_a_platform_is_put_out_of_it() {
    let lift = "[platform.ram]\nglyph = 'P'\nclock = 'immune'\npath = [[3, 0]]\nroute = 'once'";
    let mut game = Game::new(".\n.\nP..c..@\n#######", lift);
    assert_eq!(game.tap(Freeze).wait(2.0).at("crate#1"), game.at("ram"));
    assert!(game.tap(Freeze).wait(0.5).at("crate#1").distance(game.at("ram")) > 0.97);
}

#[test]
fn a_body_that_is_given_damage_hurts_once_for_each_blow() {
    let dropped = |keys: &str| {
        let tables =
            format!("health = 9\n[crate.all]\nglyph = 'c'\n{keys}\n[walker.it]\nglyph = 'w'\nspeed = 0\nhealth = 5");
        let mut game = Game::new("c.c\n.\n.\n.\n@.w\n###", &tables);
        (game.wait(4.0).player().health, game.the("it").kind.health())
    };
    assert_eq!(dropped(""), (9, Some(5.0)));
    assert_eq!(dropped("damage = 2"), (7, Some(3.0)));
}
