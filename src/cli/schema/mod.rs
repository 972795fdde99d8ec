#[cfg(test)]
mod tests;

use std::process::ExitCode;

use super::{Ending, say};
use crate::game::config::Config;
use crate::game::level::Level;
use crate::storage::catalogue::WorldManifest;

#[derive(clap::Args)]
pub struct SchemaArgs {
    /// The kind of file to describe
    file: SchemaFile,
}

#[derive(Clone, clap::ValueEnum)]
enum SchemaFile {
    Level,
    Config,
    World,
}

impl SchemaArgs {
    pub fn run(self) -> Ending {
        let schema = match self.file {
            SchemaFile::Level => Level::schema(),
            SchemaFile::Config => Config::schema(),
            SchemaFile::World => WorldManifest::schema(),
        };
        say(serde_json::to_string_pretty(&schema).expect("a schema is JSON"));
        Ok(ExitCode::SUCCESS)
    }
}
