//! A live view of the level that is chosen in a list.

use std::time::Duration;

use crate::common::easing::smoothstep;
use crate::game::input::Input;
use crate::game::sim::Sim;
use crate::storage::catalogue::{LevelFile, Skin};
use crate::ui::Shell;
use crate::ui::stepper::Stepper;
use crate::ui::widgets::STAGE;
use crate::view::{Canvas, Colour, Overlay, View, draw_backdrop};

/// A level is read only once the choice has rested on it for this long.
const DELAY: f32 = 0.12;

pub struct LevelPreview {
    shown: Option<(Sim, View)>,
    /// The level that is shown, or is about to be, and for how long it has been chosen.
    chosen: Option<LevelFile>,
    rested: f32,
    stepper: Stepper,
    age: f32,
}

impl LevelPreview {
    pub fn new(shell: &Shell, chosen: Option<&LevelFile>) -> Self {
        let (shown, stepper, age) = Default::default();
        let mut preview = Self { shown, chosen: chosen.cloned(), rested: 1.0, stepper, age };
        preview.reload(shell);
        preview
    }

    pub fn reload(&mut self, shell: &Shell) {
        self.shown = self.chosen.as_ref().and_then(|file| {
            let sim = Sim::new(file.load().ok()?, shell.config().clone());
            let view = View::new(&sim, file.skin(sim.level()));
            Some((sim, view))
        });
    }

    pub fn update(&mut self, shell: &Shell, chosen: Option<&LevelFile>) {
        if self.chosen.as_ref() != chosen {
            (self.chosen, self.rested) = (chosen.cloned(), 0.0);
        }
        if (DELAY - shell.seconds..DELAY).contains(&self.rested) {
            self.reload(shell);
        }
        self.rested += shell.seconds;
        self.age += shell.seconds;
        let Some((sim, view)) = &mut self.shown else { return };
        for _ in 0..self.stepper.advance(shell.seconds, 1.0) {
            // A hero who is left standing may be killed, and the picture would go dark.
            if sim.player().1.is_alive() {
                sim.tick(Input::default());
                view.observe(sim);
            }
        }
    }

    /// With no level to show, it shows this skin's landscape.
    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell, skin: Skin) {
        if let Some((sim, view)) = &self.shown {
            let overlay = Overlay { labels: &shell.labels, hud: false, debug: false, tick_time: Duration::ZERO };
            view.draw(canvas, sim, if sim.player().1.is_alive() { self.stepper.alpha() } else { 1.0 }, &overlay);
        } else {
            draw_backdrop(canvas, skin, 0.0, self.age);
        }
        let dip = 1.0 - (self.rested - DELAY).abs() / DELAY;
        canvas.faded(0.3 * smoothstep(dip), |canvas| canvas.fill(STAGE, Colour::INK));
    }
}
