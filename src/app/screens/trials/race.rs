//! A trial being raced, level after level.

use std::sync::Arc;

use glam::vec2;

use super::leg::LegInPlay;
use super::result::{ResultChoice, TrialResult};
use super::timer::{RaceTimer, Split};
use crate::app::screens::options::Options;
use crate::app::screens::play::look::LookRound;
use crate::app::screens::play::pause::{Pause, PauseItem};
use crate::app::screens::play::pieces;
use crate::audio::MenuSound;
use crate::common::easing::smoothstep;
use crate::common::files::Diagnostic;
use crate::common::words::count;
use crate::game::config::Action;
use crate::game::sim::Mode;
use crate::storage::notice::Notice;
use crate::storage::trials::{CourseRun, PersonalBest, Rival, Standings, TrialCourse};
use crate::ui::widgets::{MIDDLE, STAGE};
use crate::ui::{Destination, Go, Screen, Shell};
use crate::view::{Canvas, Colour, accent};

/// The hero is seen to arrive before anything follows.
const ARRIVAL_SECONDS: f32 = 0.8;
const FADE_SECONDS: f32 = 0.25;

#[derive(Clone, Copy, PartialEq)]
enum RaceChoice {
    Resume,
    RestartLevel,
    /// The present level, after it was finished with shards left.
    RetryLevel,
    StartAgain,
    Look,
    Options,
    Leave,
}

enum RacePhase {
    /// The clock waits for the first press.
    Ready,
    Running,
    /// For so many seconds, and then this follows. With nothing to follow, the next level does.
    Arriving(f32, Option<Box<RacePhase>>),
    Paused(Pause<RaceChoice>),
    /// A question that must be answered before the race goes on.
    Asking(Pause<RaceChoice>),
    Looking(LookRound),
    Over(Box<TrialResult>),
}

pub struct Race {
    course: TrialCourse,
    standings: Standings,
    rival: Rival,
    /// The tries that have reached an exit.
    run: CourseRun,
    leg: LegInPlay,
    /// The place in the course of the level that is shown.
    place: usize,
    phase: RacePhase,
    timer: RaceTimer,
    /// Seconds since the level was opened.
    age: f32,
}

impl Race {
    pub fn open(
        shell: &mut Shell,
        course: TrialCourse,
        standings: Standings,
        rival: Rival,
    ) -> Result<Self, Diagnostic> {
        let leg = open_leg(shell, &course, standings.run_of(&rival), 0)?;
        let (run, place, timer, age) = Default::default();
        Ok(Self { course, standings, rival, run, leg, place, phase: RacePhase::Ready, timer, age })
    }

    fn is_one_level(&self) -> bool {
        self.course.levels.len() == 1
    }

    fn ticks(&self) -> u32 {
        self.run.ticks() + if self.leg.sim().mode() == Mode::Won { 0 } else { self.leg.sim().ticks() }
    }

    fn leave(&self) -> Go {
        Go::Visit(Destination::Trials(Some(self.course.id.clone())))
    }

    /// Opens the first level that the run has not finished.
    fn go_on(&mut self, shell: &mut Shell) -> Go {
        let place = self.run.legs().len();
        let leg = open_leg(shell, &self.course, self.standings.run_of(&self.rival), place);
        let Some(leg) = shell.show_error("The trial cannot go on", leg) else { return self.leave() };
        (self.leg, self.place, self.phase, self.age) = (leg, place, RacePhase::Ready, 0.0);
        Go::Stay
    }

    fn resume(&mut self) {
        self.phase = if self.leg.sim().ticks() == 0 { RacePhase::Ready } else { RacePhase::Running };
    }

    fn race(&mut self, shell: &mut Shell) {
        if let Some((shard, tick)) = self.leg.advance(shell) {
            let rival = self.standings.run_of(&self.rival).and_then(|rival| rival.shard_time(self.place, shard));
            self.timer.show(Split { name: format!("Shard {}", shard + 1), ticks: self.run.ticks() + tick, rival });
            shell.audio.menu(MenuSound::Split);
        }
        let has_restarted = self.leg.session.ticks_since_restart() < self.leg.sim().ticks();
        if self.leg.sim().mode() == Mode::Won {
            self.phase = RacePhase::Arriving(0.0, self.arrive(shell).map(Box::new));
        } else if has_restarted && self.place == 0 {
            self.leg.forget_earlier_tries();
            (self.run, self.timer, self.phase) = (CourseRun::default(), RaceTimer::default(), RacePhase::Ready);
        } else {
            self.listen(shell);
        }
    }

    fn listen(&mut self, shell: &mut Shell) {
        if shell.controls.wants_pause() {
            let item = PauseItem::new;
            let restart = if self.place == 0 { "Restart" } else { "Restart this level" };
            let items = [
                Some(item(RaceChoice::Resume, "Resume")),
                Some(item(RaceChoice::RestartLevel, restart).with_key(Action::Restart)),
                (self.place > 0).then_some(item(RaceChoice::StartAgain, "Restart the trial")),
                Some(item(RaceChoice::Look, "Look round").with_key(Action::Look)),
                Some(item(RaceChoice::Options, "Options")),
                Some(item(RaceChoice::Leave, "Leave the trial")),
            ];
            let warning = (self.place > 0).then(|| "Restarting this level does not turn the clock back".into());
            self.phase = RacePhase::Paused(Pause::new(
                shell,
                &self.course.title,
                items.into_iter().flatten().collect(),
                warning,
            ));
        } else if shell.controls.was_pressed(Action::Look) {
            self.phase = RacePhase::Looking(LookRound::new(shell, &self.leg.view));
        }
    }

    /// Counts the try in, by replaying it. Gives what follows, unless that is the next level.
    fn arrive(&mut self, shell: &mut Shell) -> Option<RacePhase> {
        let (name, recording) = (&self.course.levels[self.place].name, Arc::new(self.leg.session.recording().clone()));
        let (again, title, warning) = match self.run.add(recording, self.leg.sim().level()) {
            Ok(0) if self.run.legs().len() == self.course.levels.len() => return Some(self.finish(shell)),
            Ok(0) => {
                let rival = self.standings.run_of(&self.rival).map(|rival| rival.legs()[self.place].finished_at);
                self.timer.show(Split { name: name.clone(), ticks: self.run.ticks(), rival });
                return None;
            }
            Ok(left) if self.place > 0 => (
                PauseItem::new(RaceChoice::RetryLevel, "Play this level again"),
                format!("{} left behind", count(left, "shard")),
                "A trial needs every shard. The time so far still counts".into(),
            ),
            Ok(left) => (
                PauseItem::new(RaceChoice::StartAgain, "Try again"),
                format!("{} left behind", count(left, "shard")),
                "A time counts only with every shard".into(),
            ),
            Err(cause) => (PauseItem::new(RaceChoice::StartAgain, "Try again"), "This run cannot count".into(), cause),
        };
        let items = vec![again, PauseItem::new(RaceChoice::Leave, "Leave the trial")];
        Some(RacePhase::Asking(Pause::new(shell, &title, items, Some(warning)).prefaced("Not finished")))
    }

    fn finish(&mut self, shell: &mut Shell) -> RacePhase {
        let result = TrialResult::new(&self.course, &self.run, &self.standings, &self.rival);
        let folder = shell.progress.trials_folder();
        if let Err(failure) = PersonalBest::offer(&mut self.standings.best, &self.run, &self.course, folder.as_deref())
        {
            shell.notices.show(Notice::new("Your best time was not saved", failure));
        }
        RacePhase::Over(Box::new(result))
    }

    fn choose(&mut self, choice: RaceChoice, shell: &mut Shell) -> Go {
        let is_paused_midway = self.place > 0 && matches!(self.phase, RacePhase::Paused(_));
        match choice {
            RaceChoice::StartAgain | RaceChoice::Leave if is_paused_midway => {
                let label = if choice == RaceChoice::Leave { "Leave the trial" } else { "Restart the trial" };
                let items = [PauseItem::new(RaceChoice::Resume, "Keep racing"), PauseItem::new(choice, label)];
                let warning = format!("Your times for {} will be lost", count(self.place, "level"));
                self.phase = RacePhase::Asking(Pause::confirming(shell, "Give up this run?", items, warning));
            }
            RaceChoice::Resume => self.resume(),
            RaceChoice::RestartLevel => {
                self.leg.session.restart();
                self.phase = RacePhase::Running;
            }
            RaceChoice::RetryLevel => return self.go_on(shell),
            RaceChoice::StartAgain => {
                (self.run, self.timer) = Default::default();
                return self.go_on(shell);
            }
            RaceChoice::Look => self.phase = RacePhase::Looking(LookRound::new(shell, &self.leg.view)),
            RaceChoice::Options => return Go::Push(Box::new(Options::default())),
            RaceChoice::Leave => return self.leave(),
        }
        Go::Stay
    }

    fn draw_timer(&self, canvas: &mut Canvas) {
        let place = format!("Level {} of {}", self.place + 1, self.course.levels.len());
        self.timer.draw(canvas, self.ticks(), if self.is_one_level() { "" } else { &place });
    }
}

fn open_leg(
    shell: &mut Shell,
    course: &TrialCourse,
    rival: Option<&CourseRun>,
    place: usize,
) -> Result<LegInPlay, Diagnostic> {
    LegInPlay::open(shell, &course.levels[place].file, rival.map(|rival| rival.legs()[place].run.clone()))
}

impl Screen for Race {
    fn update(&mut self, shell: &mut Shell) -> Go {
        self.leg.follow_config(shell.config());
        self.timer.age(shell.seconds);
        self.age += shell.seconds;
        let mut choice = None;
        match &mut self.phase {
            RacePhase::Ready if shell.controls.begins_play(self.leg.session.sim().level()) => {
                shell.audio.menu(MenuSound::Go);
                self.phase = RacePhase::Running;
                self.race(shell);
            }
            RacePhase::Ready => {
                self.leg.wait(shell.seconds);
                self.listen(shell);
            }
            RacePhase::Running => self.race(shell),
            RacePhase::Arriving(age, _) if *age < ARRIVAL_SECONDS => {
                *age += shell.seconds;
                self.leg.advance(shell);
            }
            RacePhase::Arriving(_, next) => match next.take() {
                Some(next) => self.phase = *next,
                None => return self.go_on(shell),
            },
            RacePhase::Paused(menu) | RacePhase::Asking(menu) => choice = menu.update(shell),
            RacePhase::Looking(look) => {
                if !look.update(shell) {
                    self.resume();
                }
            }
            RacePhase::Over(result) => {
                choice = result.update(shell).map(|choice| match choice {
                    ResultChoice::Again => RaceChoice::StartAgain,
                    ResultChoice::Leave => RaceChoice::Leave,
                });
            }
        }
        choice.map_or(Go::Stay, |choice| self.choose(choice, shell))
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let (leg, rival) = (&self.leg, self.rival.name());
        match &self.phase {
            RacePhase::Ready | RacePhase::Running | RacePhase::Arriving(..) => {
                leg.draw(canvas, shell, &leg.view, true, rival);
                let dark = match self.phase {
                    RacePhase::Arriving(age, None) => 1.0 - (ARRIVAL_SECONDS - age) / FADE_SECONDS,
                    _ => 1.0 - self.age / FADE_SECONDS,
                };
                canvas.faded(smoothstep(dark), |canvas| canvas.fill(STAGE, Colour::INK));
                self.draw_timer(canvas);
                pieces::restart_dial(canvas, shell, leg.session.restart_progress(), None);
                if matches!(self.phase, RacePhase::Ready) {
                    let text = match self.place {
                        0 => "Carry every shard to the exit. The clock starts when you move.",
                        _ => "The clock goes on when you move.",
                    };
                    pieces::advice(canvas, shell, text, vec2(MIDDLE, 640.0));
                }
            }
            RacePhase::Paused(menu) | RacePhase::Asking(menu) => {
                self.draw_beneath(canvas, shell);
                if leg.sim().mode() == Mode::Won {
                    leg.view.draw_shards_left(canvas, leg.sim(), 1.0, &shell.labels, leg.sim());
                }
                menu.draw(canvas, shell, accent(leg.skin));
                self.draw_timer(canvas);
            }
            RacePhase::Looking(look) => {
                leg.draw(canvas, shell, &look.through(&leg.view), false, rival);
                look.draw(canvas, shell, &leg.view, leg.sim());
            }
            RacePhase::Over(result) => {
                self.draw_beneath(canvas, shell);
                result.draw(canvas, shell);
            }
        }
    }

    fn draw_beneath(&self, canvas: &mut Canvas, shell: &Shell) {
        pieces::level(canvas, shell, &self.leg.session, &self.leg.view, false);
    }

    fn status(&self) -> String {
        let state = match &self.phase {
            RacePhase::Ready => format!("ready, against {}", self.rival.name()),
            RacePhase::Running if self.leg.ghost_is_home() => "running, the ghost is home".into(),
            RacePhase::Running => "running".into(),
            RacePhase::Arriving(..) => "arrived".into(),
            RacePhase::Paused(_) => "paused".into(),
            RacePhase::Asking(menu) => menu.title().to_owned(),
            RacePhase::Looking(_) => "looking".into(),
            RacePhase::Over(result) => result.status(),
        };
        format!("trial {}: {state}", self.course.levels[self.place].name)
    }

    fn hides_pointer(&self) -> bool {
        matches!(self.phase, RacePhase::Ready | RacePhase::Running)
    }

    fn close(&mut self, shell: &mut Shell) -> Result<(), Diagnostic> {
        shell.audio.leave_level();
        Ok(())
    }
}
