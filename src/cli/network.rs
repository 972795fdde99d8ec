//! `host` and `join`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::play::in_window;
use super::{Ending, say};
use crate::app::screens::{NetGame, Opened};
use crate::common::files::Diagnostic;
use crate::net::{self, Connection, JoinCode};
use crate::storage::catalogue::Home;

const POLL: Duration = Duration::from_millis(10);

#[derive(clap::Args)]
pub struct HostArgs {
    /// The file or id of a level for two; without one, choose in the window
    level: Option<PathBuf>,
    /// The address and UDP port to wait at, in place of the config's `network.listen`
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<String>,
}

#[derive(clap::Args)]
pub struct JoinArgs {
    /// The host's name or address, with a port if that is not the usual one
    address: String,
    /// The code on the host's screen
    code: JoinCode,
}

impl HostArgs {
    pub fn run(self, home: Home) -> Ending {
        let config = home.load_config()?;
        let file = self.level.map(|level| home.level(&level, Path::new(""))).transpose()?;
        if let Some(file) = &file {
            net::check_is_for_two(&*file.load()?, &file.label())?;
        }
        let connection = Connection::host(&self.listen.unwrap_or(config.network.listen))?;
        say(format_args!("Waiting at {}. The code is {}", connection.addresses().join(" or "), connection.code()));
        in_window(home, Some("Hosting"), move |shell| Ok(NetGame::new(shell, connection, file, Opened::ByCommand)))
    }
}

impl JoinArgs {
    /// A refusal is told in the terminal, before any window opens.
    pub fn run(self, home: Home) -> Ending {
        home.load_config()?;
        let (mut connection, mut last) = (Connection::join(&self.address, self.code)?, Instant::now());
        while !connection.is_joined() {
            std::thread::sleep(POLL);
            connection.poll(std::mem::replace(&mut last, Instant::now()).elapsed().as_secs_f32());
            if let Some(parting) = connection.take_parting() {
                return Err(Diagnostic::in_file(&self.address, parting.cause()).help(parting.advice()));
            }
        }
        in_window(home, Some("Two players"), move |shell| Ok(NetGame::new(shell, connection, None, Opened::ByCommand)))
    }
}
