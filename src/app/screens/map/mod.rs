//! The world map, where the hero walks the road from world to world.

mod island;

use glam::{Vec2, vec2};

use crate::audio::{MenuSound, MusicTrack};
use crate::common::easing::approach;
use crate::common::geometry::Rect;
use crate::storage::library::{LevelEntry, count_shards};
use crate::storage::progress::Record;
use crate::ui::Shell;
use crate::ui::controls::Nav;
use crate::ui::widgets::{self, FAINT, MIDDLE, SMALL, STAGE};
use crate::ui::{Destination, Go, Screen};
use crate::view::{Canvas, Colour, Font, Picture, Sprite, Style, frame, sprite};
pub use island::MapStop;
use island::along_road;

/// In places a second. A longer walk is faster.
const PACE: f32 = 0.9;
/// The mouse chooses a stop from this near.
const REACH: f32 = 64.0;
const FIGURES: Style = Style { size: 14.0, ..SMALL }.centred();
const HERO_SCALE: f32 = 40.0;

pub struct WorldMap {
    picture: Picture,
    stops: Vec<MapStop>,
    chosen: usize,
    /// How many places along the road the hero is.
    hero: f32,
    facing: f32,
    age: f32,
}

impl WorldMap {
    /// The hero stands at this world, or else where the player left off.
    pub fn new(shell: &mut Shell, world: Option<&str>) -> Self {
        shell.open_campaign();
        shell.came_by_map = true;
        shell.audio.play_music(MusicTrack::Title);
        let picture = Picture::load("art/map.png").expect("the map is built in");
        let mut map =
            Self { picture, stops: MapStop::all(&shell.library), chosen: 0, hero: 0.0, facing: 1.0, age: 0.0 };
        let current = shell.library.to_continue(&shell.progress).and_then(|entry| shell.library.find(entry.id()));
        for id in [current.map(|(chapter, _)| &*chapter.folder.id), world].into_iter().flatten() {
            map = map.heading_for(id);
            map.hero = map.goal();
        }
        map
    }

    /// Sets the hero walking to this world.
    pub fn heading_for(self, world: &str) -> Self {
        let stop = self.stops.iter().position(|stop| stop.worlds.iter().any(|id| id == world));
        Self { chosen: stop.unwrap_or(self.chosen), ..self }
    }

    /// While the harbour is chosen, the hero waits at the nearest world.
    fn goal(&self) -> f32 {
        self.stops.get(self.chosen).and_then(|stop| stop.place).map_or(self.hero.round(), |place| place as f32)
    }

    fn is_open(&self, stop: usize, shell: &Shell) -> bool {
        self.stops[stop].entries(&shell.library).any(|entry| shell.library.is_open(entry.id(), &shell.progress))
    }

    /// A world that is new to the player starts at once, with its story.
    fn enter(&self, shell: &mut Shell) -> Go {
        shell.audio.menu(MenuSound::Accept);
        let stop = &self.stops[self.chosen];
        let Some(world) = stop.chapters(&shell.library).next().filter(|_| stop.place.is_some()) else {
            return Go::Visit(Destination::Worlds(None));
        };
        Go::Visit(match world.entries.iter().find(|entry| entry.diagnostic.is_none()) {
            Some(first) if !world.is_visited(&shell.progress) => Destination::Level(first.id().to_owned()),
            _ => Destination::World(world.folder.id.clone()),
        })
    }

    fn draw_stop(&self, canvas: &mut Canvas, shell: &Shell, index: usize) {
        let (stop, is_chosen) = (&self.stops[index], index == self.chosen);
        let at = stop.at();
        if !self.is_open(index, shell) {
            sprite("ui/medallion").at(at - vec2(0.0, 10.0)).scale(30.0).tint(FAINT).draw(canvas);
            return sprite("icon/lock").at(at - vec2(0.0, 10.0)).scale(22.0).tint(FAINT).draw(canvas);
        }
        if is_chosen {
            let pulse = 0.6 + 0.15 * (self.age * 3.0).sin();
            sprite("fx/glow").at(at).stretch(170.0, 110.0).tint(Colour::GOLD).fade(pulse).glow(1.0).draw(canvas);
        }
        if stop.place.is_none_or(|place| (place as f32 - self.hero).abs() > 0.12) {
            let passed = |entry: &LevelEntry| shell.progress.of(entry.id()).is_some_and(Record::is_passed);
            let icon = if stop.entries(&shell.library).all(passed) { "icon/tick" } else { "icon/play" };
            sprite("ui/medallion").at(at - vec2(0.0, 10.0)).scale(30.0).draw(canvas);
            sprite(icon).at(at - vec2(0.0, 10.0)).scale(20.0).tint(Colour::GOLD).draw(canvas);
        }
        let shards = count_shards(stop.entries(&shell.library), &shell.progress);
        if is_chosen || stop.place.is_none() {
            draw_plate(canvas, &stop.title, shards, at, is_chosen);
        } else if shards.1 > 0 {
            canvas.rounded(Rect::around(at + vec2(0.0, 30.0), vec2(38.0, 13.0)), 13.0, Colour::INK.fade(0.85));
            widgets::tally(canvas, shards, at + vec2(0.0, 30.0), FIGURES);
        }
    }

    fn draw_hero(&self, canvas: &mut Canvas) {
        let feet = along_road(self.hero) + vec2(0.0, 2.0);
        let pose = if self.hero == self.goal() {
            frame("hero/idle", (self.age * 3.0) as usize % 5)
        } else {
            frame("hero/run", (self.age * 20.0) as usize)
        };
        sprite("fx/glow").at(feet).stretch(44.0, 16.0).tint(Colour::INK).draw(canvas);
        let hero = pose.at(feet - Vec2::Y * 0.7 * HERO_SCALE).stretch(self.facing * HERO_SCALE, HERO_SCALE);
        let scarf = Sprite { bounds: Rect { min: vec2(0.0, -5.0), max: vec2(28.0, 5.0) }, ..sprite("hero/scarf") };
        let droop = if self.hero == self.goal() { 0.7 } else { 0.1 } + 0.12 * (self.age * 4.0).sin();
        scarf.at(hero.mark()).turn(droop).stretch(-self.facing, 1.0).draw(canvas);
        hero.draw(canvas);
    }
}

/// A world's name and shards, hung under its stop.
fn draw_plate(canvas: &mut Canvas, title: &str, shards: (usize, usize), stop: Vec2, is_chosen: bool) {
    let (size, colour) = if is_chosen { (24.0, Colour::GOLD) } else { (18.0, Colour::PAPER) };
    let style = Style::new(Font::Title, size).centred().colour(colour);
    let width = canvas.text_width(title, style).clamp(60.0, 240.0);
    let half = vec2(width + 36.0, size + if shards.1 > 0 { 42.0 } else { 22.0 }) / 2.0;
    let plate = Rect::around(vec2(stop.x.min(STAGE.max.x - 20.0 - half.x), stop.y + 19.0 + half.y), half);
    canvas.nine_slice(sprite("ui/panel"), plate, 0.25, 14.0, Colour::WHITE);
    widgets::fitted(canvas, title, vec2(plate.centre().x, plate.min.y + 11.0 + size / 2.0), width + 1.0, style);
    if shards.1 > 0 {
        widgets::tally(canvas, shards, vec2(plate.centre().x, plate.max.y - 19.0), FIGURES);
    }
}

impl Screen for WorldMap {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        let open: Vec<usize> = (0..self.stops.len()).filter(|&stop| self.is_open(stop, shell)).collect();
        let (before, pointer) = (self.chosen, shell.controls.pointer);
        let pointed = open.iter().copied().find(|&stop| self.stops[stop].at().distance(pointer.at) < REACH);
        self.chosen = pointed.filter(|_| pointer.moved || pointer.clicked).unwrap_or(self.chosen);
        for nav in shell.controls.navs().to_vec() {
            let next = match nav {
                Nav::Right | Nav::Up => open.iter().find(|&&stop| stop > self.chosen).or(open.first()),
                Nav::Left | Nav::Down => open.iter().rfind(|&&stop| stop < self.chosen).or(open.last()),
                Nav::Accept if open.contains(&self.chosen) => return self.enter(shell),
                Nav::Back => {
                    shell.audio.menu(MenuSound::Back);
                    return Go::Visit(Destination::Title);
                }
                Nav::First | Nav::PageUp => open.first(),
                Nav::Last | Nav::PageDown => open.last(),
                Nav::Accept | Nav::Erase | Nav::Type(_) => None,
            };
            self.chosen = next.copied().unwrap_or(self.chosen);
        }
        if pointer.clicked && pointed.is_some() {
            return self.enter(shell);
        }
        if self.chosen != before {
            shell.audio.menu(MenuSound::Move);
        }
        let (goal, from) = (self.goal(), along_road(self.hero));
        self.hero = approach(self.hero, goal, PACE * (1.0 + (goal - self.hero).abs()) * shell.seconds);
        let step = along_road(self.hero).x - from.x;
        self.facing = if step == 0.0 { self.facing } else { step.signum() };
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.picture.sprite().over(STAGE).draw(canvas);
        let others = (0..self.stops.len()).filter(|&stop| stop != self.chosen);
        others
            .chain((self.chosen < self.stops.len()).then_some(self.chosen))
            .for_each(|stop| self.draw_stop(canvas, shell, stop));
        self.draw_hero(canvas);
        let shards = shell.library.shards(&shell.progress);
        if shards.1 > 0 {
            let plate = Rect::around(vec2(104.0, 52.0), vec2(74.0, 24.0));
            canvas.nine_slice(sprite("ui/panel"), plate, 0.25, 16.0, Colour::WHITE);
            widgets::tally(canvas, shards, plate.centre(), Style { size: 18.0, ..SMALL }.centred());
        }
        if self.stops.is_empty() {
            canvas.panel(Rect::around(STAGE.centre(), vec2(300.0, 50.0)));
            canvas.text(
                "There are no levels in the levels folder.",
                vec2(MIDDLE, 360.0),
                Style::new(Font::Story, 30.0).centred(),
            );
        }
        widgets::prompts_at(
            canvas,
            shell,
            vec2(220.0, 680.0),
            &[("right", "Travel"), ("accept", "Visit"), ("back", "Title")],
        );
    }

    fn status(&self) -> String {
        format!("map: {}", self.stops.get(self.chosen).map_or("empty", |stop| &stop.title))
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        self.stops = MapStop::all(&shell.library);
        self.chosen = self.chosen.min(self.stops.len().saturating_sub(1));
    }
}
