//! The player's screens.

mod campaign;
mod credits;
mod levels;
mod map;
mod options;
mod play;
mod story;
mod title;

pub use play::{Occasion, Play};
pub use title::Title;
