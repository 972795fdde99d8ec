//! The game itself, as a pure function of its inputs. It has no window, no sound and no wall clock.

pub mod config;
pub mod input;
pub mod level;
pub mod physics;
pub mod random_play;
pub mod recording;
#[cfg(test)]
pub mod scenarios;
pub mod sim;
pub mod time;
pub mod world;
