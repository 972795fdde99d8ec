//! A level being played, with its pause menu, its hints and its finish.

mod finish;
mod hints;
mod pause;

use std::sync::Arc;

use glam::vec2;

use super::map::Map;
use super::options::Options;
use super::{Go, Screen, Title, campaign};
use crate::app::keeper::Keeper;
use crate::app::notices::{Notice, Topic};
use crate::app::session::Session;
use crate::app::tuner::Tuner;
use crate::app::widgets::{MIDDLE, SMALL};
use crate::app::{App, Editor, Scribe};
use crate::audio::Piece;
use crate::catalogue::LevelFile;
use crate::config::Action;
use crate::files::Mistake;
use crate::level::Level;
use crate::sim::Mode;
use crate::time::TICKS_PER_SECOND;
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
    scribe: Option<Scribe>,
    tuner: Option<Tuner>,
}

impl Play {
    pub fn new(app: &mut App, file: LevelFile, level: Arc<Level>, occasion: Occasion, scribe: Option<Scribe>) -> Self {
        if let Some(path) = file.path().filter(|_| occasion != Occasion::Campaign) {
            app.watch_file(path);
        }
        let (session, view) = begin(app, &file, level, scribe.as_ref());
        Self { file, occasion, session, view, phase: Phase::Playing, hints: Hints::default(), scribe, tuner: None }
    }

    /// Carries on with a run that is under way.
    pub fn resume(app: &mut App, file: LevelFile, mut session: Session, view: View) -> Self {
        session.keeper = keeper(app, &file);
        let (hints, scribe, tuner) = Default::default();
        Self { file, occasion: Occasion::Alone, session, view, phase: Phase::Playing, hints, scribe, tuner }
    }

    /// Starts afresh, with a new recording.
    fn begin_again(&mut self, app: &mut App, level: Arc<Level>) {
        (self.session, self.view) = begin(app, &self.file, level, self.scribe.as_ref());
        (self.phase, self.hints) = (Phase::Playing, Hints::default());
    }

    fn level(&self) -> &Arc<Level> {
        self.session.sim().level()
    }

    fn play(&mut self, app: &mut App) {
        Tuner::attend(&mut self.tuner, app, self.session.sim());
        let (view, audio, speed) = (&mut self.view, &mut app.audio, app.settings.config().accessibility.game_speed);
        let second = |session: &Session| session.sim().ticks() / TICKS_PER_SECOND;
        let before = second(&self.session);
        self.session.advance(app.seconds, &app.controls, |sim| {
            view.observe(sim);
            audio.observe(sim, speed);
            self.tuner.iter_mut().for_each(|tuner| tuner.observe(sim));
        });
        self.hints.age(app.seconds);
        if app.controls.was_pressed(Action::Hint) {
            self.hints.ask(&self.session.sim().level().hints);
        }
        if self.session.sim().mode() == Mode::Won {
            self.phase = Phase::Finished(Box::new(Finish::new(self, app)));
            if self.occasion == Occasion::Campaign {
                let (shards, ticks) = (self.session.sim().shards_taken(), self.session.ticks_since_restart());
                campaign::finish(app, self.file.id(), shards, ticks);
            }
        } else if app.controls.wants_pause() {
            app.audio.pause();
            app.controls.stop_repeating();
            self.phase = Phase::Paused(Pause::new(self));
        }
        if second(&self.session) != before || !matches!(self.phase, Phase::Playing) {
            self.save_recording();
        }
    }

    fn save_recording(&self) {
        if let Some(scribe) = &self.scribe {
            scribe.save(self.session.recording());
        }
    }

    fn grant(&mut self, wish: Wish, app: &mut App) -> Go {
        match wish {
            Wish::Resume => (),
            Wish::Hint => self.hints.ask(&self.session.sim().level().hints),
            Wish::Restart => self.session.latch.restart(),
            Wish::Again => self.begin_again(app, self.level().clone()),
            Wish::Options => return Go::Push(Box::new(Options::default())),
            Wish::Skip => return campaign::skip(app, self.file.id()),
            Wish::Onwards => return Go::To(campaign::onwards(app, self.file.id())),
            Wish::Map => return Map::at(self.file.id()),
            Wish::Title => return Go::to(Title::new),
            Wish::Leave => return Go::Back,
        }
        self.phase = Phase::Playing;
        Go::Stay
    }

    fn draw_level(&self, canvas: &mut Canvas, app: &App, hud: bool) {
        let overlay = Overlay { labels: &app.labels, hud, debug: app.debug, tick_time: self.session.tick_time };
        self.view.draw(canvas, self.session.sim(), self.session.alpha(), &overlay);
    }
}

fn begin(app: &mut App, file: &LevelFile, level: Arc<Level>, scribe: Option<&Scribe>) -> (Session, View) {
    let theme = file.theme(&level);
    app.audio.leave_level();
    app.audio.play_music(Piece::Of(theme));
    let name = scribe.map_or_else(|| file.id().to_owned(), |scribe| file.name_from(scribe.path()));
    let mut session = Session::new(level, app.config().clone(), name);
    session.keeper = keeper(app, file);
    let view = View::new(session.sim(), theme);
    (session, view)
}

fn keeper(app: &App, file: &LevelFile) -> Option<Keeper> {
    app.home.playtests_folder().map(|folder| Keeper::new(folder, file, &app.config().playtests))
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
    fn update(&mut self, app: &mut App) -> Go {
        self.session.set_config(app.config());
        let unkept = self.session.keeper.as_mut().and_then(Keeper::take_failure);
        if let Some(mistake) = self.scribe.as_ref().and_then(Scribe::take_failure).or(unkept) {
            app.notices.announce(Notice::new("The recording is not being saved", mistake));
        }
        if app.controls.was_pressed(Action::Editor) {
            self.save_recording();
            match Editor::open(app, &self.file) {
                Ok(editor) => return Go::Push(Box::new(editor)),
                Err(mistake) => app.notices.announce(Notice::new("The level cannot be edited", mistake)),
            }
        }
        let wish = match &mut self.phase {
            Phase::Playing => {
                self.play(app);
                None
            }
            Phase::Paused(pause) => pause.update(app),
            Phase::Finished(finish) => {
                // A won level takes no more steps, but its picture has to settle.
                self.session.advance(app.seconds, &app.controls, |sim| self.view.observe(sim));
                finish.update(app, self.session.recording())
            }
        };
        wish.map_or(Go::Stay, |wish| self.grant(wish, app))
    }

    fn draw(&self, canvas: &mut Canvas, app: &App) {
        match &self.phase {
            Phase::Playing => {
                self.draw_level(canvas, app, true);
                self.hints.draw(canvas, app, &self.level().hints);
                draw_restart(canvas, self.session.latch.restart_progress());
            }
            Phase::Paused(pause) => {
                self.draw_level(canvas, app, false);
                pause.draw(canvas, app, self);
            }
            Phase::Finished(finish) => finish.draw(canvas, app, self),
        }
    }

    fn draw_beneath(&self, canvas: &mut Canvas, app: &App) {
        self.draw_level(canvas, app, false);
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

    fn files_changed(&mut self, app: &mut App) {
        let loaded = self.file.load();
        let heading = "The level was not reloaded, so the last good one plays on";
        app.notices.set(Topic::Level, loaded.clone().err().map(|mistake| Notice::new(heading, mistake)));
        if let Some(level) = loaded.ok().filter(|level| level != self.level()) {
            self.begin_again(app, level);
        }
    }

    fn close(&mut self, app: &mut App) -> Result<(), Mistake> {
        app.audio.leave_level();
        app.notices.set(Topic::Level, None);
        self.save_recording();
        self.scribe.as_mut().map_or(Ok(()), Scribe::finish)
    }
}
