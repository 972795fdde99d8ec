use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::fireball::fly_straight;
use crate::game::world::{Behaviour, Body, Solidity, Step, Summary};

const SIZE: Vec2 = Vec2::new(1.6, 0.6);

/// A shot that can be stood on. Only the terrain stops it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cloud;

impl Cloud {
    pub(super) fn new(body: &mut Body) -> Self {
        body.half = SIZE / 2.0;
        Self
    }
}

impl Behaviour for Cloud {
    fn summary(&self) -> Option<Summary> {
        Some(Summary::PLAIN)
    }

    fn solidity(&self) -> Option<Solidity> {
        Some(Solidity::Ledge)
    }

    fn drive(&mut self, body: &mut Body, step: &mut Step) {
        fly_straight(body, step);
    }
}
