//! Dials, pips and tags, for the numbers that a puzzle may turn on.

use glam::{Vec2, vec2};

use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::view::gfx::{Canvas, Colour, Font, Style, sprite};
use crate::view::scene::Scene;

/// The width of a switch's badge.
pub const BADGE: f32 = 0.68;
const FIGURES: Style = Style::new(Font::Interface, 0.36).centred();
/// A number is shown whole within the first of these distances from the player, and not at all beyond the second.
const NEAR: [f32; 2] = [3.5, 5.0];
/// The share of the picture's height that the time bar and its marks take.
const HUD_SHARE: f32 = 0.12;
/// More than this are shown as a number.
const MAX_PIPS: u16 = 6;
const PIP_SPACING: f32 = 0.3;

/// A timer is a share of the dial and the seconds to go; a load is what is on a plate and what it wants.
pub fn round_badge(
    canvas: &mut Canvas,
    scene: &Scene,
    badge: Vec2,
    timer: Option<(f32, f32)>,
    load: Option<(u16, u16)>,
    once: bool,
) {
    // Beside the badge, because the floor may be only one tile thick.
    let beside = |side: f32, width: f32| badge + Vec2::X * side * (BADGE / 2.0 + 0.28 + width / 2.0);
    if let Some((share, seconds)) = timer {
        dial(canvas, badge, BADGE / 2.0 + 0.08, 0.11, share, Colour::PAPER);
        let text = format!("{seconds:.1} s");
        let at = beside(1.0, canvas.text_width(&text, FIGURES));
        if seconds > 0.0 {
            // One that is running is read from wherever the player has got to.
            let is_running = share > 0.0 && share < 1.0;
            canvas.faded(nearness(scene, at).max(f32::from(is_running)), |canvas| label(canvas, scene, at, &text));
        }
    }
    if let Some((load, count)) = load {
        let width = PIP_SPACING * f32::from(count.min(MAX_PIPS));
        pips(canvas, scene, beside(if timer.is_some() { -1.0 } else { 1.0 }, width - 0.2), load, count);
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

/// A row of sockets, of which the first `lit` are filled.
pub fn pips(canvas: &mut Canvas, scene: &Scene, centre: Vec2, lit: u16, count: u16) {
    if count > MAX_PIPS {
        return label(canvas, scene, centre, &format!("{lit}/{count}"));
    }
    for pip in 0..count {
        let disc = sprite("fx/disc").at(centre + Vec2::X * PIP_SPACING * (f32::from(pip) - f32::from(count - 1) / 2.0));
        disc.scale(0.33).tint(Colour::INK).draw(canvas);
        disc.scale(0.23).tint(Colour::PAPER).draw(canvas);
        if pip >= lit {
            disc.scale(0.15).tint(Colour::INK).draw(canvas);
        }
    }
}

/// A number that is shown only while the player is near.
pub fn tag(canvas: &mut Canvas, scene: &Scene, at: Vec2, text: &str) {
    canvas.faded(nearness(scene, at), |canvas| label(canvas, scene, at, text));
}

/// It keeps below the time bar.
pub fn label(canvas: &mut Canvas, scene: &Scene, at: Vec2, text: &str) {
    let half = vec2((canvas.text_width(text, FIGURES) / 2.0 + 0.13).max(0.25), 0.25);
    let highest = scene.frame.min.y + HUD_SHARE * scene.frame.size().y + half.y;
    let at = if scene.is_edited || at.y < scene.frame.min.y - 1.0 { at } else { at.with_y(at.y.max(highest)) };
    canvas.rounded(Rect::around(at, half), half.y, Colour::INK.fade(0.85));
    canvas.text(text, at, FIGURES);
}

fn nearness(scene: &Scene, at: Vec2) -> f32 {
    let distance = if scene.is_edited { 0.0 } else { scene.steered().pos.distance(at) };
    smoothstep((NEAR[1] - distance) / (NEAR[1] - NEAR[0]))
}
