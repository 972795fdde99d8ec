//! Small things that stay where they are put.

use crate::game::world::Body;
use crate::game::world::kinds::{Sign, Spring, Thorns};
use crate::view::entities::animation::rng_of;
use crate::view::entities::appearance::{Appearance, DrawLayer};
use crate::view::entities::gauges::tag;
use crate::view::gfx::{Canvas, frame, sprite};
use crate::view::scene::Scene;
use crate::view::wiring::badge_place;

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

    fn draw(&self, canvas: &mut Canvas, _scene: &Scene, body: &Body) {
        frame("thorns", rng_of(body.id).index()).at(body.pos).draw(canvas);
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
            tag(canvas, badge_place(&scene.level.terrain, body.rect()), &format!("× {uses}"));
        }
    }
}
