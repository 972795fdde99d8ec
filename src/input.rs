//! All that the simulation learns from outside on one tick.

/// A control that is either held or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    pub const ALL: [Self; 8] =
        [Self::Jump, Self::Use, Self::Rewind, Self::Freeze, Self::Recall, Self::Possess, Self::Ring, Self::Restart];

    /// Its name in recordings.
    pub fn name(self) -> &'static str {
        ["jump", "use", "rewind", "freeze", "recall", "possess", "ring", "restart"][self as usize]
    }
}

/// A set of buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buttons(u8);

impl Buttons {
    pub fn has(self, button: Button) -> bool {
        self.0 & (1 << button as u8) != 0
    }

    pub fn set(&mut self, button: Button, held: bool) {
        self.0 = self.0 & !(1 << button as u8) | u8::from(held) << button as u8;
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
pub struct Axis(i16);

impl Axis {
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
    pub move_x: Axis,
    /// −1 (up) to 1.
    pub move_y: Axis,
    pub held: Buttons,
    /// −8 to 8, positive backwards: an analogue trigger's speed, in place of the stepped one.
    pub rewind_speed: Option<Axis>,
}
