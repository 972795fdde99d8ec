//! What a theme paints: the backdrop, the weather, the terrain, the scenery and the foreground.

pub mod backdrop;
mod caves;
mod cell_set;
mod dressing;
mod foreground;
mod ground;
mod landscape;
mod layers;
mod light;
pub mod scenery;
mod strata;
#[cfg(test)]
mod tests;
mod theme;
mod weather;

pub use backdrop::draw_backdrop;
pub use dressing::Dressing;
pub use foreground::Foreground;
pub use ground::GroundMap;
pub use landscape::{Landscape, is_seen};
pub use layers::STAGE;
pub use theme::{Look, accent};
