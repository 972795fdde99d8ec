//! Carries presses from frames to ticks, of which a frame may have none or several.

use strum::{EnumCount, IntoEnumIterator};

use super::Controls;
use crate::game::config::Action;
use crate::game::input::{AxisValue, Button, Buttons, Input, Seat};

/// Restarting throws away everything, so a brush against its key must not do it.
const RESTART_TICKS: u32 = 24;
/// Long enough to read a warning, and let go.
const WARNED_RESTART_TICKS: u32 = 66;
/// Presses beyond these are dropped, so that mashing cannot queue up a delay.
const MAX_WAITING: usize = 2;

#[derive(Default)]
pub struct Latch {
    /// Whose controls it hears, if two share them.
    seat: Option<Seat>,
    /// For each action, the presses that no tick has seen yet.
    waiting: [usize; Action::COUNT],
    /// For each action, whether the last tick saw it held.
    shown: [bool; Action::COUNT],
    /// Whether a toggled rewind is on.
    rewinding: bool,
    /// Whether up or down has taken the present rewind's speed over from the trigger.
    speed_is_stepped: bool,
    restart_held: u32,
    restart_due: bool,
    /// Whether a restart comes with a warning, and so must be held for longer.
    pub warns_of_restart: bool,
}

impl Latch {
    pub fn sharing(seat: Seat) -> Self {
        Self { seat: Some(seat), ..Self::default() }
    }

    /// Takes in a frame's presses.
    pub fn note(&mut self, controls: &Controls) {
        for action in Action::iter() {
            let waiting = &mut self.waiting[action as usize];
            *waiting = (*waiting + controls.press_count(self.seat, action)).min(MAX_WAITING);
        }
    }

    /// Restarts the level on the next tick.
    pub fn restart(&mut self) {
        self.restart_due = true;
    }

    /// How far a held restart has got, from 0 to 1.
    pub fn restart_progress(&self) -> f32 {
        let needed = self.restart_ticks();
        if self.restart_held < needed { self.restart_held as f32 / needed as f32 } else { 0.0 }
    }

    fn restart_ticks(&self) -> u32 {
        if self.warns_of_restart { WARNED_RESTART_TICKS } else { RESTART_TICKS }
    }

    /// The next tick's input.
    pub fn take(&mut self, controls: &Controls) -> Input {
        let mut held = Buttons::default();
        for button in Button::iter().filter(|button| ![Button::Rewind, Button::Restart].contains(button)) {
            held.set(button, self.since_press(Action::of(button), controls));
        }
        self.restart_held = if self.since_press(Action::Restart, controls) { self.restart_held + 1 } else { 0 };
        let restart = std::mem::take(&mut self.restart_due) || self.restart_held == self.restart_ticks();
        held.set(Button::Restart, restart);

        let move_x = self.axis(Action::Left, Action::Right, controls);
        let was_level = !self.shown[Action::Up as usize] && !self.shown[Action::Down as usize];
        let move_y = self.axis(Action::Up, Action::Down, controls);

        let toggles = controls.config.accessibility.rewind_toggles;
        self.rewinding = if toggles {
            let pressed = std::mem::take(&mut self.waiting[Action::Rewind as usize]) % 2 == 1;
            self.rewinding != pressed && !restart
        } else {
            self.step(Action::Rewind, controls.is_held_by(self.seat, Action::Rewind))
        };
        held.set(Button::Rewind, self.rewinding);
        self.speed_is_stepped = self.rewinding && (self.speed_is_stepped || was_level && move_y.direction() != 0);

        let pull =
            controls.pull(self.seat, Action::Rewind).filter(|_| self.rewinding && !toggles && !self.speed_is_stepped);
        let (slowest, fastest) = (controls.config.analogue.slowest_rewind, controls.config.analogue.fastest_rewind);
        // Equal steps of the trigger multiply the speed, which gives the slow end its share of the travel.
        let rewind_speed = pull.map(|pull| AxisValue::new(slowest * libm::powf(fastest / slowest, pull)));
        Input { move_x, move_y, held, rewind_speed }
    }

    /// Held only if the press was made in play: the key that closed a menu does not also jump.
    fn since_press(&mut self, action: Action, controls: &Controls) -> bool {
        self.step(action, self.shown[action as usize] && controls.is_held_by(self.seat, action))
    }

    /// Gives every press a tick of its own, and a tick of release before it.
    fn step(&mut self, action: Action, held: bool) -> bool {
        let (waiting, shown) = (&mut self.waiting[action as usize], &mut self.shown[action as usize]);
        *shown = if *waiting == 0 { held } else { !*shown };
        *waiting = waiting.saturating_sub(usize::from(*shown));
        *shown
    }

    fn axis(&mut self, negative: Action, positive: Action, controls: &Controls) -> AxisValue {
        let value = controls.axis(self.seat, negative, positive);
        let mut visible = |action: Action| {
            let held = controls.is_held_by(self.seat, action);
            let shown = self.step(action, held);
            (shown && !held, held && !shown)
        };
        let ((tapped_negative, gap_negative), (tapped_positive, gap_positive)) = (visible(negative), visible(positive));
        AxisValue::new(match () {
            () if tapped_negative != tapped_positive => f32::from(tapped_positive) - f32::from(tapped_negative),
            () if gap_negative || gap_positive => 0.0,
            () => value,
        })
    }
}
