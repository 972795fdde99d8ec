//! Asks for some text. It is typed, or picked from keys on the screen with a pad or a mouse.

use glam::{Vec2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use crate::audio::MenuSound;
use crate::common::files::Diagnostic;
use crate::common::geometry::Rect;
use crate::ui::controls::Nav;
use crate::ui::widgets::{self, FAINT, MIDDLE, SMALL, STAGE};
use crate::ui::{Go, Screen, Shell};
use crate::view::{Align, Canvas, Colour, Font, Style};

const LETTERS: &str = "1234567890abcdefghijklmnopqrstuvwxyz.,'-";
/// What the same keys give as capitals.
const CAPITALS: &str = "!?&()\"/+=*ABCDEFGHIJKLMNOPQRSTUVWXYZ:;#_";
/// The last row. Each is two columns wide.
const COMMANDS: [ScreenKey; 5] =
    [ScreenKey::Capitals, ScreenKey::Letter(' '), ScreenKey::Erase, ScreenKey::Cancel, ScreenKey::Done];
const COLUMNS: usize = 10;
const ROWS: usize = 5;
const DONE: usize = ROWS * COLUMNS - 1;
const KEY: Vec2 = vec2(66.0, 50.0);
const PANEL: Rect = Rect { min: vec2(260.0, 70.0), max: vec2(1020.0, 630.0) };
const FIELD: Rect = Rect { min: vec2(313.0, 190.0), max: vec2(967.0, 300.0) };
const FIRST_KEY: Vec2 = vec2(MIDDLE - KEY.x * COLUMNS as f32 / 2.0, 342.0);

#[derive(Clone, Copy, PartialEq)]
enum ScreenKey {
    Letter(char),
    Capitals,
    Erase,
    Cancel,
    Done,
}

type TextUse = Box<dyn Fn(&mut Shell, &str) -> Result<Go, Diagnostic>>;

pub struct TextEntry {
    title: &'static str,
    text: String,
    /// How many characters it may have.
    lengths: std::ops::RangeInclusive<usize>,
    when_done: TextUse,
    /// The chosen cell of the keys, counted along the rows.
    cell: usize,
    /// Whether the next letter that is picked is a capital.
    capitals: bool,
    age: f32,
}

impl TextEntry {
    /// If `when_done` fails the text stays, so that it need not be typed again.
    pub fn ask(
        title: &'static str,
        text: &str,
        lengths: std::ops::RangeInclusive<usize>,
        when_done: impl Fn(&mut Shell, &str) -> Result<Go, Diagnostic> + 'static,
    ) -> Go {
        Go::Push(Box::new(Self::new(title, text, lengths, when_done)))
    }

    pub fn new(
        title: &'static str,
        text: &str,
        lengths: std::ops::RangeInclusive<usize>,
        when_done: impl Fn(&mut Shell, &str) -> Result<Go, Diagnostic> + 'static,
    ) -> Self {
        let (when_done, capitals) = (Box::new(when_done), text.is_empty());
        Self { title, text: text.to_owned(), lengths, when_done, cell: DONE, capitals, age: 0.0 }
    }

    fn key(&self, cell: usize) -> ScreenKey {
        let letter = if self.capitals { CAPITALS } else { LETTERS }.chars().nth(cell);
        letter.map_or(COMMANDS[cell % COLUMNS / 2], ScreenKey::Letter)
    }

    fn is_acceptable(&self) -> bool {
        self.lengths.contains(&self.text.trim().chars().count())
    }

    fn press(&mut self, key: ScreenKey, shell: &mut Shell) -> Option<Go> {
        self.age = 0.0;
        match key {
            ScreenKey::Letter(' ') if self.text.is_empty() => (),
            ScreenKey::Letter(letter) if self.text.chars().count() < *self.lengths.end() => {
                self.text.push(letter);
                self.capitals = false;
            }
            ScreenKey::Capitals => self.capitals ^= true,
            ScreenKey::Erase => self.text.truncate(self.text.grapheme_indices(true).next_back().map_or(0, |it| it.0)),
            ScreenKey::Cancel => {
                shell.audio.menu(MenuSound::Back);
                return Some(Go::Back);
            }
            ScreenKey::Done if self.is_acceptable() => {
                shell.audio.menu(MenuSound::Accept);
                let outcome = (self.when_done)(shell, self.text.trim());
                return shell.show_error("That could not be done", outcome);
            }
            ScreenKey::Letter(_) | ScreenKey::Done => (),
        }
        None
    }

    fn follow(&mut self, nav: Nav, shell: &mut Shell) -> Option<Go> {
        let (row, column) = (self.cell / COLUMNS, self.cell % COLUMNS);
        let stride = if row == ROWS - 1 { 2 } else { 1 };
        self.cell = match nav {
            Nav::Type(letter) => {
                // Enter then finishes, wherever the mouse has strayed.
                self.cell = DONE;
                return self.press(ScreenKey::Letter(letter), shell);
            }
            Nav::Accept => return self.press(self.key(self.cell), shell),
            Nav::Erase => return self.press(ScreenKey::Erase, shell),
            Nav::Back => return self.press(ScreenKey::Cancel, shell),
            Nav::Left => row * COLUMNS + (column + COLUMNS - stride) % COLUMNS,
            Nav::Right => row * COLUMNS + (column + stride) % COLUMNS,
            Nav::Up => (row + ROWS - 1) % ROWS * COLUMNS + column,
            Nav::Down => (row + 1) % ROWS * COLUMNS + column,
            Nav::First | Nav::PageUp => 0,
            Nav::Last | Nav::PageDown => DONE,
        };
        shell.audio.menu(MenuSound::Move);
        None
    }

    /// The end of the text, in smaller type once it needs more than a line.
    fn draw_field(&self, canvas: &mut Canvas) {
        canvas.rounded(FIELD, 10.0, Colour::BLACK.fade(0.35));
        let (width, large) = (FIELD.size().x - 48.0, Style::new(Font::Title, 30.0));
        let style = if canvas.text_width(&self.text, large) > width { Style { size: 21.0, ..large } } else { large };
        let lines = canvas.wrap(&self.text, width, style);
        let lines = &lines[lines.len().saturating_sub(3)..];
        let mut pen = vec2(FIELD.min.x + 20.0, FIELD.centre().y - style.line_height() * (lines.len() + 1) as f32 / 2.0);
        let mut end = vec2(pen.x, FIELD.centre().y);
        for line in lines {
            pen.y += style.line_height();
            end = pen + vec2(canvas.text(line.trim_end(), pen, style), 0.0);
        }
        end.x += 2.0 + if self.text.ends_with(' ') { canvas.text_width(" ", style) } else { 0.0 };
        if self.age.fract() < 0.6 {
            canvas.line(end - Vec2::Y * style.size / 2.0, end + Vec2::Y * style.size / 2.0, 2.0, Colour::GOLD);
        }
        let count = format!("{} / {}", self.text.chars().count(), self.lengths.end());
        canvas.text(
            &count,
            FIELD.max + vec2(-4.0, 18.0),
            Style { size: 13.0, ..SMALL }.align(Align::Right).colour(FAINT),
        );
    }
}

/// The key that a cell is part of.
fn area_of(cell: usize) -> Rect {
    let (row, width) = (cell / COLUMNS, if cell / COLUMNS == ROWS - 1 { 2 } else { 1 });
    let min = FIRST_KEY + vec2((cell % COLUMNS / width * width) as f32, row as f32) * KEY;
    Rect { min, max: min + KEY * vec2(width as f32, 1.0) }
}

impl Screen for TextEntry {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        let pointer = shell.controls.pointer;
        let pointed = (0..=DONE).find(|&cell| area_of(cell).distance_to(pointer.at) == 0.0);
        self.cell = pointed.filter(|_| pointer.moved || pointer.clicked).unwrap_or(self.cell);
        let click = pointed.filter(|_| pointer.clicked).map(|_| Nav::Accept);
        let navs: Vec<Nav> = click.into_iter().chain(shell.controls.navs().iter().copied()).collect();
        navs.into_iter().find_map(|nav| self.follow(nav, shell)).unwrap_or(Go::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        canvas.fill(STAGE, Colour::INK.fade(0.5));
        canvas.panel(PANEL);
        widgets::heading(canvas, self.title, vec2(MIDDLE, PANEL.min.y + 52.0), 34.0, FIELD.size().x, Colour::GOLD);
        self.draw_field(canvas);
        for cell in (0..=DONE).filter(|&cell| cell == 0 || area_of(cell) != area_of(cell - 1)) {
            let (area, key, is_chosen) =
                (area_of(cell).grown(-3.0), self.key(cell), area_of(cell) == area_of(self.cell));
            canvas.rounded(area, 8.0, if is_chosen { Colour::GOLD } else { Colour::PAPER.fade(0.08) });
            let label = match key {
                ScreenKey::Letter(' ') => "Space".into(),
                ScreenKey::Letter(letter) => letter.to_string(),
                ScreenKey::Capitals => if self.capitals { "abc 123" } else { "ABC !?&" }.into(),
                ScreenKey::Erase => "Erase".into(),
                ScreenKey::Cancel => "Cancel".into(),
                ScreenKey::Done => "Done".into(),
            };
            let colour = if is_chosen { Colour::INK } else { Colour::PAPER };
            let colour = colour.fade(if key == ScreenKey::Done && !self.is_acceptable() { 0.45 } else { 1.0 });
            canvas.text(&label, area.centre(), Style::new(Font::Interface, 19.0).centred().colour(colour));
        }
        let accept = if self.key(self.cell) == ScreenKey::Done { "Done" } else { "Choose" };
        widgets::prompts(canvas, shell, &[("accept", accept), ("erase", "Erase"), ("back", "Cancel")]);
    }

    fn status(&self) -> String {
        format!("{}: {}", self.title, self.text)
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_text(&self) -> bool {
        true
    }
}
