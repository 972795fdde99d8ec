//! A rope: taut, slack, or cut and swinging.

use glam::{Vec2, vec2};

use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::world::Body;
use crate::game::world::kinds::Rope;
use crate::view::entities::appearance::{Appearance, BadgeRow, DrawLayer};
use crate::view::gfx::{Canvas, sprite};
use crate::view::scene::Scene;

/// The longest end that a cut leaves hanging.
const STUB: f32 = 1.6;
/// Drawn thicker than it is painted, so that it stands out against a bright sky.
const THICKNESS: f32 = 1.2;

impl Appearance for Rope {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Blocks
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        sprite("rope/eye").at(body.pos).draw(canvas);
        if let Some(cut) = self.cut {
            let calm = 1.0 - smoothstep(cut.seconds / Self::FALL_TIME);
            let from_plumb = Vec2::Y.angle_to(cut.end.normalize_or(Vec2::Y)) + 0.3 * (cut.seconds * 9.0).min(1.0);
            // What is beyond the stub whips back and is gone, and the tip lags behind the top.
            let length = (self.length / 2.0).min(STUB + self.length * (1.0 - cut.seconds * 4.0).max(0.0));
            let angle = |share: f32| from_plumb * (cut.seconds * 5.0 - share * calm).max(0.0).cos() * calm * calm;
            let point = |share: f32| body.pos + Vec2::from_angle(angle(share)).rotate(Vec2::Y) * length * share;
            let last = draw_cord(canvas, scene, length, point);
            sprite("rope/fray").at(point(1.0)).scale(THICKNESS).turn(last).draw(canvas);
        } else if let Some(load) = scene.get(self.holds) {
            let knot = self.knot(load);
            // A sag of a few hundredths would flicker on a taut rope.
            let slack = ((self.length - 0.03).powi(2) - knot.distance_squared(body.pos)).max(0.0).sqrt();
            let point = |share: f32| body.pos.lerp(knot, share) + Vec2::Y * 1.7 * slack * share * (1.0 - share);
            let last = draw_cord(canvas, scene, self.length, point);
            let back = -Vec2::from_angle(last);
            // On the load's edge, since the load is drawn over the rest.
            let rim = load.hull().radius + load.hull().half.y / back.abs().max_element();
            sprite("rope/knot").at(knot + back * (rim + 0.06)).scale(THICKNESS).turn(last).draw(canvas);
        }
    }

    fn reach(&self, _scene: &Scene, body: &Body) -> Rect {
        body.rect().grown(self.length)
    }

    fn has_glow(&self) -> bool {
        false
    }

    fn badge_row(&self, _scene: &Scene, body: &Body) -> BadgeRow {
        BadgeRow::at(body.pos + vec2(0.6, 0.0), 0.9)
    }
}

/// Lays it along a curve in pieces of about a tile. Gives the angle of the last.
fn draw_cord(canvas: &mut Canvas, scene: &Scene, length: f32, point: impl Fn(f32) -> Vec2) -> f32 {
    let (pieces, in_view) = (length.ceil().max(2.0), scene.frame.grown(2.0));
    let ends = |piece: u32| (point(piece as f32 / pieces), point((piece + 1) as f32 / pieces));
    for (from, to) in (0..pieces as u32).map(ends).filter(|(from, _)| in_view.distance_to(*from) == 0.0) {
        let cord = sprite("rope/cord").at(from.midpoint(to)).stretch(from.distance(to) + 0.03, THICKNESS);
        cord.turn((to - from).to_angle()).draw(canvas);
    }
    let (from, to) = ends(pieces as u32 - 1);
    (to - from).to_angle()
}
