use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::world::{Behaviour, Body, CueKind, Step, Summary};

const SIZE: Vec2 = Vec2::splat(0.8);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shard;

impl Shard {
    pub(super) fn new(body: &mut Body) -> Self {
        body.half = SIZE / 2.0;
        Self
    }
}

impl Behaviour for Shard {
    fn summary(&self) -> Option<Summary> {
        None
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        if step.live_players().any(|player| player.rect().overlaps(body.rect())) {
            step.cue(CueKind::Shard, body);
            step.remove(body.id);
        }
    }
}

/// It is taken as a shard is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keepsake(pub(super) Shard);

impl Behaviour for Keepsake {
    fn summary(&self) -> Option<Summary> {
        None
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        self.0.react(body, step);
    }
}
