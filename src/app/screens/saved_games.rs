//! The three save slots: start a new game in an empty one, or carry on with another.

use glam::{Vec2, vec2};

use super::clock::ClockPart;
use super::dialogs::Question;
use crate::common::files::Diagnostic;
use crate::common::words::count;
use crate::storage::catalogue::Skin;
use crate::storage::library::Chapter;
use crate::storage::progress::{Progress, SaveSlot};
use crate::ui::widgets::{self, FAINT, ListPanel, ListRow, MenuAction, RowEnd, SMALL, STAGE};
use crate::ui::{Destination, Go, Screen, Shell};
use crate::view::{Canvas, Colour, Style, accent, draw_backdrop, sprite};

const CLOCK_CENTRE: Vec2 = vec2(385.0, 290.0);
const CLOCK_SCALE: f32 = 76.0;

pub struct SavedGames {
    /// What each slot holds. The one in play is the shell's, which may have more than its file.
    others: Vec<Progress>,
    list: ListPanel,
    age: f32,
}

impl SavedGames {
    /// It opens at the first empty slot.
    pub fn new(shell: &mut Shell) -> Self {
        let mut games = Self { others: Vec::new(), list: ListPanel::new(SaveSlot::ALL.len(), 0), age: 0.0 };
        games.uncovered(shell);
        let empty = (0..SaveSlot::ALL.len()).find(|&index| games.game(shell, index).is_empty());
        games.list.choose(empty.unwrap_or(0));
        games
    }

    fn game<'a>(&'a self, shell: &'a Shell, index: usize) -> &'a Progress {
        if SaveSlot::ALL[index] == shell.progress.slot() { &shell.progress } else { &self.others[index] }
    }

    fn row(&self, shell: &Shell, index: usize) -> ListRow {
        let (game, slot) = (self.game(shell, index), SaveSlot::ALL[index]);
        if game.is_empty() {
            return ListRow::new("fx/sparkle", Colour::GOLD, format!("{slot}. New game"), "");
        }
        let place = world_reached(shell, game).map_or("The end", |chapter| &chapter.folder.title);
        let finished = shell.library.chapters.iter().map(|chapter| chapter.finished(game)).sum();
        let (is_in_play, finished) = (slot == shell.progress.slot(), count(finished, "level"));
        let note = format!("{finished} finished{}", if is_in_play { "  ·  in play" } else { "" });
        let colour = if is_in_play { Colour::GOLD } else { Colour::PAPER };
        ListRow::new("icon/play", colour, format!("{slot}. {place}"), note).ending_in(RowEnd::Erase)
    }

    fn skin(&self, shell: &Shell) -> Skin {
        world_reached(shell, self.game(shell, self.list.chosen())).map_or(Skin::default(), |it| it.folder.skin)
    }
}

fn world_reached<'a>(shell: &'a Shell, game: &Progress) -> Option<&'a Chapter> {
    Some(shell.library.find(shell.library.to_continue(game)?.id())?.0)
}

/// A new game starts with its first level, and any other on the map.
fn play(shell: &mut Shell, slot: SaveSlot) -> Go {
    if slot != shell.progress.slot() {
        shell.progress = Progress::in_slot(shell.home.data_folder(), slot);
        let remembered = shell.home.data_folder().map(|folder| slot.remember(folder)).transpose();
        shell.show_error("The game will not start in this slot next time", remembered);
    }
    let first = shell.library.to_continue(&shell.progress).filter(|_| shell.progress.is_empty());
    Go::Visit(first.map_or(Destination::Map, |entry| Destination::Level(entry.id().to_owned())))
}

fn ask_to_erase(slot: SaveSlot) -> Go {
    let body = "Its levels, shards and time trials start afresh. \
                The old files move to a hidden folder, .removed, in the game's data folder.";
    Question::ask(format!("Erase game {slot}?"), body, ["Erase", "Keep it"], move |shell| {
        let folder = shell.home.data_folder().ok_or_else(Diagnostic::no_home)?;
        slot.erase(folder)?;
        if slot == shell.progress.slot() {
            shell.progress = Progress::in_slot(Some(folder), slot);
        }
        Ok(Go::Back)
    })
}

impl Screen for SavedGames {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        let (action, index) = (self.list.update(shell), self.list.chosen());
        match action.map(|action| self.row(shell, index).end.meaning_of(action, shell)) {
            Some(MenuAction::Accept) => play(shell, SaveSlot::ALL[index]),
            Some(MenuAction::Erase) if !self.game(shell, index).is_empty() => ask_to_erase(SaveSlot::ALL[index]),
            Some(MenuAction::Back) => Go::Visit(Destination::Title),
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_beneath(canvas, shell);
        let game = self.game(shell, self.list.chosen());
        sprite("fx/glow").at(CLOCK_CENTRE + vec2(0.0, 40.0)).scale(900.0).tint(Colour::INK).draw(canvas);
        ClockPart::all(&shell.library, game).iter().for_each(|part| part.draw(canvas, CLOCK_CENTRE, CLOCK_SCALE, 0.0));
        let figures = Style { size: 22.0, ..SMALL }.centred().shadowed();
        widgets::tally(canvas, shell.library.shards(game), vec2(CLOCK_CENTRE.x, 610.0), figures);

        let at = self.list.draw(canvas, "Saved games", accent(self.skin(shell)), |index| self.row(shell, index));
        canvas.text("Each saves itself as you play", at, SMALL.centred().colour(FAINT));
        let prompts: &[_] = if game.is_empty() {
            &[("accept", "Begin"), ("back", "Title")]
        } else {
            &[("accept", "Continue"), ("erase", "Erase"), ("back", "Title")]
        };
        widgets::prompts(canvas, shell, prompts);
    }

    fn draw_beneath(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_backdrop(canvas, self.skin(shell), self.age * 0.8, self.age);
        canvas.fill(STAGE, Colour::INK.fade(0.35));
    }

    fn status(&self) -> String {
        format!("saved games: {}", SaveSlot::ALL[self.list.chosen()])
    }

    fn uncovered(&mut self, shell: &mut Shell) {
        self.others = SaveSlot::ALL.map(|slot| Progress::in_slot(shell.home.data_folder(), slot)).into();
        self.others.iter_mut().filter_map(Progress::take_notice).for_each(|notice| shell.notices.announce(notice));
    }
}
