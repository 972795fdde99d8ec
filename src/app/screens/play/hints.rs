//! A level's hints, read with the game paused. They go from the gentlest to the plainest, one for each time of asking.

use glam::{Vec2, vec2};

use crate::audio::MenuSound;
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::config::Action;
use crate::ui::Shell;
use crate::ui::controls::{Controls, Nav};
use crate::ui::widgets::{self, FAINT, MIDDLE, SMALL};
use crate::view::{Canvas, Font, Style};

const WIDTH: f32 = 680.0;
const WORDS: Style = Style::new(Font::Story, 25.0).centred();
const PADDING: Vec2 = vec2(40.0, 24.0);

#[derive(Default)]
pub struct Hints {
    /// How many have been read.
    read: usize,
    shown: usize,
    age: f32,
}

impl Hints {
    /// Shows the plainest that has been read, or else the first.
    pub fn open(&mut self) {
        self.read = self.read.max(1);
        (self.shown, self.age) = (self.read - 1, 0.0);
    }

    pub fn read(&self) -> usize {
        self.read
    }

    pub fn shown(&self) -> usize {
        self.shown
    }

    /// Says whether they are still open.
    pub fn update(&mut self, shell: &mut Shell, count: usize) -> bool {
        self.age += shell.seconds;
        let (before, is_open) = (self.shown, self.follow(&shell.controls, count));
        // A direction that is held must not run through every hint.
        shell.controls.stop_repeating();
        if self.shown != before {
            shell.audio.menu(MenuSound::Move);
        }
        is_open
    }

    /// Only the hint key shows a new one, since the player may still be pressing a direction or jump.
    fn follow(&mut self, controls: &Controls, count: usize) -> bool {
        if controls.was_pressed(Action::Hint) {
            if self.shown + 1 >= count {
                return false;
            }
            self.shown += 1;
            self.read = self.read.max(self.shown + 1);
        } else if controls.navs().contains(&Nav::Left) {
            self.shown = self.shown.saturating_sub(1);
        } else if controls.navs().contains(&Nav::Right) {
            self.shown = (self.shown + 1).min(self.read - 1);
        }
        !controls.wants_to_skip()
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, hints: &[String]) {
        let Some(text) = hints.get(self.shown) else { return };
        let (style, width) = (canvas.reading(WORDS), WIDTH * canvas.text_scale);
        let words =
            canvas.caption(text, &shell.labels, widgets::balanced_width(canvas, shell, text, width, style), style);
        let heading = canvas.reading(SMALL).centred().colour(FAINT);
        let size = vec2(words.size().x.max(200.0), words.size().y + heading.line_height()) + 2.0 * PADDING;
        let panel = Rect::around(vec2(MIDDLE, 28.0 + size.y / 2.0), size / 2.0);
        let prompts = [
            (self.shown > 0).then_some(("left", "Gentler")),
            (self.shown + 1 < hints.len()).then_some(("hint", "A plainer hint")),
            Some(("back", "Resume")),
        ];
        canvas.faded(smoothstep(self.age / 0.15), |canvas| {
            canvas.panel(panel);
            let top = vec2(MIDDLE, panel.min.y + PADDING.y + heading.line_height() / 2.0);
            canvas.text(&format!("Hint {} of {}", self.shown + 1, hints.len()), top, heading);
            words.draw(canvas, top + vec2(0.0, (heading.line_height() + words.line_height()) / 2.0));
            widgets::prompts(canvas, shell, &prompts.into_iter().flatten().collect::<Vec<_>>());
        });
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::game::config::{Bindable, KeyboardKey};
    use crate::ui::controls::Signal;

    #[test]
    fn only_the_hint_key_shows_a_new_hint_and_those_that_were_read_can_be_read_again() {
        let mut hints = Hints::default();
        hints.open();
        let shown = ["Right", "H", "Right", "Left", "Right", "H", "H", "Left", "Space"].map(|name| {
            let mut controls = Controls::new(Arc::default());
            controls.begin_frame(0.01, [Signal::Key { key: KeyboardKey::from_listed(name), code: 0, down: true }]);
            hints.follow(&controls, 3).then_some(hints.shown)
        });
        assert_eq!(shown, [Some(0), Some(1), Some(1), Some(0), Some(1), Some(2), None, Some(1), None]);
        hints.open();
        assert_eq!(hints.shown, 2);
    }
}
