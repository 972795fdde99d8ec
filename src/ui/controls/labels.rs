//! What keys and buttons are called on the screen.

use strum::IntoEnumIterator;

use super::{Control, Controls, Maker};
use crate::game::config::{Action, Bindable, KeyboardKey, PadButton};
use crate::game::input::Seat;
use crate::view::{Cap, Labels};

impl Controls {
    /// The first binding of each action on the device that was used last, and the fixed controls of menus.
    /// Those of two players at one screen go by such names as `p2.jump`.
    pub fn labels(&self) -> Labels {
        let first = |action| {
            let key = self.config.keys.of(action).first().copied().map(Control::Key);
            let button = self.config.pad.of(action).first().copied().map(Control::Pad);
            let control = if self.pad.is_some() { button.or(key) } else { key };
            control.map_or_else(unbound, |control| self.cap(control))
        };
        let fixed = |key, button| match self.pad {
            Some(_) => self.cap(Control::Pad(PadButton::from_listed(button))),
            None => self.cap(Control::Key(KeyboardKey::from_listed(key))),
        };
        let menu = [
            ("accept", fixed("Enter", "South")),
            ("back", fixed("Escape", "East")),
            ("erase", fixed("Delete", "North")),
        ];
        let actions = Action::iter().map(|action| (action.name(), first(action)));
        let personal = Action::iter().filter(|action| action.is_personal()).flat_map(|action| {
            Seat::BOTH.map(|seat| (format!("{}.{}", seat.name(), action.name()), self.personal_cap(seat, action)))
        });
        actions.chain(menu).map(|(name, cap)| (name.to_owned(), cap)).chain(personal).collect()
    }

    fn personal_cap(&self, seat: Seat, action: Action) -> Cap {
        let key = self.seating.keys_of(seat, action, &self.config).first().copied();
        match self.seating.pad_of(seat).zip(self.config.pad.of(action).first()) {
            Some((maker, &button)) => Cap { label: pad_label(button, maker), round: true },
            None => key.map_or_else(unbound, |key| self.cap(Control::Key(key))),
        }
    }

    pub fn cap(&self, control: Control) -> Cap {
        match control {
            Control::Key(key) => Cap { label: self.layout.label(key_label(key)), round: false },
            Control::Pad(button) => Cap { label: pad_label(button, self.pad.unwrap_or_default()), round: true },
        }
    }
}

fn unbound() -> Cap {
    Cap { label: "unbound".into(), round: false }
}

fn key_label(key: KeyboardKey) -> String {
    let label = match key.name() {
        "Left" => "←",
        "Right" => "→",
        "Up" => "↑",
        "Down" => "↓",
        "Escape" => "Esc",
        "Apostrophe" => "'",
        "Comma" => ",",
        "Minus" => "-",
        "Period" => ".",
        "Slash" => "/",
        "Semicolon" => ";",
        "Equal" => "=",
        "LeftBracket" => "[",
        "RightBracket" => "]",
        "Backslash" => "\\",
        "GraveAccent" => "`",
        name => name,
    };
    label.replace("Num", "Num ").replace("Page", "Page ")
}

fn pad_label(button: PadButton, maker: Maker) -> String {
    let [xbox, play_station, nintendo] = match button.name() {
        "South" => ["A", "Cross", "B"],
        "East" => ["B", "Circle", "A"],
        "West" => ["X", "Square", "Y"],
        "North" => ["Y", "Triangle", "X"],
        "LeftBumper" => ["LB", "L1", "L"],
        "RightBumper" => ["RB", "R1", "R"],
        "LeftTrigger" => ["LT", "L2", "ZL"],
        "RightTrigger" => ["RT", "R2", "ZR"],
        "Select" => ["View", "Share", "-"],
        "Start" => ["Menu", "Options", "+"],
        "StickPress" => ["LS", "L3", "LS"],
        "RightStickPress" => ["RS", "R3", "RS"],
        direction => {
            let words = [("RightStick", "RS "), ("Stick", "LS "), ("Dpad", "D-pad ")];
            let arrows = [("Left", "←"), ("Right", "→"), ("Up", "↑"), ("Down", "↓")];
            return words
                .iter()
                .chain(&arrows)
                .fold(direction.into(), |name: String, (from, to)| name.replace(from, to));
        }
    };
    let label = match maker {
        Maker::Xbox => xbox,
        Maker::PlayStation => play_station,
        Maker::Nintendo => nintendo,
    };
    label.into()
}
