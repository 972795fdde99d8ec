//! The workshop's first page: start something new, or choose a world to work on.

use super::new_level;
use crate::app::screens::dialogs::TextEntry;
use crate::audio::MusicTrack;
use crate::common::words::count;
use crate::game::level::Theme;
use crate::storage::authoring;
use crate::storage::catalogue::{WorldFolder, WorldManifest};
use crate::ui::widgets::{self, Card, FAINT, ListPanel, ListRow, MenuAction, SMALL};
use crate::ui::{Destination, Go, Screen, Shell};
use crate::view::{Canvas, Colour, draw_backdrop};

enum WorkshopItem {
    NewWorld,
    NewLevel,
    World(Box<WorldFolder>),
    Folder,
}

pub struct Workshop {
    items: Vec<WorkshopItem>,
    list: ListPanel,
    age: f32,
}

impl Workshop {
    pub fn new(shell: &mut Shell, chosen: Option<&str>) -> Self {
        shell.audio.play_music(MusicTrack::Title);
        let items = items(shell);
        let is_chosen = |item: &_| matches!(item, WorkshopItem::World(world) if Some(world.id.as_str()) == chosen);
        Self { list: ListPanel::new(items.len(), items.iter().position(is_chosen).unwrap_or(0)), items, age: 0.0 }
    }
}

/// Every world that is on the disk, with the campaign's last.
fn items(shell: &Shell) -> Vec<WorkshopItem> {
    let worlds = shell.library.chapters.iter().map(|chapter| &chapter.folder).filter(|world| world.path.is_some());
    let mut worlds: Vec<&WorldFolder> = worlds.collect();
    worlds.sort_by_key(|world| world.in_campaign);
    let worlds = worlds.into_iter().map(|world| WorkshopItem::World(Box::new(world.clone())));
    [WorkshopItem::NewWorld, WorkshopItem::NewLevel].into_iter().chain(worlds).chain([WorkshopItem::Folder]).collect()
}

fn ask_for_a_world() -> Go {
    TextEntry::ask("Name the world", "", 1..=WorldManifest::MAX_NAME, |shell, title| {
        let id = authoring::create_world(&shell.home, title)?;
        shell.files_were_written();
        Ok(Go::Visit(Destination::Draft(id)))
    })
}

impl Screen for Workshop {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        match (self.list.update(shell), &self.items[self.list.chosen()]) {
            (Some(MenuAction::Accept), WorkshopItem::NewWorld) => ask_for_a_world(),
            (Some(MenuAction::Accept), WorkshopItem::NewLevel) => new_level::ask(None),
            (Some(MenuAction::Accept), WorkshopItem::World(world)) => Go::Visit(Destination::Draft(world.id.clone())),
            (Some(MenuAction::Accept), WorkshopItem::Folder) => {
                shell.show_folder(shell.home.user_levels_folder());
                Go::Stay
            }
            (Some(MenuAction::Back), _) => Go::Visit(Destination::Title),
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_beneath(canvas, shell);
        let folder = shell.home.user_levels_folder().unwrap_or_default();
        let (title, body, place) = match &self.items[self.list.chosen()] {
            WorkshopItem::NewWorld => (
                "A new world",
                "A few levels in an order, with a title, a look and music. It packs into one file to give to a friend.",
                None,
            ),
            WorkshopItem::NewLevel => {
                ("A new level", "One level by itself, to try an idea. It is listed under Your levels.", None)
            }
            WorkshopItem::World(world) => (&*world.title, &*world.description, world.path.as_ref()),
            WorkshopItem::Folder => (
                "Your worlds folder",
                "Levels are plain text, and the game follows every change to them.",
                Some(&folder),
            ),
        };
        let footnote = &place.map_or(String::new(), |place| place.display().to_string());
        Card { title, body, footnote, ..Card::default() }.draw(canvas);
        let at = self.list.draw(canvas, "Workshop", Colour::GOLD, |index| match &self.items[index] {
            WorkshopItem::NewWorld => ListRow::new("fx/sparkle", Colour::GOLD, "New world", ""),
            WorkshopItem::NewLevel => ListRow::new("fx/sparkle", Colour::GOLD, "New level", ""),
            WorkshopItem::World(world) => {
                ListRow::new("icon/pickup", Colour::PAPER, &world.title, count(world.levels.len(), "level"))
            }
            WorkshopItem::Folder => ListRow::command("Show the worlds folder", ""),
        });
        canvas.text("Make levels and worlds of your own", at, SMALL.centred().colour(FAINT));
        widgets::prompts(canvas, shell, &[("accept", "Choose"), ("back", "Title")]);
    }

    fn draw_beneath(&self, canvas: &mut Canvas, _: &Shell) {
        let skin = match &self.items[self.list.chosen()] {
            WorkshopItem::World(world) => world.skin,
            _ => Theme::Foundry.into(),
        };
        draw_backdrop(canvas, skin, self.age * 0.8, self.age);
    }

    fn status(&self) -> String {
        let chosen = match &self.items[self.list.chosen()] {
            WorkshopItem::NewWorld => "new world",
            WorkshopItem::NewLevel => "new level",
            WorkshopItem::World(world) => &world.id,
            WorkshopItem::Folder => "folder",
        };
        format!("workshop: {chosen}")
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        self.items = items(shell);
        self.list.resize(self.items.len());
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        shell.audio.play_music(MusicTrack::Title);
    }
}
