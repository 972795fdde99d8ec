//! All that the simulation learns from outside on one tick.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, IntoStaticStr};

/// A control that is either held or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Button {
    Jump,
    Use,
    Rewind,
    Freeze,
    Recall,
    Possess,
    Ring,
    Restart,
}

impl Button {
    /// Its name in recordings.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u16);

const _: () = assert!(Button::COUNT <= u16::BITS as usize, "`Buttons` needs a wider integer");

impl Buttons {
    pub fn has(self, button: Button) -> bool {
        self.0 & (1 << button as u8) != 0
    }

    pub fn set(&mut self, button: Button, held: bool) {
        self.0 = self.0 & !(1 << button as u8) | u16::from(held) << button as u8;
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Self {
        Self(buttons.into_iter().fold(0, |set, button| set | 1 << button as u8))
    }
}

/// An analogue value in hundredths, so that its decimal spelling in a recording is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct AxisValue(i16);

impl AxisValue {
    pub fn new(value: f32) -> Self {
        Self((value * 100.0).round() as i16)
    }

    pub fn value(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// −1, 0 or 1, as a key would give.
    pub fn direction(self) -> i8 {
        if self.0.abs() >= 50 { self.0.signum() as i8 } else { 0 }
    }
}

/// One player's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    /// −1 (left) to 1.
    pub move_x: AxisValue,
    /// −1 (up) to 1.
    pub move_y: AxisValue,
    pub held: Buttons,
    /// −8 to 8, positive backwards: an analogue trigger's speed, in place of the stepped one.
    pub rewind_speed: Option<AxisValue>,
}

/// Which player. Most levels have only the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Its name in routes and before the second player's rows in a recording.
    pub fn name(self) -> &'static str {
        ["p1", "p2"][self as usize]
    }
}

/// One of something for each seat, whether or not anyone is in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PerSeat<T>(pub [T; 2]);

pub type Inputs = PerSeat<Input>;

impl<T> PerSeat<T> {
    pub fn from_fn(of: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(of))
    }

    pub fn with(mut self, seat: Seat, value: T) -> Self {
        self[seat] = value;
        self
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

impl Inputs {
    /// The buttons that anyone holds.
    pub fn held(self) -> Buttons {
        self[Seat::First].held.union(self[Seat::Second].held)
    }
}

/// The first player's, with nothing from a second.
impl From<Input> for Inputs {
    fn from(first: Input) -> Self {
        Self([first, Input::default()])
    }
}
