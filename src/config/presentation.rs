//! The settings that change how the game looks, sounds and is operated, but never what happens in it.

use serde::{Deserialize, Deserializer, Serialize};

use crate::files::bounds::{between, within};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Audio {
    #[serde(deserialize_with = "within::<_, 0, 1>")]
    pub music: f32,
    #[serde(deserialize_with = "within::<_, 0, 1>")]
    pub effects: f32,
}

impl Default for Audio {
    fn default() -> Self {
        Self { music: 0.8, effects: 1.0 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Video {
    pub fullscreen: bool,
    pub quality: Quality,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Low,
    #[default]
    High,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Accessibility {
    pub rewind_toggles: bool,
    #[serde(deserialize_with = "half_to_full")]
    pub game_speed: f32,
    pub shake: bool,
    pub flashes: bool,
}

impl Default for Accessibility {
    fn default() -> Self {
        Self { rewind_toggles: false, game_speed: 1.0, shake: true, flashes: true }
    }
}

fn half_to_full<'de, D: Deserializer<'de>>(input: D) -> Result<f32, D::Error> {
    between(f32::deserialize(input)?, 0.5, 1.0)
}
