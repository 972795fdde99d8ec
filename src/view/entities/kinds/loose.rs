//! Things that tumble, and planks.

use glam::{Vec2, vec2};

use crate::common::geometry::Rect;
use crate::game::level::Tile;
use crate::game::level::spec::Spec;
use crate::game::physics::Shape;
use crate::game::world::Body;
use crate::game::world::kinds::Loose;
use crate::view::entities::appearance::{Appearance, DrawLayer};
use crate::view::entities::gauges::tag;
use crate::view::gfx::{Canvas, Colour, Stamp, frame, sprite};
use crate::view::scene::Scene;

/// A pin that is further than this above the floor has no trestle.
const TALLEST_TRESTLE: i32 = 3;

impl Appearance for Loose {
    fn layer(&self) -> DrawLayer {
        if self.shape.is_plank() { DrawLayer::Blocks } else { DrawLayer::Props }
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let is_iron = self.damage > 0.0;
        match self.shape {
            Shape::Ball => {
                let ball = sprite(if is_iron { "ball/iron" } else { "ball" }).at(body.pos).turn(self.angle);
                draw_weighted(canvas, ball, sprite("ball/straps").at(body.pos).turn(self.angle), self.weight);
            }
            Shape::Box => {
                let case = sprite(if is_iron { "crate/iron" } else { "crate" }).at(body.pos);
                draw_weighted(canvas, case, sprite("crate/straps").at(body.pos), self.weight);
            }
            Shape::Plank { length } => {
                let pin = pin_of(scene, body);
                pin.inspect(|&pin| draw_trestle(canvas, scene, pin));
                draw_timber(canvas, body.pos, length, self.angle);
                pin.inspect(|&pin| sprite("plank/pin").at(pin).turn(self.angle).draw(canvas));
            }
        }
    }

    fn draw_gauge(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        if self.weight != 1.0 && !self.shape.is_plank() {
            tag(canvas, scene, body.pos + Vec2::Y * 0.3, &self.weight.to_string());
        }
    }

    /// A tilted plank's box is mostly air, so its marks go at its middle.
    fn extent(&self, _scene: &Scene, body: &Body) -> Rect {
        if self.shape.is_plank() { Rect::around(body.pos, vec2(0.5, 0.2)) } else { body.rect() }
    }

    fn inlay(&self, body: &Body) -> Option<Vec2> {
        Some(body.pos)
    }

    fn has_shadow(&self) -> bool {
        !self.shape.is_plank()
    }
}

/// A heavy one is dark and strapped with iron, and a light one is pale.
fn draw_weighted(canvas: &mut Canvas, thing: Stamp, straps: Stamp, weight: f32) {
    if weight > 1.0 {
        thing.tint(Colour::WHITE.mix(Colour::INK, 0.6 - 0.6 / weight)).draw(canvas);
        return straps.draw(canvas);
    }
    thing.draw(canvas);
    if weight < 1.0 && canvas.tone().flat == 0.0 {
        canvas.veiled(Colour::PAPER, |canvas| thing.fade(0.15 + 0.2 * (1.0 - weight)).draw(canvas));
    }
}

fn pin_of(scene: &Scene, body: &Body) -> Option<Vec2> {
    let thing = scene.level.things.get(body.id.thing()?)?;
    let Spec::Plank(spec) = &thing.spec else { return None };
    Some(spec.pin(thing.cells)?.0)
}

fn draw_timber(canvas: &mut Canvas, centre: Vec2, length: f32, angle: f32) {
    let pieces = length.round().max(2.0) as usize;
    let (piece_length, axis) = (length / pieces as f32, Vec2::from_angle(angle));
    // Its bright edge is whichever is on top.
    let upright = axis.x.signum();
    for piece in 0..pieces {
        let picture = match piece {
            0 => sprite("plank/left"),
            _ if piece == pieces - 1 => sprite("plank/right"),
            _ => frame("plank/middle", piece),
        };
        let at = centre + axis * ((piece as f32 + 0.5) * piece_length - length / 2.0);
        picture.at(at).stretch(piece_length, upright).turn(angle).draw(canvas);
    }
}

fn draw_trestle(canvas: &mut Canvas, scene: &Scene, pin: Vec2) {
    let (column, row) = (pin.x.floor() as i32, pin.y.floor() as i32);
    let is_floor = |row: &i32| matches!(scene.level.terrain.tile(column, *row), Tile::Ground | Tile::Ledge);
    if let Some(floor) = (row + 1..=row + TALLEST_TRESTLE).find(is_floor) {
        let height = floor as f32 - pin.y;
        sprite("plank/trestle").at(pin).stretch(height.sqrt(), height).draw(canvas);
    }
}
