use std::f32::consts::{PI, TAU};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::common::geometry::Rect;
use crate::game::input::Seat;
use crate::game::level::Clock;
use crate::game::physics::Hull;
use crate::game::time::{Keyed, PackedWhole};

/// Names an entity for its whole life. Ids are derived, never counted out, so a replayed moment gives the same ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u32);

impl Id {
    pub const PLAYER: Self = Self(0);
    /// After every placed thing, so that a thing's id is the same however many play.
    pub const PLAYER2: Self = Self(Self::SPAWNED - 2);
    pub const ECHO: Self = Self(Self::SPAWNED - 1);
    const SPAWNED: u32 = 1 << 31;

    pub fn of_player(seat: Seat) -> Self {
        [Self::PLAYER, Self::PLAYER2][seat as usize]
    }

    pub fn is_player(self) -> bool {
        self == Self::PLAYER || self == Self::PLAYER2
    }

    pub fn of_thing(index: usize) -> Self {
        Self(index as u32 + 1)
    }

    /// Its index among the level's things, if the level placed it.
    pub fn thing(self) -> Option<usize> {
        (Self::PLAYER < self && self < Self::PLAYER2).then(|| self.0 as usize - 1)
    }

    /// `self` is the player or a placed thing, and `serial` tells its children apart.
    pub fn child(self, serial: u16) -> Self {
        Self(Self::SPAWNED | self.0 << 16 | u32::from(serial))
    }

    pub fn parent(self) -> Option<Self> {
        (self.0 >= Self::SPAWNED).then(|| Self((self.0 - Self::SPAWNED) >> 16))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ground {
    Air,
    Terrain,
    On(Id),
}

impl Ground {
    pub fn owned_by(owner: Option<u32>) -> Self {
        owner.map_or(Self::Terrain, |owner| Self::On(Id(owner)))
    }
}

/// What every entity has.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub id: Id,
    #[serde(deserialize_with = "Clock::unpack")]
    pub clock: Clock,
    /// Its own time dilation.
    pub rate: f32,
    /// Its centre.
    pub pos: Vec2,
    /// In its own time, and relative to what it stands on.
    pub vel: Vec2,
    /// Half its size.
    pub half: Vec2,
    pub ground: Ground,
}

impl Body {
    pub fn filling(cells: Rect, id: Id, clock: Clock, rate: f32) -> Self {
        Self { id, clock, rate, pos: cells.centre(), vel: Vec2::ZERO, half: cells.size() / 2.0, ground: Ground::Air }
    }

    /// Whose keys move it. Only the first player can possess a creature.
    pub fn seat(&self) -> Seat {
        self.clock.seat().unwrap_or_default()
    }

    pub fn rect(&self) -> Rect {
        Rect::around(self.pos, self.half)
    }

    pub fn nearest<'a>(&self, others: impl Iterator<Item = &'a Self>) -> Option<&'a Self> {
        others.min_by(|a, b| a.pos.distance_squared(self.pos).total_cmp(&b.pos.distance_squared(self.pos)))
    }

    pub fn is_grounded(&self) -> bool {
        self.ground != Ground::Air
    }

    /// Changes its size and leaves its feet where they are.
    pub fn stand(&mut self, size: Vec2) {
        self.pos.y += self.half.y - size.y / 2.0;
        self.half = size / 2.0;
    }

    /// Follows a copy of its box that has been moved. One that has not moved leaves it bit for bit the same.
    pub fn move_to(&mut self, rect: Rect) {
        self.pos += rect.min - self.rect().min;
    }
}

/// Plain data with no handle into any library, which is why it rewinds, freezes and replays with no code of its own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entity {
    pub body: Body,
    pub kind: Kind,
}

impl Entity {
    /// Its true shape, which for a ball or a plank is less than its box.
    pub fn hull(&self) -> Hull {
        self.kind.loose().map_or_else(|| Hull::of_box(self.body.rect()), |loose| loose.hull(&self.body))
    }

    /// Moves and turns it this share of the way to how it is in another frame.
    pub fn blend_towards(&mut self, other: &Self, share: f32) {
        self.body.pos += (other.body.pos - self.body.pos) * share;
        if let Some((loose, other)) = self.kind.loose_mut().zip(other.kind.loose()) {
            loose.angle += ((other.angle - loose.angle + PI).rem_euclid(TAU) - PI) * share;
        }
    }

    /// Whether it reaches into an area that its box does. A tilted plank fills little of its box.
    pub fn reaches_into(&self, area: Rect) -> bool {
        self.kind
            .loose()
            .is_none_or(|loose| !loose.shape.is_plank() || self.hull().gap(&Hull::of_box(area)).distance < 0.0)
    }
}

impl Keyed for Entity {
    fn key(&self) -> u32 {
        self.body.id.0
    }
}

impl PackedWhole for Entity {}

/// Looks in a list that is sorted by id.
pub fn find(entities: &[Entity], id: Id) -> Option<&Entity> {
    index_of(entities, id).map(|index| &entities[index])
}

pub(super) fn index_of(entities: &[Entity], id: Id) -> Option<usize> {
    // Until something is removed, a placed thing's id is its index.
    if entities.get(id.0 as usize).is_some_and(|entity| entity.body.id == id) {
        return Some(id.0 as usize);
    }
    entities.binary_search_by_key(&id, |entity| entity.body.id).ok()
}
