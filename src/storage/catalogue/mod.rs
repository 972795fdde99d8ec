//! Where the game's files are: the config, the levels and their worlds, and the user's own folders.

mod home;
mod level_file;
mod manifest;
pub mod paths;
mod released;
mod skin;
mod worlds;

pub use home::Home;
pub use level_file::LevelFile;
pub use manifest::WorldManifest;
pub use paths::resolved;
pub use skin::{LevelPlace, OwnArt, OwnFile, Skin, Tune};
pub use worlds::{WORLD_FOR_TWO, WorldFolder};
