//! The game as a pure function: [`Sim::tick`] takes one [`Input`] and decides, for each clock, whether it is
//! simulated or shows a recorded frame.

pub(crate) mod history;
mod interpolate;
mod queries;

use std::sync::Arc;

use crate::game::config::Config;
use crate::game::input::{Button, Buttons, Input};
use crate::game::level::{Level, Power};
use crate::game::time::{Motion, Playhead, Shuttle, ticks};
use crate::game::world::powers::echo::EchoRun;
use crate::game::world::{Context, Entity, Ground, Id, Kind, Live, Stage, World};
use history::History;
pub use interpolate::Interpolated;
pub use queries::Mode;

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
    Refused(Power),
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
    /// Whether the player has stood on an anchor ever since the present rewind began.
    anchored: bool,
    /// The echo when the present rewind began.
    last_echo: Option<EchoRun>,
    input: Input,
    /// Presses that no step has taken yet.
    waiting: Buttons,
    events: Vec<Event>,
    tick: u32,
    won: bool,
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
            anchored: false,
            last_echo: None,
            input: Input::default(),
            waiting: Buttons::default(),
            events: Vec::new(),
            tick: 0,
            won: false,
        }
    }

    pub fn set_config(&mut self, config: Arc<Config>) {
        self.config = self.stage.level.pinned.over(&config);
        self.given_config = config;
    }

    /// Runs one sixtieth of a second. Once the level is won, nothing more happens.
    pub fn tick(&mut self, input: Input) {
        self.events.clear();
        self.before.clone_from(&self.world.entities);
        self.playhead_before = self.playhead.position();
        if self.won {
            return;
        }
        let last = std::mem::replace(&mut self.input, input);
        let pressed = input.held.without(last.held);
        self.waiting = self.waiting.union(pressed);
        self.tick += 1;
        if pressed.has(Button::Restart) {
            let fresh = Self::on(self.stage.clone(), self.given_config.clone());
            *self = Self { input, tick: self.tick, events: vec![Event::Restarted], ..fresh };
        } else if input.held.has(Button::Rewind) && self.level().allows(Power::Rewind) {
            let direction = input.move_y.direction();
            let shift = if direction == last.move_y.direction() { 0 } else { direction };
            let fastest = self.level().fastest_rewind.unwrap_or(f32::INFINITY);
            self.rewind(Shuttle { shift, analogue: input.rewind_speed.map(|speed| speed.value()), fastest });
        } else {
            if pressed.has(Button::Rewind) {
                self.events.push(Event::Refused(Power::Rewind));
            }
            self.play();
        }
    }

    fn rewind(&mut self, shuttle: Shuttle) {
        let was = self.playhead;
        if !was.is_rewinding() {
            self.anchored = self.stands_on_anchor();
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
        self.step_while_seeking();
        // Input is not history, so nothing pressed now is saved up for later.
        self.waiting = Buttons::default();
    }

    fn play(&mut self) {
        if self.playhead.is_rewinding() {
            self.end_rewind();
        }
        if self.player().1.has_finished_dying() {
            self.waiting = Buttons::default();
            return self.playhead.hold();
        }
        if !self.playhead.play(&self.config.rewind) {
            return self.step_while_seeking();
        }
        self.step(Live::All);
        self.waiting = Buttons::default();
        let window = self.window_ticks();
        if self.history.record(&mut self.world, &self.stage.level, window, &self.config.recall) {
            self.playhead.advance();
        }
        self.anchored &= self.playhead.motion() != Motion::Playing && self.stands_on_anchor();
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
        let undone = self.history.player_since(self.playhead.frame());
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
    fn step_while_seeking(&mut self) {
        let live = if self.anchored { Live::ImmuneAndPlayer } else { Live::Immune };
        self.step(live);
        let host = self.world.shared.possessed.and_then(|host| self.world.get(host));
        if host.map_or(self.anchored, |host| live.has(host.body.clock)) {
            self.waiting = self.waiting.without([Button::Jump, Button::Use].into_iter().collect());
        }
        if self.anchored {
            self.history.record_anchored(&self.world, self.playhead.frame(), self.window_ticks(), &self.config.recall);
            self.anchored = self.stands_on_anchor();
        }
    }

    fn step(&mut self, live: Live) {
        let context = Context {
            level: &self.stage.level,
            config: &self.config,
            live,
            input: self.input,
            pressed: self.waiting,
            before: &self.before,
            past: self.history.player(),
            tick: self.tick,
        };
        let outcome = self.stage.step(&mut self.world, context);
        self.events.extend(outcome.refused.into_iter().map(Event::Refused));
        if outcome.won {
            self.won = true;
            self.events.push(Event::Won);
        }
    }

    /// Whether a rewind would leave the player live.
    pub fn stands_on_anchor(&self) -> bool {
        let Ground::On(ground) = self.player().0.ground else { return false };
        self.world.get(ground).is_some_and(|ground| matches!(ground.kind, Kind::Anchor(_)))
    }
}
