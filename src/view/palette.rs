//! The colour of each power and clock. Each has a shape too, so none is told by colour alone.

use super::gfx::Colour;
use crate::game::level::Power;

pub const REWIND: Colour = Colour::hex(0xffb45e);
pub const FREEZE: Colour = Colour::hex(0xaadcff);
pub const RECALL: Colour = Colour::hex(0x62e6ff);
pub const POSSESS: Colour = Colour::hex(0xff8ad8);
pub const RING: Colour = Colour::hex(0xffe08a);
pub const ECHO: Colour = Colour::hex(0xb892ff);

pub const IMMUNE: Colour = Colour::hex(0x5dffa8);
pub const PLACE: Colour = Colour::hex(0x58b8ff);
pub const REVERSED: Colour = Colour::hex(0xff6f91);

pub const FIRE: Colour = Colour::hex(0xff8a35);

pub fn of_power(power: Power) -> Colour {
    match power {
        Power::Rewind => REWIND,
        Power::Freeze => FREEZE,
        Power::Recall => RECALL,
        Power::Possess => POSSESS,
        Power::Ring => RING,
        Power::Echo => ECHO,
    }
}
