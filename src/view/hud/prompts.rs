//! Words that come and go: signs, what a key would do here, why a power was refused, and what to do when dead.

use glam::{Vec2, vec2};

use super::powers::{draw_face, icon};
use super::style::{FIGURES, MARGIN};
use crate::common::easing::{lerp, smoothstep};
use crate::common::geometry::Rect;
use crate::game::level::Power;
use crate::game::level::spec::Spec;
use crate::game::sim::Mode;
use crate::game::world::USE_REACH;
use crate::game::world::powers::possess;
use crate::view::entities::appearance;
use crate::view::gfx::{Canvas, Colour, Font, Style, UI_SIZE, sprite};
use crate::view::scene::Scene;

const REFUSAL_SECONDS: f32 = 1.3;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    if scene.sim.mode() == Mode::Forward {
        scene.for_each_viewer(|scene| key_prompts(canvas, scene));
        wait_at_exit(canvas, scene);
        host_action(canvas, scene);
    }
    sign(canvas, scene);
    scene.for_each_viewer(|scene| refusal(canvas, scene));
    death(canvas, scene);
}

/// An area of this size whose bottom edge is centred on `foot`, moved as far as it must be to stay on the stage.
fn above(foot: Vec2, size: Vec2) -> Rect {
    let min = (foot - vec2(size.x / 2.0, size.y)).min(UI_SIZE - size - MARGIN / 2.0).max(vec2(MARGIN / 2.0, 76.0));
    Rect { min, max: min + size }
}

fn sign(canvas: &mut Canvas, scene: &Scene) {
    const PADDING: Vec2 = vec2(26.0, 15.0);
    let Some(sign) = scene.memory.sign.and_then(|sign| scene.get(sign)) else { return };
    let Some(Spec::Sign(spec)) = scene.spec(sign.body.id) else { return };
    let shown = smoothstep(scene.memory.sign_shown.at(scene.alpha)) * (1.0 - scene.memory.death.now);
    let style = canvas.reading(Style::new(Font::Title, 22.0)).centred();
    let caption = canvas.caption(&spec.text, scene.labels, 480.0 * canvas.text_scale, style);
    let size = caption.size() + 2.0 * PADDING;
    let area = above(super::sign_place::foot(scene, sign.body.pos, size) + vec2(0.0, 10.0 * (1.0 - shown)), size);
    // It thins as a jump goes behind it, so that the player never loses sight of themselves.
    let clear = smoothstep(area.distance_to(scene.to_ui(scene.steered().pos)) / 30.0);
    canvas.faded(shown * lerp(0.3, 1.0, clear), |canvas| {
        canvas.nine_slice(sprite("ui/panel"), area, 0.25, 18.0, Colour::WHITE.fade(0.92));
        caption.draw(canvas, vec2(area.centre().x, area.min.y + PADDING.y + caption.line_height() / 2.0));
    });
}

/// The key to press, over the lever, exit or creature that it would act on.
fn key_prompts(canvas: &mut Canvas, scene: &Scene) {
    let (world, body) = (scene.sim.world(), scene.steered());
    let mut offer = |action: &str, at: Vec2| {
        if let Some(cap) = scene.cap(action) {
            canvas.cap(cap, scene.to_ui(at) + vec2(0.0, 2.0 * (scene.now * 4.0).sin()), 24.0);
        }
    };
    let hand = body.rect().grown(USE_REACH);
    let levers = scene.interpolated.entities.iter().filter(|it| it.kind.is_usable() && it.body.rect().overlaps(hand));
    if let Some(lever) =
        levers.map(|it| it.body.pos).min_by(|a, b| a.distance(body.pos).total_cmp(&b.distance(body.pos)))
    {
        offer("use", lever - vec2(0.0, 1.5));
    }
    let may_possess = world.shared.possessed.is_none() && scene.level.allows(Power::Possess);
    let candidate = possess::candidate(world, scene.config).filter(|_| may_possess);
    if let Some(creature) = candidate.and_then(|candidate| scene.get(candidate.body.id)) {
        offer("possess", creature.body.pos - vec2(0.0, creature.body.half.y + 0.9));
    }
}

/// Over a player who has reached the exit without their partner.
fn wait_at_exit(canvas: &mut Canvas, scene: &Scene) {
    let mut arrived = scene.sim.players().filter(|it| it.is_at_exit() && scene.level.is_for_two());
    let (Some(first), None) = (arrived.next(), arrived.next()) else { return };
    let Some(waiting) = scene.get(first.body.id) else { return };
    let (text, style) = ("Waiting for", canvas.reading(Style { size: 16.0, shadow: false, ..FIGURES }));
    let area = above(scene.to_ui(waiting.body.pos - vec2(0.0, 2.2)), vec2(canvas.text_width(text, style) + 62.0, 40.0));
    canvas.rounded(area, 20.0, Colour::INK.fade(0.88));
    canvas.text(text, area.min + vec2(16.0, 20.0), style);
    draw_face(canvas, first.seat.other(), area.max - 20.0);
}

/// What `use` makes a possessed creature do, beside the eye that it wears.
fn host_action(canvas: &mut Canvas, scene: &Scene) {
    let Some(host) = scene.sim.world().shared.possessed.and_then(|host| scene.get(host)) else { return };
    let Some(action) = appearance(&host.kind).action() else { return };
    let text = format!("{{use}} {action}");
    let caption = canvas.caption(&text, scene.labels, UI_SIZE.x, canvas.reading(Style { size: 15.0, ..FIGURES }));
    caption.draw(canvas, scene.to_ui(host.body.pos + vec2(0.5, -host.body.half.y - 0.8)));
}

fn reason(scene: &Scene, power: Power) -> &'static str {
    match power {
        _ if !scene.level.allows(power) => "Not in this level",
        _ if scene.sim.world().shared.possessed.is_some() => "Not while possessing",
        Power::Recall if scene.own().player.recall.cooldown > 0.0 => "Not ready yet",
        Power::Recall if scene.own().player.is_tangible() => "Too short a path",
        Power::Possess => "No creature in reach",
        Power::Ring if scene.sim.world().shared.ring.is_some() => "The ring is out of reach",
        Power::Ring if scene.sim.world().shared.ring_bearer != scene.seat => "Your partner has the ring",
        _ => "Not now",
    }
}

fn refusal(canvas: &mut Canvas, scene: &Scene) {
    let Some((power, moment)) = scene.memory.refused[scene.seat] else { return };
    let age = scene.since(Some(moment));
    canvas.faded(smoothstep((REFUSAL_SECONDS - age) / 0.3), |canvas| {
        let (text, style, body) =
            (reason(scene, power), canvas.reading(Style { size: 16.0, shadow: false, ..FIGURES }), scene.steered());
        let shake = vec2((age * 45.0).sin() * 5.0 * (1.0 - age / 0.35).max(0.0), 0.0);
        let foot = scene.to_ui(body.pos - vec2(0.0, body.half.y + 0.5)) + shake;
        let area = above(foot, vec2(canvas.text_width(text, style) + 58.0, 36.0));
        let emblem = area.min + 18.0;
        canvas.rounded(area, 18.0, Colour::INK.fade(0.88));
        icon(power).at(emblem).scale(22.0).draw(canvas);
        sprite("icon/refusal").at(emblem).scale(42.0).tint(Colour::WARNING).draw(canvas);
        canvas.text(text, emblem + vec2(24.0, 0.0), style);
    });
}

fn death(canvas: &mut Canvas, scene: &Scene) {
    let text = match (scene.level.allows(Power::Rewind), scene.config.accessibility.rewind_toggles) {
        (true, false) => "Hold {rewind} to take it back",
        (true, true) => "Press {rewind} to take it back",
        (false, _) => "Hold {restart} to begin again",
    };
    canvas.faded(smoothstep(scene.memory.death.at(scene.alpha) * 2.0 - 1.0), |canvas| {
        // In whichever half of the picture the dead hero is not.
        let dead = scene.sim.players().find(|it| !it.player.is_alive()).unwrap_or(scene.own());
        let low = scene.to_ui(scene.get(dead.body.id).unwrap_or(scene.hero()).body.pos).y < UI_SIZE.y * 0.45;
        let at = vec2(UI_SIZE.x / 2.0, if low { 520.0 } else { 230.0 });
        let caption =
            canvas.caption(text, scene.labels, UI_SIZE.x, canvas.reading(Style::new(Font::Story, 32.0)).centred());
        let stroke = Rect::around(at, vec2(caption.size().x / 2.0 + 120.0, 44.0 * canvas.text_scale));
        sprite("fx/wipe").over(stroke).tint(Colour::INK).fade(0.85).draw(canvas);
        caption.draw(canvas, at);
    });
}
