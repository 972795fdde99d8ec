use serde::{Deserialize, Serialize};

use crate::game::world::{Behaviour, Body, Step, Summary};

/// The player must be this far into its cell, so that they are seen to be under the arch.
const THRESHOLD: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exit;

impl Behaviour for Exit {
    fn summary(&self) -> Option<Summary> {
        None
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        step.outcome.won |= step.live_player().is_some_and(|it| it.rect().overlaps(body.rect().grown(-THRESHOLD)));
    }
}
