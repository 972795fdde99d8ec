//! Going back further than a rewind can: the visit is scrubbed like a replay, and taken over at any moment.

use std::sync::Arc;
use std::time::Duration;

use glam::vec2;

use crate::common::easing::smoothstep;
use crate::common::geometry::Rect;
use crate::game::config::Action;
use crate::game::recording::{MomentKind, Playback};
use crate::game::sim::Sim;
use crate::game::time::{TICKS_PER_SECOND, seconds};
use crate::storage::catalogue::Skin;
use crate::tools::viewer::SeekableReplay;
use crate::ui::Shell;
use crate::ui::controls::{Controls, Nav};
use crate::ui::session::Session;
use crate::ui::widgets::{self, FAINT, MIDDLE, SMALL};
use crate::view::{Align, Canvas, Colour, Font, Overlay, Style, View, sprite};

/// The most of a frame that is spent on seeking.
const SEEK_BUDGET: Duration = Duration::from_millis(10);
/// A held direction starts at this multiple of real time, and doubles this often.
const FIRST_SPEED: f32 = 1.5;
const DOUBLING_SECONDS: f32 = 0.5;
/// At its fastest it crosses the whole visit in this many seconds.
const CROSSING_SECONDS: f32 = 4.0;
/// A jump to a mark lands this long before it, where there is still time to do otherwise.
const LEAD_IN: u32 = TICKS_PER_SECOND;

const PANEL: Rect = Rect { min: vec2(140.0, 16.0), max: vec2(1140.0, 152.0) };
const TRACK: Rect = Rect { min: vec2(190.0, 118.0), max: vec2(1090.0, 118.0) };
/// Marks nearer together than this would be a blot.
const MARK_SPACING: f32 = 20.0;

pub struct GoBack {
    replay: SeekableReplay,
    /// The tick at which the visit stands, and the one that is chosen, with its fraction.
    end: u32,
    chosen: f64,
    /// How long a direction has been held.
    held: f32,
    /// Until the replay has reached a chosen tick, it has nothing better to show than the present.
    has_arrived: bool,
    is_accepted: bool,
    is_dragged: bool,
    age: f32,
}

pub enum GoBackOutcome {
    Cancelled,
    /// The visit as it was at the chosen tick, and its picture.
    Taken(Box<(Session, View)>),
}

impl GoBack {
    /// It opens at the present, unless it is given a tick.
    pub fn new(session: &Session, skin: Skin, tick: Option<u32>) -> Self {
        let (sim, recording) = (session.sim(), Arc::new(session.recording().clone()));
        let playback = Playback::new(recording, sim.level().clone(), sim.given_config().clone());
        let view = View::new(playback.sim(), skin);
        let (replay, end) = (SeekableReplay::new(playback, view), session.recording().end);
        let (held, has_arrived, is_accepted, is_dragged, age) = Default::default();
        Self { replay, end, chosen: tick.unwrap_or(end).into(), held, has_arrived, is_accepted, is_dragged, age }
    }

    fn tick(&self) -> u32 {
        self.chosen.round() as u32
    }

    pub fn update(&mut self, controls: &Controls, seconds: f32) -> Option<GoBackOutcome> {
        self.age += seconds;
        if controls.navs().contains(&Nav::Back) {
            return Some(GoBackOutcome::Cancelled);
        }
        if !self.is_accepted {
            self.steer(controls, seconds);
            self.is_accepted = controls.navs().contains(&Nav::Accept);
        }
        if self.is_accepted && self.tick() == self.end {
            return Some(GoBackOutcome::Cancelled);
        }
        if self.replay.position() != self.tick() {
            self.replay.seek(self.tick());
        }
        self.replay.work(SEEK_BUDGET);
        self.has_arrived |= !self.replay.is_seeking();
        let taken = || GoBackOutcome::Taken(Box::new(self.replay.take_over(|recorder| recorder)));
        (self.is_accepted && !self.replay.is_seeking()).then(taken)
    }

    fn steer(&mut self, controls: &Controls, frame_seconds: f32) {
        let is_backwards = [Action::Rewind, Action::GoBack].into_iter().any(|action| controls.is_held(action));
        let direction = if is_backwards { -1.0 } else { controls.direction().x };
        self.held = if direction == 0.0 { 0.0 } else { self.held + frame_seconds };
        let fastest = (seconds(self.end) / CROSSING_SECONDS).max(4.0);
        let speed = (FIRST_SPEED * (self.held / DOUBLING_SECONDS).exp2()).min(fastest);
        self.chosen += f64::from(direction * speed * frame_seconds * TICKS_PER_SECOND as f32);

        for nav in controls.navs() {
            let (now, mut stops) = (self.tick(), self.marks().map(|(tick, ..)| tick.saturating_sub(LEAD_IN)));
            let goal = match nav {
                Nav::Up | Nav::PageUp => stops.rfind(|&stop| stop < now).unwrap_or(0),
                Nav::Down | Nav::PageDown => stops.find(|&stop| stop > now).unwrap_or(self.end),
                Nav::First => 0,
                Nav::Last => self.end,
                _ => continue,
            };
            drop(stops);
            self.chosen = goal.into();
        }

        let pointer = controls.pointer;
        self.is_dragged = self.is_dragged && pointer.held || pointer.clicked && TRACK.distance_to(pointer.at) < 34.0;
        if self.is_dragged {
            self.chosen = f64::from((pointer.at.x - TRACK.min.x) / TRACK.size().x) * f64::from(self.end);
        }
        self.chosen = self.chosen.clamp(0.0, self.end.into());
    }

    /// The moments at which something may have gone wrong, each with its icon.
    fn marks(&self) -> impl DoubleEndedIterator<Item = (u32, &'static str, Colour)> {
        self.replay.moments().iter().filter_map(|moment| match moment.kind {
            MomentKind::Death => Some((moment.tick, "icon/death", Colour::WARNING)),
            MomentKind::Rewind => Some((moment.tick, "icon/rewind", FAINT)),
            MomentKind::Recall => Some((moment.tick, "icon/recall", FAINT)),
            MomentKind::Restart => Some((moment.tick, "icon/play", Colour::GOLD)),
            MomentKind::Freeze | MomentKind::Hint => None,
        })
    }

    pub fn status(&self) -> String {
        match self.tick() {
            _ if self.held > 0.0 || self.replay.is_seeking() => "going back".into(),
            tick => format!("going back to tick {tick} of {}", self.end),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, present: &Sim, present_view: &View) {
        let replayed = self.replay.shown();
        let (shown, view) = if self.has_arrived { (replayed.sim(), &replayed.view) } else { (present, present_view) };
        view.draw(
            canvas,
            shown,
            1.0,
            &Overlay { labels: &shell.labels, hud: false, debug: false, tick_time: Duration::ZERO },
        );
        canvas.faded(smoothstep(self.age / 0.15), |canvas| {
            canvas.panel(PANEL);
            let (left, right) = (vec2(TRACK.min.x - 6.0, 54.0), vec2(TRACK.max.x + 6.0, 54.0));
            canvas.text("Go back further", left, Style::new(Font::Title, 28.0));
            let figures = canvas.reading(Style { size: 18.0, ..SMALL });
            let when = match self.end - self.tick() {
                0 => "Now".to_owned(),
                ticks => format!("{} ago", widgets::clock_time(ticks)),
            };
            canvas.text(&when, vec2(MIDDLE, left.y), figures.centred().colour(Colour::GOLD));
            if let all @ 1.. = shown.level().shard_count() {
                widgets::tally(canvas, (shown.shards_taken(), all), right, figures.align(Align::Right));
            }
            self.draw_track(canvas);
            let moves = [("left", ""), ("right", "Move in time"), ("up", ""), ("down", "Jump to a mark")];
            widgets::prompts(
                canvas,
                shell,
                &[&moves[..], &[("accept", "Play from here"), ("back", "Cancel")]].concat(),
            );
        });
    }

    fn draw_track(&self, canvas: &mut Canvas) {
        let at = |tick: u32| TRACK.min.lerp(TRACK.max, tick as f32 / self.end.max(1) as f32);
        let knob = at(self.tick());
        canvas.rounded(TRACK.grown(4.0), 4.0, Colour::PAPER.fade(0.18));
        canvas.rounded(Rect { max: knob, ..TRACK }.grown(4.0), 4.0, Colour::GOLD);
        let mut last_x = f32::MIN;
        for (tick, icon, colour) in self.marks() {
            let (place, opacity) = (at(tick) - vec2(0.0, 24.0), if tick > self.tick() { 0.45 } else { 1.0 });
            if place.x - last_x >= MARK_SPACING {
                sprite(icon).at(place).scale(26.0).tint(colour).fade(opacity).draw(canvas);
                last_x = place.x;
            }
        }
        sprite("fx/glow").at(knob).scale(60.0).tint(Colour::GOLD).glow(0.8).fade(0.6).draw(canvas);
        sprite("fx/disc").at(knob).scale(20.0).tint(Colour::PAPER).draw(canvas);
        if self.replay.is_seeking() && self.held == 0.0 {
            let turn = self.age * 1.5;
            canvas.arc(knob, 16.0, turn..turn + 0.3, 2.5, Colour::PAPER);
        }
    }
}

#[cfg(test)]
mod tests;
