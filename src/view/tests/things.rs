//! How each thing is drawn, with its marks.

use std::collections::BTreeSet;

use super::*;
use crate::game::level::spec::Spec;

fn in_level(vertex: &Vertex, frame: Rect) -> Vec2 {
    frame.min + vertex.position / UI_SIZE * frame.size()
}

fn draw_things(canvas: &mut Canvas, scene: &Scene) {
    entities::draw_over_terrain(canvas, scene, &entities::visible(scene));
}

#[test]
fn every_kind_has_art_of_its_own_where_it_stands() {
    let mut zoo = Watched::zoo(Theme::default());
    zoo.play(&[Right], 60).play(&[Rewind], 20).play(&[], 2);
    let (mut kinds, mut pictures, frame) = (BTreeSet::new(), BTreeSet::new(), zoo.frame());
    for entity in zoo.game.entities().iter().filter(|it| it.body.rect().overlaps(frame)) {
        let name = entity.kind.name();
        let drawn =
            zoo.part(|canvas, scene| entities::draw_shape(canvas, &Scene { is_edited: true, ..scene.clone() }, entity));
        assert!(!drawn.is_empty(), "{name} is not drawn");
        assert!(
            drawn.iter().all(|vertex| entity.body.rect().distance_to(in_level(vertex, frame)) < 2.6),
            "{name} is astray"
        );
        if kinds.insert(name) && name != "echo" {
            let corner = drawn[drawn.len() - 1].uv.to_array().map(f32::to_bits);
            assert!(pictures.insert(corner), "{name} looks like another kind");
        }
    }
    let expected = Spec::KINDS.iter().chain(&["player", "echo", "fireball", "cloud"]);
    assert_eq!(kinds, expected.copied().collect());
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
fn a_rate_is_written_only_near_the_player_and_never_on_the_time_bar() {
    // The heights of what a rate adds to the picture of a thing at the top of the screen.
    let written = |hero: usize, rate: f32| {
        let map = format!("...c{}@\n{}\n{}#", ".".repeat(hero), "#".repeat(32), ".\n".repeat(15));
        let keys = format!("crate.slow = {{ glyph = 'c', rate = {rate} }}");
        let mut room = Watched::new(Game::new(&map, &keys), Theme::default());
        let drawn = room.part(draw_things);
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
    let drawn = room.part(draw_things);
    let from_centre = |vertex: &Vertex| in_level(vertex, room.frame()).distance(room.game.at("it"));
    assert!(!drawn.is_empty() && drawn.iter().map(from_centre).all(|distance| distance > 0.35));
}

#[test]
fn things_keep_more_colour_in_a_freeze_than_in_a_rewind() {
    let most_graded = |keys: &[Hold]| {
        let mut room = Watched::new(Game::new("@..c\n####", ""), Theme::default());
        room.play(&[], 120).play(keys, 60).part(|canvas, scene| {
            canvas.grade = effects::grade(scene);
            draw_things(canvas, scene);
        });
        room.canvas.vertices().iter().map(|vertex| vertex.tone[0]).max().unwrap()
    };
    let (frozen, rewound) = (most_graded(&[Freeze]), most_graded(&[Rewind]));
    assert!((64..128).contains(&frozen) && rewound > 160, "{frozen}, {rewound}");
}
