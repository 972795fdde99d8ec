//! What a theme paints: the backdrop, the weather, the terrain and the scenery.

pub mod backdrop;
mod caves;
mod dressing;
mod ground;
mod layers;
pub mod scenery;
mod theme;
mod weather;

pub use backdrop::draw_backdrop;
pub use caves::Caves;
pub use dressing::Dressing;
pub use ground::GroundMap;
pub use layers::STAGE;
pub use theme::{Look, accent};
