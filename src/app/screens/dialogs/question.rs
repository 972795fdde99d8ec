//! Offers to do one thing. Declining is chosen at first, so that a stray press does no harm.

use glam::vec2;

use crate::common::files::Diagnostic;
use crate::common::geometry::Rect;
use crate::ui::widgets::{self, MIDDLE, Menu, MenuAction, MenuLayout, STAGE};
use crate::ui::{Go, Screen, Shell};
use crate::view::{Canvas, Colour, Font, Style};

const PANEL: Rect = Rect { min: vec2(260.0, 166.0), max: vec2(1020.0, 534.0) };
const INNER_WIDTH: f32 = 670.0;
const WORDS: Style = Style::new(Font::Story, 23.0).centred();
const MAX_LINES: usize = 4;

type Consequence = Box<dyn FnOnce(&mut Shell) -> Result<Go, Diagnostic>>;

pub struct Question {
    title: String,
    body: String,
    /// Agreeing, and declining.
    answers: [&'static str; 2],
    consequence: Option<Consequence>,
    menu: Menu,
}

impl Question {
    pub fn ask(
        title: impl Into<String>,
        body: impl Into<String>,
        answers: [&'static str; 2],
        consequence: impl FnOnce(&mut Shell) -> Result<Go, Diagnostic> + 'static,
    ) -> Go {
        let menu = Menu::new(MenuLayout::row(vec2(MIDDLE, PANEL.max.y - 54.0), vec2(290.0, 48.0), 2), 1);
        let consequence: Option<Consequence> = Some(Box::new(consequence));
        Go::Push(Box::new(Self { title: title.into(), body: body.into(), answers, consequence, menu }))
    }
}

impl Screen for Question {
    fn update(&mut self, shell: &mut Shell) -> Go {
        match self.menu.update(shell, self.answers.len()) {
            Some(MenuAction::Accept) if self.menu.chosen == 0 => {
                let outcome = self.consequence.take().map_or(Ok(Go::Back), |consequence| consequence(shell));
                shell.show_error("That could not be done", outcome).unwrap_or(Go::Back)
            }
            Some(MenuAction::Accept | MenuAction::Back) => Go::Back,
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        canvas.fill(STAGE, Colour::INK.fade(0.5));
        canvas.panel(PANEL);
        widgets::heading(canvas, &self.title, vec2(MIDDLE, PANEL.min.y + 52.0), 34.0, INNER_WIDTH, Colour::GOLD);
        // A long question stays small rather than being cut short.
        let large = canvas.reading(WORDS);
        let style = if canvas.wrap(&self.body, INNER_WIDTH, large).len() < MAX_LINES { large } else { WORDS };
        let lines = widgets::lines_within(canvas, &self.body, INNER_WIDTH, MAX_LINES, style);
        let top = PANEL.min.y + 190.0 - style.line_height() * (lines.len() as f32 - 1.0) / 2.0;
        for (index, line) in lines.iter().enumerate() {
            canvas.text(line, vec2(MIDDLE, top + style.line_height() * index as f32), style);
        }
        self.menu.draw_words(canvas, &self.answers, 26.0);
        widgets::prompts(canvas, shell, &[("accept", "Choose"), ("back", self.answers[1])]);
    }

    fn status(&self) -> String {
        format!("question: {}", self.title)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
