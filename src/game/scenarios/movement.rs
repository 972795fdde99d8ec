use super::*;
use crate::game::world::Ground;

fn gap(width: usize) -> Game {
    Game::new(&format!(".\n.\n.\n.@\n#####{}##########", ".".repeat(width)), "")
}

/// How many different ticks of take-off clear the gap.
fn ways_across(width: usize) -> usize {
    let clears = |run_up: &u32| {
        let mut game = gap(width);
        game.ticks(&[Right], *run_up).hold(&[Right, Jump], 1.5);
        !game.is_dead() && game.pos().x > 5.0 + width as f32
    };
    (0..60).filter(clears).count()
}

#[test]
fn the_player_runs_at_six_tiles_a_second() {
    let mut game = Game::on_a_plain("");
    let from = game.hold(&[Right], 0.1).pos().x;
    assert_near(game.hold(&[Right], 2.0).pos().x - from, 12.0, 0.001);
}

#[test]
fn a_full_jump_rises_two_and_a_half_tiles_and_lasts_three_quarters_of_a_second() {
    assert_near(Game::on_a_plain("").highest_rise(&[Jump], 1.0), 2.5, 0.002);
    let ticks = Game::on_a_plain("").until(&[Jump], |game| game.body().is_grounded());
    assert!((45..=46).contains(&ticks), "{ticks}");
}

#[test]
fn a_shorter_press_makes_a_lower_jump() {
    let rise = |held| {
        let mut game = Game::on_a_plain("");
        let floor = game.feet();
        game.ticks(&[Jump], held).until(&[], |game| game.body().vel.y >= 0.0);
        floor - game.feet()
    };
    let rises = [1, 6, 12, 18].map(rise);
    assert!(rises[0] < 1.0 && rises.is_sorted_by(|a, b| a + 0.1 < *b), "{rises:?}");
}

#[test]
fn the_top_of_a_held_jump_is_lighter() {
    let mut game = Game::on_a_plain("");
    let mut gravity_after = |ticks| {
        let before = game.ticks(&[Jump], ticks).body().vel.y;
        game.tick(&[Jump]).body().vel.y - before
    };
    let (rising, at_the_top) = (gravity_after(5), gravity_after(16));
    assert_near(at_the_top / rising, 0.5, 0.01);
}

#[test]
fn a_gap_of_four_is_easy_five_needs_care_and_six_is_never_cleared() {
    let ways = [4, 5, 6].map(ways_across);
    assert!(ways[0] >= 15 && (4..=10).contains(&ways[1]) && ways[2] == 0, "{ways:?}");
}

#[test]
fn a_jump_works_for_a_tenth_of_a_second_after_leaving_an_edge() {
    let jumps_after = |ticks| {
        let mut game = gap(20);
        game.hold(&[Right], 0.1).until(&[Right], |game| !game.body().is_grounded());
        game.ticks(&[Right], ticks).tick(&[Jump]).body().vel.y < 0.0
    };
    assert!(jumps_after(5) && !jumps_after(6));
}

#[test]
fn a_jump_pressed_a_tenth_of_a_second_early_still_counts() {
    let falling = || Game::new(".\n@\n.\n.\n.\n.\n#", "");
    let fall = falling().until(&[], |game| game.body().is_grounded());
    let jumps = |early| falling().ticks(&[], fall - early).ticks(&[Jump], early + 3).body().vel.y < 0.0;
    assert!(jumps(6) && !jumps(7));
}

#[test]
fn a_head_that_clips_a_corner_slides_round_it() {
    let rise_from = |x: f32| {
        let mut game = Game::new(".\n.\n###.....\n.\n.\n.....@..\n########", "");
        game.until(&[Left], |game| game.pos().x < x + 0.25);
        game.wait(0.2).highest_rise(&[Jump], 0.7)
    };
    assert_near(rise_from(3.2), 2.5, 0.01);
    assert_near(rise_from(2.8), 1.6, 0.01);
}

#[test]
fn flat_ground_of_any_make_never_snags() {
    let mut game = Game::new(
        ".\n@\n###===PPP##H##cc##oo##==####\n...........H..##",
        "[platform.slab]\nglyph = 'P'\n[crumble.stone]\nglyph = 'o'",
    );
    game.hold(&[Right], 0.1);
    for _ in 0..250 {
        let before = game.pos();
        game.tick(&[Right]);
        assert_near(game.pos().x - before.x, 0.1, 1e-4);
        assert_near(game.feet(), 2.0, 0.01);
        assert!(game.body().is_grounded());
    }
}

#[test]
fn slopes_are_run_at_full_speed_without_leaving_the_ground() {
    let mut game = Game::new(
        r"........................
          ........................
          ......./#\..............
          ....../###\./\..........
          .@.../########\.........
          ########################",
        "",
    );
    let from = game.hold(&[Right], 0.1).pos().x;
    assert!((0..180).all(|_| game.tick(&[Right]).body().is_grounded()));
    assert_near(game.pos().x - from, 18.0, 0.01);
    assert_near(game.feet(), 5.0, 0.001);
}

#[test]
fn standing_on_a_slope_does_not_slide() {
    let mut game = Game::new(".\n.\n..../#\n.@./##\n######", "");
    let before = game.walk_to(3.8).entities();
    assert!(game.feet() < 3.5);
    assert_eq!(game.wait(2.0).entities(), before);
}

#[test]
fn left_is_the_mirror_of_right() {
    let map = r"....................
                ....................
                ..........==.##.....
                ....................
                ......./#\......#...
                .@..../###\..#..#...
                ####################";
    let flip = |glyph| match glyph {
        '/' => '\\',
        '\\' => '/',
        other => other,
    };
    let mirrored: Vec<String> = map.lines().map(|row| row.trim().chars().rev().map(flip).collect()).collect();
    let (mut right, mut left) = (Game::new(map, ""), Game::new(&mirrored.join("\n"), ""));
    for tick in 0..400 {
        let jump: &[Hold] = if tick % 53 > 30 { &[Jump] } else { &[] };
        let (there, back) = (right.tick(&[&[Right], jump].concat()).pos(), left.tick(&[&[Left], jump].concat()).pos());
        assert_near(there.x, 20.0 - back.x, 0.002);
        assert_near(there.y, back.y, 0.002);
    }
    assert!(right.pos().x > 14.0);
}

#[test]
fn a_ledge_is_jumped_through_from_below_and_stood_on() {
    let mut game = Game::new(".\n.\n===\n.@.\n###", "");
    assert_eq!(game.hold(&[Jump], 1.0).hold(&[Down], 0.5).feet(), 2.0);
}

#[test]
fn a_ladder_is_climbed_stood_on_and_climbed_down() {
    let mut game = Game::new(".\n.\n#H#\n.H.\n.H.\n.H@\n###", "");
    let part_way = game.walk_to(1.7).hold(&[Up], 0.5).feet();
    assert_near(part_way, 4.0, 0.1);
    assert_eq!(game.wait(1.0).feet(), part_way);
    assert_near(game.hold(&[Up], 1.0).feet(), 2.0, 0.001);
    assert!(game.body().is_grounded());
    assert_near(game.hold(&[Down], 1.5).feet(), 6.0, 0.001);
    assert!(game.body().is_grounded());
}

#[test]
fn a_climber_can_jump_off() {
    let mut game = Game::new(".\n.\n.H....\n.H....\n.H....\n.H@...\n######", "");
    game.walk_to(1.5).hold(&[Up], 0.4);
    assert_near(game.highest_rise(&[Jump, Right], 0.5), 2.5, 0.01);
}

#[test]
fn a_lift_carries_its_passenger_with_no_jitter_or_sinking() {
    for speed in [0.7, 3.0, 25.0] {
        let mut game = Game::new(
            &format!("{}.@.........\nPPP........", ".\n".repeat(12)),
            &format!("[platform.lift]\nglyph = 'P'\nspeed = {speed}\npath = [[0, -7], [5, -9]]"),
        );
        game.tick(&[]);
        let seat = game.pos().x - game.at("lift").x;
        for _ in 0..3000 {
            game.tick(&[]);
            assert_near(game.feet(), game.the("lift").body.rect().min.y, 1e-5);
            assert_near(game.pos().x - game.at("lift").x, seat, 1e-3);
            assert!(matches!(game.body().ground, Ground::On(_)));
        }
    }
}

#[test]
fn a_jump_keeps_the_speed_of_its_platform() {
    let room = |path| {
        Game::new(
            &format!("{}.@.{}\nPPP", ".\n".repeat(9), ".".repeat(30)),
            &format!("[platform.it]\nglyph = 'P'\nspeed = 4\npath = {path}"),
        )
    };
    let mut ferry = room("[[25, 0]]");
    let seat = ferry.wait(0.5).pos().x - ferry.at("it").x;
    assert_near(ferry.land(&[Jump]).pos().x - ferry.at("it").x, seat, 0.1);
    assert!(room("[[0, -8]]").wait(0.2).highest_rise(&[Jump], 0.6) > 3.5);
}

#[test]
fn a_platform_shoves_the_player_and_crushes_them_against_a_wall() {
    let mut game = Game::new("......#\nP.....#\nP..@..#\n#######", "[platform.ram]\nglyph = 'P'\npath = [[5, 0]]");
    assert_near(game.wait(2.0).pos().x, 5.35, 0.05);
    assert!(!game.is_dead());
    assert!(game.wait(0.5).is_dead());
}

#[test]
fn a_lift_crushes_its_passenger_against_a_ceiling() {
    let mut game = Game::new("###\n...\n...\n.@.\nPPP", "[platform.lift]\nglyph = 'P'\npath = [[0, -3]]");
    assert!(!game.wait(0.75).is_dead() && game.wait(0.2).is_dead());
}

#[test]
fn spikes_and_the_pit_kill_and_the_sides_are_walls() {
    assert!(Game::new(".\n@.^.\n####", "health = 5").hold(&[Right], 0.5).is_dead());
    assert!(Game::new(".\n@...\n#...", "").hold(&[Right], 1.0).is_dead());
    assert_near(Game::new(".\n..@.\n####", "").hold(&[Left, Jump], 2.0).pos().x, 0.35, 0.001);
}
