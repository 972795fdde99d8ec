//! Planks and ropes.

use glam::Vec2;

use super::*;
use crate::common::files::Source;
use crate::game::level::Level;
use crate::game::world::Ground;

const SEESAW: &str = "[plank.it]\nglyph = 'S'\npivot = 0.5\nswing = 20";
const PENDULUM: &str = "[rope.cord]\nglyph = 'r'\nholds = 'bob'\n[ball.bob]\nglyph = 'o'\n";

fn degrees(game: &Game, name: &str) -> f32 {
    game.the(name).kind.loose().unwrap().angle.to_degrees()
}

fn is_on(game: &Game, name: &str) -> bool {
    game.body().ground == Ground::On(game.the(name).body.id)
}

/// How far the player's feet are above the plank.
fn hover(game: &Game, name: &str) -> f32 {
    let plank = game.the(name);
    plank.kind.loose().unwrap().upper_face(&plank.body).unwrap().height_at(game.pos().x) - game.feet()
}

fn is_cut(game: &Game, name: &str) -> bool {
    game.the(name).kind.rope().unwrap().cut.is_some()
}

#[test]
fn the_player_and_creatures_weigh_on_a_plank() {
    assert_near(degrees(Game::new(".\n.....@\n.SSSSS.\n.\n.\n#######", SEESAW).wait(2.0), "it"), 20.0, 0.1);
    let walker = format!("{SEESAW}\n[walker.load]\nglyph = 'w'\nspeed = 0");
    assert_near(degrees(Game::new(".\n.w\n.SSSSS.\n.\n......@\n#######", &walker).wait(2.0), "it"), -20.0, 0.1);
    assert_near(degrees(Game::new(".\n.c...@\n.SSSSS.\n.\n.\n#######", SEESAW).wait(1.0), "it"), 0.0, 2.0);
}

#[test]
fn walking_over_a_see_saw_is_as_firm_as_a_lift() {
    for (way, map) in [
        (Right, ".\n..@\n..SSSSSSSSS..\n.\n.\n.\n#############"),
        (Left, ".\n..........@\n..SSSSSSSSS..\n.\n.\n.\n#############"),
    ] {
        let mut game = Game::new(map, SEESAW);
        let first = degrees(game.wait(1.0), "it");
        for tick in 0..200 {
            let keys = if tick < 75 { vec![way] } else { vec![] };
            assert!(is_on(game.tick(&keys), "it"), "on tick {tick}");
            assert_near(hover(&game, "it"), 0.0, 0.001);
        }
        assert_near(degrees(&game, "it"), -first, 0.1);
        let at_rest = game.pos();
        assert!(game.wait(5.0).pos().abs_diff_eq(at_rest, 0.001));
    }
}

#[test]
fn a_plank_is_a_ledge_that_is_jumped_through_and_walked_on_to() {
    let mut game = Game::new(".\n.\n.SSSSS.\n...@\n#######", SEESAW);
    assert!(is_on(game.hold(&[Jump], 1.0), "it"));
    let mut game = Game::new(".\n.\n@..SSSS.....\n############", "plank.it.glyph = 'S'");
    assert!(is_on(game.wait(0.5).walk_to(5.0), "it"));
    assert_near(game.feet(), 2.7, 0.02);
}

#[test]
fn a_rider_slides_off_past_45_degrees() {
    let stays = |angle: i32| {
        let plank = format!("[plank.it]\nglyph = 'S'\npivot = 0.5\nangle = {angle}\nrate = 0");
        let mut game = Game::new(".\n...@\n.\n.\n.SSSSS.\n.\n.\n.\n#######", &plank);
        (is_on(game.wait(2.0), "it"), (game.pos().x - 3.5).round())
    };
    assert_eq!([44, -44, 50, -50].map(stays), [(true, 0.0), (true, 0.0), (false, 2.0), (false, -2.0)]);
}

#[test]
fn a_frozen_plank_is_a_fixed_ramp() {
    let mut game = Game::new(".\n.\n.\n@.SSSSSSS.\n##########", &format!("{SEESAW}\nangle = -11"));
    let from = game.tap(Freeze).feet();
    assert!(is_on(game.walk_to(8.5), "it") && game.feet() < from - 1.5);
    assert_near(degrees(game.wait(1.0), "it"), -11.0, 0.01);
    assert!(degrees(game.tap(Freeze).wait(1.0), "it") > 5.0);
}

fn catapult(load: char, weight: f32) -> Game {
    let map = format!(
        "......c.\n{}.{load}\n.SSSSSS.\n.\n.\n{}\n########",
        ".\n".repeat(7),
        if load == '@' { "." } else { "@" }
    );
    Game::new(&map.replacen("c.", "W.", 1), &format!("{SEESAW}\n[crate.weight]\nglyph = 'W'\nweight = {weight}"))
}

#[test]
fn a_catapult_throws_a_crate_or_the_player() {
    let mut game = catapult('c', 6.0);
    assert!((0..120).map(|_| game.tick(&[]).at("crate#1").y).fold(f32::MAX, f32::min) < 6.0);
    let rise = catapult('@', 6.0).highest_rise(&[], 2.0);
    assert!(rise > 2.0, "{rise}");
}

#[test]
fn a_jump_takes_the_planks_speed() {
    let mut game = catapult('@', 2.0);
    game.until(&[], |game| game.player().legs.momentum.y < -3.0);
    assert!(game.highest_rise(&[Jump], 1.0) > 3.5);
}

#[test]
fn landing_on_a_plank_throws_what_is_on_its_other_end() {
    let map = format!(".\n......@\n{}.c\n.SSSSSS.\n.\n.\n########", ".\n".repeat(6));
    let mut game = Game::new(&map, &format!("{SEESAW}\n[crate.it2]\nglyph = 'c'\nweight = 0.5"));
    assert!((0..120).map(|_| game.tick(&[]).at("it2").y).fold(f32::MAX, f32::min) < 6.8);
}

#[test]
fn a_load_stays_on_a_tipped_see_saw_and_both_go_to_sleep() {
    let mut game = Game::new(".\n....c\n.SSSSS.\n.\n@\n#######", SEESAW);
    let asleep = game.wait(4.0).entities();
    assert_eq!(game.wait(1.0).entities(), asleep);
    assert_near(degrees(&game, "it"), 20.0, 0.1);
    assert_eq!(game.the("crate#1").body.ground, Ground::On(game.the("it").body.id));
}

#[test]
fn a_rope_pulls_and_never_pushes() {
    let mut game = Game::new(".....r.....\n.\n.\n.o\n.\n.\n.\n@\n###########", PENDULUM);
    let length = game.at("bob").distance(game.at("cord"));
    let mut furthest = 0.0_f32;
    for tick in 0..1200 {
        assert_near(game.tick(&[]).at("bob").distance(game.at("cord")), length, 0.02);
        furthest = if tick > 1000 { furthest.max(game.at("bob").x) } else { 0.0 };
    }
    assert!(furthest > 9.0, "after twenty seconds it swings only to {furthest}");
    let mut game = Game::new("..o\n.\n.\n..r\n@\n###", PENDULUM);
    assert_near(game.wait(2.0).at("bob").y, 4.55, 0.02);
}

#[test]
fn a_cut_rope_stays_cut_until_rewound() {
    let shears = "[lever.shears]\nglyph = 'l'\nseconds = 0.2";
    let mut game = Game::new(
        "....r\n.\n....o\n.\n@l\n#####",
        &format!("{}\n{shears}", PENDULUM.replace("holds", "switch = 'shears'\nholds")),
    );
    assert_near(game.wait(2.0).at("bob").y, 2.55, 0.02);
    assert_near(game.walk_to(1.5).tap(Use).wait(2.0).at("bob").y, 4.55, 0.02);
    assert!(is_cut(&game, "cord") && !game.is_on("shears"));
    assert!(!is_cut(game.hold(&[Rewind], 2.2).wait(1.0), "cord"));
    assert_near(game.at("bob").y, 2.55, 0.02);
}

#[test]
fn a_drawbridge_is_let_down_and_crossed() {
    let tables = "[plank.it]\nglyph = 'S'\npivot = 1\nangle = 70\nstops = [0, 70]
        [rope.cord]\nglyph = 'r'\nholds = 'it'\nswitch = 'winch'\n[lever.winch]\nglyph = 'l'";
    let mut game = Game::new("..........r\n.\n.\n.\n.\n.\n.@l\n###SSSSSS###", tables);
    assert_near(degrees(game.wait(2.0), "it"), 70.0, 0.5);
    assert_near(degrees(game.walk_to(2.4).tap(Use).wait(2.0), "it"), 0.0, 0.1);
    assert_near(game.walk_to(10.5).feet(), 7.0, 0.01);
}

#[test]
fn a_pendulum_is_ridden() {
    let mut game =
        Game::new("......r......\n.\n.\n.\n.\n...@\n...o\n.\n.\n.\n#############", &PENDULUM.replace("ball", "crate"));
    game.wait(0.1);
    let furthest = (0..600).fold(0.0_f32, |furthest, _| {
        assert!(is_on(game.tick(&[]), "bob"));
        furthest.max(game.pos().x)
    });
    assert!(furthest > 9.0);
    assert_near(game.pos().x, game.at("bob").x, 0.1);
}

#[test]
fn a_wrecking_ball_scatters_a_stack_and_breaks_a_wall() {
    let map =
        |wall: char| format!(".o....r.......\n.\n.\n.\n.......{wall}\n.......{wall}\n@......{wall}\n##############");
    let ball = format!("{PENDULUM}weight = 5\ndamage = 1");
    assert!(Game::new(&map('c'), &ball).wait(3.0).at("crate#1").x > 8.5);
    assert!(Game::new(&map('B'), &format!("{ball}\n[brittle.wall]\nglyph = 'B'")).wait(1.0).find("wall").is_none());
}

#[test]
fn a_blast_swings_a_pendulum_and_spins_a_plank() {
    let mut game = Game::new(
        &format!("{0}..r\n.\n.\n{0}..o\n@{1}SSS\n{2}", ".".repeat(17), ".".repeat(18), "#".repeat(30)),
        &format!("{PENDULUM}[plank.it]\nglyph = 'S'\npivot = 0.5\nswing = 15"),
    );
    game.walk_to(18.2).tap(Recall).wait(1.3);
    assert!(game.at("bob").x > 20.0 && degrees(&game, "it").abs() > 5.0, "{} {}", game.at("bob"), degrees(&game, "it"));
}

#[test]
fn joined_things_share_a_clock_and_move_at_the_rate_of_the_slowest() {
    let refusal = Level::parse(&Source::new("", &format!("map = '@ro'\n{PENDULUM}clock = 'immune'"))).unwrap_err();
    assert!(refusal.to_string().contains("different clocks"));
    let to_the_bottom = |rope: &str, ball: &str| {
        let tables = PENDULUM.replace("holds", &format!("{rope}\nholds")) + ball;
        Game::new(".....r.....\n.\n.\n.o\n.\n.\n.\n@\n###########", &tables).until(&[], |game| game.at("bob").x > 5.5)
            as f32
    };
    for (rope, ball) in [("rate = 0.25", ""), ("", "rate = 0.25"), ("rate = 4", "rate = 0.25")] {
        assert_near(to_the_bottom(rope, ball), 4.0 * to_the_bottom("", ""), 4.0);
    }
}

#[test]
fn a_pendulum_swings_on_every_clock() {
    let swing = |clock: &str, keys: &[Hold]| {
        let tables = PENDULUM.replace("glyph", &format!("clock = '{clock}'\nglyph"));
        let mut game = Game::new(".....r.....\n.\n.\n.o\n.\n.\n.\n@\n###########", &tables);
        let from: Vec2 = game.tick(&[]).at("bob");
        game.hold(keys, 0.4).at("bob").distance(from)
    };
    assert!(swing("immune", &[Freeze]) > 1.0 && swing("place", &[Right]) > 1.0 && swing("reversed", &[]) > 0.3);
    assert!(swing("world", &[Freeze]) == 0.0 && swing("place", &[]) == 0.0);
}

#[test]
fn bad_planks_and_ropes_are_refused_by_name() {
    let cases = [
        ("[plank.p]\nat = [1, 0]\nsize = [2, 2]", "in one row"),
        ("[plank.p]\nat = [1, 0]\nswing = 20", "`pivot`"),
        ("[plank.p]\nat = [1, 0]\npivot = 0\nswing = 20\nangle = 30", "outside its swing"),
        ("[plank.p]\nat = [1, 0]\npivot = 0\nstops = [20, 10]", "the least first"),
        ("[rope.r]\nat = [1, 0]", "holds"),
        ("[rope.r]\nat = [1, 0]\nholds = 'bbo'\n[ball.bob]\nat = [2, 0]", "did you mean `bob`"),
        ("[rope.r]\nat = [1, 0]\nholds = 'crate'", "drawn more than once"),
        ("tape.seconds = 600\n[cannon.c]\nglyph = 'c'\nlimit = 64\nclock = 'place'", "to 576.9 or less"),
    ];
    for (tables, cause) in cases {
        let refusal = Level::parse(&Source::new("", &format!("map = '''\n....\n@cccc'''\n{tables}"))).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn a_load_that_leans_on_a_solid_swings_down_when_that_leaves() {
    let leaves =
        "[lever.it]\nglyph = 'l'\n[platform.prop]\nglyph = 'P'\npath = [[-2, 0]]\nroute = 'once'\nswitch = 'it'";
    let mut game = Game::new("....r...\n.\n.\n.\n..PPPo..\n.\n@l\n########", &format!("{PENDULUM}{leaves}"));
    assert!(game.wait(4.0).the("bob").kind.loose().unwrap().rest.asleep);
    game.walk_to(1.5).tap(Use).until(&[], |game| game.at("bob").x < 4.5);
}

#[test]
fn a_plank_at_rest_falls_whichever_of_its_supports_goes() {
    for map in ["SSSSSSS\nP.....Q", "SSSSSSS\nQ.....P"] {
        let legs =
            "[platform.stays]\nglyph = 'Q'\n[platform.goes]\nglyph = 'P'\npath = [[0, 2]]\nspeed = 30\nswitch = 'late'";
        let rest = format!("[plank.it]\nglyph = 'S'\n{legs}\nroute = 'once'\n[relay.late]\nat = [8, 0]\ndelay = 3");
        let mut game = Game::new(&format!(".\n{map}\n.\n.........@\n##########"), &rest);
        assert!(game.wait(2.5).the("it").kind.loose().unwrap().rest.asleep);
        assert!(degrees(game.wait(1.5), "it").abs() > 10.0, "{map}");
    }
}

#[test]
fn a_see_saw_at_rest_swings_back_when_its_load_vanishes() {
    let beam = "[plank.it]\nglyph = 'S'\npivot = 0.3\nstops = [-22, 0]\nweight = 0.3";
    let chute = "[cannon.chute]\nglyph = 'd'\nfires = 'crate'\ndirection = 'down'\nspeed = 1\nevery = 2.5\nlimit = 1";
    let map = "......d\n.\n.\n.\n.\n.\n.\n.....SSSSSSSSSSSSS..\n.\n.\n.@\n####################";
    let mut game = Game::new(map, &format!("{beam}\n{chute}\ndelay = 0.1"));
    assert_near(degrees(game.wait(2.5), "it"), -22.0, 0.1);
    assert!(degrees(game.wait(0.5), "it") > -15.0);
}

#[test]
fn a_rope_on_a_fast_carrier_hoists_its_load_and_gives_it_speed() {
    for speed in [1.0, 4.5, 12.0] {
        let hook = format!("[platform.hook]\nglyph = 'P'\npath = [[0, -12]]\nspeed = {speed}\nroute = 'once'");
        let rest =
            format!("{hook}\n[crate.load]\nglyph = 'W'\n[rope.chain]\nat = [3, 15]\nholds = 'load'\nrides = 'hook'");
        let mut game = Game::new(&format!("{}...P...\n.\n.\n.@.W\n#######", ".\n".repeat(14)), &rest);
        game.until(&[], |game| game.at("hook").y < 12.0);
        assert!(!is_cut(game.wait(0.3), "chain"), "at {speed}");
        assert_near(game.the("load").body.vel.y, -speed, 0.15 * speed);
        assert_near(game.at("load").y - game.at("chain").y, 2.0, 0.1);
        game.wait(12.0).until(&[], |game| game.the("load").kind.loose().unwrap().rest.asleep);
    }
}

#[test]
fn a_plank_that_loses_a_leg_falls_even_as_it_goes_to_sleep() {
    let map = "
        .....PPPPPP.
        .....L....L.
        .....L....L.
        .....L....L.
        .@...L....L.
        ############";
    let mut game = Game::new(map, "plank.it.glyph = 'P'\nbrittle.leg = { glyph = 'L', strength = 0.01 }");
    game.hold(&[Right], 0.8);
    for tick in 0..60 {
        let height = game.tick(&[]).at("it").y;
        assert!(game.clone().tap(Recall).wait(2.0).at("it").y > height + 1.0, "blasted on tick {tick}");
    }
}

#[test]
fn a_plank_leans_on_a_ledge_that_its_middle_is_below() {
    let map = "
        ....PPPPPPPP..
        .........===..
        ..............
        .@............
        ##############";
    let tilted = Game::new(map, "plank.it.glyph = 'P'").wait(4.0).the("it").kind.loose().unwrap().angle.to_degrees();
    assert!((-50.0..-20.0).contains(&tilted), "{tilted}");
}
