//! The questions that an entity can ask during a step.

use glam::Vec2;

use super::kinds::Player;
use super::powers::ring;
use super::{Body, Entity, Id, Live, Solidity, Step, find, logic};
use crate::common::geometry::Rect;
use crate::game::input::Seat;
use crate::game::level::{Clock, Terrain, Thing};
use crate::game::physics::{Solid, Space};
use crate::game::time::TICK;

/// What a power has slowed to less than this counts as frozen.
const SLOWEST: f32 = 0.05;
/// How far beyond their box someone can reach a lever.
pub const USE_REACH: f32 = 0.4;

impl<'a> Step<'a> {
    pub(super) fn terrain(&self) -> &'a Terrain {
        &self.cx.level.terrain
    }

    /// The level's definition of an entity that it placed.
    pub(super) fn thing(&self, body: &Body) -> &'a Thing {
        &self.cx.level.things[body.id.thing().expect("only placed kinds ask for their definition")]
    }

    pub(super) fn is_live(&self, body: &Body) -> bool {
        self.cx.live.has(body.clock)
    }

    pub(super) fn rate_at(&self, clock: Clock, pos: Vec2) -> f32 {
        let ring = || ring::rate_at(self.world.shared.ring, pos, &self.cx.config.ring);
        match clock {
            Clock::Immune => 1.0,
            Clock::Place | Clock::Reversed if self.cx.live == Live::Tape => 1.0,
            Clock::Place | Clock::Reversed => self.world_rate,
            Clock::World | Clock::Echo => self.world_rate * ring(),
            Clock::Player | Clock::Player2 => ring().max(SLOWEST),
        }
    }

    /// Every dilation that applies to the body, multiplied together. It is 0 if the body is frozen.
    pub(super) fn rate(&self, body: &Body) -> f32 {
        let dilation = self.rate_at(body.clock, body.pos);
        if dilation < 1.0 && body.rate * dilation < SLOWEST { 0.0 } else { body.rate * dilation }
    }

    /// The seconds of its own time that pass for a live body in this step.
    pub(super) fn dt(&self, body: &Body) -> f32 {
        self.rate(body) * TICK
    }

    /// Whether it is frozen, or being rewound: either way, nothing can move it.
    pub(super) fn is_still(&self, body: &Body) -> bool {
        let playing = self.is_live(body) || self.cx.live == Live::All;
        !playing || self.rate(body) == 0.0
    }

    /// How far it has come since the last tick, whether it moved or was sought.
    pub(super) fn moved(&self, body: &Body) -> Vec2 {
        find(self.cx.before, body.id).map_or(Vec2::ZERO, |before| body.pos - before.body.pos)
    }

    /// The entities whose boxes overlap the area, but for the one that asks.
    pub(super) fn near(&self, area: Rect, asker: Id) -> impl Iterator<Item = &Entity> {
        let entities = &self.world.entities;
        let listed = self.grid.as_ref().and_then(|grid| grid.candidates(area));
        let all = if listed.is_some() { &[] } else { entities.as_slice() };
        (all.iter().chain(listed.unwrap_or_default().into_iter().map(|index| &entities[index as usize])))
            .filter(move |other| other.body.rect().overlaps(area) && other.body.id != asker)
    }

    pub(super) fn solid(&self, entity: &Entity) -> Option<Solid> {
        self.as_solid(entity, entity.kind.solidity()?)
    }

    /// A live player is a ledge to another player, and nothing to anything else.
    pub(super) fn solid_to(&self, asker: Id, entity: &Entity) -> Option<Solid> {
        let bears =
            asker.is_player() && entity.kind.player().is_some_and(Player::is_tangible) && self.is_live(&entity.body);
        if bears { self.as_solid(entity, Solidity::Ledge) } else { self.solid(entity) }
    }

    fn as_solid(&self, entity: &Entity, solidity: Solidity) -> Option<Solid> {
        let face = |it: &Entity| it.kind.loose()?.upper_face(&it.body);
        (solidity != Solidity::WhenStill || self.is_still(&entity.body)).then(|| Solid {
            owner: entity.body.id.0,
            rect: entity.kind.solid_part(&entity.body),
            one_way: solidity == Solidity::Ledge,
            moved: self.moved(&entity.body),
            incline: face(entity).map(|now| [find(self.cx.before, entity.body.id).and_then(face).unwrap_or(now), now]),
        })
    }

    /// The terrain, and those solids in the area that are `wanted`.
    pub(super) fn space(&self, area: Rect, asker: Id, wanted: impl Fn(&Entity) -> bool) -> Space<'a> {
        let solids = self.near(area, asker).filter(|other| wanted(other)).filter_map(|it| self.solid_to(asker, it));
        Space::new(self.terrain(), solids.collect())
    }

    /// The state of each switch that works the body, in the order that the level lists them.
    pub(super) fn switches(&self, body: &Body) -> impl Iterator<Item = bool> {
        self.thing(body).switches.iter().map(|link| logic::is_on(link, &self.world.entities))
    }

    /// Whether its switches are as it wants them. With none, they are.
    pub(super) fn is_switched(&self, body: &Body) -> bool {
        body.id.thing().is_none() || logic::is_switched(self.thing(body), &self.world.entities)
    }

    /// Whether no wall, crate or other solid lies between a body's centre and a point.
    pub(super) fn can_see(&self, body: &Body, point: Vec2) -> bool {
        const PROBE: Vec2 = Vec2::splat(0.1);
        let area = Rect::around(body.pos, PROBE).union(Rect::around(point, PROBE));
        let space = self.space(area, body.id, |other| other.kind.solidity() != Some(Solidity::WhenStill));
        let probes = (body.pos.distance(point) / (2.0 * PROBE.x)) as u32;
        (1..probes).all(|probe| space.is_free(Rect::around(body.pos.lerp(point, probe as f32 / probes as f32), PROBE)))
    }

    /// A player, if they can be touched and changed.
    pub(super) fn live_player(&self, seat: Seat) -> Option<Body> {
        let (body, player) = self.world.player(seat)?;
        (self.is_live(body) && player.is_tangible()).then_some(*body)
    }

    pub(super) fn live_players(&self) -> impl Iterator<Item = Body> + use<> {
        Seat::BOTH.map(|seat| self.live_player(seat)).into_iter().flatten()
    }

    /// The players who can be seen, live or not.
    pub(super) fn tangible_players(&self) -> impl Iterator<Item = &Body> {
        self.world.players().filter(|(_, player)| player.is_tangible()).map(|(body, _)| body)
    }

    pub(super) fn has_fallen_out(&self, body: &Body) -> bool {
        body.rect().min.y > self.terrain().height as f32
    }

    /// The nearest thing within the body's reach that `use` does something to.
    pub(super) fn usable_near(&self, user: &Body) -> Option<Id> {
        let distance = |other: &&Entity| other.body.pos.distance_squared(user.pos);
        let nearest = (self.near(user.rect().grown(USE_REACH), user.id))
            .filter(|other| other.kind.is_usable() && self.is_live(&other.body))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.map(|other| other.body.id)
    }

    pub(super) fn use_near(&mut self, user: &Body) {
        if let Some(id) = self.usable_near(user) {
            self.edit(id, |used, step| used.kind.on_use(&mut used.body, step));
        }
    }
}
