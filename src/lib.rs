//! Erstwhile, a puzzle platformer about time. `docs/architecture.md` describes the layers below.

pub mod digest;
pub mod ease;
pub mod files;
pub mod geometry;
pub mod input;

pub mod assets;
pub mod config;
pub mod level;
pub mod physics;
pub mod time;

pub mod audio;
pub mod sim;
pub mod view;
pub mod world;

pub mod app;
pub mod catalogue;
pub mod editor;
pub mod replay;
pub mod report;
pub mod soak;
pub mod solver;

mod cli;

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
