//! The keys at the top of a level's file.

use serde::{Deserialize, Deserializer, Serialize};

use super::Clock;
use crate::files::bounds::{positive, whole, within};

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Header {
    pub name: Option<String>,
    pub theme: Option<Theme>,
    pub hints: Vec<String>,
    pub powers: Vec<Power>,
    #[serde(deserialize_with = "whole::<_, 1, 99>")]
    pub health: u16,
    #[serde(deserialize_with = "window")]
    pub window: Option<f32>,
    pub clock: Clock,
    pub tape: Tape,
}

impl Default for Header {
    fn default() -> Self {
        Self {
            name: None,
            theme: None,
            hints: Vec::new(),
            powers: vec![Power::Rewind, Power::Freeze],
            health: 1,
            window: None,
            clock: Clock::World,
            tape: Tape::default(),
        }
    }
}

fn window<'de, D: Deserializer<'de>>(input: D) -> Result<Option<f32>, D::Error> {
    within::<_, 1, 3600>(input).map(Some)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Power {
    Rewind,
    Freeze,
    Recall,
    Possess,
    Ring,
    Echo,
}

impl Power {
    pub const ALL: [Self; 6] = [Self::Rewind, Self::Freeze, Self::Recall, Self::Possess, Self::Ring, Self::Echo];

    pub fn name(self) -> &'static str {
        ["rewind", "freeze", "recall", "possess", "ring", "echo"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Orchard,
    Ruin,
    Observatory,
    Foundry,
    Lake,
    Dunes,
    Summit,
}

impl Theme {
    pub const ALL: [Self; 7] =
        [Self::Orchard, Self::Ruin, Self::Observatory, Self::Foundry, Self::Lake, Self::Dunes, Self::Summit];

    pub fn name(self) -> &'static str {
        ["orchard", "ruin", "observatory", "foundry", "lake", "dunes", "summit"][self as usize]
    }
}

/// How the place and reversed clocks are recorded and played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tape {
    #[serde(deserialize_with = "positive::<_, 600>")]
    pub seconds: f32,
    #[serde(deserialize_with = "positive::<_, 10>")]
    pub seconds_per_tile: f32,
}

impl Default for Tape {
    fn default() -> Self {
        Self { seconds: 20.0, seconds_per_tile: 1.0 / 6.0 }
    }
}
