//! Particles in closed form. Nothing is stored or stepped: a seed and an age give the picture.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};

use crate::common::easing::lerp;
use crate::view::gfx::{Canvas, Colour, Sprite, frame, sprite};
use crate::view::noise::{SeededRng, heading};

pub const UP: f32 = -FRAC_PI_2;

/// One kind of particle, thrown out all at once. Each takes between half and all of `life`, `speed` and `size`.
#[derive(Clone, Copy)]
pub struct Spray {
    pub sprite: &'static str,
    pub count: u32,
    pub life: f32,
    pub speed: f32,
    /// The direction of the throw and how far to each side of it, in radians.
    pub aim: f32,
    pub spread: f32,
    /// Squashes the throw, so that dust keeps to the floor.
    pub loft: f32,
    /// Half the size of the area that they start in.
    pub scatter: Vec2,
    pub gravity: f32,
    pub drag: f32,
    /// At birth and at death.
    pub size: [f32; 2],
    /// Radians a second at most. Without any, a particle points the way that it flies.
    pub spin: Option<f32>,
    pub colours: [Colour; 2],
    pub glow: f32,
}

pub const DUST: Spray = Spray {
    sprite: "fx/dust",
    count: 6,
    life: 0.6,
    speed: 3.0,
    aim: UP,
    spread: FRAC_PI_2,
    loft: 0.35,
    scatter: vec2(0.15, 0.0),
    gravity: -0.5,
    drag: 5.0,
    size: [0.3, 0.7],
    spin: Some(2.0),
    colours: [Colour::WHITE; 2],
    glow: 0.0,
};
pub const SMOKE: Spray =
    Spray { sprite: "fx/smoke", life: 0.9, spread: PI, loft: 1.0, gravity: -1.2, size: [0.5, 1.2], ..DUST };
pub const DEBRIS: Spray = Spray {
    sprite: "fx/debris",
    life: 1.2,
    speed: 6.0,
    loft: 1.0,
    gravity: 22.0,
    drag: 0.6,
    size: [0.45, 0.35],
    spin: Some(9.0),
    ..DUST
};
pub const SPARKS: Spray = Spray {
    sprite: "fx/streak",
    count: 10,
    life: 0.45,
    speed: 11.0,
    gravity: 3.0,
    size: [0.9, 0.2],
    spin: None,
    glow: 0.5,
    ..SMOKE
};
pub const SPARKLES: Spray = Spray {
    sprite: "fx/sparkle",
    count: 12,
    life: 1.0,
    speed: 6.0,
    gravity: 0.6,
    size: [0.7, 0.1],
    glow: 0.5,
    ..SMOKE
};

impl Spray {
    pub fn coloured(self, first: Colour, second: Colour) -> Self {
        Self { colours: [first, second], ..self }
    }

    pub fn draw(&self, canvas: &mut Canvas, seed: SeededRng, origin: Vec2, age: f32) {
        if age >= self.life {
            return;
        }
        let kept = (-self.drag * age).exp();
        for index in 0..self.count {
            let mut rng = seed.fork(index.into());
            let worn = age / (self.life * rng.between(0.5, 1.0));
            if worn >= 1.0 {
                continue;
            }
            // One to each slice of the fan, so that a few particles still fill it.
            let angle = self.aim + self.spread * (2.0 * (index as f32 + rng.unit()) / self.count as f32 - 1.0);
            let velocity = heading(angle) * vec2(1.0, self.loft) * self.speed * rng.between(0.5, 1.0);
            let start = origin + self.scatter * vec2(rng.between(-1.0, 1.0), rng.between(-1.0, 1.0));
            let at = start + velocity * (1.0 - kept) / self.drag + Vec2::Y * self.gravity * age * age / 2.0;
            let turn = match self.spin {
                Some(spin) => rng.angle() + spin * rng.between(-1.0, 1.0) * age,
                None => (velocity * kept + Vec2::Y * self.gravity * age).to_angle(),
            };
            let size = lerp(self.size[0], self.size[1], worn.sqrt()) * rng.between(0.5, 1.0);
            let colour = self.colours[0].mix(self.colours[1], rng.unit()).fade(1.0 - worn * worn);
            frame(self.sprite, rng.index()).at(at).scale(size).turn(turn).tint(colour).glow(self.glow).draw(canvas);
        }
    }
}

/// Something round that grows or shrinks between two diameters, quickly at first, and fades.
pub struct Swell {
    pub sprite: Sprite,
    pub life: f32,
    pub diameter: [f32; 2],
    pub colour: Colour,
}

impl Swell {
    pub fn ripple(life: f32, diameter: [f32; 2], colour: Colour) -> Self {
        Self { sprite: sprite("fx/shockwave"), life, diameter, colour }
    }

    pub fn draw(&self, canvas: &mut Canvas, at: Vec2, age: f32) {
        let left = 1.0 - age / self.life;
        if left > 0.0 {
            let diameter = lerp(self.diameter[1], self.diameter[0], left.powi(3));
            self.sprite.at(at).scale(diameter).tint(self.colour).fade(left).glow(0.6).draw(canvas);
        }
    }
}
