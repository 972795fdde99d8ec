//! The replay viewer: a recording that can be paused, stepped, scrubbed and taken over.

mod keyframes;
mod pad;
mod seekable_replay;
mod timeline;
mod transport;
mod transport_bar;

use std::path::PathBuf;
use std::time::Duration;

use crate::audio::MusicTrack;
use crate::common::files::{Diagnostic, Source};
use crate::game::config::Action;
use crate::game::recording::Playback;
use crate::game::sim::Mode;
use crate::storage::catalogue::{LevelFile, Skin};
use crate::storage::notice::Notice;
use crate::ui::controls::Nav;
use crate::ui::notices::Topic;
use crate::ui::session::Session;
use crate::ui::stepper::Stepper;
use crate::ui::{Go, Screen, Shell};
use crate::view::{Canvas, Overlay, View};
pub use seekable_replay::SeekableReplay;
use transport::{Transport, ViewerCommand};

/// Any faster, and the sounds are only noise.
const FASTEST_HEARD: f32 = 2.0;
/// The most of a frame that is spent on seeking.
const SEEK_BUDGET: Duration = Duration::from_millis(12);

/// Makes the screen on which a run that was taken over is played.
pub type TakeOver = fn(&mut Shell, LevelFile, Session, View) -> Box<dyn Screen>;

/// Where a recording came from.
pub struct ReplaySource {
    pub path: PathBuf,
    pub level: LevelFile,
    pub take_over: TakeOver,
    /// Whether a replay that strays from its checksums makes the program's exit status 1.
    pub decides_exit_status: bool,
}

pub struct Viewer {
    transport: Transport,
    /// None for a run that is in no file, which cannot be taken over.
    source: Option<ReplaySource>,
    /// For a take-over to carry. It is read at the start, since the file may change while the replay is watched.
    level_text: Option<Source>,
    stepper: Stepper,
    /// In pixels.
    bar_height: u32,
    /// Whether it is waiting for the first press of a take-over.
    awaits_player: bool,
}

impl Viewer {
    pub fn new(shell: &mut Shell, playback: Playback, source: ReplaySource) -> Self {
        let skin = source.level.skin(playback.sim().level());
        Self { level_text: source.level.source().ok(), source: Some(source), ..Self::watch(shell, playback, skin) }
    }

    /// Shows a run that is in no file.
    pub fn watch(shell: &mut Shell, playback: Playback, skin: Skin) -> Self {
        shell.audio.play_music(MusicTrack::of(skin));
        let view = View::new(playback.sim(), skin);
        let transport = Transport::new(SeekableReplay::new(playback, view));
        let (source, level_text, stepper, bar_height, awaits_player) = Default::default();
        Self { transport, source, level_text, stepper, bar_height, awaits_player }
    }

    fn can_take_over(&self) -> bool {
        let replay = &self.transport.replay;
        self.source.is_some() && (replay.is_seeking() || replay.shown().sim().mode() != Mode::Won)
    }

    fn run(&mut self, shell: &mut Shell) {
        let transport = &mut self.transport;
        if transport.replay.is_seeking() {
            // The sounds of one moment must not ring on into another.
            shell.audio.leave_level();
        }
        transport.replay.work(SEEK_BUDGET);
        let (speed, is_held) = (transport.speed(), transport.paused || transport.scrubbing);
        if is_held || transport.is_over() || speed > FASTEST_HEARD {
            shell.audio.pause();
        }
        if !is_held {
            for _ in 0..self.stepper.advance(shell.seconds, speed) {
                if transport.replay.step() && speed <= FASTEST_HEARD {
                    shell.audio.observe(transport.replay.shown().sim(), speed);
                }
            }
        }
    }

    /// Any of the game's own controls begins play, and counts in it.
    fn await_player(&mut self, shell: &mut Shell) -> Go {
        // On a pad, the usual way back is also one of the game's buttons.
        let way_back = &shell.labels[if shell.controls.uses_pad() { Action::Pause.name() } else { "back" }].label;
        shell.panels.show(|egui| transport_bar::show_take_over_prompt(egui, way_back));
        self.transport.replay.work(SEEK_BUDGET);
        let begins = shell.controls.begins_play(self.transport.replay.shown().sim().level());
        if !self.can_take_over() || (!begins && shell.controls.navs().contains(&Nav::Back)) {
            self.awaits_player = false;
        } else if let Some(source) = self.source.as_ref().filter(|_| begins && !self.transport.replay.is_seeking()) {
            self.awaits_player = false;
            return Go::Push(self.take_over(shell, source));
        }
        Go::Stay
    }

    fn take_over(&self, shell: &mut Shell, source: &ReplaySource) -> Box<dyn Screen> {
        let (replay, file) = (&self.transport.replay, &source.level);
        let (mut session, view) = replay.take_over(|recorder| match &self.level_text {
            Some(text) => recorder.carrying(text, file.theme(replay.shown().sim().level())),
            None => recorder,
        });
        session.note(&shell.controls);
        shell.notices.set(Topic::Level, None);
        (source.take_over)(shell, file.clone(), session, view)
    }

    fn mismatch(&self, playback: &Playback) -> Option<Diagnostic> {
        Some(Diagnostic::in_file(self.source.as_ref()?.path.display(), playback.mismatch()?))
    }
}

impl Screen for Viewer {
    fn update(&mut self, shell: &mut Shell) -> Go {
        if self.awaits_player {
            return self.await_player(shell);
        }
        let (transport, can_take_over) = (&self.transport, self.can_take_over());
        let (commands, bar_height) =
            shell.panels.show(|egui| transport_bar::show(egui, transport, &shell.controls, can_take_over, shell.debug));
        shell.debug ^= commands.contains(&ViewerCommand::ToggleOverlay);
        self.bar_height = bar_height;
        if commands.contains(&ViewerCommand::Leave) {
            return Go::Back;
        }
        self.transport.apply(&commands);
        if commands.contains(&ViewerCommand::TakeOver) && self.can_take_over() {
            (self.awaits_player, self.transport.paused) = (true, true);
        }
        self.run(shell);
        let mismatch = self.mismatch(&self.transport.replay.shown().playback);
        shell.notices.set(Topic::Level, mismatch.map(|diagnostic| Notice::new("The replay has strayed", diagnostic)));
        Go::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let (transport, shown) = (&self.transport, self.transport.replay.shown());
        let is_moving = transport.is_running() && !transport.scrubbing && !transport.replay.is_seeking();
        let overlay = Overlay { labels: &shell.labels, hud: true, debug: shell.debug, tick_time: shown.tick_time };
        shown.view.draw(canvas, shown.sim(), if is_moving { self.stepper.alpha() } else { 1.0 }, &overlay);
    }

    fn covered_rows(&self) -> u32 {
        if self.awaits_player { 0 } else { self.bar_height }
    }

    fn status(&self) -> String {
        let (transport, replay) = (&self.transport, &self.transport.replay);
        let tick = replay.shown().sim().ticks();
        match () {
            () if replay.is_seeking() => "replay: seeking".into(),
            () if self.awaits_player => format!("replay: your turn at tick {tick}"),
            () if transport.is_over() => "replay: over".into(),
            () if transport.paused => format!("replay: paused at tick {tick} of {}", replay.length()),
            () => format!("replay: playing at {}×", transport.speed()),
        }
    }

    fn close(&mut self, shell: &mut Shell) -> Result<(), Diagnostic> {
        shell.audio.leave_level();
        shell.notices.set(Topic::Level, None);
        let matters = self.source.as_ref().is_some_and(|source| source.decides_exit_status);
        self.mismatch(self.transport.replay.furthest()).filter(|_| matters).map_or(Ok(()), Err)
    }
}
