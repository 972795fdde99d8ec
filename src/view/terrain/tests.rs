//! What is derived for a level's picture from its map and its place in its world.

use glam::{Vec2, uvec2};
use strum::IntoEnumIterator;

use super::*;
use crate::common::geometry::Rect;
use crate::game::level::{Level, Theme, Tile};
use crate::game::scenarios::Game;
use crate::storage::catalogue::{LevelFile, LevelPlace, Skin, WorldFolder};
use crate::view::gfx::{Canvas, UI_SIZE};

const OPEN: &str = "....\n.@..\n####";
const ROOFED: &str = "####\n....\n.@..\n####";

fn level(map: &str, keys: &str) -> Level {
    Level::clone(Game::new(map, keys).sim.level())
}

fn placed(index: usize, count: usize) -> Skin {
    Skin { place: Some(LevelPlace { index, count }), ..Skin::default() }
}

#[test]
fn no_two_neighbours_in_the_campaign_share_a_backdrop_and_the_landmark_draws_nearer() {
    for world in WorldFolder::all_built_in().into_iter().filter(|world| world.in_campaign) {
        let landscape = |file: &LevelFile| {
            let level = file.load().unwrap();
            Landscape::of(&level, file.skin(&level))
        };
        let landscapes: Vec<Landscape> = world.levels.iter().map(landscape).collect();
        for [this, next] in landscapes.array_windows() {
            assert!(next.zoom > this.zoom, "{} {}", world.id, next.turn);
            let seen = |it: &Landscape| (it.lighting.picture, it.is_turned());
            assert_ne!(seen(this), seen(next), "{} {}", world.id, next.turn);
        }
        let has_room = Look::of(world.skin).room.is_some();
        assert_eq!(landscapes.iter().any(|it| it.is_indoors), has_room, "{}", world.id);
    }
}

#[test]
fn in_a_world_with_more_levels_than_skies_each_has_a_light_of_its_own() {
    for (map, theme) in Theme::iter().map(|theme| (OPEN, theme)).chain([(ROOFED, Theme::Lake)]) {
        let air = |index| Landscape::of(&level(map, ""), Skin { theme, ..placed(index, 12) }).lighting.light.air;
        assert!((0..11).all(|index| air(index) != air(index + 1)), "{theme:?}");
    }
}

#[test]
fn a_roof_puts_a_level_indoors_and_its_keys_have_the_last_word() {
    let picture = |map, keys, skin| Landscape::of(&level(map, keys), skin).lighting.light.name;
    assert_eq!(picture(OPEN, "", Skin::default()), "sky");
    assert_eq!(picture(OPEN, "", placed(0, 1)), "sky");
    assert_eq!(picture(OPEN, "", placed(11, 12)), "sky-4");
    assert_eq!(picture(OPEN, "hour = 1", placed(11, 12)), "sky-0");
    assert_eq!(picture(OPEN, "indoors = true", Skin::default()), "room");
    assert_eq!(picture(ROOFED, "", Skin::default()), "room");
    assert_eq!(picture(ROOFED, "indoors = false", Skin::default()), "sky");
}

#[test]
fn a_users_world_takes_its_order_from_its_manifest_and_keeps_what_it_painted() {
    let last_of = |pictures: &[&str]| {
        let folder = tempfile::tempdir().unwrap();
        let write = |name: &str, contents: &[u8]| std::fs::write(folder.path().join(name), contents).unwrap();
        std::fs::create_dir(folder.path().join("theme")).unwrap();
        write("world.toml", b"levels = ['b', 'a']");
        ["a.toml", "b.toml"].into_iter().for_each(|name| write(name, format!("map = '''\n{ROOFED}'''").as_bytes()));
        let png = crate::common::assets::bytes("icon.png").unwrap();
        pictures.iter().for_each(|name| write(&format!("theme/{name}.png"), png));
        let file = LevelFile::on_disk("user/mill/a".into(), folder.path().join("a.toml"));
        let level = file.load().unwrap();
        Landscape::of(&level, file.skin(&level))
    };
    let is_banded =
        |landscape: &Landscape| (1..16).any(|row| landscape.strata.fill(row).0 != landscape.strata.fill(0).0);
    let (plain, painted) = (last_of(&[]), last_of(&["sky", "fill"]));
    assert!(plain.is_indoors && plain.turn == 1 && plain.zoom > 1.0 && is_banded(&plain));
    assert!(!painted.is_indoors && painted.zoom == 1.0 && !is_banded(&painted));
    assert_eq!(painted.lighting.picture.size(), crate::view::gfx::Picture::load("icon.png").unwrap().size());
    let furnished = last_of(&["sky", "room", "fill", "second-fill"]);
    assert!(furnished.is_indoors && is_banded(&furnished));
}

#[test]
fn every_hour_and_room_of_every_theme_leaves_no_gap_in_the_backdrop() {
    let (mut canvas, outdoors, indoors) = (Canvas::default(), level(OPEN, ""), level(ROOFED, ""));
    for theme in Theme::iter() {
        for (index, level) in (0..5).map(|index| (index, &outdoors)).chain([(2, &indoors)]) {
            let landscape = Landscape::of(level, Skin { theme, ..placed(index, 5) });
            canvas.begin(uvec2(1280, 720));
            let travel = Vec2::new(97.0 * index as f32 - 150.0, 9.0 * index as f32);
            backdrop::draw(&mut canvas, &landscape, travel, None, layers::Horizon::OPEN);
            let quads: Vec<Rect> =
                canvas.vertices().chunks(4).map(|quad| Rect { min: quad[0].position, max: quad[2].position }).collect();
            for point in STAGE.cells().map(|(x, y)| Rect::cell(x, y).centre() / STAGE.max * UI_SIZE) {
                assert!(quads.iter().any(|quad| quad.distance_to(point) == 0.0), "{theme:?} {index} {point}");
            }
        }
    }
}

#[test]
fn the_corner_under_an_overhang_is_rounded_off_unless_something_is_in_it() {
    let map = "@.......\n########\n.##G.##.\n...G....\n........\n........\n########";
    let level = level(map, "lever.it.at = [1, 0]\ngate.bars = { glyph = 'G', switch = 'it' }");
    let landscape = &Landscape::of(&level, Skin::default());
    let dressing = Dressing { ground: GroundMap::of(&level.terrain), landscape, seconds: 0.0, feet: &[] };
    assert_eq!([2, 3, 4].map(|column| dressing.haunch(column, 2)), [None, None, Some(1)]);
}

#[test]
fn the_foreground_never_covers_the_play() {
    let (air, floor) = (".".repeat(200), format!("{}^^..{}", "#".repeat(21), "#".repeat(15)).repeat(5));
    let level = level(&format!("{}@\n{}", format!("{air}\n").repeat(13), format!("{floor}\n").repeat(4)), "");
    let (landscape, ground) = (&Landscape::of(&level, Skin::default()), GroundMap::of(&level.terrain));
    let (mut canvas, mut standing) = (Canvas::default(), 0);
    for travel in (0..160).map(|x| Vec2::X * x as f32) {
        canvas.begin(uvec2(1280, 720));
        let frame = STAGE.shifted(travel);
        Foreground { landscape, ground, frame, travel, moved: travel, seconds: 0.0 }.draw(&mut canvas);
        for quad in canvas.vertices().chunks(4).filter(|quad| quad[0].position.y > UI_SIZE.y / 2.0) {
            let [a, b] = [0, 2].map(|corner| (quad[corner].position / UI_SIZE * STAGE.max).clamp(STAGE.min, STAGE.max));
            let covered = Rect { min: a.min(b), max: a.max(b) }.shifted(travel).grown(-0.5);
            assert!(covered.cells().all(|(column, row)| ground.tile(column, row) == Tile::Ground), "{travel}");
            standing += 1;
        }
    }
    assert!(standing > 100);
}
