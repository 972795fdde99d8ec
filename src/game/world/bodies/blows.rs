//! A body that is given `damage` hurts what it strikes, once for each blow.

use glam::Vec2;

use crate::game::physics::{GRAVITY, first_contact};
use crate::game::time::TICK;
use crate::game::world::{CueKind, Id, Step};

/// Slower than this, in its own time, is only a touch.
const BLOW_SPEED: f32 = 2.5;

/// It comes before the body moves, so that what it kills or breaks does not stop it.
pub fn strike(id: Id, step: &mut Step) {
    let Some(entity) = step.world.get(id) else { return };
    let (rigid, damage) = (step.rigid(entity), entity.kind.loose().map_or(0.0, |loose| loose.damage));
    let (hull, dt) = (rigid.hull(), rigid.rate * TICK);
    let travel = (rigid.vel + Vec2::Y * GRAVITY * dt) * dt;
    let mut obstacles = step.obstacles_along(entity, travel);
    // The floor that it rolls along shields nobody.
    obstacles.retain(|it| it.cast(&hull, travel).is_some_and(|impact| -rigid.vel.dot(impact.normal) > BLOW_SPEED));
    let Some(struck) = first_contact(&hull, travel, &obstacles).and_then(|contact| contact.owner) else { return };
    let body = entity.body;
    if step.edit(Id(struck), |other, step| other.kind.on_blow(&mut other.body, damage, step)) == Some(true) {
        step.cue(CueKind::Blow, &body);
    }
}
