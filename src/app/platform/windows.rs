//! Windows: the console, the window's place, the mouse outside it, dropped files and the keyboard's layout.

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

use glam::uvec2;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleMode, GetConsoleProcessList, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, HKL, MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ReleaseCapture, SetCapture,
};
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::w;

use super::window_system::{Monitor, Quirks, WindowSystem};
use super::{places, sticky_keys};
use crate::ui::controls::KeyboardLayout;

/// The left, right and middle buttons, in a mouse message's flags.
const BUTTONS: WPARAM = 0x13;

static MINIQUADS_PROCEDURE: OnceLock<WNDPROC> = OnceLock::new();
static DROPPED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());
static ERRORS_GO_UNSEEN: AtomicBool = AtomicBool::new(false);

pub struct Win32 {
    /// Null until the first frame.
    window: HWND,
    is_in_front: bool,
    layout: HKL,
    /// Where the window was before it filled the screen.
    windowed: Option<WINDOWPLACEMENT>,
    /// miniquad changes the window's style between frames. On the next, it is moved to fill this screen, or back.
    is_to_fill: Option<Option<RECT>>,
}

impl Win32 {
    pub fn connect() -> Self {
        leave_own_console();
        Self { window: null_mut(), is_in_front: false, layout: null_mut(), windowed: None, is_to_fill: None }
    }

    fn adopt_window(&mut self) {
        // SAFETY: this is the window's thread, with its OpenGL context current, and a window's procedure is a WNDPROC.
        unsafe {
            self.window = WindowFromDC(wglGetCurrentDC());
            let theirs = SetWindowLongPtrW(self.window, GWLP_WNDPROC, procedure as *const () as isize);
            MINIQUADS_PROCEDURE.get_or_init(|| std::mem::transmute::<isize, WNDPROC>(theirs));
        }
        // Windows places each new window a little lower than the last, whether or not it then fits.
        let (mut frame, room) = (RECT::default(), monitor_of(self.window).rcWork);
        // SAFETY: `frame` outlives the call.
        unsafe { GetWindowRect(self.window, &mut frame) };
        let left = room.left + (room.right - room.left - frame.right + frame.left).max(0) / 2;
        let top = room.top + (room.bottom - room.top - frame.bottom + frame.top).max(0) / 2;
        // SAFETY: it takes only numbers and handles.
        unsafe { SetWindowPos(self.window, null_mut(), left, top, 0, 0, SWP_NOSIZE | SWP_NOZORDER) };
    }
}

impl WindowSystem for Win32 {
    const QUIRKS: Quirks = Quirks { notch: 120.0, loses_a_shift: true, alt_gr_holds_ctrl: true, ..Quirks::NONE };
    const OPENS_FULLSCREEN: bool = false;

    fn monitor(&self) -> Option<Monitor> {
        // SAFETY: neither takes anything. Without the first, Windows would give sizes as if at 96 dots an inch.
        let dpi = unsafe {
            SetProcessDPIAware();
            GetDpiForSystem()
        };
        let room = monitor_of(null_mut()).rcWork;
        let size = uvec2(room.right.abs_diff(room.left), room.bottom.abs_diff(room.top));
        Some(Monitor { size, scale: dpi as f32 / 96.0 })
    }

    fn begin_frame(&mut self) {
        if self.window.is_null() {
            self.adopt_window();
        }
        // SAFETY: these take only numbers, handles and a reference.
        let is_in_front = unsafe {
            match (self.is_to_fill.take(), &self.windowed) {
                (Some(Some(RECT { left, top, right, bottom })), _) => {
                    SetWindowPos(self.window, HWND_TOP, left, top, right - left, bottom - top, 0);
                }
                (Some(None), Some(windowed)) => _ = SetWindowPlacement(self.window, windowed),
                _ => (),
            }
            GetForegroundWindow() == self.window
        };
        if std::mem::replace(&mut self.is_in_front, is_in_front) != is_in_front {
            if is_in_front { sticky_keys::suspend() } else { sticky_keys::restore() }
        }
    }

    fn new_layout(&mut self) -> Option<KeyboardLayout> {
        // SAFETY: this and the two below take only numbers and handles.
        let layout = unsafe { GetKeyboardLayout(0) };
        let typed = |scan: u8| unsafe {
            MapVirtualKeyExW(MapVirtualKeyExW(scan.into(), MAPVK_VSC_TO_VK, layout), MAPVK_VK_TO_CHAR, layout)
        };
        // The top bit marks a dead key.
        let letters = places::all().filter_map(|it| Some((it.letter, char::from_u32(typed(it.scan) & 0xffff)?)));
        (std::mem::replace(&mut self.layout, layout) != layout).then(|| KeyboardLayout::new(letters))
    }

    /// miniquad fills the first screen wherever the window is, and leaves it that size afterwards.
    fn set_fullscreen(&mut self, fullscreen: bool) {
        if fullscreen {
            let mut windowed = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
            // SAFETY: `windowed` outlives the call, and gives its size.
            self.windowed = (unsafe { GetWindowPlacement(self.window, &mut windowed) } != 0).then_some(windowed);
        }
        self.is_to_fill = Some(fullscreen.then(|| monitor_of(self.window).rcMonitor));
        macroquad::window::set_fullscreen(fullscreen);
    }

    fn dropped_files(&mut self) -> Vec<PathBuf> {
        DROPPED.lock().map(|mut files| std::mem::take(&mut *files)).unwrap_or_default()
    }

    fn restore() {
        sticky_keys::restore();
    }

    fn alert(text: &str) {
        if ERRORS_GO_UNSEEN.swap(false, Ordering::Relaxed) {
            let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
            let style = MB_ICONERROR | MB_SETFOREGROUND | MB_TOPMOST;
            // SAFETY: both texts end in a zero.
            let show = move || unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Erstwhile"), style) };
            // On this thread the box would also run the window that has just failed.
            let _ = std::thread::spawn(show).join();
        }
    }
}

/// The program is a console one, so that its commands print and a shell waits for them. A double click therefore
/// makes a console, which nothing else is using.
fn leave_own_console() {
    // SAFETY: each pointer is to a local. The console's handles are forgotten first, so none is written to once closed.
    unsafe {
        let sharers = GetConsoleProcessList([0; 2].as_mut_ptr(), 2);
        if sharers > 1 {
            return;
        }
        for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
            if GetConsoleMode(GetStdHandle(stream), &mut 0) != 0 {
                SetStdHandle(stream, null_mut());
            }
        }
        FreeConsole();
        ERRORS_GO_UNSEEN.store(GetStdHandle(STD_ERROR_HANDLE).is_null(), Ordering::Relaxed);
    }
}

/// The first monitor, for no window.
fn monitor_of(window: HWND) -> MONITORINFO {
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: `monitor` outlives the call, and gives its size.
    unsafe { GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY), &mut monitor) };
    monitor
}

/// Stands before miniquad's. That lets a drag's release go to another window, and panics when a folder is dropped.
unsafe extern "system" fn procedure(window: HWND, message: u32, word: WPARAM, long: LPARAM) -> LRESULT {
    // SAFETY: the arguments are Windows' own, and mean what the message says that they do.
    unsafe {
        match message {
            WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP | WM_RBUTTONUP | WM_MBUTTONUP if word & BUTTONS == 0 => _ = ReleaseCapture(),
            WM_DROPFILES => {
                let (drop, mut path) = (word as HDROP, vec![0; 1 << 15]);
                for index in 0..DragQueryFileW(drop, u32::MAX, null_mut(), 0) {
                    let length = DragQueryFileW(drop, index, path.as_mut_ptr(), path.len() as u32) as usize;
                    let _ = DROPPED.lock().map(|mut files| files.push(OsString::from_wide(&path[..length]).into()));
                }
                DragFinish(drop);
                return 0;
            }
            _ => (),
        }
        CallWindowProcW(MINIQUADS_PROCEDURE.get().copied().flatten(), window, message, word, long)
    }
}
