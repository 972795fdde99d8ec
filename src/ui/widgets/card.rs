//! A panel of words at the top left, which tells of what is chosen in a list.

use glam::{Vec2, vec2};

use super::pieces::{FAINT, SMALL, lines_within};
use crate::common::geometry::Rect;
use crate::storage::notice::Notice;
use crate::view::{Canvas, Colour, Font, Style};

const CORNER: Vec2 = vec2(40.0, 36.0);
const WIDTH: f32 = 690.0;
const PADDING: Vec2 = vec2(36.0, 26.0);
const BODY: Style = Style::new(Font::Story, 23.0);
const MAX_LINES: usize = 7;

/// A part that is empty takes no room.
#[derive(Default)]
pub struct Card<'a> {
    pub title: &'a str,
    pub byline: &'a str,
    pub body: &'a str,
    pub footnote: &'a str,
    /// Shown in a panel of its own, below.
    pub notice: Option<Notice>,
}

impl Card<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let inner = WIDTH - 2.0 * PADDING.x;
        let parts = [
            (self.title, Style::new(Font::Title, 32.0), 2),
            (self.byline, canvas.reading(SMALL).colour(Colour::GOLD), 1),
            (self.body, canvas.reading(BODY), MAX_LINES),
            (self.footnote, canvas.reading(Style { size: 14.0, ..SMALL }).colour(FAINT), 2),
        ];
        let (mut lines, mut y) = (Vec::new(), CORNER.y + PADDING.y);
        for (text, style, most) in parts.into_iter().filter(|part| !part.0.is_empty()) {
            y += if most > 1 && !lines.is_empty() { 10.0 } else { 0.0 };
            for line in lines_within(canvas, text, inner, most, style) {
                lines.push((line, y + style.line_height() / 2.0, style));
                y += style.line_height();
            }
        }
        let mut below = CORNER;
        if !lines.is_empty() {
            canvas.panel(Rect { min: CORNER, max: vec2(CORNER.x + WIDTH, y + PADDING.y) });
            below.y = y + PADDING.y + 12.0;
        }
        for (line, y, style) in lines {
            canvas.text(&line, vec2(CORNER.x + PADDING.x, y), style);
        }
        if let Some(notice) = &self.notice {
            notice.draw(canvas, below, WIDTH);
        }
    }
}
