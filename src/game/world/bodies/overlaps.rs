//! A body that finds itself inside a solid, as after a rewind or a thaw, is put out of it or breaks.

use glam::Vec2;

use super::shove::{SQUEEZE, crush, push};
use crate::game::physics::{Hull, Obstacle, Surface, first_contact};
use crate::game::world::{Entity, Id, Solidity, Step};

/// How far a body can be pressed into a plank that can move, which only rapier's soft contacts hold off.
const PLANK_SQUEEZE: f32 = 0.25;
/// The furthest that a body is put out.
const ESCAPE: f32 = 2.5;
/// A body that is no further than this into something has only been pressed into it, and may not leave by its far side.
const SHALLOW: f32 = 0.4;

pub fn is_trapped_in(entity: &Entity, obstacle: &Obstacle, step: &Step) -> bool {
    let is_soft = |it: &Entity| it.kind.loose().is_some_and(|loose| loose.shape.is_plank()) && step.gives_way(it);
    let depth = || -entity.hull().gap(&obstacle.hull).distance;
    let allowed =
        || if is_soft(entity) || step.owner(obstacle.owner).is_some_and(is_soft) { PLANK_SQUEEZE } else { SQUEEZE };
    obstacle.surface == Surface::Hard && obstacle.owner.is_some() && depth() > SQUEEZE && depth() > allowed()
}

pub fn escape(id: Id, step: &mut Step) {
    back_out(id, step);
    leap_out(id, step);
}

/// Someone who has found no way out of a body pushes it off, or else climbs onto it, or else breaks it.
pub fn free_hemmed_in(step: &mut Step) {
    for id in std::mem::take(&mut step.hemmed_in) {
        let Some(rect) = step.world.get(id).map(|it| it.body.rect()) else { continue };
        let is_solid = |it: &&Entity| it.kind.solidity() == Some(Solidity::Loose) && !step.is_removed(it.body.id);
        let bodies: Vec<Id> = step.near(rect, id).filter(is_solid).map(|it| it.body.id).collect();
        for body in bodies {
            let rects = |step: &Step| [body, id].map(|it| step.world.get(it).map_or(rect, |it| it.body.rect()));
            let overlap = |step: &Step| {
                let [its, own] = rects(step).map(Hull::of_box);
                Some(its.gap(&own)).filter(|gap| gap.distance < -SQUEEZE)
            };
            let gives_way = step.world.get(body).is_some_and(|it| step.gives_way(it));
            if let Some(gap) = overlap(step).filter(|_| gives_way) {
                push(body, gap.normal * -gap.distance, Some(id.0), step);
            }
            let [its, own] = rects(step);
            if overlap(step).is_some() && its.min.y > own.min.y {
                push(id, Vec2::Y * (its.min.y - own.max.y), Some(body.0), step);
            }
            if overlap(step).is_some() && gives_way {
                crush(body, step);
            }
        }
    }
}

/// Pushes it back out of whatever it has been pressed into, and with it all that is in its way.
fn back_out(id: Id, step: &mut Step) {
    let Some(&entity) = step.world.get(id).filter(|it| step.pin(it).is_none()) else { return };
    let traps = step.obstacles_along(&entity, Vec2::ZERO).into_iter().filter(|it| is_trapped_in(&entity, it, step));
    let gaps = traps.map(|trap| (entity.hull().gap(&trap.hull), trap.owner));
    if let Some((gap, owner)) = gaps.min_by(|a, b| a.0.distance.total_cmp(&b.0.distance))
        && gap.distance > -SHALLOW
    {
        push(id, gap.normal * -gap.distance, owner, step);
    }
}

/// Takes the shortest straight way that leads out of all that it is in and through nothing else.
fn leap_out(id: Id, step: &mut Step) {
    let Some(&entity) = step.world.get(id) else { return };
    let hull = entity.hull();
    let mut around = step.obstacles_along(&entity, Vec2::X * ESCAPE);
    around.retain(|obstacle| obstacle.surface != Surface::Character);
    let (traps, others): (Vec<_>, Vec<_>) = around.into_iter().partition(|it| is_trapped_in(&entity, it, step));
    if step.pin(&entity).is_some() {
        // It cannot leave its pin. Another body gets out of its way instead, and a solid that drives on breaks it.
        let drives = |it: &Entity| !step.gives_way(it) && step.moved(&it.body) != Vec2::ZERO;
        if traps.iter().filter_map(|trap| step.owner(trap.owner)).any(drives) {
            crush(id, step);
        }
        return;
    }
    let way_out = |way: Vec2| {
        // Coming back from far off finds where it would just be clear.
        let back = first_contact(&hull.shifted(way * ESCAPE), -way * ESCAPE, &traps)?;
        let travel = way * ESCAPE * (1.0 - back.time);
        let is_clear = back.time > 0.0 && first_contact(&hull, travel, &others).is_none_or(|it| it.time > 0.99);
        is_clear.then_some(travel)
    };
    let normals = traps.iter().map(|trap| hull.gap(&trap.hull).normal);
    let diagonals = [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0)].map(Vec2::normalize);
    let ways = [Vec2::NEG_Y, Vec2::NEG_X, Vec2::X, Vec2::Y].into_iter().chain(diagonals).chain(normals);
    let shallow = || traps.iter().map(|trap| hull.gap(&trap.hull)).filter(|gap| gap.distance > -SHALLOW);
    let ways = ways.filter(|way| shallow().all(|gap| way.dot(gap.normal) > -0.1));
    match ways.filter_map(way_out).min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())) {
        Some(travel) => drop(step.edit(id, |freed, _| freed.body.pos += travel)),
        None if traps.is_empty() => {}
        None => crush(id, step),
    }
}
