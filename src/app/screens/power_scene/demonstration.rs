//! A power shown without words: a tiny level and a recording from `assets/demonstrations/`, played by the real game.

use std::sync::Arc;
use std::time::Duration;

use glam::Vec2;
use strum::IntoEnumIterator;

use crate::common::assets;
use crate::common::files::Source;
use crate::game::config::{Action, Config};
use crate::game::input::{Button, Input, Seat};
use crate::game::level::{Level, Power};
use crate::game::recording::Recording;
use crate::game::sim::{Mode, Sim};
use crate::storage::catalogue::Skin;
use crate::ui::Shell;
use crate::ui::stepper::Stepper;
use crate::view::{Canvas, Overlay, View};

pub struct Demonstration {
    recording: Recording,
    sim: Sim,
    view: View,
    stepper: Stepper,
    /// Seconds since it began, and since the hero reached the exit.
    pub age: f32,
    pub since_won: f32,
}

impl Demonstration {
    pub fn new(power: Power, skin: Skin, config: &Config) -> Self {
        let (level, recording) = read(power);
        let sim = Sim::new(level, Arc::new(config.with_default_gameplay()));
        let (stepper, age, since_won) = Default::default();
        Self { recording, view: View::new(&sim, skin), sim, stepper, age, since_won }
    }

    pub fn update(&mut self, shell: &mut Shell) {
        self.age += shell.seconds;
        for _ in 0..self.stepper.advance(shell.seconds, 1.0) {
            self.sim.tick(self.recording.input_at(self.sim.ticks()));
            self.view.observe(&self.sim);
            shell.audio.observe(&self.sim, 1.0);
        }
        self.since_won += if self.sim.mode() == Mode::Won { shell.seconds } else { 0.0 };
    }

    /// Where the hero is on the screen.
    pub fn hero(&self) -> Vec2 {
        self.view.locate(self.sim.player().0.pos)
    }

    /// Each control that it uses, and whether that is held now.
    pub fn controls(&self) -> Vec<(Action, bool)> {
        let now = if self.sim.mode() == Mode::Won { Input::default() } else { self.sim.input() };
        let is_used =
            |action: &Action| self.recording.inputs.iter().any(|&(_, input)| holds(input[Seat::First], *action));
        Action::iter().filter(is_used).map(|action| (action, holds(now, action))).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let overlay = Overlay { labels: &shell.labels, hud: false, debug: false, tick_time: Duration::ZERO };
        self.view.draw(canvas, &self.sim, self.stepper.alpha(), &overlay);
    }
}

fn holds(input: Input, action: Action) -> bool {
    let steers = [(Action::Left, -1), (Action::Right, 1)].contains(&(action, input.move_x.direction()));
    steers || Button::iter().any(|button| input.held.has(button) && Action::of(button) == action)
}

fn read(power: Power) -> (Arc<Level>, Recording) {
    const TESTED: &str = "a test plays every demonstration";
    let source = |extension: &str| {
        let path = format!("demonstrations/{}.{extension}", power.name());
        Source::new(&path, str::from_utf8(assets::bytes(&path).expect(TESTED)).expect(TESTED))
    };
    (Arc::new(Level::parse(&source("toml")).expect(TESTED)), Recording::parse(&source("csv")).expect(TESTED))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::sim::Event;

    #[test]
    fn each_shows_its_power_at_work_and_ends_at_the_exit_whatever_the_player_has_tuned() {
        let mut tuned = Config::default();
        tuned.movement.run_speed = 3.0;
        for power in Power::iter() {
            let Demonstration { recording, mut sim, .. } = Demonstration::new(power, Skin::default(), &tuned);
            let mut ticks_at_work = 0;
            while sim.mode() != Mode::Won {
                assert!(sim.ticks() < recording.end, "{power:?} does not reach the exit");
                sim.tick(recording.input_at(sim.ticks()));
                assert!(!sim.events().iter().any(|event| matches!(event, Event::Refused(..))), "{power:?}");
                let shared = &sim.world().shared;
                ticks_at_work += u32::from(match power {
                    Power::Rewind => sim.mode() == Mode::Rewind,
                    Power::Freeze => shared.dilation.is_freezing(),
                    Power::Recall => sim.player().1.recall.flight.is_some(),
                    Power::Possess => shared.possessed.is_some(),
                    Power::Ring => shared.ring.is_some(),
                    Power::Echo => shared.echo.is_some(),
                });
            }
            assert!(ticks_at_work > 45, "{power:?}");
        }
    }
}
