//! What is done to the whole picture: its grade, its distortion and the jolts to its frame.

use std::f32::consts::PI;

use glam::{Vec2, Vec3, vec2, vec3};

use super::recall::Flying;
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::world::{Cue, CueKind};
use crate::view::gfx::{Distortion, Grade};
use crate::view::scene::Scene;

/// The dark and light ends of each ramp.
const SEPIA: [Vec3; 2] = [vec3(0.07, 0.02, 0.01), vec3(1.17, 0.9, 0.62)];
const FROST: [Vec3; 2] = [vec3(0.02, 0.06, 0.17), vec3(0.80, 1.0, 1.2)];
const ASH: [Vec3; 2] = [vec3(0.03, 0.02, 0.06), vec3(0.76, 0.72, 0.78)];
const DUSK: [Vec3; 2] = [vec3(0.01, 0.02, 0.1), vec3(0.5, 0.66, 0.82)];

const VIGNETTE: f32 = 0.3;

pub fn grade(scene: &Scene) -> Grade {
    let (memory, alpha) = (scene.memory, scene.alpha);
    let slowed = Flying::on_own_screen(scene).map_or(0.0, |flying| flying.presence());
    // Each is laid over the one before.
    let layers = [
        (FROST, 0.88 * memory.freeze.at(alpha)),
        (DUSK, 0.5 * slowed),
        (ASH, 0.7 * smoothstep(memory.death.at(alpha))),
        (SEPIA, 0.8 * memory.rewind.at(alpha)),
    ];
    let mut grade = Grade::default();
    for ([dark, light], strength) in layers.into_iter().filter(|(_, strength)| *strength > 0.0) {
        grade.strength += strength * (1.0 - grade.strength);
        let share = strength / grade.strength;
        (grade.dark, grade.light) = (grade.dark.lerp(dark, share), grade.light.lerp(light, share));
    }
    Grade { vignette: if scene.is_high_quality() { VIGNETTE + 0.35 * grade.strength } else { 0.0 }, ..grade }
}

/// The camera's frame, shaken by blows and drawn in by a recall.
pub fn shaken_frame(scene: &Scene) -> Rect {
    if !scene.config.accessibility.shake {
        return scene.frame;
    }
    let (mut centre, mut half) = (scene.frame.centre(), scene.frame.size() / 2.0);
    if let Some(flying) = Flying::on_own_screen(scene) {
        let zoom = 0.025 * flying.presence() + 0.07 * flying.rush();
        // Leaning no further than the zoom allows, it never shows more than the camera's own frame.
        let towards = flying.blast.lerp(scene.hero().body.pos, flying.progress);
        centre += (towards - centre).clamp(-half, half) * zoom;
        half *= 1.0 - zoom;
    }
    let shake = scene.interpolated.cues.iter().filter(|cue| scene.frame.distance_to(cue.pos) == 0.0).map(shake);
    // A held or rewound moment does not shake.
    Rect::around(centre + shake.sum::<Vec2>() * (1.0 - scene.memory.rewind.at(scene.alpha)), half)
}

fn shake(cue: &Cue) -> Vec2 {
    let (tiles, seconds) = match cue.kind {
        CueKind::Blast => (0.1 + 0.45 * cue.strength, 0.5),
        CueKind::Die => (0.22, 0.35),
        CueKind::Crash => (0.25 * cue.strength.powi(2), 0.35),
        CueKind::Roar => (0.14, 0.6),
        CueKind::Hurt => (0.15, 0.25),
        CueKind::Land if cue.strength > 0.95 => (0.07, 0.2),
        _ => return Vec2::ZERO,
    };
    vec2((cue.age * 83.0).sin(), (cue.age * 107.0).sin()) * tiles * (1.0 - cue.age / seconds).max(0.0).powi(2)
}

pub fn distortion(scene: &Scene) -> Option<Distortion> {
    let (width, access) = (scene.frame.size().x, &scene.config.accessibility);
    let on_stage = |point: Vec2| (point - scene.frame.min) / width;
    let plain = Distortion { focus: on_stage(scene.hero().body.pos), ..Distortion::default() };
    let mut bend = plain;
    if let Some((centre, radius)) =
        super::powers::ring_lens(scene).filter(|&(at, reach)| scene.frame.distance_to(at) < reach)
    {
        (bend.lens_centre, bend.lens_radius, bend.lens_strength) = (on_stage(centre), radius / width, 0.045);
    }
    for cue in scene.interpolated.cues.iter().filter(|cue| cue.kind == CueKind::Blast) {
        let (spread, left) = (cue.age / 0.7, (1.0 - cue.age / Cue::LIFE).powi(2));
        if spread < 1.0 && access.shake {
            let reach = 2.0 + 2.0 * scene.config.recall.radius * cue.strength;
            (bend.wave_centre, bend.wave_radius) = (on_stage(cue.pos), reach * (spread * PI / 2.0).sin() / width);
            bend.wave_strength = 0.03 * (0.3 + cue.strength) * (1.0 - spread);
        }
        if access.flashes {
            bend.fringe = 0.012 * (0.4 + cue.strength) * left;
        }
    }
    if access.shake {
        let haste = (scene.sim.playhead().velocity().abs() - 1.0).clamp(0.0, 7.0) / 7.0;
        bend.blur = 0.04 * Flying::on_own_screen(scene).map_or(0.0, |flying| flying.rush()) + 0.03 * haste;
    }
    (bend != plain).then_some(bend)
}
