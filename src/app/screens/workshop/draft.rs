//! One world in the workshop: its levels, to edit and put in order, and what can be done with all of it.

use super::details::WorldDetails;
use super::new_level;
use crate::app::screens::dialogs::Question;
use crate::app::screens::preview::LevelPreview;
use crate::audio::{MenuSound, MusicTrack};
use crate::common::files::Diagnostic;
use crate::storage::authoring;
use crate::storage::catalogue::WorldFolder;
use crate::storage::install::set_aside;
use crate::storage::library::LevelEntry;
use crate::storage::notice::Notice;
use crate::tools::editor::Editor;
use crate::ui::widgets::{self, Card, FAINT, ListPanel, ListRow, MenuAction, RowEnd, SMALL};
use crate::ui::{Destination, Go, Screen, Shell};
use crate::view::{Canvas, Colour, accent};

/// The rows below the levels.
#[derive(Clone, Copy, PartialEq)]
enum DraftCommand {
    NewLevel,
    Details,
    Play,
    Folder,
    Discard,
    Pack,
}

pub struct WorldDraft {
    world: WorldFolder,
    /// The first thing that is wrong with the world's own files.
    mistake: Option<Diagnostic>,
    levels: Vec<LevelEntry>,
    commands: Vec<DraftCommand>,
    list: ListPanel,
    preview: LevelPreview,
}

impl DraftCommand {
    fn row(self) -> ListRow {
        match self {
            Self::NewLevel => ListRow::new("fx/sparkle", Colour::GOLD, "New level", ""),
            Self::Details => ListRow::command("Details", "Title, author, look and music"),
            Self::Play => ListRow::command("Play this world", ""),
            Self::Folder => ListRow::command("Show its folder", "For its story, and pictures and music of your own"),
            Self::Discard => ListRow::command("Discard this world", ""),
            Self::Pack => ListRow::command("Pack it for a friend", "Checks it, and makes one file"),
        }
    }
}

impl WorldDraft {
    pub fn new(shell: &mut Shell, world: WorldFolder) -> Self {
        let (list, preview) = (ListPanel::new(0, 0), LevelPreview::new(shell, world.levels.first()));
        let mut draft = Self { world, mistake: None, levels: Vec::new(), commands: Vec::new(), list, preview };
        draft.files_changed(shell);
        draft.uncovered(shell);
        draft
    }

    fn row(&self, index: usize) -> ListRow {
        let Some(entry) = self.levels.get(index) else { return self.commands[index - self.levels.len()].row() };
        let (icon, colour, note) = match entry.diagnostic {
            Some(_) => ("icon/refusal", Colour::WARNING, "has a mistake".into()),
            None => ("icon/play", Colour::PAPER, format!("{}  ·  {}.toml", index + 1, entry.file.stem())),
        };
        ListRow::new(icon, colour, &entry.name, note).ending_in(RowEnd::Order)
    }

    fn change_level(&mut self, shell: &mut Shell, index: usize, action: MenuAction) -> Result<Go, Diagnostic> {
        let (world, entry) = (self.world.clone(), self.levels[index].clone());
        Ok(match action {
            MenuAction::Accept => Go::Push(Box::new(Editor::open(shell, &entry.file)?)),
            MenuAction::Adjust(step) => {
                let to = index.saturating_add_signed(step as isize).min(self.levels.len() - 1);
                let mut order = world.levels.clone();
                order.swap(index, to);
                authoring::set_order(&world, &order)?;
                shell.audio.menu(MenuSound::Move);
                shell.files_were_written();
                self.files_changed(shell);
                self.list.choose(to);
                Go::Stay
            }
            MenuAction::Erase => {
                let body = "Its files are kept in a hidden folder, .removed, inside the world's.";
                Question::ask(format!("Remove {}?", entry.name), body, ["Remove", "Keep it"], move |shell| {
                    authoring::remove_level(&world, &entry.file)?;
                    shell.files_were_written();
                    Ok(Go::Back)
                })
            }
            MenuAction::Back => Go::Stay,
        })
    }

    fn obey(&self, shell: &mut Shell, command: DraftCommand) -> Go {
        let world = self.world.clone();
        match command {
            DraftCommand::NewLevel => new_level::ask(Some(world)),
            DraftCommand::Details => Go::Push(Box::new(WorldDetails::new(world))),
            DraftCommand::Play => Go::Visit(Destination::World(world.id)),
            DraftCommand::Folder => {
                shell.show_folder(world.path);
                Go::Stay
            }
            DraftCommand::Discard => {
                let discarded = world.path.as_deref().map(set_aside).transpose();
                shell.show_error("The world was not discarded", discarded);
                shell.files_were_written();
                Go::Stay
            }
            DraftCommand::Pack => {
                let packed = authoring::pack_for_sharing(&shell.home, &world);
                let Some(file) = shell.show_error("The world was not packed", packed) else { return Go::Stay };
                let body =
                    format!("Send this file to a friend, who drops it on the game's window:\n{}", file.display());
                Question::ask("The world is packed", body, ["Show the file", "Done"], move |shell| {
                    shell.show_folder(file.parent().map(Into::into));
                    Ok(Go::Back)
                })
            }
        }
    }
}

impl Screen for WorldDraft {
    fn update(&mut self, shell: &mut Shell) -> Go {
        let action = self.list.update(shell);
        let chosen = self.list.chosen();
        self.preview.update(shell, self.levels.get(chosen).map(|entry| &entry.file));
        match (
            action.map(|action| self.row(chosen).end.meaning_of(action, shell)),
            chosen.checked_sub(self.levels.len()),
        ) {
            _ if shell.library.world(&self.world.id).is_none() => Go::Visit(Destination::Workshop(None)),
            (Some(MenuAction::Back), _) => Go::Visit(Destination::Workshop(Some(self.world.id.clone()))),
            (Some(MenuAction::Accept), Some(command)) => self.obey(shell, self.commands[command]),
            (Some(action), None) => {
                let outcome = self.change_level(shell, chosen, action);
                shell.show_error("That could not be done", outcome).unwrap_or(Go::Stay)
            }
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_beneath(canvas, shell);
        let level = self.levels.get(self.list.chosen());
        let broken = level.and_then(|entry| entry.diagnostic.clone());
        let notice = (broken.map(|mistake| Notice::new("This level has a mistake", mistake)))
            .or(self.mistake.clone().map(|mistake| Notice::new("Part of this world cannot be used", mistake)));
        Card { notice, ..Card::default() }.draw(canvas);
        let at = self.list.draw(canvas, &self.world.title, accent(self.world.skin), |index| self.row(index));
        canvas.text(&widgets::count_or_none(self.levels.len(), "level"), at, SMALL.centred().colour(FAINT));
        let prompts: &[_] = match level {
            Some(_) => &[
                ("accept", "Edit"),
                ("left", "Earlier"),
                ("right", "Later"),
                ("erase", "Remove"),
                ("back", "Workshop"),
            ],
            None => &[("accept", "Choose"), ("back", "Workshop")],
        };
        widgets::prompts(canvas, shell, prompts);
    }

    fn draw_beneath(&self, canvas: &mut Canvas, shell: &Shell) {
        self.preview.draw(canvas, shell, self.world.skin);
    }

    fn status(&self) -> String {
        format!("draft {}: {}", self.world.id, self.row(self.list.chosen()).name)
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        if let Some(chapter) = shell.library.world(&self.world.id) {
            (self.world, self.levels) = (chapter.folder.clone(), chapter.entries.clone());
        }
        use DraftCommand::*;
        self.commands = match (self.levels.is_empty(), self.world.is_users()) {
            (false, _) => vec![NewLevel, Details, Play, Folder, Pack],
            (true, true) => vec![NewLevel, Details, Folder, Discard],
            (true, false) => vec![NewLevel, Details, Folder],
        };
        self.mistake = self.world.check().into_iter().next();
        self.list.resize(self.levels.len() + self.commands.len());
        self.preview.reload(shell);
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        shell.audio.play_music(MusicTrack::of(self.world.skin));
    }
}
