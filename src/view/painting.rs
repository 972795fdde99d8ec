//! The order in which a scene is painted.

use glam::{Vec2, vec2};

use super::gfx::{Canvas, Colour, Tone};
use super::scene::Scene;
use super::terrain::{Dressing, GroundMap, backdrop, scenery};
use super::{effects, entities};
use crate::game::level::Clock;

/// How far the backdrop is washed out, so that the ground and the entities stand forward even against a dark sky.
const BACKDROP_HAZE: f32 = 0.13;
const BACKDROP_DIMMING: f32 = 0.26;

pub fn draw_scene(canvas: &mut Canvas, scene: &Scene) {
    let seconds = scene.seconds(Clock::World);
    let (hero, ground) = (&scene.hero().body, GroundMap::of(&scene.level.terrain));
    let dressing = Dressing { ground, look: scene.look, seconds, feet: hero.pos + vec2(0.0, hero.half.y) };
    let visible = entities::visible(scene);

    canvas.grade = effects::grade(scene);
    canvas.toned(Tone::SCENE, |canvas| {
        canvas.toned(Tone { veil: scene.look.haze.fade(BACKDROP_HAZE), shaded: 0.5, ..Tone::SCENE }, |canvas| {
            let clouds = scene.is_high_quality().then_some(seconds);
            backdrop::draw(canvas, scene.look, scene.travel, clouds, ground.horizon(scene.caves, scene.frame));
        });
        canvas.framed(scene.frame, |canvas| {
            dressing.draw_caves(canvas, scene.caves, scene.frame);
            scenery::draw_behind(canvas, scene, seconds);
            entities::draw_behind_terrain(canvas, scene, &visible);
            dressing.draw(canvas, scene.frame);
            effects::draw_behind_entities(canvas, scene);
            entities::draw_over_terrain(canvas, scene, &visible);
            effects::draw_over_entities(canvas, scene);
            scenery::draw_in_front(canvas, scene, seconds);
        });
        scene.look.weather.draw(canvas, scene.travel, seconds);
    });
    effects::draw_in_front(canvas, scene);
    if let Some(distortion) = effects::distortion(scene).filter(|_| scene.is_high_quality()) {
        canvas.distort(distortion);
    }
}

/// Darkened, so that small things and the marks on them stand out.
pub fn draw_dim_backdrop(canvas: &mut Canvas, scene: &Scene) {
    canvas.toned(Tone { veil: Colour::INK.fade(BACKDROP_DIMMING), ..Tone::PLAIN }, |canvas| {
        let horizon = GroundMap::of(&scene.level.terrain).horizon(scene.caves, scene.frame);
        backdrop::draw(canvas, scene.look, scene.travel, Some(0.0), horizon);
    });
}

/// Only what the level itself places: no weather, and no scenery that it did not ask for.
pub fn draw_cut_out(canvas: &mut Canvas, scene: &Scene) {
    let (ground, visible) = (GroundMap::of(&scene.level.terrain), entities::visible(scene));
    let dressing = Dressing { ground, look: scene.look, seconds: 0.0, feet: Vec2::ZERO };
    canvas.framed(scene.frame, |canvas| {
        dressing.draw_caves(canvas, scene.caves, scene.frame);
        scenery::draw_behind(canvas, scene, 0.0);
        entities::draw_behind_terrain(canvas, scene, &visible);
        dressing.draw(canvas, scene.frame);
        entities::draw_over_terrain(canvas, scene, &visible);
        scenery::draw_in_front(canvas, scene, 0.0);
    });
}
