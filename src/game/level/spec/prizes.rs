//! The keys of what the player carries to the exit.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::Keys;
use crate::game::level::Need;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ShardSpec {
    /// Powers and clocks without which it cannot be carried to the exit.
    #[serde(skip_serializing)]
    #[schemars(!skip_serializing)]
    pub needs: Vec<Need>,
}

impl Keys for ShardSpec {
    fn needs(&self) -> Option<&[Need]> {
        Some(&self.needs)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct KeepsakeSpec {
    /// What it is.
    #[serde(skip_serializing)]
    #[schemars(!skip_serializing)]
    pub object: KeepsakeObject,
    /// A line of story, shown when it has been carried out.
    #[serde(skip_serializing)]
    #[schemars(!skip_serializing)]
    pub text: String,
    /// Powers and clocks without which it cannot be carried to the exit.
    #[serde(skip_serializing)]
    #[schemars(!skip_serializing)]
    pub needs: Vec<Need>,
}

impl Keys for KeepsakeSpec {
    fn needs(&self) -> Option<&[Need]> {
        Some(&self.needs)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum KeepsakeObject {
    #[default]
    Thimble,
    Comb,
    Lens,
    Oilcan,
    Locket,
    Compass,
    Glove,
    Winder,
}
