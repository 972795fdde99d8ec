//! Who has which pad and which keys, when two play at one screen.

use super::layout::Maker;
use crate::game::config::{Action, Config, KeyboardKey, SecondKey};
use crate::game::input::Seat;

/// The first pad to be used is the second player's, so that one pad and a keyboard need no setting up.
const PAD_SEATS: [Seat; 2] = [Seat::Second, Seat::First];

#[derive(Default)]
pub struct Seating {
    /// In the order of [`PAD_SEATS`].
    pads: [Option<(usize, Maker)>; 2],
    /// Whether the second player has used their pad more lately than their keys, which leaves those to the first.
    second_is_on_pad: bool,
}

impl Seating {
    pub fn note_pad(&mut self, pad: usize, maker: Maker) {
        if self.seat_of_pad(pad).is_none()
            && let Some(free) = self.pads.iter_mut().find(|place| place.is_none())
        {
            *free = Some((pad, maker));
        }
        self.second_is_on_pad |= self.seat_of_pad(pad) == Some(Seat::Second);
    }

    pub fn note_key(&mut self, key: KeyboardKey, config: &Config) {
        self.second_is_on_pad &= config.keys.has(key) || !config.keys2.has(SecondKey(key));
    }

    /// The other pad keeps its seat.
    pub fn forget_pad(&mut self, pad: usize) {
        self.pads.iter_mut().for_each(|place| *place = place.filter(|(known, _)| *known != pad));
        self.second_is_on_pad &= self.pads[0].is_some();
    }

    pub fn seat_of_pad(&self, pad: usize) -> Option<Seat> {
        self.pads.iter().position(|place| place.is_some_and(|(known, _)| known == pad)).map(|place| PAD_SEATS[place])
    }

    /// The maker of the pad that this player is using.
    pub fn pad_of(&self, seat: Seat) -> Option<Maker> {
        let place = if seat == Seat::First { self.pads[1] } else { self.pads[0].filter(|_| self.second_is_on_pad) };
        place.map(|(_, maker)| maker)
    }

    pub fn keys_of(&self, seat: Seat, action: Action, config: &Config) -> Vec<KeyboardKey> {
        let is_seconds = |key: &KeyboardKey| !self.second_is_on_pad && config.keys2.has(SecondKey(*key));
        match seat {
            Seat::First => config.keys.of(action).iter().copied().filter(|key| !is_seconds(key)).collect(),
            Seat::Second => config.keys2.of(action).iter().map(|key| key.0).filter(is_seconds).collect(),
        }
    }
}
