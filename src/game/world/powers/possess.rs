//! Steering a creature while the player's own body waits.

use super::freeze;
use crate::game::config::Config;
use crate::game::input::Seat;
use crate::game::world::{CueKind, Entity, Step, World};

/// The creature that a press would take over: the nearest in reach, whatever lies between.
pub fn candidate<'a>(world: &'a World, config: &Config) -> Option<&'a Entity> {
    let (body, _) = world.lone_player().filter(|(_, player)| player.is_tangible())?;
    let distance = |other: &&Entity| other.body.pos.distance(body.pos);
    (world.entities.iter())
        .filter(|other| is_living_creature(other) && !other.body.clock.is_taped())
        .filter(|other| other.kind.creature().is_some_and(|creature| !creature.crown))
        .filter(|other| distance(other) <= config.possess.reach)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

fn is_living_creature(entity: &Entity) -> bool {
    entity.kind.creature().is_some_and(|creature| creature.is_alive())
}

pub(super) fn toggle(step: &mut Step, seat: Seat) -> bool {
    if step.world.shared.possessed.is_some() {
        release(step);
        return true;
    }
    let (Some(player), Some(&host)) = (step.live_player(seat), candidate(step.world, step.cx.config)) else {
        return false;
    };
    step.world.shared.possessed = Some(host.body.id);
    step.cue_at(CueKind::Possess, &player, host.body.pos, 1.0);
    if step.world.shared.dilation.is_freezing() {
        freeze::toggle(step, seat);
    }
    true
}

pub(in crate::game::world) fn end_if_dead(step: &mut Step) {
    let Some(host) = step.world.shared.possessed else { return };
    if !step.world.get(host).is_some_and(is_living_creature) || step.live_players().next().is_none() {
        release(step);
    }
}

fn release(step: &mut Step) {
    step.world.shared.possessed = None;
    if let Some((&body, _)) = step.world.lone_player() {
        step.cue(CueKind::Release, &body);
    }
}
