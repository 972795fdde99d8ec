//! Small things that stay where they are put.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::Vec2;

use crate::game::level::spec::Spec;
use crate::game::world::Body;
use crate::game::world::kinds::{Sign, Spring, Thorns};
use crate::view::entities::animation::{own_seconds, rng_of};
use crate::view::entities::appearance::{Appearance, DrawLayer};
use crate::view::entities::gauges::pips;
use crate::view::gfx::{Canvas, Colour, frame, sprite};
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
        if let (Some(left), Some(Spec::Spring(spec))) = (self.uses, scene.spec(body.id)) {
            pips(canvas, scene, scene.badge_place(body), left, spec.uses.unwrap_or(left));
        }
        // Arrows rise from one that can still throw, since it is no taller than the grass.
        for arrow in (0..2).filter(|_| self.uses != Some(0)) {
            let life = (own_seconds(scene, body) * 0.6 + arrow as f32 / 2.0).rem_euclid(1.0);
            let chevron = sprite("icon/chevron").at(body.pos - Vec2::Y * (0.45 + 0.7 * life)).turn(-FRAC_PI_2);
            let chevron = chevron.scale(0.62).fade((life * PI).sin());
            chevron.moved(Vec2::Y * 0.06).tint(Colour::INK).fade(0.8).draw(canvas);
            chevron.tint(Colour::PAPER).draw(canvas);
        }
    }
}
