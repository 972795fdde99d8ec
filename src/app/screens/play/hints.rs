//! A level's hints, given one at a time from the gentlest to the plainest, and only when asked for.

use glam::{Vec2, vec2};

use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::ui::Shell;
use crate::ui::widgets::{self, FAINT, MIDDLE, SMALL};
use crate::view::{Align, Canvas, Font, Style, UI_SIZE};

const SHOWN_SECONDS: f32 = 14.0;
/// A player who has been this long at a level without asking is told, once, that they can.
const OFFER: std::ops::Range<f32> = 75.0..83.0;
const WIDTH: f32 = 680.0;
const WORDS: Style = Style::new(Font::Story, 25.0).centred();
const PADDING: Vec2 = vec2(40.0, 22.0);

#[derive(Default)]
pub struct Hints {
    /// The one that was shown last.
    reached: Option<usize>,
    /// Seconds until it is put away.
    left: f32,
    played: f32,
}

impl Hints {
    /// Brings back the last hint, or if that is still up goes on to the next. After the plainest it puts them away.
    /// Gives the index of the one that is now shown.
    pub fn ask(&mut self, hints: &[String]) -> Option<usize> {
        (self.reached, self.left) = match self.reached {
            Some(index) if self.left > 0.0 && index + 1 >= hints.len() => (Some(0), 0.0),
            Some(index) if self.left > 0.0 => (Some(index + 1), SHOWN_SECONDS),
            reached => (reached.or(Some(0)), if hints.is_empty() { 3.0 } else { SHOWN_SECONDS }),
        };
        self.shown(hints).filter(|_| !hints.is_empty())
    }

    pub fn age(&mut self, seconds: f32) {
        self.left -= seconds;
        self.played += seconds;
    }

    fn shown(&self, hints: &[String]) -> Option<usize> {
        self.reached.filter(|_| self.left > 0.0).map(|index| index.min(hints.len().saturating_sub(1)))
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, hints: &[String]) {
        if self.reached.is_none() && !hints.is_empty() {
            canvas.faded(smoothstep((self.played - OFFER.start).min(OFFER.end - self.played)), |canvas| {
                let offer =
                    canvas.caption("{hint} for a hint", &shell.labels, MIDDLE, SMALL.align(Align::Right).shadowed());
                offer.draw(canvas, UI_SIZE - vec2(36.0, 34.0));
            });
        }
        let Some(index) = self.shown(hints) else { return };
        let text = hints.get(index).map_or("This level has no hints.", String::as_str);
        let footer = match hints.len() {
            0 => String::new(),
            all if index + 1 < all => format!("Hint {} of {all}  ·  {{hint}} for a plainer one", index + 1),
            all => format!("Hint {all} of {all}  ·  {{hint}} to close"),
        };
        let words =
            canvas.caption(text, &shell.labels, widgets::balanced_width(canvas, shell, text, WIDTH, WORDS), WORDS);
        let footer =
            canvas.caption(&footer, &shell.labels, WIDTH, Style { size: 14.0, ..SMALL }.centred().colour(FAINT));
        let size = vec2(words.size().x.max(footer.size().x), words.size().y + footer.size().y) + 2.0 * PADDING;
        let panel = Rect::around(vec2(MIDDLE, 84.0 + size.y / 2.0), size / 2.0);
        canvas.faded(smoothstep(self.left / 0.5), |canvas| {
            canvas.panel(panel);
            words.draw(canvas, vec2(MIDDLE, panel.min.y + PADDING.y + words.line_height() / 2.0 - 2.0));
            footer.draw(canvas, vec2(MIDDLE, panel.max.y - PADDING.y - footer.line_height() / 2.0 + 2.0));
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plainer_hint_is_given_only_while_the_last_is_still_up() {
        let (mut hints, texts) = (Hints::default(), ["gentle", "plain"].map(String::from));
        let mut ask_after = |seconds| {
            hints.age(seconds);
            hints.ask(&texts)
        };
        let shown = [0.0, 60.0, 1.0, 60.0, 1.0, 1.0].map(&mut ask_after);
        assert_eq!(shown, [Some(0), Some(0), Some(1), Some(1), None, Some(0)]);
    }
}
