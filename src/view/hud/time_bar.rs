//! The bar that shows how much can be undone, what happened in that time, and how fast it is being undone.

use glam::vec2;

use super::style::{FIGURES, TOP_ROW, icon};
use crate::common::geometry::Rect;
use crate::game::config::RewindConfig;
use crate::game::time::{TICK, seconds, ticks};
use crate::view::gfx::{Align, Canvas, Colour, Style, UI_SIZE, sprite};
use crate::view::memory::TimeBarMark;
use crate::view::palette;
use crate::view::scene::Scene;

const WIDTH: f32 = 340.0;
const LEFT: f32 = (UI_SIZE.x - WIDTH) / 2.0;
const FIGURES_LEFT: f32 = LEFT + WIDTH + 22.0;
/// Marks nearer together than this would be a blot, so the graver one stands for both.
const MARK_SPACING: f32 = 9.0;

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (sim, memory) = (scene.sim, scene.memory);
    let (oldest, window) = (f64::from(*sim.frames().start()), sim.window_ticks().max(1));
    let x_of = |frame: f64| LEFT + WIDTH * ((frame - oldest) / f64::from(window)).clamp(0.0, 1.0) as f32;
    let up_to = |x: f32| Rect { min: vec2(LEFT - 4.0, TOP_ROW - 4.0), max: vec2(x + 4.0, TOP_ROW + 4.0) };
    let head = x_of(sim.playhead().position());
    let colour = Colour::GOLD.mix(palette::FREEZE, memory.freeze.now).mix(palette::REWIND, memory.rewind.now);

    canvas.rounded(up_to(LEFT + WIDTH).grown(2.5), 7.0, Colour::PAPER.fade(0.25));
    canvas.rounded(up_to(LEFT + WIDTH).grown(1.5), 6.0, Colour::INK.fade(0.7));
    canvas.rounded(up_to(x_of(f64::from(*sim.frames().end()))), 4.0, colour.fade(0.3));
    canvas.rounded(up_to(head), 4.0, colour);
    let every = [1.0, 5.0, 15.0, 60.0].into_iter().find(|every| seconds(window) / every <= 20.0).unwrap_or(300.0);
    for notch in 1..(seconds(window) / every).ceil() as u32 {
        let x = LEFT + WIDTH * notch as f32 * every / seconds(window);
        let ink = if x < head { Colour::INK.fade(0.35) } else { Colour::PAPER.fade(0.25) };
        canvas.line(vec2(x, TOP_ROW - 4.0), vec2(x, TOP_ROW + 4.0), 1.0, ink);
    }

    let mut marks: Vec<(f32, TimeBarMark)> = Vec::new();
    for &(frame, mark) in &memory.time_bar_marks {
        let x = x_of(frame.into());
        match marks.last_mut() {
            Some(last) if x - last.0 < MARK_SPACING => *last = if mark > last.1 { (x, mark) } else { *last },
            _ => marks.push((x, mark)),
        }
    }
    for (x, mark) in marks {
        let (name, size, colour) = match mark {
            TimeBarMark::Jump => ("icon/jump", 15.0, Colour::PAPER),
            TimeBarMark::Pickup => ("icon/pickup", 20.0, Colour::GOLD),
            TimeBarMark::Death => ("icon/death", 21.0, Colour::WARNING),
        };
        icon(canvas, name, vec2(x, TOP_ROW + 20.0), size, colour.fade(if x > head + 0.5 { 0.45 } else { 1.0 }));
    }

    let knob = vec2(head, TOP_ROW);
    let bump = scene.since(memory.rewind_stopped) / 0.4;
    if bump < 1.0 {
        canvas.arc(knob, 9.0 + 16.0 * bump, 0.0..1.0, 3.0, Colour::WARNING.fade(1.0 - bump));
    }
    sprite("fx/glow").at(knob).scale(52.0).tint(colour).glow(0.8).fade(0.35 + 0.5 * memory.rewind.now).draw(canvas);
    sprite("fx/disc").at(knob).scale(20.0).tint(Colour::INK).fade(0.6).draw(canvas);
    sprite("fx/disc").at(knob).scale(17.0).tint(Colour::PAPER).draw(canvas);

    let left = (sim.playhead().position() - oldest) as f32 * TICK;
    canvas.text(&format!("{left:.1} s"), vec2(FIGURES_LEFT, TOP_ROW), FIGURES);
    state(canvas, scene, colour);
    pinned_window(canvas, scene);
}

/// A level that pins an unusual window says so after the seconds left, and marks where the usual one would end.
fn pinned_window(canvas: &mut Canvas, scene: &Scene) {
    let (window, usual) = (scene.sim.window_ticks(), ticks(RewindConfig::default().window));
    let is_unusual = window != usual || window != ticks(scene.sim.given_config().rewind.window);
    if !scene.level.pins("rewind.window") || !is_unusual {
        return;
    }
    if window > usual {
        let x = LEFT + WIDTH * usual as f32 / window as f32;
        let beyond = Rect { min: vec2(x, TOP_ROW - 9.0), max: vec2(LEFT + WIDTH + 9.0, TOP_ROW + 9.0) };
        canvas.outline(beyond, 1.5, Colour::GOLD.fade(0.8));
    }
    let widest = canvas.text_width(&format!("{:.1} s", seconds(window)), FIGURES);
    let (style, at) =
        (Style { size: 15.0, ..FIGURES }.colour(Colour::GOLD), vec2(FIGURES_LEFT + widest + 34.0, TOP_ROW));
    let text = format!("of {} s here", (seconds(window) * 10.0).round() / 10.0);
    let size = vec2(canvas.text_width(&text, style) + 10.0, 11.0);
    canvas.rounded(Rect { min: at - vec2(24.0, 11.0), max: at + size }, 11.0, Colour::INK.fade(0.7));
    icon(canvas, "icon/pin", at - vec2(11.0, 0.0), 17.0, Colour::GOLD);
    canvas.text(&text, at, style);
}

/// To the left of the bar: the rewind's speed and direction, or that time is frozen.
fn state(canvas: &mut Canvas, scene: &Scene, colour: Colour) {
    let playhead = scene.sim.playhead();
    let speed = format!("{}×", (playhead.multiple().abs() * 10.0).round() / 10.0);
    let (name, size, text) = match playhead.multiple() {
        _ if !playhead.is_rewinding() && scene.sim.world().shared.dilation.is_freezing() => {
            ("icon/freeze", 26.0, "frozen")
        }
        _ if !playhead.is_rewinding() => return,
        0.0 => ("icon/pause", 26.0, "held"),
        ..0.0 => ("icon/play", 26.0, speed.as_str()),
        _ => ("icon/rewind", 30.0, speed.as_str()),
    };
    let width = canvas.text(text, vec2(LEFT - 22.0, TOP_ROW), FIGURES.align(Align::Right));
    icon(canvas, name, vec2(LEFT - 40.0 - width, TOP_ROW), size, colour);
}
