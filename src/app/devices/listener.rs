//! Reads the window's events, and makes them mean the same on every system.

use glam::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::wheel::WheelSteps;
use crate::app::platform::{WindowSystem, places};
use crate::game::config::{Bindable, KeyboardKey};
use crate::ui::controls::{KeyboardLayout, Nav, Signal};
use crate::ui::panels::PanelEvent;
use crate::view::Canvas;

/// What lasts from frame to frame.
#[derive(Default)]
pub struct DeviceState {
    pub wheel: WheelSteps,
    /// Where the pointer was last seen, in pixels.
    pointer: Vec2,
    buttons: Vec<MouseButton>,
}

pub struct DeviceListener<'a, S> {
    system: &'a mut S,
    state: &'a mut DeviceState,
    layout: &'a KeyboardLayout,
    canvas: &'a Canvas,
    pub signals: Vec<Signal>,
    pub events: Vec<PanelEvent>,
    pub asks_for_fullscreen: bool,
}

impl<'a, S: WindowSystem> DeviceListener<'a, S> {
    pub fn new(system: &'a mut S, state: &'a mut DeviceState, layout: &'a KeyboardLayout, canvas: &'a Canvas) -> Self {
        Self { system, state, layout, canvas, signals: Vec::new(), events: Vec::new(), asks_for_fullscreen: false }
    }

    fn key(&mut self, code: KeyCode, held: KeyMods, down: bool, repeat: bool) {
        let (place, down) = self.system.by_place(code, down);
        let (code, held) = (self.meaning_of(place), modifiers::<S>(place, down, held));
        if S::QUIRKS.has_fullscreen_chord && down && code == KeyCode::F && held.ctrl && held.logo {
            self.asks_for_fullscreen ^= !repeat;
            return;
        }
        let shifts = [KeyCode::LeftShift, KeyCode::RightShift];
        let ends_both = S::QUIRKS.loses_a_shift && !down && shifts.contains(&place);
        for &place in if ends_both { &shifts[..] } else { std::slice::from_ref(&place) } {
            self.signals.extend(key_of(place).map(|key| Signal::Key { key, code: place as u32, down }));
        }
        self.events.push(PanelEvent::Key { code, held, down, repeat });
    }

    /// The key that a shortcut means: Ctrl+Z is wherever the layout has its Z.
    fn meaning_of(&self, place: KeyCode) -> KeyCode {
        let Some(letter) = places::letter_of(place).map(|us| self.layout.at(us)) else { return place };
        places::code_of(if letter == '+' { '=' } else { letter }).unwrap_or(KeyCode::Unknown)
    }

    fn release(&mut self, button: MouseButton) {
        self.state.buttons.retain(|&held| held != button);
        self.signals.extend((button == MouseButton::Left).then_some(Signal::PointerButton { down: false }));
        self.events.push(PanelEvent::Button { button, at: self.state.pointer, down: false });
    }

    /// Where the pointer was last seen, so that a stroke does not run on to wherever it has come back.
    fn release_all(&mut self) {
        self.state.buttons.clone().into_iter().for_each(|button| self.release(button));
    }
}

impl<S: WindowSystem> EventHandler for DeviceListener<'_, S> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    /// On X11 the first press after regaining the focus may be flagged as a repeat, so the game ignores the flag.
    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        self.key(code, held, true, repeat);
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.key(code, held, false, false);
    }

    /// macOS reports arrows as characters of private use.
    fn char_event(&mut self, letter: char, held: KeyMods, _repeat: bool) {
        let held = modifiers::<S>(KeyCode::Unknown, true, held);
        if !(held.logo || held.ctrl || letter.is_control() || ('\u{e000}'..='\u{f8ff}').contains(&letter)) {
            self.signals.push(Signal::Typed(letter));
            self.events.push(PanelEvent::Typed(letter));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.state.pointer = vec2(x, y);
        self.signals.push(Signal::PointerMoved(self.canvas.ui_point(self.state.pointer)));
        self.events.push(PanelEvent::PointerMoved(self.state.pointer));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        match button {
            MouseButton::Left => self.signals.push(Signal::PointerButton { down: true }),
            MouseButton::Right => self.signals.push(Signal::PointerNav(Nav::Back)),
            MouseButton::Middle => (),
            MouseButton::Unknown => return,
        }
        self.state.buttons.push(button);
        self.events.push(PanelEvent::Button { button, at: self.state.pointer, down: true });
    }

    /// On X11 a release outside the window is lost. macroquad makes one up when the pointer comes back: of the
    /// button that is then held, or else of an unknown one.
    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Unknown {
            self.release_all();
        } else if self.state.buttons.contains(&button) {
            self.state.pointer = vec2(x, y);
            self.release(button);
        }
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let notches = vec2(x, y) / S::QUIRKS.notch;
        self.signals.extend(self.state.wheel.turn(notches.y).map(Signal::PointerNav));
        self.events.push(PanelEvent::Wheel(notches));
    }

    /// miniquad reports a change of focus under these two names.
    fn window_minimized_event(&mut self) {
        if !self.system.still_has_focus() {
            self.release_all();
            self.signals.push(Signal::Focus(false));
            self.events.push(PanelEvent::FocusLost);
        }
    }

    fn window_restored_event(&mut self) {
        self.system.focus_gained();
        self.signals.push(Signal::Focus(true));
    }
}

/// What is held once this key has moved. X11 reports what was held before, which is wrong for a modifier's own.
fn modifiers<S: WindowSystem>(code: KeyCode, down: bool, mut held: KeyMods) -> KeyMods {
    match code {
        KeyCode::LeftShift | KeyCode::RightShift => held.shift = down,
        KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = down,
        KeyCode::LeftAlt | KeyCode::RightAlt => held.alt = down,
        KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = down,
        _ => (),
    }
    KeyMods { ctrl: held.ctrl && !(held.alt && S::QUIRKS.alt_gr_holds_ctrl), ..held }
}

pub(super) fn key_of(code: KeyCode) -> Option<KeyboardKey> {
    match code {
        KeyCode::LeftShift | KeyCode::RightShift => KeyboardKey::named("Shift"),
        KeyCode::LeftControl | KeyCode::RightControl => KeyboardKey::named("Ctrl"),
        KeyCode::LeftAlt | KeyCode::RightAlt => KeyboardKey::named("Alt"),
        // The rest are named as miniquad names them, but for `Key1` and `Kp1`.
        _ => KeyboardKey::named(&format!("{code:?}").replace("Key", "").replace("Kp", "Num")),
    }
}
