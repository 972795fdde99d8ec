//! What the game asks of a desktop. Each default is for a system on which miniquad already does what is wanted.

use std::path::PathBuf;

use glam::{UVec2, Vec2};
use macroquad::miniquad::KeyCode;

use crate::ui::controls::KeyboardLayout;

/// The screen that the window will open on.
#[derive(Clone, Copy)]
pub struct Monitor {
    /// In pixels.
    pub size: UVec2,
    /// How much the user has asked for everything to be enlarged.
    pub scale: f32,
}

impl Monitor {
    /// Enlarges a window as the user asks, as far as leaves room for its frame and the desktop's bars.
    pub fn enlarged(self, window: UVec2) -> UVec2 {
        let room: Vec2 = 0.9 * self.size.as_vec2() / window.as_vec2();
        (window.as_vec2() * room.min_element().min(self.scale).max(1.0)).round().as_uvec2()
    }
}

/// How a system's events must be read.
#[derive(Clone, Copy)]
pub struct Quirks {
    /// What is reported for one notch of a wheel.
    pub notch: f32,
    /// Whether, of two Shifts that are held together, only the second to be let go is reported.
    pub loses_a_shift: bool,
    /// Whether AltGr is reported as Ctrl with Alt.
    pub alt_gr_holds_ctrl: bool,
    /// Whether Ctrl+Command+F is the way into fullscreen, because the system keeps F11 for itself.
    pub has_fullscreen_chord: bool,
}

impl Quirks {
    pub const NONE: Self =
        Self { notch: 1.0, loses_a_shift: false, alt_gr_holds_ctrl: false, has_fullscreen_chord: false };
}

pub trait WindowSystem {
    const QUIRKS: Quirks;
    /// If not, the game opens in a window and then fills the screen, so that it has a place to go back to.
    const OPENS_FULLSCREEN: bool = true;

    /// Asked before the window opens. None if the system enlarges windows by itself.
    fn monitor(&self) -> Option<Monitor> {
        None
    }

    fn begin_frame(&mut self) {}

    /// The keyboard's layout, if it has changed since the last call.
    fn new_layout(&mut self) -> Option<KeyboardLayout>;

    /// A press or a release as miniquad gave it, with the key named by its place on a US keyboard.
    fn by_place(&mut self, code: KeyCode, down: bool) -> (KeyCode, bool) {
        (code, down)
    }

    fn focus_gained(&mut self) {}

    /// Asked when miniquad says that the focus has gone.
    fn still_has_focus(&self) -> bool {
        false
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        macroquad::window::set_fullscreen(fullscreen);
    }

    /// Files that were dropped on the window since the last call, and that miniquad was not told of.
    fn dropped_files(&mut self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Puts back any of the system's settings that were changed. Any thread may call it, at any time.
    fn restore() {}

    /// Shows an error to a player who has no terminal to read it in.
    fn alert(_text: &str) {}
}

#[cfg(test)]
mod tests {
    use glam::uvec2;

    use super::*;

    #[test]
    fn a_window_is_enlarged_as_far_as_fits_and_never_shrunk() {
        let on = |width, height, scale| Monitor { size: uvec2(width, height), scale }.enlarged(uvec2(1280, 720));
        assert_eq!(on(3840, 2160, 2.0), uvec2(2560, 1440));
        assert_eq!(on(1920, 1080, 1.5), uvec2(1728, 972));
        assert_eq!([on(3840, 2160, 1.0), on(1280, 800, 2.0), on(1920, 1080, 0.0)], [uvec2(1280, 720); 3]);
    }
}
