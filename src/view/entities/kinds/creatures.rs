//! What all creatures have in common: size, squash, a sting when hurt, a tumble when dead, and perhaps a crown.

use glam::Vec2;

use super::poses::Posed;
use crate::game::level::Clock;
use crate::game::world::Body;
use crate::view::entities::animation::{own_seconds, squashed};
use crate::view::entities::appearance::{Appearance, BadgeRow, DrawLayer};
use crate::view::entities::health;
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::scene::Scene;

impl<C: Posed> Appearance for C {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Creatures
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let (creature, seconds) = (self.parts(), own_seconds(scene, body));
        let facing = creature.legs.facing.sign();
        if let Some(seconds) = creature.dead_for {
            let corpse = sprite(&format!("{}/dead/0", C::NAME)).at(body.pos).stretch(facing, 1.0).scale(creature.scale);
            return corpse.turn(-facing * seconds * 7.0 / creature.scale).fade(3.0 - seconds * 2.0).draw(canvas);
        }
        let stamp = squashed(self.pose(scene, body, seconds), body, &creature.legs).scale(creature.scale);
        stamp.tint(Colour::WHITE.mix(Colour::WARNING, creature.mercy / creature.mercy_time)).draw(canvas);
        if creature.crown {
            sprite("crown").at(stamp.mark()).scale(0.75 * creature.scale).stretch(facing, 1.0).draw(canvas);
        }
        self.adorn(canvas, &stamp, seconds);
    }

    fn draw_gauge(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        if self.parts().is_alive() {
            health::draw(canvas, scene, body, self.parts());
            if scene.sim.world().shared.possessed != Some(body.id) {
                self.draw_intent(canvas, scene, body);
            }
        }
    }

    fn shown_clock(&self, _scene: &Scene, body: &Body) -> Option<Clock> {
        self.parts().is_alive().then_some(body.clock)
    }

    /// Under it, since what is over it is its own.
    fn badge_row(&self, _scene: &Scene, body: &Body) -> BadgeRow {
        let opacity = f32::from(self.parts().is_alive());
        BadgeRow { opacity, ..BadgeRow::at(body.pos + Vec2::Y * (body.half.y + 0.45), 0.75) }
    }

    fn is_thrown(&self) -> bool {
        self.parts().is_alive() && !C::FLIES
    }

    fn action(&self) -> Option<&'static str> {
        C::ACTION
    }
}
