//! The numbers that a puzzle may turn on: time left, uses left, health, and the blast that a wall needs.

use glam::{Vec2, vec2};

use super::links::{BADGE, badge_place};
use crate::common::geometry::Rect;
use crate::game::world::{Entity, Kind};
use crate::view::gfx::{Canvas, Colour, Font, Style, sprite};
use crate::view::palette;
use crate::view::scene::Scene;

const FIGURES: Style = Style::new(Font::Interface, 0.36).centred();

pub fn draw(canvas: &mut Canvas, scene: &Scene, entity: &Entity) {
    let body = &entity.body;
    let badge = badge_place(&scene.level.terrain, body.rect());
    match entity.kind {
        Kind::Lever(lever) => {
            let seconds = if lever.on { lever.left } else { lever.seconds };
            let timer = (lever.seconds > 0.0).then(|| (lever.left / lever.seconds, seconds));
            switch(canvas, badge, timer, None, lever.once);
        }
        Kind::Plate(plate) => {
            let timer = (plate.charge > 0.0).then(|| (1.0 - plate.left / plate.charge, plate.left));
            switch(canvas, badge, timer, (plate.count > 1).then_some((plate.load, plate.count)), plate.once);
        }
        Kind::Spring(spring) => {
            if let Some(uses) = spring.uses {
                tag(canvas, badge, &format!("× {uses}"));
            }
        }
        Kind::Brittle(wall) if wall.strength > 0.0 => {
            tag(canvas, body.pos, &format!("{:.0}%", wall.strength * 100.0));
            if scene.recall_goal().is_some() && scene.sim.recall_trail().power(&scene.config.recall) >= wall.strength {
                let above = body.pos - vec2(0.0, 0.48);
                sprite("fx/disc").at(above).scale(0.5).tint(Colour::INK).draw(canvas);
                sprite("icon/tick").at(above).scale(0.44).tint(palette::RECALL).draw(canvas);
            }
        }
        _ => {}
    }
    if let Some(hurt) = entity.kind.creature().filter(|it| it.is_alive() && it.health < it.full_health) {
        let bar = Rect::around(body.pos - vec2(0.0, body.half.y + 0.42), vec2(0.45, 0.055));
        let left = Rect { max: vec2(bar.min.x + bar.size().x * hurt.health / hurt.full_health, bar.max.y), ..bar };
        canvas.rounded(bar.grown(0.04), 0.1, Colour::INK.fade(0.85));
        canvas.rounded(left, 0.055, Colour::WARNING);
    }
}

/// A timer is a share of the dial and the seconds to go; a load is what is on a plate and what it wants.
fn switch(canvas: &mut Canvas, badge: Vec2, timer: Option<(f32, f32)>, load: Option<(u16, u16)>, once: bool) {
    // Beside the badge, because the floor may be only one tile thick.
    let beside = |canvas: &mut Canvas, side: f32, text: String| {
        let reach = BADGE / 2.0 + 0.28 + canvas.text_width(&text, FIGURES) / 2.0;
        tag(canvas, badge + Vec2::X * side * reach, &text);
    };
    if let Some((share, seconds)) = timer {
        dial(canvas, badge, BADGE / 2.0 + 0.08, 0.11, share, Colour::PAPER);
        if seconds > 0.0 {
            beside(canvas, 1.0, format!("{seconds:.1} s"));
        }
    }
    if let Some((load, count)) = load {
        beside(canvas, if timer.is_some() { -1.0 } else { 1.0 }, format!("{load}/{count}"));
    }
    if once {
        let corner = badge + vec2(0.95, 0.55) * BADGE / 2.0;
        sprite("fx/disc").at(corner).scale(0.4).tint(Colour::INK).draw(canvas);
        sprite("icon/lock").at(corner).scale(0.34).tint(Colour::PAPER).draw(canvas);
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
    let half = vec2((canvas.text_width(text, FIGURES) / 2.0 + 0.13).max(0.25), 0.25);
    canvas.rounded(Rect::around(at, half), half.y, Colour::INK.fade(0.85));
    canvas.text(text, at, FIGURES);
}
