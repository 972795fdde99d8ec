//! macOS: the focus, which miniquad reports as lost whenever the window moves, and the keyboard's layout.

use std::ffi::{c_ulong, c_void};

use objc2::msg_send;
use objc2::runtime::AnyObject;

use super::places;
use super::window_system::{Quirks, WindowSystem};
use crate::ui::controls::KeyboardLayout;

/// What a US keyboard types with each of the Mac's key numbers, from 0.
const KEY_NUMBERS: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";
const FOR_DISPLAY: u16 = 3;
const NO_DEAD_KEYS: u32 = 1;

#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: *const c_void;
    fn TISCopyCurrentASCIICapableKeyboardLayoutInputSource() -> *const c_void;
    fn TISGetInputSourceProperty(source: *const c_void, key: *const c_void) -> *const c_void;
    fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        key: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: *mut u32,
        room: c_ulong,
        length: *mut c_ulong,
        text: *mut u16,
    ) -> i32;
}

#[link(name = "CoreFoundation", kind = "framework")]
unsafe extern "C" {
    fn CFDataGetBytePtr(data: *const c_void) -> *const u8;
    fn CFRelease(object: *const c_void);
}

pub struct Cocoa {
    /// The address of the layout that was last read.
    layout: usize,
}

impl Cocoa {
    pub fn connect() -> Self {
        Self { layout: 0 }
    }
}

impl WindowSystem for Cocoa {
    /// A trackpad reports points, and this many of them make a step.
    const QUIRKS: Quirks = Quirks { notch: 30.0, has_fullscreen_chord: true, ..Quirks::NONE };

    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        // SAFETY: this is the main thread. The layout belongs to the source, which is released only after it is read.
        unsafe {
            let source = Some(TISCopyCurrentASCIICapableKeyboardLayoutInputSource()).filter(|it| !it.is_null())?;
            let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
            let is_new = std::mem::replace(&mut self.layout, data.addr()) != data.addr() && !data.is_null();
            let typed = |place: char| {
                let (table, key, kind) = (CFDataGetBytePtr(data), KEY_NUMBERS.find(place)? as u16, LMGetKbdType());
                let (mut length, mut text) = (0, [0; 4]);
                let into = text.as_mut_ptr();
                UCKeyTranslate(table, key, FOR_DISPLAY, 0, kind.into(), NO_DEAD_KEYS, &mut 0, 4, &mut length, into);
                char::from_u32(text[0].into()).filter(|_| length == 1).map(|letter| (place, letter))
            };
            let layout = is_new.then(|| KeyboardLayout::new(places::all().filter_map(|place| typed(place.letter))));
            CFRelease(source);
            layout
        }
    }

    fn still_has_focus(&self) -> bool {
        let view: *mut AnyObject = macroquad::miniquad::window::apple_view().cast();
        // SAFETY: this is the main thread, the view lives as long as the window, and both messages are AppKit's.
        unsafe {
            let window: *mut AnyObject = msg_send![view, window];
            !window.is_null() && msg_send![window, isKeyWindow]
        }
    }
}
