//! The level editor: its `model` changes a level's text and needs no window, and its `screen` shows it.

pub mod model;
mod screen;

pub use screen::Editor;
