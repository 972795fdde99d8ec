//! Everything that is seen. The view reads the simulation and never changes it.

mod backdrop;
mod noise;
mod paint;
mod theme;
mod weather;

pub use paint::{
    Align, Canvas, Cap, Colour, Font, Labels, Picture, Screen, Sprite, Stamp, Style, Tone, UI_SIZE, frame, sprite,
};
pub use theme::{accent, draw_backdrop};
