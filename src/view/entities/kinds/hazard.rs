//! The wall of fire.

use std::f32::consts::FRAC_PI_2;

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::common::geometry::Rect;
use crate::game::world::kinds::Hazard;
use crate::game::world::{Body, riders};
use crate::view::entities::animation::{cycle, own_seconds, rng_of, unlit};
use crate::view::entities::appearance::{Appearance, BadgeRow, DrawLayer};
use crate::view::entities::cells::{BlockCell, cells, draw_corners};
use crate::view::gfx::{Canvas, Colour, Sprite, Tone, sprite};
use crate::view::palette::FIRE;
use crate::view::scene::Scene;

/// Its opaque body stops up to this far inside its box, so that the box ends among the flames.
const INSET: f32 = 0.25;
/// Its body and its edges repeat after this many tiles.
const REPEAT: i32 = 3;
/// Clockwise from the top.
const SIDES: [IVec2; 4] = [ivec2(0, -1), ivec2(1, 0), ivec2(0, 1), ivec2(-1, 0)];

fn is_open(cell: &BlockCell, side: IVec2) -> bool {
    (cell.place + side).clamp(IVec2::ZERO, cell.last) == cell.place
}

/// The part of a repeating picture that falls on this cell, with the pivot moved there.
fn part_of(picture: Sprite, place: IVec2, half: Vec2) -> Sprite {
    let centre = place.rem_euclid(IVec2::splat(REPEAT)).as_vec2();
    let part = picture.cut(Rect::around(centre, half));
    Sprite { bounds: part.bounds.shifted(-centre), ..part }
}

fn draw_flames(canvas: &mut Canvas, scene: &Scene, body: &Body) {
    let (cycles, squeeze) =
        (own_seconds(scene, body) * 2.5, (body.half - INSET.min(body.half.min_element() / 4.0)) / body.half);
    let mut piece = |picture: Sprite, at: Vec2, quarters: usize| {
        let stamp = picture.at(body.pos + (at - body.pos) * squeeze);
        stamp.turn(quarters as f32 * FRAC_PI_2).stretch(squeeze.x, squeeze.y).draw(canvas);
    };
    let [fire, corner, edge] = ["hazard/body", "hazard/corner", "hazard/edge"].map(|name| cycle(name, 4, cycles));
    for cell in cells(scene, body.rect()) {
        piece(part_of(fire, cell.place, Vec2::splat(0.5)), cell.centre, 0);
    }
    for cell in cells(scene, body.rect()) {
        for (quarters, side) in SIDES.into_iter().enumerate().filter(|&(_, side)| is_open(&cell, side)) {
            if is_open(&cell, side.perp()) {
                piece(corner, cell.centre + (side + side.perp()).as_vec2() / 2.0, quarters);
            }
        }
    }
    for cell in cells(scene, body.rect()) {
        for (quarters, side) in SIDES.into_iter().enumerate().filter(|&(_, side)| is_open(&cell, side)) {
            let along = cell.place.dot(side.perp());
            piece(part_of(edge, ivec2(along, 0), vec2(0.5, 1.0)), cell.centre + side.as_vec2() / 2.0, quarters);
        }
    }
}

/// Where it will burn, while it does not.
fn draw_embers(canvas: &mut Canvas, scene: &Scene, body: &Body) {
    let seconds = own_seconds(scene, body);
    if canvas.tone().flat == 0.0 {
        canvas.gradient(body.rect(), FIRE.fade(0.04), Colour::hex(0xc8381c).fade(0.4));
    }
    draw_corners(canvas, body.rect(), FIRE);
    for cell in cells(scene, body.rect()) {
        let mut rng = rng_of(body.id).fork(cell.place.x as u64).fork(cell.place.y as u64);
        let life = (seconds * 0.5 + rng.unit()).rem_euclid(1.0);
        let ember = sprite("fx/ember").at(cell.centre + vec2(rng.between(-0.4, 0.4), 0.5 - life));
        ember.scale(1.3 * life * (1.0 - life)).tint(FIRE.mix(Colour::GOLD, rng.unit())).glow(0.3).draw(canvas);
    }
}

/// A fire that rides on a creature dies with it.
fn is_fed(scene: &Scene, body: &Body) -> bool {
    scene.thing(body.id).is_none_or(|thing| !riders::is_let_go(thing, &scene.interpolated.entities))
}

impl Appearance for Hazard {
    fn layer(&self) -> DrawLayer {
        DrawLayer::Blocks
    }

    fn draw(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        unlit(canvas, |canvas| {
            canvas.faded(f32::from(is_fed(scene, body)) * (1.0 - self.lit), |canvas| draw_embers(canvas, scene, body));
            canvas.faded(self.lit * self.lit, |canvas| draw_flames(canvas, scene, body));
        });
    }

    fn draw_light(&self, canvas: &mut Canvas, scene: &Scene, body: &Body) {
        let strength = self.lit * (0.6 + 0.06 * (own_seconds(scene, body) * 3.0).sin());
        let reach = (1.0 + body.half.min_element()).min(3.0);
        canvas.toned(Tone { glow: 0.6, ..canvas.tone() }, |canvas| {
            canvas.nine_slice(sprite("fx/glow"), body.rect().grown(reach), 0.5, reach + 0.8, FIRE.fade(strength));
        });
    }

    fn badge_row(&self, scene: &Scene, body: &Body) -> BadgeRow {
        BadgeRow { opacity: f32::from(is_fed(scene, body)), ..BadgeRow::on(body) }
    }

    fn has_glow(&self) -> bool {
        false
    }
}
