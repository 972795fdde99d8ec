//! The keys of things that are only seen: lines of story, figures and the camera's regions.

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Facing, Keys};
use crate::common::files::bounds::{Pair, Percent, Within};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CameraSpec {
    /// Whether the camera holds still and shows the whole region, rather than following.
    pub frame: bool,
    /// How much larger things look: 2 shows half as much each way.
    #[serde(with = "Percent::<40, 300>")]
    pub zoom: f32,
    /// How many tiles to the right and down the camera looks, from where it would.
    pub lead: Pair,
}

impl Keys for CameraSpec {}

impl Default for CameraSpec {
    fn default() -> Self {
        Self { frame: false, zoom: 1.0, lead: Pair(Vec2::ZERO) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StorySpec {
    /// What it says. `{jump}` and the like stand for whatever is bound to that action.
    pub text: String,
    /// The longest that a line may be, in tiles.
    #[serde(default = "line_length", with = "Within::<2, 60>")]
    pub width: f32,
}

impl Keys for StorySpec {}

impl Default for StorySpec {
    fn default() -> Self {
        Self { text: String::new(), width: line_length() }
    }
}

fn line_length() -> f32 {
    14.0
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct FigureSpec {
    /// Who it is.
    pub who: Character,
    /// The way that they look.
    pub facing: Facing,
}

impl Keys for FigureSpec {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Character {
    /// The clockmaker.
    #[default]
    Mother,
    /// The hero when small.
    Child,
    /// An old lamplighter.
    Keeper,
    /// A ginger cat.
    Cat,
}
