//! Files that are dropped on the window, and packs that are put in the worlds folder.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::screens::{Question, open_recording};
use crate::common::files::Diagnostic;
use crate::storage::catalogue::paths::has_extension;
use crate::storage::install::{Installation, Occupant, set_aside, waiting_packs};
use crate::storage::pack::is_pack;
use crate::storage::trials::{add_friend, friends_folder};
use crate::ui::{Go, Shell};

#[derive(Default)]
pub struct Arrivals {
    waiting: VecDeque<PathBuf>,
    /// The packs in the worlds folder that have been tried, by date and length: one may be only partly copied.
    tried: HashSet<(PathBuf, Option<(SystemTime, u64)>)>,
}

impl Arrivals {
    pub fn add(&mut self, dropped: Vec<PathBuf>) {
        self.waiting.extend(dropped);
    }

    pub fn look_in_folder(&mut self, shell: &Shell) {
        for pack in waiting_packs(&shell.home).into_iter().filter(|_| shell.is_campaign_open()) {
            let stamp = pack.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())));
            if self.tried.insert((pack.clone(), stamp)) && !self.waiting.contains(&pack) {
                self.waiting.push_back(pack);
            }
        }
        self.tried.retain(|(pack, _)| pack.exists());
    }

    /// Deals with one file, if any is waiting.
    pub fn receive(&mut self, shell: &mut Shell, takes_ghosts: bool) -> Go {
        let Some(file) = self.waiting.pop_front() else { return Go::Stay };
        let (heading, outcome) = if is_pack(&file) {
            ("The world was not installed", install(shell, file))
        } else if has_extension(&file, "csv") && takes_ghosts {
            ("The ghost was not added", add_ghost(shell, &file))
        } else if has_extension(&file, "csv") {
            ("The recording cannot be shown", open_recording(shell, &file).map(|viewer| Go::Push(Box::new(viewer))))
        } else {
            let refusal = Diagnostic::in_file(file.display(), "it is neither a packed world nor a recording");
            ("This cannot be opened", Err(refusal.help("drop a file whose name ends in .erstwhile, .zip or .csv")))
        };
        shell.show_error(heading, outcome).unwrap_or(Go::Stay)
    }
}

fn add_ghost(shell: &mut Shell, recording: &Path) -> Result<Go, Diagnostic> {
    let name = add_friend(&friends_folder(&shell.home).ok_or_else(Diagnostic::no_home)?, recording)?;
    shell.notices.congratulate(format!("{name} was added. Choose it as the ghost in its level's trial."));
    Ok(Go::Stay)
}

fn install(shell: &mut Shell, pack: PathBuf) -> Result<Go, Diagnostic> {
    let installation = Installation::prepare(&pack, &shell.home)?;
    if installation.occupant() != Occupant::SomethingElse {
        return finish(shell, &installation, &pack, false).map(|()| Go::Stay);
    }
    let body = format!(
        "You already have a world in the folder “{}”. Replacing it keeps your progress, and sets the old folder aside.",
        installation.unpacked.name
    );
    let title = format!("Update {}?", installation.unpacked.world.title);
    Ok(Question::ask(title, body, ["Replace it", "Keep mine"], move |shell| {
        finish(shell, &installation, &pack, true).map(|()| Go::Back)
    }))
}

fn finish(shell: &mut Shell, installation: &Installation, pack: &Path, may_replace: bool) -> Result<(), Diagnostic> {
    installation.finish(may_replace)?;
    shell.files_were_written();
    shell.notices.congratulate(format!("{} is installed. It is under Worlds.", installation.unpacked.world.title));
    // Left in the worlds folder, it would bring the world back each time that it was removed.
    if pack.parent() == installation.target.parent() {
        let moved = set_aside(pack);
        shell.show_error("The pack is still in the worlds folder", moved);
    }
    Ok(())
}
