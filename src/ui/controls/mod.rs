//! What the player is doing, in terms of actions. It knows no hardware: `devices` feeds it signals.

mod labels;
mod latch;
mod layout;
mod share;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use glam::Vec2;
use strum::IntoEnumIterator;

use crate::game::config::{Action, Bindable, Config, KeyboardKey, PadButton};
use crate::game::input::{Button, Seat};
use crate::game::level::Level;
pub use latch::Latch;
pub use layout::{KeyboardLayout, Maker};
use share::Seating;

/// A held direction repeats in menus after this long, and then this often.
const REPEAT_DELAY: f32 = 0.35;
const REPEAT_EVERY: f32 = 0.08;
/// How far beyond its dead zone a stick must go to count as a press, and how far back to count as a release.
const STICK_PRESS: (f32, f32) = (0.5, 0.35);
/// A trigger counts from a light touch, which leaves the rest of its travel for the rewind's speed.
const TRIGGER_PRESS: (f32, f32) = (0.1, 0.05);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Key(KeyboardKey),
    Pad(PadButton),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// `code` tells apart two keys of one name.
    Key {
        key: KeyboardKey,
        code: u32,
        down: bool,
    },
    /// `amount` is from 0 to 1, with a stick's dead zone already taken off.
    Pad {
        pad: usize,
        maker: Maker,
        button: PadButton,
        amount: f32,
    },
    Unplugged {
        pad: usize,
    },
    /// In the interface's units.
    PointerMoved(Vec2),
    PointerButton {
        down: bool,
    },
    /// A wheel or the second mouse button.
    PointerNav(Nav),
    Typed(char),
    Focus(bool),
}

/// A step through a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
    Accept,
    Back,
    Erase,
    /// Only while text is being taken.
    Type(char),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    pub at: Vec2,
    pub moved: bool,
    pub clicked: bool,
    pub held: bool,
}

struct Touch {
    control: Control,
    /// Which key of that name, or which pad.
    source: usize,
    amount: f32,
    pressed: bool,
}

pub struct Controls {
    config: Arc<Config>,
    /// In the order that they began.
    touches: Vec<Touch>,
    presses: Vec<Control>,
    /// The source of each of those.
    press_sources: Vec<usize>,
    seating: Seating,
    navs: Vec<Nav>,
    repeating: Option<(Control, f32)>,
    /// The pad that was used last, unless the keyboard has been since.
    pad: Option<Maker>,
    focused: bool,
    interrupted: bool,
    pub pointer: Pointer,
    pub layout: KeyboardLayout,
    /// While this is set, keys type, and only the function keys do what they are bound to.
    pub is_typing: bool,
}

impl Controls {
    pub fn new(config: Arc<Config>) -> Self {
        Self {
            config,
            touches: Vec::new(),
            presses: Vec::new(),
            press_sources: Vec::new(),
            seating: Seating::default(),
            navs: Vec::new(),
            repeating: None,
            pad: None,
            focused: true,
            interrupted: false,
            pointer: Pointer::default(),
            layout: KeyboardLayout::default(),
            is_typing: false,
        }
    }

    pub fn set_config(&mut self, config: Arc<Config>) {
        self.config = config;
    }

    /// Starts a frame that comes this long after the last, with what happened meanwhile.
    pub fn begin_frame(&mut self, seconds: f32, signals: impl IntoIterator<Item = Signal>) {
        self.forget_presses();
        self.interrupted = false;
        let (repeating, was_focused) = (self.repeating, self.focused);
        signals.into_iter().for_each(|signal| self.receive(signal));
        // A window manager may take the focus and hand it straight back, as when it first grants it.
        self.interrupted |= !was_focused && !self.focused;
        if self.repeating == repeating {
            self.repeat(seconds);
        }
    }

    /// Keeps this frame's presses from being acted on twice.
    pub fn forget_presses(&mut self) {
        self.presses.clear();
        self.press_sources.clear();
        self.navs.clear();
        (self.pointer.moved, self.pointer.clicked) = (false, false);
    }

    /// Keeps a direction that is held now from going on stepping through a menu.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    fn receive(&mut self, signal: Signal) {
        match signal {
            Signal::Key { key, code, down } => {
                if self.touch(Control::Key(key), code as usize, f32::from(down)) {
                    (self.pad, self.focused) = (None, true);
                    self.seating.note_key(key, &self.config);
                }
            }
            // A pad reports to every program, so it is not ours while another has the focus.
            Signal::Pad { .. } if !self.focused => (),
            Signal::Pad { pad, maker, button, amount } => {
                if self.touch(Control::Pad(button), pad, amount) {
                    self.pad = Some(maker);
                    self.seating.note_pad(pad, maker);
                }
            }
            Signal::Unplugged { pad } => {
                self.touches.retain(|touch| matches!(touch.control, Control::Key(_)) || touch.source != pad);
                self.interrupted |= self.pad.take().is_some();
                self.seating.forget_pad(pad);
            }
            Signal::PointerMoved(at) => (self.pointer.at, self.pointer.moved) = (at, true),
            Signal::PointerButton { down } => {
                self.pointer.held = down;
                self.pointer.clicked |= down;
                self.focused |= down;
            }
            Signal::PointerNav(nav) => self.navs.push(nav),
            Signal::Typed(letter) => self.navs.extend(self.is_typing.then_some(Nav::Type(letter))),
            Signal::Focus(true) => self.focused = true,
            Signal::Focus(false) => {
                self.touches.clear();
                (self.focused, self.pointer.held) = (false, false);
            }
        }
    }

    /// Says whether this was a new press.
    fn touch(&mut self, control: Control, source: usize, amount: f32) -> bool {
        let known = self.touches.iter().position(|touch| (touch.control, touch.source) == (control, source));
        let was_pressed = known.is_some_and(|index| self.touches[index].pressed);
        let (press, release) = if is_trigger(control) { TRIGGER_PRESS } else { STICK_PRESS };
        let touch = Touch { control, source, amount, pressed: amount >= if was_pressed { release } else { press } };
        let is_new = touch.pressed && !was_pressed;
        match known {
            Some(index) => self.touches[index] = touch,
            None => self.touches.push(touch),
        }
        self.touches.retain(|touch| touch.amount > 0.0);
        if is_new {
            let nav = self.nav_of(control);
            self.presses.push(control);
            self.press_sources.push(source);
            self.navs.extend(nav);
            let repeats =
                matches!(nav, Some(Nav::Left | Nav::Right | Nav::Up | Nav::Down | Nav::PageUp | Nav::PageDown));
            let repeats = repeats || self.is_typing && nav == Some(Nav::Erase);
            self.repeating = repeats.then_some((control, REPEAT_DELAY));
        }
        is_new
    }

    fn repeat(&mut self, seconds: f32) {
        let Some((control, wait)) = self.repeating else { return };
        self.repeating = if !self.touches.iter().any(|touch| touch.control == control && touch.pressed) {
            None
        } else if wait > seconds {
            Some((control, wait - seconds))
        } else {
            self.navs.extend(self.nav_of(control));
            Some((control, REPEAT_EVERY))
        };
    }

    /// Some controls have a fixed meaning in menus, so that no binding can lock the player out of the options.
    fn nav_of(&self, control: Control) -> Option<Nav> {
        let name = match control {
            Control::Key(key) => key.name(),
            Control::Pad(button) => button.name(),
        };
        Some(match name {
            "Left" | "DpadLeft" | "StickLeft" => Nav::Left,
            "Right" | "DpadRight" | "StickRight" => Nav::Right,
            "Up" | "DpadUp" | "StickUp" => Nav::Up,
            "Down" | "DpadDown" | "StickDown" => Nav::Down,
            "PageUp" | "LeftBumper" => Nav::PageUp,
            "PageDown" | "RightBumper" => Nav::PageDown,
            "Home" => Nav::First,
            "End" => Nav::Last,
            "Enter" | "NumEnter" | "South" => Nav::Accept,
            "Escape" | "East" => Nav::Back,
            "Delete" | "Backspace" | "North" => Nav::Erase,
            _ => {
                let bound = [
                    (Action::Left, Nav::Left),
                    (Action::Right, Nav::Right),
                    (Action::Up, Nav::Up),
                    (Action::Down, Nav::Down),
                    (Action::Jump, Nav::Accept),
                    (Action::Pause, Nav::Back),
                ];
                bound.into_iter().find(|&(action, _)| self.does(control, action))?.1
            }
        })
    }

    fn does(&self, control: Control, action: Action) -> bool {
        match control {
            Control::Key(key) => {
                (!self.is_typing || is_function_key(key)) && self.config.keys.of(action).contains(&key)
            }
            Control::Pad(button) => self.config.pad.of(action).contains(&button),
        }
    }

    /// Whether a control does this for one of two players at this screen, or with no seat for a player who is alone.
    fn serves(&self, seat: Option<Seat>, control: Control, source: usize, action: Action) -> bool {
        match (seat, control) {
            (None, _) => self.does(control, action),
            (Some(seat), Control::Pad(_)) => {
                self.seating.seat_of_pad(source) == Some(seat) && self.does(control, action)
            }
            (Some(seat), Control::Key(key)) => {
                !self.is_typing && self.seating.keys_of(seat, action, &self.config).contains(&key)
            }
        }
    }

    fn touching(&self, seat: Option<Seat>, action: Action) -> impl Iterator<Item = &Touch> {
        self.touches.iter().filter(move |touch| self.serves(seat, touch.control, touch.source, action))
    }

    /// This frame's presses, whatever they are bound to.
    pub fn presses(&self) -> &[Control] {
        &self.presses
    }

    pub fn navs(&self) -> &[Nav] {
        &self.navs
    }

    /// Whether this frame holds anything that means "go on".
    pub fn wants_to_skip(&self) -> bool {
        self.pointer.clicked || self.navs.iter().any(|nav| matches!(nav, Nav::Accept | Nav::Back))
    }

    fn press_count(&self, seat: Option<Seat>, action: Action) -> usize {
        let presses = self.presses.iter().zip(&self.press_sources);
        presses.filter(|&(&control, &source)| self.serves(seat, control, source, action)).count()
    }

    pub fn was_pressed(&self, action: Action) -> bool {
        self.press_count(None, action) > 0
    }

    pub fn is_held(&self, action: Action) -> bool {
        self.is_held_by(None, action)
    }

    fn is_held_by(&self, seat: Option<Seat>, action: Action) -> bool {
        self.touching(seat, action).any(|touch| touch.pressed)
    }

    /// Whether a press on this frame does something in a level, and so ends a wait for its players.
    pub fn begins_play(&self, level: &Level) -> bool {
        let buttons = Button::iter().filter(|&button| button != Button::Restart).map(Action::of);
        let by_anyone = |it| self.was_pressed(it) || level.is_for_two() && self.press_count(Some(Seat::Second), it) > 0;
        [Action::Left, Action::Right, Action::Up, Action::Down].into_iter().chain(buttons).any(by_anyone)
    }

    /// Whether a pad was used more lately than the keyboard.
    pub fn uses_pad(&self) -> bool {
        self.pad.is_some()
    }

    /// Whether anything does this on the device that was used last.
    pub fn is_bound(&self, action: Action) -> bool {
        if self.pad.is_some() {
            !self.config.pad.of(action).is_empty()
        } else {
            !self.config.keys.of(action).is_empty()
        }
    }

    /// Where the player is steering, from −1 to 1 each way.
    pub fn direction(&self) -> Vec2 {
        Vec2::new(self.axis(None, Action::Left, Action::Right), self.axis(None, Action::Up, Action::Down))
    }

    /// Whether the player asked for a pause, the window lost the focus or the pad in use was unplugged.
    pub fn wants_pause(&self) -> bool {
        self.interrupted || self.asks_for_pause()
    }

    pub fn asks_for_pause(&self) -> bool {
        let escape = |&control: &Control| {
            matches!(control, Control::Key(key) if key.name() == "Escape")
                && !Action::iter().any(|action| self.does(control, action))
        };
        self.was_pressed(Action::Pause) || self.presses.iter().any(escape)
    }

    /// From −1 to 1. Of two opposite keys the later wins, so rolling from one to the other never stops the player.
    fn axis(&self, seat: Option<Seat>, negative: Action, positive: Action) -> f32 {
        let signed =
            |touch: &Touch| match [negative, positive].map(|it| self.serves(seat, touch.control, touch.source, it)) {
                [false, false] => None,
                [negative, _] => Some(if negative { -touch.amount } else { touch.amount }),
            };
        let latest = |pressed| self.touches.iter().rev().filter(|touch| touch.pressed == pressed).find_map(signed);
        latest(true).or(latest(false)).unwrap_or(0.0)
    }

    /// How far a trigger that does this is pulled, from 0 to 1.
    fn pull(&self, seat: Option<Seat>, action: Action) -> Option<f32> {
        let trigger = self.touching(seat, action).find(|touch| touch.pressed && is_trigger(touch.control))?;
        Some(((trigger.amount - TRIGGER_PRESS.0) / (1.0 - TRIGGER_PRESS.0)).clamp(0.0, 1.0))
    }
}

fn is_function_key(key: KeyboardKey) -> bool {
    key.name().starts_with('F') && key.name() != "F"
}

fn is_trigger(control: Control) -> bool {
    matches!(control, Control::Pad(button) if button.name().ends_with("Trigger"))
}
