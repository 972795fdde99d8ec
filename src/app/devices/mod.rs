//! The keyboard, the mouse and the pads, turned into signals for the game and events for the tools' panels.

mod listener;
mod pads;
#[cfg(test)]
mod tests;
mod wheel;

use std::path::PathBuf;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};

use super::platform::{Native, WindowSystem};
use crate::ui::Shell;
use crate::ui::controls::Signal;
use crate::view::Canvas;
use listener::{DeviceListener, DeviceState};
use pads::Pads;

pub struct Devices {
    pub system: Native,
    subscriber: usize,
    state: DeviceState,
    pads: Pads,
}

impl Devices {
    /// It can only be made inside a window.
    pub fn open(system: Native) -> Self {
        Self { system, subscriber: register_input_subscriber(), state: DeviceState::default(), pads: Pads::open() }
    }

    /// Everything since the last call, in order. Polling the keys' state would miss a tap within one frame.
    pub fn poll(&mut self, canvas: &Canvas, shell: &mut Shell) -> Vec<Signal> {
        self.system.begin_frame();
        if let Some(layout) = self.system.new_layout() {
            shell.controls.layout = layout;
        }
        self.state.wheel.age(shell.seconds);
        let mut listener = DeviceListener::new(&mut self.system, &mut self.state, &shell.controls.layout, canvas);
        repeat_all_miniquad_input(&mut listener, self.subscriber);
        let DeviceListener { mut signals, events, asks_for_fullscreen, .. } = listener;
        shell.panels.hear(events);
        if asks_for_fullscreen {
            shell.settings.change(|config| config.video.fullscreen ^= true);
        }
        self.pads.poll(shell.config().analogue.dead_zone, &mut signals);
        signals
    }

    /// The files that were dropped on the window since the last call.
    pub fn dropped_files(&mut self) -> Vec<PathBuf> {
        let miniquads = macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path);
        miniquads.chain(self.system.dropped_files()).collect()
    }
}
