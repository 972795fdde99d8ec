//! Carries out the commands of the keys and the buttons.

use super::previews::TILES;
use super::shortcuts::EditorCommand;
use super::state::{Dialog, Editor};
use crate::ui::Shell;

impl Editor {
    pub(super) fn run_command(&mut self, command: EditorCommand, shell: &mut Shell) {
        let workspace = &mut self.workspace;
        match command {
            EditorCommand::Use(tool) => workspace.set_tool(tool),
            EditorCommand::Tile(index) => workspace.choose_tile(TILES[index].0),
            EditorCommand::Pick => self.input.pointer.into_iter().for_each(|pointer| workspace.pick(pointer.cell())),
            EditorCommand::Save => drop(self.save()),
            EditorCommand::Undo => workspace.undo(),
            EditorCommand::Redo => workspace.redo(),
            EditorCommand::Cut => {
                workspace.copy();
                workspace.delete();
            }
            EditorCommand::Copy => workspace.copy(),
            EditorCommand::Paste => workspace.paste(),
            EditorCommand::Duplicate => workspace.duplicate(),
            EditorCommand::Delete => workspace.delete(),
            EditorCommand::SelectAll => workspace.select_all(),
            EditorCommand::Escape => workspace.escape(),
            EditorCommand::Nudge(by) if workspace.selection.is_empty() => {
                self.camera.shift(by.as_vec2() * 80.0 / self.camera.zoom)
            }
            EditorCommand::Nudge(by) => workspace.nudge(by),
            EditorCommand::Show(overlay) => self.overlays[overlay as usize] ^= true,
            EditorCommand::Fit => self.fit(0.0),
            EditorCommand::Zoom(factor) => self.camera.zoom_about(self.camera.viewport.center(), factor),
            EditorCommand::Play => self.play(shell, None),
            EditorCommand::PlayHere => match self.input.pointer {
                Some(pointer) => self.play(shell, Some(pointer.cell())),
                None => self.warn("Point at the map first"),
            },
            EditorCommand::Solve => self.solver.search_longer(),
            EditorCommand::Watch => match self.solver.findings.solution.clone() {
                Some(solution) => self.watch(shell, &solution),
                None => self.warn("There is no winning run to watch yet"),
            },
            EditorCommand::Help => self.dialog = Some(Dialog::Help),
            EditorCommand::Close => self.is_closing = self.ask_to_close(),
        }
    }
}
