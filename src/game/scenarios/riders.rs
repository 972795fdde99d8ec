use glam::Vec2;

use super::*;
use crate::game::level::spec::{Property, Spec};
use crate::game::world::{Id, find};

const FERRY: &str = "[platform.ferry]\nglyph = 'P'\nspeed = 3";

#[test]
fn a_rider_keeps_its_place_on_its_carrier_on_every_tick_whichever_of_the_two_is_live() {
    let script: [(&[Hold], u32); 6] =
        [(&[Right], 70), (&[Freeze], 30), (&[Rewind], 45), (&[Left], 20), (&[Freeze], 20), (&[Ring], 20)];
    let clocks = ["world", "immune", "place", "reversed"];
    let mut pairs = 0;
    for spec in Spec::defaults().filter(|spec| spec.is(Property::Rider)) {
        for (own, carriers) in clocks.into_iter().flat_map(|own| clocks.map(|carriers| (own, carriers))) {
            let (is_taped, kind) = (clocks[2..].contains(&own), spec.kind());
            let acts = spec.is(Property::Bulky) || spec.is(Property::Switch) || ["hazard", "rope"].contains(&kind);
            let is_refused = is_taped && (spec.is(Property::AnswersThePlayer) || (acts && own != carriers));
            if is_refused || (spec.is(Property::AlwaysImmune) && own != "immune") {
                continue;
            }
            let required = match kind {
                "sign" | "story" => "text = ''".to_owned(),
                "rope" => format!("holds = 'bob'\n[ball.bob]\nat = [2, 3]\nclock = '{own}'"),
                _ => String::new(),
            };
            let tables = format!(
                "tape.seconds = 2\n{FERRY}\npath = [[5, 1]]\nclock = '{carriers}'
                [{kind}.it]\nglyph = 'x'\nrides = 'ferry'\nclock = '{own}'\n{required}"
            );
            let mut game = Game::new("..x\n.PP\n.\n.\n.\n@...........\n############", &tables).with_default_curves();
            let (offset, start, mut furthest) = (game.at("it") - game.at("ferry"), game.at("ferry"), 0.0_f32);
            assert!(offset.abs_diff_eq(Vec2::new(0.5, -1.0), 0.26), "{kind} starts at {offset}");
            for keys in script.iter().flat_map(|&(keys, ticks)| std::iter::repeat_n(keys, ticks as usize)) {
                let between = game.tick(keys).sim.interpolated(0.4).entities;
                for entities in [&game.sim.world().entities, &between] {
                    let [rider, ferry] = [0, 1].map(|index| find(entities, Id::of_thing(index)).unwrap().body.pos);
                    assert!((rider - ferry).abs_diff_eq(offset, 1e-4), "a {own} {kind} on a {carriers} ferry");
                    furthest = furthest.max(ferry.distance(start));
                }
            }
            assert!(furthest > 0.5);
            pairs += 1;
        }
    }
    assert!(pairs > 130, "{pairs}");
}

#[test]
fn riding_on_something_immune_does_not_drain_the_window_in_a_freeze() {
    let tables = format!("thorns.it = {{ glyph = 'x', rides = 'ferry' }}\n{FERRY}\npath = [[4, 0]]\nclock = 'immune'");
    let mut game = Game::new("..x\n..P\n.\n@.......\n########", &tables);
    let frame = game.tap(Freeze).wait(0.1).frame();
    assert_eq!(game.wait(0.5).frame(), frame);
    assert!(game.at("it").x > 4.0);
}

#[test]
fn thorns_hurt_and_a_shard_is_taken_where_they_have_been_carried() {
    let riders = "thorns.it = { glyph = 'x', rides = 'ferry' }\nshard.prize = { glyph = 's', rides = 'ferry' }";
    let mut game = Game::new("....PP\n.\n@...sx\n######", &format!("{riders}\n{FERRY}\npath = [[-5, 0]]"));
    game.until(&[], |game| game.sim.shards_taken() == 1);
    assert!(!game.is_dead() && game.wait(0.5).is_dead());
}

#[test]
fn a_riding_plate_is_pressed_by_a_passenger_and_not_by_its_carrier() {
    let plates = "plate.deck = { at = [0, 1], rides = 'ferry' }\nplate.hull = { at = [1, 2], rides = 'ferry' }";
    let mut game = Game::new(".\n@\nPP......\n.\n########", &format!("{plates}\n{FERRY}\npath = [[5, 0]]"));
    assert!(game.wait(1.5).is_on("deck") && !game.is_on("hull") && game.pos().x > 4.0);
}

#[test]
fn a_riding_cannon_fires_from_where_it_is() {
    let cannon = "cannon.gun = { glyph = 'x', rides = 'ferry', direction = 'up', every = 1 }";
    let mut game = Game::new(".\n.x\n.P\n.\n@.......\n########", &format!("{cannon}\n{FERRY}\npath = [[5, 0]]"));
    game.until(&[], |game| !game.all("fireball").is_empty());
    assert_eq!(game.all("fireball")[0].body.pos.x, game.at("gun").x);
    assert!(game.at("gun").x > 4.0);
}

#[test]
fn a_creature_that_dies_lets_go_of_its_rider() {
    let tables = "walker.it = { glyph = 'w', reckless = true }\nshard.prize = { glyph = 's', rides = 'it' }";
    let mut game = Game::new(".......s\n@#.^...w\n########", tables);
    game.until(&[], |game| !game.is_alive("it"));
    let left_at = game.at("prize");
    assert!(left_at.x < 4.6 && game.wait(3.0).at("prize") == left_at);
    game.until(&[Rewind], |game| game.at("prize").x > 7.0);
}

fn ladder(path: &str) -> Game {
    let tables = format!(
        "ladder.steps = {{ glyph = 'L', rides = 'ferry' }}\nregion.aloft = {{ at = [0, 6], size = [20, 1], once = true }}
        {FERRY}\npath = {path}\nswitch = 'aloft'"
    );
    let map = format!(".\n.\n.\n.LPP\n{}.@\n{}", ".L\n".repeat(5), "#".repeat(20));
    Game::new(&map, &tables)
}

#[test]
fn a_ladder_carries_its_climber_who_can_climb_on_and_off_its_top() {
    for path in ["[[15, 0]]", "[[3, -20]]", "[[0, 1]]"] {
        let mut game = ladder(path);
        game.until(&[Up, Jump], |game| game.player().legs.climbing);
        let grip = game.hold(&[Up], 0.2).wait(0.1).pos() - game.at("steps");
        assert!((game.wait(0.5).pos() - game.at("steps")).abs_diff_eq(grip, 0.01), "{path}");
        game.land(&[Up]).wait(0.2);
        assert_near(game.feet(), game.the("steps").body.rect().min.y, 0.01);
        assert_near(game.pos().x, game.at("steps").x, 0.1);
        game.hold(&[Down], 0.5);
        assert!(game.player().legs.climbing, "{path}");
        assert_near(game.feet() - game.the("steps").body.rect().min.y, 2.0, 0.2);
    }
}

#[test]
fn a_jump_from_a_moving_ladder_keeps_its_speed() {
    let mut game = ladder("[[15, 0]]");
    game.until(&[Up, Jump], |game| game.player().legs.climbing);
    let from = game.wait(0.3).pos().x;
    assert_near(game.hold(&[Jump], 0.5).pos().x - from, 1.5, 0.1);
}
