//! How fast the player runs and how far they jump, found by jumping.

use std::sync::Arc;

use glam::{Vec2, vec2};

use crate::common::files::Source;
use crate::game::config::{Config, Pins};
use crate::game::input::{AxisValue, Button, Input};
use crate::game::level::Level;
use crate::game::sim::Sim;

const RUN_UP: usize = 40;
/// The arc is followed this far below where it began.
const DROP: usize = 4;

/// How the player moves under the config, with a level's pinned settings over it.
pub struct PlayerReach {
    config: Arc<Config>,
    pins: Pins,
    pub run_speed: f32,
    pub jump: Vec<Vec2>,
}

impl PlayerReach {
    pub fn new(config: &Arc<Config>, pins: Pins) -> Self {
        let pinned = pins.over(config);
        Self { config: config.clone(), pins, run_speed: pinned.movement.run_speed, jump: jump_arc(&pinned) }
    }

    /// It is worked out again only if the settings have changed.
    pub fn follow(&mut self, config: &Arc<Config>, level: Option<&Level>) {
        let pins = level.map_or(&self.pins, |level| &level.pinned);
        if !Arc::ptr_eq(&self.config, config) || *pins != self.pins {
            *self = Self::new(config, pins.clone());
        }
    }
}

/// The path of the player's feet in a full jump to the right, at full speed, from the very edge of a floor.
fn jump_arc(config: &Arc<Config>) -> Vec<Vec2> {
    let map = format!("map = '''\n@\n{}{}\n{}'''", "#".repeat(RUN_UP), ".".repeat(200), ".\n".repeat(DROP + 2));
    let level = Level::parse(&Source::new("", &map)).expect("the runway is a sound level");
    let (mut sim, edge) = (Sim::new(Arc::new(level), config.clone()), vec2(RUN_UP as f32, 1.0));
    let feet = |sim: &Sim| sim.player().0.pos + vec2(0.0, sim.player().0.half.y) - edge;
    let mut input = Input { move_x: AxisValue::new(1.0), ..Input::default() };
    let mut arc = Vec::new();
    // However slowly the config has the player run, this ends.
    for _ in 0..3_600 {
        let at = feet(&sim);
        if at.x >= 0.0 {
            input.held.set(Button::Jump, true);
            arc.push(at);
        }
        if at.y > DROP as f32 {
            break;
        }
        sim.tick(input);
    }
    arc
}
