use super::*;
use crate::game::level::Power;
use crate::game::sim::Event;

const REFUSED: Event = Event::Refused(Power::Recall, Seat::First);

fn is_flying(game: &Game) -> bool {
    game.player().recall.flight.is_some()
}

fn recall(game: &mut Game) -> &mut Game {
    assert!(is_flying(game.tick(&[Recall])));
    game.until(&[], |game| !is_flying(game));
    game
}

/// Runs right at full speed for over three seconds, to x = 64.3.
fn run_up(rest: &str) -> Game {
    let mut game = Game::on_a_plain(rest);
    game.hold(&[Right], 4.0);
    game
}

#[test]
fn the_player_lands_where_they_were_three_seconds_ago_with_the_velocity_they_had() {
    let mut game = Game::on_a_plain("");
    let then = *game.hold(&[Right], 1.0).hold(&[Right, Jump], 0.1).body();
    game.hold(&[Right], 3.0);
    assert_eq!((recall(&mut game).pos(), game.body().vel), (then.pos, then.vel));
}

#[test]
fn it_holds_for_a_fifth_of_a_second_and_flies_for_four_fifths_while_the_world_slows() {
    let mut game = run_up("");
    let from = game.pos();
    assert_eq!(game.tick(&[Recall]).ticks(&[], 11).pos(), from);
    assert_eq!(game.sim.dilation(), 0.2);
    assert_near(game.ticks(&[], 12).pos().x, from.x - 18.0 / 16.0, 0.01);
    assert_near(game.ticks(&[], 12).pos().x, from.x - 9.0, 0.01);
    assert_eq!(game.ticks(&[], 9).sim.dilation(), 0.2);
    let rates: Vec<f32> = (0..15).map(|_| game.tick(&[]).sim.dilation()).collect();
    assert!(rates.is_sorted_by(|a, b| a < b) && rates[14] == 1.0 && !is_flying(&game), "{rates:?}");
}

#[test]
fn the_flight_keeps_the_rhythm_of_the_path() {
    let mut game = Game::on_a_plain("").tuned("recall.flight.curve = 'linear'");
    let paused = game.hold(&[Right], 1.0).wait(1.0).pos();
    game.hold(&[Right], 1.0).tick(&[Recall]);
    let lingered = (0..59).filter(|_| game.tick(&[]).pos() == paused).count();
    assert!((14..=16).contains(&lingered), "{lingered}");
}

#[test]
fn power_grows_with_the_path_and_is_full_at_thirty_tiles() {
    let power = |game: &Game| game.sim.own().recall_trail().power(&game.sim.config().recall);
    assert_near(power(&run_up("")), 0.6, 0.001);
    assert_near(power(run_up("").wait(2.0)), 0.2, 0.01);
    let mut falling = Game::new(&format!(".\n@\n{}#", ".\n".repeat(60)), "");
    assert_eq!(power(falling.wait(2.0)), 1.0);
}

#[test]
fn the_blast_falls_off_from_its_centre_and_throws_survivors() {
    let sitter = |name, column, health| format!("[walker.{name}]\nat = [{column}, 4]\nspeed = 0\nhealth = {health}\n");
    let mut game =
        run_up(&[sitter("weak", 65, 1), sitter("near", 65, 9), sitter("far", 66, 9), sitter("out", 68, 9)].concat());
    game.tick(&[Recall]);
    let harm = |name| 9.0 - game.the(name).kind.health().unwrap();
    let expected = |x: f32| 1.8 * (1.0 - (x - 0.45 - game.pos().x) / 3.0);
    assert_near(harm("near"), expected(65.5), 0.01);
    assert_near(harm("far"), expected(66.5), 0.01);
    assert!(harm("out") == 0.0 && !game.is_alive("weak"));
    game.wait(3.0);
    assert!(game.at("near").x - 65.5 > game.at("far").x - 66.5 && game.at("far").x > 66.8);
    assert!(game.find("weak").is_none(), "the dead tumble away");
}

#[test]
fn the_blast_throws_crates_and_balls() {
    let mut game = run_up("[crate.box]\nat = [65, 4]\n[ball.it]\nat = [66, 3]");
    recall(&mut game).wait(2.0);
    assert!(game.at("box").x > 67.0 && game.at("it").x > 68.0, "{} {}", game.at("box"), game.at("it"));
}

#[test]
fn a_brittle_wall_breaks_for_a_blast_of_at_least_its_strength() {
    let breaks = |strength, column| {
        let mut game = run_up(&format!("[brittle.it]\nat = [{column}, 2]\nsize = [1, 3]\nstrength = {strength}"));
        game.tap(Recall).find("it").is_none()
    };
    assert!(breaks(0.6, 66) && !breaks(0.62, 66) && !breaks(0.1, 68));
}

#[test]
fn the_flight_passes_unharmed_through_anything() {
    let tables = "[lever.a]\nat = [40, 4]\nseconds = 3.2\n[gate.wall]\nat = [55, 0]\nsize = [1, 5]\nswitch = 'a'";
    let mut game = Game::on_a_plain(&format!("{tables}\n[walker.it]\nat = [38, 4]\nfacing = 'right'\nspeed = 4"));
    game.tap(Use).hold(&[Right], 3.5);
    assert!(!game.is_open("wall") && game.at("it").x > 50.0);
    assert!(recall(&mut game).pos().x < 44.0 && !game.is_dead());
}

#[test]
fn it_heals_to_the_health_of_then() {
    let mut game = run_up("health = 3\n[thorns.early]\nat = [42, 4]\n[thorns.late]\nat = [60, 4]");
    assert_eq!((game.player().health, recall(&mut game).player().health), (1, 2));
}

#[test]
fn the_cooldown_is_three_seconds_from_the_landing() {
    let mut game = run_up("");
    recall(&mut game).ticks(&[Right], 178).tap(Recall);
    assert_eq!(game.events, [REFUSED]);
    assert!(is_flying(game.tick(&[Recall])));
}

#[test]
fn it_refuses_with_under_a_tile_and_a_half_of_path() {
    let mut game = Game::on_a_plain("");
    assert_eq!(game.walk_to(41.8).tap(Recall).events, [REFUSED]);
    assert!(is_flying(game.walk_to(42.3).tick(&[Recall])));
}

#[test]
fn only_the_player_goes_back_and_what_they_carry_comes_along() {
    let mut game = run_up("[key.it]\nat = [60, 4]\n[platform.ferry]\nat = [1, 1]\npath = [[100, 0]]");
    let ferry = game.at("ferry").x;
    recall(&mut game);
    assert!(game.at("ferry").x > ferry && game.at("it").distance(game.pos()) < 0.5);
}

#[test]
fn the_trail_starts_no_earlier_than_the_last_landing() {
    let mut game = run_up("").tuned("recall.cooldown = 0");
    let landing = recall(&mut game).pos();
    game.hold(&[Right], 1.0);
    assert_eq!(recall(&mut game).pos(), landing);
}

#[test]
fn it_works_the_same_near_the_windows_floor() {
    let mut game = run_up("window = 1");
    let expected = recall(&mut game.clone()).pos();
    game.hold(&[Right], 1.0).hold(&[Rewind], 5.0);
    assert_eq!(recall(&mut game).pos(), expected);
}

#[test]
fn a_blocked_landing_moves_to_the_nearest_free_point_of_the_trail() {
    let mut game =
        Game::on_a_plain("[lever.a]\nat = [40, 4]\nseconds = 3\n[gate.it]\nat = [45, 2]\nsize = [3, 3]\nswitch = 'a'");
    game.tap(Use).hold(&[Right], 4.0);
    assert_near(recall(&mut game).pos().x, 48.4, 0.06);
    assert!(!game.wait(0.5).is_dead());
}

#[test]
fn a_recall_and_its_cooldown_rewind() {
    let mut game = run_up("[brittle.it]\nat = [66, 4]");
    let before = game.entities();
    let mid_flight = game.tick(&[Recall]).ticks(&[], 30).entities();
    let landed = game.ticks(&[], 29).entities();
    assert_eq!(game.wait(1.0).ticks(&[Rewind], 89).entities(), mid_flight);
    assert_eq!(game.ticks(&[], 29).entities(), landed);
    assert_eq!(game.ticks(&[Rewind], 60).entities(), before);
}
