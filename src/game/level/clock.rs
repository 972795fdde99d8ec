use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::FromRepr;

use crate::game::input::Seat;

/// The time that an entity lives in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, FromRepr)]
#[serde(rename_all = "lowercase")]
pub enum Clock {
    /// Rewinds and freezes.
    #[default]
    World,
    /// Runs on through every rewind and freeze.
    Immune,
    /// Follows the player's x along a tape.
    Place,
    /// Plays a tape backwards.
    Reversed,
    /// The player's own: in step with the world's, except on an anchor.
    #[serde(skip_deserializing)]
    Player,
    /// Plays the future that the last rewind cut off.
    #[serde(skip_deserializing)]
    Echo,
    /// The second player's own.
    #[serde(skip_deserializing)]
    Player2,
}

impl Clock {
    pub fn of_player(seat: Seat) -> Self {
        [Self::Player, Self::Player2][seat as usize]
    }

    /// Whose it is, if it is a player's own.
    pub fn seat(self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| Self::of_player(seat) == self)
    }

    pub fn is_taped(self) -> bool {
        matches!(self, Self::Place | Self::Reversed)
    }

    /// Reads a clock from packed history, which may hold those that a level cannot name.
    pub fn unpack<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::from_repr(u32::deserialize(input)? as usize).ok_or_else(|| serde::de::Error::custom("no such clock"))
    }
}
