//! A level being played, and all that stops it: the pause menu, hints, looking round, going back and the finish.

pub(super) mod choices;
mod choosing;
pub(super) mod finish;
mod go_back;
pub(super) mod hints;
pub(super) mod look;
mod offers;
pub(super) mod pause;
pub(super) mod pieces;

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use glam::vec2;

use super::campaign;
use super::power_scene::{PowerScene, new_powers};
use crate::audio::{MenuSound, MusicTrack};
use crate::common::files::{Diagnostic, Source};
use crate::game::config::{Action, Quality};
use crate::game::level::{Level, Power};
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
use crate::ui::widgets::MIDDLE;
use crate::ui::{Go, Screen, Shell};
use crate::view::{Canvas, View, accent};
use choices::PlayChoice;
pub use choices::PlayMode;
use finish::Finish;
use go_back::{GoBack, GoBackOutcome};
use hints::Hints;
use look::LookRound;
use offers::{Offer, Offers};
use pause::Pause;

enum Phase {
    Playing,
    /// For the first press after going back.
    Waiting,
    Paused(Pause<PlayChoice>),
    Confirming(Pause<PlayChoice>),
    /// A hint.
    Reading,
    Looking(LookRound),
    GoingBack(Box<GoBack>),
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
    offers: Offers,
    /// The powers whose scenes are still to come before play begins, from the last.
    arriving: Vec<Power>,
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
        let (source, level) = file.read()?;
        if let Some(path) = file.path().filter(|_| mode != PlayMode::Campaign) {
            shell.watch_file(path);
        }
        let (skin, session, view) = begin(shell, &file, &source, level, writer.as_ref());
        let has_scenes = mode == PlayMode::Campaign && shell.config().accessibility.power_scenes;
        let arriving = new_powers(&shell.library, &shell.progress, file.id()).filter(|_| has_scenes).rev().collect();
        let (hints, offers, tuner) = Default::default();
        Ok(Self { file, mode, skin, session, view, phase: Phase::Playing, hints, offers, arriving, writer, tuner })
    }

    /// Carries on with a replay's run.
    pub fn take_over(shell: &mut Shell, file: LevelFile, mut session: Session, view: View) -> Box<dyn Screen> {
        session.playtest_log = playtest_log(shell, &file);
        let (mode, skin) = (PlayMode::Standalone, file.skin(session.sim().level()));
        let (hints, offers, arriving, writer, tuner) = Default::default();
        Box::new(Self {
            file,
            mode,
            skin,
            session,
            view,
            phase: Phase::Playing,
            hints,
            offers,
            arriving,
            writer,
            tuner,
        })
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

    fn play(&mut self, shell: &mut Shell) -> Option<PlayChoice> {
        Tuner::attend(&mut self.tuner, shell, self.session.sim());
        self.session.warn_of_restart(self.prizes_in_hand().is_some());
        let (view, audio, speed) = (&mut self.view, &mut shell.audio, shell.settings.config().accessibility.game_speed);
        self.session.advance(shell.seconds, &shell.controls, |sim| {
            view.observe(sim);
            audio.observe(sim, speed);
            self.offers.observe(sim);
            self.tuner.iter_mut().for_each(|tuner| tuner.observe(sim));
        });
        self.offers.age(shell.seconds, self.hints.read() == 0 && !self.level().hints.is_empty());
        let video = &shell.settings.config().video;
        if video.quality == Quality::High && shell.pace.note(shell.seconds, video.frame_cap) {
            self.offers.show(Offer::LowQuality);
        }
        if self.session.sim().mode() == Mode::Won {
            self.finish(shell);
            return None;
        }
        self.listen(shell)
    }

    fn finish(&mut self, shell: &mut Shell) {
        let id = self.file.id();
        let choices = self.mode.finish_choices(self.writer.is_some(), campaign::way_out(shell, id));
        let shards = self.record(shell).map(|record| record.shards);
        let finish = Finish::new(&self.session, self.skin, shell.progress.best_time(id), shards, choices);
        self.phase = Phase::Finished(Box::new(finish));
        if self.mode == PlayMode::Campaign {
            campaign::finish(shell, id, self.session.sim(), self.session.elapsed());
        }
    }

    fn note_hints(&mut self) {
        (0..self.hints.read()).for_each(|index| self.session.note_hint(index));
    }

    fn go_back_to(&mut self, shell: &mut Shell, earlier: Session, view: View) {
        self.session.go_back_to(earlier);
        self.writer.iter_mut().for_each(RecordingWriter::start_again);
        self.offers.forget_frames();
        // What has been read stays read.
        self.note_hints();
        shell.audio.leave_level();
        shell.audio.menu(MenuSound::GoBack);
        (self.view, self.phase) = (view, Phase::Waiting);
    }

    /// Runs the phase that it is in.
    fn attend(&mut self, shell: &mut Shell) -> Option<PlayChoice> {
        match &mut self.phase {
            Phase::Playing => self.play(shell),
            Phase::Waiting if shell.controls.begins_play(self.session.sim().level()) => {
                self.phase = Phase::Playing;
                self.play(shell)
            }
            Phase::Waiting => self.listen(shell),
            Phase::Paused(menu) | Phase::Confirming(menu) => menu.update(shell),
            Phase::Reading => {
                let is_open = self.hints.update(shell, self.session.sim().level().hints.len());
                self.note_hints();
                (!is_open).then_some(PlayChoice::Resume)
            }
            Phase::Looking(look) => (!look.update(shell)).then_some(PlayChoice::Resume),
            Phase::GoingBack(go_back) => match go_back.update(&shell.controls, shell.seconds)? {
                GoBackOutcome::Cancelled => Some(PlayChoice::Resume),
                GoBackOutcome::Taken(taken) => {
                    self.go_back_to(shell, taken.0, taken.1);
                    None
                }
            },
            Phase::Finished(finish) => {
                // A won level takes no more steps, but its picture has to settle.
                self.session.advance(shell.seconds, &shell.controls, |sim| self.view.observe(sim));
                finish.update(shell, self.session.recording())
            }
        }
    }

    fn save_recording(&mut self) {
        if let Some(writer) = &mut self.writer {
            writer.follow(self.session.recording());
        }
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
    PlaytestLog::at_home(&shell.home, file, shell.config())
}

impl Screen for Play {
    fn update(&mut self, shell: &mut Shell) -> Go {
        if let Some(power) = self.arriving.pop() {
            return Go::Push(Box::new(PowerScene::arrival(shell, power, self.skin)));
        }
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
        let choice = self.attend(shell);
        self.save_recording();
        choice.map_or(Go::Stay, |choice| self.choose(choice, shell))
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        match &self.phase {
            Phase::Playing | Phase::Waiting => {
                pieces::level(canvas, shell, &self.session, &self.view, true);
                self.offers.draw(canvas, shell);
                let warning = self.prizes_in_hand().map(|prizes| format!("This loses {prizes}"));
                pieces::restart_dial(canvas, shell, self.session.restart_progress(), warning.as_deref());
                if matches!(self.phase, Phase::Waiting) {
                    pieces::advice(canvas, shell, "Time waits until you move.", vec2(MIDDLE, 640.0));
                }
            }
            Phase::Paused(menu) | Phase::Confirming(menu) => {
                self.draw_beneath(canvas, shell);
                menu.draw(canvas, shell, accent(self.skin));
            }
            Phase::Reading => {
                self.draw_beneath(canvas, shell);
                self.hints.draw(canvas, shell, &self.level().hints);
            }
            Phase::Looking(look) => {
                pieces::level(canvas, shell, &self.session, &look.through(&self.view), false);
                look.draw(canvas, shell, &self.view, self.session.sim());
            }
            Phase::GoingBack(go_back) => go_back.draw(canvas, shell, self.session.sim(), &self.view),
            Phase::Finished(finish) => {
                if !finish.is_replaying() {
                    self.draw_beneath(canvas, shell);
                }
                finish.draw(canvas, shell, &self.session);
            }
        }
    }

    fn draw_beneath(&self, canvas: &mut Canvas, shell: &Shell) {
        pieces::level(canvas, shell, &self.session, &self.view, false);
    }

    fn status(&self) -> String {
        let state = match (&self.phase, self.session.sim().mode()) {
            (Phase::Waiting, _) => format!("waiting at tick {}", self.session.sim().ticks()),
            (Phase::Paused(_), _) => "paused".into(),
            (Phase::Confirming(question), _) => question.title().into(),
            (Phase::Reading, _) => format!("hint {}", self.hints.shown() + 1),
            (Phase::Looking(_), _) => "looking".into(),
            (Phase::GoingBack(go_back), _) => go_back.status(),
            (Phase::Finished(finish), _) if finish.is_listening() => finish.status().into(),
            (_, Mode::Forward) => "forward".into(),
            (_, Mode::Rewind) => "rewind".into(),
            (_, Mode::Dead) => "dead".into(),
            (_, Mode::Won) => "won".into(),
        };
        let offer = self
            .offers
            .shown()
            .filter(|&it| it != Offer::NoHints)
            .map_or(String::new(), |it| format!(", offering {it:?}"));
        let tuning = self.tuner.as_ref().map_or(String::new(), Tuner::status);
        let has_keepsake = matches!(self.phase, Phase::Playing) && self.session.sim().keepsake_taken();
        let keepsake = if has_keepsake { ", keepsake in hand" } else { "" };
        format!("play {}: {state}{offer}{keepsake}{tuning}", self.level().name)
    }

    fn hides_pointer(&self) -> bool {
        matches!(self.phase, Phase::Playing) && self.tuner.is_none()
    }

    fn files_changed(&mut self, shell: &mut Shell) {
        let loaded = self.file.read();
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
