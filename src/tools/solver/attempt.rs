//! A simulation together with the inputs that led to it.

use std::ops::Range;

use strum::IntoEnumIterator;

use crate::game::input::{AxisValue, Button, Input, Inputs, Seat};
use crate::game::sim::{Mode, Seated, Sim};
use crate::game::world::{Body, Kind, Legs};

/// Inputs over a span of ticks, kept as their changes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// The input from each of these ticks on.
    pub changes: Vec<(u32, Inputs)>,
    pub end: u32,
}

impl Script {
    /// Holds the last input for a while longer, because a run that has been altered may reach the exit later.
    pub fn with_spare_time(inputs: Vec<Inputs>) -> Self {
        const TAIL: u32 = 60;
        let befores = [Inputs::default()].into_iter().chain(inputs.iter().copied());
        let changes = (0..).zip(&inputs).zip(befores).filter(|((_, input), before)| *input != before);
        Self { changes: changes.map(|((tick, input), _)| (tick, *input)).collect(), end: inputs.len() as u32 + TAIL }
    }

    pub fn at(&self, tick: u32) -> Inputs {
        let known = self.changes.partition_point(|(from, _)| *from <= tick);
        self.changes[..known].last().map_or_else(Inputs::default, |(_, input)| *input)
    }

    pub fn inputs(&self) -> impl Iterator<Item = Inputs> {
        (0..self.end).map(|tick| self.at(tick))
    }

    pub fn presses(&self) -> impl Iterator<Item = Press> {
        let befores = [Inputs::default()].into_iter().chain(self.changes.iter().map(|(_, input)| *input));
        self.changes.iter().zip(befores).flat_map(|(&(tick, after), before)| {
            Seat::BOTH.into_iter().flat_map(move |seat| {
                let (before, after) = (before[seat], after[seat]);
                let changed = InputChannel::all().filter(move |control| control.copied(before, after) != after);
                changed.map(move |control| Press { tick, seat, control, before, after })
            })
        })
    }

    /// The changes from this tick on.
    pub fn since(&self, tick: u32) -> Self {
        let earlier = self.changes.partition_point(|(from, _)| *from < tick);
        Self { changes: self.changes[earlier..].to_vec(), end: self.end }
    }

    /// The same, beginning with the input that is held on that tick.
    pub fn starting_at(&self, tick: u32) -> Self {
        Self {
            changes: [(tick, self.at(tick))].into_iter().chain(self.since(tick + 1).changes).collect(),
            end: self.end,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub sim: Sim,
    pub script: Script,
    /// What the other player holds, while the solver steers the simulation's own.
    partner: Input,
}

impl Attempt {
    /// `sim` has not been ticked.
    pub fn new(sim: Sim) -> Self {
        Self { sim, script: Script::default(), partner: Input::default() }
    }

    pub fn of(start: &Sim, inputs: impl Iterator<Item = Inputs>) -> Self {
        let mut run = Self::new(start.clone());
        inputs.for_each(|inputs| run.play(inputs));
        run
    }

    /// Turns to steering this player, while any other holds these keys.
    pub fn take_seat(&mut self, seat: Seat, partner: Input) {
        self.sim.look_from(seat);
        self.partner = partner;
    }

    pub fn tick(&mut self, input: Input) {
        self.play(Inputs::default().with(self.sim.own().seat, input).with(self.sim.own().seat.other(), self.partner));
    }

    pub fn play(&mut self, inputs: Inputs) {
        if self.sim.mode() == Mode::Won {
            return;
        }
        if inputs != self.last_inputs() {
            self.script.changes.push((self.script.end, inputs));
        }
        self.script.end += 1;
        self.sim.tick(inputs);
    }

    fn last_inputs(&self) -> Inputs {
        self.script.changes.last().map_or_else(Inputs::default, |(_, inputs)| *inputs)
    }

    /// Plays a script that carries on from this run, as far as the tick `until`.
    pub fn follow(&mut self, tail: &Script, until: u32) {
        for tick in self.script.end..until {
            let change = tail.changes.binary_search_by_key(&tick, |(from, _)| *from);
            self.play(change.map_or(self.last_inputs(), |found| tail.changes[found].1));
        }
    }
}

/// Whether it has reached the exit with every shard.
pub fn is_solved(sim: &Sim) -> bool {
    sim.mode() == Mode::Won && sim.shards_left().next().is_none()
}

/// Whoever the keys move: the player, or the creature that they possess.
pub fn steered(sim: &Sim) -> (&Body, &Legs) {
    steered_by(sim, sim.own().seat)
}

pub fn steered_by(sim: &Sim, seat: Seat) -> (&Body, &Legs) {
    let host = sim.world().shared.possessed.and_then(|host| sim.world().get(host));
    let Seated { body, player, .. } = sim.seated(seat);
    host.and_then(|host| Some((&host.body, &host.kind.creature()?.legs))).unwrap_or((body, &player.legs))
}

/// Whether whoever is steered flies, and so can stop anywhere.
pub fn hovers(sim: &Sim) -> bool {
    sim.world()
        .shared
        .possessed
        .and_then(|host| sim.world().get(host))
        .is_some_and(|host| matches!(host.kind, Kind::Flyer(_)))
}

/// Whether whoever is steered is on the ground or on a ladder, or hovers.
pub fn has_footing(sim: &Sim) -> bool {
    let (body, legs) = steered(sim);
    body.is_grounded() || legs.climbing || hovers(sim)
}

/// The x at which whoever is steered would come to rest if the keys were let go.
pub fn stopping_place(sim: &Sim) -> f32 {
    let body = steered(sim).0;
    body.pos.x + body.vel.x * body.vel.x.abs() / (2.0 * sim.config().movement.ground_acceleration)
}

pub fn keys(x: i8, y: i8, held: impl IntoIterator<Item = Button>) -> Input {
    let (move_x, move_y) = (AxisValue::new(x.into()), AxisValue::new(y.into()));
    Input { move_x, move_y, held: held.into_iter().collect(), rewind_speed: None }
}

/// An axis or a button, which changes apart from the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputChannel {
    X,
    Y,
    Trigger,
    Button(Button),
}

impl InputChannel {
    fn all() -> impl Iterator<Item = Self> {
        [Self::X, Self::Y, Self::Trigger].into_iter().chain(Button::iter().map(Self::Button))
    }

    /// `input`, with this control as it is in `other`.
    pub fn copied(self, other: Input, mut input: Input) -> Input {
        match self {
            Self::X => input.move_x = other.move_x,
            Self::Y => input.move_y = other.move_y,
            Self::Trigger => input.rewind_speed = other.rewind_speed,
            Self::Button(button) => input.held.set(button, other.held.has(button)),
        }
        input
    }
}

/// One change of one control, which may be a release.
#[derive(Clone, Copy)]
pub struct Press {
    pub tick: u32,
    pub seat: Seat,
    pub control: InputChannel,
    pub before: Input,
    pub after: Input,
}

impl Press {
    /// `inputs`, with its control as that is in `held`.
    pub fn copied(&self, held: Input, inputs: Inputs) -> Inputs {
        inputs.with(self.seat, self.control.copied(held, inputs[self.seat]))
    }

    /// The ticks that would differ if it came this much later, and the input that they would take its control from.
    pub fn moved_by(&self, ticks: i32) -> (Range<u32>, Input) {
        let then = self.tick.saturating_add_signed(ticks);
        if ticks < 0 { (then..self.tick, self.after) } else { (self.tick..then, self.before) }
    }
}
