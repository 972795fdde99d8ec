//! The options. Each change takes effect at once and is saved to `config.toml`.

mod drawing;
mod rows;

use glam::{Vec2, vec2};

use super::{Go, Screen};
use crate::app::App;
use crate::app::controls::{Control, Nav};
use crate::app::widgets::{Choice, Layout, MIDDLE, Menu};
use crate::audio::MenuSound;
use crate::config::{Action, Bindable};
use crate::ease::approach;
use crate::geometry::Rect;
use crate::view::Canvas;
use rows::{Kind, Page, Row};

const PANEL: Rect = Rect { min: vec2(220.0, 44.0), max: vec2(1060.0, 662.0) };
const TABS: Vec2 = vec2(190.0, 44.0);
const TABS_Y: f32 = 164.0;
const ROW: Vec2 = vec2(720.0, 44.0);
const MOST_ROWS: usize = 9;
const LIST: Layout = Layout::column(vec2(MIDDLE, 222.0), ROW, MOST_ROWS);
/// A dial's track runs between these.
const TRACK: [f32; 2] = [680.0, 890.0];
/// The middle of each of an action's bindings.
const SLOTS: [f32; 2] = [740.0, 890.0];
/// A pad has no key to give up with, so a rebinding gives up by itself.
const LISTEN_SECONDS: f32 = 5.0;

pub struct Options {
    page: Page,
    rows: Vec<Row>,
    menu: Menu,
    /// Whether the choice is on the tabs, above the list.
    on_tabs: bool,
    slot: usize,
    /// How much longer it waits for the chosen slot's new binding.
    listening: Option<f32>,
    /// The row of the dial that the mouse has hold of.
    dragging: Option<usize>,
    /// The panel's lower edge, which glides to fit the page.
    bottom: f32,
}

impl Default for Options {
    fn default() -> Self {
        Self::on(Page::default())
    }
}

fn bottom_for(rows: &[Row]) -> f32 {
    PANEL.max.y - ROW.y * MOST_ROWS.saturating_sub(rows.len()) as f32
}

fn tab_area(page: Page) -> Rect {
    let place = page as usize as f32 - (Page::ALL.len() - 1) as f32 / 2.0;
    Rect::around(vec2(MIDDLE + place * TABS.x, TABS_Y), TABS / 2.0)
}

impl Options {
    fn on(page: Page) -> Self {
        let (menu, rows) = (Menu::new(LIST, 0), page.rows());
        Self { page, bottom: bottom_for(&rows), rows, menu, on_tabs: true, slot: 0, listening: None, dragging: None }
    }

    fn turn_to(&mut self, page: Page, app: &mut App) {
        app.audio.menu(MenuSound::Move);
        *self = Self { bottom: self.bottom, ..Self::on(page) };
    }

    fn listen(&mut self, app: &mut App, action: Action, left: f32) {
        self.listening = Some(left - app.seconds).filter(|&left| left > 0.0 && !app.controls.pointer.clicked);
        let Some(&pressed) = app.controls.presses().first() else { return };
        let (slot, is_escape) = (self.slot, matches!(pressed, Control::Key(key) if key.name() == "Escape"));
        match (pressed, self.page) {
            _ if is_escape && action != Action::Pause => (),
            (Control::Key(key), Page::Keyboard) => app.settings.change(|config| config.keys.bind(action, slot, key)),
            (Control::Pad(button), Page::Gamepad) => {
                app.settings.change(|config| config.pad.bind(action, slot, button))
            }
            _ => (),
        }
        app.audio.menu(MenuSound::Accept);
        // The press must not also do what it is bound to, nor repeat while it is still held.
        app.controls.forget_presses();
        app.controls.stop_repeating();
        self.listening = None;
    }

    fn point(&mut self, app: &mut App) {
        let pointer = app.controls.pointer;
        let tab = Page::ALL.into_iter().find(|&page| tab_area(page).distance_to(pointer.at) == 0.0);
        if let Some(page) = tab.filter(|_| pointer.clicked) {
            self.turn_to(page, app);
        } else if pointer.moved && self.menu.pointed(&app.controls, self.rows.len()).is_some() {
            self.on_tabs = false;
            self.slot = usize::from(pointer.at.x > SLOTS[0].midpoint(SLOTS[1]));
        }
    }

    fn drag(&mut self, app: &mut App, row: usize) {
        let (pointer, before) = (app.controls.pointer, app.config().clone());
        if let Kind::Dial(dial) = &self.rows[row].kind {
            app.settings.change(|config| dial.set_share(config, (pointer.at.x - TRACK[0]) / (TRACK[1] - TRACK[0])));
        }
        if before != *app.config() {
            app.audio.menu(MenuSound::Move);
        }
        self.dragging = pointer.held.then_some(row);
    }

    fn apply(&mut self, app: &mut App, choice: Choice) {
        let (pointer, page, slot) = (app.controls.pointer, self.page, self.slot);
        match (&self.rows[self.menu.chosen].kind, choice) {
            (Kind::Switch(_, _, change), Choice::Accept | Choice::Adjust(_))
            | (Kind::Reset(change), Choice::Accept) => {
                app.settings.change(change);
            }
            (Kind::Dial(dial), Choice::Adjust(direction)) => app.settings.change(|config| dial.step(config, direction)),
            (Kind::Dial(_), Choice::Accept) if pointer.clicked && pointer.at.x > TRACK[0] - 20.0 => {
                self.drag(app, self.menu.chosen);
            }
            (Kind::Binding(_), Choice::Accept) => self.listening = Some(LISTEN_SECONDS),
            (Kind::Binding(_), Choice::Adjust(direction)) => self.slot = usize::from(direction > 0),
            (&Kind::Binding(action), Choice::Erase) => app.settings.change(|config| match page {
                Page::Gamepad => config.pad.unbind(action, slot),
                _ => config.keys.unbind(action, slot),
            }),
            _ => return,
        }
        if choice != Choice::Accept {
            app.audio.menu(MenuSound::Move);
        }
    }

    /// The tabs are one more row, above the first and below the last.
    fn steer(&mut self, app: &mut App, nav: Nav) -> Go {
        let (last, pages) = (self.rows.len() - 1, Page::ALL.len());
        let choice = match (nav, self.on_tabs) {
            (Nav::Back, _) => {
                app.audio.menu(MenuSound::Back);
                return Go::Back;
            }
            (Nav::Left | Nav::Right, true) => {
                let step = if nav == Nav::Right { 1 } else { pages - 1 };
                self.turn_to(Page::ALL[(self.page as usize + step) % pages], app);
                None
            }
            (Nav::Up | Nav::Down | Nav::Accept, true) => {
                (self.on_tabs, self.menu.chosen) = (false, if nav == Nav::Up { last } else { 0 });
                app.audio.menu(MenuSound::Move);
                None
            }
            (Nav::Up | Nav::Down, false) if self.menu.chosen == if nav == Nav::Up { 0 } else { last } => {
                (self.on_tabs, self.menu.chosen) = (true, 0);
                app.audio.menu(MenuSound::Move);
                None
            }
            (_, true) => None,
            (_, false) => self.menu.follow(app, &[nav], self.rows.len()),
        };
        choice.into_iter().for_each(|choice| self.apply(app, choice));
        Go::Stay
    }
}

impl Screen for Options {
    fn update(&mut self, app: &mut App) -> Go {
        if let (Some(left), &Kind::Binding(action)) = (self.listening, &self.rows[self.menu.chosen].kind) {
            self.listen(app, action, left);
            return Go::Stay;
        }
        if let Some(row) = self.dragging {
            self.drag(app, row);
            return Go::Stay;
        }
        self.point(app);
        if let Some(choice) = self.menu.follow(app, &[], self.rows.len()) {
            self.apply(app, choice);
        }
        app.controls.pointer.clicked = false;
        for nav in app.controls.navs().to_vec() {
            if self.listening.is_none() && matches!(self.steer(app, nav), Go::Back) {
                return Go::Back;
            }
        }
        self.menu.glide(app.seconds);
        self.bottom = approach(self.bottom, bottom_for(&self.rows), 1800.0 * app.seconds);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, app: &App) {
        drawing::draw(self, canvas, app);
    }

    fn status(&self) -> String {
        let place = if self.on_tabs { self.page.name() } else { &self.rows[self.menu.chosen].name };
        format!("options: {place}{}", if self.listening.is_some() { ", listening" } else { "" })
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
