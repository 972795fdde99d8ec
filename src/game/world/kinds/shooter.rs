use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::creature::{Creature, Mind};
use super::{Fireball, Kind};
use crate::game::level::Clock;
use crate::game::level::spec::{ShooterSpec, Spec};
use crate::game::time::count_down;
use crate::game::world::legs::Moved;
use crate::game::world::{Body, CueKind, Entity, Ground, Id, Step};

const SIZE: Vec2 = Vec2::new(0.8, 1.0);
/// Seconds between the shots of a possessed one.
const POSSESSED_PAUSE: f32 = 0.5;
/// Its mouth, from its centre, when it faces right.
const MOUTH: Vec2 = Vec2::new(0.35, -0.1);

/// A newt. It takes aim at the player, never at the echo, and fires that way wherever the player has gone since.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shooter {
    pub creature: Creature,
    /// The way that it will fire, while it is taking aim.
    pub aim: Option<Vec2>,
    /// Seconds until it fires, or else until it may take aim again.
    pub wait: f32,
    /// Runs down from [`Self::RECOIL_TIME`] after a shot.
    pub recoil: f32,
    fired: u16,
}

impl Shooter {
    pub const RECOIL_TIME: f32 = 0.2;

    pub(super) fn new(spec: &ShooterSpec, body: &mut Body) -> Self {
        Self { creature: Creature::new(spec.creature(), SIZE, body), aim: None, wait: 0.0, recoil: 0.0, fired: 0 }
    }

    pub fn mouth(&self, body: &Body) -> Vec2 {
        body.pos + MOUTH * Vec2::new(self.creature.legs.facing.sign(), 1.0) * self.creature.scale
    }

    /// On a tape there is nobody to see, so there too it fires straight ahead.
    fn take_aim(&mut self, spec: &ShooterSpec, body: &Body, step: &Step) -> Option<Vec2> {
        let legs = &mut self.creature.legs;
        let ahead = Vec2::X * legs.facing.sign();
        if spec.sight == 0.0 || body.clock.is_taped() {
            return Some(ahead);
        }
        let is_seen = |player: &&Body| player.pos.distance(body.pos) <= spec.sight && step.can_see(body, player.pos);
        let player = body.nearest(step.tangible_players().filter(is_seen))?;
        legs.facing = legs.facing.towards(player.pos.x - body.pos.x);
        Some((player.pos - self.mouth(body)).normalize_or(ahead))
    }

    fn fire(&mut self, spec: &ShooterSpec, aim: Vec2, body: &Body, step: &mut Step) {
        // An immune shot outlasts the rewind that takes back the count.
        let mut ids = (0..=u16::MAX).map(|more| body.id.child(self.fired.wrapping_add(more)));
        let Some(id) = ids.find(|&id| step.world.get(id).is_none()) else { return };
        make_way(id, body.id, spec.limit, step);
        let clock = if spec.immune_shots && !body.clock.is_taped() { Clock::Immune } else { body.clock };
        let mut shot =
            Body { id, clock, pos: self.mouth(body), vel: aim * spec.shot_speed, ground: Ground::Air, ..*body };
        step.spawn(Entity { kind: Kind::Fireball(Fireball::new(&mut shot)), body: shot });
        step.cue_at(CueKind::Spit, body, shot.pos, 1.0);
        (self.aim, self.recoil, self.fired) = (None, Self::RECOIL_TIME, self.fired.wrapping_add(1));
    }

    fn count_down(&mut self, dt: f32) {
        (self.wait, self.recoil) = (count_down(self.wait, dt), count_down(self.recoil, dt));
    }
}

/// Removes a shooter's oldest shot, if a new one would put it past its limit.
fn make_way(new: Id, shooter: Id, limit: u16, step: &mut Step) {
    let entities = &step.world.entities;
    let first = entities.partition_point(|entity| entity.body.id < shooter.child(0));
    let shots = entities[first..].iter().map(|shot| shot.body.id).take_while(|id| id.parent() == Some(shooter));
    // Serial numbers wrap round, so the oldest is the furthest behind the new one.
    let oldest = shots.clone().max_by_key(|id| new.0.wrapping_sub(id.0) as u16);
    if let Some(oldest) = oldest.filter(|_| shots.count() >= limit.into()) {
        step.remove(oldest);
    }
}

impl Mind for Shooter {
    fn parts(&self) -> &Creature {
        &self.creature
    }

    fn parts_mut(&mut self) -> &mut Creature {
        &mut self.creature
    }

    fn timer(&self) -> f32 {
        self.wait
    }

    fn mood(&self) -> u8 {
        self.aim.is_some().into()
    }

    fn roam(&mut self, body: &mut Body, step: &mut Step) -> Moved {
        let Spec::Shooter(spec) = &step.thing(body).spec else { return Moved::Freely };
        let awake = step.is_switched(body);
        self.count_down(step.dt(body));
        if let Some(aim) = self.aim.filter(|_| self.wait == 0.0) {
            self.fire(spec, aim, body, step);
            self.wait = spec.pause;
        } else if awake && self.wait == 0.0 {
            self.aim = self.take_aim(spec, body, step);
            if self.aim.is_some() {
                self.wait = spec.warning;
                step.cue(CueKind::Swell, body);
            }
        }
        let walks = awake && self.aim.is_none() && self.recoil == 0.0;
        self.creature.pace(body, if walks { spec.speed } else { 0.0 }, true, step)
    }

    fn obey(&mut self, body: &mut Body, step: &mut Step) -> Moved {
        self.count_down(step.dt(body));
        (self.aim, self.wait) = (None, self.wait.min(POSSESSED_PAUSE));
        self.creature.run_possessed(body, self.jump_height(), step)
    }

    /// Fires the way that the player points, or else straight ahead.
    fn act(&mut self, body: &mut Body, step: &mut Step) {
        if let Spec::Shooter(spec) = &step.thing(body).spec
            && self.wait == 0.0
        {
            let input = step.cx.inputs[body.seat()];
            let pointed = Vec2::new(input.move_x.value(), input.move_y.value());
            self.fire(spec, pointed.normalize_or(Vec2::X * self.creature.legs.facing.sign()), body, step);
            self.wait = POSSESSED_PAUSE;
        }
    }
}
