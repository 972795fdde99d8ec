//! What moving solids do to bodies: push them and all that they touch, carry them, and break what has no room.

use std::cmp::Reverse;

use glam::Vec2;

use crate::game::physics::{Hull, Obstacle, SKIN, Surface, first_contact};
use crate::game::world::{CueKind, Entity, Ground, Id, Live, Solidity, Step, find};

/// How far a body can be pressed into another before something must give.
pub const SQUEEZE: f32 = 0.04;
/// A solid is followed in moves no longer than this.
const STRIDE: f32 = 0.5;
/// A solid that has gone further than this in a tick was put there, and passed nothing on the way.
const MAX_SWEEP: f32 = 8.0;
/// Characters get out of the way of a slower solid by themselves, on their own turn.
const OUTRUNS_CHARACTERS: f32 = 0.55;
/// A push goes on along a surface that turns it by no more than this cosine, which lets it up a slope.
const MAX_TURN: f32 = 0.3;
/// A longer row than this is too heavy to push.
const MAX_CHAIN: usize = 400;
/// A ball that is rammed rolls on, at no more than this.
const MAX_ROLL: f32 = 20.0;

pub fn follow_moving_solids(step: &mut Step, has_bodies: bool) {
    let (mut changed, mut riders) = (Vec::new(), Vec::new());
    for entity in step.world.entities.iter() {
        if entity.kind.loose().is_some() && step.is_live(&entity.body) {
            if let Ground::On(_) = entity.body.ground {
                riders.push(entity.body.id);
            }
        } else if has_changed(entity, step) && (has_bodies || is_fast(step.moved(&entity.body), step)) {
            changed.push(*entity);
        }
    }
    changed.sort_by_key(|solid| step.turn_of(solid.body.pos));
    changed.iter().for_each(|solid| ram(solid, step));
    if !changed.is_empty() {
        carry_all(riders, step);
    }
}

/// Whether it is a solid that is not where, or not what, it was on the tick before.
fn has_changed(entity: &Entity, step: &Step) -> bool {
    let shape = |it: &Entity| (it.kind.solidity(), it.kind.solid_part(&it.body), it.kind.loose().map(|it| it.angle));
    entity.kind.solidity().is_some_and(|solidity| solidity != Solidity::WhenStill)
        && find(step.cx.before, entity.body.id).is_none_or(|was| shape(was) != shape(entity))
}

/// A rewind may leap, and what it leaps over is left alone.
fn is_fast(moved: Vec2, step: &Step) -> bool {
    moved.length() > OUTRUNS_CHARACTERS && matches!(step.cx.live, Live::All | Live::Tape)
}

fn ram(solid: &Entity, step: &mut Step) {
    let (id, moved) = (solid.body.id, step.moved(&solid.body));
    let Some(arrived) = step.obstacle(solid) else { return };
    let strides = if moved.length() > MAX_SWEEP { 0.0 } else { (moved.length() / STRIDE).ceil() };
    for done in 0..strides as u32 {
        let stride = moved / strides;
        let from = Obstacle { hull: arrived.hull.shifted(stride * done as f32 - moved), ..arrived };
        let area = from.hull.bounds().union(from.hull.bounds().shifted(stride)).grown(SKIN);
        let mut met: Vec<_> = step.near(area, id).map(|other| (step.turn_of(other.body.pos), other.body.id)).collect();
        met.sort_unstable();
        met.into_iter().for_each(|(_, other)| meet(&from, stride, other, is_fast(moved, step), step));
    }
    // What it has turned, grown or appeared into finds its own way out once it is awake.
    let is_inside = |it: &&Entity| {
        it.kind.loose().and_then(|loose| arrived.gap(&loose.hull(&it.body))).is_some_and(|gap| gap.distance < -SKIN)
    };
    let inside: Vec<Id> = step.near(solid.body.rect(), id).filter(is_inside).map(|other| other.body.id).collect();
    inside.into_iter().for_each(|other| step.wake(other));
}

/// Pushes one thing out of the way of a solid that is about to make this stride.
fn meet(solid: &Obstacle, stride: Vec2, id: Id, is_fast: bool, step: &mut Step) {
    let Some(&other) = step.world.get(id).filter(|other| can_be_pushed(other, step)) else { return };
    let Some(impact) = solid.cast(&other.hull(), -stride) else { return };
    let sunk = solid.gap(&other.hull()).map_or(0.0, |gap| -gap.distance.min(0.0));
    if sunk > 2.0 * SQUEEZE {
        return;
    }
    let depth = stride.dot(impact.normal) * (1.0 - impact.time) + sunk;
    let mut push = Push::new(solid.owner, is_fast && solid.surface == Surface::Hard);
    let is_squeezed = push.shove(id, impact.normal * depth, 0, step) > SQUEEZE && solid.surface == Surface::Hard;
    if is_squeezed && other.kind.loose().is_some() {
        crush(id, step);
    } else if is_squeezed && push.moves(&other) {
        step.crushed.push(id);
    } else if other.hull().is_ball() && impact.normal.y > -0.5 {
        let speed = (step.owner(solid.owner).map_or(0.0, |it| step.moved(&it.body).x) / step.dt(&other.body))
            .clamp(-MAX_ROLL, MAX_ROLL);
        if (speed - other.body.vel.x) * impact.normal.x > 0.0 {
            step.edit(id, |ball, _| ball.body.vel.x = speed);
        }
    }
}

/// A rewind mends it.
pub fn crush(id: Id, step: &mut Step) {
    if let Some(&Entity { body, .. }) = step.world.get(id) {
        step.cue(CueKind::Splinter, &body);
        step.remove(id);
    }
}

/// Moves a body or a character away from the pusher, as far as there is room.
pub fn push(id: Id, travel: Vec2, pusher: Option<u32>, step: &mut Step) {
    let is_character = step.world.get(id).is_some_and(|it| it.kind.loose().is_none());
    Push::new(pusher, is_character).shove(id, travel, 0, step);
}

fn can_be_pushed(entity: &Entity, step: &Step) -> bool {
    let is_character = || step.obstacle(entity).is_some_and(|it| it.surface == Surface::Character);
    let is_free = if entity.kind.loose().is_some() { step.pin(entity).is_none() } else { is_character() };
    is_free && step.is_live(&entity.body) && !step.is_still(&entity.body) && !step.is_removed(entity.body.id)
}

/// Gives each body what is left of its support's move, from the bottom up so that a stack follows.
fn carry_all(mut riders: Vec<Id>, step: &mut Step) {
    riders.sort_by_cached_key(|&id| Reverse(find(step.cx.before, id).map(|it| step.turn_of(it.body.pos))));
    for id in riders {
        let Some(&Entity { body, .. }) = step.world.get(id).filter(|it| can_be_pushed(it, step)) else { continue };
        let Ground::On(support) = body.ground else { continue };
        let Some(support) = step.world.get(support).filter(|it| it.kind.solidity().is_some()) else { continue };
        let (moved, owner) = (step.moved(&support.body), Some(support.body.id.0));
        if moved == Vec2::ZERO || moved.length() > MAX_SWEEP {
            continue;
        }
        let left = moved - step.moved(&body);
        for travel in [Vec2::Y * left.y.min(0.0), Vec2::X * left.x, Vec2::Y * left.y.max(0.0)] {
            let push = &mut Push { carried: Some(id), stuck: vec![owner], ..Push::new(None, is_fast(moved, step)) };
            if push.shove(id, travel, 0, step) > SKIN {
                step.wake(id);
            }
        }
    }
}

/// One push, as it spreads from body to body.
struct Push {
    /// The pusher, and the characters that have room and will take it on their own turn.
    passed: Vec<Option<u32>>,
    /// Those that have no more room, and so are walls for the rest of the push.
    stuck: Vec<Option<u32>>,
    moves_characters: bool,
    /// It may sleep on, since it does not move against its support.
    carried: Option<Id>,
    /// Counts down, so that a jammed heap costs no more than a free one.
    tries: u32,
}

impl Push {
    fn new(pusher: Option<u32>, moves_characters: bool) -> Self {
        Self { passed: vec![pusher], stuck: Vec::new(), moves_characters, carried: None, tries: 4000 }
    }

    fn moves(&self, entity: &Entity) -> bool {
        self.moves_characters || entity.kind.loose().is_some()
    }

    /// Gives how far short of `travel` it has stopped.
    fn shove(&mut self, id: Id, travel: Vec2, chain: usize, step: &mut Step) -> f32 {
        let (way, mut left) = travel.normalize_and_length();
        let Some(mut entity) = step.world.get(id).copied().filter(|_| left > 0.0) else { return 0.0 };
        let (is_moved, mut heading) = (self.moves(&entity), way);
        // It is a wall to those that it pushes, so no push comes round to it again.
        self.stuck.push(Some(id.0));
        for _ in 0..12 {
            let travel = heading * left / heading.dot(way);
            let mut obstacles = step.obstacles_along(&entity, travel);
            obstacles.retain(|obstacle| obstacle.owner.is_none() || !self.passed.contains(&obstacle.owner));
            let contact = first_contact(&entity.hull(), travel, &obstacles);
            let made = contact.map_or(1.0, |contact| contact.time);
            entity.body.pos += travel * made;
            left *= 1.0 - made;
            if is_moved {
                step.edit(id, |moved, _| moved.body.pos = entity.body.pos);
                step.shoved.extend(entity.kind.loose().is_none().then_some((id, travel * made)));
            }
            self.tries = self.tries.saturating_sub(1);
            let Some(contact) = contact.filter(|_| self.tries > 0 && left > SKIN / 20.0) else { break };
            let other = step.owner(contact.owner).copied();
            if let Some(other) = other.filter(|it| can_be_pushed(it, step) && !self.stuck.contains(&contact.owner)) {
                // A flat face passes on only what is square to it. Round things go along together.
                let rest = travel * (1.0 - made);
                let is_flat = contact.normal.abs().max_element() > 0.999;
                let rest = if is_flat { rest.project_onto_normalized(contact.normal) } else { rest };
                if chain >= MAX_CHAIN {
                    self.stuck.push(contact.owner);
                } else if self.shove(other.body.id, rest, chain + 1, step) < SKIN / 2.0 && !self.moves(&other) {
                    self.passed.push(contact.owner);
                }
                continue;
            }
            let along = way.reject_from_normalized(contact.normal).normalize_or_zero();
            if along.dot(way) > MAX_TURN && along.dot(heading) < 0.9999 {
                heading = along;
            } else if let Some(plank) = other.filter(|it| step.gives_way(it) && step.pin(it).is_some()) {
                // The physics will turn it.
                step.wake(plank.body.id);
                self.passed.push(contact.owner);
            } else if can_step_over(&entity.hull(), way, &obstacles) {
                (entity.body.pos.y, heading) = (entity.body.pos.y - SQUEEZE, way);
            } else {
                break;
            }
        }
        if left < SKIN / 2.0 {
            self.stuck.retain(|&stuck| stuck != Some(id.0));
        }
        if is_moved && self.carried != Some(id) && !is_lifted(&entity, way) {
            step.wake(id);
        }
        left
    }
}

/// Whether all that stops it is a lip, such as the top of a hill that it has sunk a little below.
fn can_step_over(body: &Hull, way: Vec2, obstacles: &[Obstacle]) -> bool {
    let rise = Vec2::NEG_Y * SQUEEZE;
    way.y.abs() < MAX_TURN
        && first_contact(body, rise, obstacles).is_none()
        && first_contact(&body.shifted(rise), way * SQUEEZE, obstacles).is_none()
}

/// A load that rises with what it stands on has not been disturbed.
fn is_lifted(entity: &Entity, way: Vec2) -> bool {
    way == Vec2::NEG_Y && matches!(entity.body.ground, Ground::On(_))
}
