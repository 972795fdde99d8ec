//! The player's screens.

mod campaign;
mod clock;
mod credits;
mod dialogs;
mod keepsakes;
mod map;
mod options;
mod painted_story;
mod play;
mod power_scene;
mod preview;
mod replays;
mod routes;
mod saved_games;
mod story;
mod story_picture;
mod title;
mod together;
mod trials;
mod workshop;
mod world_list;
mod world_page;

pub use dialogs::Question;
pub use play::{Play, PlayMode, open_recording};
pub use routes::opener_for;
pub use title::Title;
pub use together::{NetGame, Opened};
