//! Frost creeps in from the edges of the picture as time freezes, so that a freeze shows even in a world that is blue.

use glam::{Vec2, vec2};

use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::noise::{SeededRng, heading};
use crate::view::terrain::STAGE;

const RIME: Colour = Colour::hex(0xeaf7ff);
/// How far the haze reaches in from each edge, in tiles.
const HAZE: f32 = 1.5;
const FERNS_PER_TILE: f32 = 0.9;
const BARBS_PER_TILE: f32 = 5.0;

/// `depth` is how far the freeze has come, from 0 to 1. At low quality, there are only the ferns in the corners.
pub fn draw(canvas: &mut Canvas, depth: f32, high_quality: bool) {
    if depth <= 0.0 {
        return;
    }
    let corners = [STAGE.min, vec2(STAGE.max.x, 0.0), STAGE.max, vec2(0.0, STAGE.max.y)];
    canvas.framed(STAGE, |canvas| {
        for side in 0..4 {
            let (from, to) = (corners[side], corners[(side + 1) % 4]);
            let (along, length) = (to - from).normalize_and_length();
            let (haze, clear, inwards) = (RIME.fade(0.3 * depth), RIME.fade(0.0), along.perp() * HAZE);
            if high_quality {
                canvas.solid([(from, haze), (to, haze), (to + inwards, clear), (from + inwards, clear)]);
            }
            let ferns = (length * FERNS_PER_TILE) as u64;
            for index in 0..ferns {
                let mut rng = SeededRng::new(side as u64).fork(index);
                let root = from.lerp(to, (index as f32 + rng.unit()) / ferns as f32);
                // They are longest in the corners, and keep clear of the middle of each edge.
                let cornered = (1.0 - root.distance(from).min(root.distance(to)) / 9.0).max(0.0);
                let reach = (0.6 + 2.9 * cornered * cornered) * rng.between(0.55, 1.0);
                let aim = (STAGE.centre() - root).normalize() + along.perp();
                if high_quality || (cornered > 0.6 && index % 2 == 0) {
                    fern(canvas, root, aim.to_angle() + rng.between(-0.6, 0.6), reach, depth, rng);
                }
            }
        }
    });
}

/// A curling stem with barbs on both sides, as ice grows on glass.
fn fern(canvas: &mut Canvas, root: Vec2, mut angle: f32, reach: f32, grown: f32, mut rng: SeededRng) {
    let (streak, curl, joints) = (sprite("fx/streak"), rng.between(-0.07, 0.07), reach * BARBS_PER_TILE);
    let mut needle = |from: Vec2, angle: f32, length: f32, opacity: f32| {
        let stamp = streak.at(from + heading(angle) * length / 2.0).stretch(-length, 0.55).turn(angle);
        stamp.tint(RIME).fade(opacity).draw(canvas);
    };
    let mut at = root;
    for joint in 0..joints as u32 {
        let left = (grown * joints - joint as f32) / joints;
        if left <= 0.0 {
            return;
        }
        needle(at, angle, 2.2 / BARBS_PER_TILE, 0.75);
        for side in [-1.0, 1.0] {
            needle(at, angle + side * 0.9, (0.15 + 0.3 * reach * left) * rng.between(0.6, 1.0), 0.6);
        }
        at += heading(angle) / BARBS_PER_TILE;
        angle += curl;
    }
}
