//! Two players: the menu that offers one screen or a network, and a game over a network.

mod lobby;
mod menu;
mod net_game;
mod net_play;

pub use menu::TwoPlayers;
pub use net_game::{NetGame, Opened};
