#[cfg(test)]
mod tests;

use std::process::ExitCode;

use super::{Ending, say};
use crate::game::config::Config;
use crate::game::level::Level;

#[derive(clap::Args)]
pub struct SchemaArgs {
    /// The kind of file to describe
    file: File,
}

#[derive(Clone, clap::ValueEnum)]
enum File {
    Level,
    Config,
}

impl SchemaArgs {
    pub fn run(self) -> Ending {
        let schema = match self.file {
            File::Level => Level::schema(),
            File::Config => Config::schema(),
        };
        say(serde_json::to_string_pretty(&schema).expect("a schema is JSON"));
        Ok(ExitCode::SUCCESS)
    }
}
