//! Decides which bodies must be stepped together. Groups are stepped apart, so that none can affect another.

use glam::Vec2;

use super::sleep::TOUCHING;
use super::{blows, motion, overlaps};
use crate::game::physics::{Obstacle, Shape, add_terrain};
use crate::game::time::TICK;
use crate::game::world::entity::index_of;
use crate::game::world::{Entity, Id, Step};

/// A sleeper that is met more slowly than this stays where it is, like a wall.
const WAKING_SPEED: f32 = 0.4;
/// The share of a knock that is expected to pass through one sleeper to the next in a row.
const KNOCK_PASSED: f32 = 0.9;

pub fn step_all(awake: &[Id], step: &mut Step) {
    let mut furthest = 0.0_f32;
    for &id in awake {
        let Some(entity) = step.world.get(id) else { continue };
        let is_armed = entity.kind.loose().is_some_and(|loose| loose.damage > 0.0);
        if is_armed {
            blows::strike(id, step);
        }
        furthest = step.world.get(id).map_or(furthest, |entity| furthest.max(step.rigid(entity).range()));
    }
    let mut grouping = Grouping { furthest, taken: vec![false; step.world.entities.len()], obstacles: Vec::new() };
    for &id in awake {
        if !grouping.is_taken(id, step) && !step.is_removed(id) && !grouping.step_if_alone(id, step) {
            let group = grouping.gather(id, step);
            motion::step_together(&group, step);
        }
    }
}

struct Grouping {
    /// The longest move that any body may make.
    furthest: f32,
    /// For each entity, whether it has been stepped or put in a group.
    taken: Vec<bool>,
    obstacles: Vec<Obstacle>,
}

impl Grouping {
    fn is_taken(&self, id: Id, step: &Step) -> bool {
        index_of(&step.world.entities, id).is_none_or(|index| self.taken[index])
    }

    fn take(&mut self, id: Id, step: &Step) {
        index_of(&step.world.entities, id).inspect(|&index| self.taken[index] = true);
    }

    /// Most bodies are alone, so one look round finds both that and their obstacles.
    fn step_if_alone(&mut self, id: Id, step: &mut Step) -> bool {
        let Some(entity) = step.world.get(id) else { return true };
        let rigid = step.rigid(entity);
        if rigid.shape.is_plank() || step.ropes_of(id).next().is_some() {
            return false;
        }
        let reach = rigid.reach();
        self.obstacles.clear();
        add_terrain(step.terrain(), reach, &mut self.obstacles);
        for other in step.near(reach.grown(self.furthest + 0.05), id) {
            if !self.is_taken(other.body.id, step) && joins(entity, entity.body.vel, other, step).is_some() {
                return false;
            }
            let obstacle = other.body.rect().overlaps(reach).then(|| step.obstacle_for(entity, other)).flatten();
            if obstacle.is_some_and(|obstacle| overlaps::is_trapped_in(entity, &obstacle, step)) {
                return false;
            }
            self.obstacles.extend(obstacle);
        }
        self.take(id, step);
        motion::step_lone(id, rigid, &self.obstacles, step);
        true
    }

    /// An awake body and all that it might move, by rising id. Any that is inside something is first put out.
    fn gather(&mut self, first: Id, step: &mut Step) -> Vec<Entity> {
        self.take(first, step);
        let (mut members, mut searched) = (vec![(first, None)], 0);
        while let Some(&(id, knock)) = members.get(searched) {
            searched += 1;
            let Some(member) = step.world.get(id) else { continue };
            let (vel, mut is_trapped) = (knock.unwrap_or(member.body.vel), false);
            let near = step.near(step.rigid(member).reach().grown(self.furthest + 0.05), id);
            for other in near {
                let overlap = other.body.rect().overlaps(member.body.rect()).then(|| step.obstacle(other)).flatten();
                is_trapped |= overlap.is_some_and(|obstacle| overlaps::is_trapped_in(member, &obstacle, step));
                if !self.is_taken(other.body.id, step)
                    && let Some(knock) = joins(member, vel, other, step)
                {
                    self.take(other.body.id, step);
                    members.push((other.body.id, knock));
                }
            }
            if is_trapped {
                overlaps::escape(id, step);
            }
        }
        members.sort_unstable_by_key(|(id, _)| *id);
        let whole = members.into_iter().filter(|(id, _)| !step.is_removed(*id));
        whole.filter_map(|(id, _)| step.world.get(id).copied()).collect()
    }
}

/// Whether `other` must be stepped with a member that moves at `vel`, and if it is asleep, the knock that it may get.
fn joins(member: &Entity, vel: Vec2, other: &Entity, step: &Step) -> Option<Option<Vec2>> {
    let loose = other.kind.loose().filter(|_| step.gives_way(other) && !step.is_removed(other.body.id))?;
    let reach = step.rigid(member).reach();
    if !loose.rest.asleep {
        return reach.overlaps(step.rigid(other).reach()).then_some(None);
    }
    if !reach.overlaps(other.body.rect()) {
        return None;
    }
    let is_plank = member.kind.loose().is_some_and(|it| it.shape.is_plank());
    let gap = member.hull().gap(&other.hull());
    let closing = -vel.dot(gap.normal);
    if loose.rest.balanced || is_plank {
        return (gap.distance < step.rigid(member).range() + 2.0 * TOUCHING).then_some(None);
    }
    let lies_on_it = gap.normal.y > 0.1;
    let is_knocked = closing > WAKING_SPEED && !(loose.shape == Shape::Box && gap.normal.y < -0.9);
    let meets = gap.distance < TOUCHING + closing.max(0.0) * step.rate(&member.body) * TICK;
    // The ground takes a knock from above, so only one from the side goes further.
    let knock = if gap.normal.y.abs() < 0.5 { -gap.normal * closing.max(0.0) * KNOCK_PASSED } else { Vec2::ZERO };
    (meets && (lies_on_it || is_knocked)).then_some(Some(knock))
}
