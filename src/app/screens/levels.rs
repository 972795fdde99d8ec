//! The levels of one stop on the map, listed beside a live view of the chosen one.

use std::time::Duration;

use glam::{Vec2, vec2};

use super::campaign;
use super::map::{MapStop, WorldMap};
use super::story::Story;
use crate::audio::MusicTrack;
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::input::Input;
use crate::game::level::Theme;
use crate::game::sim::Sim;
use crate::storage::catalogue::WorldFolder;
use crate::storage::library::{LevelEntry, count_shards};
use crate::storage::notice::Notice;
use crate::ui::Shell;
use crate::ui::stepper::Stepper;
use crate::ui::widgets::{self, FAINT, Menu, MenuAction, MenuLayout, SMALL, STAGE};
use crate::ui::{Go, Screen, opener};
use crate::view::{Align, Canvas, Colour, Font, Overlay, Style, UI_SIZE, View, accent, draw_backdrop, sprite};

const COLUMN: f32 = 1000.0;
const ROW: Vec2 = vec2(410.0, 56.0);
const MAX_ROWS: usize = 8;
/// The part of the panel above the list.
const HEAD: f32 = 140.0;
/// A level is read only once the choice has rested on it for this long.
const PREVIEW_DELAY: f32 = 0.12;

pub struct Levels {
    stop: MapStop,
    theme: Theme,
    entries: Vec<LevelEntry>,
    /// The world whose story can be read again, from a last row.
    story: Option<WorldFolder>,
    menu: Menu,
    panel: Rect,
    preview: Option<(Sim, View)>,
    /// The row that is previewed, or is about to be, and for how long it has been chosen.
    rested: (usize, f32),
    stepper: Stepper,
    age: f32,
}

impl Levels {
    pub fn new(shell: &mut Shell, stop: MapStop) -> Self {
        let entries = stop.entries(&shell.library);
        let current = shell.library.to_continue(&shell.progress).map(LevelEntry::id);
        let chosen = entries.map(LevelEntry::id).position(|id| Some(id) == current).unwrap_or(0);
        Self::showing(shell, stop, chosen)
    }

    fn showing(shell: &mut Shell, stop: MapStop, chosen: usize) -> Self {
        let entries: Vec<LevelEntry> = stop.entries(&shell.library).cloned().collect();
        let world = stop.chapters(&shell.library).next().map(|chapter| chapter.folder.clone());
        let theme = world.as_ref().map_or(Theme::default(), |world| world.theme);
        let story = world.filter(|world| stop.place.is_some() && !world.story.is_empty());
        let rows = entries.len() + usize::from(story.is_some());
        let (chosen, visible) = (chosen.min(rows.saturating_sub(1)), rows.clamp(1, MAX_ROWS));
        let panel = Rect::around(vec2(COLUMN, 344.0), vec2(ROW.x + 70.0, HEAD + ROW.y * visible as f32 + 30.0) / 2.0);
        let menu = Menu::new(MenuLayout::column(vec2(COLUMN, panel.min.y + HEAD + ROW.y / 2.0), ROW, visible), chosen);
        shell.audio.play_music(MusicTrack::Of(theme));
        let (preview, stepper, age) = Default::default();
        let mut levels =
            Self { stop, theme, entries, story, menu, panel, preview, rested: (chosen, 1.0), stepper, age };
        levels.load_preview(shell);
        levels
    }

    fn rows(&self) -> usize {
        self.entries.len() + usize::from(self.story.is_some())
    }

    fn playable(&self, shell: &Shell) -> Option<&LevelEntry> {
        let entry = self.entries.get(self.menu.chosen)?;
        (entry.diagnostic.is_none() && shell.library.is_open(entry.id(), &shell.progress)).then_some(entry)
    }

    fn load_preview(&mut self, shell: &Shell) {
        self.preview = self.playable(shell).and_then(|entry| {
            let sim = Sim::new(entry.file.load().ok()?, shell.config().clone());
            let view = View::new(&sim, entry.file.theme(sim.level()));
            Some((sim, view))
        });
    }

    fn accept(&self, shell: &Shell) -> Go {
        let stop = self.stop.clone();
        match (self.playable(shell), &self.story) {
            (Some(entry), _) => Go::To(campaign::enter(shell, entry)),
            (_, Some(world)) if self.menu.chosen == self.entries.len() => {
                Go::To(Story::opening(world, opener(|shell| Ok(Self::new(shell, stop)))))
            }
            _ => Go::Stay,
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, shell: &Shell, index: usize, area: Rect) {
        let (left, right) = (vec2(area.min.x + 30.0, area.centre().y), vec2(area.max.x - 22.0, area.centre().y));
        let name = Style::new(Font::Title, 24.0).colour(self.menu.colour(index));
        let Some(entry) = self.entries.get(index) else {
            canvas.text(
                "Read the story again",
                area.centre(),
                Style { font: Font::Story, size: 22.0, ..name }.centred(),
            );
            return;
        };
        let (record, is_open) = (shell.progress.of(entry.id()), shell.library.is_open(entry.id(), &shell.progress));
        let (icon, colour, note) = match record.unwrap_or_default() {
            _ if entry.diagnostic.is_some() => ("icon/refusal", Colour::WARNING, "has a mistake".into()),
            _ if !is_open => ("icon/lock", FAINT.fade(0.6), String::new()),
            done if done.finished => {
                ("icon/tick", Colour::GOLD, done.best_ticks.map(widgets::clock_time).unwrap_or_default())
            }
            done if done.skipped => ("icon/chevron", FAINT, "skipped".into()),
            _ => ("icon/play", Colour::PAPER, String::new()),
        };
        let world = shell.library.find(entry.id()).filter(|_| self.stop.place.is_none()).map(|it| &*it.0.folder.title);
        let note: Vec<&str> = world.into_iter().chain([&*note]).filter(|part| !part.is_empty()).collect();
        sprite(icon).at(left).scale(22.0).tint(colour).draw(canvas);
        let name = if is_open { name } else { name.colour(name.colour.fade(0.5)) };
        let at = left + vec2(26.0, if note.is_empty() { 0.0 } else { -8.0 });
        widgets::fitted(canvas, &entry.name, at, 262.0, name);
        let small = Style { size: 13.0, ..SMALL }.colour(FAINT);
        canvas.text(&canvas.elide(&note.join("  ·  "), 256.0, small), at + vec2(0.0, 22.0), small);
        if is_open && entry.shards > 0 {
            widgets::tally(
                canvas,
                (entry.shards_found(&shell.progress), entry.shards),
                right,
                SMALL.align(Align::Right),
            );
        }
    }
}

impl Screen for Levels {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        let choice = self.menu.update(shell, self.rows());
        let before = if self.rested.0 == self.menu.chosen { self.rested.1 } else { 0.0 };
        self.rested = (self.menu.chosen, before + shell.seconds);
        if before < PREVIEW_DELAY && self.rested.1 >= PREVIEW_DELAY {
            self.load_preview(shell);
        }
        if let Some((sim, view)) = &mut self.preview {
            for _ in 0..self.stepper.advance(shell.seconds, 1.0) {
                // A hero who is left standing may be killed, and the picture would go dark.
                if sim.player().1.is_alive() {
                    sim.tick(Input::default());
                    view.observe(sim);
                }
            }
        }
        match choice {
            Some(MenuAction::Accept) => self.accept(shell),
            Some(MenuAction::Back) => WorldMap::at(self.entries.first().map_or("", LevelEntry::id)),
            _ => Go::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        if let Some((sim, view)) = &self.preview {
            let overlay = Overlay { labels: &shell.labels, hud: false, debug: false, tick_time: Duration::ZERO };
            view.draw(canvas, sim, if sim.player().1.is_alive() { self.stepper.alpha() } else { 1.0 }, &overlay);
        } else {
            draw_backdrop(canvas, self.theme, 0.0, self.age);
        }
        let dip = 1.0 - (self.rested.1 - PREVIEW_DELAY).abs() / PREVIEW_DELAY;
        canvas.faded(0.3 * smoothstep(dip), |canvas| canvas.fill(STAGE, Colour::INK));
        if let Some(diagnostic) = self.entries.get(self.menu.chosen).and_then(|entry| entry.diagnostic.clone()) {
            Notice::new("This level cannot be played", diagnostic).draw(canvas, vec2(40.0, UI_SIZE.y / 3.0), 690.0);
        }
        canvas.panel(self.panel);
        let top = vec2(COLUMN, self.panel.min.y);
        widgets::heading(canvas, &self.stop.title, top + vec2(0.0, 50.0), 38.0, ROW.x, accent(self.theme));
        let shards = count_shards(&self.entries, &shell.progress);
        if shards.1 > 0 {
            widgets::tally(canvas, shards, top + vec2(0.0, 116.0), SMALL.centred());
        }
        self.menu.draw(canvas, self.rows(), |canvas, index, area| self.draw_row(canvas, shell, index, area));
        widgets::prompts(canvas, shell, &[("accept", "Play"), ("back", "Map")]);
    }

    fn status(&self) -> String {
        format!("levels: {}", self.entries.get(self.menu.chosen).map_or("story", |entry| &entry.name))
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        let stop = MapStop::all(&shell.library).into_iter().find(|stop| stop.place == self.stop.place);
        *self =
            Self { age: self.age, ..Self::showing(shell, stop.unwrap_or_else(|| self.stop.clone()), self.menu.chosen) };
    }
}
