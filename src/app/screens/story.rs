//! A world's few lines of story, told one after another over its landscape.

use glam::vec2;

use super::painted_story::PaintedStory;
use super::story_picture::StoryPicture;
use crate::audio::{MenuSound, MusicTrack};
use crate::common::easing::smoothstep;
use crate::storage::catalogue::{Skin, WorldFolder};
use crate::storage::progress::WorldRecord;
use crate::ui::Shell;
use crate::ui::controls::Nav;
use crate::ui::widgets::{self, MIDDLE};
use crate::ui::{Destination, Go, Opener, Screen, opener};
use crate::view::{Canvas, Font, Style, accent, draw_backdrop};

const LINES_TO_A_PAGE: usize = 4;
const FIRST_LINE_SECONDS: f32 = 0.7;
const LINE_SECONDS: f32 = 1.7;
const WIDTH: f32 = 1120.0;
const LAST_LINE: f32 = 636.0;
const WORDS: Style = Style::new(Font::Story, 28.0).centred();
const GAP: f32 = 6.0;

pub struct Story {
    title: Option<String>,
    skin: Skin,
    /// This page's and those to come.
    lines: Vec<String>,
    then: Option<Opener>,
    age: f32,
    /// How many of the page's lines have appeared.
    told: f32,
}

impl Story {
    pub fn opening(world: &WorldFolder, then: Opener) -> Opener {
        Self::before(then, world.story.first().cloned(), world.skin, world.story.iter().skip(1).cloned().collect())
    }

    pub fn ending(world: &WorldFolder, then: Opener) -> Opener {
        match StoryPicture::of_ending(world) {
            Some(picture) => PaintedStory::before(then, None, picture, world.ending.clone()),
            None => Self::before(then, None, world.skin, world.ending.clone()),
        }
    }

    /// It counts as seen once it has begun.
    pub fn memory(world: &WorldFolder, then: Opener) -> Opener {
        let (title, lines) = (world.memory.first().cloned(), world.memory.iter().skip(1).cloned().collect());
        let memory = match StoryPicture::of_memory(world) {
            Some(picture) => PaintedStory::before(then, title, picture, lines),
            None => Self::before(then, title, world.skin, lines),
        };
        let seen = (world.id.clone(), WorldRecord { memory_seen: true, ..WorldRecord::default() });
        Box::new(move |shell| {
            shell.progress.note_worlds(vec![seen]);
            memory(shell)
        })
    }

    fn before(then: Opener, title: Option<String>, skin: Skin, lines: Vec<String>) -> Opener {
        if lines.is_empty() {
            return then;
        }
        opener(move |shell| {
            shell.audio.play_music(MusicTrack::of(skin));
            Ok(Self { title, skin, lines, then: Some(then), age: 0.0, told: -FIRST_LINE_SECONDS / LINE_SECONDS })
        })
    }

    fn page(&self) -> &[String] {
        &self.lines[..self.lines.len().min(LINES_TO_A_PAGE)]
    }

    fn is_page_told(&self) -> bool {
        self.told >= self.page().len() as f32 - 0.5
    }
}

impl Screen for Story {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.age += shell.seconds;
        self.told += shell.seconds / LINE_SECONDS;
        let skips = shell.controls.navs().contains(&Nav::Back);
        // It is told already if what follows could not be opened.
        if self.then.is_none() {
            return Go::Visit(Destination::Title);
        } else if !shell.controls.wants_to_skip() {
            return Go::Stay;
        } else if !skips && !self.is_page_told() {
            self.told = self.page().len() as f32;
            return Go::Stay;
        }
        shell.audio.menu(MenuSound::Accept);
        if skips || self.lines.len() <= LINES_TO_A_PAGE {
            return self.then.take().map_or(Go::Stay, Go::To);
        }
        self.lines.drain(..LINES_TO_A_PAGE);
        self.told = 0.0;
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        draw_backdrop(canvas, self.skin, self.age * 0.8, self.age);
        let style = canvas.reading(WORDS);
        let width = |line| widgets::balanced_width(canvas, shell, line, WIDTH, style);
        let lines: Vec<_> =
            self.page().iter().map(|line| canvas.caption(line, &shell.labels, width(line), style)).collect();
        let mut y =
            (LAST_LINE + WORDS.size * 1.55 - lines.iter().map(|line| line.size().y + GAP).sum::<f32>()).max(40.0);
        widgets::veil(canvas, y + 10.0, y - 190.0, 0.9);
        if let Some(title) = &self.title {
            widgets::veil(canvas, 0.0, 280.0, 0.5);
            widgets::heading(canvas, title, vec2(MIDDLE, 92.0), 66.0, 1100.0, accent(self.skin));
        }
        for (index, line) in lines.iter().enumerate() {
            let shown = smoothstep((self.told - index as f32) * 2.0);
            canvas.faded(shown, |canvas| line.draw(canvas, vec2(MIDDLE, y + 8.0 * (1.0 - shown))));
            y += line.size().y + GAP;
        }
        canvas.faded(smoothstep(self.age - 0.5), |canvas| {
            widgets::prompts(canvas, shell, &[("accept", "Go on"), ("back", "Skip")]);
        });
    }

    fn status(&self) -> String {
        format!("story: {}", self.title.as_deref().unwrap_or("ending"))
    }
}
