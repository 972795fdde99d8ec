//! Cannons and their shots.

use glam::Vec2;

use crate::game::level::spec::Spec;
use crate::game::world::Body;
use crate::game::world::kinds::{Cannon, Cloud, Fireball};
use crate::view::entities::animation::{cycle, light, lived_velocity, own_seconds, rng_of, unlit};
use crate::view::entities::appearance::{Appearance, BadgeRow, DrawLayer};
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::palette;
use crate::view::scene::Scene;

impl Appearance for Cannon {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Covers
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        /// The barrel swells for this long before a shot, as a warning.
        const SWELL_TIME: f32 = 0.3;
        let Some(Spec::Cannon(spec)) = scene.spec(body.id) else { return };
        let (aim, kick) = (spec.direction.vector(), (self.recoil / Cannon::RECOIL_TIME).powi(2));
        let swell = 0.18 * (1.0 - self.wait / SWELL_TIME).max(0.0);
        // A cannon that points down, or rides under its carrier, hangs from its mount.
        let rides = scene.thing(body.id).is_some_and(|thing| thing.rides.is_some());
        let hangs = aim.y > 0.0 || (rides && scene.hangs(body));
        sprite("cannon/mount").at(body.pos).stretch(1.0, if hangs { -1.0 } else { 1.0 }).draw(canvas);
        let barrel = sprite("cannon/barrel").at(body.pos - aim * 0.2 * kick).stretch(1.0 - swell / 2.0, 1.0 + swell);
        if aim.x < 0.0 { barrel.stretch(-1.0, 1.0) } else { barrel.turn(aim.to_angle()) }.draw(canvas);
    }

    fn inlay(&self, body: &Body) -> Option<Vec2> {
        Some(body.pos)
    }

    fn badge_row(&self, _scene: &Scene, body: &Body) -> BadgeRow {
        BadgeRow { scale: 0.75, ..BadgeRow::on(body) }
    }
}

impl Appearance for Cloud {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Blocks
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        sprite("cloud").at(body.pos).stretch(1.0, 1.0 + 0.04 * (own_seconds(scene, body) * 3.0).sin()).draw(canvas);
    }
}

impl Appearance for Fireball {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Creatures
    }

    fn draw(&self, canvas: &mut Canvas, _scene: &Scene, body: &Body) {
        // By distance, so that the flames slow with whatever slows it.
        let flame = cycle("fireball/fly", 4, body.pos.element_sum() / 1.5);
        unlit(canvas, |canvas| flame.at(body.pos).turn(lived_velocity(body).to_angle()).draw(canvas));
    }

    fn draw_light(&self, canvas: &mut Canvas, _scene: &Scene, body: &Body) {
        light(body.pos, 2.4, palette::FIRE).fade(0.6).draw(canvas);
        embers(canvas, body);
    }
}

/// Embers stay where the fireball shed them, so each is seeded by its place along the flight.
fn embers(canvas: &mut Canvas, body: &Body) {
    const SPACING: f32 = 0.3;
    const COUNT: i32 = 6;
    let forwards = lived_velocity(body).normalize_or_zero();
    let flown = body.pos.dot(forwards) / SPACING;
    for back in 0..COUNT {
        let (mut rng, age) =
            (rng_of(body.id).fork((flown.floor() as i32 - back) as u64), flown.rem_euclid(1.0) + back as f32);
        let at = body.pos - forwards * age * SPACING + rng.direction() * age * 0.05;
        let size = rng.between(0.2, 0.4) * (1.0 - age / COUNT as f32);
        sprite("fx/ember").at(at).scale(size).tint(palette::FIRE.mix(Colour::GOLD, rng.unit())).glow(0.4).draw(canvas);
    }
}
