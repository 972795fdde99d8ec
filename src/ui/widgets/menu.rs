//! A row or column of things to choose from, by key, pad or mouse.

use glam::{Vec2, vec2};

use super::pieces::{FAINT, highlight};
use crate::audio::MenuSound;
use crate::common::geometry::Rect;
use crate::ui::Shell;
use crate::ui::controls::{Controls, Nav};
use crate::view::{Canvas, Colour, Font, Style, sprite};

/// How quickly the highlight closes on the chosen item, each second.
const GLIDE_RATE: f32 = 24.0;

#[derive(Clone, Copy)]
pub struct MenuLayout {
    /// The centre of the first item.
    first: Vec2,
    /// From one item to the next: along x for a row, along y for a column.
    step: Vec2,
    size: Vec2,
    /// With more items than this, it scrolls.
    visible: usize,
    /// The first item that is in a second row, with its centre and the size of that row's items.
    second_row: Option<(usize, Vec2, Vec2)>,
}

impl MenuLayout {
    pub const fn column(first: Vec2, size: Vec2, visible: usize) -> Self {
        Self { first, step: vec2(0.0, size.y), size, visible, second_row: None }
    }

    /// This many items side by side, about this centre.
    pub fn row(centre: Vec2, size: Vec2, count: usize) -> Self {
        let step = vec2(size.x, 0.0);
        Self { first: centre - step * (count - 1) as f32 / 2.0, step, size, visible: count, second_row: None }
    }

    /// This row, and the other's items after it.
    pub fn above(self, other: Self) -> Self {
        let second_row = Some((self.visible, other.first, other.size));
        Self { visible: self.visible + other.visible, second_row, ..self }
    }

    fn area(self, place: f32) -> Rect {
        match self.second_row {
            Some((from, first, size)) if place > from as f32 - 0.5 => {
                Rect::around(first + Vec2::X * size.x * (place - from as f32), size / 2.0)
            }
            _ => Rect::around(self.first + self.step * place, self.size / 2.0),
        }
    }

    /// The nearest item of the next row, down or up. Past the last row it is the first item, and the other way the last.
    fn across_rows(self, from: usize, is_down: bool) -> usize {
        let centre = |index: usize| self.area(index as f32).centre();
        let is_that_way = |index: &usize| (centre(*index).y - centre(from).y) * if is_down { 1.0 } else { -1.0 } > 0.0;
        let nearest = (0..self.visible).filter(is_that_way).min_by_key(|&it| centre(it).distance(centre(from)) as u32);
        nearest.unwrap_or(if is_down { 0 } else { self.visible - 1 })
    }
}

/// What was done to the chosen item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    Accept,
    /// Across a column: −1 or 1.
    Adjust(i32),
    Erase,
    Back,
}

pub struct Menu {
    layout: MenuLayout,
    pub chosen: usize,
    /// The first item that is in view.
    top: usize,
    /// Where the highlight is, in places from the top.
    glide: f32,
}

impl Menu {
    pub fn new(layout: MenuLayout, chosen: usize) -> Self {
        let top = (chosen + 1).saturating_sub(layout.visible);
        Self { layout, chosen, top, glide: (chosen - top) as f32 }
    }

    pub fn update(&mut self, shell: &mut Shell, count: usize) -> Option<MenuAction> {
        let navs = shell.controls.navs().to_vec();
        let choice = self.follow(shell, &navs, count);
        self.glide(shell.seconds);
        choice
    }

    /// Follows the mouse and these steps, up to the first choice.
    pub fn follow(&mut self, shell: &mut Shell, navs: &[Nav], count: usize) -> Option<MenuAction> {
        let before = self.chosen;
        let choice = self.steer(&shell.controls, navs, count);
        match choice {
            Some(MenuAction::Accept) => shell.audio.menu(MenuSound::Accept),
            Some(MenuAction::Back) => shell.audio.menu(MenuSound::Back),
            _ if self.chosen != before => shell.audio.menu(MenuSound::Move),
            _ => (),
        }
        choice
    }

    pub fn glide(&mut self, seconds: f32) {
        self.scroll();
        self.glide += ((self.chosen - self.top) as f32 - self.glide) * (1.0 - (-GLIDE_RATE * seconds).exp());
    }

    fn scroll(&mut self) {
        self.top = self.top.clamp((self.chosen + 1).saturating_sub(self.layout.visible), self.chosen);
    }

    /// The item under the mouse.
    pub fn pointed(&self, controls: &Controls, count: usize) -> Option<usize> {
        self.in_view(count).find(|&index| self.area(index).distance_to(controls.pointer.at) == 0.0)
    }

    fn steer(&mut self, controls: &Controls, navs: &[Nav], count: usize) -> Option<MenuAction> {
        let count = count.max(1);
        self.chosen = self.chosen.min(count - 1);
        let (pointer, pointed) = (controls.pointer, self.pointed(controls, count));
        if let Some(index) = pointed.filter(|_| pointer.moved || pointer.clicked) {
            self.chosen = index;
        }
        let is_row = self.layout.step.x != 0.0;
        let choice = navs.iter().find_map(|nav| {
            match (nav, is_row) {
                (Nav::Up | Nav::Down, _) if self.layout.second_row.is_some() => {
                    self.chosen = self.layout.across_rows(self.chosen, *nav == Nav::Down);
                    self.glide = self.chosen as f32;
                }
                (Nav::Up, _) | (Nav::Left, true) => self.chosen = (self.chosen + count - 1) % count,
                (Nav::Down, _) | (Nav::Right, true) => self.chosen = (self.chosen + 1) % count,
                (Nav::PageUp, _) => self.chosen = self.chosen.saturating_sub(self.layout.visible),
                (Nav::PageDown, _) => self.chosen = (self.chosen + self.layout.visible).min(count - 1),
                (Nav::First, _) => self.chosen = 0,
                (Nav::Last, _) => self.chosen = count - 1,
                (Nav::Left, false) => return Some(MenuAction::Adjust(-1)),
                (Nav::Right, false) => return Some(MenuAction::Adjust(1)),
                (Nav::Accept, _) => return Some(MenuAction::Accept),
                (Nav::Erase, _) => return Some(MenuAction::Erase),
                (Nav::Back, _) => return Some(MenuAction::Back),
                (Nav::Type(_), _) => (),
            }
            None
        });
        self.top = self.top.min(count.saturating_sub(self.layout.visible));
        self.scroll();
        choice.or(pointed.filter(|_| pointer.clicked).map(|_| MenuAction::Accept))
    }

    fn in_view(&self, count: usize) -> std::ops::Range<usize> {
        self.top..count.min(self.top + self.layout.visible)
    }

    fn area(&self, index: usize) -> Rect {
        self.layout.area(index as f32 - self.top as f32)
    }

    /// The highlight, and then each item in view, given its index and its area.
    pub fn draw(&self, canvas: &mut Canvas, count: usize, item: impl FnMut(&mut Canvas, usize, Rect)) {
        highlight(canvas, self.layout.area(self.glide));
        self.draw_unlit(canvas, count, item);
    }

    pub fn draw_unlit(&self, canvas: &mut Canvas, count: usize, mut item: impl FnMut(&mut Canvas, usize, Rect)) {
        self.in_view(count).for_each(|index| item(canvas, index, self.area(index)));
        let visible = self.layout.visible;
        if count > visible {
            let (top, bottom) = (self.layout.area(0.0), self.layout.area(visible as f32 - 1.0));
            let y = |index: usize| top.min.y + (bottom.max.y - top.min.y) * index as f32 / count as f32;
            let bar = |from, to| Rect { min: vec2(top.max.x + 8.0, y(from)), max: vec2(top.max.x + 12.0, y(to) + 4.0) };
            canvas.rounded(bar(0, count), 2.0, FAINT.fade(0.2));
            canvas.rounded(bar(self.top, self.top + visible), 2.0, Colour::GOLD.fade(0.8));
        }
    }

    /// A menu of plain words. The chosen one stands between two sparks, so that it is not told by colour alone.
    pub fn draw_words(&self, canvas: &mut Canvas, words: &[&str], size: f32) {
        self.draw(canvas, words.len(), |canvas, index, area| {
            let size = size * area.size().y / self.layout.size.y;
            let style = Style::new(Font::Title, size).centred().shadowed().colour(self.colour(index));
            let width = canvas.text(words[index], area.centre(), style);
            for side in [-1.0, 1.0].into_iter().filter(|_| index == self.chosen) {
                let at = area.centre() + vec2(side * (width / 2.0 + size * 0.75), 0.0);
                sprite("fx/sparkle").at(at).scale(size * 0.85).tint(Colour::GOLD).draw(canvas);
            }
        });
    }

    pub fn colour(&self, index: usize) -> Colour {
        if index == self.chosen { Colour::GOLD } else { Colour::PAPER }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::ui::controls::Signal;

    /// Three of nine items are in view, at y = 100, 140 and 180.
    fn menu() -> Menu {
        Menu::new(MenuLayout::column(vec2(100.0, 100.0), vec2(200.0, 40.0), 3), 0)
    }

    fn steer(menu: &mut Menu, count: usize, signals: &[Signal]) -> (Option<MenuAction>, usize) {
        let mut controls = Controls::new(Arc::default());
        controls.begin_frame(0.01, signals.iter().copied());
        (menu.steer(&controls, controls.navs(), count), menu.chosen)
    }

    #[test]
    fn steps_made_within_one_frame_all_count_and_wrap_round() {
        let steps = [Nav::Up, Nav::Up, Nav::Accept, Nav::Down].map(Signal::PointerNav);
        assert_eq!(steer(&mut menu(), 9, &steps), (Some(MenuAction::Accept), 7));
    }

    #[test]
    fn a_page_is_what_is_in_view_and_paging_stops_at_the_ends() {
        let mut menu = menu();
        let steps = [Nav::PageDown, Nav::Last, Nav::PageDown, Nav::PageUp, Nav::First, Nav::PageUp];
        assert_eq!(steps.map(|nav| steer(&mut menu, 9, &[Signal::PointerNav(nav)]).1), [3, 8, 8, 5, 0, 0]);
    }

    #[test]
    fn a_click_takes_what_is_under_it_after_scrolling_and_nothing_beside_the_menu() {
        let mut menu = menu();
        let click = |x| [Signal::PointerMoved(vec2(x, 100.0)), Signal::PointerButton { down: true }];
        steer(&mut menu, 9, &[Signal::PointerNav(Nav::Up)]);
        assert_eq!(steer(&mut menu, 9, &click(500.0)), (None, 8));
        assert_eq!(steer(&mut menu, 9, &click(100.0)), (Some(MenuAction::Accept), 6));
    }

    #[test]
    fn the_choice_stays_in_a_list_that_shrinks() {
        let mut menu = menu();
        steer(&mut menu, 9, &[Signal::PointerNav(Nav::Up)]);
        assert_eq!((steer(&mut menu, 2, &[]).1, menu.in_view(2)), (1, 0..2));
        assert_eq!(steer(&mut menu, 0, &[Signal::PointerNav(Nav::Down)]).1, 0);
    }

    #[test]
    fn up_and_down_go_between_two_rows() {
        let row = |y, count| MenuLayout::row(vec2(300.0, y), vec2(100.0, 40.0), count);
        let mut menu = Menu::new(row(100.0, 2).above(row(140.0, 4)), 0);
        let navs = [Nav::Down, Nav::Right, Nav::Up, Nav::Right, Nav::Down, Nav::Up];
        assert_eq!(navs.map(|nav| steer(&mut menu, 6, &[Signal::PointerNav(nav)]).1), [3, 4, 1, 2, 0, 5]);
    }
}
