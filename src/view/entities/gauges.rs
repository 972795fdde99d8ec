//! Dials and tags, for the numbers that a puzzle may turn on.

use glam::{Vec2, vec2};

use crate::common::geometry::Rect;
use crate::view::gfx::{Canvas, Colour, Font, Style, sprite};

/// The width of a switch's badge.
pub const BADGE: f32 = 0.68;
const FIGURES: Style = Style::new(Font::Interface, 0.36).centred();

/// A timer is a share of the dial and the seconds to go; a load is what is on a plate and what it wants.
pub fn round_badge(canvas: &mut Canvas, badge: Vec2, timer: Option<(f32, f32)>, load: Option<(u16, u16)>, once: bool) {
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
