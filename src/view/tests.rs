//! The view, played and drawn without a window: a picture here is its list of vertices.

use std::collections::BTreeSet;
use std::time::Duration;

use glam::{UVec2, Vec2, uvec2, vec2};
use strum::IntoEnumIterator;

use super::gfx::Vertex;
use super::terrain::Dressing;
use super::*;
use crate::common::geometry::Rect;
use crate::game::level::Theme;
use crate::game::level::spec::Spec;
use crate::game::level::{Level, Terrain, Tile};
use crate::game::scenarios::Hold::*;
use crate::game::scenarios::{Game, Hold};

const WINDOW: UVec2 = uvec2(1280, 720);

/// Every kind that a level can place, on every clock, with every gauge.
const ZOO: &str = r"
    ................................
    ..q.....PPP....AA...oo...*.j....
    ..u...y...R..Z...L...m...S...K..
    ..c.g.p.r.b..B..t.s..k..D..C.n.F
    ##########################H#####
    ....................G.....H.....
    ....................G.....H.....
    ....1.@..a..f.......G.w.h.H..E..
    ################################";
const ZOO_TABLES: &str = "
    powers = ['rewind', 'freeze', 'recall', 'possess', 'ring', 'echo']
    health = 3
    cannon.fire = { glyph = 'q', direction = 'right', every = 0.5 }
    cannon.cloud = { glyph = 'u', direction = 'right', every = 0.5, fires = 'cloud', clock = 'reversed' }
    platform.ferry = { glyph = 'P', path = [[3, 0]], switch = 'timed', route = 'once' }
    anchor.still = { glyph = 'A' }
    crumble.step = { glyph = 'o' }
    crate.green = { glyph = 'g', clock = 'immune' }
    crate.placed = { glyph = 'p', clock = 'place' }
    crate.reversed = { glyph = 'r', clock = 'reversed' }
    ball.slow = { glyph = 'b', rate = 0.5 }
    brittle.wall = { glyph = 'B', strength = 0.5 }
    thorns.bush = { glyph = 't' }
    spring.twice = { glyph = 's', uses = 2 }
    sign.hello = { glyph = '1', text = '{jump} jumps' }
    lever.timed = { glyph = 'a', seconds = 2 }
    plate.slow = { glyph = 'f', charge = 1, count = 2, once = true }
    gate.bars = { glyph = 'G', switch = ['timed', 'slow'], ordered = true }
    relay.slow_lever = { glyph = 'y', any = ['timed', 'not slow', 'hare', 'boar <= 1'], delay = 1 }
    region.nook = { glyph = 'R', rides = 'ferry' }
    hazard.flames = { glyph = 'Z', switch = 'not nook' }
    ladder.steps = { glyph = 'L', rides = 'ferry' }
    flyer.moth = { glyph = 'm', path = [[1, 0]], switch = 'slow_lever' }
    charger.boar = { glyph = 'C', crown = true, health = 3, scale = 1.2 }
    shooter.newt = { glyph = 'n', sight = 0, facing = 'right' }
    story.line = { glyph = 'S', text = 'Once', width = 2 }
    figure.cat = { glyph = 'F', who = 'cat' }
    camera.plain = { glyph = 'K' }
    plank.seesaw = { at = [28, 0], size = [2, 1], pivot = 0.5 }
    rope.cord = { at = [30, 0], holds = 'seesaw' }
    keepsake.comb = { glyph = 'j', object = 'comb' }
    hopper.hare = { glyph = 'h' }";

/// A game with a view that has seen every tick.
struct Watched {
    game: Game,
    view: View,
    canvas: Canvas,
}

impl Watched {
    fn new(game: Game, theme: Theme) -> Self {
        Self { view: View::new(&game.sim, theme), game, canvas: Canvas::default() }
    }

    fn zoo(theme: Theme) -> Self {
        Self::new(Game::new(ZOO, ZOO_TABLES), theme)
    }

    fn play(&mut self, keys: &[Hold], ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.view.observe(&self.game.tick(keys).sim);
        }
        self
    }

    /// The whole picture, with the HUD.
    fn picture(&mut self, window: UVec2, debug: bool) -> Vec<Vertex> {
        self.canvas.begin(window);
        let overlay = Overlay { labels: &Labels::default(), hud: true, debug, tick_time: Duration::ZERO };
        self.view.draw(&mut self.canvas, &self.game.sim, 1.0, &overlay);
        self.canvas.vertices().to_vec()
    }

    /// One part of the picture, in the level's units.
    fn part(&mut self, draw: impl FnOnce(&mut Canvas, &Scene)) -> Vec<Vertex> {
        let labels = Labels::default();
        let scene = self.view.scene(&self.game.sim, 1.0, &labels);
        self.canvas.begin(WINDOW);
        self.canvas.framed(scene.frame, |canvas| draw(canvas, &scene));
        self.canvas.vertices().to_vec()
    }

    fn particles(&mut self) -> Vec<Vertex> {
        self.part(effects::draw_over_entities).into_iter().map(|vertex| Vertex { tone: [0; 4], ..vertex }).collect()
    }

    fn frame(&self) -> Rect {
        self.view.camera.frame(1.0)
    }
}

/// Uses every power in turn, each for long enough to show.
const TOUR: [(&[Hold], u32); 14] = [
    (&[Right], 30),
    (&[Use], 4),
    (&[Right, Jump], 40),
    (&[Ring], 10),
    (&[Freeze], 30),
    (&[Right], 60),
    (&[Possess], 20),
    (&[Freeze], 4),
    (&[Rewind], 60),
    (&[Left], 40),
    (&[Recall], 70),
    (&[Possess], 4),
    (&[Restart], 60),
    (&[], 4),
];

#[test]
fn every_kind_has_art_of_its_own_where_it_stands() {
    let mut zoo = Watched::zoo(Theme::default());
    zoo.play(&[Right], 60).play(&[Rewind], 20).play(&[], 2);
    let (mut kinds, mut pictures, frame) = (BTreeSet::new(), BTreeSet::new(), zoo.frame());
    for entity in zoo.game.entities().iter().filter(|it| it.body.rect().overlaps(frame)) {
        let name = entity.kind.name();
        let drawn =
            zoo.part(|canvas, scene| entities::draw_shape(canvas, &Scene { is_edited: true, ..scene.clone() }, entity));
        let place = |vertex: &Vertex| frame.min + vertex.position / UI_SIZE * frame.size();
        assert!(!drawn.is_empty(), "{name} is not drawn");
        assert!(drawn.iter().all(|vertex| entity.body.rect().distance_to(place(vertex)) < 2.6), "{name} is astray");
        if kinds.insert(name) && name != "echo" {
            let corner = drawn[drawn.len() - 1].uv.to_array().map(f32::to_bits);
            assert!(pictures.insert(corner), "{name} looks like another kind");
        }
    }
    let expected = Spec::KINDS.iter().chain(&["player", "echo", "fireball", "cloud"]);
    assert_eq!(kinds, expected.copied().collect());
}

#[test]
fn every_theme_shows_every_power_within_the_draw_call_budget() {
    for theme in Theme::iter() {
        let mut zoo = Watched::zoo(theme);
        for (keys, ticks) in TOUR {
            for _ in 0..2 {
                let picture = zoo.play(keys, ticks / 2).picture(WINDOW, theme == Theme::default());
                assert!(picture.iter().all(|vertex| vertex.position.is_finite() && vertex.uv.is_finite()));
                assert!(zoo.canvas.draw_calls() <= 25, "{} calls in {theme:?}", zoo.canvas.draw_calls());
            }
        }
    }
}

#[test]
fn a_picture_depends_on_the_ticks_and_not_on_the_frames_drawn_before_it() {
    let (mut watched, mut unwatched) = (Watched::zoo(Theme::default()), Watched::zoo(Theme::default()));
    for (keys, ticks) in &TOUR[..11] {
        watched.play(keys, *ticks).picture(WINDOW, false);
        unwatched.play(keys, *ticks);
    }
    // Where a glyph is kept does depend on what was written before.
    let seen = |game: &mut Watched| game.picture(WINDOW, false).iter().map(|it| (it.position, it.colour)).collect();
    let pictures: [Vec<_>; 2] = [seen(&mut watched), seen(&mut unwatched)];
    assert!(pictures[0] == pictures[1]);
}

#[test]
fn any_window_shows_the_same_part_of_the_level() {
    let mut zoo = Watched::zoo(Theme::default());
    let hero = zoo.play(&[Right], 20).game.entities()[0];
    let mut place = |window: UVec2| {
        let labels = Labels::default();
        let scene = zoo.view.scene(&zoo.game.sim, 1.0, &labels);
        zoo.canvas.begin(window);
        let scale = zoo.canvas.pixels_per_unit();
        zoo.canvas.framed(scene.frame, |canvas| entities::draw_shape(canvas, &scene, &hero));
        zoo.canvas.vertices()[0].position / scale
    };
    let usual = place(WINDOW);
    for window in [uvec2(333, 999), uvec2(3440, 1440), uvec2(801, 601), uvec2(3840, 2160)] {
        assert!(place(window).distance(usual) < 2.0, "{window}");
    }
}

#[test]
fn the_camera_leads_either_way_and_a_restart_cuts_back() {
    let mut plain = Watched::new(Game::on_a_plain(""), Theme::default());
    let opening = plain.frame();
    for (key, sign) in [(Right, 1.0), (Left, -1.0), (Right, 1.0)] {
        plain.play(&[key], 180);
        assert!((plain.frame().centre().x - plain.game.pos().x) * sign > 1.0);
    }
    assert_eq!(plain.play(&[Restart], 90).frame(), opening);
}

#[test]
fn the_camera_goes_with_a_possessed_creature_and_returns() {
    let map = format!(".\n.\n{}@.v\n{}", ".".repeat(30), "#".repeat(120));
    let mut game = Watched::new(Game::new(&map, "walker.host = { glyph = 'v', facing = 'right' }"), Theme::default());
    game.play(&[], 2).play(&[Possess], 2).play(&[Right], 900);
    let (host, body) = (game.game.at("host"), game.game.pos());
    assert!(game.frame().distance_to(host) == 0.0 && game.frame().distance_to(body) > 0.0);
    assert_eq!(game.play(&[Possess], 120).frame().distance_to(body), 0.0);
}

#[test]
fn a_camera_region_frames_zooms_or_leads_and_lets_go_without_a_cut() {
    let visit = |keys: &str| {
        let map = format!("{}{}@\n{}", ".\n".repeat(29), ".".repeat(40), format!("{}\n", "#".repeat(120)).repeat(10));
        let region = format!("camera.it = {{ at = [45, 21], size = [16, 9], {keys} }}");
        let mut room = Watched::new(Game::new(&map, &region), Theme::default());
        let mut frames = vec![room.frame()];
        for (keys, ticks) in [(&[Right][..], 100), (&[], 240), (&[Right], 200), (&[], 200)] {
            frames.extend((0..ticks).map(|_| room.play(keys, 1).frame()));
            assert_eq!(room.frame().distance_to(room.game.pos()), 0.0);
        }
        assert!(frames.array_windows().all(|[a, b]| a.min.distance(b.min) < 0.6), "{keys}");
        assert!(room.frame().size().abs_diff_eq(STAGE.max, 0.05));
        frames[340]
    };
    let (plain, framed) = (visit("zoom = 1"), visit("frame = true"));
    assert!(framed.min.abs_diff_eq(vec2(45.0, 21.0), 0.05) && framed.max.abs_diff_eq(vec2(61.0, 30.0), 0.05));
    assert!(visit("zoom = 0.5").size().abs_diff_eq(2.0 * STAGE.max, 0.05));
    assert!(visit("lead = [5, -2]").min.abs_diff_eq(plain.min + vec2(5.0, -2.0), 0.05));
}

#[test]
fn story_is_shown_by_its_switch_and_a_region_that_works_nothing_else_is_not_seen() {
    let tables = "region.here.at = [5, 1]\nstory.line = { at = [5, 0], text = 'Once', switch = 'here' }";
    let mut room = Watched::new(Game::new(".\n@.......\n########", tables), Theme::default());
    let is_drawn = |room: &mut Watched, name: &str| {
        let entity = *room.game.the(name);
        !room.part(|canvas, scene| entities::draw_shape(canvas, scene, &entity)).is_empty()
    };
    assert!(!is_drawn(&mut room, "line"));
    assert!(is_drawn(room.play(&[Right], 50).play(&[], 30), "line") && !is_drawn(&mut room, "here"));
    assert!(!is_drawn(room.play(&[Rewind], 70), "line"));
}

#[test]
fn a_sign_never_hides_the_hero() {
    let sign = "sign.post = { glyph = '1', text = 'Words enough to be in the way', reach = 9 }";
    let mut room = Watched::new(Game::new(".\n.\n.\n.\n.\n...1@...\n########", sign), Theme::default());
    room.play(&[], 200);
    let (labels, mut opacities) = (Labels::default(), Vec::new());
    for _ in 0..40 {
        room.play(&[Jump], 1).canvas.begin(WINDOW);
        let scene = room.view.scene(&room.game.sim, 1.0, &labels);
        let overlay = Overlay { labels: &labels, hud: true, debug: false, tick_time: Duration::ZERO };
        hud::draw(&mut room.canvas, &scene, &overlay);
        let hero = scene.to_ui(scene.steered().pos);
        let covers = |quad: &&[Vertex]| Rect { min: quad[0].position, max: quad[2].position }.distance_to(hero) == 0.0;
        opacities.extend(room.canvas.vertices().chunks(4).filter(covers).map(|quad| quad[0].colour[3]));
    }
    assert!(!opacities.is_empty() && opacities.iter().all(|&opacity| opacity < 100), "{opacities:?}");
}

#[test]
fn a_signs_words_move_off_the_things_above_it() {
    let sign = "sign.post = { glyph = '1', text = 'Words enough to be in the way', reach = 9 }";
    let panel = |above: &str| {
        let map = format!("{}{above}\n.\n.\n........1.....@\n{}", ".\n".repeat(12), "#".repeat(32));
        let mut room = Watched::new(Game::new(&map, sign), Theme::default());
        let mut area = Rect::cell(0, 0);
        room.play(&[], 1).part(|_, scene| {
            let (size, per_unit) = (vec2(320.0, 60.0), scene.frame.size() / UI_SIZE);
            let foot = hud::sign_foot(scene, Rect::cell(8, 15).centre(), size);
            area = Rect::around(scene.frame.min + (foot - Vec2::Y * size.y / 2.0) * per_unit, size * per_unit / 2.0);
        });
        area
    };
    let shard = Rect::cell(8, 12);
    assert!(panel(".").overlaps(shard) && !panel("........*").overlaps(shard));
}

#[test]
fn a_rate_is_written_only_near_the_player_and_never_on_the_time_bar() {
    // The heights of what a rate adds to the picture of a thing at the top of the screen.
    let written = |hero: usize, rate: f32| {
        let map = format!("...c{}@\n{}\n{}#", ".".repeat(hero), "#".repeat(32), ".\n".repeat(15));
        let keys = format!("crate.slow = {{ glyph = 'c', rate = {rate} }}");
        let mut room = Watched::new(Game::new(&map, &keys), Theme::default());
        let drawn = room.part(|canvas, scene| entities::draw_over_terrain(canvas, scene, &entities::visible(scene)));
        drawn.iter().map(|vertex| vertex.position.y).collect::<Vec<_>>()
    };
    let (plain, far, near) = (written(20, 1.0), written(20, 0.35), written(1, 0.35));
    assert!(plain.len() < far.len() && far.len() < near.len());
    assert!(near[far.len()..].iter().all(|&y| y > 80.0));
}

#[test]
fn a_watch_stands_beside_a_crate_and_leaves_its_face_bare() {
    let mut room =
        Watched::new(Game::new("@........c\n##########", "crate.it = { glyph = 'c', rate = 0.5 }"), Theme::default());
    let drawn = room.part(|canvas, scene| entities::draw_over_terrain(canvas, scene, &entities::visible(scene)));
    let frame = room.frame();
    let from_centre =
        |vertex: &Vertex| (frame.min + vertex.position / WINDOW.as_vec2() * frame.size()).distance(room.game.at("it"));
    assert!(drawn.iter().map(from_centre).all(|distance| distance > 0.35));
}

#[test]
fn things_keep_more_colour_in_a_freeze_than_in_a_rewind() {
    let most_graded = |keys: &[Hold]| {
        let mut room = Watched::new(Game::new("@..c\n####", ""), Theme::default());
        room.play(&[], 120).play(keys, 60).part(|canvas, scene| {
            canvas.grade = effects::grade(scene);
            entities::draw_over_terrain(canvas, scene, &entities::visible(scene));
        });
        room.canvas.vertices().iter().map(|vertex| vertex.tone[0]).max().unwrap()
    };
    let (frozen, rewound) = (most_graded(&[Freeze]), most_graded(&[Rewind]));
    assert!((64..128).contains(&frozen) && rewound > 160, "{frozen}, {rewound}");
}

#[test]
fn the_hud_shows_a_key_in_the_colour_of_its_clock() {
    let has_green = |clock: &str| {
        let keys = format!("key.it = {{ glyph = 'K', clock = '{clock}' }}");
        let mut room = Watched::new(Game::new("@K...\n#####", &keys), Theme::default());
        let is_in_corner = |vertex: &&Vertex| vertex.position.x > 1100.0 && vertex.position.y < 70.0;
        let picture = room.play(&[Right], 30).picture(WINDOW, false);
        picture.iter().filter(is_in_corner).any(|vertex| vertex.colour == [0x5d, 0xff, 0xa8, 0xff])
    };
    assert!(has_green("immune") && !has_green("world"));
}

#[test]
fn the_hud_says_nothing_of_a_keepsake_until_it_is_in_hand() {
    let is_shown_after = |ticks| {
        let mut room = Watched::new(Game::new("@....\n#####", "keepsake.it.at = [2, 0]"), Theme::default());
        let labels = Labels::default();
        let overlay = Overlay { labels: &labels, hud: true, debug: false, tick_time: Duration::ZERO };
        room.play(&[Right], ticks).canvas.begin(WINDOW);
        hud::draw(&mut room.canvas, &room.view.scene(&room.game.sim, 1.0, &labels), &overlay);
        let is_in_corner = |at: Vec2| (1100.0..1270.0).contains(&at.x) && at.y < 70.0;
        room.canvas.vertices().iter().any(|vertex| is_in_corner(vertex.position))
    };
    assert!(!is_shown_after(1) && is_shown_after(30));
}

#[test]
fn dust_settles_backwards_through_the_very_same_pictures() {
    let mut room =
        Watched::new(Game::new("....\n.@..\n....\n....\n....\n####", "powers = ['rewind']"), Theme::default());
    let forwards: Vec<_> = (0..50).map(|_| room.play(&[], 1).particles()).collect();
    assert!(forwards.array_windows().filter(|[before, after]| before != after).count() > 10);
    for _ in 0..40 {
        let backwards = room.play(&[Rewind], 1).particles();
        assert!(backwards == forwards[room.game.frame() as usize - 1], "frame {}", room.game.frame());
    }
}

#[test]
fn weather_and_a_crates_dust_hang_still_in_a_freeze() {
    let mut room = Watched::new(Game::new("...c\n....\n....\n....\n@...\n####", ""), Theme::default());
    let weather = |room: &mut Watched| {
        room.part(|canvas, scene| {
            scene.look.weather.draw(canvas, Vec2::ZERO, scene.seconds(crate::game::level::Clock::World))
        })
    };
    room.play(&[], 40).play(&[Freeze], 2).play(&[], 100);
    let held = (room.particles(), weather(&mut room));
    assert!(!held.0.is_empty() && !held.1.is_empty());
    room.play(&[], 30);
    assert!((room.particles(), weather(&mut room)) == held);
    room.play(&[Freeze], 5);
    assert!(room.particles() != held.0 && weather(&mut room) != held.1);
}

#[test]
fn a_recall_leaves_eight_afterimages_and_moves_the_frame_only_if_shake_is_on() {
    for shake in [true, false] {
        let game = Game::on_a_plain("").tuned(&format!("accessibility.shake = {shake}"));
        let mut plain = Watched::new(game, Theme::default());
        plain.play(&[Right], 200).play(&[Recall], 30);
        let camera = plain.frame();
        plain.part(|_, scene| assert_eq!(scene.frame != camera, shake));
        assert_eq!(plain.play(&[], 40).view.memory.afterimages[Seat::First].len(), 8);
    }
}

#[test]
fn the_time_bar_forgets_a_jump_that_was_undone() {
    let mut plain = Watched::new(Game::on_a_plain(""), Theme::default());
    plain.play(&[], 10).play(&[Jump], 60).play(&[], 10).play(&[Jump], 30);
    assert_eq!(plain.view.memory.time_bar_marks.len(), 2);
    assert_eq!(plain.play(&[Rewind], 35).play(&[], 2).view.memory.time_bar_marks.len(), 1);
}

#[test]
fn any_map_is_dressed_in_any_theme() {
    const TILES: &[u8] = br"......####=/\H^";
    let (mut rng, mut canvas) = (noise::SeededRng::new(1), Canvas::default());
    for theme in Theme::iter().cycle().take(21) {
        let mut terrain = Terrain::empty(1 + rng.index() as i32 % 40, 1 + rng.index() as i32 % 24);
        let map = Rect { min: Vec2::ZERO, max: vec2(terrain.width as f32, terrain.height as f32) };
        for (column, row) in map.cells() {
            terrain.set(column, row, Tile::from_glyph(TILES[rng.index() % TILES.len()].into()).unwrap());
        }
        let level = Level { terrain: terrain.clone(), ..Level::clone(Game::new("@", "").sim.level()) };
        let landscape = &Landscape::of(&level, theme.into());
        let dressing = Dressing { ground: GroundMap::of(&terrain), landscape, seconds: 0.0, feet: &[] };
        canvas.begin(WINDOW);
        canvas.framed(STAGE, |canvas| dressing.draw(canvas, STAGE));
        let middle = |quad: &[Vertex]| quad.iter().map(|it| it.position).sum::<Vec2>() / 4.0 / UI_SIZE * STAGE.max;
        let dressed: BTreeSet<_> = canvas.vertices().chunks(4).map(|quad| middle(quad).as_ivec2().to_array()).collect();
        for (column, row) in STAGE.cells().filter(|&(column, row)| column < terrain.width && row < terrain.height) {
            let tile = terrain.tile(column, row);
            assert!(tile == Tile::Empty || dressed.contains(&[column, row]), "{tile:?} is bare in {theme:?}");
        }
    }
}

const PAIR: &str = "
    .
    .
    .
    ....@.....................................&.......
    ##################################################";
const PAIR_POWERS: &str = "powers = ['rewind', 'freeze', 'recall', 'ring']";

#[test]
fn two_heroes_are_both_in_the_picture_and_have_different_shapes() {
    let mut watched = Watched::new(Game::new(PAIR, PAIR_POWERS), Theme::Lake);
    for (keys, ticks) in TOUR {
        watched.game.steer(Seat::Second, keys);
        assert!(!watched.play(keys, ticks).picture(WINDOW, true).is_empty());
        assert!(watched.game.sim.players().all(|it| watched.frame().distance_to(it.body.pos) == 0.0), "{keys:?}");
    }
    assert_ne!(sprite("hero/idle/0").uv.size(), sprite("hero2/idle/0").uv.size());
}

#[test]
fn a_recall_zooms_only_its_owners_own_screen_but_everyone_sees_its_arcs() {
    let seen = |viewpoint: Seat, is_shared: bool| {
        let mut watched = Watched::new(Game::new(PAIR, PAIR_POWERS), Theme::Lake);
        watched.view.is_shared = is_shared;
        watched.game.steer(Seat::Second, &[]);
        let still = watched.play(&[Left], 90).play(&[], 100).particles().len();
        watched.play(&[Recall], 40).game.sim.look_from(viewpoint);
        assert!(watched.particles().len() > still);
        watched.view.scene(&watched.game.sim, 1.0, &Labels::default()).frame.size().x / watched.frame().size().x
    };
    assert!(seen(Seat::Second, false) < 0.95);
    assert!([seen(Seat::First, false), seen(Seat::Second, true)].iter().all(|zoom| (zoom - 1.0).abs() < 1e-4));
}
