//! What a creature wears over its head: its health, and the badges of the switches that its health works.

use glam::{Vec2, vec2};

use super::badges;
use super::gauges::BADGE;
use crate::common::geometry::Rect;
use crate::game::world::kinds::Creature;
use crate::game::world::{Body, logic};
use crate::view::gfx::{Canvas, Colour};
use crate::view::scene::Scene;

/// With more health than this, the bar is not divided.
const MAX_PIPS: f32 = 24.0;
const BADGE_SCALE: f32 = 0.75;

pub fn draw(canvas: &mut Canvas, scene: &Scene, body: &Body, creature: &Creature) {
    let links = body.id.thing().map_or(&[][..], |index| scene.wiring.links_of_creature(index));
    let has_marks = links.iter().any(|link| link.health != Some(0.0));
    let has_bar = creature.crown || has_marks || creature.health < creature.full_health;
    let crown = if creature.crown { 0.1 + 0.3 * creature.scale } else { 0.0 };
    let half =
        if creature.crown || has_marks { vec2(body.half.x.max(1.3), 0.11) } else { vec2(0.45 * creature.scale, 0.055) };
    let bar = Rect::around(body.pos - vec2(0.0, body.half.y + 0.42 + crown), half);
    let x_of = |health: f32| bar.min.x + bar.size().x * (health / creature.full_health).min(1.0);
    if has_bar {
        canvas.rounded(bar.grown(0.04), half.y + 0.045, Colour::INK.fade(0.85));
        // It is pale while nothing can hurt it.
        let colour = Colour::WARNING.mix(Colour::PAPER, f32::from(creature.crown && creature.mercy > 0.0) * 0.7);
        canvas.rounded(Rect { max: bar.max.with_x(x_of(creature.health)), ..bar }, half.y, colour);
    }
    if creature.crown && creature.full_health <= MAX_PIPS {
        for x in (1..creature.full_health.ceil() as u32).map(|pip| x_of(pip as f32)) {
            canvas.line(vec2(x, bar.min.y), vec2(x, bar.max.y), 0.04, Colour::INK);
        }
    }
    for link in links {
        let on_the_bar = vec2(x_of(link.health.unwrap_or(0.0)), bar.min.y - 0.15 - BADGE * BADGE_SCALE / 2.0);
        let at = if has_bar { on_the_bar } else { bar.centre() - Vec2::Y * 0.1 };
        if has_bar {
            canvas.line(at, at.with_y(bar.max.y), 0.05, Colour::PAPER);
        }
        badges::of_link(canvas, scene, link, at, BADGE_SCALE, logic::is_on(link, &scene.interpolated.entities));
    }
}
