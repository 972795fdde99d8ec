//! Leaves, snow and embers in the air. Each is a function of time, so they rise again in a rewind and hang in a freeze.

use glam::{Vec2, vec2};
use serde::Deserialize;

use super::layers::STAGE;
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::noise::SeededRng;

#[derive(Deserialize)]
pub struct Weather {
    sprites: Vec<String>,
    colours: Vec<Colour>,
    count: u64,
    size: f32,
    drift: Vec2,
    sway: f32,
    spin: f32,
    additive: bool,
}

impl Weather {
    /// `travel` is how far the camera has gone to the right, and how far up.
    pub fn draw(&self, canvas: &mut Canvas, travel: Vec2, seconds: f32) {
        let field = STAGE.grown(1.0);
        let sprites: Vec<_> = self.sprites.iter().map(|name| sprite(&format!("fx/{name}"))).collect();
        canvas.framed(STAGE, |canvas| {
            for index in 0..self.count {
                let mut rng = SeededRng::new(0).fork(index);
                let (nearness, phase, pace) = (rng.between(0.65, 1.3), rng.angle(), rng.between(0.7, 1.3));
                let wobble = vec2((seconds * pace * 1.3 + phase).sin(), 0.3 * (seconds * pace * 2.6 + phase).cos());
                let moved = self.drift * seconds * pace + wobble * self.sway + vec2(-travel.x, travel.y);
                let at = (vec2(rng.unit(), rng.unit()) * field.size() + moved * nearness).rem_euclid(field.size());
                let flutter = 0.7 + 0.3 * (seconds * pace * (1.0 + self.spin) + phase).sin();
                let stamp = sprites[rng.index() % sprites.len()].at(field.min + at).scale(self.size * nearness);
                let stamp = if self.additive { stamp.glow(1.0).fade(flutter) } else { stamp.stretch(1.0, flutter) };
                let colour = self.colours[rng.index() % self.colours.len()];
                stamp.turn(phase + seconds * self.spin * pace).tint(colour).draw(canvas);
            }
        });
    }
}
