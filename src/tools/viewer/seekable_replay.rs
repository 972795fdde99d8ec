//! A recording that can be shown at any tick. Another thread plays it through once and leaves copies along the way,
//! so that no tick is far from one. It needs no window.

use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::{Duration, Instant};

use crate::game::level::Theme;
use crate::game::recording::{Moment, Moments, Playback};
use crate::game::sim::Sim;
use crate::game::time::TICKS_PER_SECOND;
use crate::view::View;

/// Each copy holds on to the history behind it, so a long recording spaces them out.
const MAX_COPIES: u32 = 1024;

/// A tick, and the picture of it.
#[derive(Clone)]
pub struct ReplayMoment {
    pub playback: Playback,
    pub view: View,
    /// How long the tick took, for the debug overlay.
    pub tick_time: Duration,
}

impl ReplayMoment {
    pub fn sim(&self) -> &Sim {
        self.playback.sim()
    }

    fn tick(&self) -> u32 {
        self.sim().ticks()
    }

    fn step(&mut self) -> bool {
        let began = Instant::now();
        let has_moved = self.playback.tick();
        if has_moved {
            self.tick_time = began.elapsed();
            self.view.observe(self.playback.sim());
        }
        has_moved
    }
}

pub struct SeekableReplay {
    shown: ReplayMoment,
    /// The tick that is wanted and the way there so far, while it is not yet shown.
    seeking: Option<(u32, ReplayMoment)>,
    /// By rising tick, from tick 0.
    copies: Vec<ReplayMoment>,
    moments: Vec<Moment>,
    survey: Option<Receiver<(ReplayMoment, Vec<Moment>)>>,
}

impl SeekableReplay {
    pub fn new(playback: Playback, theme: Theme) -> Self {
        let first = ReplayMoment { view: View::new(playback.sim(), theme), playback, tick_time: Duration::ZERO };
        let ((sender, receiver), start) = (channel(), first.clone());
        std::thread::spawn(move || survey(start, &sender));
        Self { shown: first.clone(), seeking: None, copies: vec![first], moments: Vec::new(), survey: Some(receiver) }
    }

    pub fn shown(&self) -> &ReplayMoment {
        &self.shown
    }

    pub fn opening(&self) -> &Sim {
        self.copies[0].sim()
    }

    /// The tick that is shown, or that soon will be.
    pub fn position(&self) -> u32 {
        self.seeking.as_ref().map_or(self.shown.tick(), |(goal, _)| *goal)
    }

    pub fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    /// The furthest that it has been played.
    pub fn surveyed(&self) -> &Playback {
        let last = &self.copies[self.copies.len() - 1];
        if last.tick() > self.shown.tick() { &last.playback } else { &self.shown.playback }
    }

    /// A win may come before the recording's last row.
    pub fn length(&self) -> u32 {
        let surveyed = self.surveyed();
        if surveyed.is_over() { surveyed.sim().ticks() } else { surveyed.recording().end }
    }

    /// Those found so far, by rising tick.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// Plays one tick, unless it is over or seeking.
    pub fn step(&mut self) -> bool {
        !self.is_seeking() && self.shown.step()
    }

    /// [`Self::work`] gets there.
    pub fn seek(&mut self, tick: u32) {
        let goal = tick.min(self.length());
        let under_way = self.seeking.take().map(|(_, still)| still).filter(|still| still.tick() <= goal);
        if goal != self.shown.tick() {
            let from = if self.shown.tick() < goal { &self.shown } else { &self.copies[0] };
            self.seeking = Some((goal, under_way.unwrap_or_else(|| from.clone())));
        }
    }

    /// Takes in what the survey has found, and seeks for about this long.
    pub fn work(&mut self, budget: Duration) {
        while let Some(found) = self.survey.as_ref().map(Receiver::try_recv) {
            match found {
                Ok((copy, moments)) => {
                    self.copies.push(copy);
                    self.moments.extend(moments);
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.survey = None,
            }
        }
        let Some((goal, mut still)) = self.seeking.take() else { return };
        let nearest = &self.copies[self.copies.partition_point(|copy| copy.tick() <= goal) - 1];
        if nearest.tick() > still.tick() {
            still = nearest.clone();
        }
        let began = Instant::now();
        while still.tick() < goal && still.step() {
            if began.elapsed() > budget {
                self.seeking = Some((goal, still));
                return;
            }
        }
        self.shown = still;
    }
}

/// Stops early once nobody is listening.
fn survey(mut still: ReplayMoment, found: &Sender<(ReplayMoment, Vec<Moment>)>) {
    let spacing = (still.playback.recording().end / MAX_COPIES).max(TICKS_PER_SECOND);
    let (mut moments, mut sent) = (Moments::default(), 0);
    while still.step() {
        moments.observe(still.sim());
        if still.tick().is_multiple_of(spacing) || still.playback.is_over() {
            let new = moments.all()[sent..].to_vec();
            sent += new.len();
            if found.send((still.clone(), new)).is_err() {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::common::files::Source;
    use crate::game::input::{Button, Input};
    use crate::game::level::Level;
    use crate::game::recording::{Recorder, Recording, Turn};

    /// Dies, rewinds, is tuned, freezes, restarts, and wins long before its last row.
    fn playback() -> Playback {
        let level = Level::parse(&Source::new("room.toml", "map = '''\n.\nE.c....@..^.w.\n##############'''")).unwrap();
        let rows = "0,move_x,1\n70,rewind,1\n100,config.rewind.speed,2\n130,rewind,0\n130,move_x,0\n150,freeze,1\n\
            200,restart,1\n300,move_x,-1\n320,jump,1\n360,jump,0\n370,jump,1\n9000,end,";
        let recording = Recording::parse(&Source::new("run.csv", rows)).unwrap();
        Playback::new(Arc::new(recording), Arc::new(level), Arc::default())
    }

    #[test]
    fn any_tick_reached_from_any_other_is_the_one_that_playing_gives() {
        let mut straight = playback();
        let mut checksums = vec![straight.sim().checksum()];
        while straight.tick() {
            checksums.push(straight.sim().checksum());
        }
        let (mut replay, mut random) = (SeekableReplay::new(playback(), Theme::default()), fastrand::Rng::with_seed(7));
        for _ in 0..60 {
            // The first seek is dropped half way, as in a drag.
            replay.seek(random.u32(..600));
            replay.work(Duration::ZERO);
            let goal = random.u32(..600);
            replay.seek(goal);
            while replay.is_seeking() {
                replay.work(Duration::ZERO);
            }
            let tick = (goal as usize).min(checksums.len() - 1);
            assert_eq!((replay.position(), replay.shown().sim().checksum()), (tick as u32, checksums[tick]));
        }
    }

    #[test]
    fn a_run_that_is_taken_over_at_any_tick_is_recorded_whole() {
        for tick in [0, 60, 100, 115, 250] {
            let mut replay = SeekableReplay::new(playback(), Theme::default());
            replay.seek(tick);
            replay.work(Duration::MAX);
            let mut recorder = Recorder::branching(&replay.shown().playback, replay.opening(), "room".into());
            let mut sim = replay.shown().sim().clone();
            sim.set_config(Arc::default());
            let rewinding = Input { held: [Button::Rewind].into_iter().collect(), ..Input::default() };
            (0..70).for_each(|_| recorder.tick(&mut sim, rewinding));

            let text = String::from_utf8(recorder.recording().to_csv()).unwrap();
            let recording = Recording::parse(&Source::new("run.csv", &text)).unwrap();
            let mut again = Playback::new(Arc::new(recording), sim.level().clone(), Arc::default());
            again.play_to_the_end();
            assert_eq!(
                (again.mismatch(), again.sim().ticks(), again.sim().checksum()),
                (None, tick + 70, sim.checksum())
            );
        }
    }

    #[test]
    fn the_survey_finds_the_moments_and_the_true_end() {
        let mut replay = SeekableReplay::new(playback(), Theme::default());
        while replay.survey.is_some() {
            replay.work(Duration::ZERO);
            std::thread::yield_now();
        }
        let turns: Vec<Turn> = replay.moments().iter().map(|moment| moment.turn).collect();
        assert_eq!(turns, [Turn::Death, Turn::Rewind, Turn::Freeze, Turn::Restart]);
        assert_eq!(replay.moments()[1].tick, 71);
        assert!((300..600).contains(&replay.length()), "{}", replay.length());
    }
}
