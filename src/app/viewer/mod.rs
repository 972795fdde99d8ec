//! The replay viewer: a recording that can be paused, stepped, scrubbed and taken over.

mod deck;
mod reel;
mod timeline;

use std::path::PathBuf;
use std::time::Duration;

use super::App;
use super::controls::Nav;
use super::notices::{Notice, Topic};
use super::screens::{Go, Play, Screen};
use super::session::Session;
use super::stepper::Stepper;
use crate::audio::Piece;
use crate::catalogue::LevelFile;
use crate::config::Action;
use crate::files::Mistake;
use crate::replay::{Playback, Recorder, Turn};
use crate::sim::Mode;
use crate::view::{Canvas, Overlay};
use reel::Reel;

const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 3;
/// Any faster, and the sounds are only noise.
const FASTEST_HEARD: f32 = 2.0;
/// The most of a frame that is spent on seeking.
const SEEK_BUDGET: Duration = Duration::from_millis(12);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    TogglePause,
    /// By this many ticks.
    Step(i32),
    /// By this many places along [`SPEEDS`].
    Speed(isize),
    Seek(u32),
    /// A seek that holds play for as long as it is repeated.
    Scrub(u32),
    Next(Turn),
    Previous(Turn),
    ToggleDeck,
    TakeOver,
    Leave,
}

pub struct Viewer {
    reel: Reel,
    file: LevelFile,
    path: PathBuf,
    stepper: Stepper,
    speed: usize,
    paused: bool,
    scrubbing: bool,
    hides_deck: bool,
    /// In pixels.
    deck_height: u32,
    /// Whether it is waiting for the first press of a take-over.
    offering: bool,
}

impl Viewer {
    pub fn new(app: &mut App, playback: Playback, file: LevelFile, path: PathBuf) -> Self {
        let theme = file.theme(playback.sim().level());
        app.audio.play_music(Piece::Of(theme));
        let (stepper, paused, scrubbing, hides_deck, deck_height, offering) = Default::default();
        let reel = Reel::new(playback, theme);
        Self { reel, file, path, stepper, speed: NORMAL_SPEED, paused, scrubbing, hides_deck, deck_height, offering }
    }

    fn is_over(&self) -> bool {
        self.reel.position() >= self.reel.length()
    }

    fn is_running(&self) -> bool {
        !self.paused && !self.is_over()
    }

    fn can_take_over(&self) -> bool {
        self.reel.is_seeking() || self.reel.shown().sim().mode() != Mode::Won
    }

    fn ticks_of(&self, turn: Turn) -> impl DoubleEndedIterator<Item = u32> {
        self.reel.moments().iter().filter(move |moment| moment.turn == turn).map(|moment| moment.tick)
    }

    fn next(&self, turn: Turn) -> Option<u32> {
        self.ticks_of(turn).find(|&tick| tick > self.reel.position())
    }

    fn obey(&mut self, command: Command) {
        let position = self.reel.position();
        let stop_at = match command {
            Command::Step(ticks) => Some(position.saturating_add_signed(ticks)),
            Command::Next(turn) => self.next(turn),
            Command::Previous(turn) => self.ticks_of(turn).rfind(|&tick| tick < position),
            _ => None,
        };
        if let Some(tick) = stop_at {
            self.paused = true;
            self.reel.seek(tick);
        }
        match command {
            Command::TogglePause if self.is_over() => {
                self.paused = false;
                self.reel.seek(0);
            }
            Command::TogglePause => self.paused ^= true,
            Command::Speed(places) => self.speed = self.speed.saturating_add_signed(places).min(SPEEDS.len() - 1),
            Command::Seek(tick) | Command::Scrub(tick) => self.reel.seek(tick),
            Command::ToggleDeck => self.hides_deck ^= true,
            Command::TakeOver if self.can_take_over() => (self.offering, self.paused) = (true, true),
            _ => {}
        }
    }

    fn run(&mut self, app: &mut App) {
        if self.reel.is_seeking() {
            // The sounds of one moment must not ring on into another.
            app.audio.leave_level();
        }
        self.reel.work(SEEK_BUDGET);
        let speed = SPEEDS[self.speed];
        if self.paused || self.scrubbing || self.is_over() || speed > FASTEST_HEARD {
            app.audio.pause();
        }
        if !self.paused && !self.scrubbing {
            for _ in 0..self.stepper.advance(app.seconds, speed) {
                if self.reel.step() && speed <= FASTEST_HEARD {
                    app.audio.observe(self.reel.shown().sim(), speed);
                }
            }
        }
    }

    /// Any of the game's own controls begins play, and counts in it.
    fn offer(&mut self, app: &mut App) -> Go {
        app.panels.show(deck::show_offer);
        self.reel.work(SEEK_BUDGET);
        let is_played = |action| !matches!(action, Action::Pause | Action::Fullscreen | Action::Debug | Action::Tuner);
        let begins = Action::all().any(|action| is_played(action) && app.controls.was_pressed(action));
        if !self.can_take_over() || (!begins && app.controls.navs().contains(&Nav::Back)) {
            self.offering = false;
        } else if begins && !self.reel.is_seeking() {
            self.offering = false;
            let still = self.reel.shown();
            let restarted_at = self.ticks_of(Turn::Restart).rfind(|&tick| tick <= self.reel.position());
            let recorder = Recorder::branching(&still.playback, self.reel.opening(), self.file.id().to_owned());
            let mut session = Session::resume(still.sim().clone(), recorder, restarted_at.unwrap_or(0));
            session.latch.note(&app.controls);
            app.notices.set(Topic::Level, None);
            return Go::Push(Box::new(Play::resume(app, self.file.clone(), session, still.view.clone())));
        }
        Go::Stay
    }

    fn mismatch(&self, playback: &Playback) -> Option<Mistake> {
        playback.mismatch().map(|mismatch| Mistake::in_file(self.path.display(), mismatch))
    }
}

impl Screen for Viewer {
    fn update(&mut self, app: &mut App) -> Go {
        if self.offering {
            return self.offer(app);
        }
        let (commands, deck_height) = app.panels.show(|egui| deck::show(egui, self, &mut app.debug));
        self.deck_height = deck_height;
        if commands.contains(&Command::Leave) {
            return Go::Back;
        }
        self.scrubbing = commands.iter().any(|command| matches!(command, Command::Scrub(_)));
        commands.into_iter().for_each(|command| self.obey(command));
        self.run(app);
        let mismatch = self.mismatch(&self.reel.shown().playback);
        app.notices.set(Topic::Level, mismatch.map(|mistake| Notice::new("The replay has strayed", mistake)));
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, app: &App) {
        let still = self.reel.shown();
        let is_moving = self.is_running() && !self.scrubbing && !self.reel.is_seeking();
        let overlay = Overlay { labels: &app.labels, hud: true, debug: app.debug, tick_time: still.tick_time };
        still.view.draw(canvas, still.sim(), if is_moving { self.stepper.alpha() } else { 1.0 }, &overlay);
    }

    fn covered_rows(&self) -> u32 {
        if self.offering { 0 } else { self.deck_height }
    }

    fn status(&self) -> String {
        let tick = self.reel.shown().sim().ticks();
        match () {
            () if self.reel.is_seeking() => "replay: seeking".into(),
            () if self.offering => format!("replay: your turn at tick {tick}"),
            () if self.is_over() => "replay: over".into(),
            () if self.paused => format!("replay: paused at tick {tick} of {}", self.reel.length()),
            () => format!("replay: playing at {}×", SPEEDS[self.speed]),
        }
    }

    fn close(&mut self, _: &mut App) -> Result<(), Mistake> {
        self.mismatch(self.reel.surveyed()).map_or(Ok(()), Err)
    }
}
