//! The rules of the game, each played out in a small room: a few lines of map, a few inputs, an assertion.

mod bodies;
mod charger;
mod clocks;
mod creatures;
mod echo;
mod flyer;
mod freeze;
pub mod fuzz;
mod game;
mod guardian;
mod hazards;
mod joints;
mod logic;
mod machines;
mod movement;
mod pins;
mod possession;
mod properties;
mod recall;
mod rewind;
mod riders;
mod ring;
mod shooter;
mod solids;
mod tapes;
mod two_players;

use crate::game::input::Seat;
pub use game::Game;
pub use game::Hold::{self, *};
use game::assert_near;
