//! The program around the levels: the window, the loop, the devices and the player's screens.

mod arrivals;
mod crash;
mod devices;
mod lockstep;
mod main_loop;
mod platform;
mod screen_log;
pub mod screens;
mod stack;
mod transition;
pub mod window;

pub use main_loop::run;
