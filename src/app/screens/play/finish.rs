//! The end of a level: the result, over a quick playback of the run that can be left at any moment.

use std::time::{Duration, Instant};

use glam::vec2;

use super::choices::{PlayChoice, PlayChoices};
use crate::app::screens::keepsakes;
use crate::audio::MenuSound;
use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::common::words::count;
use crate::game::input::Inputs;
use crate::game::level::spec::KeepsakeSpec;
use crate::game::recording::Recording;
use crate::game::sim::Sim;
use crate::game::time::ticks;
use crate::storage::catalogue::Skin;
use crate::ui::Shell;
use crate::ui::session::Session;
use crate::ui::stepper::Stepper;
use crate::ui::widgets::{self, FAINT, MIDDLE, Menu, MenuAction, MenuLayout, SMALL, STAGE};
use crate::view::{Align, Canvas, Colour, Font, Overlay, Style, UI_SIZE, View, frame, sprite};

/// The hero is seen to arrive before the playback starts.
const ARRIVAL_SECONDS: f32 = 0.9;
/// A jump or a run that was meant for the level must not choose from the menu.
const INPUT_DELAY_SECONDS: f32 = 0.4;
const FADE_SECONDS: f32 = 0.2;
/// Of the wait before the first move, only this much is shown.
const LEAD_IN_SECONDS: f32 = 1.0;
/// Of a longer run only the end is shown.
const LONGEST_PLAYBACK: f32 = 7.0;
/// The most of a frame that is spent on getting to that end.
const SEEK_BUDGET: Duration = Duration::from_millis(6);
const KEEPSAKE_DELAY_SECONDS: f32 = 0.5;
const TOP_BAR: f32 = 92.0;
const BOTTOM_BAR: f32 = 72.0;
const MAX_SHARDS_DRAWN: usize = 7;

pub struct Finish {
    sim: Sim,
    view: View,
    stepper: Stepper,
    speed: f32,
    /// The ticks that are played back.
    shown: std::ops::Range<u32>,
    /// How long the playback has been on the screen, negative until then.
    playing: f32,
    age: f32,
    /// The best time with every shard, before this run.
    best: Option<u32>,
    /// The most shards that an earlier run carried out, if they are being saved.
    record: Option<usize>,
    /// The one that this run carried out.
    keepsake: Option<KeepsakeSpec>,
    items: PlayChoices,
    menu: Menu,
}

impl Finish {
    pub fn new(session: &Session, skin: Skin, best: Option<u32>, record: Option<usize>, items: PlayChoices) -> Self {
        let (sim, end) = (session.attempt().clone(), session.sim().ticks());
        // Rewinds and freezes change the whole picture's colour, and must not flicker.
        let speed = if session.sim().config().accessibility.flashes { 3.0 } else { 1.5 };
        let layout = MenuLayout::row(vec2(MIDDLE, UI_SIZE.y - BOTTOM_BAR / 2.0), vec2(240.0, 44.0), items.len());
        let recording = session.recording();
        let first_move = (sim.ticks()..end).find(|&tick| recording.input_at(tick) != Inputs::default());
        let start = first_move.unwrap_or(0).saturating_sub(ticks(LEAD_IN_SECONDS)).max(sim.ticks());
        Self {
            view: View::new(&sim, skin),
            shown: start.max(end.saturating_sub(ticks(LONGEST_PLAYBACK * speed)))..end,
            stepper: Stepper::default(),
            playing: -ARRIVAL_SECONDS,
            age: 0.0,
            best,
            record,
            keepsake: sim.level().keepsake().filter(|_| session.sim().keepsake_taken()).map(|(_, spec)| spec.clone()),
            menu: Menu::new(layout, 0),
            sim,
            speed,
            items,
        }
    }

    /// Until it is, the level as it was won shows behind the result.
    pub fn is_replaying(&self) -> bool {
        self.playing >= 0.0
    }

    pub fn is_listening(&self) -> bool {
        self.age >= INPUT_DELAY_SECONDS
    }

    pub fn status(&self) -> &'static str {
        if self.keepsake.is_some() { "finished, with a keepsake" } else { "finished" }
    }

    fn tick(&mut self, recording: &Recording) {
        self.sim.tick(recording.input_at(self.sim.ticks()));
        self.view.observe(&self.sim);
    }

    pub fn update(&mut self, shell: &mut Shell, recording: &Recording) -> Option<PlayChoice> {
        if self.keepsake.is_some() && (self.age..self.age + shell.seconds).contains(&KEEPSAKE_DELAY_SECONDS) {
            shell.audio.menu(MenuSound::Best);
        }
        self.age += shell.seconds;
        let began = Instant::now();
        while self.sim.ticks() < self.shown.start && began.elapsed() < SEEK_BUDGET {
            self.tick(recording);
        }
        if self.sim.ticks() >= self.shown.start || self.playing + shell.seconds < -FADE_SECONDS {
            self.playing += shell.seconds;
        }
        if self.playing >= 0.0 {
            let speed = if self.sim.ticks() < self.shown.end { self.speed } else { 1.0 };
            (0..self.stepper.advance(shell.seconds, speed)).for_each(|_| self.tick(recording));
        }
        if !self.is_listening() {
            shell.controls.stop_repeating();
            return None;
        }
        match self.menu.update(shell, self.items.len())? {
            MenuAction::Accept => Some(self.items[self.menu.chosen].0),
            MenuAction::Back => Some(self.items[0].0),
            MenuAction::Adjust(_) | MenuAction::Erase => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, session: &Session) {
        if self.is_replaying() {
            let overlay = Overlay { labels: &shell.labels, hud: false, debug: false, tick_time: Duration::ZERO };
            self.view.draw(canvas, &self.sim, self.stepper.alpha(), &overlay);
            self.view.draw_shards_left(canvas, &self.sim, self.stepper.alpha(), &shell.labels, session.sim());
        }
        if self.playing.abs() < FADE_SECONDS {
            canvas.fill(STAGE, Colour::INK.fade(smoothstep(1.0 - self.playing.abs() / FADE_SECONDS)));
        }
        canvas.faded(smoothstep(self.age / INPUT_DELAY_SECONDS), |canvas| {
            self.draw_bars(canvas);
            self.draw_result(canvas, session);
            if let Some(text) = self.left_behind(session.sim()) {
                super::pieces::advice(canvas, shell, &text, vec2(MIDDLE, TOP_BAR + 36.0));
            }
            self.menu.draw_words(canvas, &self.items.iter().map(|item| item.1).collect::<Vec<_>>(), 25.0);
        });
        if let Some(keepsake) = &self.keepsake {
            let risen = smoothstep((self.age - KEEPSAKE_DELAY_SECONDS) / 0.4);
            let centre = vec2(MIDDLE, 274.0 - 14.0 * risen);
            canvas.faded(risen, |canvas| keepsakes::draw_card(canvas, keepsake, centre, 800.0 * canvas.text_scale));
        }
    }

    fn left_behind(&self, end: &Sim) -> Option<String> {
        let (taken, all) = (end.shards_taken(), end.level().shard_count());
        let sequel = match self.record {
            Some(record) if record >= all => " You already have them all from an earlier run.".into(),
            Some(record) if record > taken => format!(" You keep the {record} from an earlier run."),
            Some(_) if all == 2 => " To keep both, carry them out in one run.".into(),
            Some(_) if all > 2 => format!(" To keep all {all}, carry them out in one run."),
            Some(_) | None => String::new(),
        };
        (taken < all).then(|| format!("{} left behind.{sequel}", count(all - taken, "shard")))
    }

    /// The lower one's rule fills as the playback goes.
    fn draw_bars(&self, canvas: &mut Canvas) {
        let (bar, rule, low) = (Colour::INK.fade(0.88), Colour::GOLD.fade(0.45), UI_SIZE.y - BOTTOM_BAR);
        canvas.fill(Rect { max: vec2(UI_SIZE.x, TOP_BAR), ..STAGE }, bar);
        canvas.fill(Rect { min: vec2(0.0, low), ..STAGE }, bar);
        for y in [TOP_BAR, low] {
            canvas.line(vec2(0.0, y), vec2(UI_SIZE.x, y), 1.0, rule);
        }
        if self.playing >= 0.0 && self.sim.ticks() < self.shown.end {
            let done = (self.sim.ticks() - self.shown.start) as f32 / self.shown.len() as f32;
            canvas.line(vec2(0.0, low), vec2(UI_SIZE.x * done, low), 3.0, Colour::GOLD);
            let at = vec2(48.0, low + BOTTOM_BAR / 2.0);
            sprite("icon/rewind").at(at).stretch(-20.0, 20.0).tint(FAINT).draw(canvas);
            canvas.text(&format!("Your run, at {}×", self.speed), at + vec2(20.0, 0.0), SMALL.colour(FAINT));
        }
    }

    fn draw_result(&self, canvas: &mut Canvas, session: &Session) {
        let (level, y) = (session.sim().level(), TOP_BAR / 2.0);
        widgets::fitted(canvas, &level.name, vec2(MIDDLE, y), 560.0, Style::new(Font::Title, 38.0).centred());
        let figures = Style::new(Font::Interface, 22.0);
        let (time, has_all) = (session.elapsed(), session.sim().shards_left().next().is_none());
        let after = vec2(54.0 + canvas.text(&widgets::clock_time(time), vec2(40.0, y), figures), y + 2.0);
        match self.best {
            _ if !has_all && self.record.is_some() => {
                canvas.text("counts only with every shard", after, SMALL.colour(FAINT))
            }
            Some(best) if time < best && has_all => canvas.text("your best yet", after, SMALL.colour(Colour::GOLD)),
            Some(best) => canvas.text(&format!("best {}", widgets::clock_time(best)), after, SMALL.colour(FAINT)),
            None => 0.0,
        };

        let (taken, all, right) = (session.sim().shards_taken(), level.shard_count(), UI_SIZE.x - 40.0);
        if all > MAX_SHARDS_DRAWN {
            return widgets::tally(canvas, (taken, all), vec2(right, y), figures.align(Align::Right));
        }
        for index in 0..all {
            let at = vec2(right - 14.0 - 40.0 * (all - 1 - index) as f32, y);
            sprite("shard/spin/0").at(at).scale(46.0).tint(Colour::hex(0x4a4468)).draw(canvas);
            let arrived = smoothstep((self.age - 0.3 - 0.16 * index as f32) / 0.25);
            if index < taken {
                let spin = frame("shard/spin", (self.age * 8.0) as usize + index);
                sprite("fx/glow").at(at).scale(80.0).tint(Colour::GOLD).fade(0.35 * arrived).glow(1.0).draw(canvas);
                spin.at(at).scale(54.0 + 50.0 * (1.0 - arrived)).fade(arrived).draw(canvas);
            } else {
                canvas.arc(at, 18.0, 0.0..arrived, 2.0, Colour::WARNING);
            }
        }
    }
}
