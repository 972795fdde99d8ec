//! The keys of things that stay where they are put.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{AddedKeys, Keys};
use crate::common::files::bounds::{Positive, Whole, Within};

/// A kind with no keys of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlainSpec {}

impl Keys for PlainSpec {}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ExitSpec {
    /// How the player goes through it.
    #[serde(skip_serializing)]
    #[schemars(!skip_serializing)]
    pub enter: Entering,
}

impl Keys for ExitSpec {
    fn added(&self, added: &mut AddedKeys) {
        added.key("enter", self.enter, Entering::Touch);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Entering {
    /// By walking into it.
    #[default]
    Touch,
    /// By pressing `use` at it, so that it can be walked past.
    Use,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SpringSpec {
    /// How many tiles above its floor it throws things.
    #[serde(with = "Within::<1, 25>")]
    pub height: f32,
    /// How many times it works, if not for ever.
    #[serde(with = "Whole::<0, 9999>")]
    pub uses: Option<u16>,
}

impl Keys for SpringSpec {}

impl Default for SpringSpec {
    fn default() -> Self {
        Self { height: 5.5, uses: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CrumbleSpec {
    /// Seconds from being stood on to giving way.
    #[serde(with = "Positive::<3600>")]
    pub seconds: f32,
}

impl Keys for CrumbleSpec {}

impl Default for CrumbleSpec {
    fn default() -> Self {
        Self { seconds: 0.5 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BrittleSpec {
    /// The weakest blast that breaks it.
    #[serde(with = "Within::<0, 1>")]
    pub strength: f32,
}

impl Keys for BrittleSpec {}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SignSpec {
    /// What it says. `{jump}` and the like stand for whatever is bound to that action.
    pub text: String,
    /// How near the player must be to read it.
    #[serde(default = "reading_distance", with = "Positive::<30>")]
    pub reach: f32,
}

impl Keys for SignSpec {}

fn reading_distance() -> f32 {
    3.0
}
