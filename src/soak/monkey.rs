use fastrand::Rng;

use crate::input::{Axis, Button, Input};
use crate::sim::{Mode, Sim};

/// How likely each button is to be down in a spell of play.
const CHANCES: [(Button, f32); 8] = [
    (Button::Jump, 0.5),
    (Button::Use, 0.2),
    (Button::Rewind, 0.1),
    (Button::Freeze, 0.06),
    (Button::Recall, 0.06),
    (Button::Possess, 0.1),
    (Button::Ring, 0.05),
    (Button::Restart, 0.002),
];
/// In ticks.
const LONGEST_SPELL: u32 = 40;

/// Presses keys at random, but keeps to a heading for long enough to get somewhere.
pub struct Monkey {
    dice: Rng,
    heading: f32,
    input: Input,
    spell: u32,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self { dice: Rng::with_seed(seed), heading: 1.0, input: Input::default(), spell: 0 }
    }

    pub fn input(&mut self, sim: &Sim) -> Input {
        if self.spell == 0 {
            self.change_keys(sim.mode());
        }
        self.spell -= 1;
        self.input
    }

    fn change_keys(&mut self, mode: Mode) {
        let dice = &mut self.dice;
        if dice.f32() < 0.08 {
            self.heading = -self.heading;
        }
        let effort = [1.0, 1.0, 1.0, 1.0, 0.0, -1.0, dice.f32()][dice.usize(..7)];
        let is_down = |&(button, chance): &(Button, f32)| match (button, mode) {
            (Button::Rewind, Mode::Dead | Mode::Rewind) => dice.bool(),
            _ => dice.f32() < chance,
        };
        self.input = Input {
            held: CHANCES.into_iter().filter(is_down).map(|(button, _)| button).collect(),
            move_x: Axis::new(self.heading * effort),
            move_y: Axis::new([-1.0, -1.0, 0.0, 0.0, 1.0][dice.usize(..5)]),
            rewind_speed: (dice.f32() < 0.1).then(|| Axis::new(16.0 * dice.f32() - 8.0)),
        };
        self.spell = dice.u32(1..=LONGEST_SPELL);
    }
}
