//! What a theme paints: the backdrop, the weather, the terrain and the scenery.

pub mod backdrop;
mod caves;
mod dressing;
mod ground;
pub mod scenery;
mod theme;
mod weather;

pub use backdrop::STAGE;
pub use caves::Caves;
pub use dressing::Dressing;
pub use ground::GroundMap;
pub use theme::{Look, accent, draw_backdrop};
