//! The title and its menu.

mod diorama;

use glam::vec2;

use super::options::Options;
use crate::audio::MusicTrack;
use crate::common::easing::smoothstep;
use crate::storage::catalogue::Skin;
use crate::ui::Shell;
use crate::ui::widgets::{self, MIDDLE, Menu, MenuAction, MenuLayout, SMALL};
use crate::ui::{Destination, Go, Screen};
use crate::view::{Align, Canvas, Colour, Font, Style, UI_SIZE, accent, sprite};
use diorama::Diorama;

/// The campaign is in the upper row, and all else in the lower.
const MENU_Y: [f32; 2] = [634.0, 682.0];

#[derive(Clone, Copy, PartialEq)]
enum TitleItem {
    Play,
    Map,
    Trials,
    SavedGames,
    TwoPlayers,
    Worlds,
    Workshop,
    Replays,
    Options,
    Credits,
    Quit,
}

pub struct Title {
    diorama: Diorama,
    skin: Skin,
    menu: Menu,
    age: f32,
}

impl Title {
    /// It is set in the world that the player has reached.
    pub fn new(shell: &mut Shell) -> Self {
        shell.open_campaign();
        shell.came_by_map = false;
        shell.audio.play_music(MusicTrack::Title);
        let world = shell.library.to_continue(&shell.progress).and_then(|entry| shell.library.find(entry.id()));
        let skin = world.map_or(Skin::default(), |(chapter, _)| chapter.folder.skin);
        Self { diorama: Diorama::new(skin), skin, menu: menu(shell), age: 0.0 }
    }
}

fn items(shell: &Shell) -> Vec<(TitleItem, &'static str)> {
    let has_begun = shell.library.chapters.iter().any(|chapter| chapter.is_visited(&shell.progress));
    let play = shell
        .library
        .to_continue(&shell.progress)
        .map(|_| (TitleItem::Play, if has_begun { "Continue" } else { "Begin" }));
    let rest = [
        (TitleItem::Map, "Map"),
        (TitleItem::Trials, "Trials"),
        (TitleItem::SavedGames, "New game / Load"),
        (TitleItem::TwoPlayers, "Two players"),
        (TitleItem::Worlds, "Worlds"),
        (TitleItem::Workshop, "Workshop"),
        (TitleItem::Replays, "Replays"),
        (TitleItem::Options, "Options"),
        (TitleItem::Credits, "Credits"),
        (TitleItem::Quit, "Quit"),
    ];
    play.into_iter().chain(rest).collect()
}

fn menu(shell: &Shell) -> Menu {
    let items = items(shell);
    let upper = items.iter().take_while(|item| item.0 != TitleItem::Worlds).count();
    let lower = MenuLayout::row(vec2(MIDDLE, MENU_Y[1]), vec2(160.0, 38.0), items.len() - upper);
    Menu::new(MenuLayout::row(vec2(MIDDLE, MENU_Y[0]), vec2(236.0, 50.0), upper).above(lower), 0)
}

impl Screen for Title {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        self.diorama.update(shell);
        let items = items(shell);
        match self.menu.update(shell, items.len()) {
            Some(MenuAction::Accept) => (),
            Some(MenuAction::Back) => {
                self.menu.chosen = items.len() - 1;
                return Go::Stay;
            }
            _ => return Go::Stay,
        }
        match items[self.menu.chosen].0 {
            TitleItem::Play => shell
                .library
                .to_continue(&shell.progress)
                .map_or(Go::Stay, |it| Go::Visit(Destination::Level(it.id().into()))),
            TitleItem::Map => Go::Visit(Destination::Map),
            TitleItem::Trials => Go::Visit(Destination::Trials(None)),
            TitleItem::SavedGames => Go::Visit(Destination::SavedGames),
            TitleItem::TwoPlayers => Go::Visit(Destination::TwoPlayers),
            TitleItem::Worlds => Go::Visit(Destination::Worlds(None)),
            TitleItem::Workshop => Go::Visit(Destination::Workshop(None)),
            TitleItem::Replays => Go::Visit(Destination::Replays),
            TitleItem::Options => Go::Push(Box::new(Options::default())),
            TitleItem::Credits => Go::Visit(Destination::Credits),
            TitleItem::Quit => Go::Quit,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.diorama.draw(canvas, shell);
        widgets::veil(canvas, 0.0, 300.0, 0.5);
        widgets::veil(canvas, 630.0, 550.0, 0.8);
        let name = Style::new(Font::Title, 118.0).centred();
        let at = vec2(MIDDLE, 104.0);
        canvas.text("Erstwhile", at + vec2(0.0, 3.0), name.colour(Colour::INK.fade(0.5)));
        // The name arrives as the hero does in a rewind, trailing where it has been.
        let trail = 1.0 - smoothstep(self.age / 1.6);
        for echo in [3.0, 2.0, 1.0].into_iter().filter(|_| trail > 0.0) {
            canvas.text(
                "Erstwhile",
                at + vec2(echo * 26.0 * trail, 0.0),
                name.colour(Colour::GOLD.fade(0.4 * trail / echo)),
            );
        }
        canvas.text("Erstwhile", at, name);
        sprite("ui/divider").at(at + vec2(0.0, 84.0)).scale(92.0).tint(accent(self.skin)).draw(canvas);

        self.menu.draw_words(canvas, &items(shell).iter().map(|item| item.1).collect::<Vec<_>>(), 27.0);
        let shards = shell.library.shards(&shell.progress);
        if shards.0 > 0 {
            widgets::tally(
                canvas,
                shards,
                vec2(UI_SIZE.x - 36.0, 38.0),
                Style { size: 18.0, ..SMALL }.align(Align::Right).shadowed(),
            );
        }
        let version = Style { size: 13.0, ..SMALL }.align(Align::Right).colour(Colour::PAPER.fade(0.5));
        canvas.text(env!("CARGO_PKG_VERSION"), UI_SIZE - vec2(14.0, 14.0), version);
    }

    fn draw_beneath(&self, canvas: &mut Canvas, shell: &Shell) {
        self.diorama.draw(canvas, shell);
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        let chosen = self.menu.chosen;
        self.menu = menu(shell);
        self.menu.chosen = chosen;
    }

    fn status(&self) -> String {
        "title".into()
    }
}
