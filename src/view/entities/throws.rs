//! Where a frozen thing will fly when it thaws, which its picture alone cannot tell.

use glam::Vec2;

use super::kinds::appearance;
use crate::game::level::{Clock, Tile};
use crate::game::physics::{FALL_SPEED, GRAVITY};
use crate::game::time::TICK;
use crate::game::world::Entity;
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::scene::Scene;

/// In tiles a second. Anything slower is only falling over.
const SLOWEST: f32 = 1.5;
const DOTS: u32 = 28;
const TICKS_PER_DOT: u32 = 3;

pub fn draw(canvas: &mut Canvas, scene: &Scene, Entity { body, kind }: &Entity) {
    let flies = appearance(kind).is_thrown();
    let stillness = scene.sim.world().shared.dilation.depth().powi(4);
    if !flies || body.clock != Clock::World || body.is_grounded() || body.vel.length() < SLOWEST || stillness == 0.0 {
        return;
    }
    let (mut pos, mut vel) = (body.pos, body.vel);
    for dot in 0..DOTS {
        for _ in 0..TICKS_PER_DOT {
            pos += (vel + Vec2::Y * GRAVITY * TICK / 2.0) * TICK;
            vel.y = (vel.y + GRAVITY * TICK).min(FALL_SPEED);
        }
        if scene.level.terrain.tile_at(pos) == Tile::Ground {
            return;
        }
        if body.rect().distance_to(pos) > 0.0 {
            let opacity = stillness * (1.0 - dot as f32 / DOTS as f32).sqrt();
            sprite("fx/disc").at(pos).scale(0.24).tint(Colour::INK).fade(0.6 * opacity).draw(canvas);
            sprite("fx/disc").at(pos).scale(0.15).tint(Colour::PAPER).fade(opacity).draw(canvas);
        }
    }
}
