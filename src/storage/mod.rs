//! What is on disk: levels, the saved game, the settings and kept recordings.

pub mod authoring;
pub mod catalogue;
pub mod install;
pub mod kept_runs;
pub mod level_finder;
pub mod library;
pub mod locks;
pub mod notice;
pub mod pack;
pub mod playtest_log;
pub mod progress;
pub mod recording_writer;
pub mod settings;
pub mod trials;
pub mod watch;
