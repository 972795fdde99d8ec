//! Decides which crates and balls need simulating, hands them to the physics in groups, and puts them to sleep.

use fnv::FnvHashSet;
use glam::Vec2;

use super::footing::FOOTING;
use super::{Body, CueKind, Entity, Ground, Id, Kind, Solidity, Step};
use crate::common::geometry::Rect;
use crate::game::physics::{Axis, FALL_SPEED, Rigid, Shape, Solid, step_rigid_bodies};
use crate::game::time::TICK;

/// A body that moves less than this in a second, and is slower than `REST_SPEED`, keeps its pose.
const REST_CREEP: f32 = 0.03;
const REST_SPEED: f32 = 0.05;
/// A solid that a body is inside by more than this has passed through it, and forcing them apart would throw it.
const EMBEDDED: f32 = 0.12;
/// A crate that rises or falls faster than this is not yet sitting on what is under it.
const SEATING_SPEED: f32 = 1.0;
/// A landing slower than this is silent.
const QUIET_LANDING: f32 = 4.0;
/// How far from where it starts a tick a body is looked at for being shoved.
const SHOVING_RANGE: f32 = 2.0;

pub fn step_bodies(step: &mut Step) {
    if !step.world.entities.iter().any(|it| step.gives_way(it)) {
        return;
    }
    disturb_all(step);
    let is_awake = |it: &&Entity| it.kind.loose().is_some_and(|loose| !loose.is_asleep(&it.body)) && step.gives_way(it);
    let awake: Vec<Entity> = step.world.entities.iter().filter(is_awake).copied().collect();
    let furthest_reach = awake.iter().map(|it| rigid(it, step).range()).fold(0.0, f32::max);
    let mut grouped = FnvHashSet::default();
    for first in awake {
        if grouped.insert(first.body.id) {
            let group = gather(first, furthest_reach, &mut grouped, step);
            step_group(&group, step);
        }
    }
}

fn disturb_all(step: &mut Step) {
    let moved = step.world.entities.iter().filter(|it| !step.gives_way(it) && step.moved(&it.body) != Vec2::ZERO);
    let mut shoves: Vec<(Id, Solid)> = Vec::new();
    for shover in moved.filter(|it| matches!(it.kind.solidity(), Some(Solidity::Hard | Solidity::Loose))) {
        let near = step.near(shover.body.rect().grown(SHOVING_RANGE), shover.body.id).filter(|it| step.gives_way(it));
        shoves.extend(near.filter_map(|it| Some((it.body.id, step.solid(shover)?))));
    }
    shoves.sort_by_key(|(id, _)| *id);
    let shoves_of = |id| shoves[shoves.partition_point(|shove| shove.0 < id)..].iter().take_while(move |it| it.0 == id);
    let mut bodies: Vec<(f32, Id)> = (step.world.entities.iter())
        .filter(|it| matches!(it.body.ground, Ground::On(_)) || shoves_of(it.body.id).next().is_some())
        .filter(|it| step.gives_way(it))
        .map(|it| (it.body.pos.y, it.body.id))
        .collect();
    // From the bottom up, so that each of a stack follows the one below.
    bodies.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, id) in bodies {
        step.edit(id, |entity, step| {
            if disturb(&mut entity.body, shoves_of(id).map(|(_, shover)| shover), step) {
                entity.kind.loose_mut().expect("it gives way").wake();
            }
        });
    }
}

/// Carries and shoves a body. Says whether it must wake.
fn disturb<'a>(body: &mut Body, shovers: impl Iterator<Item = &'a Solid>, step: &Step) -> bool {
    let fixed = |other: &Entity| !step.gives_way(other);
    let mut disturbed = match (body.ground, step.support(body)) {
        (Ground::On(_), None) => true,
        (_, Some(support)) if support.moved != Vec2::ZERO => !step.carry(body, support.moved, fixed),
        _ => false,
    };
    for shover in shovers {
        if shover.rect.overlaps(body.rect().grown(-FOOTING / 4.0)) {
            let reach = shover.moved.length() + EMBEDDED;
            let space = step.space(body.rect().grown(reach), body.id, fixed);
            body.pos += space.way_out(body.rect(), reach).unwrap_or_default();
            disturbed = true;
        }
    }
    disturbed
}

fn rigid(entity: &Entity, step: &Step) -> Rigid {
    let (body, loose) = (&entity.body, entity.kind.loose().expect("it gives way"));
    Rigid { shape: loose.shape, half: body.half, pos: body.pos, vel: body.vel, spin: loose.spin, rate: step.rate(body) }
}

/// An awake body and all that it might touch. Groups are stepped apart, so that none can affect another.
fn gather(first: Entity, furthest_reach: f32, grouped: &mut FnvHashSet<Id>, step: &Step) -> Vec<Entity> {
    let mut group = vec![first];
    let mut searched = 0;
    while let Some(member) = group.get(searched) {
        let reach = rigid(member, step).reach();
        let in_reach = |other: &&Entity| {
            let moving = other.body.vel != Vec2::ZERO;
            reach.overlaps(if moving { rigid(other, step).reach() } else { other.body.rect() })
        };
        let near = step.near(reach.grown(furthest_reach), member.body.id).filter(|other| step.gives_way(other));
        group.extend(near.filter(in_reach).filter(|other| grouped.insert(other.body.id)));
        searched += 1;
    }
    group.sort_by_key(|entity| entity.body.id);
    group
}

fn step_group(group: &[Entity], step: &mut Step) {
    let mut rigids: Vec<Rigid> = group.iter().map(|entity| rigid(entity, step)).collect();
    for (rigid, entity) in rigids.iter_mut().zip(group) {
        drop_into_hole(rigid, &entity.body, step);
    }
    let area = rigids.iter().map(Rigid::reach).reduce(Rect::union).expect("a group has a member");
    let obstacles: Vec<Solid> = (step.near(area, group[0].body.id))
        .filter_map(|other| obstacle(other, group, step))
        .filter(|solid| solid.one_way || !group.iter().any(|it| solid.rect.overlaps(it.body.rect().grown(-EMBEDDED))))
        .collect();
    step_rigid_bodies(&mut rigids, &obstacles, step.terrain());
    let mut stepped: Vec<(&Rigid, &Entity)> = rigids.iter().zip(group).collect();
    for (rigid, before) in &stepped {
        step.edit(before.body.id, |entity, _| (entity.body.pos, entity.body.vel) = (rigid.pos, rigid.vel));
    }
    // From the bottom up again, so that each is seated on one that has been seated.
    stepped.sort_by(|a, b| b.0.pos.y.total_cmp(&a.0.pos.y));
    for (rigid, before) in stepped {
        step.edit(before.body.id, |entity, step| {
            find_ground(&mut entity.body, rigid.shape, step);
            rest_or_turn(entity, &before.body, rigid);
            notice_fall(&entity.body, &before.body, step);
        });
    }
}

/// The player and creatures hold up what falls on them, but do not weigh on what they stand on.
fn obstacle(other: &Entity, group: &[Entity], step: &Step) -> Option<Solid> {
    let in_group = |id| group.binary_search_by_key(&id, |member| member.body.id).is_ok();
    if in_group(other.body.id) {
        return None;
    }
    step.solid(other).or_else(|| {
        let rides = matches!(other.body.ground, Ground::On(id) if in_group(id));
        let stands_firm = other.kind.has_weight() && step.is_live(&other.body) && !rides;
        let rect = other.body.rect().grown(-FOOTING / 4.0);
        stands_firm.then_some(Solid { owner: other.body.id.0, rect, one_way: false, moved: Vec2::ZERO })
    })
}

/// A sliding crate would skim a hole of its own width, which whoever pushes it means to fill.
fn drop_into_hole(rigid: &mut Rigid, body: &Body, step: &Step) {
    let offset = body.pos.x.floor() + 0.5 - body.pos.x;
    let arriving = offset * body.vel.x > 0.0 && offset.abs() <= body.vel.x.abs() * rigid.rate * TICK + FOOTING;
    if rigid.shape == Shape::Box && body.is_grounded() && arriving {
        let over = body.rect().shifted(Vec2::X * offset);
        let space = step.space(over.grown(0.5), body.id, |_| true);
        let far_side = over.shifted(Vec2::X * 0.2 * offset.signum());
        if space.sweep(over, Axis::Y, 0.5).is_none() && space.sweep(far_side, Axis::Y, 0.2).is_some() {
            (rigid.pos.x, rigid.vel.x) = (body.pos.x + offset, 0.0);
        }
    }
}

/// Rapier's contacts are soft, so a tall stack would sink into itself and tremble. A crate that has come down on
/// something flat and firm is seated on it exactly.
fn find_ground(body: &mut Body, shape: Shape, step: &Step) {
    // Narrower than the body, because its corners are round and a wall beside it is no floor.
    let feet = Rect::around(body.pos - Vec2::Y * EMBEDDED, body.half - Vec2::X * FOOTING);
    let space = step.space(feet.grown(2.0 * EMBEDDED), body.id, |_| true);
    let floor = space.sweep(feet, Axis::Y, EMBEDDED + FOOTING / 2.0);
    body.ground = floor.map_or(Ground::Air, |floor| Ground::owned_by(floor.owner));
    let Some(floor) = floor.filter(|_| shape == Shape::Box && body.vel.y.abs() < SEATING_SPEED) else { return };
    let is_unsteady = |it: &Entity| step.gives_way(it) && (!it.body.is_grounded() || matches!(it.kind, Kind::Ball(_)));
    let on_unsteady = floor.owner.and_then(|owner| step.world.get(Id(owner))).is_some_and(is_unsteady);
    if !on_unsteady && !space.is_on_slope(body.rect()) {
        (body.pos.y, body.vel.y) = (body.pos.y + floor.distance - EMBEDDED, 0.0);
    }
}

fn rest_or_turn(entity: &mut Entity, before: &Body, rigid: &Rigid) {
    let (body, loose) = (&mut entity.body, entity.kind.loose_mut().expect("it gives way"));
    let crept = body.pos.distance(before.pos) < REST_CREEP * TICK * rigid.rate * rigid.rate;
    if crept && body.vel.length() < REST_SPEED {
        (body.pos, body.vel) = (before.pos, Vec2::ZERO);
        loose.rest();
    } else {
        loose.turn(rigid.spin, rigid.rate * TICK);
    }
}

fn notice_fall(body: &Body, before: &Body, step: &mut Step) {
    let impact = before.vel.y - body.vel.y;
    if impact > QUIET_LANDING && before.vel.y > 0.0 {
        step.cue_at(CueKind::Thud, body, body.pos + Vec2::Y * body.half.y, (impact / FALL_SPEED).min(1.0));
    }
    if step.has_fallen_out(body) {
        step.remove(body.id);
    }
}
