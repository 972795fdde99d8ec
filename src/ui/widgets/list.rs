//! A panel at the right of the screen, with a heading over a list that scrolls.

use glam::{Vec2, vec2};

use super::menu::{Menu, MenuAction, MenuLayout};
use super::pieces::{FAINT, SMALL, fitted, heading, tally};
use crate::common::geometry::Rect;
use crate::ui::Shell;
use crate::view::{Align, Canvas, Colour, Font, Style, sprite};

const COLUMN: f32 = 1000.0;
const ROW: Vec2 = vec2(410.0, 56.0);
const MAX_ROWS: usize = 8;
/// The part of the panel above the list.
const HEAD: f32 = 140.0;
/// The middles of a row's two arrows.
const ARROWS: [f32; 2] = [COLUMN + 140.0, COLUMN + 178.0];

pub struct ListPanel {
    menu: Menu,
    panel: Rect,
    count: usize,
}

pub struct ListRow {
    pub icon: &'static str,
    pub colour: Colour,
    pub name: String,
    /// In small type, under the name.
    pub note: String,
    pub is_dim: bool,
    pub end: RowEnd,
}

/// What a row has at its right.
#[derive(Clone, Copy, PartialEq)]
pub enum RowEnd {
    Nothing,
    /// Found, and in all.
    Shards((usize, usize)),
    /// For the mouse to adjust it with, turned by this many quarters.
    Arrows(u8),
}

impl ListRow {
    pub fn new(icon: &'static str, colour: Colour, name: impl Into<String>, note: impl Into<String>) -> Self {
        Self { icon, colour, name: name.into(), note: note.into(), is_dim: false, end: RowEnd::Nothing }
    }

    /// A row that does something, among others that are things.
    pub fn command(name: &str, note: &str) -> Self {
        Self::new("icon/chevron", FAINT, name, note)
    }

    pub fn ending_in(self, end: RowEnd) -> Self {
        Self { end, ..self }
    }
}

impl ListPanel {
    pub fn new(count: usize, chosen: usize) -> Self {
        let (chosen, visible) = (chosen.min(count.saturating_sub(1)), count.clamp(1, MAX_ROWS));
        let panel = Rect::around(vec2(COLUMN, 344.0), vec2(ROW.x + 70.0, HEAD + ROW.y * visible as f32 + 30.0) / 2.0);
        let layout = MenuLayout::column(vec2(COLUMN, panel.min.y + HEAD + ROW.y / 2.0), ROW, visible);
        Self { menu: Menu::new(layout, chosen), panel, count }
    }

    pub fn chosen(&self) -> usize {
        self.menu.chosen
    }

    pub fn choose(&mut self, index: usize) {
        self.menu.chosen = index;
    }

    /// Fits the panel to a list that may have grown or shrunk.
    pub fn resize(&mut self, count: usize) {
        if count != self.count {
            *self = Self::new(count, self.chosen());
        }
    }

    pub fn update(&mut self, shell: &mut Shell) -> Option<MenuAction> {
        self.menu.update(shell, self.count)
    }

    /// Which way a click on the chosen row adjusts it, if the row has arrows and the click was on one.
    pub fn clicked_arrow(shell: &Shell) -> Option<i32> {
        let pointer = shell.controls.pointer;
        let is_on_them = pointer.clicked && pointer.at.x > ARROWS[0] - 19.0;
        is_on_them.then_some(if pointer.at.x < ARROWS[0].midpoint(ARROWS[1]) { -1 } else { 1 })
    }

    /// Gives the middle of the line under the heading, which is free for a few words.
    pub fn draw(&self, canvas: &mut Canvas, title: &str, accent: Colour, row: impl Fn(usize) -> ListRow) -> Vec2 {
        canvas.panel(self.panel);
        let top = vec2(COLUMN, self.panel.min.y);
        heading(canvas, title, top + vec2(0.0, 50.0), 38.0, ROW.x, accent);
        self.menu.draw(canvas, self.count, |canvas, index, area| self.draw_row(canvas, &row(index), index, area));
        top + vec2(0.0, 116.0)
    }

    fn draw_row(&self, canvas: &mut Canvas, row: &ListRow, index: usize, area: Rect) {
        let (left, right) = (vec2(area.min.x + 30.0, area.centre().y), vec2(area.max.x - 22.0, area.centre().y));
        sprite(row.icon).at(left).scale(22.0).tint(row.colour).draw(canvas);
        let name =
            Style::new(Font::Title, 24.0).colour(self.menu.colour(index).fade(if row.is_dim { 0.5 } else { 1.0 }));
        let at = left + vec2(26.0, if row.note.is_empty() { 0.0 } else { -8.0 });
        let width = if row.end == RowEnd::Nothing { 336.0 } else { 256.0 };
        fitted(canvas, &row.name, at, width, name);
        let small = Style { size: 13.0, ..SMALL }.colour(FAINT);
        canvas.text(&canvas.elide(&row.note, width, small), at + vec2(0.0, 22.0), small);
        match row.end {
            RowEnd::Shards(shards) if shards.1 > 0 => tally(canvas, shards, right, SMALL.align(Align::Right)),
            RowEnd::Arrows(quarters) if index == self.chosen() => {
                for (x, back) in ARROWS.into_iter().zip([2, 0]) {
                    let turn = f32::from(quarters + back) * std::f32::consts::FRAC_PI_2;
                    sprite("fx/disc").at(vec2(x, right.y)).scale(32.0).tint(Colour::INK).fade(0.6).draw(canvas);
                    sprite("icon/chevron").at(vec2(x, right.y)).turn(turn).scale(20.0).tint(Colour::GOLD).draw(canvas);
                }
            }
            _ => (),
        }
    }
}
