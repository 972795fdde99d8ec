use serde::{Deserialize, Serialize};

use crate::game::world::{Behaviour, Body, CueKind, Step, Summary};

/// The player must reach this far into it, so that standing next to it does not count.
const MARGIN: f32 = 0.05;

/// A switch that is on while a player's own body is in it. The echo and creatures do not count.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Region {
    pub on: bool,
    pub once: bool,
}

impl Behaviour for Region {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.on, 0.0)
    }

    fn is_on(&self) -> Option<bool> {
        Some(self.on)
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        let inside = step.tangible_players().find(|player| player.rect().overlaps(body.rect().grown(-MARGIN))).copied();
        if let Some(player) = inside
            && !self.on
            && body.id.thing().is_some_and(|index| step.cx.level.is_wired(index))
        {
            step.cue_at(CueKind::Chime, body, player.pos, 1.0);
        }
        self.on = inside.is_some() || (self.once && self.on);
    }
}
