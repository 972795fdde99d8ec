//! Plays a room with the keys that a scenario names.

use std::sync::Arc;

use glam::Vec2;
use strum::IntoEnumIterator;

use crate::common::files::Source;
use crate::game::config::Config;
use crate::game::input::{AxisValue, Button, Input, PerSeat, Seat};
use crate::game::level::Level;
use crate::game::sim::{Event, Mode, Sim};
use crate::game::time::ticks;
use crate::game::world::kinds::Player;
use crate::game::world::{Body, Entity, Id};

/// Most rules are easiest to state with nothing eased.
const NO_EASING: &str =
    "rewind.start.seconds = 0\nrewind.end.seconds = 0\nfreeze.start.seconds = 0\nfreeze.end.seconds = 0";
const LONGEST_WAIT: u32 = 30 * 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    Left,
    Right,
    Up,
    Down,
    Jump,
    Use,
    Rewind,
    Freeze,
    Recall,
    Possess,
    Ring,
    Restart,
}

impl Hold {
    pub fn input(keys: &[Self]) -> Input {
        let axis = |less, more| AxisValue::new(f32::from(keys.contains(&more)) - f32::from(keys.contains(&less)));
        let button = |key: &Self| Button::iter().find(|button| format!("{key:?}") == format!("{button:?}"));
        let held = keys.iter().filter_map(button).collect();
        Input { move_x: axis(Self::Left, Self::Right), move_y: axis(Self::Up, Self::Down), held, rewind_speed: None }
    }
}

#[derive(Clone)]
pub struct Game {
    pub sim: Sim,
    /// Every event so far.
    pub events: Vec<Event>,
    /// What the player who is not being steered holds.
    partner: Input,
}

impl Game {
    /// `map` may be indented. `rest` is the rest of the level's file; unless it lists powers, all but the echo are on.
    pub fn new(map: &str, rest: &str) -> Self {
        let map: Vec<&str> = map.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
        let powers =
            if rest.contains("powers") { "" } else { "powers = ['rewind', 'freeze', 'recall', 'possess', 'ring']" };
        let text = format!("{powers}\nmap = '''\n{}\n'''\n{rest}", map.join("\n"));
        let level = Level::parse(&Source::new("room.toml", &text)).unwrap_or_else(|diagnostic| panic!("{diagnostic}"));
        Self { sim: Sim::new(Arc::new(level), Arc::default()), events: Vec::new(), partner: Input::default() }
            .tuned(NO_EASING)
    }

    /// A long, bare floor, with the player a third of the way along.
    pub fn on_a_plain(rest: &str) -> Self {
        Self::new(&format!(".\n.\n.\n.\n{}@\n{}", ".".repeat(40), "#".repeat(120)), rest)
    }

    pub fn tuned(mut self, config: &str) -> Self {
        self.sim.set_config(Arc::new(self.sim.config().overlaid(&Source::new("config.toml", config)).unwrap()));
        self
    }

    pub fn with_default_curves(mut self) -> Self {
        self.sim.set_config(Arc::new(Config::default()));
        self
    }

    /// From now on, keys and questions are this player's, and the other holds these keys.
    pub fn steer(&mut self, seat: Seat, partner: &[Hold]) -> &mut Self {
        self.sim.look_from(seat);
        self.partner = Hold::input(partner);
        self
    }

    pub fn tick(&mut self, keys: &[Hold]) -> &mut Self {
        self.sim.tick(PerSeat([self.partner; 2]).with(self.sim.own().seat, Hold::input(keys)));
        self.events.extend(self.sim.events());
        self
    }

    pub fn ticks(&mut self, keys: &[Hold], ticks: u32) -> &mut Self {
        (0..ticks).fold(self, |game, _| game.tick(keys))
    }

    pub fn hold(&mut self, keys: &[Hold], seconds: f32) -> &mut Self {
        self.ticks(keys, ticks(seconds))
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.hold(&[], seconds)
    }

    /// Two ticks: down, then up.
    pub fn tap(&mut self, key: Hold) -> &mut Self {
        self.tick(&[key]).tick(&[])
    }

    /// Holds the keys for at least a tick, until something is so. Gives the ticks that it took.
    #[track_caller]
    pub fn until(&mut self, keys: &[Hold], is_so: impl Fn(&Self) -> bool) -> u32 {
        let took = (1..LONGEST_WAIT).find(|_| is_so(self.tick(keys)));
        took.unwrap_or_else(|| panic!("it never came about; the player is {:?}", self.sim.player()))
    }

    /// Walks there and stops.
    #[track_caller]
    pub fn walk_to(&mut self, x: f32) -> &mut Self {
        const STOPPING: f32 = 0.25;
        let (key, sign) = if x > self.pos().x { (Hold::Right, 1.0) } else { (Hold::Left, -1.0) };
        self.until(&[key], |game| (x - game.pos().x) * sign < STOPPING);
        self.wait(0.1)
    }

    /// Holds the keys until the player is on the ground again.
    #[track_caller]
    pub fn land(&mut self, keys: &[Hold]) -> &mut Self {
        self.until(keys, |game| game.body().is_grounded());
        self
    }

    /// Holds the keys for so long, and gives the furthest that the player's feet rise above where they are now.
    pub fn highest_rise(&mut self, keys: &[Hold], seconds: f32) -> f32 {
        let start = self.feet();
        (0..ticks(seconds)).map(|_| start - self.tick(keys).feet()).fold(0.0, f32::max)
    }

    pub fn body(&self) -> &Body {
        self.sim.player().0
    }

    pub fn player(&self) -> &Player {
        self.sim.player().1
    }

    pub fn pos(&self) -> Vec2 {
        self.body().pos
    }

    pub fn feet(&self) -> f32 {
        self.body().rect().max.y
    }

    pub fn is_dead(&self) -> bool {
        self.sim.mode() == Mode::Dead
    }

    pub fn frame(&self) -> u32 {
        self.sim.playhead().frame()
    }

    pub fn entities(&self) -> Vec<Entity> {
        self.sim.world().entities.to_vec()
    }

    /// By its table's name; one that a built-in glyph placed is `crate#1` and so on.
    #[track_caller]
    pub fn find(&self, name: &str) -> Option<&Entity> {
        let index =
            self.sim.level().things.iter().position(|thing| thing.name == name).expect("the room has no such name");
        self.sim.world().get(Id::of_thing(index))
    }

    #[track_caller]
    pub fn the(&self, name: &str) -> &Entity {
        self.find(name).expect("it is gone")
    }

    #[track_caller]
    pub fn at(&self, name: &str) -> Vec2 {
        self.the(name).body.pos
    }

    #[track_caller]
    pub fn is_on(&self, name: &str) -> bool {
        self.the(name).kind.is_on().expect("it is no switch")
    }

    #[track_caller]
    pub fn is_open(&self, name: &str) -> bool {
        self.the(name).kind.is_open().expect("it does not open")
    }

    pub fn is_alive(&self, name: &str) -> bool {
        self.find(name).and_then(|it| it.kind.creature()).is_some_and(|creature| creature.is_alive())
    }

    pub fn all(&self, kind: &str) -> Vec<&Entity> {
        self.sim.world().entities.iter().filter(|entity| entity.kind.name() == kind).collect()
    }
}

#[track_caller]
pub fn assert_near(value: f32, expected: f32, within: f32) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}
