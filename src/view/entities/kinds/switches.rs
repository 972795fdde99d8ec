//! Things that work other things.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use crate::common::easing::{lerp, smoothstep};
use crate::common::geometry::Rect;
use crate::game::level::{Clock, Tile};
use crate::game::world::Body;
use crate::game::world::kinds::{Lever, Plate, Region, Relay};
use crate::view::entities::animation::{light, unlit};
use crate::view::entities::appearance::{Appearance, BadgeRow, DrawLayer};
use crate::view::entities::cells::{RowPieces, cells, draw_corners};
use crate::view::entities::gauges::round_badge;
use crate::view::gfx::{Canvas, Colour, sprite};
use crate::view::scene::Scene;
use crate::view::wiring::{RELAY_INPUTS, badge_colour};

const PLATE_UP: RowPieces = ["plate/up/single", "plate/up/left", "plate/up/middle", "plate/up/right"];
const PLATE_DOWN: RowPieces = ["plate/down/single", "plate/down/left", "plate/down/middle", "plate/down/right"];

impl Appearance for Lever {
    fn layer(&self) -> DrawLayer {
        DrawLayer::BehindTerrain
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let upright = if scene.hangs(body) { -1.0 } else { 1.0 };
        let base = sprite("lever/base").at(body.pos).stretch(1.0, upright);
        let handle = sprite("lever/handle").at(base.mark()).turn(lerp(-0.6, 0.6, smoothstep(self.swing)));
        handle.stretch(1.25, 1.25 * upright).draw(canvas);
        base.draw(canvas);
    }

    fn draw_gauge(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let seconds = if self.is_pulled() { self.left } else { self.seconds };
        let timer = (self.seconds > 0.0).then(|| (self.left / self.seconds, seconds));
        round_badge(canvas, scene, scene.badge_place(body), timer, None, self.once);
    }
}

impl Appearance for Plate {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Props
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let row = if self.is_pressed() || self.on { &PLATE_DOWN } else { &PLATE_UP };
        let hanging = scene.hangs(body);
        for cell in cells(scene, body.rect()).filter(|cell| cell.place.y == if hanging { 0 } else { cell.last.y }) {
            sprite(cell.piece(row)).at(cell.centre).stretch(1.0, if hanging { -1.0 } else { 1.0 }).draw(canvas);
        }
    }

    fn draw_gauge(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let timer = (self.charge > 0.0).then(|| (1.0 - self.left / self.charge, self.left));
        let load = (self.count > 1).then_some((self.load, self.count));
        round_badge(canvas, scene, scene.badge_place(body), timer, load, self.once);
    }

    fn extent(&self, scene: &Scene, body: &Body) -> Rect {
        let rect = body.rect();
        if scene.hangs(body) {
            Rect { max: vec2(rect.max.x, rect.min.y + 0.3), ..rect }
        } else {
            Rect { min: vec2(rect.min.x, rect.max.y - 0.3), ..rect }
        }
    }
}

/// The colour of a switch's own badge, unless it has none.
fn own_colour(scene: &Scene, body: &Body) -> Option<Colour> {
    scene.wiring.badge(body.id.thing()?, None).map(badge_colour)
}

fn draw_lamp(canvas: &mut Canvas, at: Vec2, colour: Colour, on: bool) {
    unlit(canvas, |canvas| {
        if on && canvas.tone().flat == 0.0 {
            light(at, 1.0, colour).draw(canvas);
        }
        sprite("relay/lamp").at(at).tint(colour.mix(Colour::INK, if on { 0.0 } else { 0.65 })).draw(canvas);
    });
}

/// It wears the badges that it reads above it, and its own below.
impl Appearance for Relay {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Blocks
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let Some(thing) = scene.thing(body.id) else { return };
        let case = sprite("relay/box").at(body.pos);
        case.draw(canvas);
        // With one switch there is nothing to combine, so its face is free for the hourglass.
        let combines = thing.switches.len() > 1 || self.delay == 0.0;
        if combines {
            unlit(canvas, |canvas| {
                sprite(if thing.any_switch { "relay/any" } else { "relay/all" }).at(body.pos).draw(canvas)
            });
        }
        if self.delay > 0.0 {
            let turn = self.next_change().map_or(0.0, |left| smoothstep(1.0 - left / self.delay) * PI);
            let at = if combines { body.pos + vec2(0.3, 0.26) } else { body.pos };
            unlit(canvas, |canvas| sprite("relay/delay").at(at).turn(turn).draw(canvas));
        }
        draw_lamp(canvas, case.mark(), own_colour(scene, body).unwrap_or(Colour::PAPER), self.on);
    }

    fn draw_gauge(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let left = self.next_change().unwrap_or(self.delay);
        let timer = (self.delay > 0.0).then(|| (1.0 - left / self.delay, left));
        round_badge(canvas, scene, scene.badge_place(body), timer, None, self.once);
    }

    fn badge_row(&self, _scene: &Scene, body: &Body) -> BadgeRow {
        BadgeRow::at(body.pos - Vec2::Y * RELAY_INPUTS, 0.8)
    }
}

/// One that only shows story or directs the camera is not seen.
impl Appearance for Region {
    fn layer(&self) -> DrawLayer {
        DrawLayer::BehindTerrain
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let Some(colour) = own_colour(scene, body).or(scene.is_edited.then_some(Colour::PAPER)) else { return };
        let area = body.rect();
        unlit(canvas, |canvas| {
            if canvas.tone().flat == 0.0 {
                let strength = if self.on { 0.4 } else { 0.22 };
                canvas.gradient(area, colour.fade(0.3 * strength), colour.fade(strength));
                canvas.outline(area, 0.03, colour.fade(strength + 0.15));
            }
            draw_corners(canvas, area.grown(-0.02), colour);
        });
        let sides = [area.min.x + 0.1, area.max.x - 0.1].map(|x| vec2(x, area.max.y));
        let has_floor =
            |foot: &Vec2| matches!(scene.level.terrain.tile_at(*foot + Vec2::Y / 2.0), Tile::Ground | Tile::Ledge);
        for post in sides.into_iter().filter(has_floor).map(|foot| sprite("region/post").at(foot)) {
            post.draw(canvas);
            draw_lamp(canvas, post.mark(), colour, self.on);
        }
    }

    fn draw_gauge(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        round_badge(canvas, scene, scene.badge_place(body), None, None, self.once && own_colour(scene, body).is_some());
    }

    fn shown_clock(&self, scene: &Scene, body: &Body) -> Option<Clock> {
        own_colour(scene, body).map(|_| body.clock)
    }

    fn has_glow(&self) -> bool {
        false
    }
}
