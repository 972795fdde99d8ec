//! The numbers that a puzzle may turn on: time left, uses left, health, and the blast that a wall needs.

use glam::{Vec2, vec2};

use super::links::{BADGE, badge_place};
use crate::geometry::Rect;
use crate::view::paint::{Canvas, Colour, Font, Style};
use crate::world::{Entity, Kind};

const FIGURES: Style = Style::new(Font::Interface, 0.32).centred();

pub fn draw(canvas: &mut Canvas, entity: &Entity) {
    let body = &entity.body;
    let round_badge =
        |canvas: &mut Canvas, share| dial(canvas, badge_place(entity), BADGE / 2.0 + 0.08, 0.09, share, Colour::PAPER);
    match entity.kind {
        Kind::Lever(lever) if lever.seconds > 0.0 => round_badge(canvas, lever.left / lever.seconds),
        Kind::Plate(plate) => {
            if plate.charge > 0.0 {
                round_badge(canvas, 1.0 - plate.left / plate.charge);
            }
            if plate.count > 1 {
                tag(canvas, badge_place(entity) + vec2(0.0, 0.62), &format!("{} / {}", plate.load, plate.count));
            }
        }
        Kind::Spring(spring) => {
            if let Some(uses) = spring.uses {
                tag(canvas, badge_place(entity), &uses.to_string());
            }
        }
        Kind::Brittle(wall) if wall.strength > 0.0 => tag(canvas, body.pos, &format!("{:.0}%", wall.strength * 100.0)),
        _ => {}
    }
    if let Some(hurt) = entity.kind.creature().filter(|it| it.is_alive() && it.health < it.full_health) {
        let bar = Rect::around(body.pos - vec2(0.0, body.half.y + 0.42), vec2(0.45, 0.055));
        let left = Rect { max: vec2(bar.min.x + bar.size().x * hurt.health / hurt.full_health, bar.max.y), ..bar };
        canvas.rounded(bar.grown(0.04), 0.1, Colour::INK.fade(0.85));
        canvas.rounded(left, 0.055, Colour::WARNING);
    }
}

/// A ring that is filled clockwise from the top by this share.
pub fn dial(canvas: &mut Canvas, centre: Vec2, radius: f32, width: f32, share: f32, colour: Colour) {
    canvas.arc(centre, radius, 0.0..1.0, width * 1.5, Colour::INK.fade(0.6));
    if share > 0.0 {
        canvas.arc(centre, radius, 0.0..share.min(1.0), width, colour);
    }
}

pub fn tag(canvas: &mut Canvas, at: Vec2, text: &str) {
    let half = vec2((canvas.text_width(text, FIGURES) / 2.0 + 0.13).max(0.23), 0.23);
    canvas.rounded(Rect::around(at, half), half.y, Colour::INK.fade(0.85));
    canvas.text(text, at, FIGURES);
}
