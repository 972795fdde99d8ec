use std::path::PathBuf;

use super::pack::tell_of_left_out;
use super::{Ending, count, say, status};
use crate::storage::catalogue::Home;
use crate::storage::install::{Installation, Occupant};

#[derive(clap::Args)]
pub struct InstallArgs {
    /// A packed world, or a zip of a world's folder
    file: PathBuf,
    /// Update a world of the same name. Progress is kept, and the old folder is set aside
    #[arg(long, visible_alias = "force")]
    replace: bool,
}

impl InstallArgs {
    pub fn run(self, home: &Home) -> Ending {
        let installation = Installation::prepare(&self.file, home)?;
        let done = if installation.occupant() == Occupant::TheSameWorld { "already installed" } else { "installed" };
        let old = installation.finish(self.replace)?;
        let world = &installation.unpacked.world;
        tell_of_left_out(&installation.unpacked.left_out);
        say(format_args!("{done} as {}: {}, {}", installation.id(), world.title, count(world.levels.len(), "level")));
        if let Some(old) = old {
            say(format_args!("the folder that it replaced is now {}", old.display()));
        }
        Ok(status(true))
    }
}
