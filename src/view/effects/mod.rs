//! Time made visible: grades, lenses, ghosts and particles.

mod bursts;
mod frost;
mod lens;
mod particles;
mod powers;
mod recall;

use super::gfx::{Canvas, Tone};
use super::scene::Scene;
pub use lens::{distortion, grade, shaken_frame};

pub fn draw_behind_entities(canvas: &mut Canvas, scene: &Scene) {
    powers::draw_rewind(canvas, scene);
    canvas.toned(Tone::PLAIN, |canvas| {
        powers::draw_ring(canvas, scene);
        powers::draw_echo_path(canvas, scene);
        powers::draw_possession(canvas, scene);
        scene.for_each_player(|scene| recall::draw_behind(canvas, scene));
    });
}

/// What lies on the glass, in front of the whole level.
pub fn draw_in_front(canvas: &mut Canvas, scene: &Scene) {
    frost::draw(canvas, scene.memory.freeze.at(scene.alpha), scene.is_high_quality());
}

pub fn draw_over_entities(canvas: &mut Canvas, scene: &Scene) {
    let near = scene.frame.grown(8.0);
    for cue in scene.interpolated.cues.iter().filter(|cue| near.distance_to(cue.pos) == 0.0) {
        canvas
            .toned(Tone { graded: scene.graded(cue.clock), ..Tone::PLAIN }, |canvas| bursts::draw(canvas, scene, cue));
    }
    canvas.toned(Tone::PLAIN, |canvas| {
        powers::draw_echo_time(canvas, scene);
        powers::draw_carried_ring(canvas, scene);
        scene.for_each_player(|scene| {
            recall::draw_before(canvas, scene);
            bursts::draw_win(canvas, scene);
        });
    });
}
