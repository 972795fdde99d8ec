//! A memory or the true ending: a painting, under which the lines are told one at a time.

use glam::vec2;

use super::story_picture::StoryPicture;
use crate::audio::{MenuSound, MusicTrack};
use crate::common::easing::smoothstep;
use crate::ui::controls::Nav;
use crate::ui::widgets::{self, MIDDLE};
use crate::ui::{Destination, Go, Opener, Screen, Shell, opener};
use crate::view::{Canvas, Colour, Font, Style, UI_SIZE};

/// The painting is seen alone for this long.
const FIRST_LINE_SECONDS: f32 = 1.2;
/// Each line but the last gives way by itself, after this many seconds and this many more for each letter.
const LINE_SECONDS: f32 = 2.5;
const LETTER_SECONDS: f32 = 0.06;
const FADE_SECONDS: f32 = 0.6;
const TITLE_SECONDS: f32 = 4.0;
/// The hand moves this long before the last line appears.
const HAND_SECONDS: f32 = 1.6;
const WIDTH: f32 = 1160.0;
const WORDS_BOTTOM: f32 = 668.0;
const WORDS: Style = Style::new(Font::Story, 28.0).centred().shadowed();

pub struct PaintedStory {
    title: Option<String>,
    picture: StoryPicture,
    /// Never empty.
    lines: Vec<String>,
    line: usize,
    /// Seconds since the line began to appear, negative until then.
    shown_for: f32,
    then: Option<Opener>,
    age: f32,
}

impl PaintedStory {
    pub fn before(then: Opener, title: Option<String>, picture: StoryPicture, lines: Vec<String>) -> Opener {
        if lines.is_empty() {
            return then;
        }
        opener(move |shell| {
            shell.audio.play_music(MusicTrack::Memory);
            Ok(Self { title, picture, lines, line: 0, shown_for: -FIRST_LINE_SECONDS, then: Some(then), age: 0.0 })
        })
    }

    fn is_last_line(&self) -> bool {
        self.line + 1 == self.lines.len()
    }

    /// The hand moves for the last line.
    fn is_clock_going(&self) -> bool {
        self.is_last_line() && self.picture.has_hand()
    }

    fn seconds_left(&self) -> f32 {
        let letters = self.lines[self.line].chars().count() as f32;
        if self.is_last_line() { f32::INFINITY } else { LINE_SECONDS + LETTER_SECONDS * letters - self.shown_for }
    }

    fn next_line(&mut self, shell: &mut Shell) {
        (self.line, self.shown_for) = (self.line + 1, 0.0);
        if self.is_clock_going() {
            self.shown_for = -HAND_SECONDS;
            shell.audio.menu(MenuSound::HandMoves);
        }
    }

    /// It jumps, and shivers to rest as a heavy hand does.
    fn hand_turned(&self) -> f32 {
        let since = if self.is_last_line() { self.shown_for + HAND_SECONDS } else { 0.0 };
        1.0 - (-5.0 * since).exp() * (14.0 * since).cos()
    }
}

impl Screen for PaintedStory {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        let second = self.shown_for.floor();
        self.shown_for += shell.seconds;
        if self.is_clock_going() && second >= 0.0 && self.shown_for.floor() > second {
            shell.audio.menu(if second % 2.0 == 0.0 { MenuSound::Tick } else { MenuSound::Tock });
        }
        // It is told already if what follows could not be opened.
        if self.then.is_none() {
            return Go::Visit(Destination::Title);
        }
        let goes_on = shell.controls.wants_to_skip() && self.shown_for > 0.0;
        if shell.controls.navs().contains(&Nav::Back) || goes_on && self.is_last_line() {
            shell.audio.menu(MenuSound::Accept);
            return self.then.take().map_or(Go::Stay, Go::To);
        }
        if goes_on || self.seconds_left() <= 0.0 {
            self.next_line(shell);
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.picture.draw(canvas, self.age, self.hand_turned());
        if let Some(title) = &self.title {
            canvas.faded(smoothstep((TITLE_SECONDS - self.age) / FADE_SECONDS), |canvas| {
                widgets::veil(canvas, 0.0, 170.0, 0.5);
                widgets::heading(canvas, title, vec2(MIDDLE, 52.0), 44.0, WIDTH, Colour::GOLD);
            });
        }
        let (text, style) = (&self.lines[self.line], canvas.reading(WORDS));
        let width = widgets::balanced_width(canvas, shell, text, WIDTH, style);
        let line = canvas.caption(text, &shell.labels, width, style);
        canvas.faded(smoothstep(self.shown_for.min(self.seconds_left()) / FADE_SECONDS), |canvas| {
            line.draw(canvas, vec2(MIDDLE, WORDS_BOTTOM - line.size().y));
        });
        canvas.faded(0.8 * smoothstep(self.age - FIRST_LINE_SECONDS), |canvas| {
            let at = vec2(MIDDLE, UI_SIZE.y - 28.0);
            widgets::prompts_at(canvas, shell, at, &[("accept", "Go on"), ("back", "Skip")]);
        });
    }

    fn status(&self) -> String {
        let hand = if self.is_clock_going() { ", the hand moves" } else { "" };
        format!("painting: {}, line {}{hand}", self.title.as_deref().unwrap_or("ending"), self.line + 1)
    }
}
