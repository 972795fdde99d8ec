//! The change between two screens: brush strokes sweep over one, and on off the next.

use glam::vec2;

use crate::common::easing::{approach, smoothstep};
use crate::common::geometry::Rect;
use crate::ui::widgets::STAGE;
use crate::view::{Canvas, Colour, UI_SIZE, sprite};

const CLOSING_SECONDS: f32 = 0.2;
const OPENING_SECONDS: f32 = 0.35;
/// How late each stroke sets out, from the top down, as a share of the sweep.
const LAGS: [f32; 6] = [0.0, 0.14, 0.07, 0.24, 0.17, 0.3];
/// The bristles at each end of a stroke reach this far.
const FRAY: f32 = 700.0;

#[derive(Default)]
pub struct Transition {
    /// From 0 (open) to 1 (closed).
    cover: f32,
}

impl Transition {
    pub fn is_closed(&self) -> bool {
        self.cover >= 1.0
    }

    pub fn advance(&mut self, seconds: f32, closing: bool) {
        let length = if closing { CLOSING_SECONDS } else { OPENING_SECONDS };
        self.cover = approach(self.cover, f32::from(closing), seconds / length);
    }

    pub fn draw(&self, canvas: &mut Canvas, closing: bool) {
        if self.cover == 0.0 {
            return;
        }
        let band = UI_SIZE.y / LAGS.len() as f32;
        let sweep = if closing { self.cover } else { 1.0 - self.cover };
        for (index, lag) in LAGS.into_iter().enumerate() {
            let along = smoothstep((sweep - lag) / 0.7) - f32::from(closing);
            let centre = vec2(UI_SIZE.x / 2.0 + along * (UI_SIZE.x + FRAY), band * (index as f32 + 0.5));
            let stroke = Rect::around(centre, vec2(UI_SIZE.x / 2.0 + FRAY, band));
            sprite("fx/wipe").over(stroke).tint(Colour::INK).draw(canvas);
        }
        canvas.fill(STAGE, Colour::INK.fade(smoothstep((self.cover - 0.75) / 0.25)));
    }
}
