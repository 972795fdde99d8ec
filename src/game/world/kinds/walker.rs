use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::creature::{Creature, Mind};
use crate::game::level::spec;
use crate::game::world::legs::Moved;
use crate::game::world::{Body, Step};

const SIZE: Vec2 = Vec2::new(0.9, 0.8);

/// Paces to and fro, turning at walls and, unless reckless, at edges and spikes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    pub creature: Creature,
    pub speed: f32,
    pub reckless: bool,
}

impl Walker {
    pub(super) fn new(spec: &spec::WalkerSpec, body: &mut Body) -> Self {
        Self { creature: Creature::new(spec.creature(), SIZE, body), speed: spec.speed, reckless: spec.reckless }
    }
}

impl Mind for Walker {
    fn parts(&self) -> &Creature {
        &self.creature
    }

    fn parts_mut(&mut self) -> &mut Creature {
        &mut self.creature
    }

    fn timer(&self) -> f32 {
        0.0
    }

    fn roam(&mut self, body: &mut Body, step: &mut Step) -> Moved {
        let speed = if step.is_switched(body) { self.speed } else { 0.0 };
        self.creature.pace(body, speed, !self.reckless, step)
    }
}
