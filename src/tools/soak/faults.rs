//! What must never be so after a tick.

use glam::Vec2;

use crate::common::geometry::Rect;
use crate::game::level::{Clock, Terrain};
use crate::game::physics::Space;
use crate::game::sim::{Event, Sim};
use crate::game::world::{Entity, Kind, find};

/// Half the size of the part of a crate or a ball that may not be in the ground. Its edges may, as contacts are soft.
const CORE: Vec2 = Vec2::splat(0.15);

pub fn check(sim: &Sim, before: &[Entity]) -> Result<(), String> {
    let terrain = &sim.level().terrain;
    let restarted = sim.events().contains(&Event::Restarted);
    for now in &sim.world().entities {
        let fault = |what: &str| Err(format!("a {} {what}, at {:.2}", now.kind.name(), now.body.pos));
        if !(now.body.pos.is_finite() && now.body.vel.is_finite()) {
            return fault("has a place or a velocity that is not a number");
        }
        let was = find(before, now.body.id).filter(|was| !restarted && was.body.pos != now.body.pos);
        let Some((from, to)) = was.and_then(solid_part).zip(solid_part(now)) else { continue };
        // A level may put something in the ground to begin with.
        if is_in(terrain, from) {
            continue;
        }
        let was_stepped = now.body.clock == Clock::Immune || !sim.playhead().is_rewinding();
        if is_in(terrain, to) && (was_stepped || matches!(now.kind, Kind::Player(_))) {
            return fault("is inside the terrain");
        }
        let flies = |it: &Entity| it.kind.player().is_some_and(|player| player.recall.flight.is_some());
        if was_stepped && !was.is_some_and(flies) && !flies(now) && is_walled_off(terrain, from, to) {
            return fault("has gone through a wall");
        }
    }
    Ok(())
}

/// For those that terrain stops as they move.
fn solid_part(entity: &Entity) -> Option<Rect> {
    let lives = entity.kind.creature().is_some_and(|creature| creature.is_alive());
    match entity.kind {
        _ if entity.body.clock.is_taped() => None,
        Kind::Crate(_) | Kind::Ball(_) => Some(Rect::around(entity.body.pos, CORE)),
        _ => (lives || entity.kind.player().is_some()).then(|| entity.body.rect()),
    }
}

fn is_in(terrain: &Terrain, rect: Rect) -> bool {
    Space::new(terrain, Vec::new()).is_in_terrain(rect)
}

/// Whether terrain blocks the straight way, and both ways that go along one axis and then the other.
fn is_walled_off(terrain: &Terrain, from: Rect, to: Rect) -> bool {
    let (from, to) = (from.centre(), to.centre());
    let is_blocked = |start: Vec2, end: Vec2| {
        let strides = (start.distance(end) / CORE.x) as u32;
        (1..=strides)
            .any(|stride| is_in(terrain, Rect::around(start.move_towards(end, stride as f32 * CORE.x), CORE / 2.0)))
    };
    [from, to.with_x(from.x), to.with_y(from.y)].into_iter().all(|turn| is_blocked(from, turn) || is_blocked(turn, to))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::common::files::Source;
    use crate::game::level::Level;

    #[test]
    fn a_leap_across_a_wall_is_noticed_and_one_along_the_floor_is_not() {
        let level = Level::parse(&Source::new("", "map = '''\n..#....\n..#.@..\n#######'''")).unwrap();
        let sim = Sim::new(Arc::new(level), Arc::default());
        let coming_from = |x: f32| {
            let mut before = sim.world().entities.clone();
            before[0].body.pos.x = x;
            check(&sim, &before)
        };
        assert_eq!(coming_from(6.0), Ok(()));
        assert!(coming_from(1.0).is_err_and(|fault| fault.contains("through a wall")));
    }
}
