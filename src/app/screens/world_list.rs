//! The worlds that are not on the map's road: those that were installed, and the player's own.

use super::map::MapStop;
use crate::audio::MusicTrack;
use crate::game::level::Theme;
use crate::storage::library::{Chapter, count_shards};
use crate::ui::widgets::{self, Card, FAINT, ListPanel, ListRow, MenuAction, RowEnd, SMALL};
use crate::ui::{Destination, Go, Screen, Shell};
use crate::view::{Canvas, Colour, accent, draw_backdrop};

const HOW_TO_ADD: &str = "A world is one file, whose name ends in .erstwhile. Drop it on this window, or put it in \
                          the worlds folder, and it appears here. A newer file of the same world updates it.";

pub struct WorldList {
    /// By id. A last row shows their folder.
    worlds: Vec<String>,
    list: ListPanel,
    age: f32,
}

impl WorldList {
    pub fn new(shell: &mut Shell, chosen: Option<&str>) -> Self {
        shell.audio.play_music(MusicTrack::Title);
        let worlds = MapStop::harbour_worlds(&shell.library);
        let chosen = worlds.iter().position(|id| Some(id.as_str()) == chosen).unwrap_or(0);
        Self { list: ListPanel::new(worlds.len() + 1, chosen), worlds, age: 0.0 }
    }

    fn chapter<'a>(&self, shell: &'a Shell, index: usize) -> Option<&'a Chapter> {
        shell.library.world(self.worlds.get(index)?)
    }
}

fn world_row(shell: &Shell, chapter: &Chapter) -> ListRow {
    let is_finished = chapter.finished(&shell.progress) == chapter.entries.len();
    let (icon, colour) = if is_finished { ("icon/tick", Colour::GOLD) } else { ("icon/play", Colour::PAPER) };
    let shards = RowEnd::Shards(count_shards(&chapter.entries, &shell.progress));
    ListRow::new(icon, colour, &chapter.folder.title, chapter.account(&shell.progress)).ending_in(shards)
}

impl Screen for WorldList {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        match (self.list.update(shell), self.worlds.get(self.list.chosen())) {
            (Some(MenuAction::Accept), Some(id)) => return Go::Visit(Destination::World(id.clone())),
            (Some(MenuAction::Accept), None) => shell.show_folder(shell.home.user_levels_folder()),
            (Some(MenuAction::Back), _) if shell.came_by_map => return Go::Visit(Destination::Map),
            (Some(MenuAction::Back), _) => return Go::Visit(Destination::Title),
            _ => (),
        }
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_beneath(canvas, shell);
        let world = self.chapter(shell, self.list.chosen()).map(|chapter| &chapter.folder);
        if let Some(world) = world {
            let body = [&world.description].into_iter().chain(world.story.get(1)).find(|text| !text.is_empty());
            let body = body.map_or("", String::as_str);
            Card { title: &world.title, byline: &world.byline(), body, ..Card::default() }.draw(canvas);
        } else {
            let folder = shell.home.user_levels_folder().unwrap_or_default();
            let (title, footnote) = ("Worlds from friends", &*folder.to_string_lossy());
            Card { title, body: HOW_TO_ADD, footnote, ..Card::default() }.draw(canvas);
        }
        let row = |index| match self.chapter(shell, index) {
            Some(chapter) => world_row(shell, chapter),
            None => ListRow::command("Show the worlds folder", ""),
        };
        let at = self.list.draw(canvas, MapStop::HARBOUR_TITLE, world.map_or(Colour::GOLD, |it| accent(it.skin)), row);
        canvas.text(&widgets::count_or_none(self.worlds.len(), "world"), at, SMALL.centred().colour(FAINT));
        widgets::prompts(
            canvas,
            shell,
            &[("accept", "Open"), ("back", if shell.came_by_map { "Map" } else { "Title" })],
        );
    }

    fn draw_beneath(&self, canvas: &mut Canvas, shell: &Shell) {
        let skin = self.chapter(shell, self.list.chosen()).map_or(Theme::Lake.into(), |chapter| chapter.folder.skin);
        draw_backdrop(canvas, skin, self.age * 0.8, self.age);
    }

    fn status(&self) -> String {
        format!("worlds: {}", self.worlds.get(self.list.chosen()).map_or("folder", String::as_str))
    }

    /// A world that has just arrived becomes the chosen one.
    fn files_changed(&mut self, shell: &mut Shell) {
        let before = std::mem::replace(&mut self.worlds, MapStop::harbour_worlds(&shell.library));
        self.list.resize(self.worlds.len() + 1);
        if let Some(new) = self.worlds.iter().position(|id| !before.contains(id)) {
            self.list.choose(new);
        }
    }
}
