//! The pieces that screens are made of.

mod menu;

use glam::{Vec2, vec2};

use super::App;
use crate::ease::smoothstep;
use crate::geometry::Rect;
use crate::time::TICKS_PER_SECOND;
use crate::view::{Align, Canvas, Colour, Font, Style, UI_SIZE, sprite};
pub use menu::{Choice, Layout, Menu};

pub const STAGE: Rect = Rect { min: Vec2::ZERO, max: UI_SIZE };
pub const MIDDLE: f32 = UI_SIZE.x / 2.0;
pub const SMALL: Style = Style::new(Font::Interface, 16.0);
pub const FAINT: Colour = Colour::hex(0xb9b2cc);

/// A title with an ornamental rule under it, cut to this width.
pub fn heading(canvas: &mut Canvas, text: &str, at: Vec2, size: f32, width: f32, rule: Colour) {
    let style = Style::new(Font::Title, size).centred().shadowed();
    canvas.text(&canvas.elide(text, width, style), at, style);
    sprite("ui/divider").at(at + vec2(0.0, size * 0.6 + 14.0)).scale(34.0 + size * 0.55).tint(rule).draw(canvas);
}

/// Says what the keys do, along the bottom. Each is a name from the labels and its meaning.
pub fn prompts(canvas: &mut Canvas, app: &App, prompts: &[(&str, &str)]) {
    const CAP: f32 = 22.0;
    const GAP: f32 = 22.0;
    let caps: Vec<_> = prompts.iter().filter_map(|&(name, text)| Some((app.labels.get(name)?, text))).collect();
    let width: f32 =
        caps.iter().map(|(cap, text)| canvas.cap_width(cap, CAP) + 8.0 + canvas.text_width(text, SMALL) + GAP).sum();
    let mut pen = vec2(MIDDLE - (width - GAP) / 2.0, UI_SIZE.y - 32.0);
    canvas.rounded(Rect::around(vec2(MIDDLE, pen.y), vec2(width / 2.0 + 6.0, 18.0)), 18.0, Colour::INK.fade(0.72));
    for (cap, text) in caps {
        let width = canvas.cap_width(cap, CAP);
        canvas.cap(cap, pen + vec2(width / 2.0, 0.0), CAP);
        pen.x += width + 8.0;
        pen.x += canvas.text(text, pen, SMALL) + GAP;
    }
}

/// A shard and "found / all", in gold once all are found.
pub fn tally(canvas: &mut Canvas, (found, all): (usize, usize), at: Vec2, style: Style) {
    let (text, icon) = (format!("{found} / {all}"), style.size * 1.3);
    let width = icon + canvas.text_width(&text, style);
    let left = match style.align {
        Align::Left => at.x,
        Align::Centre => at.x - width / 2.0,
        Align::Right => at.x - width,
    };
    sprite("shard/spin/0").at(vec2(left + icon * 0.36, at.y)).scale(style.size * 1.7).draw(canvas);
    let colour = if found == all { Colour::GOLD } else { style.colour };
    canvas.text(&text, vec2(left + icon, at.y), style.align(Align::Left).colour(colour));
}

/// "1:07.4".
pub fn clock_time(ticks: u32) -> String {
    let tenths = ticks / (TICKS_PER_SECOND / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// A dark band across the stage, this tall about this height, that fades out above and below.
pub fn band(canvas: &mut Canvas, centre: f32, height: f32, opacity: f32) {
    const FADE: f32 = 130.0;
    canvas.fill(Rect::around(vec2(MIDDLE, centre), vec2(MIDDLE, height / 2.0)), Colour::INK.fade(opacity));
    for side in [-1.0, 1.0] {
        fade_out(
            canvas,
            vec2(0.0, centre + side * height / 2.0),
            vec2(UI_SIZE.x, 0.0),
            vec2(0.0, side * FADE),
            opacity,
        );
    }
}

/// Darkens the stage from its left side to `full`, and less and less from there to `clear`.
pub fn veil(canvas: &mut Canvas, full: f32, clear: f32, opacity: f32) {
    canvas.fill(Rect { max: vec2(full, UI_SIZE.y), ..STAGE }, Colour::INK.fade(opacity));
    fade_out(canvas, vec2(full, 0.0), vec2(0.0, UI_SIZE.y), vec2(clear - full, 0.0), opacity);
}

/// Eased, because the eye sees an edge at each end of a straight gradient.
fn fade_out(canvas: &mut Canvas, corner: Vec2, along: Vec2, outwards: Vec2, opacity: f32) {
    const STEPS: usize = 8;
    let point = |start: Vec2, step: usize| {
        let out = step as f32 / STEPS as f32;
        (start + outwards * out, Colour::INK.fade(opacity * smoothstep(1.0 - out)))
    };
    for step in 0..STEPS {
        let far = corner + along;
        canvas.solid([point(corner, step), point(far, step), point(far, step + 1), point(corner, step + 1)]);
    }
}
