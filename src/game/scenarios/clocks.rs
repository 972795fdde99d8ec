//! Where the immune clock meets the world's.

use super::*;
use crate::game::sim::Mode;

#[test]
fn a_rewind_leaves_shards_taken() {
    let mut game = Game::new(".\n@.*^\n####", "");
    game.hold(&[Right], 1.0).hold(&[Rewind], 2.0).tick(&[]);
    assert_eq!((game.sim.shards_taken(), game.pos().x, game.is_dead()), (1, 0.5, false));
}

#[test]
fn only_a_live_player_takes_a_shard_or_finishes_a_level() {
    for prize in ['*', 'E'] {
        // The thorns kill at once, and the body falls through the prize, forwards and then backwards.
        let map = format!(".\n@\n{prize}\n#");
        let mut game = Game::new(&map, "[thorns.it]\nat = [0, 0]");
        game.until(&[], |game| game.feet() > 2.6);
        game.hold(&[Rewind], 0.3);
        assert_eq!((game.sim.shards_taken(), game.sim.mode()), (0, Mode::Rewind));
        let alive = Game::new(&map, "").wait(0.5).clone();
        assert!(alive.sim.shards_taken() == 1 || alive.sim.mode() == Mode::Won);
    }
}

#[test]
fn an_immune_key_stays_in_the_hand_of_a_rewinding_player() {
    let mut game = Game::new(
        "D......\nD.@....\n####.##\n####.##\n####.##\n####g##\n#######",
        "[key.green]\nglyph = 'g'\nclock = 'immune'",
    );
    game.walk_to(4.5).wait(1.0);
    assert!(game.player().has_key);
    game.hold(&[Rewind], 3.0);
    assert!(game.at("green").distance(game.pos()) < 0.5 && game.feet() == 2.0);
    assert!(game.hold(&[Left], 0.5).is_open("door#1"));
}

#[test]
fn a_key_is_reused_on_an_immune_door() {
    let mut game = Game::new("D.....G\nD..@k.G\n#######", "[door.green]\nglyph = 'G'\nclock = 'immune'");
    game.hold(&[Right], 1.0).hold(&[Rewind], 0.75).hold(&[Left], 1.5);
    assert!(game.is_open("green") && game.is_open("door#1"));
}

#[test]
fn an_immune_key_is_wasted_on_a_door_that_rewinds() {
    let mut game = Game::new("....D\n@.g.D\n#####", "[key.green]\nglyph = 'g'\nclock = 'immune'");
    assert!(game.hold(&[Right], 1.0).is_open("door#1"));
    assert!(!game.hold(&[Rewind], 1.0).hold(&[Right], 1.0).is_open("door#1") && game.find("green").is_none());
}

#[test]
fn a_gate_reads_its_switch_whatever_their_clocks() {
    let open_after_rewind = |lever, gate| {
        let tables = format!(
            "[lever.a]\nglyph = 'a'\nclock = '{lever}'\n[gate.it]\nglyph = 'G'\nswitch = 'a'\nclock = '{gate}'"
        );
        let mut game = Game::new(".\n@a.G\n####", &tables);
        assert!(game.wait(1.0).tap(Use).wait(1.0).is_open("it"));
        (game.hold(&[Rewind], 1.5).is_open("it"), game.tick(&[]).is_open("it"))
    };
    assert_eq!(open_after_rewind("immune", "world"), (false, true));
    assert_eq!(open_after_rewind("world", "immune"), (false, false));
    assert_eq!(open_after_rewind("immune", "immune"), (true, true));
}

#[test]
fn an_immune_thing_is_carried_by_a_platform_that_rewinds_at_any_speed() {
    for kind in ["crate", "key", "walker"] {
        let still = if kind == "walker" { "speed = 0" } else { "" };
        let mut game = Game::new(
            &format!("{}..g.............\n.PPP...........@\n...............#", ".\n".repeat(8)),
            &format!(
                "[{kind}.green]\nglyph = 'g'\nclock = 'immune'\n{still}\n[platform.it]\nglyph = 'P'\npath = [[6, 0], [8, -6]]\nspeed = 3"
            ),
        );
        let seat = game.wait(9.0).at("green") - game.at("it");
        for keys in [&[Rewind][..], &[Rewind, Down]].repeat(4) {
            game.hold(keys, 0.2);
            assert!((game.at("green") - game.at("it")).distance(seat) < 0.01, "{kind}");
        }
        assert!(game.frame() < 180);
    }
}

#[test]
fn an_immune_crate_falls_when_its_floor_is_rewound_away() {
    let tables = "[lever.a]\nglyph = 'a'\n[gate.floor]\nglyph = 'G'\nswitch = 'a'\ninvert = true\n[crate.green]\nglyph = 'g'\nclock = 'immune'";
    let mut game = Game::new(".\n@ag.....\n###GGG##\n###...##\n########", tables);
    game.wait(1.0).tap(Use).until(&[Right], |game| game.at("green").x > 4.3);
    assert_near(game.wait(0.5).at("green").y, 1.5, 0.02);
    assert_near(game.hold(&[Rewind], 3.0).at("green").y, 3.5, 0.02);
}

#[test]
fn a_player_who_resumes_inside_an_immune_solid_is_put_out_or_crushed() {
    let resume_under = |map| {
        let mut game = Game::new(
            map,
            "[platform.it]\nglyph = 'P'\nclock = 'immune'\npath = [[0, 2]]\nroute = 'once'\nspeed = 0.5",
        );
        game.hold(&[Right], 2.0).wait(3.0).hold(&[Rewind], 6.0).tick(&[]);
        (game.is_dead(), game.pos())
    };
    let (dead, pos) = resume_under("#PP########\n#PP########\n#..........\n#@.........\n###########");
    assert!(!dead && pos.x > 1.0 && pos.y < 3.5, "{pos}");
    assert!(pos.x >= 3.34 || pos.y < 1.31, "{pos}");
    let (dead, _) = resume_under("#PPPPP#####\n#PPPPP#####\n#PPPPP#####\n#..........\n#@.........\n###########");
    assert!(dead);
}

#[test]
fn holding_time_keeps_an_immune_plate_charging() {
    let mut game = Game::new("a\n.\n.\n@\n#", "[plate.a]\nglyph = 'a'\nclock = 'immune'\ncharge = 3");
    game.hold(&[Jump], 0.4).tick(&[Rewind]).hold(&[Rewind, Up], 2.0);
    assert!(!game.is_on("a") && game.hold(&[Rewind], 1.0).is_on("a"));
}

#[test]
fn an_immune_creature_cannot_hurt_a_rewinding_player() {
    let mut game = Game::new(".\n...@..........w\n###############", "[walker.it]\nglyph = 'w'\nclock = 'immune'");
    game.wait(4.5).hold(&[Rewind], 1.8).tick(&[]);
    assert!(game.at("it").x < 2.5 && !game.is_dead());
}

fn anchor_room() -> Game {
    Game::new(".\n.\n.\n@.............\n###oo#AAAA####", "[crumble.bridge]\nglyph = 'o'\n[anchor.it]\nglyph = 'A'")
}

#[test]
fn on_an_anchor_the_player_stays_live_while_the_world_rewinds() {
    let mut game = anchor_room();
    game.walk_to(7.0).wait(1.0);
    assert!(game.all("crumble").is_empty());
    game.hold(&[Rewind, Right], 0.3).hold(&[Rewind], 3.0);
    assert_eq!((game.frame(), game.all("crumble").len()), (0, 2));
    assert_near(game.tick(&[]).pos().x, 8.8, 0.15);
}

#[test]
fn an_anchor_keeps_its_rider_as_it_rises_through_a_ledge() {
    for (speed, pauses) in [0.7, 1.5, 2.0, 3.7].into_iter().flat_map(|speed| [(speed, false), (speed, true)]) {
        let lift =
            format!("anchor.it = {{ at = [0, 2], size = [5, 1], path = [[0, 5]], speed = {speed}, route = 'once' }}");
        let mut game = Game::new(".\n....@\n.\n.\n===\n.\n.\n.\n#####", &lift);
        game.until(&[], |game| game.feet() > 6.5);
        game.walk_to(1.5).until(&[Rewind], |game| game.feet() < 4.1);
        while game.frame() > 0 {
            // A standstill exactly level with the ledge is on both, and there the ledge counts.
            if pauses && (game.feet() - 4.0).abs() > 0.005 {
                game.tick(&[Rewind, Down]).tick(&[Rewind]).tick(&[Rewind, Up]);
            } else {
                game.tick(&[Rewind]);
            }
            assert!(game.sim.own().is_anchored(), "at {speed}, with the feet at {}", game.feet());
        }
        assert_near(game.feet(), 2.0, 0.01);
    }
}

#[test]
fn a_lever_is_pulled_once_from_an_anchor_however_soon_after_a_rewind() {
    for (clock, ticks) in ["world", "immune"].into_iter().flat_map(|clock| (0..20).map(move |ticks| (clock, ticks))) {
        let tables = format!("anchor.stone.glyph = 'A'\nlever.it = {{ at = [0, 1], clock = '{clock}' }}");
        let mut game = Game::new(".\n@\nAA", &tables).with_default_curves();
        game.wait(2.0).hold(&[Rewind], 1.0).ticks(&[], ticks).tick(&[Use]).wait(1.0);
        assert!(game.is_on("it"), "{clock}, after {ticks} ticks");
    }
}

#[test]
fn stepping_off_an_anchor_the_player_rewinds_from_their_own_newest_frame() {
    let mut game = anchor_room();
    game.walk_to(7.0).wait(5.0);
    let mut path = Vec::new();
    while game.sim.own().is_anchored() {
        path.push(game.tick(&[Rewind, Right]).pos());
    }
    path.pop();
    assert!(path.len() > 25);
    for expected in path.iter().rev() {
        assert_eq!(game.tick(&[Rewind, Right]).pos(), *expected);
    }
}

#[test]
fn a_seeking_creature_is_solid_and_hurts_but_cannot_be_changed() {
    let mut game = Game::new(".\n.\n@...w\nAAAAA", "[anchor.it]\nglyph = 'A'\n[walker.sitter]\nglyph = 'w'\nspeed = 0");
    game.wait(3.0).until(&[Rewind, Right], |game| !game.player().is_alive());
    assert!(game.is_alive("sitter") && game.pos().x < 3.75);
}

#[test]
fn spawned_things_take_their_parents_clock_and_are_bounded() {
    let tables = "[cannon.it]\nglyph = 'C'\nclock = 'immune'\ndirection = 'up'\nevery = 0.1\nspeed = 1\nlimit = 5";
    let mut game = Game::new(".\n@..C\n####", tables);
    let ids = |game: &Game| game.all("fireball").iter().map(|shot| shot.body.id).collect::<Vec<_>>();
    let before = ids(game.wait(2.0));
    assert_eq!(before.len(), 5);
    assert!(ids(game.hold(&[Rewind], 1.0))[0] > before[4], "an immune cannon fires on");
    assert!(game.all("fireball").iter().all(|shot| shot.body.clock == crate::game::level::Clock::Immune));
}

#[test]
fn a_shot_has_the_same_id_when_its_moment_is_played_again() {
    let mut game = Game::new(".\n@#......C\n#########", "[cannon.it]\nglyph = 'C'\nevery = 0.5");
    let first = game.wait(2.2).entities();
    assert_eq!(game.hold(&[Rewind], 1.5).wait(1.5).entities(), first);
}
