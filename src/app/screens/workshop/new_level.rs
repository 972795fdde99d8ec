//! Asks for a new level's name, and opens it in the editor.

use crate::app::screens::dialogs::TextEntry;
use crate::common::files::Diagnostic;
use crate::storage::authoring;
use crate::storage::catalogue::{WorldFolder, WorldManifest};
use crate::tools::editor::Editor;
use crate::tools::editor::model::fresh_level;
use crate::ui::Go;

/// It comes last in the world, or is a loose level of the user's if there is none.
pub fn ask(world: Option<WorldFolder>) -> Go {
    TextEntry::ask("Name the level", "", 1..=WorldManifest::MAX_NAME, move |shell, name| {
        let folder = world.as_ref().and_then(|world| world.path.clone()).or(shell.home.user_levels_folder());
        let path = authoring::create_level(&folder.ok_or_else(Diagnostic::no_home)?, name, fresh_level)?;
        let file = shell.home.level_at(&path);
        if let Some(world) = &world {
            let ordered = authoring::set_order(world, world.levels.iter().chain([&file]));
            shell.show_error("The level was made, but not added to the world's list", ordered);
        }
        shell.files_were_written();
        Ok(Go::Replace(Box::new(Editor::open(shell, &file)?)))
    })
}
