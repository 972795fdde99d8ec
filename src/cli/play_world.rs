//! `play` of a whole world that need not be installed.

use std::path::Path;

use super::pack::tell_of_left_out;
use super::{Ending, complain};
use crate::app::screens::opener_for;
use crate::common::files::Diagnostic;
use crate::storage::catalogue::{Home, WorldFolder};
use crate::storage::pack::{Unpacked, is_pack};
use crate::ui::{Destination, Opener, Shell};

pub struct WorldVisit {
    world: WorldFolder,
    /// A pack's files last as long as this does.
    _unpacked: Option<Unpacked>,
}

impl WorldVisit {
    /// Nothing, if the name is a level's or nobody's.
    pub fn of(name: &Path, home: &Home) -> Result<Option<Self>, Diagnostic> {
        if home.level(name, Path::new("")).is_ok() {
            return Ok(None);
        }
        if is_pack(name) && !name.is_dir() {
            let unpacked = Unpacked::open(name, home)?;
            tell_of_left_out(&unpacked.left_out);
            return Ok(Some(Self { world: unpacked.world.clone(), _unpacked: Some(unpacked) }));
        }
        Ok(home.world(name)?.map(|world| Self { world, _unpacked: None }))
    }

    /// It starts with the story, and then the first level that loads.
    pub fn run(self, in_window: impl FnOnce(&str, Opener) -> Ending) -> Ending {
        let world = &self.world;
        let Some(first) = world.levels.iter().find(|level| level.load().is_ok()) else {
            let mistake = world.levels.first().and_then(|level| level.load().err());
            return Err(mistake.unwrap_or_else(|| Diagnostic::in_file(world.label(), "there is no level in it")));
        };
        world.check().into_iter().for_each(|mistake| complain(mistake.into_warning()));
        let (name, start) = (world.path.clone().unwrap_or(world.id.clone().into()), first.id().to_owned());
        let first_screen = move |shell: &mut Shell| {
            shell.visit(&name);
            opener_for(Destination::Level(start))(shell)
        };
        in_window(&world.title, Box::new(first_screen))
    }
}
