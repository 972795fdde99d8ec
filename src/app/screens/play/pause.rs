//! A menu over a level that is standing still.

use glam::vec2;

use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::config::Action;
use crate::ui::Shell;
use crate::ui::widgets::{self, FAINT, MIDDLE, Menu, MenuAction, MenuLayout, SMALL, STAGE};
use crate::view::{Canvas, Colour, Style};

const WIDTH: f32 = 540.0;
const CENTRE_Y: f32 = 340.0;
/// Rows are lower than the first figure only when the list would be higher than the second.
const ROW: f32 = 44.0;
const LIST: f32 = 420.0;
/// The parts of the panel above the menu, and for a warning below it.
const HEAD: f32 = 134.0;
const FOOT: f32 = 40.0;
const CAP: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct PauseItem<Choice> {
    choice: Choice,
    label: &'static str,
    /// What does the same during play.
    key: Option<Action>,
}

impl<Choice> PauseItem<Choice> {
    pub fn new(choice: Choice, label: &'static str) -> Self {
        Self { choice, label, key: None }
    }

    pub fn with_key(self, key: Action) -> Self {
        Self { key: Some(key), ..self }
    }
}

/// Going back from it takes its first choice.
pub struct Pause<Choice> {
    /// In small type, over the title.
    preface: &'static str,
    title: String,
    items: Vec<PauseItem<Choice>>,
    warning: Option<String>,
    menu: Menu,
    panel: Rect,
    row: f32,
    age: f32,
}

impl<Choice: Copy> Pause<Choice> {
    pub fn new(shell: &mut Shell, title: &str, items: Vec<PauseItem<Choice>>, warning: Option<String>) -> Self {
        shell.audio.pause();
        shell.controls.stop_repeating();
        let row = ROW.min(LIST / items.len() as f32);
        let height = HEAD + row * items.len() as f32 + if warning.is_some() { FOOT } else { 0.0 } + 30.0;
        let panel = Rect::around(vec2(MIDDLE, CENTRE_Y), vec2(WIDTH, height) / 2.0);
        let layout = MenuLayout::column(vec2(MIDDLE, panel.min.y + HEAD + row / 2.0), vec2(340.0, row), items.len());
        let (menu, title) = (Menu::new(layout, 0), title.to_owned());
        Self { preface: "Paused", title, items, warning, menu, panel, row, age: 0.0 }
    }

    /// Asks before something is lost. The first item is the one that loses nothing.
    pub fn confirming(shell: &mut Shell, question: &str, items: [PauseItem<Choice>; 2], warning: String) -> Self {
        Self { age: 1.0, ..Self::new(shell, question, items.into(), Some(warning)) }
    }

    pub fn prefaced(self, preface: &'static str) -> Self {
        Self { preface, ..self }
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn update(&mut self, shell: &mut Shell) -> Option<Choice> {
        self.age += shell.seconds;
        match self.menu.update(shell, self.items.len()) {
            Some(MenuAction::Accept) => Some(self.items[self.menu.chosen].choice),
            Some(MenuAction::Back) => Some(self.items[0].choice),
            // A restart must be held, and so has no short cut here.
            _ => (self.items.iter())
                .find(|item| item.key.is_some_and(|key| key != Action::Restart && shell.controls.was_pressed(key)))
                .filter(|_| shell.controls.navs().is_empty())
                .map(|item| item.choice),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, accent: Colour) {
        let top = self.panel.min.y;
        canvas.faded(smoothstep(self.age / 0.12), |canvas| {
            canvas.fill(STAGE, Colour::INK.fade(0.5));
            canvas.panel(self.panel);
            canvas.text(self.preface, vec2(MIDDLE, top + 36.0), SMALL.centred().colour(FAINT));
            widgets::heading(canvas, &self.title, vec2(MIDDLE, top + 72.0), 36.0, WIDTH - 60.0, accent);
            let size = (25.0 * canvas.text_scale).min(self.row * 0.76);
            self.menu.draw_words(canvas, &self.items.iter().map(|item| item.label).collect::<Vec<_>>(), size);
            for (index, item) in self.items.iter().enumerate() {
                let key = item.key.filter(|&key| shell.controls.is_bound(key));
                if let Some(cap) = key.and_then(|key| shell.labels.get(key.name())) {
                    let at = vec2(self.panel.max.x - 62.0, top + HEAD + self.row * (index as f32 + 0.5));
                    canvas.faded(0.75, |canvas| canvas.cap(cap, at, CAP));
                }
            }
            if let Some(warning) = &self.warning {
                // A long warning stays small rather than being cut short.
                let (large, room) = (canvas.reading(SMALL), WIDTH - 50.0);
                let size = (large.size * room / canvas.text_width(warning, large)).clamp(SMALL.size, large.size);
                let style = Style { size, ..large }.centred().colour(Colour::WARNING);
                widgets::fitted(canvas, warning, vec2(MIDDLE, self.panel.max.y - 44.0), room, style);
            }
            widgets::prompts(canvas, shell, &[("accept", "Choose"), ("back", self.items[0].label)]);
        });
    }
}
