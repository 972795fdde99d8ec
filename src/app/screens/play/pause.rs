//! The pause menu.

use glam::vec2;

use super::choices::{PlayChoice, PlayChoices};
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::ui::Shell;
use crate::ui::widgets::{self, FAINT, MIDDLE, Menu, MenuAction, MenuLayout, SMALL, STAGE};
use crate::view::{Canvas, Colour, UI_SIZE};

const ROW: f32 = 44.0;
/// The part of the panel above the menu.
const HEAD: f32 = 150.0;

pub struct Pause {
    items: PlayChoices,
    menu: Menu,
    panel: Rect,
    age: f32,
}

impl Pause {
    pub fn new(items: PlayChoices) -> Self {
        let panel = Rect::around(UI_SIZE / 2.0, vec2(470.0, HEAD + ROW * items.len() as f32 + 34.0) / 2.0);
        let layout = MenuLayout::column(vec2(MIDDLE, panel.min.y + HEAD + ROW / 2.0), vec2(360.0, ROW), items.len());
        Self { items, menu: Menu::new(layout, 0), panel, age: 0.0 }
    }

    pub(super) fn update(&mut self, shell: &mut Shell) -> Option<PlayChoice> {
        self.age += shell.seconds;
        match self.menu.update(shell, self.items.len())? {
            MenuAction::Accept => Some(self.items[self.menu.chosen].0),
            MenuAction::Back => Some(PlayChoice::Resume),
            MenuAction::Adjust(_) | MenuAction::Erase => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, level_name: &str, accent: Colour) {
        let top = self.panel.min.y;
        canvas.faded(smoothstep(self.age / 0.12), |canvas| {
            canvas.fill(STAGE, Colour::INK.fade(0.5));
            canvas.panel(self.panel);
            canvas.text("Paused", vec2(MIDDLE, top + 40.0), SMALL.centred().colour(FAINT));
            widgets::heading(canvas, level_name, vec2(MIDDLE, top + 78.0), 36.0, 410.0, accent);
            self.menu.draw_words(canvas, &self.items.iter().map(|item| item.1).collect::<Vec<_>>(), 26.0);
            widgets::prompts(canvas, shell, &[("accept", "Choose"), ("back", "Resume")]);
        });
    }
}
