use super::{Ending, say, status};
use crate::common::files::Diagnostic;
use crate::storage::catalogue::Home;
use crate::storage::install::set_aside;
use crate::storage::settings::{DEFAULT_CONFIG, write_default_config};

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub struct ConfigArgs {
    /// Print where the config in effect is
    #[arg(long)]
    path: bool,
    /// Print the defaults, with their comments
    #[arg(long)]
    default: bool,
    /// Set the config aside, and write the defaults in its place
    #[arg(long)]
    reset: bool,
}

impl ConfigArgs {
    pub fn run(self, home: &Home) -> Ending {
        if self.default {
            say(DEFAULT_CONFIG.strip_suffix('\n').unwrap_or(DEFAULT_CONFIG));
            return Ok(status(true));
        }
        let path = home.config_path().ok_or_else(Diagnostic::no_home)?;
        let path = std::path::absolute(path).map_err(Diagnostic::cannot("find", path))?;
        if self.reset {
            if path.is_file() {
                say(format_args!("the old config is now {}", set_aside(&path)?.display()));
            }
            write_default_config(&path)?;
        }
        say(format_args!("{}{}", if self.reset { "wrote " } else { "" }, path.display()));
        Ok(status(true))
    }
}
