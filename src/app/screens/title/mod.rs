//! The title and its menu.

mod diorama;

use glam::vec2;

use super::credits::Credits;
use super::map::Map;
use super::options::Options;
use super::{Go, Screen, campaign};
use crate::app::App;
use crate::app::widgets::{self, Choice, Layout, MIDDLE, Menu, SMALL};
use crate::audio::Piece;
use crate::ease::smoothstep;
use crate::level::Theme;
use crate::view::{Align, Canvas, Colour, Font, Style, UI_SIZE, accent, sprite};
use diorama::Diorama;

const MENU_Y: f32 = 662.0;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Play,
    Map,
    Options,
    Credits,
    Quit,
}

pub struct Title {
    diorama: Diorama,
    theme: Theme,
    menu: Menu,
    age: f32,
}

impl Title {
    /// It is set in the world that the player has reached.
    pub fn new(app: &mut App) -> Self {
        app.open_campaign();
        app.audio.play_music(Piece::Title);
        let world = app.library.to_continue(&app.progress).and_then(|entry| app.library.find(entry.id()));
        let theme = world.map_or(Theme::default(), |(chapter, _)| chapter.folder.theme);
        Self { diorama: Diorama::new(theme), theme, menu: menu(app), age: 0.0 }
    }
}

fn items(app: &App) -> Vec<(Item, &'static str)> {
    let has_begun = app.library.chapters.iter().any(|chapter| chapter.is_visited(&app.progress));
    let play =
        app.library.to_continue(&app.progress).map(|_| (Item::Play, if has_begun { "Continue" } else { "Begin" }));
    let rest = [(Item::Map, "World map"), (Item::Options, "Options"), (Item::Credits, "Credits"), (Item::Quit, "Quit")];
    play.into_iter().chain(rest).collect()
}

fn menu(app: &App) -> Menu {
    Menu::new(Layout::row(vec2(MIDDLE, MENU_Y), vec2(224.0, 52.0), items(app).len()), 0)
}

impl Screen for Title {
    fn update(&mut self, app: &mut App) -> Go {
        self.age += app.seconds;
        self.diorama.update(app);
        let items = items(app);
        match self.menu.update(app, items.len()) {
            Some(Choice::Accept) => (),
            Some(Choice::Back) => {
                self.menu.chosen = items.len() - 1;
                return Go::Stay;
            }
            _ => return Go::Stay,
        }
        match items[self.menu.chosen].0 {
            Item::Play => {
                app.library.to_continue(&app.progress).map_or(Go::Stay, |it| Go::To(campaign::enter(app, it)))
            }
            Item::Map => Go::to(|app| Map::new(app, None)),
            Item::Options => Go::Push(Box::new(Options::default())),
            Item::Credits => Go::to(Credits::new),
            Item::Quit => Go::Quit,
        }
    }

    fn draw(&self, canvas: &mut Canvas, app: &App) {
        self.diorama.draw(canvas, app);
        widgets::veil(canvas, 0.0, 300.0, 0.5);
        widgets::veil(canvas, 650.0, 570.0, 0.8);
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
        sprite("ui/divider").at(at + vec2(0.0, 84.0)).scale(92.0).tint(accent(self.theme)).draw(canvas);

        self.menu.draw_words(canvas, &items(app).iter().map(|item| item.1).collect::<Vec<_>>(), 29.0);
        let shards = app.library.shards(&app.progress);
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

    fn draw_beneath(&self, canvas: &mut Canvas, app: &App) {
        self.diorama.draw(canvas, app);
    }

    fn files_changed(&mut self, app: &mut App) {
        let chosen = self.menu.chosen;
        self.menu = menu(app);
        self.menu.chosen = chosen;
    }

    fn status(&self) -> String {
        "title".into()
    }
}
