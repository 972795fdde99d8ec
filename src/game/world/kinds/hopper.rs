use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::creature::{Creature, Mind};
use crate::game::level::spec;
use crate::game::physics::launch_speed;
use crate::game::time::count_down;
use crate::game::world::gait::Gait;
use crate::game::world::legs::{Intent, Moved};
use crate::game::world::{Body, CueKind, Step};

const SIZE: Vec2 = Vec2::splat(0.8);
/// Possessed, it jumps at least this high: a tile more than the player.
const POSSESSED_JUMP: f32 = 3.5;

/// Sits, then leaps forwards without looking. It rebounds from walls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hopper {
    pub creature: Creature,
    /// Seconds until the next leap.
    pub wait: f32,
    pub speed: f32,
    pub height: f32,
    pub pause: f32,
}

impl Hopper {
    pub(super) fn new(spec: &spec::HopperSpec, body: &mut Body) -> Self {
        let spec::HopperSpec { speed, height, pause, .. } = *spec;
        Self { creature: Creature::new(spec.creature(), SIZE, body), wait: pause, speed, height, pause }
    }
}

impl Mind for Hopper {
    fn parts(&self) -> &Creature {
        &self.creature
    }

    fn parts_mut(&mut self) -> &mut Creature {
        &mut self.creature
    }

    fn jump_height(&self) -> f32 {
        self.height.max(POSSESSED_JUMP)
    }

    fn timer(&self) -> f32 {
        self.wait
    }

    fn roam(&mut self, body: &mut Body, step: &mut Step) -> Moved {
        let legs = &mut self.creature.legs;
        if body.is_grounded() && step.is_switched(body) {
            self.wait = count_down(self.wait, step.dt(body));
            if self.wait == 0.0 {
                self.wait = self.pause;
                legs.launch(body, Vec2::new(legs.facing.sign() * self.speed, -launch_speed(self.height)));
                step.cue(CueKind::Hop, body);
            }
        }
        let velocity = body.vel.x;
        let moved = legs.travel(body, Intent::default(), &Gait::of_creature(0.0), step);
        if moved == Moved::IntoAWall && !body.is_grounded() {
            (body.vel.x, legs.facing) = (-velocity, legs.facing.towards(-velocity));
        }
        moved
    }
}
