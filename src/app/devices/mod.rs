//! The keyboard, the mouse and the pads, turned into signals.

mod drops;
mod pads;
#[cfg(target_os = "linux")]
mod xdnd;

use glam::vec2;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::game::config::{Analogue, Bindable, KeyboardKey};
use crate::ui::controls::{Nav, Signal};
use crate::view::Canvas;
pub use drops::Drops;
use pads::Pads;

pub struct Devices {
    subscriber: usize,
    pads: Pads,
}

impl Devices {
    /// It can only be made inside a window.
    pub fn open() -> Self {
        Self { subscriber: register_input_subscriber(), pads: Pads::open() }
    }

    /// Everything since the last call, in order. Polling the keys' state would miss a tap within one frame.
    pub fn poll(&mut self, canvas: &Canvas, analogue: &Analogue) -> Vec<Signal> {
        let mut listener = DeviceListener { canvas, signals: Vec::new() };
        repeat_all_miniquad_input(&mut listener, self.subscriber);
        self.pads.poll(analogue.dead_zone, &mut listener.signals);
        listener.signals
    }
}

struct DeviceListener<'a> {
    canvas: &'a Canvas,
    signals: Vec<Signal>,
}

impl DeviceListener<'_> {
    fn key(&mut self, code: KeyCode, down: bool) {
        self.signals.extend(key_of(code).map(|key| Signal::Key { key, code: code as u32, down }));
    }
}

impl EventHandler for DeviceListener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    /// On X11 the first press after regaining the focus may be flagged as a repeat, so the flag is ignored.
    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _repeat: bool) {
        self.key(code, true);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.key(code, false);
    }

    /// Ctrl with Alt is how Windows reports AltGr. macOS reports arrows as characters of private use.
    fn char_event(&mut self, letter: char, held: KeyMods, _repeat: bool) {
        let is_shortcut = held.logo || held.ctrl && !held.alt;
        if !(is_shortcut || letter.is_control() || ('\u{e000}'..='\u{f8ff}').contains(&letter)) {
            self.signals.push(Signal::Typed(letter));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.signals.push(Signal::PointerMoved(self.canvas.ui_point(vec2(x, y))));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        match button {
            MouseButton::Left => self.signals.push(Signal::PointerButton { down: true }),
            MouseButton::Right => self.signals.push(Signal::PointerNav(Nav::Back)),
            _ => (),
        }
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.signals.push(Signal::PointerButton { down: false });
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        if y != 0.0 {
            self.signals.push(Signal::PointerNav(if y > 0.0 { Nav::Up } else { Nav::Down }));
        }
    }

    /// miniquad reports a change of focus under these two names.
    fn window_minimized_event(&mut self) {
        self.signals.push(Signal::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.signals.push(Signal::Focus(true));
    }
}

fn key_of(code: KeyCode) -> Option<KeyboardKey> {
    match code {
        KeyCode::LeftShift | KeyCode::RightShift => KeyboardKey::named("Shift"),
        KeyCode::LeftControl | KeyCode::RightControl => KeyboardKey::named("Ctrl"),
        KeyCode::LeftAlt | KeyCode::RightAlt => KeyboardKey::named("Alt"),
        // The rest are named as miniquad names them, but for `Key1` and `Kp1`.
        _ => KeyboardKey::named(&format!("{code:?}").replace("Key", "").replace("Kp", "Num")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_family_of_keys_finds_its_name() {
        for (code, name) in [
            (KeyCode::K, "K"),
            (KeyCode::Key7, "7"),
            (KeyCode::Kp7, "Num7"),
            (KeyCode::KpEnter, "NumEnter"),
            (KeyCode::F11, "F11"),
            (KeyCode::RightShift, "Shift"),
            (KeyCode::LeftBracket, "LeftBracket"),
            (KeyCode::Up, "Up"),
        ] {
            assert_eq!(key_of(code).map(KeyboardKey::name), Some(name));
        }
        assert_eq!(key_of(KeyCode::Unknown), None);
    }
}
