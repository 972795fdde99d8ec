//! Moves awake bodies for a tick, and notes what each has come to rest on.

use std::cmp::Reverse;
use std::f32::consts::{PI, TAU};

use glam::Vec2;

use super::joints;
use super::sleep::{self, TOUCHING};
use crate::common::geometry::Rect;
use crate::game::physics::{
    Axis, Contact, FALL_SPEED, Heap, Hull, Obstacle, Rigid, SKIN, Shape, Surface, add_terrain, first_contact, slide,
    step_alone, step_group,
};
use crate::game::time::TICK;
use crate::game::world::footing::FOOTING;
use crate::game::world::{CueKind, Entity, Ground, Id, Step};

/// A landing slower than this is silent.
const QUIET_LANDING: f32 = 4.0;
/// Blasts add up on a frozen body, to no more than this.
const MAX_SPEED: f32 = 400.0;
/// A body stands on a surface whose normal rises by at least this much.
const LEAST_RISE: f32 = 0.1;
/// How far a plank may sink into the terrain.
const MAX_PLANK_DEPTH: f32 = 0.1;
/// So many crates and balls together are a [`Heap`], and not for rapier.
const HEAP: usize = 12;

impl Step<'_> {
    pub(super) fn rigid(&self, entity: &Entity) -> Rigid {
        let (body, loose) = (&entity.body, entity.kind.loose().expect("only bodies are stepped"));
        Rigid {
            shape: loose.shape,
            half: body.half,
            pos: body.pos,
            vel: body.vel.clamp(Vec2::splat(-MAX_SPEED), Vec2::splat(MAX_SPEED)),
            angle: loose.angle,
            spin: loose.spin,
            rate: self.ropes_of(body.id).map(|(rope, _)| self.rate(rope)).fold(self.rate(body), f32::min),
            weight: loose.weight,
            pushed: loose.pushed,
        }
    }
}

pub fn step_lone(id: Id, mut rigid: Rigid, obstacles: &[Obstacle], step: &mut Step) {
    steer(&mut rigid, id, step);
    step_alone(&mut rigid, obstacles);
    if finish(id, &rigid, obstacles, step) {
        sleep::sleep_if_settled(id, step);
    }
}

pub fn step_together(group: &[Entity], step: &mut Step) {
    let mut rigids: Vec<Rigid> = group.iter().map(|entity| step.rigid(entity)).collect();
    let joints = joints::of_group(group, step);
    let is_jointed = !joints.tethers.is_empty() || rigids.iter().any(|rigid| rigid.shape.is_plank());
    if rigids.iter().all(|rigid| rigid.rate == 0.0) {
        return;
    }
    if let ([only], false) = (group, is_jointed) {
        let obstacles = step.obstacles_along(only, Vec2::X * rigids[0].range());
        return step_lone(only.body.id, rigids[0], &obstacles, step);
    }
    rigids.iter_mut().zip(group).for_each(|(rigid, entity)| steer(rigid, entity.body.id, step));
    let is_heap = !is_jointed && group.len() >= HEAP;
    if is_heap {
        step_heap(group, &mut rigids, step);
    } else {
        let obstacles = obstacles_round(group, &rigids, step);
        step_group(&mut rigids, joints.clone(), obstacles, step.middle());
    }
    follow(group, &mut rigids, is_heap, step);

    let ids = || group.iter().map(|entity| entity.body.id);
    if !is_jointed {
        return ids().for_each(|id| sleep::sleep_if_settled(id, step));
    }
    joints::make_sounds(group, &joints, step);
    let has_balanced = |Entity { body, kind }: &Entity| {
        kind.loose().is_some_and(|it| it.rest.has_balanced(body.vel.length() + it.spin.abs() * body.half.length()))
    };
    if joints.loads.is_empty() && ids().all(|id| step.world.get(id).is_some_and(has_balanced)) {
        ids().for_each(|id| sleep::put_to_sleep(id, true, step));
    }
}

fn member(group: &[Entity], owner: Option<u32>) -> Option<usize> {
    group.binary_search_by_key(&owner?, |member| member.body.id.0).ok()
}

/// All that is fixed near a group. Any member may be knocked as far as the fastest goes.
fn obstacles_round(group: &[Entity], rigids: &[Rigid], step: &Step) -> Vec<Obstacle> {
    let furthest = rigids.iter().map(Rigid::range).fold(0.0, f32::max);
    let area = group.iter().map(|it| it.body.rect()).reduce(Rect::union).unwrap_or_default().grown(furthest + 0.3);
    let mut obstacles = Vec::new();
    add_terrain(step.terrain(), area, &mut obstacles);
    for other in step.near(area, group[0].body.id).filter(|other| member(group, Some(other.body.id.0)).is_none()) {
        let touched = || step.near(other.body.rect().grown(furthest + 0.3), other.body.id);
        let mut members = touched().filter(|it| member(group, Some(it.body.id.0)).is_some()).peekable();
        let Some(obstacle) = step.obstacle(other).filter(|_| members.peek().is_some()) else { continue };
        let is_plank = |it: &Entity| it.kind.loose().is_some_and(|loose| loose.shape.is_plank());
        if obstacle.surface != Surface::Character
            || members.all(|it| is_plank(it) || step.obstacle_for(it, other).is_some())
        {
            obstacles.push(Obstacle { moved: step.moved(&other.body), ..obstacle });
        }
    }
    obstacles
}

fn step_heap(group: &[Entity], rigids: &mut [Rigid], step: &Step) {
    let mut bottom_up: Vec<usize> = (0..group.len()).collect();
    bottom_up.sort_by_cached_key(|&index| Reverse(step.turn_of(rigids[index].pos)));
    let furthest = rigids.iter().map(Rigid::range).fold(0.0, f32::max);
    let (mut heap, mut numbers, mut obstacles) = (Heap::default(), vec![None; group.len()], Vec::new());
    for (number, &index) in bottom_up.iter().enumerate() {
        step.gather_obstacles(&group[index], rigids[index].reach().grown(furthest), &mut obstacles);
        obstacles.sort_by_key(|it| Reverse(step.turn_of(it.hull.centre)));
        let numbered = |&it: &Obstacle| match member(group, it.owner) {
            Some(other) => numbers[other].map(|number| (it, Some(number))),
            None => Some((it, None)),
        };
        heap.add(&rigids[index], obstacles.iter().filter_map(numbered));
        numbers[index] = Some(number);
    }
    heap.solve();
    bottom_up.iter().enumerate().for_each(|(number, &index)| heap.read_back(number, &mut rigids[index]));
}

/// Sweeps each body to where the solver would have it. One that is in another's way goes first.
fn follow(group: &[Entity], rigids: &mut [Rigid], is_heap: bool, step: &mut Step) {
    let mut waiting: Vec<usize> = (0..group.len()).collect();
    waiting.sort_by_cached_key(|&index| (rigids[index].shape.is_plank(), step.turn_of(group[index].body.pos)));
    let (mut begun, mut done, mut obstacles) = (vec![false; group.len()], vec![false; group.len()], Vec::new());
    while let Some(&index) = waiting.last() {
        if done[index] {
            waiting.pop();
            continue;
        }
        begun[index] = true;
        let (entity, mut rigid) = (&group[index], rigids[index]);
        let (hull, travel) = (entity.hull(), rigid.pos - entity.body.pos);
        step.gather_obstacles(entity, entity.body.rect().grown(travel.length() + 0.05), &mut obstacles);
        if rigid.shape.is_plank() {
            keep_out_of_terrain(&mut rigid, entity, step);
        } else {
            let in_the_way = |it: &Obstacle| {
                member(group, it.owner).filter(|&other| !begun[other] && it.cast(&hull, travel).is_some())
            };
            if let Some(other) =
                obstacles.iter().filter_map(in_the_way).max_by_key(|&other| step.turn_of(group[other].body.pos))
            {
                waiting.push(other);
                continue;
            }
            // The group's planks have turned already, and go last in the list so as to be left out of the sweep.
            let is_swept = |it: &Obstacle| member(group, it.owner).is_none_or(|other| !rigids[other].shape.is_plank());
            obstacles.sort_by_key(|it| !is_swept(it));
            let keep_off = |Contact { normal, owner, .. }| {
                let theirs = member(group, owner).map_or(Vec2::ZERO, |other| rigids[other].vel * rigids[other].rate);
                let own = rigid.vel.dot(normal);
                // It is held back, but never thrown.
                rigid.vel += normal * ((theirs.dot(normal) / rigid.rate).min(0.0) - own).max(0.0);
            };
            let end = slide(hull, travel, &obstacles[..obstacles.partition_point(is_swept)], keep_off);
            if is_heap && end != rigid.pos {
                // Bodies that jam each other would otherwise keep, between them, a speed that none can use.
                rigid.vel = (end - entity.body.pos) / (rigid.rate * TICK);
            }
            rigid.pos = end;
        }
        (rigids[index], done[index]) = (rigid, true);
        finish(entity.body.id, &rigid, &obstacles, step);
    }
}

/// No sweep follows a plank's turning, so one that rapier has let sink into the terrain stays as it was.
fn keep_out_of_terrain(plank: &mut Rigid, was: &Entity, step: &Step) {
    let mut edges = Vec::new();
    add_terrain(step.terrain(), plank.hull().bounds().union(was.body.rect()).grown(0.1), &mut edges);
    edges.retain(|edge| edge.surface == Surface::Hard);
    let depth = |hull: Hull| edges.iter().map(|edge| -hull.gap(&edge.hull).distance).fold(MAX_PLANK_DEPTH, f32::max);
    if depth(plank.hull()) > depth(was.hull()) {
        *plank = Rigid { vel: Vec2::ZERO, spin: 0.0, ..step.rigid(was) };
    }
}

/// Helps whoever pushes a body: up a slope, and into a hole.
fn steer(rigid: &mut Rigid, id: Id, step: &Step) {
    if rigid.vel.x == 0.0 || !(rigid.pushed || rigid.shape == Shape::Box) {
        return;
    }
    let Some(entity) = step.world.get(id) else { return };
    if rigid.pushed {
        let ahead = Vec2::X * rigid.vel.x * rigid.rate * TICK;
        let contact = first_contact(&rigid.hull(), ahead, &step.obstacles_along(entity, ahead));
        if let Some(slope) = contact.filter(|contact| contact.normal.y < -0.6) {
            rigid.vel = slope.normal.perp() * rigid.vel.x;
        }
    }
    // A sliding crate would skim a hole of its own width.
    let offset = rigid.pos.x.floor() + 0.5 - rigid.pos.x;
    let arriving = offset * rigid.vel.x > 0.0 && offset.abs() <= rigid.vel.x.abs() * rigid.rate * TICK + FOOTING;
    if rigid.shape == Shape::Box && entity.body.is_grounded() && arriving {
        let over = entity.body.rect().shifted(Vec2::X * offset);
        let space = step.space(over.grown(0.5), id, |_| true);
        let far_side = over.shifted(Vec2::X * 0.2 * offset.signum());
        let is_hole = space.sweep(over, Axis::Y, 0.5).is_none() && space.sweep(far_side, Axis::Y, 0.2).is_some();
        let travel = Vec2::X * offset;
        if is_hole && first_contact(&rigid.hull(), travel, &step.obstacles_along(entity, travel)).is_none() {
            (rigid.pos.x, rigid.vel.x) = (rigid.pos.x + offset, 0.0);
        }
    }
}

/// Writes a stepped body back. Says whether it is slow enough that it might go to sleep.
fn finish(id: Id, rigid: &Rigid, obstacles: &[Obstacle], step: &mut Step) -> bool {
    let (hull, dt) = (rigid.hull(), rigid.rate * TICK);
    let (ground, leans_on) = find_supports(rigid, obstacles);
    let written = step.edit(id, |Entity { body, kind }, step| {
        let Some(loose) = kind.loose_mut() else { return false };
        let (moved, impact) = (rigid.pos - body.pos, body.vel.y - rigid.vel.y);
        if impact > QUIET_LANDING && body.vel.y > 0.0 && ground != Ground::Air {
            step.cue_at(CueKind::Thud, body, rigid.pos + Vec2::Y * body.half.y, (impact / FALL_SPEED).min(1.0));
        }
        loose.rest.note_motion(moved, (rigid.angle - loose.angle) * hull.half.x, dt);
        // A speed that has taken it nowhere for so long would only wake its neighbours.
        let is_jammed = loose.rest.has_settled() && rigid.vel.length() * dt > 4.0 * moved.length() + SKIN;
        let rigid = if is_jammed { Rigid { vel: Vec2::ZERO, spin: 0.0, ..*rigid } } else { *rigid };
        // A ball that is pushed at a wall does not spin on the spot.
        loose.spin = if rigid.pushed && moved.x.abs() < 0.1 * dt { 0.0 } else { rigid.spin };
        let angle = rigid.angle + if rigid.shape == Shape::Ball { loose.spin * dt } else { 0.0 };
        loose.angle = if angle.abs() > PI { angle - TAU * (angle / TAU).round() } else { angle };
        (loose.rest.leans_on, loose.pushed) = (leans_on, false);
        (body.pos, body.vel, body.half, body.ground) = (rigid.pos, rigid.vel, hull.extent(), ground);
        if step.has_fallen_out(body) && step.ropes_of(id).next().is_none() && !loose.is_pinned {
            step.remove(id);
        }
        loose.rest.has_settled()
    });
    written == Some(true)
}

/// The most level thing that it touches from above, and then whatever keeps it from sliding off that.
fn find_supports(rigid: &Rigid, obstacles: &[Obstacle]) -> (Ground, Ground) {
    let hull = rigid.hull();
    let touched = obstacles.iter().filter_map(|obstacle| {
        obstacle.gap(&hull).filter(|gap| gap.distance < TOUCHING).map(|gap| (gap.normal, obstacle.owner))
    });
    let (mut floor, mut sides) = (None, [None; 2]);
    for contact @ (normal, _) in touched {
        let side = &mut sides[usize::from(normal.x > 0.0)];
        if normal.x.abs() > 0.01 && normal.y < 0.5 && side.is_none_or(|(other, _): (Vec2, _)| normal.y < other.y) {
            *side = Some(contact);
        }
        if normal.y < floor.map_or(-LEAST_RISE, |(floor, _): (Vec2, _)| floor.y) {
            floor = Some(contact);
        }
    }
    let Some((normal, owner)) = floor else { return (Ground::Air, Ground::Air) };
    let prop = sides[usize::from(normal.x < 0.0)].filter(|_| normal.x.abs() > 0.01);
    (Ground::owned_by(owner), prop.map_or(Ground::Air, |(_, owner)| Ground::owned_by(owner)))
}
