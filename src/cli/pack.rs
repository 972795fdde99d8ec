use std::path::{Path, PathBuf};

use super::{Ending, complain, count, say, status};
use crate::common::files::Diagnostic;
use crate::storage::authoring::pack_name;
use crate::storage::catalogue::Home;
use crate::storage::pack;

#[derive(clap::Args)]
pub struct PackArgs {
    /// A world's folder or id
    #[arg(value_name = "FOLDER")]
    world: PathBuf,
    /// The file to write; the folder's name with .erstwhile if there is none
    #[arg(short, long, value_name = "NAME.erstwhile", value_parser = pack_path)]
    output: Option<PathBuf>,
}

impl PackArgs {
    pub fn run(self, home: &Home) -> Ending {
        let missing = || Diagnostic::in_file(self.world.display(), "there is no such folder, and no world has that id");
        let world = home.world(&self.world)?.ok_or_else(missing)?;
        let name = pack_name(&world);
        let out = self.output.unwrap_or_else(|| format!("{name}.{}", pack::EXTENSION).into());
        match pack::write(&world, &name, &out) {
            Ok(left_out) => tell_of_left_out(&left_out),
            Err(first) => {
                // Packing stops at the first mistake, and its maker will want them all.
                let all = Some(pack::mistakes_in(&world)).filter(|all| all.contains(&first)).ok_or(first)?;
                all.iter().for_each(|mistake| complain(format_args!("{mistake}\n")));
                complain(format_args!("nothing was packed: {}", count(all.len(), "mistake")));
                return Ok(status(false));
            }
        }
        say(format_args!("wrote {}: {}, {}", out.display(), world.title, count(world.levels.len(), "level")));
        Ok(status(true))
    }
}

pub fn tell_of_left_out(files: &[String]) {
    for file in files {
        complain(format_args!("warning: {file} was left out: a pack holds one folder's levels, text, PNG and Ogg"));
    }
}

/// In `pack world -o world/*.toml` the pack would replace a level.
fn pack_path(text: &str) -> Result<PathBuf, &'static str> {
    pack::is_pack(Path::new(text)).then(|| text.into()).ok_or("a pack's name must end in .erstwhile or .zip")
}
