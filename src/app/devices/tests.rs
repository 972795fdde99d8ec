//! Events in the order that each system sends them, for those that no test can run on.

use std::sync::Arc;

use glam::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::listener::{DeviceListener, DeviceState, key_of};
use crate::app::platform::{Quirks, WindowSystem};
use crate::game::config::{Action, Bindable, Config, KeyboardKey};
use crate::ui::controls::{Controls, KeyboardLayout};
use crate::ui::panels::PanelEvent;
use crate::view::Canvas;

const NOTHING: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const CTRL: KeyMods = KeyMods { ctrl: true, ..NOTHING };

/// It has every system's quirks, and never loses the focus.
struct Awkward;

impl WindowSystem for Awkward {
    const QUIRKS: Quirks =
        Quirks { notch: 120.0, loses_a_shift: true, alt_gr_holds_ctrl: true, has_fullscreen_chord: true };

    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        Some(KeyboardLayout::new([('y', 'z'), ('z', 'y'), (';', 'ö')]))
    }

    fn still_has_focus(&self) -> bool {
        true
    }
}

/// What the game and the panels make of these events, and whether fullscreen was asked for.
fn heard(send: impl FnOnce(&mut dyn EventHandler)) -> (Controls, Vec<PanelEvent>, bool) {
    let (mut system, mut state, canvas) = (Awkward, DeviceState::default(), Canvas::default());
    let (layout, mut controls) = (system.new_layout().unwrap(), Controls::new(Arc::new(Config::default())));
    let mut listener = DeviceListener::new(&mut system, &mut state, &layout, &canvas);
    send(&mut listener);
    controls.begin_frame(0.01, listener.signals);
    (controls, listener.events, listener.asks_for_fullscreen)
}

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

#[test]
fn the_one_release_that_is_reported_ends_a_rewind_held_with_both_shifts() {
    let (controls, ..) = heard(|window| {
        window.key_down_event(KeyCode::LeftShift, NOTHING, false);
        window.key_down_event(KeyCode::RightShift, NOTHING, false);
        window.key_up_event(KeyCode::RightShift, NOTHING);
    });
    assert!(controls.was_pressed(Action::Rewind) && !controls.is_held(Action::Rewind));
}

#[test]
fn a_binding_goes_by_place_and_a_shortcut_by_letter() {
    let (controls, events, _) = heard(|window| {
        window.key_down_event(KeyCode::Z, CTRL, false);
        window.key_down_event(KeyCode::Semicolon, CTRL, false);
    });
    let key = |code| PanelEvent::Key { code, held: CTRL, down: true, repeat: false };
    assert!(controls.is_held(Action::Jump));
    assert_eq!(events, [key(KeyCode::Y), key(KeyCode::Unknown)]);
}

#[test]
fn alt_gr_types_and_is_no_shortcut() {
    let (_, events, _) = heard(|window| {
        window.key_down_event(KeyCode::Q, KeyMods { alt: true, ..CTRL }, false);
        window.char_event('@', KeyMods { alt: true, ..CTRL }, false);
        window.char_event('s', CTRL, false);
    });
    let key = PanelEvent::Key { code: KeyCode::Q, held: KeyMods { alt: true, ..NOTHING }, down: true, repeat: false };
    assert_eq!(events, [key, PanelEvent::Typed('@')]);
}

#[test]
fn a_window_that_is_only_moved_keeps_its_keys() {
    let (controls, ..) = heard(|window| {
        window.key_down_event(KeyCode::D, NOTHING, false);
        window.window_minimized_event();
    });
    assert!(controls.is_held(Action::Right));
}

#[test]
fn the_fullscreen_chord_acts_once_and_does_not_freeze() {
    let (controls, _, asks_for_fullscreen) = heard(|window| {
        window.key_down_event(KeyCode::F, KeyMods { logo: true, ..CTRL }, false);
        window.key_down_event(KeyCode::F, KeyMods { logo: true, ..CTRL }, true);
    });
    assert!(asks_for_fullscreen && !controls.was_pressed(Action::Freeze));
}

#[test]
fn a_button_let_go_outside_is_released_where_it_left() {
    let (controls, events, _) = heard(|window| {
        window.mouse_button_down_event(MouseButton::Left, 50.0, 50.0);
        window.mouse_motion_event(1.0, 50.0);
        window.mouse_button_up_event(MouseButton::Unknown, 900.0, 1.0);
    });
    assert!(!controls.pointer.held);
    assert_eq!(
        events.last(),
        Some(&PanelEvent::Button { button: MouseButton::Left, at: vec2(1.0, 50.0), down: false })
    );
}

#[test]
fn the_parts_of_a_notch_make_one_step() {
    let (controls, ..) = heard(|window| (0..16).for_each(|_| window.mouse_wheel_event(0.0, -15.0)));
    assert_eq!(controls.navs().len(), 2);
}
