//! Levels: what one is, and how it is read from TOML and checked.

mod clock;
mod definition;
mod header;
mod links;
mod load;
mod map;
mod needs;
mod powers;
mod relays;
mod schema;
pub mod spec;
mod tables;
mod terrain;
#[cfg(test)]
mod tests;
mod ties;

pub use clock::Clock;
pub use definition::{Level, Link, RunAim, Scenery, SceneryPiece, Thing};
pub use header::{TapeSettings, Theme};
pub use links::LinkText;
pub use load::START_GLYPHS;
pub use map::{MAX_COLUMNS, MAX_ROWS};
pub use powers::{Need, Power};
pub use terrain::{Terrain, Tile};
