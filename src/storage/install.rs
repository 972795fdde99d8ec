//! Adds worlds to the user's own folder, and takes them out. Nothing is ever deleted: it is set aside.

use std::fs;
use std::path::{Path, PathBuf};

use super::catalogue::Home;
use super::catalogue::paths::{USER_PREFIX, files_below};
use super::pack::{Unpacked, is_pack};
use crate::common::files::{self, Diagnostic};

/// It is hidden, so that what is in it is not listed, and close by, so that moving there is one step.
const ASIDE: &str = ".removed";

/// A pack that has passed its checks, and is one step from being installed.
pub struct Installation {
    pub unpacked: Unpacked,
    /// The folder that it is to be.
    pub target: PathBuf,
}

/// What is at an installation's target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occupant {
    Nothing,
    TheSameWorld,
    SomethingElse,
}

impl Installation {
    pub fn prepare(pack: &Path, home: &Home) -> Result<Self, Diagnostic> {
        let levels = home.user_levels_folder().ok_or_else(Diagnostic::no_home)?;
        let unpacked = Unpacked::open_in(&levels, pack, home)?;
        Ok(Self { target: levels.join(&unpacked.name), unpacked })
    }

    /// The id that the world will have.
    pub fn id(&self) -> String {
        format!("{USER_PREFIX}/{}", self.unpacked.name)
    }

    pub fn occupant(&self) -> Occupant {
        let contents = |folder: PathBuf| {
            files_below(&folder).map(move |file| (file.strip_prefix(&folder).map(Path::to_owned), fs::read(&file).ok()))
        };
        if self.target.symlink_metadata().is_err() {
            Occupant::Nothing
        } else if contents(self.target.clone()).eq(contents(self.unpacked.folder())) {
            Occupant::TheSameWorld
        } else {
            Occupant::SomethingElse
        }
    }

    /// Gives where the folder that it replaced is now, if there was one.
    pub fn finish(&self, may_replace: bool) -> Result<Option<PathBuf>, Diagnostic> {
        let old = match self.occupant() {
            Occupant::TheSameWorld => return Ok(None),
            Occupant::Nothing => None,
            Occupant::SomethingElse if may_replace => Some(set_aside(&self.target)?),
            Occupant::SomethingElse => {
                let refusal = Diagnostic::in_file(self.target.display(), "it already exists, and was left as it is");
                return Err(refusal.help("`--replace` puts the packed world in its place, and keeps your progress"));
            }
        };
        if let Err(error) = files::rename(&self.unpacked.folder(), &self.target) {
            let _ = old.map(|old| files::rename(&old, &self.target));
            return Err(Diagnostic::cannot("write", &self.target)(error));
        }
        Ok(old)
    }
}

/// Moves a file or a folder into a hidden folder beside it, and says where it is now.
pub fn set_aside(path: &Path) -> Result<PathBuf, Diagnostic> {
    let (folder, name) = (path.with_file_name(ASIDE), path.file_name().unwrap_or_default());
    let place = |number: u32| match number {
        1 => folder.join(name),
        _ => folder.join(format!("{number}-{}", name.display())),
    };
    let aside = (1..).map(place).find(|aside| aside.symlink_metadata().is_err()).expect("some name is free");
    fs::create_dir_all(&folder).and_then(|()| files::rename(path, &aside)).map_err(Diagnostic::cannot("move", path))?;
    Ok(aside)
}

/// The packs that have been put in the user's own folder of levels.
pub fn waiting_packs(home: &Home) -> Vec<PathBuf> {
    let entries = home.user_levels_folder().into_iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten();
    let shown = entries.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut packs: Vec<_> = shown.map(|entry| entry.path()).filter(|path| is_pack(path) && path.is_file()).collect();
    packs.sort();
    packs
}
