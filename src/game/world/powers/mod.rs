//! The powers that act within a step. Their state is recorded like any other, so each of them rewinds.

pub mod echo;
mod freeze;
pub mod possess;
pub mod recall;
pub mod ring;

use strum::IntoEnumIterator;

use super::Step;
use crate::game::input::{Button, Seat};
use crate::game::level::Power;

/// Carries a power out for a player, and says whether it could.
type PowerAction = fn(&mut Step, Seat) -> bool;

/// What a press of a power's button does, and its turn among powers that are pressed on the same tick.
fn attempt(power: Power) -> Option<(u8, PowerAction)> {
    match power {
        Power::Possess => Some((0, possess::toggle)),
        Power::Freeze => Some((1, freeze::toggle)),
        Power::Ring => Some((2, ring::toggle)),
        Power::Recall => Some((3, recall::start)),
        // The `Sim` works these, because they read and cut history.
        Power::Rewind | Power::Echo => None,
    }
}

pub(super) fn obey(step: &mut Step) {
    // Two who freeze on the same tick both mean the same.
    if step.cx.pressed[Seat::First].has(Button::Freeze) {
        step.cx.pressed[Seat::Second].set(Button::Freeze, false);
    }
    step.cx.level.seats().for_each(|seat| obey_player(step, seat));
    step.world.shared.dilation.advance(&step.cx.config.freeze);
}

fn obey_player(step: &mut Step, seat: Seat) {
    let alive = step.world.player(seat).is_some_and(|(_, player)| player.is_alive());
    let is_pressed = |power: &Power| alive && power.button().is_some_and(|button| step.cx.pressed[seat].has(button));
    let mut pressed: Vec<_> =
        Power::iter().filter(is_pressed).filter_map(|power| Some((power, attempt(power)?))).collect();
    pressed.sort_by_key(|&(_, (turn, _))| turn);
    for (power, (_, attempt)) in pressed {
        // A mind that is elsewhere can only come back.
        let at_hand = power == Power::Possess || step.world.shared.possessed.is_none();
        if !(step.cx.level.allows(power) && at_hand && attempt(step, seat)) {
            step.outcome.refused.push((power, seat));
        }
    }
}
