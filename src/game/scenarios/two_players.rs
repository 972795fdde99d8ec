//! The rules for two. Most are played with each player in each part, since neither may have an advantage.

use glam::Vec2;

use super::*;
use crate::common::files::Source;
use crate::game::level::{Level, Power};
use crate::game::sim::{Event, Mode};

const POWERS: &str = "powers = ['rewind', 'freeze', 'recall', 'ring']";

/// In the map, `1` is the player who is steered at first and `2` the other.
fn both_ways(map: &str, rest: &str, scenario: impl Fn(&mut Game, Seat, Seat)) {
    for (one, [first, second]) in Seat::BOTH.into_iter().zip([["@", "&"], ["&", "@"]]) {
        let mut game = Game::new(&map.replace('1', first).replace('2', second), &format!("{POWERS}\n{rest}"));
        scenario(game.steer(one, &[]).wait(0.1), one, one.other());
    }
}

fn plain(row: &str) -> String {
    format!(".\n.\n.\n.\n.\n.\n.\n.\n{row}\n{}", "#".repeat(60))
}

fn place(game: &Game, seat: Seat) -> Vec2 {
    game.sim.seated(seat).body.pos
}

#[test]
fn either_player_rewinds_both() {
    both_ways(&plain("..1..2"), "", |game, one, two| {
        let start = [one, two].map(|seat| place(game, seat));
        game.steer(one, &[Right]).hold(&[Right, Jump], 1.0).steer(one, &[]).hold(&[Rewind], 2.0);
        assert_eq!([one, two].map(|seat| place(game, seat)), start);
    });
}

#[test]
fn only_those_who_hold_the_rewind_set_its_speed() {
    both_ways(&plain("..1..2"), "", |game, one, _| {
        game.hold(&[Right], 3.0).tick(&[Rewind]).steer(one, &[Down]).tick(&[Rewind]);
        assert_eq!(game.sim.playhead().multiple(), 1.0);
        game.steer(one, &[Rewind]).tick(&[Rewind]).steer(one, &[Rewind, Down]).tick(&[Rewind]);
        assert_eq!(game.sim.playhead().multiple(), 2.0);
    });
}

#[test]
fn one_freezes_the_world_and_the_other_thaws_it_and_both_move_meanwhile() {
    both_ways(&plain("..1..2"), "crate.it.at = [20, 0]", |game, one, two| {
        let (height, from) = (game.tap(Freeze).at("it").y, place(game, two).x);
        game.steer(two, &[]).hold(&[Right], 1.0);
        assert!(game.at("it").y == height && place(game, two).x > from + 5.0);
        assert!(game.tap(Freeze).steer(one, &[]).wait(1.0).at("it").y > 8.0);
    });
}

#[test]
fn one_on_an_anchor_stays_live_while_the_other_is_rewound() {
    let map = ".\n.\n.1........2\nAAAAAAAA####################";
    both_ways(map, "anchor.it.glyph = 'A'", |game, one, two| {
        let start = place(game, two);
        game.steer(two, &[]).hold(&[Right], 2.0).steer(one, &[Rewind]).hold(&[Right], 0.8).wait(2.0);
        assert_eq!(place(game, two), start);
        assert_near(game.steer(one, &[]).wait(0.5).pos().x, 6.3, 0.2);
    });
}

#[test]
fn a_partners_rewound_jump_does_not_lift_anyone_off_an_anchor() {
    both_ways(".\n.\n..1\n.AA\n.\n...2\n######", "anchor.it.glyph = 'A'", |game, one, two| {
        game.steer(two, &[]).hold(&[Jump], 0.5).wait(0.7).steer(one, &[Rewind]).hold(&[Right], 0.1).wait(0.1);
        let edge = game.pos();
        assert!(edge.x > 2.9 && (0..90).all(|_| game.tick(&[]).pos() == edge));
    });
}

#[test]
fn two_who_freeze_together_freeze() {
    let mut game = Game::new(&plain("..@.&"), POWERS);
    assert_eq!(game.steer(Seat::First, &[Freeze]).hold(&[Freeze], 0.5).sim.dilation(), 0.0);
}

#[test]
fn the_edge_of_a_blast_does_not_cut_a_jump_short() {
    both_ways(&plain("..1..................2"), "", |game, _, two| {
        let floor = game.walk_to(18.8).steer(two, &[]).feet();
        let rise = game.ticks(&[Jump], 2).steer(two, &[Recall]).highest_rise(&[Jump], 1.0);
        assert!(rise > 2.0 && game.pos().x > 21.5 && game.feet() == floor, "{rise}, to {}", game.pos());
    });
}

#[test]
fn one_on_the_others_head_weighs_on_a_plank_too() {
    let map = ".\n.\n..1\n.\n..2...c\n..SSSSS\n.\n.\n#########";
    both_ways(
        map,
        "plank.it = { glyph = 'S', pivot = 0.5, swing = 15 }\ncrate.load = { glyph = 'c', weight = 1.5 }",
        |game, _, _| {
            assert!(game.wait(4.0).the("it").kind.loose().unwrap().angle < -0.2);
        },
    );
}

#[test]
fn each_has_their_own_recall_which_does_not_slow_the_world() {
    both_ways(&plain("..1.............................2"), "", |game, one, two| {
        let start = [one, two].map(|seat| place(game, seat));
        game.steer(one, &[Right]).hold(&[Right], 1.0).steer(one, &[]).tap(Recall);
        assert!(game.player().recall.flight.is_some() && game.sim.seated(two).player.recall.flight.is_none());
        assert_eq!(game.wait(0.3).sim.dilation(), 1.0);
        game.steer(two, &[]).tap(Recall).wait(1.5);
        assert_eq!(([one, two].map(|seat| place(game, seat)), &game.events[..]), (start, &[][..]));
    });
}

#[test]
fn a_blast_throws_the_partner_without_hurting_them() {
    both_ways(&plain("..1.........................2"), "", |game, _, two| {
        game.walk_to(28.2).tap(Recall).steer(two, &[]);
        let rise = game.highest_rise(&[], 1.5);
        assert!(rise > 2.0 && game.pos().x > 32.5, "{rise} up, to {}", game.pos());
        assert_eq!((game.player().health, game.player().mercy), (1, 0.0));
    });
}

#[test]
fn there_is_one_ring_and_either_may_carry_it() {
    let mut game = Game::new(&plain("..@.....&"), POWERS);
    game.steer(Seat::Second, &[]).tap(Ring).steer(Seat::First, &[]).tap(Ring);
    game.steer(Seat::Second, &[]).walk_to(2.5).wait(1.0).tap(Ring).walk_to(9.5).steer(Seat::First, &[]).tap(Ring);
    assert_eq!(game.events, [Seat::Second, Seat::First].map(|seat| Event::Refused(Power::Ring, seat)));
    assert_near(game.steer(Seat::Second, &[]).tap(Ring).sim.world().shared.ring.unwrap().x, 9.5, 0.3);
}

#[test]
fn they_are_solid_to_each_other_only_from_above() {
    both_ways(&plain("..1.2"), "", |game, one, two| {
        assert!(game.hold(&[Right], 1.0).pos().x > 7.0, "they walk through each other");
        let floor = game.walk_to(4.5).feet();
        assert_near(floor - game.hold(&[Jump], 1.0).feet(), 1.4, 0.001);
        let offset = place(game, one) - place(game, two);
        game.steer(two, &[]).hold(&[Right], 1.0);
        for _ in 0..60 {
            game.tick(&[Left, Jump]);
            assert!((place(game, one) - place(game, two)).abs_diff_eq(offset, 0.01), "one carries the other");
        }
    });
}

#[test]
fn a_jump_from_a_running_partner_goes_no_further() {
    both_ways("\n.\n.\n.\n..1\n.\n..2\n##############################", "", |game, one, _| {
        let from = game.wait(0.5).steer(one, &[Right]).wait(0.5).pos().x;
        assert_near(game.hold(&[Jump], 0.5).pos().x, from, 0.15);
    });
}

#[test]
fn nothing_else_stands_on_a_player() {
    both_ways(&plain("..1..2"), "walker.it = { at = [5, 3], speed = 0 }\nhealth = 9", |game, _, _| {
        assert_near(game.wait(1.5).the("it").body.rect().max.y, 9.0, 0.01);
    });
}

#[test]
fn either_death_holds_the_clocks_until_either_rewinds() {
    both_ways(&plain("..1.^^......2"), "", |game, _, two| {
        game.until(&[Right], Game::is_dead);
        let (frame, at) = (game.steer(two, &[]).wait(0.6).frame(), game.pos());
        assert_eq!((game.hold(&[Right], 1.0).frame(), game.pos()), (frame, at));
        assert_eq!(game.hold(&[Rewind], 1.0).tick(&[]).sim.mode(), Mode::Forward);
    });
}

#[test]
fn both_must_be_at_an_exit() {
    both_ways(&plain("E.1...2.E"), "", |game, _, two| {
        assert_eq!(game.walk_to(0.5).wait(1.0).sim.mode(), Mode::Forward);
        game.steer(two, &[]).until(&[Right], |game| game.sim.mode() == Mode::Won);
    });
    both_ways(&plain("X1....2"), "exit.it = { glyph = 'X', enter = 'use' }", |game, _, two| {
        assert_eq!(game.walk_to(0.5).tap(Use).steer(two, &[]).walk_to(0.5).sim.mode(), Mode::Forward);
        assert_eq!(game.tap(Use).sim.mode(), Mode::Won);
    });
}

#[test]
fn one_who_lands_on_the_other_at_an_exit_is_there_too() {
    let map = "..1\n.\n.\n.\n.2X\n#####";
    for (enter, mode) in [("touch", Mode::Won), ("use", Mode::Forward)] {
        both_ways(map, &format!("exit.it = {{ glyph = 'X', enter = '{enter}' }}"), |game, one, two| {
            game.steer(two, &[]).walk_to(2.5).steer(one, &[]).wait(1.0);
            assert!(game.sim.mode() == mode && game.pos().y < place(game, two).y - 1.0);
            assert_eq!(game.tap(Use).sim.mode(), Mode::Won);
        });
    }
}

#[test]
fn things_answer_either_player() {
    let tables = "plate.pad.glyph = 'p'\nregion.nook.glyph = 'n'\nlever.arm.glyph = 'l'\ncharger.boar = { glyph = 'b', facing = 'left' }";
    both_ways(&plain("2#.1.*.k.pnl.D..................b"), tables, |game, _, _| {
        assert!(game.walk_to(9.5).is_on("pad") && game.walk_to(10.5).is_on("nook"));
        assert!(game.walk_to(11.5).tap(Use).is_on("arm") && game.hold(&[Right], 0.5).is_open("door#1"));
        assert_eq!(game.sim.shards_taken(), 1);
        game.until(&[Right], |game| game.the("boar").body.vel.x < -5.0);
    });
}

#[test]
fn a_second_players_keys_do_nothing_in_a_level_for_one() {
    let (mut game, mut alone) = (Game::on_a_plain(""), Game::on_a_plain(""));
    game.steer(Seat::First, &[Rewind, Freeze, Restart, Left]).hold(&[Right], 1.0);
    assert_eq!(game.sim.checksum(), alone.hold(&[Right], 1.0).sim.checksum());
}

#[test]
fn what_follows_one_player_is_refused() {
    for (rest, said) in [
        ("powers = ['possess']", "room.toml:5:10: a level for two cannot have `possess`"),
        ("powers = ['rewind', 'echo']", "room.toml:5:10: a level for two cannot have `echo`"),
        ("crate.it = { at = [0, 0], clock = 'place' }", "room.toml:5:7: a level for two cannot have the place clock"),
        ("clock = 'place'", "room.toml:5:9: a level for two cannot have the place clock"),
    ] {
        let refusal =
            Level::parse(&Source::new("room.toml", &format!("map = '''\n.@&\n###\n'''\n{rest}"))).unwrap_err();
        assert!(refusal.summary().starts_with(said), "{refusal}");
    }
}
