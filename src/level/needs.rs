//! What a puzzle's idea rests on, and the same level without it.

use std::fmt;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::spec::Spec;
use super::{Clock, Level, Power, Thing};

/// A power or a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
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
}

impl Need {
    pub const ALL: [Self; 9] = {
        use Need::*;
        [Rewind, Freeze, Recall, Possess, Ring, Echo, Immune, Place, Reversed]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Immune => "immune",
            Self::Place => "place",
            Self::Reversed => "reversed",
            power => Power::ALL[power as usize].name(),
        }
    }

    pub fn power(self) -> Option<Power> {
        Power::ALL.get(self as usize).copied()
    }

    fn covers(self, thing: &Thing) -> bool {
        match (self, &thing.spec) {
            (_, Spec::Shard(_)) => false,
            (Self::Immune, Spec::Anchor(_)) => true,
            _ => matches!(
                (self, thing.clock),
                (Self::Immune, Clock::Immune) | (Self::Place, Clock::Place) | (Self::Reversed, Clock::Reversed)
            ),
        }
    }
}

/// Reads after "without".
impl fmt::Display for Need {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.power().is_some() { out.write_str(self.name()) } else { write!(out, "the {} clock", self.name()) }
    }
}

impl Level {
    pub fn has(&self, need: Need) -> bool {
        need.power().map_or_else(|| self.things.iter().any(|thing| need.covers(thing)), |power| self.allows(power))
    }

    pub fn without_all(self: Arc<Self>, needs: &[Need]) -> Arc<Self> {
        needs.iter().fold(self, |level, &need| Arc::new(level.without(need)))
    }

    /// The level with a power turned off, or with a clock's things on the world's.
    pub fn without(&self, need: Need) -> Self {
        let mut level = self.clone();
        level.powers.retain(|&power| need.power() != Some(power));
        for thing in level.things.iter_mut().filter(|thing| need.covers(thing)) {
            if let (Need::Immune, Spec::Anchor(platform)) = (need, &thing.spec) {
                thing.spec = Spec::Platform(platform.clone());
            }
            if need.covers(thing) {
                thing.clock = Clock::World;
            }
        }
        level
    }
}
