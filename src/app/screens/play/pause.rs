//! The pause menu.

use glam::vec2;

use super::{Occasion, Play, Wish};
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::ui::Shell;
use crate::ui::widgets::{self, FAINT, MIDDLE, Menu, MenuAction, MenuLayout, SMALL, STAGE};
use crate::view::{Canvas, Colour, UI_SIZE, accent};

const ROW: f32 = 44.0;
/// The part of the panel above the menu.
const HEAD: f32 = 150.0;

pub struct Pause {
    items: Vec<(Wish, &'static str)>,
    menu: Menu,
    panel: Rect,
    age: f32,
}

impl Pause {
    pub fn new(play: &Play) -> Self {
        let mut items = vec![(Wish::Resume, "Resume"), (Wish::Restart, "Restart")];
        items.extend((!play.level().hints.is_empty()).then_some((Wish::Hint, "Hint")));
        items.push((Wish::Options, "Options"));
        match play.occasion {
            Occasion::Campaign => {
                items.extend([(Wish::Skip, "Skip this level"), (Wish::Map, "World map"), (Wish::Title, "Title")]);
            }
            Occasion::Alone => items.push((Wish::Leave, "Leave")),
        }
        let panel = Rect::around(UI_SIZE / 2.0, vec2(470.0, HEAD + ROW * items.len() as f32 + 34.0) / 2.0);
        let layout = MenuLayout::column(vec2(MIDDLE, panel.min.y + HEAD + ROW / 2.0), vec2(360.0, ROW), items.len());
        Self { items, menu: Menu::new(layout, 0), panel, age: 0.0 }
    }

    pub(super) fn update(&mut self, shell: &mut Shell) -> Option<Wish> {
        self.age += shell.seconds;
        match self.menu.update(shell, self.items.len())? {
            MenuAction::Accept => Some(self.items[self.menu.chosen].0),
            MenuAction::Back => Some(Wish::Resume),
            MenuAction::Adjust(_) | MenuAction::Erase => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, play: &Play) {
        let (level, top) = (play.level(), self.panel.min.y);
        canvas.faded(smoothstep(self.age / 0.12), |canvas| {
            canvas.fill(STAGE, Colour::INK.fade(0.5));
            canvas.panel(self.panel);
            canvas.text("Paused", vec2(MIDDLE, top + 40.0), SMALL.centred().colour(FAINT));
            widgets::heading(
                canvas,
                &level.name,
                vec2(MIDDLE, top + 78.0),
                36.0,
                410.0,
                accent(play.file.theme(level)),
            );
            self.menu.draw_words(canvas, &self.items.iter().map(|item| item.1).collect::<Vec<_>>(), 26.0);
            widgets::prompts(canvas, shell, &[("accept", "Choose"), ("back", "Resume")]);
        });
    }
}
