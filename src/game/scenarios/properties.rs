//! What holds for any play in any room.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::level::Clock;
use crate::game::level::spec::{Property, Spec};
use crate::game::physics::Space;
use crate::game::time::FrameRef;
use crate::game::world::{Entity, Shared};

const WIDTH: usize = 18;
const HEIGHT: usize = 10;
const TERRAIN: &str = r"........................................................####==/\H^";
const EVERY_CLOCK: &[&str] = &["world", "world", "immune", "place", "reversed"];
/// With nothing immune, a rewind undoes everything.
const REWINDING_CLOCKS: &[&str] = &["world", "world", "place", "reversed"];
const THINGS: &[(&str, &str)] = &[
    ("crate", ""),
    ("crate", "rate = 0.5"),
    ("ball", ""),
    ("ball", "damage = 1\nweight = 3"),
    ("plank", ""),
    ("plank", "pivot = 0.5\nswing = 30"),
    ("plank", "pivot = 0\nangle = -40"),
    ("rope", "holds = 'LOAD'"),
    ("rope", "holds = 'LOAD'\nswitch = 'lever'"),
    ("walker", "health = 2"),
    ("walker", "reckless = true\nfacing = 'right'"),
    ("hopper", ""),
    ("platform", "path = [[3, 0]]\nspeed = 3"),
    ("platform", "path = [[0, -3], [-2, 1]]\nrate = 1.7"),
    ("anchor", ""),
    ("anchor", "path = [[2, 0]]"),
    ("cannon", "every = 0.7"),
    ("cannon", "fires = 'cloud'\ndirection = 'up'\nevery = 1"),
    ("cannon", "fires = 'crate'\nlimit = 2\nevery = 1"),
    ("cannon", "fires = 'walker'\ndirection = 'right'\nlimit = 2"),
    ("spring", "uses = 3"),
    ("crumble", ""),
    ("brittle", ""),
    ("thorns", ""),
    ("key", ""),
    ("lever", "once = true"),
    ("plate", "charge = 0.3"),
    ("sign", "text = 'Here'"),
    ("door", ""),
    ("gate", "switch = 'lever'"),
    ("gate", "switch = 'plate'\ninvert = true"),
    ("gate", "switch = ['not lever', 'guard <= 1']"),
    ("lever", "on = true\nrides = 'ferry'"),
    ("relay", "any = ['lever', 'not plate', 'guard']\ndelay = 0.4"),
    ("relay", "all = ['not beat', 'plate']\nonce = true"),
    ("region", "size = [1, 1]\nonce = true"),
    ("region", "rides = 'guard'"),
    ("hazard", "switch = 'lever'"),
    ("hazard", "path = [[0, -2], [2, -2]]\nroute = 'loop'\npause = 0.2"),
    ("ladder", ""),
    ("ladder", "rides = 'ferry'"),
    ("thorns", "rides = 'ferry'"),
    ("plate", "rides = 'ferry'"),
    ("spring", "rides = 'ferry'"),
    ("cannon", "rides = 'ferry'\nswitch = 'beat'\nevery = 0.4"),
    ("walker", "scale = 2\nhealth = 3\nstomp = 1\nmercy = 1\ncrown = true"),
    ("hopper", "scale = 0.5\nswitch = 'beat'"),
    ("flyer", "path = [[3, 1], [0, 3]]\nhealth = 2"),
    ("flyer", "path = [[-4, 0]]\nroute = 'held'\nswitch = 'lever'\nsight = 20"),
    ("charger", "warning = 0.1\nstun = 0.3\ncharge = 15"),
    ("shooter", "speed = 1\npause = 0.3\nwarning = 0.2\nshot_speed = 4"),
    ("shooter", "sight = 0\nimmune_shots = true"),
    ("camera", "zoom = 2\nframe = true\nlead = [1, 1]"),
    ("story", "text = 'Once'\nswitch = 'plate'"),
    ("figure", "who = 'cat'\nswitch = 'not lever'"),
];

/// Runs of ticks, each with the keys that are held through it.
type HeldKeys = Vec<(Vec<Hold>, u32)>;

#[derive(Clone, Debug)]
struct Room {
    map: String,
    tables: String,
}

impl Room {
    fn enter(&self, powers: &str) -> Game {
        let header = format!("powers = [{powers}]\nhealth = 9\ntape.seconds = 3\nfastest_rewind = 4\nring.radius = 3");
        let switches = "[lever.lever]\nat = [9, 5]\nseconds = 1\n[plate.plate]\nat = [7, 5]
            [relay.beat]\nat = [0, 0]\nall = 'not beat'\ndelay = 0.7
            [platform.ferry]\nat = [1, 0]\npath = [[3, 1]]
            [flyer.guard]\nat = [15, 1]\npath = [[-3, 0]]\nhealth = 2\nsight = 20";
        Game::new(&self.map, &format!("{header}\n{switches}\n{}", self.tables)).with_default_curves()
    }
}

const POWERS: &str = "'rewind', 'freeze', 'recall', 'possess', 'ring'";
const WITH_ECHO: &str = "'rewind', 'freeze', 'recall', 'possess', 'ring', 'echo'";

fn rooms(clocks: &'static [&'static str]) -> impl Strategy<Value = Room> {
    let cells = prop::collection::vec(select(TERRAIN.chars().collect::<Vec<_>>()), WIDTH * HEIGHT);
    let things = prop::collection::vec((select(THINGS), select(clocks), 0..WIDTH, 2..HEIGHT), 0..12);
    (cells, things).prop_map(|(mut cells, things)| {
        let mut tables = String::new();
        for (number, ((kind, keys), clock, column, row)) in things.into_iter().enumerate() {
            let answers = Spec::defaults().any(|spec| spec.kind() == kind && spec.is(Property::AnswersThePlayer));
            let is_linked = ["switch =", "any =", "all =", "rides ="].iter().any(|key| keys.contains(key));
            let cannot_be_taped = (answers || is_linked) && clock != "immune";
            let keys = if clocks.contains(&"immune") { keys } else { keys.trim_end_matches("immune_shots = true") };
            let clock = if cannot_be_taped { "world" } else { clock };
            let mut keys = keys.replace("LOAD", &format!("load{number}"));
            if kind == "plank" {
                let span = column..(column + 4).min(WIDTH);
                keys += &format!("\nsize = [{}, 1]", span.len());
                cells[row * WIDTH..][span].fill('.');
            } else if kind == "rope" {
                let (load, column) = (["ball", "crate", "plank"][number % 3], column.abs_diff(2));
                keys += &format!("\n[{load}.load{number}]\nat = [{column}, {row}]\nclock = '{clock}'");
                cells[row * WIDTH + column] = '.';
            }
            tables += &format!("[{kind}.t{number}]\nat = [{column}, {row}]\nclock = '{clock}'\n{keys}\n");
            cells[row * WIDTH + column] = '.';
        }
        (cells[4 * WIDTH + 8], cells[5 * WIDTH + 8]) = ('.', '@');
        let rows = cells.chunks(WIDTH).map(|row| row.iter().collect::<String>() + "\n");
        Room { map: rows.chain(["#".repeat(WIDTH)]).collect(), tables }
    })
}

fn scripts(powers: &'static [Hold]) -> impl Strategy<Value = HeldKeys> {
    const MOVES: &[&[Hold]] = &[&[Left], &[Right], &[Left, Jump], &[Right, Jump], &[Jump], &[Up], &[Down], &[Use], &[]];
    let run = (select(MOVES), prop::option::weighted(0.3, select(powers)), 1..30_u32);
    prop::collection::vec(
        run.prop_map(|(moves, power, ticks)| (moves.iter().copied().chain(power).collect(), ticks)),
        1..30,
    )
}

const FORWARDS: &[Hold] = &[Freeze, Recall, Possess, Ring];
const ANY_WAY: &[Hold] = &[Freeze, Recall, Possess, Ring, Rewind, Rewind, Rewind];

fn each_tick(script: &HeldKeys) -> impl Iterator<Item = &[Hold]> + Clone {
    script.iter().flat_map(|(keys, ticks)| std::iter::repeat_n(keys.as_slice(), *ticks as usize))
}

/// All that the world's clock shows.
fn world_frame(game: &Game) -> (Vec<Entity>, Shared) {
    let rewinds = |entity: &Entity| !matches!(entity.body.clock, Clock::Immune | Clock::Player);
    (game.entities().into_iter().filter(rewinds).collect(), game.sim.world().shared.clone())
}

fn seeded() -> ProptestConfig {
    let cases = super::fuzz::cases() as u32;
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

#[test]
fn the_random_rooms_hold_every_kind() {
    // No rewind undoes these, so they are tested apart: an exit ends the run, and a prize stays taken.
    let placed: Vec<&str> = THINGS.iter().map(|(kind, _)| *kind).chain(["exit", "shard", "keepsake"]).collect();
    assert_eq!(Spec::KINDS.iter().find(|kind| !placed.contains(kind)), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_rewind_shows_exactly_the_recorded_frames(room in rooms(EVERY_CLOCK), script in scripts(ANY_WAY)) {
        let mut game = room.enter(WITH_ECHO);
        let (mut frames, mut players) = (vec![world_frame(&game)], vec![game.entities()[0]]);
        for keys in each_tick(&script).chain([&[Rewind][..]; 200]) {
            let (was, was_anchored) = (game.frame(), game.sim.own().is_anchored());
            let (frame, own_frame) = (game.tick(keys).frame(), game.sim.own().past().1 as usize);
            let stepped = frame > was && !game.sim.playhead().is_rewinding();
            if stepped {
                frames.truncate(frame as usize);
                frames.push(world_frame(&game));
            } else if frame != was {
                prop_assert_eq!(&world_frame(&game), &frames[frame as usize]);
            }
            if stepped || was_anchored {
                players.truncate(own_frame);
                players.push(game.entities()[0]);
            }
            prop_assert_eq!(game.entities()[0], players[own_frame]);
        }
    }

    #[test]
    fn the_same_inputs_after_a_rewind_give_the_same_future(
        room in rooms(REWINDING_CLOCKS),
        script in scripts(FORWARDS),
        rewind in 1..200_u32,
    ) {
        let mut game = room.enter(POWERS);
        // The keys of each step that made a frame, and of the tick before it.
        let mut steps: Vec<(&[Hold], &[Hold], u64)> = Vec::new();
        let mut last: &[Hold] = &[];
        for keys in each_tick(&script) {
            if game.tick(keys).frame() as usize > steps.len() {
                steps.push((last, keys, game.sim.checksum()));
            }
            last = keys;
        }
        prop_assume!(!game.sim.own().is_anchored());
        game.ticks(&[Rewind], rewind);
        for &(before, keys, checksum) in &steps[game.frame() as usize..] {
            // A hold restores what was held before the step, so that the same keys are the same presses.
            if game.sim.input() != Hold::input(before) {
                prop_assume!(!game.sim.own().stands_on_anchor());
                let held = crate::game::input::Input { rewind_speed: Some(Default::default()), ..Hold::input(&[before, &[Rewind]].concat()) };
                game.sim.tick(held);
            }
            let frame = game.frame();
            game.until(keys, |game| game.frame() > frame);
            prop_assert_eq!(game.sim.checksum(), checksum, "on frame {}", frame + 1);
        }
    }

    #[test]
    fn the_player_is_never_inside_terrain_and_every_number_is_finite(room in rooms(EVERY_CLOCK), script in scripts(ANY_WAY)) {
        let mut game = room.enter(WITH_ECHO);
        let level = game.sim.level().clone();
        for keys in each_tick(&script) {
            let from = game.pos();
            game.tick(keys);
            prop_assert!(!Space::new(&level.terrain, Vec::new()).is_in_terrain(game.body().rect()), "from {from} to {}", game.pos());
            prop_assert!(game.entities().iter().all(|it| it.body.pos.is_finite() && it.body.vel.is_finite()));
        }
    }

    #[test]
    fn a_crowd_far_away_changes_nothing(room in rooms(EVERY_CLOCK), script in scripts(ANY_WAY)) {
        // With so many entities, the simulation looks things up by their place.
        let crowd = format!("{0}{1}{1}{1}{1}{1}{1}", "\n.".repeat(12), format_args!("\n{}", "*".repeat(WIDTH)));
        let [mut alone, mut crowded] = [crowd.replace('*', "."), crowd]
            .map(|below| Room { map: room.map.clone() + &below, ..room.clone() }.enter(WITH_ECHO));
        for (keys, ticks) in &script {
            let mut entities = crowded.ticks(keys, *ticks).entities();
            entities.retain(|entity| entity.kind.name() != "shard");
            prop_assert_eq!(alone.ticks(keys, *ticks).entities(), entities);
        }
    }

    #[test]
    fn a_fork_and_its_original_do_not_affect_each_other(room in rooms(EVERY_CLOCK), script in scripts(ANY_WAY)) {
        let (mut forked, mut alone) = (room.enter(WITH_ECHO), room.enter(WITH_ECHO));
        for (keys, ticks) in &script {
            forked.clone().ticks(&[Rewind], 20).ticks(&[Jump, Left], 5);
            prop_assert_eq!(forked.ticks(keys, *ticks).sim.checksum(), alone.ticks(keys, *ticks).sim.checksum());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases / 10, ..seeded() })]

    #[test]
    fn a_long_window_gives_back_its_oldest_frames_exactly(room in rooms(EVERY_CLOCK), script in scripts(FORWARDS)) {
        let mut game = room.enter(WITH_ECHO).tuned("rewind.window = 3600\nrewind.speed = 3");
        game.hold(&[Right], 1.0).hold(&[Rewind], 0.3).wait(0.1);
        prop_assume!(!game.sim.own().stands_on_anchor());
        let mut frames = std::collections::BTreeMap::new();
        for keys in each_tick(&script).cycle().take(2000) {
            frames.entry(game.tick(keys).frame()).or_insert_with(|| (world_frame(&game), game.entities()[0]));
        }
        // A run that died or stood frozen early has recorded too little to be packed.
        prop_assume!(!game.sim.own().stands_on_anchor() && game.frame() > 1200);
        game.hold(&[Rewind], 0.3);
        let mut packed_frames = 0;
        while let Some(recorded) = frames.get(&game.frame()).filter(|_| game.frame() > 0) {
            let (past, shown) = game.sim.own().past();
            packed_frames += u32::from(matches!(past.get(shown), FrameRef::Unpacked(_)));
            prop_assert_eq!(&(world_frame(&game), game.entities()[0]), recorded);
            game.tick(&[Rewind]);
        }
        prop_assert!(packed_frames > 30, "the rewind showed only {packed_frames} packed frames");
    }
}
