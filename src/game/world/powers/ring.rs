//! A ring that hangs where it is dropped and slows the time round it.

use glam::Vec2;

use crate::common::easing::{lerp, smoothstep};
use crate::game::config::RingConfig;
use crate::game::world::{CueKind, Step};

pub fn rate_at(ring: Option<Vec2>, pos: Vec2, config: &RingConfig) -> f32 {
    match ring.map(|ring| ring.distance(pos) / config.radius) {
        Some(out) if out < 1.0 => lerp(config.rate, 1.0, smoothstep(out)),
        _ => 1.0,
    }
}

pub(super) fn toggle(step: &mut Step) -> bool {
    let Some(player) = step.live_player() else { return false };
    let (ring, cue, pos) = match step.world.shared.ring {
        None => (Some(player.pos), CueKind::RingDrop, player.pos),
        Some(ring) if ring.distance(player.pos) <= step.cx.config.ring.reach => (None, CueKind::RingTake, ring),
        Some(_) => return false,
    };
    step.world.shared.ring = ring;
    step.cue_at(cue, &player, pos, 1.0);
    true
}
