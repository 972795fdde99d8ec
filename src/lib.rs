//! Erstwhile, a puzzle platformer about time. `docs/architecture.md` describes the modules.

mod app;
mod assets;
mod audio;
mod catalogue;
mod cli;
mod config;
mod digest;
mod ease;
mod editor;
mod files;
mod geometry;
mod input;
mod level;
mod physics;
mod replay;
mod report;
mod sim;
mod soak;
mod solver;
mod time;
mod view;
mod world;

/// Runs the command that the program's arguments name, and gives its exit status.
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// What the benchmarks measure. It is no part of the library's interface.
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod internals {
    pub use crate::catalogue::LevelFile;
    pub use crate::config::Config;
    pub use crate::files::Source;
    pub use crate::input::{Axis, Button, Input};
    pub use crate::level::Level;
    pub use crate::replay::{Playback, Recording};
    pub use crate::sim::{Sim, history::History};
}

#[cfg(test)]
mod scenarios;
