//! The player's screens.

mod campaign;
mod credits;
mod dialogs;
mod map;
mod options;
mod play;
mod preview;
mod replays;
mod routes;
mod story;
mod title;
mod workshop;
mod world_list;
mod world_page;

pub use dialogs::Question;
pub use play::{Play, PlayMode, open_recording};
pub use routes::opener_for;
pub use title::Title;
