//! The window's events, as egui needs them.

use egui::{Event, Key, Modifiers};
use egui_miniquad::EguiMq;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

/// What miniquad reports for one notch of a wheel.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

pub struct PanelListener<'a> {
    pub egui: &'a mut EguiMq,
    /// Presses that egui-miniquad does not pass on as keys.
    pub missed: Vec<Event>,
}

impl EventHandler for PanelListener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.egui.mouse_motion_event(x, y);
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.egui.mouse_wheel_event(x / NOTCH, y / NOTCH);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button != MouseButton::Unknown {
            self.egui.mouse_button_down_event(button, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button != MouseButton::Unknown {
            self.egui.mouse_button_up_event(button, x, y);
        }
    }

    fn char_event(&mut self, character: char, _: KeyMods, _repeat: bool) {
        self.egui.char_event(character);
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, repeat: bool) {
        let held = after(code, true, held);
        self.egui.key_down_event(if code == KeyCode::KpEnter { KeyCode::Enter } else { code }, held);
        let command = if cfg!(target_os = "macos") { held.logo } else { held.ctrl };
        let key = match code {
            KeyCode::C | KeyCode::V | KeyCode::X if command => Key::from_name(&format!("{code:?}")),
            _ => Key::from_name(&format!("{code:?}")).filter(|key| (Key::F1..=Key::F35).contains(key)),
        };
        let modifiers = Modifiers { alt: held.alt, ctrl: held.ctrl, shift: held.shift, mac_cmd: false, command };
        self.missed.extend(key.map(|key| Event::Key { key, physical_key: None, pressed: true, repeat, modifiers }));
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.egui.key_up_event(if code == KeyCode::KpEnter { KeyCode::Enter } else { code }, after(code, false, held));
    }

    /// The focus has gone, and with it the release of whatever is held.
    fn window_minimized_event(&mut self) {
        self.egui.key_up_event(KeyCode::Space, KeyMods::default());
    }
}

/// Hears only releases, so that nothing is still held when the panels come back.
pub struct ReleaseListener<'a>(pub PanelListener<'a>);

impl EventHandler for ReleaseListener<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.0.mouse_button_up_event(button, x, y);
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.0.key_up_event(code, held);
    }
}

/// X11 reports the modifiers as they were before the event, which is wrong for a modifier's own.
fn after(code: KeyCode, down: bool, mut held: KeyMods) -> KeyMods {
    match code {
        KeyCode::LeftShift | KeyCode::RightShift => held.shift = down,
        KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = down,
        KeyCode::LeftAlt | KeyCode::RightAlt => held.alt = down,
        KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = down,
        _ => {}
    }
    held
}
