//! A ring that hangs where it is dropped and slows the time round it.

use glam::Vec2;

use crate::common::easing::{lerp, smoothstep};
use crate::game::config::RingConfig;
use crate::game::input::Seat;
use crate::game::world::{CueKind, Step};

pub fn rate_at(ring: Option<Vec2>, pos: Vec2, config: &RingConfig) -> f32 {
    match ring.map(|ring| ring.distance(pos) / config.radius) {
        Some(out) if out < 1.0 => lerp(config.rate, 1.0, smoothstep(out)),
        _ => 1.0,
    }
}

pub(super) fn toggle(step: &mut Step, seat: Seat) -> bool {
    let Some(player) = step.live_player(seat) else { return false };
    let (ring, cue, pos) = match step.world.shared.ring {
        None if step.world.shared.ring_bearer == seat => (Some(player.pos), CueKind::RingDrop, player.pos),
        Some(ring) if ring.distance(player.pos) <= step.cx.config.ring.reach => (None, CueKind::RingTake, ring),
        _ => return false,
    };
    (step.world.shared.ring, step.world.shared.ring_bearer) = (ring, seat);
    step.cue_at(cue, &player, pos, 1.0);
    true
}
