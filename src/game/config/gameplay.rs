//! The settings that the simulation reads.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::common::easing::{Curve, Ramp};
use crate::common::files::bounds::{Positive, Within};

fn ramp(seconds: f32, curve: &str) -> Ramp {
    Ramp { seconds, curve: Curve::parse(curve).expect("a default names a known curve") }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct RewindConfig {
    /// How many seconds can be undone, unless the level pins it.
    #[serde(with = "Within::<1, 3600>")]
    pub window: f32,
    /// Seconds undone per second, at 1×.
    #[serde(with = "Positive::<100>")]
    pub speed: f32,
    /// How a rewind gathers speed.
    pub start: Ramp,
    /// How play gets back up to speed after a rewind.
    pub end: Ramp,
    /// Undoing fewer seconds than this makes no new echo.
    #[serde(with = "Within::<0, 60>")]
    pub shortest_echo: f32,
}

impl Default for RewindConfig {
    fn default() -> Self {
        let (start, end) = (ramp(0.25, "ease-out-quad"), ramp(0.2, "ease-in-out-sine"));
        Self { window: 10.0, speed: 1.0, start, end, shortest_echo: 0.25 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct FreezeConfig {
    /// The world's rate when frozen.
    #[serde(with = "Within::<0, 1>")]
    pub scale: f32,
    /// The music's playback rate is the world's, but no lower than this.
    #[serde(with = "Within::<0, 1>")]
    pub music_floor: f32,
    /// How far the world's rate has gone from 1 to `scale`.
    pub start: Ramp,
    /// How far the world's rate has come back to 1.
    pub end: Ramp,
}

impl Default for FreezeConfig {
    fn default() -> Self {
        Self { scale: 0.0, music_floor: 0.25, start: ramp(0.4, "ease-out-cubic"), end: ramp(0.4, "ease-in-quad") }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct RecallConfig {
    /// How far back along their own path the player flies.
    #[serde(with = "Positive::<60>")]
    pub seconds: f32,
    /// Seconds from a landing until the next recall.
    #[serde(with = "Within::<0, 600>")]
    pub cooldown: f32,
    /// With fewer tiles of path than this, recall refuses.
    #[serde(with = "Within::<0, 1000>")]
    pub shortest_path: f32,
    /// The tiles of path that give a full blast.
    #[serde(with = "Positive::<1000>")]
    pub full_power_path: f32,
    /// The reach of a full blast, in tiles.
    #[serde(with = "Within::<0, 100>")]
    pub radius: f32,
    /// The health that a full blast takes at its centre.
    #[serde(with = "Within::<0, 1000>")]
    pub damage: f32,
    /// Tiles a second, at the centre of a full blast.
    #[serde(with = "Within::<0, 50>")]
    pub knockback: f32,
    /// The pause on the blast, in real seconds.
    #[serde(with = "Within::<0, 10>")]
    pub hold: f32,
    /// How far along the path's time the player has flown.
    pub flight: Ramp,
    /// The world's rate during the flight.
    #[serde(with = "Within::<0, 1>")]
    pub world_rate: f32,
    /// The last part of the flight, over which the world eases back to speed.
    #[serde(with = "Within::<0, 1>")]
    pub recovery: f32,
}

impl Default for RecallConfig {
    fn default() -> Self {
        Self {
            seconds: 3.0,
            cooldown: 3.0,
            shortest_path: 1.5,
            full_power_path: 30.0,
            radius: 5.0,
            damage: 3.0,
            knockback: 24.0,
            hold: 0.2,
            flight: ramp(0.8, "ease-in-out-cubic"),
            world_rate: 0.2,
            recovery: 0.3,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct PossessConfig {
    /// Tiles from the player's centre to the creature's.
    #[serde(with = "Within::<0, 100>")]
    pub reach: f32,
}

impl Default for PossessConfig {
    fn default() -> Self {
        Self { reach: 3.0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct RingConfig {
    /// Tiles from the ring to where time is normal again.
    #[serde(with = "Positive::<100>")]
    pub radius: f32,
    /// Time's rate at the centre.
    #[serde(with = "Positive::<1>")]
    pub rate: f32,
    /// How near the player must be to pick it up, in tiles.
    #[serde(with = "Positive::<100>")]
    pub reach: f32,
}

impl Default for RingConfig {
    fn default() -> Self {
        Self { radius: 4.0, rate: 0.2, reach: 1.5 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(default)]
pub struct MovementConfig {
    /// Tiles a second.
    #[serde(with = "Positive::<30>")]
    pub run_speed: f32,
    /// Tiles a second, each second, on the ground.
    #[serde(with = "Positive::<1000>")]
    pub ground_acceleration: f32,
    /// Tiles a second, each second, in the air.
    #[serde(with = "Positive::<1000>")]
    pub air_acceleration: f32,
    /// The tiles that a full jump rises.
    #[serde(with = "Positive::<20>")]
    pub jump_height: f32,
    /// How long a full jump lasts, from flat ground back to it.
    #[serde(with = "Positive::<5>")]
    pub jump_seconds: f32,
    /// Gravity's share near the top of a held jump.
    #[serde(with = "Positive::<1>")]
    pub apex_gravity: f32,
    /// Gravity's multiple while still rising after letting go.
    #[serde(with = "Within::<1, 20>")]
    pub release_gravity: f32,
    /// The fastest fall, in tiles a second.
    #[serde(with = "Positive::<50>")]
    pub fall_speed: f32,
    /// A jump still works this many seconds after leaving an edge.
    #[serde(with = "Within::<0, 1>")]
    pub coyote_time: f32,
    /// A jump pressed this many seconds before landing still counts.
    #[serde(with = "Within::<0, 1>")]
    pub jump_buffer: f32,
    /// A head that clips a corner by this much of a tile slides round it.
    #[serde(with = "Within::<0, 1>")]
    pub corner_correction: f32,
    /// Tiles a second on a ladder.
    #[serde(with = "Positive::<30>")]
    pub climb_speed: f32,
    /// Tiles a second while pushing a crate or a ball.
    #[serde(with = "Positive::<30>")]
    pub push_speed: f32,
}

impl Default for MovementConfig {
    fn default() -> Self {
        Self {
            run_speed: 6.0,
            ground_acceleration: 80.0,
            air_acceleration: 55.0,
            jump_height: 2.5,
            jump_seconds: 0.75,
            apex_gravity: 0.5,
            release_gravity: 3.0,
            fall_speed: 20.0,
            coyote_time: 0.1,
            jump_buffer: 0.1,
            corner_correction: 0.3,
            climb_speed: 4.0,
            push_speed: 3.0,
        }
    }
}
