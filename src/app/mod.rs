//! The program around the levels: the window, the devices, the screens and the saves.

pub mod panels;
pub mod window;
