//! One world's levels, story and progress, beside a live view of the chosen level.

use glam::vec2;

use super::dialogs::Question;
use super::keepsakes;
use super::map::MapStop;
use super::preview::LevelPreview;
use crate::audio::MusicTrack;
use crate::common::files::Diagnostic;
use crate::common::words::count;
use crate::game::level::spec::KeepsakeSpec;
use crate::storage::catalogue::{WORLD_FOR_TWO, WorldFolder};
use crate::storage::install::set_aside;
use crate::storage::library::{Chapter, LevelEntry, count_shards};
use crate::storage::notice::Notice;
use crate::ui::widgets::{self, Card, FAINT, ListPanel, ListRow, MenuAction, RowEnd, SMALL};
use crate::ui::{Destination, Go, Screen, Shell};
use crate::view::keepsakes::ROSE;
use crate::view::{Canvas, Colour, accent};

enum PageItem {
    Level(Box<LevelEntry>),
    Story,
    Memory,
    /// One that has been found, with its level's name.
    Keepsake(KeepsakeSpec, String),
    Remove,
}

pub struct WorldPage {
    world: WorldFolder,
    /// The first thing that is wrong with the world's own files.
    mistake: Option<Diagnostic>,
    items: Vec<PageItem>,
    list: ListPanel,
    preview: LevelPreview,
}

impl WorldPage {
    pub fn new(shell: &mut Shell, world: WorldFolder) -> Self {
        let (list, preview) = (ListPanel::new(0, 0), LevelPreview::new(shell, None));
        let mut page = Self { world, mistake: None, items: Vec::new(), list, preview };
        page.files_changed(shell);
        let next = page.chapter(shell).and_then(|chapter| chapter.to_continue(&shell.progress));
        page.list = ListPanel::new(page.items.len(), next.unwrap_or(0));
        page.preview = LevelPreview::new(shell, page.playable(shell).map(|entry| &entry.file));
        page
    }

    fn chapter<'a>(&self, shell: &'a Shell) -> Option<&'a Chapter> {
        shell.library.world(&self.world.id)
    }

    fn chosen_level(&self) -> Option<&LevelEntry> {
        if let PageItem::Level(entry) = self.items.get(self.list.chosen())? { Some(entry) } else { None }
    }

    fn playable(&self, shell: &Shell) -> Option<&LevelEntry> {
        self.chosen_level().filter(|it| it.diagnostic.is_none() && shell.library.is_open(it.id(), &shell.progress))
    }

    fn has_memory(&self, shell: &Shell) -> bool {
        self.chapter(shell).is_some_and(|chapter| chapter.has_earned_memory(&shell.progress))
    }

    fn accept(&self, shell: &Shell) -> Go {
        match self.items.get(self.list.chosen()) {
            Some(PageItem::Story) => Go::Visit(Destination::Story(self.world.id.clone())),
            Some(PageItem::Memory) if self.has_memory(shell) => Go::Visit(Destination::Memory(self.world.id.clone())),
            Some(PageItem::Remove) => ask_to_remove(self.world.clone()),
            _ => self.playable(shell).map_or(Go::Stay, |entry| Go::Visit(Destination::Level(entry.id().to_owned()))),
        }
    }

    /// With its name for the prompt.
    fn way_back(&self, shell: &Shell) -> (Go, &'static str) {
        let id = self.world.id.clone();
        if shell.is_visiting() {
            (Go::Quit, "Quit")
        } else if id == WORLD_FOR_TWO {
            (Go::Visit(Destination::TwoPlayers), "Two players")
        } else if MapStop::harbour_worlds(&shell.library).contains(&id) {
            (Go::Visit(Destination::Worlds(Some(id))), "Worlds")
        } else {
            (Go::Visit(Destination::MapAt(id)), "Map")
        }
    }
}

fn ask_to_remove(world: WorldFolder) -> Go {
    let body = "Your progress in it is kept. Its folder moves to a hidden one, .removed, in the worlds folder.";
    Question::ask(format!("Remove {}?", world.title), body, ["Remove", "Keep it"], move |shell| {
        world.path.as_deref().map(set_aside).transpose()?;
        shell.files_were_written();
        Ok(Go::Visit(Destination::Worlds(None)))
    })
}

fn level_row(shell: &Shell, entry: &LevelEntry) -> ListRow {
    let (icon, colour, note) = match shell.progress.of(entry.id()).unwrap_or_default() {
        _ if entry.diagnostic.is_some() => ("icon/refusal", Colour::WARNING, "has a mistake".into()),
        _ if !shell.library.is_open(entry.id(), &shell.progress) => {
            let gate = shell.library.shut_gate(entry.id(), &shell.progress);
            let note = gate.map(|gate| format!("Needs {}. You have {}", count(gate.needed, "shard"), gate.found));
            return locked_row(&entry.name, note.unwrap_or_default());
        }
        done if done.finished => {
            ("icon/tick", Colour::GOLD, done.best_ticks.map(widgets::clock_time).unwrap_or_default())
        }
        done if done.skipped => ("icon/chevron", FAINT, "skipped".into()),
        _ => ("icon/play", Colour::PAPER, String::new()),
    };
    ListRow::new(icon, colour, &entry.name, note).ending_in(RowEnd::Shards(count_shards([entry], &shell.progress)))
}

fn locked_row(name: &str, note: String) -> ListRow {
    ListRow { is_dim: true, ..ListRow::new("icon/lock", FAINT.fade(0.6), name, note) }
}

impl Screen for WorldPage {
    fn update(&mut self, shell: &mut Shell) -> Go {
        let action = self.list.update(shell);
        let chosen = self.playable(shell).map(|entry| entry.file.clone());
        self.preview.update(shell, chosen.as_ref());
        match action {
            _ if self.chapter(shell).is_none() && !shell.is_visiting() => Go::Visit(Destination::Worlds(None)),
            Some(MenuAction::Accept) => self.accept(shell),
            Some(MenuAction::Back) => self.way_back(shell).0,
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_beneath(canvas, shell);
        let broken = self.chosen_level().and_then(|entry| entry.diagnostic.clone());
        let notice = (broken.map(|mistake| Notice::new("This level cannot be played", mistake)))
            .or(self.mistake.clone().map(|mistake| Notice::new("Part of this world cannot be used", mistake)));
        Card { byline: &self.world.byline(), body: &self.world.description, notice, ..Card::default() }.draw(canvas);

        let row = |index| match &self.items[index] {
            PageItem::Level(entry) => level_row(shell, entry),
            PageItem::Story => ListRow::command("Read the story", ""),
            PageItem::Memory if self.has_memory(shell) => {
                ListRow::new("fx/sparkle", Colour::GOLD, &self.world.memory[0], "A memory")
            }
            PageItem::Memory => locked_row("A memory", "Find every shard of this world".into()),
            PageItem::Keepsake(keepsake, level) => {
                let name = format!("The {}", keepsakes::noun(keepsake.object));
                ListRow::new("fx/sparkle", ROSE, name, format!("A keepsake, from {level}"))
            }
            PageItem::Remove => ListRow::command("Remove this world", "Your progress is kept"),
        };
        let at = self.list.draw(canvas, &self.world.title, accent(self.world.skin), row);
        if let Some(chapter) = self.chapter(shell) {
            let shards = count_shards(&chapter.entries, &shell.progress);
            let words = chapter.account(&shell.progress);
            widgets::words_and_tally(canvas, &words, shards, at, SMALL);
        }
        let accept = if self.chosen_level().is_some() { "Play" } else { "Choose" };
        let prompts = [("accept", accept), ("back", self.way_back(shell).1)];
        if let Some(PageItem::Keepsake(keepsake, _)) = self.items.get(self.list.chosen()) {
            keepsakes::draw_card(canvas, keepsake, vec2(385.0, 490.0), 690.0);
            widgets::prompts(canvas, shell, &prompts[1..]);
        } else {
            widgets::prompts(canvas, shell, &prompts);
        }
    }

    fn draw_beneath(&self, canvas: &mut Canvas, shell: &Shell) {
        self.preview.draw(canvas, shell, self.world.skin);
    }

    fn status(&self) -> String {
        let chosen = match self.items.get(self.list.chosen()) {
            Some(PageItem::Level(entry)) => &entry.name,
            Some(PageItem::Story) => "story",
            Some(PageItem::Memory) => "memory",
            Some(PageItem::Keepsake(keepsake, _)) => keepsakes::noun(keepsake.object),
            Some(PageItem::Remove) => "remove",
            None => "none",
        };
        format!("levels: {chosen}")
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        self.items.clear();
        if let Some(chapter) = self.chapter(shell) {
            self.world = chapter.folder.clone();
            self.items.extend(chapter.entries.iter().map(|entry| PageItem::Level(Box::new(entry.clone()))));
            self.items.extend((self.world.story.len() > 1).then_some(PageItem::Story));
            let has_shards = chapter.entries.iter().any(|entry| entry.shards > 0);
            self.items.extend((self.world.memory.len() > 1 && has_shards).then_some(PageItem::Memory));
            self.items.extend(chapter.entries.iter().filter_map(|entry| {
                Some(PageItem::Keepsake(entry.keepsake_found(&shell.progress)?.clone(), entry.name.clone()))
            }));
            self.items.extend((self.world.is_users() && !shell.is_visiting()).then_some(PageItem::Remove));
        }
        self.mistake = self.world.check().into_iter().next();
        self.list.resize(self.items.len());
        self.preview.reload(shell);
        shell.audio.play_music(MusicTrack::of(self.world.skin));
    }
}
