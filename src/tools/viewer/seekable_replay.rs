//! A recording that can be shown at any tick. Another thread plays it through once and leaves keyframes along the way,
//! so that no tick is far from one. It needs no window.

use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::time::{Duration, Instant};

use super::keyframes::{BUDGET, KeyframePlan, ReplayState};
use crate::game::recording::{Moment, Moments, Playback, Recorder};
use crate::game::time::TICKS_PER_SECOND;
use crate::ui::session::Session;
use crate::view::View;

/// A seek leaves a keyframe at each of the last few seconds on its way, so that stepping back from there is instant.
const NEARBY_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// The scan waits once so many of its keyframes have not been taken in, as during a take-over.
const BACKLOG: usize = 32;

/// What the scan has found since it last said.
struct ScanProgress {
    keyframe: ReplayState,
    moments: Vec<Moment>,
    /// Earlier keyframes are kept only at multiples of this.
    spacing: u32,
}

pub struct SeekableReplay {
    shown: ReplayState,
    /// The tick that is wanted and the way there so far, while it is not yet shown.
    seeking: Option<(u32, ReplayState)>,
    /// By rising tick, from tick 0 to as far as the scan has got.
    keyframes: Vec<ReplayState>,
    nearby: Vec<ReplayState>,
    moments: Vec<Moment>,
    scan: Option<Receiver<ScanProgress>>,
}

impl SeekableReplay {
    pub fn new(playback: Playback, view: View) -> Self {
        Self::within(BUDGET, ReplayState { playback, view, tick_time: Duration::ZERO })
    }

    fn within(budget: usize, first: ReplayState) -> Self {
        let ((sender, receiver), start) = (sync_channel(BACKLOG), first.clone());
        std::thread::spawn(move || scan(start, budget, &sender));
        let (seeking, nearby, moments) = Default::default();
        Self { shown: first.clone(), seeking, keyframes: vec![first], nearby, moments, scan: Some(receiver) }
    }

    pub fn shown(&self) -> &ReplayState {
        &self.shown
    }

    /// The run as it stands at the tick that is shown, to be played on from there, and its picture.
    /// `amend` may add to the new recording.
    pub fn take_over(&self, amend: impl FnOnce(Recorder) -> Recorder) -> (Session, View) {
        let ReplayState { playback, view, .. } = &self.shown;
        let recorder = amend(Recorder::branching(playback, self.keyframes[0].sim()));
        let restarted_at = playback.recording().last_restart(self.shown.tick());
        (Session::resume(playback.sim().clone(), recorder, restarted_at), view.clone())
    }

    /// The tick that is shown, or that soon will be.
    pub fn position(&self) -> u32 {
        self.seeking.as_ref().map_or(self.shown.tick(), |(goal, _)| *goal)
    }

    pub fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    /// The furthest that it has been played.
    pub fn furthest(&self) -> &Playback {
        let last = &self.keyframes[self.keyframes.len() - 1];
        if last.tick() > self.shown.tick() { &last.playback } else { &self.shown.playback }
    }

    /// A win may come before the recording's last row.
    pub fn length(&self) -> u32 {
        let furthest = self.furthest();
        if furthest.is_over() { furthest.sim().ticks() } else { furthest.recording().end }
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
        let under_way = self.seeking.take().map(|(_, state)| state).filter(|state| state.tick() <= goal);
        self.nearby.retain(|state| state.tick().abs_diff(goal) <= NEARBY_TICKS);
        if goal != self.shown.tick() {
            let from = if self.shown.tick() < goal { &self.shown } else { &self.keyframes[0] };
            self.seeking = Some((goal, under_way.unwrap_or_else(|| from.clone())));
        }
    }

    /// Takes in what the scan has found, and seeks for about this long.
    pub fn work(&mut self, budget: Duration) {
        self.follow_scan();
        let Some((goal, mut state)) = self.seeking.take() else { return };
        let shortcuts =
            self.keyframes.iter().chain(&self.nearby).filter(|it| (state.tick() + 1..=goal).contains(&it.tick()));
        if let Some(nearest) = shortcuts.max_by_key(|it| it.tick()) {
            state = nearest.clone();
        }
        let began = Instant::now();
        while state.tick() < goal && state.step() {
            if state.tick().is_multiple_of(TICKS_PER_SECOND) && goal - state.tick() <= NEARBY_TICKS {
                self.nearby.push(state.clone());
            }
            if began.elapsed() > budget {
                self.seeking = Some((goal, state));
                return;
            }
        }
        self.shown = state;
    }

    fn follow_scan(&mut self) {
        while let Some(progress) = self.scan.as_ref().map(Receiver::try_recv) {
            match progress {
                Ok(ScanProgress { keyframe, moments, spacing }) => {
                    self.keyframes.retain(|earlier| earlier.tick().is_multiple_of(spacing));
                    self.keyframes.push(keyframe);
                    self.moments.extend(moments);
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.scan = None,
            }
        }
    }
}

/// Stops early once nobody is listening.
fn scan(mut state: ReplayState, budget: usize, found: &SyncSender<ScanProgress>) {
    let mut plan = KeyframePlan::new(state.playback.recording().end, budget);
    let (mut moments, mut sent) = (Moments::default(), 0);
    moments.observe(&state.playback);
    while state.step() {
        moments.observe(&state.playback);
        if state.tick().is_multiple_of(plan.spacing()) || state.playback.is_over() {
            // Packed before it is copied, so that keyframes whose histories overlap share them.
            state.playback.pack_history();
            plan.add(state.sim());
            let moments = moments.all()[sent..].to_vec();
            sent += moments.len();
            if found.send(ScanProgress { keyframe: state.clone(), moments, spacing: plan.spacing() }).is_err() {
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
    use crate::game::level::{Level, Theme};
    use crate::game::recording::{MomentKind, Recording};

    /// Dies, rewinds, is tuned, freezes, restarts, and wins long before its last row.
    fn playback() -> Playback {
        let level = Level::parse(&Source::new("room.toml", "map = '''\n.\nE.c....@..^.w.\n##############'''")).unwrap();
        let rows = "0,level,room\n0,move_x,1\n70,rewind,1\n100,config.rewind.speed,2\n130,rewind,0\n130,move_x,0\n150,freeze,1\n\
            200,restart,1\n300,move_x,-1\n320,jump,1\n360,jump,0\n370,jump,1\n9000,end,";
        let recording = Recording::parse(&Source::new("run.csv", rows)).unwrap();
        Playback::new(Arc::new(recording), Arc::new(level), Arc::default())
    }

    fn replay(budget: usize) -> SeekableReplay {
        let playback = playback();
        let view = View::new(playback.sim(), Theme::default());
        SeekableReplay::within(budget, ReplayState { playback, view, tick_time: Duration::ZERO })
    }

    fn scanned(budget: usize) -> SeekableReplay {
        let mut replay = replay(budget);
        while replay.scan.is_some() {
            replay.work(Duration::ZERO);
            std::thread::yield_now();
        }
        replay
    }

    #[test]
    fn keyframes_thin_out_to_keep_within_the_budget_and_the_end_is_still_known() {
        let (roomy, tight) = (scanned(BUDGET), scanned(1000));
        assert!(tight.keyframes.len() < roomy.keyframes.len(), "{}", tight.keyframes.len());
        assert_eq!((tight.length(), tight.moments()), (roomy.length(), roomy.moments()));
    }

    #[test]
    fn any_tick_reached_from_any_other_is_the_one_that_playing_gives() {
        let mut straight = playback();
        let mut checksums = vec![straight.sim().checksum()];
        while straight.tick() {
            checksums.push(straight.sim().checksum());
        }
        let (mut replay, mut random) = (scanned(BUDGET), fastrand::Rng::with_seed(7));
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
            let mut replay = replay(BUDGET);
            replay.seek(tick);
            replay.work(Duration::MAX);
            let mut recorder = Recorder::branching(&replay.shown().playback, replay.keyframes[0].sim());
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
    fn the_scan_finds_the_moments_and_the_true_end() {
        let replay = scanned(BUDGET);
        let kinds: Vec<MomentKind> = replay.moments().iter().map(|moment| moment.kind).collect();
        assert_eq!(kinds, [MomentKind::Death, MomentKind::Rewind, MomentKind::Freeze, MomentKind::Restart]);
        assert_eq!(replay.moments()[1].tick, 71);
        assert!((300..600).contains(&replay.length()), "{}", replay.length());
    }
}
