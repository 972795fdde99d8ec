//! Files that are dropped on the window.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};

use macroquad::miniquad::window::{dropped_file_count, dropped_file_path};

pub struct Drops {
    /// What miniquad held at the last look.
    last: Vec<PathBuf>,
    /// For the listener that X11 needs, until that has been started.
    sender: Option<Sender<PathBuf>>,
    received: Receiver<PathBuf>,
}

impl Drops {
    pub fn new() -> Self {
        let (sender, received) = channel();
        Self { last: Vec::new(), sender: Some(sender), received }
    }

    /// The files since the last call.
    pub fn take(&mut self, has_gained_focus: bool) -> Vec<PathBuf> {
        if let Some(_sender) = self.sender.take_if(|_| has_gained_focus) {
            // If this fails, miniquad's own handling remains.
            #[cfg(target_os = "linux")]
            std::thread::spawn(move || super::xdnd::listen(&_sender).is_ok());
        }
        let mut files: Vec<PathBuf> =
            macroquad::input::get_dropped_files().into_iter().flat_map(|it| it.path).collect();
        if cfg!(windows) {
            // There miniquad keeps the last drop, and sends no event.
            let held: Vec<PathBuf> = (0..dropped_file_count()).filter_map(dropped_file_path).collect();
            files.extend(held.iter().filter(|_| held != self.last).cloned());
            self.last = held;
        }
        files.extend(self.received.try_iter());
        files
    }
}
