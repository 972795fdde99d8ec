//! How the unguided search tells states apart. With the powers, a state is its past as well as its present.

use super::attempt::steered;
use super::signature::{self, Feature, hash, tile};
use crate::game::level::{Clock, Need, Power};
use crate::game::sim::Sim;
use crate::game::time::TICKS_PER_SECOND;
use crate::game::world::Entity;

pub struct Novelty {
    /// Beside shards.
    pub has_immune_things: bool,
    rewinds: bool,
    recalls: bool,
    echoes: bool,
}

/// Three tiles square.
fn district(entity: &Entity) -> (i32, i32) {
    let (column, row) = tile(entity.body.pos);
    (column / 3, row / 3)
}

impl Novelty {
    pub fn of(start: &Sim) -> Self {
        let level = start.level();
        let (rewinds, recalls) = (level.allows(Power::Rewind), level.allows(Power::Recall));
        Self {
            has_immune_things: level.has(Need::Immune),
            rewinds,
            recalls,
            echoes: rewinds && level.allows(Power::Echo),
        }
    }

    /// Where the furthest rewind leads, and one half as far, if a rewind could still gain anything.
    fn rewind_reach(&self, sim: &Sim) -> Option<[(i32, i32); 2]> {
        let could_gain = self.has_immune_things || self.echoes || sim.shards_left().next().is_some();
        let ((past, now), depth) = (sim.player_past(), sim.playhead().frame() - sim.frames().start());
        (self.rewinds && could_gain)
            .then(|| [depth, depth / 2].map(|back| district(&past.get(now.saturating_sub(back)))))
    }

    /// A recall's landing, the tenths of its blast, and the seconds until it is ready.
    fn recall_reach(&self, sim: &Sim) -> Option<((i32, i32), u8, u8)> {
        self.recalls.then(|| {
            let trail = sim.recall_trail();
            let landing = tile(sim.player_past().0.get(trail.oldest).body.pos);
            (landing, (trail.power(&sim.config().recall) * 10.0) as u8, sim.player().1.recall.cooldown.ceil() as u8)
        })
    }

    /// Where the echo will end, and in how many seconds: the one that is running, or that this rewind will leave.
    fn echo_ahead(&self, sim: &Sim) -> Option<((i32, i32), u32)> {
        let (past, now) = sim.player_past();
        match &sim.world().shared.echo {
            _ if self.echoes && sim.playhead().is_rewinding() => {
                Some((tile(past.get(past.newest()).body.pos), (past.newest() - now) / TICKS_PER_SECOND))
            }
            Some(echo) => Some((tile(echo.path.last()?.body.pos), echo.seconds_left() as u32)),
            None => None,
        }
    }

    /// How many seconds the player has stood in this tile, up to a few, which is how long an echo would.
    fn stay(&self, sim: &Sim) -> usize {
        let (past, now) = sim.player_past();
        let was_here = |frame: u32| tile(past.get(frame).body.pos) == tile(past.get(now).body.pos);
        let seconds = (1..=if self.echoes { 9 } else { 0 }).map_while(|back| now.checked_sub(back * TICKS_PER_SECOND));
        seconds.take_while(|&frame| was_here(frame)).count()
    }

    pub fn key(&self, sim: &Sim) -> u64 {
        let past = (self.rewind_reach(sim), self.recall_reach(sim), self.echo_ahead(sim), self.stay(sim));
        hash((signature::of_the_present(sim), past))
    }

    /// `dullness` is added to each.
    pub fn traits(&self, sim: &Sim, novelty_penalty: u8) -> Vec<Feature> {
        let (shared, here, place) = (&sim.world().shared, tile(steered(sim).0.pos), signature::place(sim));
        let shards = sim.shards_left().fold(0, |sum, shard| hash((sum, shard)));
        let (settings, frozen) = (signature::of_settings(sim), shared.dilation.is_freezing());
        let mut traits = Vec::with_capacity(16);
        traits.extend([Feature::new(0, (shards, place)), Feature::new(1, (settings, frozen, place))]);
        traits.extend(shared.ring.map(|ring| Feature::new(2, (settings, tile(ring), here))));
        traits.extend(self.rewind_reach(sim).map(|reach| Feature::new(3, (shards, reach[0], here))));
        if let Some((landing, power, cooldown)) = self.recall_reach(sim) {
            traits.extend([
                Feature::new(1, (settings, here, power, cooldown)),
                Feature::new(3, (settings, here, landing)),
            ]);
        }
        traits.extend(self.echo_ahead(sim).map(|echo| Feature::new(2, (shards, echo, here))));
        traits.extend(self.echoes.then(|| Feature::new(1, (settings, here, self.stay(sim)))));
        for other in signature::changeable_near(sim) {
            // What stays where it is put is more often a puzzle's piece than what moves by itself.
            let stays = other.kind.loose().is_some() || other.body.clock == Clock::Immune || frozen;
            let state = (shards, frozen, signature::of_entity(other));
            traits.extend([Feature::new(0, state), Feature::new(if stays { 1 } else { 2 }, (state, here))]);
        }
        traits.iter_mut().for_each(|it| it.novelty_penalty += novelty_penalty);
        traits
    }
}
