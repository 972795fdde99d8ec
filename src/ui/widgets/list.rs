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
/// The middle of a row's last button, and the distance from one to the next.
const LAST_BUTTON: f32 = COLUMN + 180.0;
const BUTTON_STEP: f32 = 34.0;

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
    /// Buttons for the mouse, which step through a setting's choices.
    Arrows,
    /// Buttons for the mouse, which move it up and down and remove it.
    Order,
    /// A button for the mouse, which erases it.
    Erase,
}

impl RowEnd {
    /// Each button's x, with its icon, that icon's turn in quarters, and what it does.
    fn buttons(self) -> impl Iterator<Item = (f32, (&'static str, f32, MenuAction))> {
        let arrow = |quarters, step| ("icon/chevron", quarters, MenuAction::Adjust(step));
        let from_the_right = match self {
            Self::Nothing | Self::Shards(_) => Vec::new(),
            Self::Arrows => vec![arrow(0.0, 1), arrow(2.0, -1)],
            Self::Erase => vec![("icon/refusal", 0.0, MenuAction::Erase)],
            Self::Order => vec![("icon/refusal", 0.0, MenuAction::Erase), arrow(1.0, 1), arrow(3.0, -1)],
        };
        (0_u8..).map(|place| LAST_BUTTON - BUTTON_STEP * f32::from(place)).zip(from_the_right)
    }

    /// A click on one of its buttons does what that does, in place of accepting the row.
    pub fn meaning_of(self, action: MenuAction, shell: &Shell) -> MenuAction {
        let pointer = shell.controls.pointer;
        let clicked = self.buttons().find(|(x, _)| pointer.clicked && (pointer.at.x - x).abs() <= BUTTON_STEP / 2.0);
        clicked.filter(|_| action == MenuAction::Accept).map_or(action, |(_, button)| button.2)
    }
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
        let width = if row.end == RowEnd::Nothing { 336.0 } else { 246.0 };
        fitted(canvas, &row.name, at, width, name);
        let small = Style { size: (13.0 * canvas.text_scale).min(17.0), ..SMALL }.colour(FAINT);
        canvas.text(&canvas.elide(&row.note, width, small), at + vec2(0.0, 22.0), small);
        if let RowEnd::Shards(shards @ (_, 1..)) = row.end {
            tally(canvas, shards, right, SMALL.align(Align::Right));
        }
        for (x, (icon, quarters, _)) in row.end.buttons().filter(|_| index == self.chosen()) {
            let (at, turn) = (vec2(x, right.y), quarters * std::f32::consts::FRAC_PI_2);
            sprite("fx/disc").at(at).scale(30.0).tint(Colour::INK).fade(0.7).draw(canvas);
            sprite(icon).at(at).turn(turn).scale(19.0).tint(Colour::GOLD).draw(canvas);
        }
    }
}
