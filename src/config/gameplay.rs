//! The settings that the simulation reads.

use serde::{Deserialize, Serialize};

use crate::ease::{Curve, Ramp};
use crate::files::bounds::{positive, within};

fn ramp(seconds: f32, curve: &str) -> Ramp {
    Ramp { seconds, curve: Curve::parse(curve).expect("a default names a known curve") }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rewind {
    #[serde(deserialize_with = "within::<_, 1, 3600>")]
    pub window: f32,
    #[serde(deserialize_with = "positive::<_, 100>")]
    pub speed: f32,
    pub start: Ramp,
    pub end: Ramp,
    #[serde(deserialize_with = "within::<_, 0, 60>")]
    pub shortest_echo: f32,
}

impl Default for Rewind {
    fn default() -> Self {
        let (start, end) = (ramp(0.25, "ease-out-quad"), ramp(0.2, "ease-in-out-sine"));
        Self { window: 10.0, speed: 1.0, start, end, shortest_echo: 0.25 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Freeze {
    #[serde(deserialize_with = "within::<_, 0, 1>")]
    pub scale: f32,
    #[serde(deserialize_with = "within::<_, 0, 1>")]
    pub music_floor: f32,
    pub start: Ramp,
    pub end: Ramp,
}

impl Default for Freeze {
    fn default() -> Self {
        Self { scale: 0.0, music_floor: 0.25, start: ramp(0.4, "ease-out-cubic"), end: ramp(0.4, "ease-in-quad") }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recall {
    #[serde(deserialize_with = "positive::<_, 60>")]
    pub seconds: f32,
    #[serde(deserialize_with = "within::<_, 0, 600>")]
    pub cooldown: f32,
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub shortest_path: f32,
    #[serde(deserialize_with = "positive::<_, 1000>")]
    pub full_power_path: f32,
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub radius: f32,
    #[serde(deserialize_with = "within::<_, 0, 1000>")]
    pub damage: f32,
    #[serde(deserialize_with = "within::<_, 0, 50>")]
    pub knockback: f32,
    #[serde(deserialize_with = "within::<_, 0, 10>")]
    pub hold: f32,
    pub flight: Ramp,
    #[serde(deserialize_with = "within::<_, 0, 1>")]
    pub world_rate: f32,
    #[serde(deserialize_with = "within::<_, 0, 1>")]
    pub recovery: f32,
}

impl Default for Recall {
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Possess {
    #[serde(deserialize_with = "within::<_, 0, 100>")]
    pub reach: f32,
}

impl Default for Possess {
    fn default() -> Self {
        Self { reach: 3.0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ring {
    #[serde(deserialize_with = "positive::<_, 100>")]
    pub radius: f32,
    #[serde(deserialize_with = "positive::<_, 1>")]
    pub rate: f32,
    #[serde(deserialize_with = "positive::<_, 100>")]
    pub reach: f32,
}

impl Default for Ring {
    fn default() -> Self {
        Self { radius: 4.0, rate: 0.2, reach: 1.5 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    #[serde(deserialize_with = "positive::<_, 30>")]
    pub run_speed: f32,
    #[serde(deserialize_with = "positive::<_, 1000>")]
    pub ground_acceleration: f32,
    #[serde(deserialize_with = "positive::<_, 1000>")]
    pub air_acceleration: f32,
    #[serde(deserialize_with = "positive::<_, 20>")]
    pub jump_height: f32,
    #[serde(deserialize_with = "positive::<_, 5>")]
    pub jump_seconds: f32,
    #[serde(deserialize_with = "positive::<_, 1>")]
    pub apex_gravity: f32,
    #[serde(deserialize_with = "within::<_, 1, 20>")]
    pub release_gravity: f32,
    #[serde(deserialize_with = "positive::<_, 50>")]
    pub fall_speed: f32,
    #[serde(deserialize_with = "within::<_, 0, 1>")]
    pub coyote_time: f32,
    #[serde(deserialize_with = "within::<_, 0, 1>")]
    pub jump_buffer: f32,
    #[serde(deserialize_with = "within::<_, 0, 1>")]
    pub corner_correction: f32,
    #[serde(deserialize_with = "positive::<_, 30>")]
    pub climb_speed: f32,
    #[serde(deserialize_with = "positive::<_, 30>")]
    pub push_speed: f32,
}

impl Default for Movement {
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
