//! The settings that change how the game looks, sounds and is operated, but never what happens in it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::common::files::bounds::{Percent, Whole, Within};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct AudioConfig {
    /// The music's volume.
    #[serde(with = "Within::<0, 1>")]
    pub music: f32,
    /// The volume of all other sounds.
    #[serde(with = "Within::<0, 1>")]
    pub effects: f32,
}

impl Default for AudioConfig {
    fn default() -> Self {
        Self { music: 0.8, effects: 1.0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct VideoConfig {
    /// Whether the game fills the screen.
    pub fullscreen: bool,
    /// `low` suits machines without a graphics card.
    pub quality: Quality,
    /// The most frames a second, where the screen's own rate does not limit them.
    #[serde(with = "Whole::<15, 1000>")]
    pub frame_cap: u16,
}

impl Default for VideoConfig {
    fn default() -> Self {
        Self { fullscreen: false, quality: Quality::default(), frame_cap: 250 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    Low,
    #[default]
    High,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct AccessibilityConfig {
    /// Whether one press starts a rewind and the next ends it.
    pub rewind_toggles: bool,
    /// Below 1 the game runs fewer ticks, so jumps and puzzles stay the same.
    #[serde(with = "Percent::<50, 100>")]
    pub game_speed: f32,
    /// How large signs, hints, stories and other text to read are.
    #[serde(with = "Percent::<100, 150>")]
    pub text_size: f32,
    /// Whether a power is shown in a scene when it is gained.
    pub power_scenes: bool,
    /// Whether the picture may shake.
    pub shake: bool,
    /// Whether the picture may flash.
    pub flashes: bool,
    /// Whether every level and world is open, whatever has been finished and found.
    pub open_everything: bool,
}

impl Default for AccessibilityConfig {
    fn default() -> Self {
        Self {
            rewind_toggles: false,
            game_speed: 1.0,
            text_size: 1.0,
            power_scenes: true,
            shake: true,
            flashes: true,
            open_everything: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct PlaytestConfig {
    /// Whether the game keeps a recording of each recent run. They are never sent anywhere.
    pub keep: bool,
    /// The most room that they take. The oldest make way.
    #[serde(with = "Whole::<1, 1000>")]
    pub megabytes: u16,
}

impl PlaytestConfig {
    pub fn bytes(&self) -> u64 {
        u64::from(self.megabytes) << 20
    }
}

impl Default for PlaytestConfig {
    fn default() -> Self {
        Self { keep: true, megabytes: 20 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct NetworkConfig {
    /// The address and UDP port at which a host waits. 0.0.0.0 means every address that this machine has.
    pub listen: String,
}

impl NetworkConfig {
    /// For an address that is given without one.
    pub const PORT: u16 = 41111;
}

impl Default for NetworkConfig {
    fn default() -> Self {
        Self { listen: format!("0.0.0.0:{}", Self::PORT) }
    }
}
