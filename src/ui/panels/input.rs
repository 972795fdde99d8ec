//! The window's events, as egui needs them.

use egui::{Event, Key, Modifiers};
use egui_miniquad::EguiMq;
use glam::Vec2;
use macroquad::miniquad::{KeyCode, KeyMods, MouseButton};

/// Places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PanelEvent {
    PointerMoved(Vec2),
    Button {
        button: MouseButton,
        at: Vec2,
        down: bool,
    },
    /// In notches.
    Wheel(Vec2),
    Typed(char),
    /// A key goes by the letter that the layout gives it.
    Key {
        code: KeyCode,
        held: KeyMods,
        down: bool,
        repeat: bool,
    },
    FocusLost,
}

impl PanelEvent {
    /// Hidden panels still hear these, so that nothing is held when they come back.
    pub(super) fn is_release(&self) -> bool {
        matches!(self, Self::Button { down: false, .. } | Self::Key { down: false, .. } | Self::FocusLost)
    }

    /// Gives back a press that egui-miniquad does not pass on as a key.
    pub(super) fn send_to(self, egui: &mut EguiMq) -> Option<Event> {
        let known = |code| if code == KeyCode::KpEnter { KeyCode::Enter } else { code };
        match self {
            Self::PointerMoved(to) => egui.mouse_motion_event(to.x, to.y),
            Self::Button { button, at, down: true } => egui.mouse_button_down_event(button, at.x, at.y),
            Self::Button { button, at, down: false } => egui.mouse_button_up_event(button, at.x, at.y),
            Self::Wheel(notches) => egui.mouse_wheel_event(notches.x, notches.y),
            Self::Typed(letter) => egui.char_event(letter),
            Self::Key { code, held, down: true, repeat } => {
                egui.key_down_event(known(code), held);
                return missed_press(code, held, repeat);
            }
            Self::Key { code, held, down: false, .. } => egui.key_up_event(known(code), held),
            // The release of whatever is held has gone with the focus.
            Self::FocusLost => egui.key_up_event(KeyCode::Space, KeyMods::default()),
        }
        None
    }
}

fn missed_press(code: KeyCode, held: KeyMods, repeat: bool) -> Option<Event> {
    let command = if cfg!(target_os = "macos") { held.logo } else { held.ctrl };
    let is_clipboards = command && [KeyCode::C, KeyCode::V, KeyCode::X].contains(&code);
    let key = Key::from_name(&format!("{code:?}")).filter(|key| is_clipboards || (Key::F1..=Key::F35).contains(key))?;
    let modifiers = Modifiers { alt: held.alt, ctrl: held.ctrl, shift: held.shift, mac_cmd: false, command };
    Some(Event::Key { key, physical_key: None, pressed: true, repeat, modifiers })
}
