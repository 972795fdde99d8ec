//! A guardian is any creature with a size, health, and switches that its health works.

use std::collections::HashSet;

use super::*;
use crate::game::time::ticks;
use crate::game::world::CueKind;

/// The player falls on its head, and bounces there.
fn guardian(keys: &str, tables: &str) -> Game {
    let it = format!("[walker.it]\nglyph = 'w'\nspeed = 0\nscale = 3\n{keys}");
    Game::new(".\n.\n.\n...@\n.\n.\n.\n...w......\n##########", &format!("{tables}\n{it}"))
}

fn health(game: &Game) -> f32 {
    game.the("it").kind.health().unwrap()
}

#[test]
fn a_creature_of_any_size_stands_on_the_floor_of_its_cell() {
    let rect = guardian("", "").the("it").body.rect();
    assert!(rect.size().abs_diff_eq(glam::vec2(2.7, 2.4), 1e-4) && (rect.max.y - 8.0).abs() < 1e-4);
}

#[test]
fn stomps_wear_it_down_but_not_while_it_has_mercy() {
    let mut game = guardian("health = 3\nstomp = 1\nmercy = 2", "");
    game.until(&[], |game| health(game) == 2.0);
    assert!(game.until(&[], |game| health(game) == 1.0) >= 120);
    game.until(&[], |game| !game.is_alive("it"));
    assert!(!game.is_dead());
}

#[test]
fn without_stomp_a_stomp_kills_and_at_nought_it_only_bounces() {
    assert!(!guardian("health = 50", "").wait(1.0).is_alive("it"));
    assert_eq!(health(guardian("stomp = 0", "").wait(3.0)), 1.0);
}

#[test]
fn fire_and_blasts_wear_it_down() {
    let mut game = guardian("health = 9\nstomp = 0", "cannon.gun = { at = [8, 7], delay = 0, every = 60 }");
    assert_eq!(health(game.wait(3.0)), 8.0);
    game.until(&[], |game| game.body().vel.y > 0.0);
    game.until(&[], |game| game.body().vel.y < 0.0);
    assert!(health(game.tap(Recall)) < 8.0);
}

#[test]
fn its_phases_are_switches_and_a_rewind_takes_them_back() {
    let phases =
        "relay.angry = { at = [0, 0], all = ['it <= 2', 'not it <= 1'] }\nexit.home = { at = [9, 7], switch = 'it' }";
    let mut game = guardian("health = 3\nstomp = 1", phases);
    for (left, angry) in [(3.0, false), (2.0, true), (1.0, false), (0.0, false)] {
        game.until(&[], |game| health(game) == left);
        assert_eq!((game.tick(&[]).is_on("angry"), game.is_open("home")), (angry, left == 0.0));
    }
    game.until(&[Rewind], |game| health(game) == 2.0);
    assert!(game.is_on("angry") && !game.is_open("home"));
}

#[test]
fn an_immune_guardian_keeps_its_wounds_through_a_rewind() {
    let mut game = guardian("health = 3\nstomp = 1\nclock = 'immune'", "");
    game.until(&[], |game| health(game) == 2.0);
    assert_eq!(health(game.hold(&[Rewind], 1.0)), 2.0);
}

#[test]
fn a_crowned_creature_cannot_be_possessed() {
    for crown in [false, true] {
        let mut game = Game::new(".\n@.w\n###", &format!("walker.it = {{ glyph = 'w', crown = {crown} }}"));
        assert_eq!(game.tap(Possess).sim.world().shared.possessed.is_none(), crown);
    }
}

#[test]
fn every_creature_and_every_part_of_a_fight_makes_its_sound() {
    let tables = "health = 99
        charger.king = { at = [8, 5], crown = true, health = 9, mercy = 9, stun = 9, stomp = 0 }
        shooter.newt = { at = [14, 5], sight = 0, warning = 0.1 }
        walker.guard = { at = [12, 5], speed = 0, health = 2, mercy = 0.1 }
        hopper.prince = { at = [10, 5], crown = true, pause = 99 }
        flyer.moth = { at = [5, 0], path = [[3, 0]] }
        relay.soon = { at = [0, 0], delay = 0.5 }
        region.here = { at = [2, 5] }
        hazard.fire = { at = [12, 0], switch = ['soon', 'here'] }
        story.line = { at = [2, 1], text = 'Now', switch = 'soon' }
        exit.home = { at = [15, 0], switch = 'guard' }";
    let mut game = Game::new(".\n.\n.\n.\n.\n..@.............\n################", tables);
    let mut heard = HashSet::new();
    for _ in 0..ticks(8.0) {
        heard.extend(game.tick(&[]).sim.world().cues.iter().map(|cue| cue.kind));
    }
    use CueKind::*;
    for cue in [Snort, Gallop, Crash, Roar, Swell, Spit, Yelp, Flutter, Relay, Chime, Flare, Voice, Unbar] {
        assert!(heard.contains(&cue), "{cue:?} is not among {heard:?}");
    }
}
