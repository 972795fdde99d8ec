//! The powers that act within a step. Their state is recorded like any other, so each of them rewinds.

pub mod echo;
mod freeze;
pub mod possess;
pub mod recall;
pub mod ring;

use super::Step;
use crate::input::Button;
use crate::level::Power;

/// Carries a power out, and says whether it could.
type Attempt = fn(&mut Step) -> bool;

const PRESSED: [(Button, Power, Attempt); 4] = [
    (Button::Possess, Power::Possess, possess::toggle),
    (Button::Freeze, Power::Freeze, freeze::toggle),
    (Button::Ring, Power::Ring, ring::toggle),
    (Button::Recall, Power::Recall, recall::start),
];

pub(super) fn obey(step: &mut Step) {
    let alive = step.world.player().is_some_and(|(_, player)| player.is_alive());
    for (button, power, attempt) in PRESSED {
        if alive && step.cx.pressed.has(button) {
            // A mind that is elsewhere can only come back.
            let at_hand = power == Power::Possess || step.world.shared.possessed.is_none();
            if !(step.cx.level.allows(power) && at_hand && attempt(step)) {
                step.outcome.refused.push(power);
            }
        }
    }
    step.world.shared.dilation.advance(&step.cx.config.freeze);
}
