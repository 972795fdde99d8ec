//! Small things that stay where they are put.

use glam::Vec2;

use crate::game::world::Body;
use crate::game::world::kinds::{Sign, Spring, Thorns};
use crate::view::entities::animation::rng_of;
use crate::view::entities::appearance::{Appearance, DrawLayer};
use crate::view::entities::gauges::tag;
use crate::view::gfx::{Canvas, frame, sprite};
use crate::view::scene::Scene;

impl Appearance for Sign {
    fn layer(&self) -> DrawLayer {
        DrawLayer::BehindTerrain
    }

    fn draw(&self, canvas: &mut Canvas, _scene: &Scene, body: &Body) {
        sprite("sign").at(body.pos).draw(canvas);
    }
}

impl Appearance for Thorns {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Props
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        // On a carrier they grow away from it.
        let carrier =
            scene.thing(body.id).and_then(|thing| Some((thing.cells, scene.level.things[thing.rides?].cells)));
        let away =
            carrier.map_or(Vec2::ZERO, |(own, carrier)| own.centre() - own.centre().clamp(carrier.min, carrier.max));
        let turn = if away.y < 0.0 || away == Vec2::ZERO { 0.0 } else { Vec2::NEG_Y.angle_to(away) };
        frame("thorns", rng_of(body.id).index()).at(body.pos).turn(turn).draw(canvas);
    }
}

impl Appearance for Spring {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Props
    }

    fn draw(&self, canvas: &mut Canvas, _scene: &Scene, body: &Body) {
        let pose = match self.twang / Self::TWANG_TIME {
            0.0 if self.uses == Some(0) => "spring/spent",
            0.88.. | 0.2..0.4 => "spring/compressed",
            0.5.. => "spring/extended",
            _ => "spring/rest",
        };
        sprite(pose).at(body.pos).draw(canvas);
    }

    fn draw_gauge(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        if let Some(uses) = self.uses {
            tag(canvas, scene.badge_place(body), &format!("× {uses}"));
        }
    }
}
