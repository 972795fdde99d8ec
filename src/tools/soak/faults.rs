//! What must never be so after a tick.

use glam::Vec2;

use crate::common::geometry::Rect;
use crate::game::level::{Clock, Terrain};
use crate::game::physics::{Hull, Space, Surface, add_terrain};
use crate::game::sim::{Event, Sim};
use crate::game::world::{Entity, Solidity, find};

/// How far one thing may be pressed into another.
const SQUEEZE: f32 = 0.06;
/// The same for a plank, which only rapier's soft contacts hold off: its whole thickness.
const PLANK_SQUEEZE: f32 = 0.3;
/// Half the size of the part of a thing that must not have crossed a solid.
const CORE: Vec2 = Vec2::splat(0.15);

pub fn check(sim: &Sim, before: &[Entity]) -> Result<(), String> {
    let restarted = sim.events().contains(&Event::Restarted);
    for now in &sim.world().entities {
        let fault = |what: &str| Err(format!("a {} {what}, at {:.2}", now.kind.name(), now.body.pos));
        if !(now.body.pos.is_finite() && now.body.vel.is_finite()) {
            return fault("has a place or a velocity that is not a number");
        }
        let Some(was) = find(before, now.body.id).filter(|was| !restarted && is_stopped(was) && is_stopped(now)) else {
            continue;
        };
        if let Some(what) = against_terrain(sim, was, now) {
            return fault(what);
        }
        let near = now.body.rect().union(was.body.rect());
        for other in sim.world().entities.iter().filter(|other| other.body.id != now.body.id && is_solid(other)) {
            let Some(other_was) = find(before, other.body.id).filter(|it| is_solid(it)) else { continue };
            if other.body.rect().union(other_was.body.rect()).overlaps(near)
                && let Some(what) = against_solid(sim, [was, now], [other_was, other])
            {
                return fault(&format!("{what} a {}", other.kind.name()));
            }
        }
    }
    Ok(())
}

/// Whether solids stop it as it moves.
fn is_stopped(entity: &Entity) -> bool {
    let walks = entity.kind.legs().is_some() && entity.kind.has_weight() && entity.body.clock != Clock::Echo;
    !entity.body.clock.is_taped() && (walks || entity.kind.loose().is_some())
}

fn is_solid(entity: &Entity) -> bool {
    matches!(entity.kind.solidity(), Some(Solidity::Hard | Solidity::Loose)) || is_plank(entity)
}

fn is_plank(entity: &Entity) -> bool {
    entity.kind.loose().is_some_and(|loose| loose.shape.is_plank())
}

fn against_terrain(sim: &Sim, was: &Entity, now: &Entity) -> Option<&'static str> {
    let terrain = &sim.level().terrain;
    let is_inside = |it: &Entity| {
        if it.kind.loose().is_none() {
            return is_in(terrain, it.body.rect());
        }
        let (mut edges, allowed) = (Vec::new(), if is_plank(it) { PLANK_SQUEEZE / 2.0 } else { SQUEEZE });
        add_terrain(terrain, it.body.rect().grown(0.1), &mut edges);
        edges.iter().any(|edge| edge.surface == Surface::Hard && it.hull().gap(&edge.hull).distance < -allowed)
            || is_in(terrain, Rect::around(it.body.pos, CORE / 10.0))
    };
    // A level may put something in the ground to begin with.
    if was.body == now.body || is_inside(was) {
        return None;
    }
    let was_stepped = now.body.clock == Clock::Immune || !sim.playhead().is_rewinding();
    if is_inside(now) && (was_stepped || now.kind.player().is_some()) {
        return Some("is inside the terrain");
    }
    let is_blocked = |point| is_in(terrain, Rect::around(point, CORE / 2.0));
    (was_stepped && !is_plank(now) && is_cut_off(was.body.pos, now.body.pos, is_blocked))
        .then_some("has gone through a wall")
}

/// What is frozen or being rewound gives way to nothing, so only what plays at full speed is held to these.
fn against_solid(sim: &Sim, [was, now]: [&Entity; 2], [other_was, other]: [&Entity; 2]) -> Option<&'static str> {
    let plays = |it: &Entity| {
        let is_slowed = sim.world().shared.ring.is_some() && it.body.rate < 0.25;
        sim.flow(it.body.clock) == 1.0 && it.body.rate > 0.0 && !is_slowed
    };
    let is_pinned = |it: &Entity| it.kind.loose().is_some_and(|loose| loose.is_pinned);
    // To characters a plank is a ledge. A pinned one cannot get out of the way of what appears inside it.
    if !plays(now) || (is_plank(other) && now.kind.loose().is_none()) || is_pinned(now) {
        return None;
    }
    let shape = |it: &Entity| match it.kind.loose() {
        Some(_) if now.kind.loose().is_some() => it.hull(),
        _ => Hull::of_box(it.kind.solid_part(&it.body)),
    };
    let depths = [(was, other_was), (now, other)].map(|(it, other)| -it.hull().gap(&shape(other)).distance);
    let allowed = if is_plank(now) || is_plank(other) { PLANK_SQUEEZE } else { SQUEEZE };
    // A body is put out on the next tick, but a character may be hemmed in by crates until they move.
    let is_at_rest = was.body.pos == now.body.pos && other_was.body.pos == other.body.pos;
    if depths.iter().all(|&depth| depth > allowed) && is_at_rest {
        return Some("rests inside");
    }
    let core = Hull::of_box(Rect::around(Vec2::ZERO, CORE));
    // A gate may have grown since the tick before, and what it has only just covered was free to be crossed.
    let is_in = |it: &Entity, point| core.shifted(point + it.body.pos).gap(&shape(it)).distance < -2.0 * CORE.x;
    let is_blocked = |point| is_in(other, point) && is_in(other_was, point);
    let (from, to) = (was.body.pos - other_was.body.pos, now.body.pos - other.body.pos);
    let were_apart = depths.iter().all(|&depth| depth < allowed) && sim.flow(Clock::World) == 1.0;
    (were_apart && !is_plank(now) && is_cut_off(from, to, is_blocked)).then_some("has gone through")
}

fn is_in(terrain: &Terrain, rect: Rect) -> bool {
    Space::new(terrain, Vec::new()).is_in_terrain(rect)
}

/// Whether the straight way is blocked, and both ways that go along one axis and then the other.
fn is_cut_off(from: Vec2, to: Vec2, is_blocked: impl Fn(Vec2) -> bool) -> bool {
    let crosses = |start: Vec2, end: Vec2| {
        let strides = (start.distance(end) / CORE.x) as u32;
        (1..=strides).any(|stride| is_blocked(start.move_towards(end, stride as f32 * CORE.x)))
    };
    [from, to.with_x(from.x), to.with_y(from.y)].into_iter().all(|turn| crosses(from, turn) || crosses(turn, to))
}
