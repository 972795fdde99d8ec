//! Things that work other things.

use glam::vec2;

use crate::common::easing::{lerp, smoothstep};
use crate::common::geometry::Rect;
use crate::game::world::Body;
use crate::game::world::kinds::{Lever, Plate};
use crate::view::entities::appearance::{Appearance, DrawLayer};
use crate::view::entities::cells::{RowPieces, cells};
use crate::view::entities::gauges::round_badge;
use crate::view::gfx::{Canvas, sprite};
use crate::view::scene::Scene;
use crate::view::wiring::{badge_place, hangs};

const PLATE_UP: RowPieces = ["plate/up/single", "plate/up/left", "plate/up/middle", "plate/up/right"];
const PLATE_DOWN: RowPieces = ["plate/down/single", "plate/down/left", "plate/down/middle", "plate/down/right"];

impl Appearance for Lever {
    fn layer(&self) -> DrawLayer {
        DrawLayer::BehindTerrain
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let upright = if hangs(&scene.level.terrain, body.rect()) { -1.0 } else { 1.0 };
        let base = sprite("lever/base").at(body.pos).stretch(1.0, upright);
        let handle = sprite("lever/handle").at(base.mark()).turn(lerp(-0.6, 0.6, smoothstep(self.swing)));
        handle.stretch(1.25, 1.25 * upright).draw(canvas);
        base.draw(canvas);
    }

    fn draw_gauge(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let seconds = if self.is_pulled() { self.left } else { self.seconds };
        let timer = (self.seconds > 0.0).then(|| (self.left / self.seconds, seconds));
        round_badge(canvas, badge_place(&scene.level.terrain, body.rect()), timer, None, self.once);
    }
}

impl Appearance for Plate {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Props
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let row = if self.is_pressed() || self.on { &PLATE_DOWN } else { &PLATE_UP };
        let hanging = hangs(&scene.level.terrain, body.rect());
        for cell in cells(scene, body.rect()).filter(|cell| cell.place.y == if hanging { 0 } else { cell.last.y }) {
            sprite(cell.piece(row)).at(cell.centre).stretch(1.0, if hanging { -1.0 } else { 1.0 }).draw(canvas);
        }
    }

    fn draw_gauge(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let timer = (self.charge > 0.0).then(|| (1.0 - self.left / self.charge, self.left));
        let load = (self.count > 1).then_some((self.load, self.count));
        round_badge(canvas, badge_place(&scene.level.terrain, body.rect()), timer, load, self.once);
    }

    fn extent(&self, scene: &Scene, body: &Body) -> Rect {
        let rect = body.rect();
        if hangs(&scene.level.terrain, rect) {
            Rect { max: vec2(rect.max.x, rect.min.y + 0.3), ..rect }
        } else {
            Rect { min: vec2(rect.min.x, rect.max.y - 0.3), ..rect }
        }
    }
}
