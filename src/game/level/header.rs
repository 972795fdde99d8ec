//! The keys at the top of a level's file.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, IntoStaticStr};

use super::{Clock, Power};
use crate::common::files::bounds::{Positive, Whole, Within};

#[derive(Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Header {
    /// What players see it called. Without one, the file's name.
    #[schemars(with = "String")]
    pub name: Option<String>,
    /// Its look and music, in place of its world's.
    #[schemars(with = "Theme")]
    pub theme: Option<Theme>,
    /// Whether it is set in its theme's room. Without it, only a map whose top row is all ground is.
    #[schemars(with = "bool")]
    pub indoors: Option<bool>,
    /// Which of its theme's five skies it has. Without it, they pass in order through its world.
    #[serde(with = "Whole::<1, 5>")]
    pub hour: Option<u16>,
    /// Offered one at a time, from the gentlest to the plainest.
    pub hints: Vec<String>,
    /// What the player can do with time.
    pub powers: Vec<Power>,
    /// How many hits the player can take.
    #[serde(with = "Whole::<1, 99>")]
    pub health: u16,
    /// Pins the rewind window, in seconds, where the puzzle depends on it.
    #[serde(with = "Within::<1, 3600>")]
    pub window: Option<f32>,
    /// The most seconds that a rewind may undo in one second.
    #[serde(with = "Positive::<100>")]
    pub fastest_rewind: Option<f32>,
    /// The clock that the music follows.
    pub clock: Clock,
    /// How the place and reversed clocks are recorded and played.
    pub tape: TapeSettings,
}

impl Default for Header {
    fn default() -> Self {
        Self {
            name: None,
            theme: None,
            indoors: None,
            hour: None,
            hints: Vec::new(),
            powers: vec![Power::Rewind, Power::Freeze],
            health: 1,
            window: None,
            fastest_rewind: None,
            clock: Clock::World,
            tape: TapeSettings::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema, EnumCount, EnumIter, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Orchard,
    Ruin,
    Observatory,
    Foundry,
    Lake,
    Dunes,
    Summit,
    Clock,
}

impl Theme {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How the place and reversed clocks are recorded and played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TapeSettings {
    /// How long the tape is.
    #[serde(with = "Positive::<600>")]
    pub seconds: f32,
    /// How much of the place clock's tape a step of one tile plays.
    #[serde(with = "Positive::<10>")]
    pub seconds_per_tile: f32,
}

impl Default for TapeSettings {
    fn default() -> Self {
        Self { seconds: 20.0, seconds_per_tile: 1.0 / 6.0 }
    }
}
