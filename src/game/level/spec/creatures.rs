//! The keys of creatures.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Facing, Keys};
use crate::common::files::bounds::{Positive, Within};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct WalkerSpec {
    /// The way that it sets out.
    pub facing: Facing,
    /// Tiles a second.
    #[serde(with = "Within::<0, 20>")]
    pub speed: f32,
    /// How much of a recall's blast kills it.
    #[serde(with = "Positive::<1000>")]
    pub health: f32,
    /// Whether it walks off edges and into spikes, rather than turning round.
    pub reckless: bool,
}

impl Keys for WalkerSpec {}

impl Default for WalkerSpec {
    fn default() -> Self {
        Self { facing: Facing::Left, speed: 2.0, health: 1.0, reckless: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct HopperSpec {
    /// The way that it sets out.
    pub facing: Facing,
    /// Tiles a second forwards, while in the air.
    #[serde(with = "Within::<0, 20>")]
    pub speed: f32,
    /// How much of a recall's blast kills it.
    #[serde(with = "Positive::<1000>")]
    pub health: f32,
    /// The tiles that a hop rises.
    #[serde(with = "Positive::<20>")]
    pub height: f32,
    /// Seconds that it sits between hops.
    #[serde(with = "Within::<0, 3600>")]
    pub pause: f32,
}

impl Keys for HopperSpec {}

impl Default for HopperSpec {
    fn default() -> Self {
        Self { facing: Facing::Left, speed: 3.0, health: 1.0, height: 2.5, pause: 0.8 }
    }
}
