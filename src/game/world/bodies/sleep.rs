//! When a body stops being simulated, and when it must be again. A sleeper is bit for bit the same on every tick.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::physics::{Shape, Surface};
use crate::game::world::{Entity, Ground, Id, Step};

/// Bodies this near are touching.
pub const TOUCHING: f32 = 0.02;
/// A body is settling while it stays this near one place.
const MAX_DRIFT: f32 = 0.02;
/// Seconds of its own time that it takes to settle. A pendulum needs longer, or it would stop at the top of its swing.
const SETTLING_TIME: f32 = 0.25;
const BALANCING_TIME: f32 = 1.0;
/// Anything faster may have only just lost a support, and is given time to show that.
const CREEPING_SPEED: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rest {
    pub asleep: bool,
    /// It went to sleep together with a plank or a rope, so any change of load must wake them all.
    pub balanced: bool,
    /// How many things then touched it. Any of them may be holding it up, down or aside.
    touches: u8,
    /// What keeps it from rolling or sliding off its ground.
    pub leans_on: Ground,
    /// How long it has been settling, and how far it has moved and its tip has turned in that time.
    seconds: f32,
    drift: Vec2,
    turned: f32,
}

impl Rest {
    pub const AWAKE: Self = Self {
        asleep: false,
        balanced: false,
        touches: 0,
        leans_on: Ground::Air,
        seconds: 0.0,
        drift: Vec2::ZERO,
        turned: 0.0,
    };

    pub(super) fn note_motion(&mut self, moved: Vec2, turned: f32, dt: f32) {
        let (drift, turned) = (self.drift + moved, self.turned + turned);
        *self = if drift.length_squared() > MAX_DRIFT * MAX_DRIFT || turned.abs() > MAX_DRIFT {
            Self::AWAKE
        } else {
            Self { seconds: (self.seconds + dt).min(BALANCING_TIME + SETTLING_TIME), drift, turned, ..Self::AWAKE }
        };
    }

    pub(super) fn has_settled(&self) -> bool {
        self.seconds >= SETTLING_TIME
    }

    pub(super) fn has_balanced(&self, speed: f32) -> bool {
        self.seconds >= BALANCING_TIME + if speed > CREEPING_SPEED { SETTLING_TIME } else { 0.0 }
    }
}

impl Step<'_> {
    pub(in crate::game::world) fn wake(&mut self, id: Id) {
        self.edit(id, |entity, _| entity.kind.loose_mut().map(|loose| loose.wake()));
    }
}

/// Wakes the bodies that have lost their footing, and lists all that are to move, from the bottom up.
pub fn find_awake(step: &mut Step) -> Vec<Id> {
    let (mut awake, mut unsupported, mut stopped) = (Vec::new(), Vec::new(), Vec::new());
    for entity in step.world.entities.iter() {
        let Some(loose) = entity.kind.loose() else { continue };
        let is_on_terrain = |ground| !matches!(ground, Ground::On(_));
        let is_sound_asleep = loose.rest.asleep && !loose.rest.balanced;
        if (is_sound_asleep && is_on_terrain(entity.body.ground) && is_on_terrain(loose.rest.leans_on))
            || !step.gives_way(entity)
        {
            continue;
        }
        if loose.rest.asleep {
            if !supports(entity).all(|support| still_touches(entity, support, step)) || is_unbalanced(entity, step) {
                unsupported.push(entity.body.id);
            } else if supports(entity).all(|support| is_firm(support, step)) {
                continue;
            }
        }
        if loose.shape == Shape::Box && entity.body.vel == Vec2::ZERO {
            stopped.push(entity.body.id);
        }
        awake.push((step.turn_of(entity.body.pos), entity.body.id));
    }
    unsupported.into_iter().for_each(|id| step.wake(id));
    // From the bottom up, so that a stack that the level draws is asleep at once, just as it was drawn.
    awake.sort();
    let bottom_up = awake.into_iter().rev().map(|(_, id)| id);
    bottom_up.filter(|&id| !(stopped.binary_search(&id).is_ok() && seat(id, step))).collect()
}

fn supports(entity: &Entity) -> impl Iterator<Item = Id> {
    let grounds = [entity.body.ground, entity.kind.loose().map_or(Ground::Air, |loose| loose.rest.leans_on)];
    grounds.into_iter().filter_map(|ground| if let Ground::On(id) = ground { Some(id) } else { None })
}

fn still_touches(entity: &Entity, support: Id, step: &Step) -> bool {
    let obstacle = step.world.get(support).and_then(|support| step.obstacle(support));
    obstacle.and_then(|it| it.gap(&entity.hull())).is_some_and(|gap| gap.distance < 1.5 * TOUCHING)
}

fn is_unbalanced(entity: &Entity, step: &Step) -> bool {
    entity.kind.loose().filter(|loose| loose.rest.balanced).is_some_and(|loose| {
        step.riders(entity).next().is_some() || touches(entity, 1.5 * TOUCHING, step) < loose.rest.touches
    })
}

fn touches(entity: &Entity, within: f32, step: &Step) -> u8 {
    let others = step.near(entity.body.rect().grown(within), entity.body.id);
    let gaps = others.filter_map(|other| step.obstacle_for(entity, other)?.gap(&entity.hull()));
    gaps.filter(|gap| gap.distance < within).count().try_into().unwrap_or(u8::MAX)
}

fn is_firm(support: Id, step: &Step) -> bool {
    let is_restless =
        |it: &Entity| it.kind.loose().is_some_and(|loose| !loose.rest.has_settled()) && step.gives_way(it);
    !step.world.get(support).is_some_and(is_restless)
}

/// Puts a crate that has stopped on something flat and firm exactly on top of it, and to sleep. Says whether it did.
fn seat(id: Id, step: &mut Step) -> bool {
    let Some(entity) = step.world.get(id).filter(|_| step.ropes_of(id).next().is_none()) else { return false };
    let is_flat_and_firm = |owner: Option<&Entity>| {
        let is_a_seat = |it: &Entity| {
            it.kind.loose().is_none_or(|it| it.shape == Shape::Box && it.rest.asleep && !it.rest.balanced)
        };
        owner.is_none_or(|it| !step.gives_way(it) || is_a_seat(it))
    };
    let around = step.obstacles_along(entity, Vec2::ZERO);
    if around.iter().any(|obstacle| super::overlaps::is_trapped_in(entity, obstacle, step)) {
        return false;
    }
    let floors = around.iter().filter(|it| it.surface != Surface::Character && is_flat_and_firm(step.owner(it.owner)));
    let drops = floors.filter_map(|it| Some((it.cast(&entity.hull(), Vec2::Y * TOUCHING / 4.0)?, it.owner)));
    let Some((floor, owner)) = drops.min_by(|a, b| a.0.time.total_cmp(&b.0.time)) else { return false };
    if floor.normal != Vec2::NEG_Y {
        return false;
    }
    step.edit(id, |entity, _| {
        entity.body.pos.y += floor.time * TOUCHING / 4.0;
        entity.body.ground = Ground::owned_by(owner);
        entity.kind.loose_mut().map(|loose| loose.rest = Rest { asleep: true, seconds: BALANCING_TIME, ..Rest::AWAKE })
    });
    true
}

/// Puts it to sleep if it, and all that it rests on, have settled.
pub fn sleep_if_settled(id: Id, step: &mut Step) {
    let has_settled = |it: &Entity| it.body.is_grounded() && it.kind.loose().is_some_and(|it| it.rest.has_settled());
    if step.world.get(id).is_some_and(|it| has_settled(it) && supports(it).all(|support| is_firm(support, step))) {
        put_to_sleep(id, false, step);
    }
}

pub fn put_to_sleep(id: Id, balanced: bool, step: &mut Step) {
    step.edit(id, |entity, step| {
        let touches = if balanced { touches(entity, TOUCHING, step) } else { 0 };
        entity.body.vel = Vec2::ZERO;
        let rest = |rest| Rest { asleep: true, balanced, touches, ..rest };
        entity.kind.loose_mut().map(|loose| (loose.spin, loose.rest) = (0.0, rest(loose.rest)))
    });
}
