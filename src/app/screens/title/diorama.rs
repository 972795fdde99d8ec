//! The scene behind the title: the real game, in which the hero takes a few leaps and takes them back, for ever.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use crate::common::files::Source;
use crate::game::config::Config;
use crate::game::input::{AxisValue, Button, Input};
use crate::game::level::Level;
use crate::game::sim::Sim;
use crate::storage::catalogue::Skin;
use crate::ui::Shell;
use crate::ui::stepper::Stepper;
use crate::view::{Canvas, Overlay, View};

/// In ticks from the start of the loop.
const RUN: Range<u32> = 240..400;
const JUMPS: [Range<u32>; 2] = [284..314, 344..374];
const REWIND: Range<u32> = 540..740;
const REWIND_SPEED: f32 = 3.0;

pub struct Diorama {
    sim: Sim,
    view: View,
    stepper: Stepper,
}

impl Diorama {
    pub fn new(skin: Skin) -> Self {
        let sim = Sim::new(level(), Arc::default());
        Self { view: View::new(&sim, skin), sim, stepper: Stepper::default() }
    }

    pub fn update(&mut self, shell: &Shell) {
        // The player's own tuning would send the hero astray, so only the look is taken from it.
        let Config { video, accessibility, .. } = Config::clone(shell.config());
        if (&video, &accessibility) != (&self.sim.config().video, &self.sim.config().accessibility) {
            self.sim.set_config(Arc::new(Config { video, accessibility, ..Config::default() }));
        }
        for _ in 0..self.stepper.advance(shell.seconds, 1.0) {
            self.sim.tick(input_at(self.sim.ticks()));
            self.view.observe(&self.sim);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let overlay = Overlay { labels: &shell.labels, hud: false, debug: false, tick_time: Duration::ZERO };
        self.view.draw(canvas, &self.sim, self.stepper.alpha(), &overlay);
    }
}

fn level() -> Arc<Level> {
    Arc::new(Level::parse(&Source::new("scene.toml", include_str!("scene.toml"))).expect("a test reads it"))
}

fn input_at(tick: u32) -> Input {
    let tick = tick % REWIND.end;
    let mut input = Input { move_x: AxisValue::new(f32::from(RUN.contains(&tick))), ..Input::default() };
    input.held.set(Button::Jump, JUMPS.iter().any(|jump| jump.contains(&tick)));
    input.held.set(Button::Rewind, REWIND.contains(&tick));
    input.rewind_speed = REWIND.contains(&tick).then_some(AxisValue::new(REWIND_SPEED));
    input
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_loop_ends_on_the_high_ground_and_is_undone_to_the_first_frame() {
        let mut sim = Sim::new(level(), Arc::default());
        for _ in 0..3 {
            (0..REWIND.start).for_each(|_| sim.tick(input_at(sim.ticks())));
            let (body, player) = sim.player();
            assert!(player.is_alive() && body.is_grounded() && body.pos.x > 26.0, "{body:?}");
            REWIND.for_each(|_| sim.tick(input_at(sim.ticks())));
            assert_eq!((sim.playhead().frame(), sim.shards_taken()), (0, 0));
        }
    }
}
