//! The game as a pure function: [`Sim::tick`] takes each player's input and decides, for each clock, whether it is
//! simulated or shows a recorded frame.

pub(crate) mod history;
mod interpolate;
mod queries;
mod seated;

use std::sync::Arc;

use crate::game::config::Config;
use crate::game::input::{Button, Buttons, Inputs, PerSeat, Seat};
use crate::game::level::{Clock, Level, Power};
use crate::game::time::{Motion, Playhead, Shuttle, ticks};
use crate::game::world::powers::echo::EchoRun;
use crate::game::world::{Context, Entity, Id, Live, Stage, World};
use history::History;
pub use interpolate::Interpolated;
pub use queries::Mode;
pub use seated::Seated;

/// Goes up whenever a change to the simulation makes the same inputs give another result.
pub const RULES: u32 = 2;

/// Something that happened on the present tick and is no part of history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    RewindStarted,
    RewindEnded,
    /// The rewind met the oldest frame, or going forwards the newest.
    RewindStopped,
    RewindShifted,
    Refused(Power, Seat),
    Restarted,
    Won,
}

/// A level being played. A clone is cheap, because it shares the past.
#[derive(Clone, Debug)]
pub struct Sim {
    stage: Arc<Stage>,
    /// With the level's pinned settings laid over `given_config`.
    config: Arc<Config>,
    given_config: Arc<Config>,
    world: World,
    /// The entities as they were shown on the tick before.
    before: Vec<Entity>,
    history: History,
    playhead: Playhead,
    /// Where the playhead was on the tick before, in frames.
    playhead_before: f64,
    /// Who has stood on an anchor ever since the present rewind began.
    anchored: PerSeat<bool>,
    at_exit: PerSeat<bool>,
    /// The echo when the present rewind began.
    last_echo: Option<EchoRun>,
    inputs: Inputs,
    /// Presses that no step has taken yet.
    waiting: PerSeat<Buttons>,
    events: Vec<Event>,
    tick: u32,
    won: bool,
    /// Whom [`Self::own`] means. No tick reads it.
    viewpoint: Seat,
}

impl Sim {
    pub fn new(level: Arc<Level>, config: Arc<Config>) -> Self {
        Self::on(Arc::new(Stage::new(level)), config)
    }

    fn on(stage: Arc<Stage>, config: Arc<Config>) -> Self {
        let world = stage.opening();
        Self {
            config: stage.level.pinned.over(&config),
            given_config: config,
            stage,
            before: world.entities.to_vec(),
            history: History::new(&world),
            world,
            playhead: Playhead::default(),
            playhead_before: 0.0,
            anchored: PerSeat::default(),
            at_exit: PerSeat::default(),
            last_echo: None,
            inputs: Inputs::default(),
            waiting: PerSeat::default(),
            events: Vec::new(),
            tick: 0,
            won: false,
            viewpoint: Seat::First,
        }
    }

    pub fn set_config(&mut self, config: Arc<Config>) {
        self.config = self.stage.level.pinned.over(&config);
        self.given_config = config;
    }

    /// Runs one sixtieth of a second. Once the level is won, nothing more happens.
    pub fn tick(&mut self, inputs: impl Into<Inputs>) {
        self.events.clear();
        self.before.clone_from(&self.world.entities);
        self.playhead_before = self.playhead.position();
        if self.won {
            return;
        }
        let (given, last) = (inputs.into(), self.inputs);
        let mut pressed = PerSeat::<Buttons>::default();
        for seat in self.level().seats() {
            (self.inputs[seat], pressed[seat]) = (given[seat], given[seat].held.without(last[seat].held));
            self.waiting[seat] = self.waiting[seat].union(pressed[seat]);
        }
        let pressing = |button| Seat::BOTH.into_iter().filter(move |&seat| pressed[seat].has(button));
        self.tick += 1;
        if pressing(Button::Restart).next().is_some() {
            let (inputs, tick, viewpoint, events) = (self.inputs, self.tick, self.viewpoint, vec![Event::Restarted]);
            *self = Self { inputs, tick, viewpoint, events, ..Self::on(self.stage.clone(), self.given_config.clone()) };
        } else if self.inputs.held().has(Button::Rewind) && self.level().allows(Power::Rewind) {
            self.rewind(self.shuttle(last));
        } else {
            self.events.extend(pressing(Button::Rewind).map(|seat| Event::Refused(Power::Rewind, seat)));
            self.play();
        }
    }

    /// Shows events on the present tick that belong to an earlier one, which was first played on a wrong guess.
    pub fn show_late(&mut self, events: impl IntoIterator<Item = Event>) {
        self.events.extend(events);
    }

    /// Only those who hold the rewind set its speed.
    fn shuttle(&self, last: Inputs) -> Shuttle {
        let holders = || self.inputs.0.into_iter().zip(last.0).filter(|(now, _)| now.held.has(Button::Rewind));
        let mut directions = holders().map(|(now, last)| (now.move_y.direction(), last.move_y.direction()));
        Shuttle {
            shift: directions.find(|&(now, last)| now != last && now != 0).map_or(0, |(now, _)| now),
            analogue: holders().find_map(|(now, _)| now.rewind_speed).map(|speed| speed.value()),
            fastest: self.level().fastest_rewind.unwrap_or(f32::INFINITY),
        }
    }

    fn rewind(&mut self, shuttle: Shuttle) {
        let was = self.playhead;
        if !was.is_rewinding() {
            self.anchored = PerSeat([true; 2]);
            self.leave_anchors();
            self.last_echo.clone_from(&self.world.shared.echo);
            self.events.push(Event::RewindStarted);
        }
        let recorded = self.history.frames();
        self.playhead.seek(shuttle, recorded.clone(), &self.config.rewind);
        if was.is_rewinding() && shuttle.analogue.is_none() && was.multiple() != self.playhead.multiple() {
            self.events.push(Event::RewindShifted);
        }
        let at_an_end =
            [recorded.start(), recorded.end()].map(|&end| f64::from(end)).contains(&self.playhead.position());
        if at_an_end && self.playhead.velocity() != 0.0 {
            self.events.push(Event::RewindStopped);
        }
        if self.playhead.frame() != was.frame() {
            self.history.show(self.playhead.frame(), self.anchored, &mut self.world);
        }
        self.step_while_seeking(self.waiting);
        // Input is not history, so nothing pressed now is saved up for later.
        self.waiting = PerSeat::default();
    }

    fn play(&mut self) {
        if self.playhead.is_rewinding() {
            self.end_rewind();
        }
        if self.is_held_by_death() {
            self.waiting = PerSeat::default();
            return self.playhead.hold();
        }
        if !self.playhead.play(&self.config.rewind) {
            // The world's levers could not answer, so `use` waits for the world's next step.
            let unused = self.waiting.0.map(|it| it.without([Button::Use].into_iter().collect()));
            return self.step_while_seeking(PerSeat(unused));
        }
        self.step(Live::All, self.waiting);
        self.waiting = PerSeat::default();
        let window = self.window_ticks();
        if self.history.record(&mut self.world, &self.stage.level, window, &self.config.recall) {
            self.playhead.advance();
        }
        if self.playhead.motion() == Motion::Playing {
            self.anchored = PerSeat::default();
        }
        self.leave_anchors();
    }

    fn end_rewind(&mut self) {
        self.events.push(Event::RewindEnded);
        let last_echo = self.last_echo.take();
        if self.level().allows(Power::Echo) {
            self.call_echo(last_echo);
        }
        self.history.cut_after(self.playhead.frame());
    }

    fn call_echo(&mut self, last_echo: Option<EchoRun>) {
        let undone = self.history.player_since(Seat::First, self.playhead.frame());
        let echo = &mut self.world.shared.echo;
        if undone.len() as u32 > ticks(self.config.rewind.shortest_echo).max(1) {
            *echo = Some(EchoRun::new(undone.collect()));
        } else if let Some(last) = last_echo.filter(|last| !echo.as_ref().is_some_and(|it| it.is_same_run(last))) {
            // So short a rewind leaves the echo, even if it has gone back to before the echo began.
            *echo = Some(EchoRun::new(last.path));
        } else {
            return;
        }
        // The new echo has not moved from where the old one was, and must carry nobody across.
        for entities in [self.world.entities.rearrange(), &mut self.before] {
            entities.retain(|entity| entity.body.id != Id::ECHO);
        }
    }

    /// Steps what is not bound to the world's clock, on a tick when the world takes no step.
    fn step_while_seeking(&mut self, pressed: PerSeat<Buttons>) {
        let live = Live::Seeking { anchored: self.anchored };
        self.step(live, pressed);
        let host = self.world.shared.possessed.and_then(|host| self.world.get(host)).map(|host| host.body.clock);
        for seat in self.level().seats() {
            if live.has(host.unwrap_or(Clock::of_player(seat))) {
                self.waiting[seat].set(Button::Jump, false);
            }
            if self.anchored[seat] {
                let (shown, window) = (self.playhead.frame(), self.window_ticks());
                self.history.record_player(seat, &self.world, shown, window, &self.config.recall);
            }
        }
        self.leave_anchors();
    }

    /// Whoever has stepped off their anchor is anchored no longer.
    fn leave_anchors(&mut self) {
        let mut anchored = PerSeat::default();
        self.players().for_each(|it| anchored[it.seat] = self.anchored[it.seat] && it.stands_on_anchor());
        self.anchored = anchored;
    }

    fn is_held_by_death(&self) -> bool {
        self.world.players().any(|(_, player)| player.has_finished_dying())
    }

    fn step(&mut self, live: Live, pressed: PerSeat<Buttons>) {
        let context = Context {
            level: &self.stage.level,
            config: &self.config,
            live,
            inputs: self.inputs,
            pressed,
            before: &self.before,
            pasts: self.history.players(),
            tick: self.tick,
        };
        let outcome = self.stage.step(&mut self.world, context);
        self.events.extend(outcome.refused.into_iter().map(|(power, seat)| Event::Refused(power, seat)));
        self.at_exit = outcome.at_exit;
        if outcome.entered && self.level().seats().all(|seat| self.at_exit[seat]) {
            self.won = true;
            self.events.push(Event::Won);
        }
    }
}
