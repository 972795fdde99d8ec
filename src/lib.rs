//! Erstwhile, a puzzle platformer about time. `docs/architecture.md` describes the modules.

mod app;
mod audio;
mod cli;
mod common;
mod game;
mod net;
mod storage;
mod tools;
mod ui;
mod view;

/// Runs the command that the program's arguments name, and gives its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// What the benchmarks measure. It is no part of the library's interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod internals {
    pub use crate::common::files::Source;
    pub use crate::game::config::Config;
    pub use crate::game::input::{AxisValue, Button, Input};
    pub use crate::game::level::Level;
    pub use crate::game::recording::{Playback, Recording};
    pub use crate::game::sim::{Sim, history::History};
    pub use crate::game::world::{Entity, World};
    pub use crate::storage::catalogue::LevelFile;
}
