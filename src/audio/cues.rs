//! A voice for each cue, which plays the moment of its clip that is the cue's age.

use std::collections::BTreeMap;

use glam::Vec2;
use kira::AudioManager;
use kira::backend::Backend;

use super::clips::{self, Effects};
use super::voice::{Aim, FASTEST, Voice, VoiceHandle};
use crate::common::easing::lerp;
use crate::game::level::Clock;
use crate::game::sim::Sim;
use crate::game::time::TICK;
use crate::game::world::Cue;
use crate::game::world::powers::ring;

/// Tiles from the listener within which a sound is at its full level, and beyond that at which it is halved.
const NEAR: f32 = 4.0;
const HALVING: f32 = 10.0;
/// Tiles to the side at which a sound is panned furthest, and how far that is.
const WIDE: f32 = 12.0;
const WIDEST_PAN: f32 = 0.7;
/// The gain of a cue of no strength.
const SOFTEST: f32 = 0.3;

/// By cue id, with the age that the cue had on the last tick.
#[derive(Default)]
pub struct CueVoices(BTreeMap<u32, (VoiceHandle, f32)>);

impl CueVoices {
    pub fn follow<B: Backend>(
        &mut self,
        sim: &Sim,
        game_speed: f32,
        volume: f32,
        effects: &mut Effects,
        manager: &mut AudioManager<B>,
    ) {
        let mut earlier = std::mem::take(&mut self.0);
        let world = sim.world();
        let host = world.shared.possessed.and_then(|host| world.get(host));
        let listeners: Vec<Vec2> = sim.players().map(|it| host.map_or(it.body, |host| &host.body).pos).collect();
        let middle = listeners.iter().sum::<Vec2>() / listeners.len() as f32;
        for cue in sim.interpolated(1.0).cues {
            if self.0.contains_key(&cue.id) {
                continue;
            }
            let (clip, known) = (effects.get(clips::of_cue(&cue)), earlier.remove(&cue.id));
            let measured = known.as_ref().map(|(_, age)| (cue.age - age) / TICK).filter(|rate| rate.abs() <= FASTEST);
            let rate = measured.unwrap_or_else(|| expected_rate(&cue, sim));
            let position = f64::from(cue.age / game_speed);
            // A rewind gives a finished sound a voice again just before it comes back into its tail.
            if position + f64::from(rate.min(0.0) * TICK / game_speed) > clips::seconds(&clip) {
                continue;
            }
            // Two players hear all that either would, from between them.
            let (offset, distances) = (cue.pos - middle, listeners.iter().map(|listener| listener.distance(cue.pos)));
            let gain = volume * lerp(SOFTEST, 1.0, cue.strength) * nearness(distances.fold(f32::MAX, f32::min));
            let aim =
                Aim { position: Some(position), rate, gain, pan: (offset.x / WIDE).clamp(-1.0, 1.0) * WIDEST_PAN };
            if let Some(mut voice) = known.map(|(voice, _)| voice).or_else(|| Voice::effect(clip, aim).play(manager)) {
                voice.steer(aim);
                self.0.insert(cue.id, (voice, cue.age));
            }
        }
    }

    pub fn hold(&mut self) {
        for (voice, _) in self.0.values_mut() {
            voice.steer(Aim { rate: 0.0, ..voice.course() });
        }
    }

    /// For when the world has stopped for good.
    pub fn let_ring(&mut self) {
        std::mem::take(&mut self.0).into_values().for_each(|(voice, _)| voice.let_ring());
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// For a cue's first tick, before it can be seen to age.
fn expected_rate(cue: &Cue, sim: &Sim) -> f32 {
    let ring = sim.world().shared.ring.filter(|_| cue.clock != Clock::Immune && !cue.clock.is_taped());
    sim.flow(cue.clock) * cue.rate * ring::rate_at(ring, cue.pos, &sim.config().ring)
}

fn nearness(distance: f32) -> f32 {
    1.0 / (1.0 + ((distance - NEAR).max(0.0) / HALVING).powi(2))
}
