//! The rules of the game, each played out in a small room: a few lines of map, a few inputs, an assertion.

mod bodies;
mod clocks;
mod creatures;
mod echo;
mod freeze;
pub mod fuzz;
mod game;
mod joints;
mod machines;
mod movement;
mod possession;
mod properties;
mod recall;
mod rewind;
mod ring;
mod solids;
mod tapes;

pub use game::Game;
pub use game::Hold::{self, *};
use game::assert_near;
