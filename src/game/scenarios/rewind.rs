use super::*;
use crate::game::input::{AxisValue, Input};
use crate::game::sim::{Event, Mode};

/// Ten seconds into a room where something is always moving.
fn after_ten_seconds() -> Game {
    let mut game = Game::on_a_plain("[platform.it]\nat = [1, 1]\npath = [[100, 0]]");
    game.hold(&[Right], 10.0);
    game
}

#[test]
fn everything_goes_back_exactly() {
    let mut game = Game::new(
        "..............D....\n@a.k.c..w.....D...C\n######o############",
        "[lever.a]\nglyph = 'a'\nseconds = 3\n[cannon.gun]\nglyph = 'C'\nevery = 0.4\n[crumble.stone]\nglyph = 'o'",
    );
    let start = game.sim.world().clone();
    game.tap(Use).hold(&[Right], 1.5).hold(&[Right, Jump], 1.0).hold(&[Right], 3.0);
    assert_ne!(*game.sim.world(), start);
    assert_eq!(*game.hold(&[Rewind], 6.0).sim.world(), start);
}

#[test]
fn play_resumes_on_the_very_frame_shown() {
    let mut game = after_ten_seconds().with_default_curves();
    let shown = game.hold(&[Rewind, Right], 1.0).frame();
    let mut frames = vec![shown];
    frames.extend((0..20).map(|_| game.tick(&[Right]).frame()));
    let steps: Vec<u32> = frames.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert!(steps.iter().all(|step| *step <= 1), "{steps:?}");
    assert!(steps[..12].iter().sum::<u32>().abs_diff(6) <= 1 && steps[12..] == [1; 8], "{steps:?}");

    let mut unbroken = Game::on_a_plain("[platform.it]\nat = [1, 1]\npath = [[100, 0]]");
    assert_eq!(unbroken.ticks(&[Right], game.frame()).entities(), game.entities());
}

#[test]
fn a_press_on_the_end_curve_waits_for_the_next_step() {
    let mut game = after_ten_seconds().tuned("rewind.end = { seconds = 2, curve = 'ease-in-cubic' }");
    let shown = game.hold(&[Rewind], 1.0).frame();
    assert_eq!(game.wait(0.1).tap(Jump).frame(), shown + 1);
    game.until(&[], |game| game.frame() == shown + 2);
    assert!(game.body().vel.y < 0.0);
}

#[test]
fn the_picture_holds_on_the_windows_oldest_frame() {
    let mut game = after_ten_seconds();
    let floor = game.wait(2.0).hold(&[Rewind], 10.0).entities();
    assert_eq!((game.frame(), game.hold(&[Rewind], 3.0).frame()), (120, 120));
    assert_eq!((game.entities(), game.sim.mode()), (floor, Mode::Rewind));
    assert_eq!(game.events.iter().filter(|event| **event == Event::RewindStopped).count(), 1);
}

#[test]
fn the_oldest_reachable_frame_never_moves_back() {
    let mut game = after_ten_seconds();
    game.wait(5.0).hold(&[Rewind], 6.0).wait(2.0);
    let from = game.frame();
    assert_eq!(from - game.hold(&[Rewind], 20.0).frame(), 6 * 60);
}

#[test]
fn a_level_may_pin_the_window() {
    let mut game = Game::on_a_plain("window = 2").tuned("rewind.window = 60");
    assert_eq!(game.wait(5.0).hold(&[Rewind], 5.0).frame(), 180);
}

#[test]
fn down_and_up_step_through_the_speeds() {
    let mut game = after_ten_seconds();
    game.hold(&[Rewind], 3.0);
    let mut shift = |key| {
        let from = game.ticks(&[Rewind, key], 3).frame() as i32;
        game.tick(&[Rewind]).frame() as i32 - from
    };
    assert_eq!([Down; 4].map(&mut shift), [-2, -4, -8, -8]);
    assert_eq!([Up; 9].map(&mut shift), [-4, -2, -1, 0, 1, 2, 4, 8, 8]);
    assert_eq!(game.hold(&[Rewind], 2.0).frame(), 600, "forward stops where the rewind began");
    assert_eq!(game.tick(&[]).ticks(&[Rewind], 10).frame(), 591, "each rewind starts at 1× back");
}

#[test]
fn a_trigger_sets_any_speed() {
    let mut game = after_ten_seconds();
    (0..100).for_each(|_| game.sim.tick(Input { rewind_speed: Some(AxisValue::new(0.25)), ..Hold::input(&[Rewind]) }));
    assert_eq!(game.frame(), 575);
}

#[test]
fn the_start_curve_shapes_the_rewind_in_each_spelling() {
    for (curve, area) in [
        ("'linear'", 0.5),
        ("'ease-in-quad'", 1.0 / 3.0),
        ("'cubic-bezier(0.3333, 0.6667, 0.6667, 1)'", 2.0 / 3.0),
        ("[[0, 0], [0.5, 0], [0.51, 1], [1, 1]]", 0.495),
    ] {
        let mut game =
            after_ten_seconds().tuned(&format!("rewind.speed = 2\nrewind.start = {{ seconds = 2, curve = {curve} }}"));
        assert_near(600.0 - game.hold(&[Rewind], 2.0).frame() as f32, 240.0 * area, 1.5);
    }
}

#[test]
fn the_end_curve_shapes_the_return_to_play() {
    for (curve, area) in [("'ease-in-cubic'", 0.25), ("'ease-out-cubic'", 0.75)] {
        let mut game = after_ten_seconds().tuned(&format!("rewind.end = {{ seconds = 2, curve = {curve} }}"));
        let from = game.hold(&[Rewind], 5.0).frame();
        assert_near((game.wait(2.0).frame() - from) as f32, 120.0 * area, 1.5);
    }
}

#[test]
fn nothing_accumulates_on_a_hold() {
    let mut game = Game::new(".\n@\n.\nt\n.\n.\n.\n#", "health = 3\n[thorns.it]\nglyph = 't'");
    game.wait(0.5).hold(&[Rewind], 0.15).tick(&[Rewind, Up]);
    let held = game.sim.world().clone();
    assert!(game.body().vel.y > 0.0 && game.player().health == 2);
    assert_eq!(*game.hold(&[Rewind], 5.0).sim.world(), held);
}

#[test]
fn every_clock_holds_half_a_second_after_a_death() {
    let mut game =
        Game::new("P.......\n@.^.....\n########", "[platform.green]\nglyph = 'P'\nclock = 'immune'\npath = [[0, -50]]");
    game.until(&[Right], Game::is_dead);
    let died = game.frame();
    let held = game.wait(0.5).sim.world().clone();
    assert_eq!((game.wait(20.0).sim.world().clone(), game.frame()), (held.clone(), died + 30));
    game.hold(&[Rewind], 0.7).tick(&[]);
    assert!(!game.is_dead() && game.at("green").y < held.entities[1].body.pos.y);
}

#[test]
fn input_is_not_history() {
    let mut game = after_ten_seconds();
    game.hold(&[Rewind], 0.5).hold(&[Rewind, Jump, Freeze, Left], 0.5).hold(&[Jump, Freeze, Left], 0.3);
    assert!(game.body().is_grounded() && game.sim.dilation() == 1.0, "no phantom press");
    assert_eq!(game.body().vel.x, -6.0, "the keys are seen as they are now");
}

#[test]
fn a_restart_starts_everything_afresh() {
    let mut game =
        Game::new(".\n@.*.g..\n#######", "powers = ['rewind', 'echo']\n[crate.green]\nglyph = 'g'\nclock = 'immune'");
    let start = game.sim.world().clone();
    game.hold(&[Right], 1.5).hold(&[Rewind], 1.0).wait(0.2);
    assert!(game.sim.shards_taken() == 1 && game.all("echo").len() == 1);
    assert_eq!((game.tick(&[Restart]).sim.world().clone(), game.sim.frames()), (start, 0..=0));
}

#[test]
fn a_level_without_rewind_refuses_it() {
    let mut game = Game::on_a_plain("powers = []");
    assert_eq!(game.wait(1.0).hold(&[Rewind], 1.0).frame(), 120);
    assert_eq!(game.events, [Event::Refused(crate::game::level::Power::Rewind, Seat::First)]);
}

#[test]
fn a_slow_rewind_is_smooth_on_a_fast_screen() {
    let mut game = after_ten_seconds().tuned("rewind.speed = 0.3");
    game.hold(&[Rewind], 0.5);
    let mut places = Vec::new();
    for _ in 0..30 {
        game.tick(&[Rewind]);
        places.extend([0.25, 0.5, 0.75, 1.0].map(|alpha| game.sim.interpolated(alpha).entities[0].body.pos.x));
    }
    places.windows(2).for_each(|pair| assert_near(pair[0] - pair[1], 0.1 * 0.3 / 4.0, 1e-4));
}
