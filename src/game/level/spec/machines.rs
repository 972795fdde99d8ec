//! The keys of things that move, switch and fire.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::path::{MAX_POINTS, read_path};
use super::{AddedKeys, Course, Direction, Keys, PathMode};
use crate::common::files::bounds::{Pair, Positive, Whole, Within};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PlatformSpec {
    /// The points that it passes through, as offsets from where it is drawn.
    #[serde(deserialize_with = "read_path")]
    #[schemars(length(max = MAX_POINTS))]
    pub path: Vec<Pair>,
    /// Tiles a second.
    #[serde(with = "Within::<0, 30>")]
    pub speed: f32,
    /// Seconds that it rests at each end.
    #[serde(with = "Within::<0, 3600>")]
    pub pause: f32,
    /// What it does at the end of its path.
    pub route: PathMode,
}

impl Keys for PlatformSpec {
    fn course(&self) -> Option<Course<'_>> {
        Some(Course { path: &self.path, speed: self.speed, pause: self.pause, route: self.route })
    }
}

impl Default for PlatformSpec {
    fn default() -> Self {
        Self { path: Vec::new(), speed: 2.0, pause: 0.0, route: PathMode::Shuttle }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LeverSpec {
    /// Seconds until it springs back, or 0 if it stays.
    #[serde(with = "Within::<0, 3600>")]
    pub seconds: f32,
    /// Whether the first pull is for good.
    pub once: bool,
    /// Whether it starts on, so that a pull turns it off.
    #[serde(skip_serializing)]
    #[schemars(!skip_serializing)]
    pub on: bool,
}

impl Keys for LeverSpec {
    fn added(&self, added: &mut AddedKeys) {
        added.key("on", self.on, false);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PlateSpec {
    /// How many things must be on it.
    #[serde(with = "Whole::<1, 99>")]
    pub count: u16,
    /// Seconds that it must be pressed without a break.
    #[serde(with = "Within::<0, 3600>")]
    pub charge: f32,
    /// Whether it stays on for good once it has been on.
    pub once: bool,
}

impl Keys for PlateSpec {}

impl Default for PlateSpec {
    fn default() -> Self {
        Self { count: 1, charge: 0.0, once: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GateSpec {
    /// Whether it is open while its switch is off instead.
    pub invert: bool,
    /// Whether its switches must come on in the order listed.
    pub ordered: bool,
}

impl Keys for GateSpec {}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RelaySpec {
    /// It follows its switches this many seconds later.
    #[serde(with = "Within::<0, 3600>")]
    pub delay: f32,
    /// Whether it stays on for good once it has been on.
    pub once: bool,
}

impl Keys for RelaySpec {}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RegionSpec {
    /// Whether it stays on for good once the player has entered it.
    pub once: bool,
}

impl Keys for RegionSpec {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct CannonSpec {
    /// What it fires. A cloud can be stood on.
    pub fires: Shot,
    /// The way that it points.
    pub direction: Direction,
    /// Seconds between shots.
    #[serde(with = "Positive::<3600>")]
    pub every: f32,
    /// Seconds until the first shot, if not `every`.
    #[serde(with = "Within::<0, 3600>")]
    pub delay: Option<f32>,
    /// Tiles a second, if not the usual for what it fires.
    #[serde(with = "Within::<0, 30>")]
    pub speed: Option<f32>,
    /// How many of its shots may exist at once. The oldest makes way.
    #[serde(with = "Whole::<1, 64>")]
    pub limit: u16,
}

impl Keys for CannonSpec {
    fn max_shots(&self) -> usize {
        self.limit.into()
    }
}

impl Default for CannonSpec {
    fn default() -> Self {
        Self { fires: Shot::Fireball, direction: Direction::Left, every: 2.0, delay: None, speed: None, limit: 16 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Shot {
    Fireball,
    Cloud,
    Walker,
    Crate,
}
