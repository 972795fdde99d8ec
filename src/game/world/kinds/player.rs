use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::common::geometry::Rect;
use crate::game::input::{Button, Seat};
use crate::game::level::spec::Facing;
use crate::game::level::{Clock, Level};
use crate::game::physics::Axis;
use crate::game::time::{TICK, count_down, ticks};
use crate::game::world::gait::{Gait, Lift};
use crate::game::world::legs::{Intent, Moved};
use crate::game::world::powers::recall::{self, Blast, Recall};
use crate::game::world::{Behaviour, Body, CueKind, Entity, Ground, Harm, Id, Legs, Step, Summary};

const SIZE: Vec2 = Vec2::new(0.7, 1.4);
/// Harmful things must reach this far into the player's box, so that a graze is forgiven.
const GRAZE: f32 = 0.08;
/// A solid can only be touched, never reached into.
const TOUCH: f32 = 0.01;
/// Feet that were no further than this below a creature's head stomp it.
const STOMP_DEPTH: f32 = 0.3;
/// A stomp's bounce, in tiles: the least, the gain for each tile fallen beyond a jump's, and the most.
const BOUNCE: f32 = 2.5;
const BOUNCE_FREE_FALL: f32 = 2.0;
const BOUNCE_PER_TILE: f32 = 0.4;
const HIGHEST_BOUNCE: f32 = 5.0;
/// Each stomp without landing adds a tile, up to this many.
const LONGEST_CHAIN: u8 = 2;
/// A partner's blast throws upwards at this multiple of its speed, so that a full run-up lifts nearly as a jump does.
const THROWN_RISE: f32 = 1.4;
/// In tiles a second.
const WEAKEST_THROW: f32 = 4.0;
const DEATH_HOP: Vec2 = Vec2::new(-1.5, -11.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub legs: Legs,
    pub health: u16,
    /// Runs down from [`Self::MERCY_TIME`] after a hurt. Until then nothing else hurts.
    pub mercy: f32,
    /// Ticks since death.
    pub dead_for: Option<u32>,
    /// Stomps since last standing.
    pub chain: u8,
    pub recall: Recall,
    /// Whether their mind is in a creature.
    pub entranced: bool,
    /// These two are for the echo: whether they pressed `use` on this tick, and whether they hold a key.
    pub used: bool,
    pub has_key: bool,
}

impl Player {
    pub const MERCY_TIME: f32 = 1.0;
    /// Seconds from a death until every clock holds.
    pub const DYING_TIME: f32 = 0.5;

    pub(in crate::game::world) fn at_start(seat: Seat, cell: Rect, level: &Level) -> Entity {
        let mut body = Body::filling(cell, Id::of_player(seat), Clock::of_player(seat), 1.0);
        body.stand(SIZE);
        let player = Self {
            legs: Legs::facing(Facing::Right),
            health: level.health,
            mercy: 0.0,
            dead_for: None,
            chain: 0,
            recall: Recall::default(),
            entranced: false,
            used: false,
            has_key: false,
        };
        Entity { body, kind: Kind::Player(player) }
    }

    pub fn is_alive(&self) -> bool {
        self.dead_for.is_none()
    }

    pub fn has_finished_dying(&self) -> bool {
        self.dead_for.is_some_and(|dead_for| dead_for >= ticks(Self::DYING_TIME))
    }

    /// Whether they touch things and are touched: not when dead, nor in a recall's flight.
    pub fn is_tangible(&self) -> bool {
        self.is_alive() && self.recall.flight.is_none()
    }

    /// Whether they are tangible, or were until a death no more than this many ticks ago.
    pub(super) fn was_tangible(&self, grace: u32) -> bool {
        self.dead_for.is_none_or(|ticks| ticks <= grace) && self.recall.flight.is_none()
    }

    fn hurt(&mut self, body: &mut Body, step: &mut Step) {
        if self.health == 1 {
            return self.die(body, step);
        }
        (self.health, self.mercy) = (self.health - 1, Self::MERCY_TIME);
        step.cue(CueKind::Hurt, body);
    }

    fn die(&mut self, body: &mut Body, step: &mut Step) {
        (self.health, self.dead_for) = (0, Some(0));
        self.legs = Legs::facing(self.legs.facing);
        let hop = if step.has_fallen_out(body) { Vec2::ZERO } else { DEATH_HOP };
        self.legs.launch(body, hop * Vec2::new(self.legs.facing.sign(), 1.0));
        step.cue(CueKind::Die, body);
    }

    /// Only the terrain stops the dead, for they may be inside whatever crushed them.
    fn tumble(body: &mut Body, step: &Step) {
        let (space, mut rect) = (step.space(body.rect(), body.id, |_| false), body.rect());
        let fall = Gait::of_creature(0.0).fall(&mut body.vel.y, Lift::None, TICK);
        space.slide(&mut rect, Axis::X, body.vel.x * TICK);
        if space.slide(&mut rect, Axis::Y, fall).is_some() {
            body.vel = Vec2::ZERO;
        }
        body.move_to(rect);
    }

    fn bounce(&mut self, body: &mut Body, step: &mut Step) {
        let earned = (self.legs.fallen - BOUNCE_FREE_FALL).max(0.0) * BOUNCE_PER_TILE;
        let height = (BOUNCE + earned).min(HIGHEST_BOUNCE) + f32::from(self.chain);
        self.chain = (self.chain + 1).min(LONGEST_CHAIN);
        self.on_launch(body, height, step);
    }

    /// Stomps what is underfoot, and says whether anything else hurts.
    fn meet_harm(&mut self, body: &mut Body, step: &mut Step) -> bool {
        let (rect, moved) = (body.rect(), step.moved(body));
        let (mut stomped, mut hurts) = (Vec::new(), false);
        for other in step.near(rect.grown(TOUCH), body.id) {
            let Some(harm) = other.kind.harm() else { continue };
            let (head, closing) = (other.body.rect().min.y, moved.y - step.moved(&other.body).y);
            let from_above = harm == Harm::Bite && rect.max.y - closing.max(0.0) <= head + STOMP_DEPTH;
            let is_solid = step.solid(other).is_some();
            if from_above && !is_solid && closing >= 0.0 && !self.legs.climbing {
                stomped.push(other.body);
            } else if !from_above && step.world.shared.possessed != Some(other.body.id) {
                hurts |= is_solid || other.body.rect().overlaps(rect.grown(-GRAZE));
            }
        }
        for creature in &stomped {
            Self::stomp(creature, body, step);
        }
        if let Some(head) = stomped.iter().map(|creature| creature.rect().min.y).reduce(f32::min) {
            // From the head itself, so that the height does not depend on how far into it the last tick fell.
            step.carry(body, Vec2::Y * (head - rect.max.y).min(0.0), |other| other.kind.creature().is_none());
            self.bounce(body, step);
        }
        hurts && stomped.is_empty()
    }

    fn stomp(creature: &Body, body: &Body, step: &mut Step) {
        step.cue_at(CueKind::Stomp, body, creature.pos, 1.0);
        let is_fatal =
            step.world.get(creature.id).and_then(|it| it.kind.creature()).is_some_and(|it| it.would_die_of_a_stomp());
        if creature.clock.is_taped() && is_fatal {
            step.world.shared.tapes.note_stomp(creature);
        }
        step.edit(creature.id, |stomped, step| {
            stomped.kind.creature_mut().map(|it| it.take_stomp(&mut stomped.body, step))
        });
    }
}

impl Behaviour for Player {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.health, 0.0)
    }

    fn has_weight(&self) -> bool {
        self.is_tangible()
    }

    fn legs(&self) -> Option<&Legs> {
        Some(&self.legs)
    }

    fn on_blow(&mut self, body: &mut Body, damage: f32, step: &mut Step) -> bool {
        let hurts = self.is_tangible() && self.mercy == 0.0;
        if hurts {
            // The hurt takes the last of it.
            self.health = self.health.saturating_sub(damage.ceil() as u16 - 1).max(1);
            self.hurt(body, step);
        }
        hurts
    }

    fn feels_blasts(&self) -> bool {
        self.is_tangible()
    }

    /// A partner's. It does no harm, and its sideways part lasts until they land or steer against it.
    fn on_blast(&mut self, body: &mut Body, blast: &Blast, _step: &mut Step) {
        let thrown = if self.is_tangible() { blast.throw(body) } else { return };
        let (rise, momentum) = (THROWN_RISE * thrown.length(), self.legs.momentum.x);
        // The edge of a blast must not cut a jump short, nor loosen a grip on a ladder.
        if rise > WEAKEST_THROW.max(-body.vel.y) {
            self.legs.launch(body, Vec2::new(body.vel.x, -rise));
        }
        self.legs.momentum.x = momentum + thrown.x;
    }

    fn health(&self) -> Option<f32> {
        Some(self.health.into())
    }

    fn travel(&mut self, body: &mut Body, step: &mut Step) {
        self.entranced = step.world.shared.possessed.is_some();
        self.used = false;
        if let Some(dead_for) = &mut self.dead_for {
            *dead_for += 1;
            return Self::tumble(body, step);
        }
        if let Some(flight) = self.recall.flight {
            return recall::fly(self, flight, body, step);
        }
        self.recall.cool();
        self.mercy = count_down(self.mercy, step.dt(body));
        let intent = if self.entranced { Intent::default() } else { Intent::of_player(body, step) };
        if self.legs.travel(body, intent, &Gait::of_player(&step.cx.config.movement), step) == Moved::Crushed {
            return self.die(body, step);
        }
        if body.ground != Ground::Air || self.legs.climbing {
            self.chain = 0;
        }
        self.used = !self.entranced && step.cx.pressed[body.seat()].has(Button::Use);
        if self.used {
            step.use_near(body);
        }
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        let in_hand = |other: &Entity| matches!(other.kind, Kind::Key(key) if key.holder == Some(body.id));
        self.has_key = step.near(body.rect(), body.id).any(in_hand);
        if !self.is_tangible() {
            return;
        }
        let is_in_fire = step.near(body.rect().grown(-GRAZE), body.id).any(|it| it.kind.harm() == Some(Harm::Kill));
        if is_in_fire || step.terrain().touches_spikes(body.rect()) || step.has_fallen_out(body) {
            self.die(body, step);
        } else if self.meet_harm(body, step) && self.mercy == 0.0 {
            self.hurt(body, step);
        }
    }

    fn on_launch(&mut self, body: &mut Body, height: f32, step: &mut Step) -> bool {
        let speed = Gait::of_player(&step.cx.config.movement).speed_to_rise(height);
        self.legs.launch(body, Vec2::new(body.vel.x, -speed));
        true
    }
}
