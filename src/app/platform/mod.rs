//! What differs between desktops: a module for each, behind one trait.

#[cfg(target_os = "macos")]
mod macos;
pub mod places;
#[cfg(windows)]
mod sticky_keys;
mod window_system;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
mod xdnd;

#[cfg(target_os = "macos")]
pub use macos::Cocoa as Native;
#[cfg(test)]
pub use window_system::Quirks;
pub use window_system::WindowSystem;
#[cfg(windows)]
pub use windows::Win32 as Native;
#[cfg(target_os = "linux")]
pub use x11::X11 as Native;
