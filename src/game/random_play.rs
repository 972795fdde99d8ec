//! Players who press keys at random, for the soak and for tests.

use fastrand::Rng;
use strum::IntoEnumIterator;

use crate::game::input::{AxisValue, Button, Input, Inputs, PerSeat};
use crate::game::sim::{Mode, Sim};

/// In ticks.
const LONGEST_SPELL: u32 = 40;

/// One for each seat of whatever level they are shown.
pub struct RandomPlayers(PerSeat<RandomPlayer>);

impl RandomPlayers {
    pub fn new(seed: u64) -> Self {
        Self(PerSeat([seed, !seed].map(RandomPlayer::new)))
    }

    pub fn inputs(&mut self, sim: &Sim) -> Inputs {
        sim.level().seats().fold(Inputs::default(), |inputs, seat| inputs.with(seat, self.0[seat].input(sim)))
    }
}

/// Presses keys at random, but keeps to a heading for long enough to get somewhere.
struct RandomPlayer {
    dice: Rng,
    heading: f32,
    input: Input,
    spell: u32,
}

impl RandomPlayer {
    fn new(seed: u64) -> Self {
        Self { dice: Rng::with_seed(seed), heading: 1.0, input: Input::default(), spell: 0 }
    }

    fn input(&mut self, sim: &Sim) -> Input {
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
        let is_down = |&button: &Button| match (button, mode) {
            (Button::Rewind, Mode::Dead | Mode::Rewind) => dice.bool(),
            _ => dice.f32() < chance(button),
        };
        self.input = Input {
            held: Button::iter().filter(is_down).collect(),
            move_x: AxisValue::new(self.heading * effort),
            move_y: AxisValue::new([-1.0, -1.0, 0.0, 0.0, 1.0][dice.usize(..5)]),
            rewind_speed: (dice.f32() < 0.1).then(|| AxisValue::new(16.0 * dice.f32() - 8.0)),
        };
        self.spell = dice.u32(1..=LONGEST_SPELL);
    }
}

/// How likely a button is to be down in a spell of play.
fn chance(button: Button) -> f32 {
    match button {
        Button::Jump => 0.5,
        Button::Use => 0.2,
        Button::Rewind | Button::Possess => 0.1,
        Button::Freeze | Button::Recall => 0.06,
        Button::Ring => 0.05,
        Button::Restart => 0.002,
    }
}
