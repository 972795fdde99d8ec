//! Headings, prompts and the other small things that many screens draw.

use glam::{Vec2, vec2};

use crate::common::easing::{lerp, smoothstep};
use crate::common::geometry::Rect;
use crate::common::words::count;
use crate::game::time::TICKS_PER_SECOND;
use crate::ui::Shell;
use crate::view::{Align, Canvas, Colour, Font, Style, UI_SIZE, sprite};

pub const STAGE: Rect = Rect { min: Vec2::ZERO, max: UI_SIZE };
pub const MIDDLE: f32 = UI_SIZE.x / 2.0;
pub const SMALL: Style = Style::new(Font::Interface, 16.0);
pub const FAINT: Colour = Colour::hex(0xb9b2cc);

/// A title with an ornamental rule under it, cut to this width.
pub fn heading(canvas: &mut Canvas, text: &str, at: Vec2, size: f32, width: f32, rule: Colour) {
    fitted(canvas, text, at, width, Style::new(Font::Title, size).centred().shadowed());
    sprite("ui/divider").at(at + vec2(0.0, size * 0.6 + 14.0)).scale(34.0 + size * 0.55).tint(rule).draw(canvas);
}

/// Says what the keys do, along the bottom. Each is a name from the labels and its meaning, which is
/// empty for a key that shares the next one's.
pub fn prompts(canvas: &mut Canvas, shell: &Shell, prompts: &[(&str, &str)]) {
    prompts_at(canvas, shell, vec2(MIDDLE, UI_SIZE.y - 32.0), prompts);
}

pub fn prompts_at(canvas: &mut Canvas, shell: &Shell, centre: Vec2, prompts: &[(&str, &str)]) {
    const GAP: f32 = 22.0;
    let (style, height) = (canvas.reading(SMALL), 22.0 * canvas.text_scale);
    let caps: Vec<_> = prompts.iter().filter_map(|&(name, text)| Some((shell.labels.get(name)?, text))).collect();
    let after =
        |canvas: &Canvas, text: &str| if text.is_empty() { 4.0 } else { 8.0 + canvas.text_width(text, style) + GAP };
    let width: f32 = caps.iter().map(|(cap, text)| canvas.cap_width(cap, height) + after(canvas, text)).sum();
    let mut pen = centre - vec2((width - GAP) / 2.0, 0.0);
    canvas.rounded(
        Rect::around(centre, vec2(width / 2.0 + 6.0, height / 2.0 + 7.0)),
        height / 2.0 + 7.0,
        Colour::INK.fade(0.72),
    );
    for (cap, text) in caps {
        let width = canvas.cap_width(cap, height);
        canvas.cap(cap, pen + vec2(width / 2.0, 0.0), height);
        canvas.text(text, pen + vec2(width + 8.0, 0.0), style);
        pen.x += width + after(canvas, text);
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

/// A few words and then a tally, if there are any shards, centred together.
pub fn words_and_tally(canvas: &mut Canvas, words: &str, shards: (usize, usize), centre: Vec2, style: Style) {
    let (words_width, gap) = (canvas.text_width(words, style), style.size * 1.2);
    let tally_width = gap + style.size * 1.3 + canvas.text_width(&format!("{} / {}", shards.0, shards.1), style);
    let left = centre - vec2(words_width + if shards.1 > 0 { tally_width } else { 0.0 }, 0.0) / 2.0;
    canvas.text(words, left, style.colour(FAINT));
    if shards.1 > 0 {
        tally(canvas, shards, left + vec2(words_width + gap, 0.0), style);
    }
}

/// "2 worlds", or "No worlds yet".
pub fn count_or_none(number: usize, noun: &str) -> String {
    if number == 0 { format!("No {noun}s yet") } else { count(number, noun) }
}

/// "1:07.4".
pub fn clock_time(ticks: u32) -> String {
    let tenths = ticks / (TICKS_PER_SECOND / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// Darkens the stage below `full`, and less and less from there up to `clear`; or the other way up.
pub fn veil(canvas: &mut Canvas, full: f32, clear: f32, opacity: f32) {
    const STEPS: usize = 8;
    let (top, bottom) = if full > clear { (full, UI_SIZE.y) } else { (0.0, full) };
    canvas.fill(Rect { min: vec2(0.0, top), max: vec2(UI_SIZE.x, bottom) }, Colour::INK.fade(opacity));
    // Eased, because the eye sees an edge at each end of a straight gradient.
    let edge = |x: f32, step: usize| {
        let out = step as f32 / STEPS as f32;
        (vec2(x, lerp(full, clear, out)), Colour::INK.fade(opacity * smoothstep(1.0 - out)))
    };
    for step in 0..STEPS {
        canvas.solid([edge(0.0, step), edge(UI_SIZE.x, step), edge(UI_SIZE.x, step + 1), edge(0.0, step + 1)]);
    }
}

/// The narrowest width at which the text takes no more lines than at `widest`, so that no word is left alone.
pub fn balanced_width(canvas: &Canvas, shell: &Shell, text: &str, widest: f32, style: Style) -> f32 {
    let height = |width| canvas.caption(text, &shell.labels, width, style).size().y;
    let least = height(widest);
    let narrower = (1..8).map(|step| widest * (1.0 - step as f32 / 14.0));
    if least < 2.0 * style.size {
        widest
    } else {
        narrower.take_while(|&width| height(width) <= least).last().unwrap_or(widest)
    }
}

/// One line within this width: in smaller type if it must be, and cut short only if that is not enough.
pub fn fitted(canvas: &mut Canvas, text: &str, at: Vec2, width: f32, style: Style) {
    let size = (style.size * width / canvas.text_width(text, style).max(width)).floor().max(style.size * 0.75);
    let style = Style { size, ..style };
    canvas.text(&canvas.elide(text, width, style), at, style);
}

/// The text wrapped to this width. If it needs more lines than this, the last is cut short.
pub fn lines_within(canvas: &Canvas, text: &str, width: f32, most: usize, style: Style) -> Vec<String> {
    let wrapped = canvas.wrap(text, width, style);
    let (whole, rest) = wrapped.split_at(wrapped.len().min(most).saturating_sub(1));
    let last = canvas.elide(&rest[..rest.len().min(2)].join(" "), width, style);
    whole.iter().map(|&line| line.to_owned()).chain([last]).collect()
}

/// The brush stroke behind what is chosen.
pub fn highlight(canvas: &mut Canvas, area: Rect) {
    sprite("ui/highlight").over(area).tint(Colour::hex(0x6a55b8)).fade(0.62).draw(canvas);
}
