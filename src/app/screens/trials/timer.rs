//! The clock of a trial, and the last split under it.

use glam::vec2;

use super::figures::{draw_time, lead, race_time};
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::ui::widgets::{FAINT, SMALL};
use crate::view::{Align, Canvas, Colour, Style, UI_SIZE, sprite};

const RIGHT: f32 = UI_SIZE.x - 36.0;
const TOP: f32 = 66.0;
const WIDTH: f32 = 176.0;
const SPLIT_SECONDS: f32 = 4.0;

/// A moment on the way, by the trial's clock.
#[derive(Clone)]
pub struct Split {
    pub name: String,
    pub ticks: u32,
    /// When the rival got there.
    pub rival: Option<u32>,
}

#[derive(Default)]
pub struct RaceTimer {
    /// With its age in seconds.
    split: Option<(Split, f32)>,
}

impl RaceTimer {
    pub fn show(&mut self, split: Split) {
        self.split = Some((split, 0.0));
    }

    pub fn age(&mut self, seconds: f32) {
        self.split.iter_mut().for_each(|(_, age)| *age += seconds);
    }

    /// `place` says how far along the course the player is, or is empty.
    pub fn draw(&self, canvas: &mut Canvas, ticks: u32, place: &str) {
        let scale = canvas.text_scale;
        let small = canvas.reading(SMALL);
        let (left, height) = (RIGHT - WIDTH * scale, 44.0 * scale);
        let extra = if place.is_empty() { 0.0 } else { small.line_height() };
        let plate = Rect { min: vec2(left - 14.0, TOP), max: vec2(RIGHT + 14.0, TOP + height + extra) };
        canvas.rounded(plate, 14.0, Colour::INK.fade(0.8));
        let y = TOP + height / 2.0;
        sprite("icon/stopwatch").at(vec2(left + 12.0 * scale, y)).scale(28.0 * scale).tint(Colour::GOLD).draw(canvas);
        draw_time(
            canvas,
            ticks,
            vec2(RIGHT, y),
            Style { size: if ticks < 216_000 { 28.0 } else { 23.0 } * scale, ..SMALL },
        );
        canvas.text(place, vec2(RIGHT, TOP + height + extra / 2.0 - 6.0), small.align(Align::Right).colour(FAINT));

        let Some((split, age)) = &self.split else { return };
        canvas.faded(smoothstep(age.min(SPLIT_SECONDS - age) / 0.2), |canvas| {
            let (text, colour) =
                split.rival.map_or((race_time(split.ticks), Colour::PAPER), |it| lead(split.ticks, it));
            let (y, half) = (plate.max.y + 6.0 + 16.0 * scale, 16.0 * scale);
            let strip = Rect { min: vec2(plate.min.x, y - half), max: vec2(plate.max.x, y + half) };
            canvas.rounded(strip, 14.0, Colour::INK.fade(0.8));
            let figures = Style { size: 19.0 * scale, ..SMALL }.align(Align::Right).colour(colour);
            let room = WIDTH * scale - canvas.text(&text, vec2(RIGHT, y), figures) - 8.0;
            canvas.text(&canvas.elide(&split.name, room, small), vec2(left, y), small.colour(FAINT));
        });
    }
}
