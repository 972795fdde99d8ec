//! Helpers that know nothing of the game.

pub mod assets;
pub mod digest;
pub mod easing;
pub mod files;
pub mod geometry;
pub mod media;
pub mod words;
