//! Linux. miniquad names a key by the layout's symbol, and has no name for one that a US keyboard lacks. So a
//! connection of the game's own reads the layout, and listens to the window's keys for their numbers.

use std::collections::VecDeque;
use std::error::Error;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};

use glam::uvec2;
use macroquad::miniquad::KeyCode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask, Window,
};
use x11rb::rust_connection::RustConnection;

use super::places::{self, KeyPlace};
use super::window_system::{Monitor, Quirks, WindowSystem};
use super::xdnd;
use crate::ui::controls::KeyboardLayout;

/// X11's number for a key is its scan code and this.
const FIRST_KEY: u8 = 8;
const SPACE_BAR: usize = 0x39;

type X11Result<T> = Result<T, Box<dyn Error>>;

pub struct X11 {
    /// With the number of its screen. Without it, miniquad's own handling remains.
    link: Option<(RustConnection, usize)>,
    /// miniquad does not say which window is its own, so this is unknown until it first has the focus.
    window: Option<Window>,
    /// What each place types, as a keysym.
    symbols: Vec<(KeyPlace, u32)>,
    is_layout_new: bool,
    /// Presses and releases that miniquad will report as `Unknown`, each with its time.
    nameless: VecDeque<(KeyCode, bool, u32)>,
    drops: Option<Receiver<PathBuf>>,
}

impl X11 {
    pub fn connect() -> Self {
        let (window, symbols, is_layout_new, nameless, drops) = Default::default();
        let mut x11 = Self { link: x11rb::connect(None).ok(), window, symbols, is_layout_new, nameless, drops };
        x11.read_layout();
        x11
    }

    fn read_layout(&mut self) {
        let Some((x, _)) = &self.link else { return };
        let read = || -> X11Result<Vec<u32>> {
            let map = x.get_keyboard_mapping(FIRST_KEY, SPACE_BAR as u8 + 1)?.reply()?;
            Ok(map.keysyms.into_iter().step_by(usize::from(map.keysyms_per_keycode.max(1))).collect())
        };
        // A server that numbers its keys in another way, as a remote one may, is left to go by their symbols.
        let by_scan = read().ok().filter(|symbols| symbols.get(SPACE_BAR) == Some(&u32::from(' ')));
        let symbol = |place: KeyPlace| Some((place, by_scan.as_ref()?[usize::from(place.scan)]));
        (self.symbols, self.is_layout_new) = (places::all().filter_map(symbol).collect(), true);
    }

    fn take_events(&mut self) {
        while let Some(event) = self.link.as_ref().and_then(|(x, _)| x.poll_for_event().ok()?) {
            let (number, down, time) = match event {
                Event::KeyPress(key) => (key.detail, true, key.time),
                Event::KeyRelease(key) => (key.detail, false, key.time),
                Event::MappingNotify(_) => {
                    self.read_layout();
                    continue;
                }
                _ => continue,
            };
            let key = self.symbols.iter().find(|(place, _)| place.scan + FIRST_KEY == number);
            if let Some((place, _)) = key.filter(|&&(_, symbol)| miniquads_name(symbol).is_none()) {
                // A held key repeats here as a release and a press at once, but for miniquad as the press alone.
                self.nameless.pop_back_if(|last| down && *last == (place.code, false, time));
                self.nameless.push_back((place.code, down, time));
            }
        }
    }

    fn listen_to_focused_window(&self) -> X11Result<Window> {
        let (x, _) = self.link.as_ref().ok_or("no connection")?;
        let window = x.get_input_focus()?.reply()?.focus;
        let class = x.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 64)?.reply()?.value;
        if !class.split(|&byte| byte == 0).any(|name| name == b"erstwhile") {
            return Err("the focus has moved on".into());
        }
        let keys = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
        x.change_window_attributes(window, &keys)?.check()?;
        Ok(window)
    }

    /// miniquad's way hides the window and shows it again, which costs it the focus and so pauses the game.
    fn ask_for_fullscreen(&self, fullscreen: bool) -> X11Result<()> {
        let ((x, screen), window) = self.link.as_ref().zip(self.window).ok_or("no window")?;
        let atom = |name: &str| -> X11Result<u32> { Ok(x.intern_atom(false, name.as_bytes())?.reply()?.atom) };
        let change = [u32::from(fullscreen), atom("_NET_WM_STATE_FULLSCREEN")?, 0, 1, 0];
        let message = ClientMessageEvent::new(32, window, atom("_NET_WM_STATE")?, change);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(x.send_event(false, x.setup().roots[*screen].root, to_the_manager, message)?.check()?)
    }
}

impl WindowSystem for X11 {
    const QUIRKS: Quirks = Quirks::NONE;

    fn monitor(&self) -> Option<Monitor> {
        let (x, screen) = self.link.as_ref()?;
        let screen = &x.setup().roots[*screen];
        let resources = x.get_property(false, screen.root, AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING, 0, 1 << 16);
        let resources = String::from_utf8_lossy(&resources.ok()?.reply().ok()?.value).into_owned();
        let dpi: f32 = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"))?.trim().parse().ok()?;
        Some(Monitor { size: uvec2(screen.width_in_pixels.into(), screen.height_in_pixels.into()), scale: dpi / 96.0 })
    }

    fn begin_frame(&mut self) {
        self.take_events();
    }

    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        let letters = self.symbols.iter().filter_map(|&(place, symbol)| Some((place.letter, letter_of(symbol)?)));
        std::mem::take(&mut self.is_layout_new).then(|| KeyboardLayout::new(letters))
    }

    fn by_place(&mut self, code: KeyCode, down: bool) -> (KeyCode, bool) {
        if code != KeyCode::Unknown {
            let key = self.symbols.iter().find(|&&(_, symbol)| miniquads_name(symbol) == Some(code));
            return (key.map_or(code, |(place, _)| place.code), down);
        }
        // Once the server has answered, all that it told miniquad has come here too.
        let _ = self.link.as_ref().map(|(x, _)| x.get_input_focus().map(|asked| asked.reply()));
        self.take_events();
        self.nameless.pop_front().map_or((code, down), |(place, down, _)| (place, down))
    }

    fn focus_gained(&mut self) {
        if self.window.is_none()
            && let Ok(window) = self.listen_to_focused_window()
        {
            let (sender, drops) = channel();
            (self.window, self.drops) = (Some(window), Some(drops));
            std::thread::spawn(move || xdnd::listen(window, &sender).is_ok());
        }
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        if self.ask_for_fullscreen(fullscreen).is_err() {
            macroquad::window::set_fullscreen(fullscreen);
        }
    }

    fn dropped_files(&mut self) -> Vec<PathBuf> {
        self.drops.iter().flat_map(Receiver::try_iter).collect()
    }
}

fn miniquads_name(symbol: u32) -> Option<KeyCode> {
    char::from_u32(symbol)
        .and_then(|letter| if letter == '<' { Some(KeyCode::World1) } else { places::code_of(letter) })
}

/// For the keysyms of Latin-1 and of Unicode, and the common dead keys.
fn letter_of(symbol: u32) -> Option<char> {
    match symbol {
        0x20..=0xff => char::from_u32(symbol),
        0xfe50..=0xfe57 => "`´^~¯˘˙¨".chars().nth(symbol as usize - 0xfe50),
        _ => char::from_u32(symbol.checked_sub(0x0100_0000)?),
    }
}
