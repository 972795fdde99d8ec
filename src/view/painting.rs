//! The order in which a scene is painted.

use glam::{Vec2, vec2};

use super::gfx::{Canvas, Colour, Tone};
use super::scene::Scene;
use super::terrain::{Dressing, Foreground, GroundMap, backdrop, scenery};
use super::{effects, entities};
use crate::game::level::Clock;

const BACKDROP_DIMMING: f32 = 0.26;

pub fn draw_scene(canvas: &mut Canvas, scene: &Scene) {
    let seconds = scene.seconds(Clock::World);
    let heroes = scene.sim.players().filter_map(|it| scene.get(it.body.id));
    let feet: Vec<Vec2> = heroes.map(|hero| hero.body.pos + vec2(0.0, hero.body.half.y)).collect();
    let ground = GroundMap::of(&scene.level.terrain);
    let dressing = Dressing { ground, landscape: scene.landscape, seconds, feet: &feet };
    let visible = entities::visible(scene);

    canvas.grade = effects::grade(scene);
    canvas.toned(Tone::SCENE, |canvas| {
        canvas.toned(Tone { shaded: 0.5, ..Tone::SCENE }, |canvas| {
            draw_backdrop(canvas, scene, scene.is_high_quality().then_some(seconds));
        });
        canvas.framed(scene.frame, |canvas| {
            dressing.draw_caves(canvas, scene.frame);
            scenery::draw_behind(canvas, scene, seconds);
            entities::draw_behind_terrain(canvas, scene, &visible);
            dressing.draw(canvas, scene.frame);
            if scene.is_high_quality() {
                let Scene { landscape, frame, travel, .. } = *scene;
                Foreground { landscape, ground, frame, travel, moved: travel - scene.opening_travel, seconds }
                    .draw(canvas);
            }
            effects::draw_behind_entities(canvas, scene);
            entities::draw_over_terrain(canvas, scene, &visible);
            effects::draw_over_entities(canvas, scene);
            scenery::draw_in_front(canvas, scene, seconds);
        });
        scene.landscape.weather().draw(canvas, scene.travel, seconds);
    });
    effects::draw_in_front(canvas, scene);
    if let Some(distortion) = effects::distortion(scene).filter(|_| scene.is_high_quality()) {
        canvas.distort(distortion);
    }
}

/// Darkened, so that small things and the marks on them stand out.
pub fn draw_dim_backdrop(canvas: &mut Canvas, scene: &Scene) {
    let tint = Colour::WHITE.mix(Colour::INK, BACKDROP_DIMMING);
    canvas.toned(Tone { tint, ..Tone::PLAIN }, |canvas| draw_backdrop(canvas, scene, Some(0.0)));
}

fn draw_backdrop(canvas: &mut Canvas, scene: &Scene, clouds: Option<f32>) {
    let horizon = GroundMap::of(&scene.level.terrain).horizon(&scene.landscape.caves, scene.frame);
    backdrop::draw(canvas, scene.landscape, scene.travel + Vec2::X * scene.backdrop_pan, clouds, horizon);
}

/// Only what the level itself places: no weather, and no scenery that it did not ask for.
pub fn draw_cut_out(canvas: &mut Canvas, scene: &Scene) {
    let (ground, visible) = (GroundMap::of(&scene.level.terrain), entities::visible(scene));
    let dressing = Dressing { ground, landscape: scene.landscape, seconds: 0.0, feet: &[] };
    canvas.framed(scene.frame, |canvas| {
        dressing.draw_caves(canvas, scene.frame);
        scenery::draw_behind(canvas, scene, 0.0);
        entities::draw_behind_terrain(canvas, scene, &visible);
        dressing.draw(canvas, scene.frame);
        entities::draw_over_terrain(canvas, scene, &visible);
        scenery::draw_in_front(canvas, scene, 0.0);
    });
}
