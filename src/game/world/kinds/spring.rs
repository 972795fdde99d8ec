use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::level::spec;
use crate::game::time::count_down;
use crate::game::world::{Behaviour, Body, CueKind, Ground, Id, Solidity, Step, Summary};

const SIZE: Vec2 = Vec2::new(1.0, 0.5);

/// Throws whatever stands on it. Frozen or spent, it is only a step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spring {
    pub height: f32,
    /// How many throws it has left, if they are counted.
    pub uses: Option<u16>,
    /// Runs down from [`Self::TWANG_TIME`] after a throw.
    pub twang: f32,
}

impl Spring {
    pub const TWANG_TIME: f32 = 0.3;

    pub(super) fn new(spec: &spec::SpringSpec, body: &mut Body) -> Self {
        body.stand(SIZE);
        Self { height: spec.height, uses: spec.uses, twang: 0.0 }
    }
}

impl Behaviour for Spring {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.uses.unwrap_or(0), 0.0)
    }

    fn solidity(&self) -> Option<Solidity> {
        Some(Solidity::Hard)
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        self.twang = count_down(self.twang, step.dt(body));
        if step.is_still(body) {
            return;
        }
        // Anything level with its top counts, even with one foot on the ground beside it.
        let on_top = |other: &Body| {
            let level = other.is_grounded() && (other.rect().max.y - body.rect().min.y).abs() < 0.05;
            other.ground == Ground::On(body.id) || (level && (other.pos.x - body.pos.x).abs() < body.half.x)
        };
        let riders = step.near(body.rect().grown(0.1), body.id).map(|other| &other.body);
        let riders: Vec<Id> = riders.filter(|it| on_top(it) && !step.is_still(it)).map(|it| it.id).collect();
        for rider in riders {
            let throw = |it: &mut crate::game::world::Entity, step: &mut Step| {
                it.kind.on_launch(&mut it.body, self.height - SIZE.y, step)
            };
            if self.uses != Some(0) && step.edit(rider, throw) == Some(true) {
                (self.uses, self.twang) = (self.uses.map(|uses| uses - 1), Self::TWANG_TIME);
                step.cue(CueKind::Spring, body);
            }
        }
    }
}
