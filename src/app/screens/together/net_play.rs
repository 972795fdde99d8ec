//! One level over a network. The screen shows a guess at the present, and the recording follows what is certain.

use glam::vec2;

use crate::app::screens::campaign;
use crate::app::screens::play::choices::PlayChoice;
use crate::app::screens::play::finish::Finish;
use crate::app::screens::play::hints::Hints;
use crate::app::screens::play::look::LookRound;
use crate::app::screens::play::pause::{Pause, PauseItem};
use crate::app::screens::play::pieces;
use crate::audio::MusicTrack;
use crate::game::config::Action;
use crate::game::input::{Inputs, Seat};
use crate::game::sim::Mode;
use crate::net::{Connection, LevelOffer, NetInput, Rollback};
use crate::storage::catalogue::Skin;
use crate::storage::notice::Notice;
use crate::storage::playtest_log::PlaytestLog;
use crate::ui::Shell;
use crate::ui::controls::Latch;
use crate::ui::session::Session;
use crate::ui::stepper::Stepper;
use crate::ui::widgets::MIDDLE;
use crate::view::{Canvas, Overlay, View, accent};

/// Sounds play on through a shorter wait for the partner than so many frames.
const HUSH_AFTER: u32 = 4;
const LEVELS: &str = "Choose a level";

/// What ends the level. Only a host is offered the first three.
#[derive(Clone, Copy)]
pub enum NetChoice {
    Next,
    Again,
    Lobby,
    Leave,
}

/// All but the first and the last stop time for both players.
enum NetPhase {
    Playing,
    Paused(Pause<PlayChoice>),
    Reading,
    Looking(LookRound),
    /// With the number of frames that it took.
    Finished(Box<Finish>, i32),
}

pub struct NetPlay {
    rollback: Rollback,
    confirmed: Session,
    /// Where progress is saved, if this machine has the very same level.
    saved_as: Option<String>,
    skin: Skin,
    view: View,
    latch: Latch,
    stepper: Stepper,
    /// Frames since the last that had a tick.
    still_for: u32,
    phase: NetPhase,
    hints: Hints,
}

impl NetPlay {
    pub fn new(shell: &mut Shell, LevelOffer { file, mut sim, recorder }: LevelOffer, seat: Seat) -> Self {
        sim.look_from(seat);
        let own_copy = shell.library.find(file.id()).map(|(_, entry)| &entry.file);
        let own_copy = own_copy.filter(|own| own.load().is_ok_and(|level| level.hash() == sim.level().hash()));
        let (skin, saved_as) = (own_copy.unwrap_or(&file).skin(sim.level()), own_copy.map(|own| own.id().to_owned()));
        shell.audio.leave_level();
        shell.audio.play_music(MusicTrack::of(skin));
        let (view, rollback) = (View::new(&sim, skin).unshared(), Rollback::new(sim.clone()));
        let mut confirmed = Session::resume(sim, recorder, 0);
        confirmed.playtest_log = PlaytestLog::at_home(&shell.home, &file, shell.config());
        let (latch, stepper, still_for, hints) = Default::default();
        Self { rollback, confirmed, saved_as, skin, view, latch, stepper, still_for, phase: NetPhase::Playing, hints }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.phase, NetPhase::Playing)
    }

    pub fn update(&mut self, shell: &mut Shell, connection: &mut Connection) -> Option<NetChoice> {
        if self.is_playing() && !self.rollback.has_paused(connection.seat().other()) {
            self.latch.warns_of_restart = self.rollback.sim().shards_taken() > 0;
            self.latch.note(&shell.controls);
        }
        self.rollback.poll(connection);
        for _ in 0..self.stepper.advance(shell.seconds, 1.0) {
            self.run_frame(shell, connection);
        }
        self.confirmed.keep();
        if let Some(failure) = self.confirmed.playtest_log.as_ref().and_then(PlaytestLog::take_failure) {
            shell.notices.announce(Notice::new("The recording is not being saved", failure));
        }
        let choice = self.attend(shell, connection)?;
        self.choose(choice, shell)
    }

    fn run_frame(&mut self, shell: &mut Shell, connection: &mut Connection) {
        let (is_playing, last) = (self.is_playing(), self.rollback.sim().input());
        // A paused frame's input is dropped, so a restart that was chosen meanwhile waits in the latch.
        let partner_has_paused = self.rollback.has_paused(connection.seat().other());
        let input = || match (is_playing, partner_has_paused) {
            (false, _) => NetInput::PAUSED,
            (true, true) => NetInput::of(last),
            (true, false) => NetInput::of(self.latch.take(&shell.controls)),
        };
        let step = self.rollback.advance(connection, input);
        if matches!(self.phase, NetPhase::Finished(..)) {
            // A won level takes no more steps, but its picture has to settle.
            self.confirmed.tick(Inputs::default());
            return self.view.observe(self.confirmed.sim());
        }
        self.still_for = if step.has_ticked { 0 } else { self.still_for + 1 };
        if step.has_ticked {
            self.view.observe(self.rollback.sim());
            shell.audio.observe(self.rollback.sim(), 1.0);
        } else if self.still_for == HUSH_AFTER {
            shell.audio.pause();
        }
        for inputs in step.confirmed {
            self.confirmed.tick(inputs);
            if self.confirmed.sim().mode() == Mode::Won {
                return self.finish(shell, connection);
            }
        }
    }

    fn finish(&mut self, shell: &mut Shell, connection: &Connection) {
        let (end, id) = (self.confirmed.sim(), self.saved_as.as_deref());
        self.view.observe(end);
        shell.audio.observe(end, 1.0);
        let choices = match connection.is_host() {
            true => vec![
                (PlayChoice::Continue, "Continue"),
                (PlayChoice::PlayAgain, "Play again"),
                (PlayChoice::Map, LEVELS),
            ],
            false => vec![(PlayChoice::Continue, "Wait for the host"), (PlayChoice::Leave, "Leave")],
        };
        let best = id.and_then(|id| shell.progress.best_time(id));
        let shards = id.map(|id| shell.progress.of(id).unwrap_or_default().shards);
        let finish = Finish::new(&self.confirmed, self.skin, best, shards, choices);
        self.phase = NetPhase::Finished(Box::new(finish), self.rollback.frames_confirmed());
        id.into_iter().for_each(|id| campaign::finish(shell, id, end, self.confirmed.elapsed()));
    }

    /// Runs the phase that it is in.
    fn attend(&mut self, shell: &mut Shell, connection: &Connection) -> Option<PlayChoice> {
        let level = self.confirmed.sim().level();
        match &mut self.phase {
            // Losing the focus does not pause, because that would stop the partner too.
            NetPhase::Playing if shell.controls.asks_for_pause() => {
                let items = [
                    Some(PauseItem::new(PlayChoice::Resume, "Resume")),
                    Some(PauseItem::new(PlayChoice::Restart, "Restart").with_key(Action::Restart)),
                    Some(PauseItem::new(PlayChoice::Look, "Look round").with_key(Action::Look)),
                    (!level.hints.is_empty()).then(|| PauseItem::new(PlayChoice::Hint, "Hint").with_key(Action::Hint)),
                    connection.is_host().then(|| PauseItem::new(PlayChoice::Map, LEVELS)),
                    Some(PauseItem::new(PlayChoice::Leave, "Leave")),
                ];
                let pause = Pause::new(shell, &level.name, items.into_iter().flatten().collect(), None);
                self.phase = NetPhase::Paused(pause.prefaced("Paused for both of you"));
                None
            }
            NetPhase::Playing if shell.controls.was_pressed(Action::Look) => Some(PlayChoice::Look),
            NetPhase::Playing => {
                (shell.controls.was_pressed(Action::Hint) && !level.hints.is_empty()).then_some(PlayChoice::Hint)
            }
            NetPhase::Paused(menu) => menu.update(shell),
            NetPhase::Reading => (!self.hints.update(shell, level.hints.len())).then_some(PlayChoice::Resume),
            NetPhase::Looking(look) => (!look.update(shell)).then_some(PlayChoice::Resume),
            // The host moves on only once the guest must have seen the win too.
            NetPhase::Finished(finish, frames) => finish.update(shell, self.confirmed.recording()).filter(|&choice| {
                choice == PlayChoice::Leave || (connection.is_host() && self.rollback.frames_settled() >= *frames)
            }),
        }
    }

    fn choose(&mut self, choice: PlayChoice, shell: &mut Shell) -> Option<NetChoice> {
        self.phase = match choice {
            PlayChoice::Continue => return Some(NetChoice::Next),
            PlayChoice::PlayAgain => return Some(NetChoice::Again),
            PlayChoice::Map => return Some(NetChoice::Lobby),
            PlayChoice::Leave => return Some(NetChoice::Leave),
            PlayChoice::Look => NetPhase::Looking(LookRound::new(shell, &self.view)),
            PlayChoice::Hint => {
                self.hints.open();
                NetPhase::Reading
            }
            PlayChoice::Restart => {
                self.latch.restart();
                NetPhase::Playing
            }
            _ => NetPhase::Playing,
        };
        None
    }

    /// Why the game stands still, if that is the partner's doing.
    fn hold_up(&self, connection: &Connection) -> Option<String> {
        let is_over = matches!(self.phase, NetPhase::Finished(..));
        match connection.patience() {
            Some(seconds) => Some(format!("Your partner is not answering. The game ends in {seconds:.0} s.")),
            None if !self.rollback.has_begun() => Some("Waiting for your partner".into()),
            None if self.rollback.has_paused(connection.seat().other()) && !is_over => {
                Some("Your partner has paused".into())
            }
            None => None,
        }
    }

    pub fn status(&self, connection: &Connection) -> String {
        let state = match (&self.phase, self.hold_up(connection)) {
            (NetPhase::Paused(_), _) => "paused".into(),
            (NetPhase::Reading, _) => format!("hint {}", self.hints.shown() + 1),
            (NetPhase::Looking(_), _) => "looking".into(),
            (_, Some(hold_up)) => hold_up,
            (NetPhase::Finished(finish, frames), _) => {
                if finish.is_listening() && self.rollback.frames_settled() >= *frames { "finished" } else { "won" }
                    .into()
            }
            (NetPhase::Playing, None) if self.rollback.sim().mode() == Mode::Won => "forward".into(),
            (NetPhase::Playing, None) => format!("{:?}", self.rollback.sim().mode()).to_lowercase(),
        };
        format!("together {}: {state}", self.confirmed.sim().level().name)
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, connection: &Connection) {
        let level = |canvas: &mut Canvas, view: &View| {
            let (hud, tick_time) = (self.is_playing(), self.confirmed.tick_time);
            let overlay = Overlay { labels: &shell.labels, hud, debug: shell.debug, tick_time };
            view.draw(
                canvas,
                self.rollback.sim(),
                if self.still_for == 0 { self.stepper.alpha() } else { 1.0 },
                &overlay,
            );
        };
        match &self.phase {
            NetPhase::Playing => {
                level(canvas, &self.view);
                let warning = self.latch.warns_of_restart.then_some("This loses the shards in hand");
                pieces::restart_dial(canvas, shell, self.latch.restart_progress(), warning);
            }
            NetPhase::Paused(menu) => {
                level(canvas, &self.view);
                menu.draw(canvas, shell, accent(self.skin));
            }
            NetPhase::Reading => {
                level(canvas, &self.view);
                self.hints.draw(canvas, shell, &self.confirmed.sim().level().hints);
            }
            NetPhase::Looking(look) => {
                level(canvas, &look.through(&self.view));
                look.draw(canvas, shell, &self.view, self.rollback.sim());
            }
            NetPhase::Finished(finish, _) => {
                if !finish.is_replaying() {
                    level(canvas, &self.view);
                }
                finish.draw(canvas, shell, &self.confirmed);
            }
        }
        if let Some(hold_up) = self.hold_up(connection) {
            pieces::advice(canvas, shell, &hold_up, vec2(MIDDLE, 620.0));
        }
    }
}
