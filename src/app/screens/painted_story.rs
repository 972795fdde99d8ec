//! A memory or the true ending: a painting, under which the lines are told one at a time.

use glam::vec2;

use super::keepsakes::KeepsakesBrought;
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
/// Each painting is dark below this. Words that begin higher need a shade of their own.
const DARK_FROM: f32 = 580.0;
const WORDS: Style = Style::new(Font::Story, 28.0).centred().shadowed();

pub struct PaintedStory {
    title: Option<String>,
    picture: StoryPicture,
    /// Never empty.
    lines: Vec<String>,
    line: usize,
    /// Seconds since the line began to appear, negative until then.
    shown_for: f32,
    /// In the true ending, the line in which keepsakes are given back, and the age at which it began.
    keepsake_line: Option<usize>,
    given_at: Option<f32>,
    keepsakes: KeepsakesBrought,
    then: Option<Opener>,
    age: f32,
}

impl PaintedStory {
    pub fn before(then: Opener, title: Option<String>, picture: StoryPicture, mut lines: Vec<String>) -> Opener {
        if lines.is_empty() {
            return then;
        }
        opener(move |shell| {
            shell.audio.play_music(MusicTrack::Memory);
            let keepsakes = KeepsakesBrought::of(&shell.library, &shell.progress);
            let giving = keepsakes.line().filter(|_| picture.has_hand());
            // It follows the meeting, and leaves the last line to the hand.
            let keepsake_line = giving.map(|line| {
                let place = usize::from(lines.len() > 1);
                lines.insert(place, line);
                place
            });
            let (line, given_at, age) = Default::default();
            let (shown_for, then) = (-FIRST_LINE_SECONDS, Some(then));
            Ok(Self { title, picture, lines, line, shown_for, keepsake_line, given_at, keepsakes, then, age })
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
        if self.keepsake_line == Some(self.line) {
            self.given_at.get_or_insert(self.age);
        }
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
        if let Some(given_at) = self.given_at {
            self.keepsakes.draw(canvas, self.age - given_at);
        }
        if let Some(title) = &self.title {
            canvas.faded(smoothstep((TITLE_SECONDS - self.age) / FADE_SECONDS), |canvas| {
                widgets::veil(canvas, 0.0, 190.0, 0.72);
                widgets::heading(canvas, title, vec2(MIDDLE, 52.0), 44.0, WIDTH, Colour::GOLD);
            });
        }
        let (text, style) = (&self.lines[self.line], canvas.reading(WORDS));
        let width = widgets::balanced_width(canvas, shell, text, WIDTH, style);
        let line = canvas.caption(text, &shell.labels, width, style);
        canvas.faded(smoothstep(self.shown_for.min(self.seconds_left()) / FADE_SECONDS), |canvas| {
            let top = WORDS_BOTTOM - line.size().y;
            if top < DARK_FROM {
                widgets::veil(canvas, top - 10.0, top - 130.0, 0.8);
            }
            line.draw(canvas, vec2(MIDDLE, top));
        });
        canvas.faded(0.8 * smoothstep(self.age - FIRST_LINE_SECONDS), |canvas| {
            let at = vec2(MIDDLE, UI_SIZE.y - 28.0);
            widgets::prompts_at(canvas, shell, at, &[("accept", "Go on"), ("back", "Skip")]);
        });
    }

    fn status(&self) -> String {
        let event = match self.keepsake_line {
            Some(line) if line == self.line => ", keepsakes are given back",
            _ if self.is_clock_going() => ", the hand moves",
            _ => "",
        };
        format!("painting: {}, line {}{event}", self.title.as_deref().unwrap_or("ending"), self.line + 1)
    }
}
