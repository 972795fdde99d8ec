//! What every screen is made of, the player's and the tools' alike: controls, menus, panels and a level in play.

pub mod controls;
pub mod notices;
pub mod panels;
mod screen;
pub mod session;
mod shell;
pub mod stepper;
pub mod widgets;

pub use screen::{Destination, Go, Opener, Screen, opener};
pub use shell::Shell;
