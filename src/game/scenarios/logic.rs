use super::*;
use crate::game::sim::Mode;

/// The player can pull `west` where they start, and `east` at x = 5.5.
fn levers(tables: &str) -> Game {
    let levers = "lever.west.at = [1, 2]\nlever.east.at = [5, 2]";
    Game::new(".\n.\n.@..........\n############", &format!("{levers}\n{tables}"))
}

#[test]
fn a_relay_reads_state_each_tick_as_a_gate_does() {
    let mut game = levers(
        "relay.either = { at = [0, 0], any = ['west', 'east'] }
        relay.both = { at = [1, 0], all = ['west', 'east'] }
        relay.neither = { at = [2, 0], all = 'not either' }",
    );
    let states = |game: &Game| ["either", "both", "neither"].map(|name| game.is_on(name));
    assert_eq!(states(&game), [false, false, true]);
    assert_eq!(states(game.tap(Use)), [true, false, false]);
    assert_eq!(states(game.walk_to(5.5).tap(Use)), [true, true, false]);
    game.until(&[Rewind], |game| !game.is_on("west"));
    assert_eq!(states(&game), [false, false, true]);
}

#[test]
fn a_signal_crosses_any_chain_of_relays_as_soon_as_it_crosses_none() {
    let mut game = levers(
        "relay.third = { at = [0, 0], all = 'second' }
        relay.second = { at = [1, 0], all = 'first' }
        relay.first = { at = [2, 0], all = 'west' }
        gate.direct = { at = [9, 2], switch = 'west' }
        gate.chained = { at = [10, 2], switch = 'third' }",
    );
    game.until(&[Use], |game| game.is_open("direct"));
    assert!(game.is_open("chained"));
}

#[test]
fn a_delay_repeats_even_a_short_pulse_so_much_later() {
    let mut game =
        levers("relay.now = { at = [0, 0], all = 'west' }\nrelay.later = { at = [1, 0], all = 'west', delay = 1 }");
    let keys = |tick: u32| if [0, 6, 20, 90].contains(&tick) { &[Use][..] } else { &[] };
    let states: Vec<_> = (0..200).map(|tick| (game.tick(keys(tick)).is_on("now"), game.is_on("later"))).collect();
    assert_eq!(states.iter().filter(|state| state.0).count(), 76);
    assert!(states.iter().zip(&states[60..]).all(|(then, now)| then.0 == now.1));
}

#[test]
fn a_relays_delay_counts_its_own_time() {
    let relay = |name: &str, keys: &str| format!("relay.{name} = {{ at = [0, 0], all = 'west', {keys} }}\n");
    let relays =
        [("slow", "delay = 1, rate = 0.5"), ("green", "delay = 1, clock = 'immune'"), ("instant", "delay = 0")];
    let mut game = levers(&relays.map(|(name, keys)| relay(name, keys)).concat());
    game.tap(Freeze).tap(Use).wait(3.0);
    assert_eq!(["slow", "green", "instant"].map(|name| game.is_on(name)), [false, true, true]);
    assert_eq!(game.until(&[Freeze], |game| game.is_on("slow")), 120);
}

#[test]
fn a_loop_with_a_delay_keeps_exact_time() {
    let mut game = levers("relay.beat = { at = [0, 0], all = 'not beat', delay = 0.5 }");
    game.until(&[], |game| game.is_on("beat"));
    for on in [false, true, false, true] {
        assert_eq!(game.until(&[], |game| game.is_on("beat") == on), 30);
    }
}

#[test]
fn a_delay_that_is_flooded_still_ends_as_its_switch_does() {
    let mut game = levers("relay.later = { at = [0, 0], all = 'west', delay = 5 }");
    for _ in 0..41 {
        game.tap(Use);
    }
    assert!(game.wait(5.1).is_on("later"));
}

#[test]
fn a_relay_or_a_region_with_once_stays_on() {
    let mut game =
        levers("relay.latch = { at = [0, 0], all = 'west', once = true }\nregion.line = { at = [3, 2], once = true }");
    game.tap(Use).tap(Use).walk_to(8.0);
    assert!(!game.is_on("west") && game.is_on("latch") && game.is_on("line"));
}

#[test]
fn a_lever_can_start_on_and_what_it_works_starts_so_too() {
    let room = |keys: &str| {
        let tables = format!("[lever.it]\nat = [0, 1]\non = true\n{keys}\n[gate.bars]\nat = [3, 1]\nswitch = 'it'");
        Game::new(".\n@...\n####", &tables)
    };
    assert!(room("").the("bars").kind.solidity().is_none());
    assert!(!room("").tap(Use).is_open("bars") && room("").tap(Use).tap(Use).is_open("bars"));
    assert!(!room("once = true").tap(Use).wait(0.5).tap(Use).is_on("it"));
    let mut timed = room("seconds = 1");
    assert!(!timed.tap(Use).wait(0.8).is_on("it") && timed.wait(0.3).is_on("it"));
}

#[test]
fn a_creatures_table_is_on_once_all_of_it_is_dead() {
    let tables = "walker.guards = { glyph = 'w', speed = 0 }\ngate.bars = { at = [8, 6], switch = 'guards' }";
    let mut game = Game::new(".\n.\n.\n.\n@........\n.\nw...w....\n#########", tables);
    game.until(&[], |game| !game.is_alive("guards#1"));
    assert!(!game.tick(&[Right]).is_open("bars"));
    game.until(&[Right], |game| !game.is_alive("guards#2"));
    assert!(game.wait(3.0).is_open("bars") && game.find("guards#2").is_none());
    game.until(&[Rewind], |game| game.is_alive("guards#2"));
    assert!(!game.is_open("bars"));
}

#[test]
fn a_region_is_on_while_the_player_is_in_it_and_for_nothing_else() {
    let mut game =
        levers("powers = ['rewind', 'echo']\nregion.hall = { at = [7, 0], size = [3, 3] }\ncrate.box.at = [9, 2]");
    assert!(!game.wait(0.5).is_on("hall") && game.walk_to(7.5).wait(1.0).is_on("hall"));
    game.until(&[Rewind], |game| game.pos().x < 3.0);
    game.until(&[], |game| game.all("echo").first().is_some_and(|echo| echo.body.pos.x > 7.2));
    assert!(!game.is_on("hall"));
}

#[test]
fn an_exit_is_shut_until_switched() {
    let mut game = levers("exit.home = { at = [3, 2], switch = 'east' }");
    assert_eq!(game.walk_to(5.5).sim.mode(), Mode::Forward);
    assert!(!game.is_open("home") && game.tap(Use).is_open("home"));
    game.until(&[Left], |game| game.sim.mode() == Mode::Won);
}

#[test]
fn an_exit_that_is_entered_by_a_press_answers_only_the_player() {
    let tables = "exit.home = { at = [3, 1], enter = 'use' }\nwalker.host = { at = [3, 1], speed = 0 }";
    let mut game = Game::new(".\n.@....\n######", tables);
    assert_eq!(game.tap(Use).tap(Possess).tap(Use).sim.mode(), Mode::Forward);
    let mut game = levers("exit.home = { at = [3, 2], enter = 'use' }");
    assert_eq!(game.walk_to(3.5).sim.mode(), Mode::Forward);
    assert_eq!(game.tap(Use).sim.mode(), Mode::Won);
}

#[test]
fn a_creature_waits_for_its_switch() {
    for kind in ["walker", "hopper", "charger", "shooter"] {
        let mut game = levers(&format!("health = 9\n{kind}.it = {{ at = [8, 2], switch = 'west' }}"));
        let stirs = |game: &Game| game.at("it").x != 8.5 || !game.all("fireball").is_empty();
        assert!(!stirs(game.wait(2.0)), "{kind}");
        assert!(game.until(&[Use], stirs) < 60, "{kind}");
    }
}
