//! What a route can ask about the world.

use glam::Vec2;
use strum::{EnumIter, IntoStaticStr};

use crate::common::geometry::Rect;
use crate::game::sim::Sim;
use crate::game::world::kinds::ChargerMood;
use crate::game::world::{Entity, Ground, Id, Kind};
use crate::tools::solver::attempt::steered;
use crate::tools::solver::signature::is_carried;

/// Boxes this near each other touch.
pub const TOUCH: f32 = 0.05;

/// One entity, or any of several.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// The player, or the creature that they possess.
    Steered,
    AnyOf(Vec<Id>),
    ShotsOf(Id),
}

impl Subject {
    pub fn entities<'a>(&'a self, sim: &'a Sim) -> impl Iterator<Item = &'a Entity> {
        let steered = steered(sim).0.id;
        sim.world().entities.iter().filter(move |entity| match self {
            Self::Steered => entity.body.id == steered,
            Self::AnyOf(ids) => ids.contains(&entity.body.id),
            Self::ShotsOf(cannon) => entity.body.id.parent() == Some(*cannon),
        })
    }

    /// Those that can still be taken or stomped.
    pub fn remaining<'a>(&'a self, sim: &'a Sim) -> impl Iterator<Item = &'a Entity> {
        let holder = Some(steered(sim).0.id);
        self.entities(sim).filter(move |it| is_alive(it) && !matches!(it.kind, Kind::Key(key) if key.holder == holder))
    }
}

fn is_alive(entity: &Entity) -> bool {
    entity.kind.health().is_none_or(|health| health > 0.0)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// Its centre.
    Cell(Vec2),
    Of(Subject),
}

impl Place {
    /// Each box that it may mean, and whether that is solid.
    pub fn boxes<'a>(&'a self, sim: &'a Sim) -> impl Iterator<Item = (Rect, bool)> {
        let (cell, subject) = match self {
            Self::Cell(centre) => (Some((Rect::around(*centre, Vec2::splat(0.5)), false)), None),
            Self::Of(subject) => (None, Some(subject)),
        };
        let entities = subject.into_iter().flat_map(|subject| subject.entities(sim));
        cell.into_iter().chain(entities.map(|it| (it.body.rect(), it.kind.solidity().is_some())))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    On,
    Off,
    Open,
    Shut,
    Alive,
    Dead,
    Here,
    Gone,
    Held,
    Cut,
    /// It has just been hurt, and cannot be again yet.
    Hurt,
    Harmful,
    Stunned,
    Grounded,
    Rising,
    Falling,
    Still,
    /// Its centre is within half a tile of the place's column, and it reaches into its row.
    At(Place),
    StandsOn(Subject),
    Within(f32, Place),
    /// A number is above or below the value.
    Compares {
        quantity: Quantity,
        above: bool,
        value: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Quantity {
    X,
    Y,
    Vx,
    Vy,
    Health,
    /// In degrees, clockwise.
    Angle,
}

impl Quantity {
    pub fn name(self) -> &'static str {
        self.into()
    }

    fn of(self, Entity { body, kind }: &Entity) -> Option<f32> {
        match self {
            Self::X => Some(body.pos.x),
            Self::Y => Some(body.pos.y),
            Self::Vx => Some(body.vel.x),
            Self::Vy => Some(body.vel.y),
            Self::Health => kind.health(),
            Self::Angle => kind.loose().map(|loose| loose.angle.to_degrees()),
        }
    }
}

impl State {
    /// Whether it is so of something that no longer exists.
    fn is_so_of_nothing(&self) -> bool {
        matches!(self, Self::Gone | Self::Dead | Self::Compares { quantity: Quantity::Health, above: false, .. })
    }

    fn is_so_of(&self, entity: &Entity, sim: &Sim) -> bool {
        let Entity { body, kind } = entity;
        match self {
            Self::On | Self::Off => kind.is_on() == Some(*self == Self::On),
            Self::Open | Self::Shut => kind.is_open() == Some(*self == Self::Open),
            Self::Alive | Self::Dead => is_alive(entity) == (*self == Self::Alive),
            Self::Here => true,
            Self::Gone => false,
            Self::Held => is_carried(entity),
            Self::Cut => kind.rope().is_some_and(|rope| rope.cut.is_some()),
            Self::Hurt => {
                kind.creature().map(|it| it.mercy).or(kind.player().map(|it| it.mercy)).is_some_and(|it| it > 0.0)
            }
            Self::Harmful => kind.harm().is_some(),
            Self::Stunned => matches!(kind, Kind::Charger(charger) if charger.mood == ChargerMood::Stunned),
            Self::Grounded => body.is_grounded(),
            Self::Rising => body.vel.y < 0.0,
            Self::Falling => body.vel.y > 0.0,
            Self::Still => body.vel == Vec2::ZERO,
            Self::At(place) => place.boxes(sim).any(|(rect, _)| {
                (rect.centre().x - body.pos.x).abs() <= 0.5 && rect.grown(-0.25).overlaps(body.rect())
            }),
            Self::StandsOn(floor) => floor.entities(sim).any(|floor| body.ground == Ground::On(floor.body.id)),
            Self::Within(tiles, place) => place.boxes(sim).any(|(rect, _)| rect.centre().distance(body.pos) <= *tiles),
            Self::Compares { quantity, above, value } => {
                quantity.of(entity).is_some_and(|now| if *above { now > *value } else { now < *value })
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clause {
    pub subject: Subject,
    pub negated: bool,
    pub state: State,
}

/// Holds when every clause does, so always if there is none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Condition(pub Vec<Clause>);

impl Condition {
    pub fn holds(&self, sim: &Sim) -> bool {
        self.0.iter().all(|Clause { subject, negated, state }| {
            let mut entities = subject.entities(sim).peekable();
            let is_absent = entities.peek().is_none() && state.is_so_of_nothing();
            (is_absent || entities.any(|entity| state.is_so_of(entity, sim))) != *negated
        })
    }
}
