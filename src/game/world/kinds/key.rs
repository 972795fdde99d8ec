use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::game::level::Clock;
use crate::game::physics::launch_speed;
use crate::game::world::gait::Gait;
use crate::game::world::legs::Intent;
use crate::game::world::{Behaviour, Body, CueKind, Entity, Ground, Id, Legs, Step, Summary};

const SIZE: Vec2 = Vec2::splat(0.6);
/// How far in front of its holder's centre it is carried.
const HAND: f32 = 0.35;
/// How near its holder must be to a door.
const KEYHOLE: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Key {
    pub holder: Option<Id>,
}

impl Key {
    pub(super) fn new(body: &mut Body) -> Self {
        body.stand(SIZE);
        Self { holder: None }
    }

    pub(in crate::game::world) fn in_hand(id: Id, holder: &Body) -> Entity {
        let body = Body { id, clock: Clock::World, vel: Vec2::ZERO, half: SIZE / 2.0, ground: Ground::Air, ..*holder };
        Entity { body, kind: Kind::Key(Self { holder: Some(holder.id) }) }
    }

    fn pick_up(&mut self, body: &mut Body, step: &mut Step) {
        let can_take = |other: &&Entity| {
            let able = match &other.kind {
                Kind::Player(player) => player.is_tangible(),
                kind => kind.creature().is_some_and(|creature| creature.is_alive()) && self.holder.is_none(),
            };
            able && step.is_live(&other.body) && !step.is_still(&other.body)
        };
        let taker = step.near(body.rect(), body.id).find(can_take).map(|taker| taker.body.id);
        if taker.is_some() {
            (self.holder, body.vel, body.ground) = (taker, Vec2::ZERO, Ground::Air);
            step.cue(CueKind::Key, body);
        }
    }

    fn unlock(holder: &Entity, body: &Body, step: &mut Step) {
        let is_locked = |it: &&Entity| matches!(it.kind, Kind::Door(door) if !door.open) && step.is_live(&it.body);
        let Some(door) = step.near(holder.body.rect().grown(KEYHOLE), body.id).find(is_locked) else { return };
        step.edit(door.body.id, |door, step| {
            door.kind = Kind::Door(super::Door { open: true, swung: 0.0 });
            step.cue(CueKind::Door, &door.body);
        });
        step.remove(body.id);
    }
}

/// The legs of someone who can hold a key. The player keeps theirs in death, so that a rewind finds it in hand.
fn legs_of(holder: &Entity) -> Option<&Legs> {
    let creature = || holder.kind.creature().filter(|creature| creature.is_alive()).map(|creature| &creature.legs);
    holder.kind.player().map(|player| &player.legs).or_else(creature)
}

impl Behaviour for Key {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.holder.map_or(0, |holder| holder.0.wrapping_add(1)), 0.0)
    }

    fn travel(&mut self, body: &mut Body, step: &mut Step) {
        if self.holder.is_none() {
            // It falls and rides as a creature does that stands still.
            Legs::default().travel(body, Intent::default(), &Gait::of_creature(0.0), step);
            if step.has_fallen_out(body) {
                step.remove(body.id);
            }
        }
    }

    fn on_launch(&mut self, body: &mut Body, height: f32, _step: &mut Step) -> bool {
        (body.vel.y, body.ground) = (-launch_speed(height), Ground::Air);
        true
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        // A possessed creature hands its key to the player.
        if self.holder.is_none() || self.holder == step.world.shared.possessed {
            self.pick_up(body, step);
        }
        let Some(holder) = self.holder else { return };
        let holder = step.world.get(holder).copied();
        let Some((holder, facing)) = holder.and_then(|holder| Some((holder, legs_of(&holder)?.facing))) else {
            self.holder = None;
            return;
        };
        // A creature carries it within its own box, so that it is never dropped inside a wall.
        let hand = if holder.body.id.is_player() { HAND } else { holder.body.half.x - body.half.x };
        body.pos = holder.body.pos + Vec2::X * facing.sign() * hand;
        if step.is_live(&holder.body) && holder.kind.has_weight() {
            Self::unlock(&holder, body, step);
        }
    }
}
