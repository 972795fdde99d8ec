//! The end of a trial: its time, its medal and its splits.

use glam::vec2;
use strum::IntoEnumIterator;

use super::figures::{draw_medal, draw_time, lead, race_time};
use super::timer::Split;
use crate::audio::MenuSound;
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::common::words::capitalised;
use crate::storage::trials::{CourseRun, Medal, Rival, Standings, TrialCourse};
use crate::ui::Shell;
use crate::ui::widgets::{self, FAINT, MIDDLE, Menu, MenuAction, MenuLayout, SMALL, STAGE};
use crate::view::{Align, Canvas, Colour, Font, Style, sprite};

const PANEL: Rect = Rect { min: vec2(190.0, 70.0), max: vec2(1090.0, 640.0) };
/// The middle of the left half, and the ends of the table in the right one.
const LEFT: f32 = 420.0;
const TABLE: [f32; 2] = [660.0, 1030.0];
const MAX_SPLITS: usize = 12;
/// A jump or a run that was meant for the level must not choose from the menu.
const INPUT_DELAY: f32 = 0.4;
const MEDAL_DELAY: f32 = 0.3;

pub enum ResultChoice {
    Again,
    Leave,
}

pub struct TrialResult {
    title: String,
    ticks: u32,
    medal: Option<Medal>,
    /// The next medal up, and its time.
    next: Option<(Medal, u32)>,
    /// The best time before this run.
    earlier: Option<u32>,
    rival: Rival,
    splits: Vec<Split>,
    menu: Menu,
    age: f32,
}

impl TrialResult {
    /// The standings are those from before this run.
    pub fn new(course: &TrialCourse, run: &CourseRun, standings: &Standings, rival: &Rival) -> Self {
        let (ticks, medal) = (run.ticks(), standings.medal_for(run.ticks()));
        let next = Medal::iter().find(|&next| Some(next) > medal).zip(standings.time_of(&Rival::Author));
        Self {
            title: course.title.clone(),
            next: next.map(|(next, author)| (next, next.target(author))),
            earlier: standings.time_of(&Rival::OwnBest),
            rival: rival.clone(),
            splits: splits(course, run, standings.run_of(rival)),
            menu: Menu::new(MenuLayout::row(vec2(MIDDLE, PANEL.max.y - 52.0), vec2(280.0, 48.0), 2), 0),
            age: 0.0,
            ticks,
            medal,
        }
    }

    fn is_best(&self) -> bool {
        self.earlier.is_none_or(|earlier| self.ticks < earlier)
    }

    pub fn update(&mut self, shell: &mut Shell) -> Option<ResultChoice> {
        if (MEDAL_DELAY - shell.seconds..MEDAL_DELAY).contains(&self.age) && self.is_best() {
            shell.audio.menu(if self.medal.is_some() { MenuSound::Medal } else { MenuSound::Best });
        }
        self.age += shell.seconds;
        if self.age < INPUT_DELAY {
            shell.controls.stop_repeating();
            return None;
        }
        match self.menu.update(shell, 2)? {
            MenuAction::Accept if self.menu.chosen == 0 => Some(ResultChoice::Again),
            MenuAction::Accept | MenuAction::Back => Some(ResultChoice::Leave),
            MenuAction::Adjust(_) | MenuAction::Erase => None,
        }
    }

    pub fn status(&self) -> String {
        let (medal, best) =
            (self.medal.map_or("no medal", Medal::name), if self.is_best() { ", a new best" } else { "" });
        if self.age < INPUT_DELAY {
            "arrived".into()
        } else {
            format!("result {}, {medal}{best}", race_time(self.ticks))
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        canvas.faded(smoothstep(self.age / 0.2), |canvas| {
            canvas.fill(STAGE, Colour::INK.fade(0.5));
            canvas.panel(PANEL);
            widgets::heading(canvas, &self.title, vec2(MIDDLE, PANEL.min.y + 52.0), 38.0, 760.0, Colour::GOLD);
            self.draw_medal(canvas);
            self.draw_verdict(canvas);
            self.draw_splits(canvas);
            self.menu.draw_words(canvas, &["Race again", "Time trials"], 26.0);
            widgets::prompts(canvas, shell, &[("accept", "Choose"), ("back", "Time trials")]);
        });
    }

    fn draw_medal(&self, canvas: &mut Canvas) {
        let (at, arrived) = (vec2(LEFT, 280.0), smoothstep((self.age - MEDAL_DELAY) / 0.3));
        let Some(medal) = self.medal else {
            return sprite("icon/stopwatch").at(at).scale(130.0).tint(FAINT).draw(canvas);
        };
        canvas.faded(arrived, |canvas| {
            sprite("fx/glow").at(at).scale(380.0).tint(Colour::GOLD).glow(1.0).fade(0.3).draw(canvas);
            draw_medal(canvas, medal, at, 160.0 + 120.0 * (1.0 - arrived), true);
        });
    }

    fn draw_verdict(&self, canvas: &mut Canvas) {
        canvas.text(&race_time(self.ticks), vec2(LEFT, 410.0), Style::new(Font::Interface, 52.0).centred());
        let (verdict, colour) = match self.earlier {
            None => ("Your first result".into(), Colour::GOLD),
            Some(earlier) if self.is_best() => (format!("A new best  {}", lead(self.ticks, earlier).0), Colour::GOLD),
            Some(earlier) => (format!("Your best is {}", race_time(earlier)), Colour::PAPER),
        };
        widgets::fitted(
            canvas,
            &verdict,
            vec2(LEFT, 464.0),
            400.0,
            Style::new(Font::Title, 27.0).centred().colour(colour),
        );
        let won = self.medal.map(|medal| format!("{} medal", capitalised(medal.name())));
        let next = self.next.map(|(medal, ticks)| format!("{} at {}", capitalised(medal.name()), race_time(ticks)));
        let medals = won.into_iter().chain(next).collect::<Vec<_>>().join("  ·  ");
        widgets::fitted(canvas, &medals, vec2(LEFT, 504.0), 400.0, canvas.reading(SMALL).centred().colour(FAINT));
    }

    fn draw_splits(&self, canvas: &mut Canvas) {
        let ([left, right], row) = (TABLE, (324.0 / self.splits.len() as f32).min(32.0));
        let top = 366.0 - row * self.splits.len() as f32 / 2.0;
        let style = Style { size: (17.0 * canvas.text_scale).min(21.0), ..SMALL };
        let has_rival = self.splits.iter().any(|split| split.rival.is_some());
        let heading = if has_rival { format!("Splits  ·  ghost: {}", self.rival.name()) } else { "Splits".into() };
        canvas.text(&canvas.elide(&heading, right - left, style), vec2(left, top - 6.0), style.colour(FAINT));
        canvas.line(vec2(left, top + 12.0), vec2(right, top + 12.0), 1.0, Colour::GOLD.fade(0.4));
        let times = right - if has_rival { 96.0 } else { 0.0 };
        for (place, split) in (1_u8..).zip(&self.splits) {
            let y = top + row * f32::from(place);
            canvas.text(&canvas.elide(&split.name, times - left - 96.0, style), vec2(left, y), style);
            draw_time(canvas, split.ticks, vec2(times, y), style);
            if let Some((text, colour)) = split.rival.map(|rival| lead(split.ticks, rival)) {
                canvas.text(&text, vec2(right, y), style.align(Align::Right).colour(colour));
            }
        }
    }
}

/// At each shard of one level, at each level of one world, or at each world. Of too many, it gives the last.
fn splits(course: &TrialCourse, run: &CourseRun, rival: Option<&CourseRun>) -> Vec<Split> {
    let exit = |name: &str, leg: usize| Split {
        name: name.to_owned(),
        ticks: run.legs()[leg].finished_at,
        rival: rival.map(|rival| rival.legs()[leg].finished_at),
    };
    let levels = course.levels.iter().enumerate();
    let mut splits: Vec<Split> = match &course.levels[..] {
        [_] => {
            let shard = |shard| Split {
                name: format!("Shard {}", shard + 1),
                ticks: run.shard_time(0, shard).unwrap_or_default(),
                rival: rival.and_then(|rival| rival.shard_time(0, shard)),
            };
            (0..run.legs()[0].run.splits.len()).map(shard).chain([exit("Exit", 0)]).collect()
        }
        [first, .., last] if first.world == last.world => levels.map(|(leg, level)| exit(&level.name, leg)).collect(),
        all => {
            let ends = levels.filter(|&(leg, level)| all.get(leg + 1).is_none_or(|next| next.world != level.world));
            ends.map(|(leg, level)| exit(&level.world, leg)).collect()
        }
    };
    splits.split_off(splits.len().saturating_sub(MAX_SPLITS))
}
