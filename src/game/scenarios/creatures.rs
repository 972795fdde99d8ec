use super::*;

const SITTER: &str = "[walker.it]\nglyph = 'w'\nspeed = 0";

/// The least and greatest x that the creature reaches in so many seconds.
fn range(game: &mut Game, name: &str, seconds: u32) -> (f32, f32) {
    (0..seconds * 60)
        .map(|_| game.tick(&[]).at(name).x)
        .fold((f32::MAX, 0.0), |(low, high), x| (low.min(x), high.max(x)))
}

#[test]
fn a_walker_turns_at_walls_edges_and_spikes() {
    let (left, right) = range(&mut Game::new(".\n@#..w...\n#######.", ""), "walker#1", 10);
    assert_near(left, 2.45, 0.01);
    assert_near(right, 6.55, 0.08);
    let mut spiked = Game::new(".\n@.^..w.\n#######", "");
    assert!(range(&mut spiked, "walker#1", 10).0 > 3.2 && spiked.is_alive("walker#1"));
}

#[test]
fn a_walker_crosses_slopes() {
    let mut game = Game::new(".\n....../#\\...\n@#.../###\\.w\n############", "");
    let (left, right) = range(&mut game, "walker#1", 12);
    assert!(left < 2.5 && right > 11.4, "{left} {right}");
}

#[test]
fn a_reckless_walker_falls_into_a_hole_of_one_tile() {
    let mut game = Game::new(".\n@#...w\n###.##", "[walker.it]\nglyph = 'w'\nreckless = true");
    assert!(!game.wait(2.0).is_alive("it"));
}

#[test]
fn a_creatures_touch_hurts() {
    assert!(Game::new(".\n@..w\n####", "").wait(2.0).is_dead());
}

#[test]
fn a_stomp_kills_and_bounces_higher_after_a_longer_fall() {
    let bounce = |drop: usize| {
        let mut game = Game::new(&format!(".\n.\n.\n.\n@\n{}w\n#", ".\n".repeat(drop)), SITTER);
        game.until(&[], |game| !game.is_alive("it"));
        game.highest_rise(&[], 1.0)
    };
    assert_near(bounce(1), 2.5, 0.02);
    assert_near(bounce(5), 3.8, 0.15);
    assert_near(bounce(20), 5.0, 0.02);
}

#[test]
fn a_second_stomp_bounces_higher() {
    let mut game = Game::new(".\n.\n.\n.\n@......\n.\nw...w..\n#######", SITTER);
    game.until(&[], |game| !game.is_alive("it#1"));
    game.until(&[Right], |game| !game.is_alive("it#2"));
    assert_near(game.highest_rise(&[], 1.0), 3.75, 0.1);
    assert!(!game.is_dead());
}

#[test]
fn a_hopper_leaps_to_its_height_and_rebounds_from_walls() {
    let mut game = Game::new(".#\n.#\n.#\n.#\n@#...h...\n#########", "[hopper.it]\nglyph = 'h'\nheight = 2");
    let top = (0..120).map(|_| game.tick(&[]).at("it").y).fold(f32::MAX, f32::min);
    assert_near(4.6 - top, 2.0, 0.01);
    assert!(range(&mut game, "it", 8).1 > 7.0);
}

#[test]
fn a_creature_carries_a_key_through_a_door_and_drops_another_when_it_dies() {
    let mut game = Game::new(".\n@#^.k.D.k.w\n###########", "[walker.it]\nglyph = 'w'\nreckless = true");
    game.wait(8.0);
    assert!(game.is_open("door#1") && !game.is_alive("it"));
    assert!(game.at("key#1").x < 3.5);
    assert_near(game.at("key#1").y, 1.7, 0.001);
}

#[test]
fn fire_kills_a_creature_and_goes_out() {
    let mut game =
        Game::new(".\n@..w...C\n########", &format!("{SITTER}\n[cannon.gun]\nglyph = 'C'\ndelay = 0\nevery = 9"));
    assert!(!game.wait(2.0).is_alive("it") && !game.is_dead());
}
