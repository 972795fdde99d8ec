//! The world map, where the hero walks the road from world to world.

mod growing_clock;
mod island;
mod markers;

use glam::{Vec2, vec2};

use crate::audio::{MenuSound, MusicTrack};
use crate::common::easing::approach;
use crate::common::geometry::Rect;
use crate::storage::library::LevelEntry;
use crate::storage::locks::ShutGate;
use crate::ui::controls::Nav;
use crate::ui::widgets::{self, MIDDLE, SMALL, STAGE};
use crate::ui::{Destination, Go, Opener, Screen, Shell};
use crate::view::{Canvas, Colour, Font, Picture, Sprite, Style, frame, sprite};
use growing_clock::GrowingClock;
pub use island::MapStop;
use island::along_road;

/// In places a second. A longer walk is faster.
const PACE: f32 = 0.9;
/// The mouse chooses a stop from this near.
const REACH: f32 = 64.0;
const HERO_SCALE: f32 = 40.0;

pub struct WorldMap {
    picture: Picture,
    stops: Vec<MapStop>,
    chosen: usize,
    /// The chosen stop's, if it is shut.
    gate: Option<ShutGate>,
    clock: GrowingClock,
    /// What follows by itself, once the clock has settled.
    then: Option<Opener>,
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
        let stops = MapStop::all(&shell.library);
        let clock = GrowingClock::new(shell, &stops);
        let mut map =
            Self { picture, stops, chosen: 0, gate: None, clock, then: None, hero: 0.0, facing: 1.0, age: 0.0 };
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

    /// The map is only watched, until the clock has taken in its new shards.
    pub fn leading_to(self, then: Opener) -> Self {
        Self { then: Some(then), ..self }
    }

    /// While the harbour is chosen, the hero waits at the nearest world.
    fn goal(&self) -> f32 {
        self.stops.get(self.chosen).and_then(|stop| stop.place).map_or(self.hero.round(), |place| place as f32)
    }

    /// A world that is new to the player starts at once, with its story. A shut one leads nowhere.
    fn enter(&self, shell: &mut Shell) -> Option<Destination> {
        let stop = &self.stops[self.chosen];
        if !stop.is_open(&shell.library, &shell.progress) {
            shell.audio.menu(MenuSound::Back);
            return None;
        }
        let world = stop.chapters(&shell.library).next().filter(|_| stop.place.is_some());
        let is_through_gate =
            world.is_some_and(|it| it.folder.gates.contains_key(&0) && !it.is_visited(&shell.progress));
        shell.audio.menu(if is_through_gate { MenuSound::Gate } else { MenuSound::Accept });
        let Some(world) = world else { return Some(Destination::Worlds(None)) };
        let is_playable =
            |entry: &&LevelEntry| entry.diagnostic.is_none() && shell.library.is_open(entry.id(), &shell.progress);
        Some(match world.entries.iter().find(is_playable) {
            Some(first) if !world.is_visited(&shell.progress) => Destination::Level(first.id().to_owned()),
            _ if world.has_new_memory(&shell.progress) => Destination::Memory(world.folder.id.clone()),
            _ => Destination::World(world.folder.id.clone()),
        })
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

impl Screen for WorldMap {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        self.clock.update(shell);
        if self.then.is_some() {
            return self
                .then
                .take_if(|_| self.clock.is_settled() || shell.controls.wants_to_skip())
                .map_or(Go::Stay, Go::To);
        }
        let is_reached = |&stop: &usize| self.stops[stop].is_reached(&shell.library, &shell.progress);
        let open: Vec<usize> = (0..self.stops.len()).filter(is_reached).collect();
        let (before, pointer) = (self.chosen, shell.controls.pointer);
        let pointed = open.iter().copied().find(|&stop| self.stops[stop].at().distance(pointer.at) < REACH);
        self.chosen = pointed.filter(|_| pointer.moved || pointer.clicked).unwrap_or(self.chosen);
        for nav in shell.controls.navs().to_vec() {
            let next = match nav {
                Nav::Right | Nav::Up => open.iter().find(|&&stop| stop > self.chosen).or(open.first()),
                Nav::Left | Nav::Down => open.iter().rfind(|&&stop| stop < self.chosen).or(open.last()),
                Nav::Accept if open.contains(&self.chosen) => match self.enter(shell) {
                    Some(destination) => return Go::Visit(destination),
                    None => None,
                },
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
            return self.enter(shell).map_or(Go::Stay, Go::Visit);
        }
        if self.chosen != before {
            shell.audio.menu(MenuSound::Move);
        }
        self.gate = self.stops.get(self.chosen).and_then(|stop| stop.shut_gate(&shell.library, &shell.progress));
        let (goal, from) = (self.goal(), along_road(self.hero));
        self.hero = approach(self.hero, goal, PACE * (1.0 + (goal - self.hero).abs()) * shell.seconds);
        let step = along_road(self.hero).x - from.x;
        self.facing = if step == 0.0 { self.facing } else { step.signum() };
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        self.picture.sprite().over(STAGE).draw(canvas);
        self.clock.draw(canvas, shell);
        let others = (0..self.stops.len()).filter(|&stop| stop != self.chosen);
        for index in others.chain((self.chosen < self.stops.len()).then_some(self.chosen)) {
            let stop = &self.stops[index];
            let has_hero = stop.place.is_some_and(|place| (place as f32 - self.hero).abs() <= 0.12);
            markers::StopMarker { stop, stops: &self.stops, is_chosen: index == self.chosen, has_hero, age: self.age }
                .draw(canvas, shell);
        }
        self.draw_hero(canvas);
        self.clock.draw_shards(canvas);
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
        let prompts: &[_] = match (&self.then, self.gate) {
            (Some(_), _) => &[("accept", "Go on")],
            (None, Some(_)) => &[("right", "Travel"), ("back", "Title")],
            (None, None) => &[("right", "Travel"), ("accept", "Visit"), ("back", "Title")],
        };
        widgets::prompts_at(canvas, shell, vec2(160.0 + 60.0 * canvas.text_scale, 680.0), prompts);
    }

    fn status(&self) -> String {
        let gate = self.gate.map_or(String::new(), |gate| format!(", shut, {} of {}", gate.found, gate.needed));
        format!("map: {}{gate}", self.stops.get(self.chosen).map_or("empty", |stop| &stop.title))
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        self.stops = MapStop::all(&shell.library);
        self.clock = GrowingClock::new(shell, &self.stops);
        self.chosen = self.chosen.min(self.stops.len().saturating_sub(1));
    }
}
