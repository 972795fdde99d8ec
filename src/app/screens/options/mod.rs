//! The options. Each change takes effect at once and is saved to `config.toml`.

mod drawing;
mod rows;
mod state;

use strum::{EnumCount, VariantArray};

use crate::audio::MenuSound;
use crate::common::easing::approach;
use crate::game::config::{Action, Bindable, SecondKey};
use crate::ui::Shell;
use crate::ui::controls::{Control, Nav};
use crate::ui::widgets::{Menu, MenuAction};
use crate::ui::{Go, Screen};
use crate::view::Canvas;
use rows::{OptionWidget, OptionsPage};
pub use state::Options;
use state::{LIST, SLOTS, TRACK, bottom_for, tab_area};

/// A pad has no key to give up with, so a rebinding gives up by itself.
const LISTEN_SECONDS: f32 = 5.0;

impl Default for Options {
    fn default() -> Self {
        Self::on(OptionsPage::default())
    }
}

impl Options {
    fn on(page: OptionsPage) -> Self {
        let (menu, rows) = (Menu::new(LIST, 0), page.rows());
        Self { page, bottom: bottom_for(&rows), rows, menu, on_tabs: true, slot: 0, listening: None, dragging: None }
    }

    fn turn_to(&mut self, page: OptionsPage, shell: &mut Shell) {
        shell.audio.menu(MenuSound::Move);
        *self = Self { bottom: self.bottom, ..Self::on(page) };
    }

    fn listen(&mut self, shell: &mut Shell, action: Action, left: f32) {
        self.listening = Some(left - shell.seconds).filter(|&left| left > 0.0 && !shell.controls.pointer.clicked);
        let Some(&pressed) = shell.controls.presses().first() else { return };
        let (slot, is_escape) = (self.slot, matches!(pressed, Control::Key(key) if key.name() == "Escape"));
        match (pressed, self.page) {
            _ if is_escape && action != Action::Pause => (),
            (Control::Key(key), OptionsPage::Keyboard) => {
                shell.settings.change(|config| config.keys.bind(action, slot, key))
            }
            (Control::Key(key), OptionsPage::SecondKeys) => {
                shell.settings.change(|config| config.keys2.bind(action, slot, SecondKey(key)))
            }
            (Control::Pad(button), OptionsPage::Gamepad) => {
                shell.settings.change(|config| config.pad.bind(action, slot, button))
            }
            _ => (),
        }
        shell.audio.menu(MenuSound::Accept);
        // The press must not also do what it is bound to, nor repeat while it is still held.
        shell.controls.forget_presses();
        shell.controls.stop_repeating();
        self.listening = None;
    }

    fn point(&mut self, shell: &mut Shell) {
        let pointer = shell.controls.pointer;
        let tab = OptionsPage::VARIANTS.iter().copied().find(|&page| tab_area(page).distance_to(pointer.at) == 0.0);
        if let Some(page) = tab.filter(|_| pointer.clicked) {
            self.turn_to(page, shell);
        } else if pointer.moved && self.menu.pointed(&shell.controls, self.rows.len()).is_some() {
            self.on_tabs = false;
            self.slot = usize::from(pointer.at.x > SLOTS[0].midpoint(SLOTS[1]));
        }
    }

    fn drag(&mut self, shell: &mut Shell, row: usize) {
        let (pointer, before) = (shell.controls.pointer, shell.config().clone());
        if let OptionWidget::Dial(dial) = &self.rows[row].kind {
            shell.settings.change(|config| dial.set_share(config, (pointer.at.x - TRACK[0]) / (TRACK[1] - TRACK[0])));
        }
        if before != *shell.config() {
            shell.audio.menu(MenuSound::Move);
        }
        self.dragging = pointer.held.then_some(row);
    }

    fn apply(&mut self, shell: &mut Shell, choice: MenuAction) {
        let (pointer, page, slot) = (shell.controls.pointer, self.page, self.slot);
        match (&self.rows[self.menu.chosen].kind, choice) {
            (OptionWidget::Switch(_, _, change), MenuAction::Accept | MenuAction::Adjust(_))
            | (OptionWidget::Reset(change), MenuAction::Accept) => {
                shell.settings.change(change);
            }
            (OptionWidget::Dial(dial), MenuAction::Adjust(direction)) => {
                shell.settings.change(|config| dial.step(config, direction))
            }
            (OptionWidget::Dial(_), MenuAction::Accept) if pointer.clicked && pointer.at.x > TRACK[0] - 20.0 => {
                self.drag(shell, self.menu.chosen);
            }
            (OptionWidget::Binding(_), MenuAction::Accept) => self.listening = Some(LISTEN_SECONDS),
            (OptionWidget::Binding(_), MenuAction::Adjust(direction)) => self.slot = usize::from(direction > 0),
            (&OptionWidget::Binding(action), MenuAction::Erase) => shell.settings.change(|config| match page {
                OptionsPage::Gamepad => config.pad.unbind(action, slot),
                OptionsPage::SecondKeys => config.keys2.unbind(action, slot),
                _ => config.keys.unbind(action, slot),
            }),
            _ => return,
        }
        if choice != MenuAction::Accept {
            shell.audio.menu(MenuSound::Move);
        }
    }

    /// The tabs are one more row, above the first and below the last.
    fn steer(&mut self, shell: &mut Shell, nav: Nav) -> Go {
        let (last, pages) = (self.rows.len() - 1, OptionsPage::COUNT);
        let choice = match (nav, self.on_tabs) {
            (Nav::Back, _) => {
                shell.audio.menu(MenuSound::Back);
                return Go::Back;
            }
            (Nav::Left | Nav::Right, true) => {
                let step = if nav == Nav::Right { 1 } else { pages - 1 };
                self.turn_to(OptionsPage::VARIANTS[(self.page as usize + step) % pages], shell);
                None
            }
            (Nav::Up | Nav::Down | Nav::Accept | Nav::PageDown | Nav::Last, true) => {
                (self.on_tabs, self.menu.chosen) = (false, if matches!(nav, Nav::Up | Nav::Last) { last } else { 0 });
                shell.audio.menu(MenuSound::Move);
                None
            }
            (Nav::Up | Nav::Down, false) if self.menu.chosen == if nav == Nav::Up { 0 } else { last } => {
                (self.on_tabs, self.menu.chosen) = (true, 0);
                shell.audio.menu(MenuSound::Move);
                None
            }
            (_, true) => None,
            (_, false) => self.menu.follow(shell, &[nav], self.rows.len()),
        };
        choice.into_iter().for_each(|choice| self.apply(shell, choice));
        Go::Stay
    }
}

impl Screen for Options {
    fn update(&mut self, shell: &mut Shell) -> Go {
        if let (Some(left), &OptionWidget::Binding(action)) = (self.listening, &self.rows[self.menu.chosen].kind) {
            self.listen(shell, action, left);
            return Go::Stay;
        }
        if let Some(row) = self.dragging {
            self.drag(shell, row);
            return Go::Stay;
        }
        self.point(shell);
        if let Some(choice) = self.menu.follow(shell, &[], self.rows.len()) {
            self.apply(shell, choice);
        }
        shell.controls.pointer.clicked = false;
        for nav in shell.controls.navs().to_vec() {
            if self.listening.is_none() && matches!(self.steer(shell, nav), Go::Back) {
                return Go::Back;
            }
        }
        self.menu.glide(shell.seconds);
        self.bottom = approach(self.bottom, bottom_for(&self.rows), 1800.0 * shell.seconds);
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        drawing::draw(self, canvas, shell);
    }

    fn status(&self) -> String {
        let place = if self.on_tabs { self.page.name() } else { &self.rows[self.menu.chosen].name };
        format!("options: {place}{}", if self.listening.is_some() { ", listening" } else { "" })
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
