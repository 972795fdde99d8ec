//! A level being played, with its pause menu, its hints and its finish.

mod finish;
mod hints;
mod pause;

use std::sync::Arc;

use glam::vec2;

use super::map::WorldMap;
use super::options::Options;
use super::{Title, campaign};
use crate::audio::MusicTrack;
use crate::common::files::Diagnostic;
use crate::game::config::Action;
use crate::game::level::Level;
use crate::game::sim::Mode;
use crate::game::time::TICKS_PER_SECOND;
use crate::storage::catalogue::LevelFile;
use crate::storage::notice::Notice;
use crate::storage::playtest_log::PlaytestLog;
use crate::storage::recording_writer::RecordingWriter;
use crate::tools::editor::Editor;
use crate::tools::tuner::Tuner;
use crate::ui::Shell;
use crate::ui::notices::Topic;
use crate::ui::session::Session;
use crate::ui::widgets::{MIDDLE, SMALL};
use crate::ui::{Go, Screen};
use crate::view::{Canvas, Colour, Overlay, View, sprite};
use finish::Finish;
use hints::Hints;
use pause::Pause;

/// Why a level is being played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    /// It was reached from the title, so progress is saved and another level follows.
    Campaign,
    /// It is played by itself, and leaving it returns to whatever opened it.
    Alone,
}

/// What the pause menu and the finish can ask for.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Wish {
    Resume,
    Hint,
    Restart,
    Again,
    Options,
    Skip,
    Onwards,
    Map,
    Title,
    Leave,
}

enum Phase {
    Playing,
    Paused(Pause),
    Finished(Box<Finish>),
}

pub struct Play {
    file: LevelFile,
    occasion: Occasion,
    session: Session,
    view: View,
    phase: Phase,
    hints: Hints,
    writer: Option<RecordingWriter>,
    tuner: Option<Tuner>,
}

impl Play {
    pub fn new(
        shell: &mut Shell,
        file: LevelFile,
        level: Arc<Level>,
        occasion: Occasion,
        writer: Option<RecordingWriter>,
    ) -> Self {
        if let Some(path) = file.path().filter(|_| occasion != Occasion::Campaign) {
            shell.watch_file(path);
        }
        let (session, view) = begin(shell, &file, level, writer.as_ref());
        Self { file, occasion, session, view, phase: Phase::Playing, hints: Hints::default(), writer, tuner: None }
    }

    /// Carries on with a run that is under way.
    pub fn resume(shell: &mut Shell, file: LevelFile, mut session: Session, view: View) -> Self {
        session.playtest_log = playtest_log(shell, &file);
        let (hints, writer, tuner) = Default::default();
        Self { file, occasion: Occasion::Alone, session, view, phase: Phase::Playing, hints, writer, tuner }
    }

    /// Starts afresh, with a new recording.
    fn begin_again(&mut self, shell: &mut Shell, level: Arc<Level>) {
        (self.session, self.view) = begin(shell, &self.file, level, self.writer.as_ref());
        (self.phase, self.hints) = (Phase::Playing, Hints::default());
    }

    fn level(&self) -> &Arc<Level> {
        self.session.sim().level()
    }

    fn play(&mut self, shell: &mut Shell) {
        Tuner::attend(&mut self.tuner, shell, self.session.sim());
        let (view, audio, speed) = (&mut self.view, &mut shell.audio, shell.settings.config().accessibility.game_speed);
        let second = |session: &Session| session.sim().ticks() / TICKS_PER_SECOND;
        let before = second(&self.session);
        self.session.advance(shell.seconds, &shell.controls, |sim| {
            view.observe(sim);
            audio.observe(sim, speed);
            self.tuner.iter_mut().for_each(|tuner| tuner.observe(sim));
        });
        self.hints.age(shell.seconds);
        if shell.controls.was_pressed(Action::Hint) {
            self.hints.ask(&self.session.sim().level().hints);
        }
        if self.session.sim().mode() == Mode::Won {
            self.phase = Phase::Finished(Box::new(Finish::new(self, shell)));
            if self.occasion == Occasion::Campaign {
                let (shards, ticks) = (self.session.sim().shards_taken(), self.session.ticks_since_restart());
                campaign::finish(shell, self.file.id(), shards, ticks);
            }
        } else if shell.controls.wants_pause() {
            shell.audio.pause();
            shell.controls.stop_repeating();
            self.phase = Phase::Paused(Pause::new(self));
        }
        if second(&self.session) != before || !matches!(self.phase, Phase::Playing) {
            self.save_recording();
        }
    }

    fn save_recording(&self) {
        if let Some(writer) = &self.writer {
            writer.save(self.session.recording());
        }
    }

    fn grant(&mut self, wish: Wish, shell: &mut Shell) -> Go {
        match wish {
            Wish::Resume => (),
            Wish::Hint => self.hints.ask(&self.session.sim().level().hints),
            Wish::Restart => self.session.latch.restart(),
            Wish::Again => self.begin_again(shell, self.level().clone()),
            Wish::Options => return Go::Push(Box::new(Options::default())),
            Wish::Skip => return campaign::skip(shell, self.file.id()),
            Wish::Onwards => return Go::To(campaign::onwards(shell, self.file.id())),
            Wish::Map => return WorldMap::at(self.file.id()),
            Wish::Title => return Go::to(Title::new),
            Wish::Leave => return Go::Back,
        }
        self.phase = Phase::Playing;
        Go::Stay
    }

    fn draw_level(&self, canvas: &mut Canvas, shell: &Shell, hud: bool) {
        let overlay = Overlay { labels: &shell.labels, hud, debug: shell.debug, tick_time: self.session.tick_time };
        self.view.draw(canvas, self.session.sim(), self.session.alpha(), &overlay);
    }
}

fn begin(shell: &mut Shell, file: &LevelFile, level: Arc<Level>, writer: Option<&RecordingWriter>) -> (Session, View) {
    let theme = file.theme(&level);
    shell.audio.leave_level();
    shell.audio.play_music(MusicTrack::Of(theme));
    let name = writer.map_or_else(|| file.id().to_owned(), |writer| file.name_from(writer.path()));
    let mut session = Session::new(level, shell.config().clone(), name);
    session.playtest_log = playtest_log(shell, file);
    let view = View::new(session.sim(), theme);
    (session, view)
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
        let unkept = self.session.playtest_log.as_mut().and_then(PlaytestLog::take_failure);
        if let Some(diagnostic) = self.writer.as_ref().and_then(RecordingWriter::take_failure).or(unkept) {
            shell.notices.announce(Notice::new("The recording is not being saved", diagnostic));
        }
        if shell.controls.was_pressed(Action::Editor) {
            self.save_recording();
            match Editor::open(shell, &self.file) {
                Ok(editor) => return Go::Push(Box::new(editor)),
                Err(diagnostic) => shell.notices.announce(Notice::new("The level cannot be edited", diagnostic)),
            }
        }
        let wish = match &mut self.phase {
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
        wish.map_or(Go::Stay, |wish| self.grant(wish, shell))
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
                pause.draw(canvas, shell, self);
            }
            Phase::Finished(finish) => finish.draw(canvas, shell, self),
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
        let loaded = self.file.load();
        let heading = "The level was not reloaded, so the last good one plays on";
        shell.notices.set(Topic::Level, loaded.clone().err().map(|diagnostic| Notice::new(heading, diagnostic)));
        if let Some(level) = loaded.ok().filter(|level| level != self.level()) {
            self.begin_again(shell, level);
        }
    }

    fn close(&mut self, shell: &mut Shell) -> Result<(), Diagnostic> {
        shell.audio.leave_level();
        shell.notices.set(Topic::Level, None);
        self.save_recording();
        self.writer.as_mut().map_or(Ok(()), RecordingWriter::finish)
    }
}
