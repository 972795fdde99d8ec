//! A level being played, with its pause menu, its hints and its finish.

mod choices;
mod finish;
mod hints;
mod pause;

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use glam::vec2;

use super::campaign;
use super::options::Options;
use crate::audio::MusicTrack;
use crate::common::files::{Diagnostic, Source};
use crate::game::config::Action;
use crate::game::level::Level;
use crate::game::recording::{Playback, Recorder, Recording};
use crate::game::sim::{Mode, Sim};
use crate::storage::catalogue::{LevelFile, Skin};
use crate::storage::level_finder::LevelFinder;
use crate::storage::notice::Notice;
use crate::storage::playtest_log::PlaytestLog;
use crate::storage::recording_writer::RecordingWriter;
use crate::tools::editor::Editor;
use crate::tools::tuner::Tuner;
use crate::tools::viewer::{ReplaySource, Viewer};
use crate::ui::notices::Topic;
use crate::ui::session::Session;
use crate::ui::widgets::{MIDDLE, SMALL};
use crate::ui::{Destination, Go, Screen, Shell};
use crate::view::{Canvas, Colour, Overlay, View, accent, sprite};
use choices::PlayChoice;
pub use choices::PlayMode;
use finish::Finish;
use hints::Hints;
use pause::Pause;

enum Phase {
    Playing,
    Paused(Pause),
    Finished(Box<Finish>),
}

pub struct Play {
    file: LevelFile,
    mode: PlayMode,
    skin: Skin,
    session: Session,
    view: View,
    phase: Phase,
    hints: Hints,
    /// For `--record`.
    writer: Option<RecordingWriter>,
    tuner: Option<Tuner>,
}

/// The replay viewer on this recording, to be pushed over a menu.
pub fn open_recording(shell: &mut Shell, path: &Path) -> Result<Viewer, Diagnostic> {
    let recording = Recording::load(path)?;
    let found = LevelFinder::new(&shell.home).find(&recording, path)?;
    let playback = Playback::new(Arc::new(recording), found.level, shell.config().clone());
    let source = ReplaySource {
        path: path.to_owned(),
        level: found.file,
        take_over: Play::take_over,
        decides_exit_status: false,
    };
    Ok(Viewer::new(shell, playback, source))
}

impl Play {
    pub fn open(
        shell: &mut Shell,
        file: LevelFile,
        mode: PlayMode,
        writer: Option<RecordingWriter>,
    ) -> Result<Self, Diagnostic> {
        let (source, level) = read(&file)?;
        if let Some(path) = file.path().filter(|_| mode != PlayMode::Campaign) {
            shell.watch_file(path);
        }
        let (skin, session, view) = begin(shell, &file, &source, level, writer.as_ref());
        let (hints, tuner) = Default::default();
        Ok(Self { file, mode, skin, session, view, phase: Phase::Playing, hints, writer, tuner })
    }

    /// Carries on with a replay's run.
    pub fn take_over(shell: &mut Shell, file: LevelFile, mut session: Session, view: View) -> Box<dyn Screen> {
        session.playtest_log = playtest_log(shell, &file);
        let (mode, skin) = (PlayMode::Standalone, file.skin(session.sim().level()));
        let (hints, writer, tuner) = Default::default();
        Box::new(Self { file, mode, skin, session, view, phase: Phase::Playing, hints, writer, tuner })
    }

    /// Starts afresh, with a new recording.
    fn begin_again(&mut self, shell: &mut Shell, source: &Source, level: Arc<Level>) {
        self.writer.iter_mut().for_each(RecordingWriter::start_again);
        (self.skin, self.session, self.view) = begin(shell, &self.file, source, level, self.writer.as_ref());
        (self.phase, self.hints) = (Phase::Playing, Hints::default());
    }

    fn level(&self) -> &Arc<Level> {
        self.session.sim().level()
    }

    fn play(&mut self, shell: &mut Shell) {
        Tuner::attend(&mut self.tuner, shell, self.session.sim());
        let (view, audio, speed) = (&mut self.view, &mut shell.audio, shell.settings.config().accessibility.game_speed);
        self.session.advance(shell.seconds, &shell.controls, |sim| {
            view.observe(sim);
            audio.observe(sim, speed);
            self.tuner.iter_mut().for_each(|tuner| tuner.observe(sim));
        });
        self.hints.age(shell.seconds);
        if self.session.sim().mode() == Mode::Won {
            return self.finish(shell);
        }
        if shell.controls.was_pressed(Action::Hint) {
            self.ask_for_hint();
        }
        if shell.controls.wants_pause() {
            shell.audio.pause();
            shell.controls.stop_repeating();
            let way_out = campaign::way_out(shell, self.file.id());
            self.phase = Phase::Paused(Pause::new(self.mode.pause_choices(!self.level().hints.is_empty(), way_out)));
        }
    }

    fn finish(&mut self, shell: &mut Shell) {
        let id = self.file.id();
        let choices = self.mode.finish_choices(self.writer.is_some(), campaign::way_out(shell, id));
        let best = shell.progress.of(id).and_then(|record| record.best_ticks);
        self.phase = Phase::Finished(Box::new(Finish::new(&self.session, self.skin, best, choices)));
        if self.mode == PlayMode::Campaign {
            campaign::finish(shell, id, self.session.sim().shards_taken(), self.session.ticks_since_restart());
        }
    }

    fn ask_for_hint(&mut self) {
        if let Some(index) = self.hints.ask(&self.session.sim().level().hints) {
            self.session.note_hint(index);
        }
    }

    fn save_recording(&mut self) {
        if let Some(writer) = &mut self.writer {
            writer.follow(self.session.recording());
        }
    }

    fn choose(&mut self, choice: PlayChoice, shell: &mut Shell) -> Go {
        let id = self.file.id().to_owned();
        match choice {
            PlayChoice::Resume => (),
            PlayChoice::Hint => self.ask_for_hint(),
            PlayChoice::Restart => self.session.latch.restart(),
            PlayChoice::PlayAgain => {
                self.writer.iter_mut().for_each(RecordingWriter::start_again);
                self.session = self.session.again();
                self.session.playtest_log = playtest_log(shell, &self.file);
                shell.audio.leave_level();
                (self.view, self.hints) = (View::new(self.session.sim(), self.skin), Hints::default());
            }
            PlayChoice::Options => return Go::Push(Box::new(Options::default())),
            PlayChoice::Skip => {
                self.session.note_skip();
                return campaign::skip(shell, &id);
            }
            PlayChoice::Continue => return Go::Visit(Destination::AfterLevel(id)),
            PlayChoice::Map => return Go::Visit(Destination::AroundLevel(id)),
            PlayChoice::Title => return Go::Visit(Destination::Title),
            PlayChoice::Leave => return Go::Back,
        }
        self.phase = Phase::Playing;
        Go::Stay
    }

    fn draw_level(&self, canvas: &mut Canvas, shell: &Shell, hud: bool) {
        let overlay = Overlay { labels: &shell.labels, hud, debug: shell.debug, tick_time: self.session.tick_time };
        self.view.draw(canvas, self.session.sim(), self.session.alpha(), &overlay);
    }
}

impl Drop for Play {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.save_recording();
            if let Some(message) = self.session.keep_after_crash() {
                let _ = writeln!(std::io::stderr(), "\n{message}");
            }
        }
    }
}

/// One reading gives both, so that a recording carries the very text that was played.
fn read(file: &LevelFile) -> Result<(Source, Arc<Level>), Diagnostic> {
    let source = file.source()?;
    Level::parse(&source).map(|level| (source, Arc::new(level)))
}

fn begin(
    shell: &mut Shell,
    file: &LevelFile,
    source: &Source,
    level: Arc<Level>,
    writer: Option<&RecordingWriter>,
) -> (Skin, Session, View) {
    let skin = file.skin(&level);
    shell.audio.leave_level();
    shell.audio.play_music(MusicTrack::of(skin));
    let name = writer.and_then(RecordingWriter::path).map_or_else(|| file.id().to_owned(), |path| file.name_from(path));
    let sim = Sim::new(level, shell.config().clone());
    let (view, recorder) = (View::new(&sim, skin), Recorder::new(&sim, name).carrying(source, skin.theme));
    let mut session = Session::resume(sim, recorder, 0);
    session.playtest_log = playtest_log(shell, file);
    (skin, session, view)
}

fn playtest_log(shell: &Shell, file: &LevelFile) -> Option<PlaytestLog> {
    shell.home.playtests_folder().map(|folder| PlaytestLog::new(folder, file, &shell.config().playtests))
}

/// A dial that runs backwards while the restart key is held.
fn draw_restart(canvas: &mut Canvas, progress: f32) {
    let centre = vec2(MIDDLE, 250.0);
    canvas.faded(progress * 5.0, |canvas| {
        sprite("fx/disc").at(centre).scale(104.0).tint(Colour::INK).fade(0.8).draw(canvas);
        canvas.arc(centre, 43.0, 1.0 - progress..1.0, 5.0, Colour::GOLD);
        canvas.text("Restart", centre, SMALL.centred());
    });
}

impl Screen for Play {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.session.set_config(shell.config());
        let unkept = self.session.playtest_log.as_ref().and_then(PlaytestLog::take_failure);
        if let Some(diagnostic) = self.writer.as_ref().and_then(RecordingWriter::take_failure).or(unkept) {
            shell.notices.announce(Notice::new("The recording is not being saved", diagnostic));
        }
        if shell.controls.was_pressed(Action::Editor) {
            match Editor::open(shell, &self.file) {
                Ok(editor) => return Go::Push(Box::new(editor)),
                Err(diagnostic) => shell.notices.announce(Notice::new("The level cannot be edited", diagnostic)),
            }
        }
        let choice = match &mut self.phase {
            Phase::Playing => {
                self.play(shell);
                None
            }
            Phase::Paused(pause) => pause.update(shell),
            Phase::Finished(finish) => {
                // A won level takes no more steps, but its picture has to settle.
                self.session.advance(shell.seconds, &shell.controls, |sim| self.view.observe(sim));
                finish.update(shell, self.session.recording())
            }
        };
        self.save_recording();
        choice.map_or(Go::Stay, |choice| self.choose(choice, shell))
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        match &self.phase {
            Phase::Playing => {
                self.draw_level(canvas, shell, true);
                self.hints.draw(canvas, shell, &self.level().hints);
                draw_restart(canvas, self.session.latch.restart_progress());
            }
            Phase::Paused(pause) => {
                self.draw_level(canvas, shell, false);
                pause.draw(canvas, shell, &self.level().name, accent(self.skin));
            }
            Phase::Finished(finish) => {
                if !finish.is_replaying() {
                    self.draw_level(canvas, shell, false);
                }
                finish.draw(canvas, shell, &self.session);
            }
        }
    }

    fn draw_beneath(&self, canvas: &mut Canvas, shell: &Shell) {
        self.draw_level(canvas, shell, false);
    }

    fn status(&self) -> String {
        let state = match (&self.phase, self.session.sim().mode()) {
            (Phase::Paused(_), _) => "paused",
            (Phase::Finished(finish), _) if finish.is_listening() => "finished",
            (_, Mode::Forward) => "forward",
            (_, Mode::Rewind) => "rewind",
            (_, Mode::Dead) => "dead",
            (_, Mode::Won) => "won",
        };
        let tuning = self.tuner.as_ref().map_or(String::new(), Tuner::status);
        format!("play {}: {state}{tuning}", self.level().name)
    }

    fn hides_pointer(&self) -> bool {
        matches!(self.phase, Phase::Playing) && self.tuner.is_none()
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        let loaded = read(&self.file);
        let heading = "The level was not reloaded, so the last good one plays on";
        shell.notices.set(Topic::Level, loaded.clone().err().map(|diagnostic| Notice::new(heading, diagnostic)));
        let without = &self.session.recording().without;
        if let Some((source, level)) = loaded.ok().filter(|(_, it)| it.clone().without_all(without) != *self.level()) {
            self.begin_again(shell, &source, level);
        }
    }

    fn close(&mut self, shell: &mut Shell) -> Result<(), Diagnostic> {
        shell.audio.leave_level();
        shell.notices.set(Topic::Level, None);
        self.save_recording();
        self.writer.as_mut().map_or(Ok(()), |writer| writer.finish().map(drop))
    }
}
