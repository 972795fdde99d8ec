//! The time powers, and the things that a puzzle can be said to need.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::game::input::Button;

// Add new powers at the end: the hash in a recording covers each one's place in this list.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, EnumIter, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Power {
    /// Takes time back while held.
    Rewind,
    /// Stops the world while the player moves on.
    Freeze,
    /// Flies back along the player's own path, and leaves a blast.
    Recall,
    /// Takes over a creature nearby.
    Possess,
    /// Drops a ring that slows time around it.
    Ring,
    /// After a rewind, an echo repeats what was undone.
    Echo,
}

impl Power {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether a level for two must do without it.
    pub fn follows_one_player(self) -> bool {
        matches!(self, Self::Possess | Self::Echo)
    }

    /// The button that works it, unless it comes by itself.
    pub fn button(self) -> Option<Button> {
        match self {
            Self::Rewind => Some(Button::Rewind),
            Self::Freeze => Some(Button::Freeze),
            Self::Recall => Some(Button::Recall),
            Self::Possess => Some(Button::Possess),
            Self::Ring => Some(Button::Ring),
            Self::Echo => None,
        }
    }

    fn need(self) -> Need {
        match self {
            Self::Rewind => Need::Rewind,
            Self::Freeze => Need::Freeze,
            Self::Recall => Need::Recall,
            Self::Possess => Need::Possess,
            Self::Ring => Need::Ring,
            Self::Echo => Need::Echo,
        }
    }
}

/// A power, a clock or a partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, EnumIter, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Need {
    Rewind,
    Freeze,
    Recall,
    Possess,
    Ring,
    Echo,
    /// Immune things and anchors, but not shards.
    Immune,
    Place,
    Reversed,
    /// The second player. Without them, the first plays alone.
    Partner,
}

impl Need {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn power(self) -> Option<Power> {
        Power::iter().find(|power| power.need() == self)
    }
}

/// Reads after "without".
impl fmt::Display for Need {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            _ if self.power().is_some() => out.write_str(self.name()),
            Self::Partner => out.write_str("a partner"),
            _ => write!(out, "the {} clock", self.name()),
        }
    }
}
