//! The creatures. Each kind chooses its pose, and the rest is shared.

use glam::vec2;

use crate::common::geometry::Rect;
use crate::game::level::Clock;
use crate::game::world::Body;
use crate::game::world::kinds::{Creature, Hopper, Mind, Walker};
use crate::view::entities::animation::{cycle, lived_velocity, own_seconds, squashed};
use crate::view::entities::appearance::{Appearance, DrawLayer};
use crate::view::gfx::{Canvas, Colour, Sprite, sprite};
use crate::view::scene::Scene;

trait Posed: Mind {
    fn pose(&self, body: &Body, seconds: f32) -> Sprite;
}

impl Posed for Walker {
    fn pose(&self, body: &Body, _seconds: f32) -> Sprite {
        match (self.creature.is_alive(), body.is_grounded()) {
            (false, _) => sprite("walker/dead/0"),
            (true, false) => sprite("walker/air/0"),
            (true, true) => cycle("walker/walk", 8, self.creature.legs.stride / 0.8),
        }
    }
}

impl Posed for Hopper {
    fn pose(&self, body: &Body, seconds: f32) -> Sprite {
        match (self.creature.is_alive(), body.is_grounded()) {
            (false, _) => sprite("hopper/dead/0"),
            (true, false) => sprite(if lived_velocity(body).y < 0.0 { "hopper/leap/0" } else { "hopper/fall/0" }),
            (true, true) if body.vel.x.abs() > 0.4 => {
                sprite(["hopper/crouch/0", "hopper/sit/0"][(self.creature.legs.stride * 2.0) as usize % 2])
            }
            (true, true) if self.wait < 0.2 => sprite("hopper/crouch/0"),
            (true, true) => cycle("hopper/sit", 2, seconds * 1.4),
        }
    }
}

impl<C: Posed> Appearance for C {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Creatures
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let (creature, pose) = (self.parts(), self.pose(body, own_seconds(scene, body)));
        let facing = creature.legs.facing.sign();
        let stamp = match creature.dead_for {
            Some(seconds) => {
                pose.at(body.pos).stretch(facing, 1.0).turn(-facing * seconds * 7.0).fade(3.0 - seconds * 2.0)
            }
            None => squashed(pose, body, &creature.legs),
        };
        let sting = if creature.is_alive() { creature.mercy / Creature::MERCY_TIME } else { 0.0 };
        stamp.tint(Colour::WHITE.mix(Colour::WARNING, sting)).draw(canvas);
    }

    fn draw_gauge(&self, canvas: &mut Canvas, _scene: &Scene, body: &Body) {
        let hurt = self.parts();
        if hurt.is_alive() && hurt.health < hurt.full_health {
            let bar = Rect::around(body.pos - vec2(0.0, body.half.y + 0.42), vec2(0.45, 0.055));
            let left = Rect { max: vec2(bar.min.x + bar.size().x * hurt.health / hurt.full_health, bar.max.y), ..bar };
            canvas.rounded(bar.grown(0.04), 0.1, Colour::INK.fade(0.85));
            canvas.rounded(left, 0.055, Colour::WARNING);
        }
    }

    fn shown_clock(&self, _scene: &Scene, body: &Body) -> Option<Clock> {
        self.parts().is_alive().then_some(body.clock)
    }
}
