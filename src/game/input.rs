//! All that the simulation learns from outside on one tick.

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
