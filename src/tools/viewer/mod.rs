//! The replay viewer: a recording that can be paused, stepped, scrubbed and taken over.

mod seekable_replay;
mod timeline;
mod transport_bar;

use std::path::PathBuf;
use std::time::Duration;

use strum::IntoEnumIterator;

use crate::app::screens::Play;
use crate::audio::MusicTrack;
use crate::common::files::Diagnostic;
use crate::game::config::Action;
use crate::game::recording::{Playback, Recorder, Turn};
use crate::game::sim::Mode;
use crate::storage::catalogue::LevelFile;
use crate::storage::notice::Notice;
use crate::ui::Shell;
use crate::ui::controls::Nav;
use crate::ui::notices::Topic;
use crate::ui::session::Session;
use crate::ui::stepper::Stepper;
use crate::ui::{Go, Screen};
use crate::view::{Canvas, Overlay};
use seekable_replay::SeekableReplay;

const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
const NORMAL_SPEED: usize = 3;
/// Any faster, and the sounds are only noise.
const FASTEST_HEARD: f32 = 2.0;
/// The most of a frame that is spent on seeking.
const SEEK_BUDGET: Duration = Duration::from_millis(12);

#[derive(Clone, Copy, Debug, PartialEq)]
enum ViewerCommand {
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
    replay: SeekableReplay,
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
    pub fn new(shell: &mut Shell, playback: Playback, file: LevelFile, path: PathBuf) -> Self {
        let theme = file.theme(playback.sim().level());
        shell.audio.play_music(MusicTrack::Of(theme));
        let (stepper, paused, scrubbing, hides_deck, deck_height, offering) = Default::default();
        let replay = SeekableReplay::new(playback, theme);
        Self { replay, file, path, stepper, speed: NORMAL_SPEED, paused, scrubbing, hides_deck, deck_height, offering }
    }

    fn is_over(&self) -> bool {
        self.replay.position() >= self.replay.length()
    }

    fn is_running(&self) -> bool {
        !self.paused && !self.is_over()
    }

    fn can_take_over(&self) -> bool {
        self.replay.is_seeking() || self.replay.shown().sim().mode() != Mode::Won
    }

    fn ticks_of(&self, turn: Turn) -> impl DoubleEndedIterator<Item = u32> {
        self.replay.moments().iter().filter(move |moment| moment.turn == turn).map(|moment| moment.tick)
    }

    fn next(&self, turn: Turn) -> Option<u32> {
        self.ticks_of(turn).find(|&tick| tick > self.replay.position())
    }

    fn obey(&mut self, command: ViewerCommand) {
        let position = self.replay.position();
        let stop_at = match command {
            ViewerCommand::Step(ticks) => Some(position.saturating_add_signed(ticks)),
            ViewerCommand::Next(turn) => self.next(turn),
            ViewerCommand::Previous(turn) => self.ticks_of(turn).rfind(|&tick| tick < position),
            _ => None,
        };
        if let Some(tick) = stop_at {
            self.paused = true;
            self.replay.seek(tick);
        }
        match command {
            ViewerCommand::TogglePause if self.is_over() => {
                self.paused = false;
                self.replay.seek(0);
            }
            ViewerCommand::TogglePause => self.paused ^= true,
            ViewerCommand::Speed(places) => self.speed = self.speed.saturating_add_signed(places).min(SPEEDS.len() - 1),
            ViewerCommand::Seek(tick) | ViewerCommand::Scrub(tick) => self.replay.seek(tick),
            ViewerCommand::ToggleDeck => self.hides_deck ^= true,
            ViewerCommand::TakeOver if self.can_take_over() => (self.offering, self.paused) = (true, true),
            _ => {}
        }
    }

    fn run(&mut self, shell: &mut Shell) {
        if self.replay.is_seeking() {
            // The sounds of one moment must not ring on into another.
            shell.audio.leave_level();
        }
        self.replay.work(SEEK_BUDGET);
        let speed = SPEEDS[self.speed];
        if self.paused || self.scrubbing || self.is_over() || speed > FASTEST_HEARD {
            shell.audio.pause();
        }
        if !self.paused && !self.scrubbing {
            for _ in 0..self.stepper.advance(shell.seconds, speed) {
                if self.replay.step() && speed <= FASTEST_HEARD {
                    shell.audio.observe(self.replay.shown().sim(), speed);
                }
            }
        }
    }

    /// Any of the game's own controls begins play, and counts in it.
    fn offer(&mut self, shell: &mut Shell) -> Go {
        shell.panels.show(transport_bar::show_offer);
        self.replay.work(SEEK_BUDGET);
        let is_played = |action| !matches!(action, Action::Pause | Action::Fullscreen | Action::Debug | Action::Tuner);
        let begins = Action::iter().any(|action| is_played(action) && shell.controls.was_pressed(action));
        if !self.can_take_over() || (!begins && shell.controls.navs().contains(&Nav::Back)) {
            self.offering = false;
        } else if begins && !self.replay.is_seeking() {
            self.offering = false;
            let still = self.replay.shown();
            let restarted_at = self.ticks_of(Turn::Restart).rfind(|&tick| tick <= self.replay.position());
            let recorder = Recorder::branching(&still.playback, self.replay.opening(), self.file.id().to_owned());
            let mut session = Session::resume(still.sim().clone(), recorder, restarted_at.unwrap_or(0));
            session.latch.note(&shell.controls);
            shell.notices.set(Topic::Level, None);
            return Go::Push(Box::new(Play::resume(shell, self.file.clone(), session, still.view.clone())));
        }
        Go::Stay
    }

    fn mismatch(&self, playback: &Playback) -> Option<Diagnostic> {
        playback.mismatch().map(|mismatch| Diagnostic::in_file(self.path.display(), mismatch))
    }
}

impl Screen for Viewer {
    fn update(&mut self, shell: &mut Shell) -> Go {
        if self.offering {
            return self.offer(shell);
        }
        let (commands, deck_height) = shell.panels.show(|egui| transport_bar::show(egui, self, &mut shell.debug));
        self.deck_height = deck_height;
        if commands.contains(&ViewerCommand::Leave) {
            return Go::Back;
        }
        self.scrubbing = commands.iter().any(|command| matches!(command, ViewerCommand::Scrub(_)));
        commands.into_iter().for_each(|command| self.obey(command));
        self.run(shell);
        let mismatch = self.mismatch(&self.replay.shown().playback);
        shell.notices.set(Topic::Level, mismatch.map(|diagnostic| Notice::new("The replay has strayed", diagnostic)));
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let still = self.replay.shown();
        let is_moving = self.is_running() && !self.scrubbing && !self.replay.is_seeking();
        let overlay = Overlay { labels: &shell.labels, hud: true, debug: shell.debug, tick_time: still.tick_time };
        still.view.draw(canvas, still.sim(), if is_moving { self.stepper.alpha() } else { 1.0 }, &overlay);
    }

    fn covered_rows(&self) -> u32 {
        if self.offering { 0 } else { self.deck_height }
    }

    fn status(&self) -> String {
        let tick = self.replay.shown().sim().ticks();
        match () {
            () if self.replay.is_seeking() => "replay: seeking".into(),
            () if self.offering => format!("replay: your turn at tick {tick}"),
            () if self.is_over() => "replay: over".into(),
            () if self.paused => format!("replay: paused at tick {tick} of {}", self.replay.length()),
            () => format!("replay: playing at {}×", SPEEDS[self.speed]),
        }
    }

    fn close(&mut self, _: &mut Shell) -> Result<(), Diagnostic> {
        self.mismatch(self.replay.surveyed()).map_or(Ok(()), Err)
    }
}
