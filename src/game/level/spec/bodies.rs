//! The keys of things that tumble, turn and swing.

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::{AddedKeys, Keys};
use crate::common::files::bounds::{EitherWay, Pair, Positive, Within};
use crate::common::geometry::Rect;

/// The weight of each tile of a plank, unless it is given one.
const TIMBER: f32 = 0.4;

/// A crate or a ball.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct BodySpec {
    /// What it weighs on a plank and in a collision. The player weighs 1.
    #[serde(skip_serializing, deserialize_with = "Positive::<20>::deserialize")]
    #[schemars(!skip_serializing, with = "Positive::<20>")]
    pub weight: f32,
    /// The health that it takes from the player or a creature with each blow. It breaks brittle walls too.
    #[serde(skip_serializing, deserialize_with = "Within::<0, 1000>::deserialize")]
    #[schemars(!skip_serializing, with = "Within::<0, 1000>")]
    pub damage: f32,
}

impl Default for BodySpec {
    fn default() -> Self {
        Self { weight: 1.0, damage: 0.0 }
    }
}

impl Keys for BodySpec {
    fn added(&self, added: &mut AddedKeys) {
        added.key("weight", self.weight, 1.0);
        added.key("damage", self.damage, 0.0);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PlankSpec {
    /// It is pinned at this share of its length, from the left. Without one it is loose.
    #[serde(with = "Within::<0, 1>")]
    pub pivot: Option<f32>,
    /// The degrees that it can turn either way from level. Without this or `stops` it goes all the way round.
    #[serde(with = "Within::<0, 170>")]
    pub swing: Option<f32>,
    /// Its least and greatest angle, in degrees clockwise, in place of `swing`.
    #[serde(deserialize_with = "stops")]
    pub stops: Option<Pair>,
    /// The degrees clockwise that it is turned by at the start.
    #[serde(with = "EitherWay::<170>")]
    pub angle: f32,
    /// What it weighs, if not 0.4 a tile. The player weighs 1.
    #[serde(with = "Positive::<50>")]
    pub weight: Option<f32>,
}

fn stops<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Pair>, D::Error> {
    let stops @ Pair(Vec2 { x: least, y: greatest }) = Pair::deserialize(input)?;
    let fits = -170.0 <= least && least <= greatest && greatest <= 170.0;
    fits.then_some(Some(stops))
        .ok_or_else(|| serde::de::Error::custom("expected two angles from -170 to 170, the least first"))
}

impl PlankSpec {
    /// Half its thickness. Its ends are round, so that it can turn in a gap of its own length.
    pub const RADIUS: f32 = 0.15;
    /// Longer than this, its tip would outrun the physics.
    pub const MAX_LENGTH: f32 = 40.0;

    /// A little short of its cells, so that it does not rub on what is beside it.
    pub fn length(cells: Rect) -> f32 {
        cells.size().x - 0.04
    }

    pub fn weight(&self, cells: Rect) -> f32 {
        self.weight.unwrap_or(TIMBER * cells.size().x)
    }

    /// How far from its centre this share of its length is.
    pub fn along(share: f32, cells: Rect) -> f32 {
        let end = Self::length(cells) / 2.0 - Self::RADIUS;
        ((share - 0.5) * cells.size().x).clamp(-end, end)
    }

    /// Where its pin is, and how far that is along it from its centre.
    pub fn pin(&self, cells: Rect) -> Option<(Vec2, f32)> {
        let along = Self::along(self.pivot?, cells);
        Some((Self::level_centre(cells) + Vec2::X * along, along))
    }

    /// Where its centre starts.
    pub fn centre(&self, cells: Rect) -> Vec2 {
        let turned = |(pin, along): (Vec2, f32)| pin - Vec2::from_angle(self.angle.to_radians()) * along;
        self.pin(cells).map_or(Self::level_centre(cells), turned)
    }

    /// Its least and greatest angle, in radians.
    pub fn limits(&self) -> Option<[f32; 2]> {
        let degrees = self.stops.map(|stops| stops.0.to_array()).or(self.swing.map(|swing| [-swing, swing]))?;
        Some(degrees.map(f32::to_radians))
    }

    /// Level, its top is the top of its cells, as a ledge's is.
    fn level_centre(cells: Rect) -> Vec2 {
        Vec2::new(cells.centre().x, cells.min.y + Self::RADIUS)
    }
}

impl Keys for PlankSpec {
    fn fault(&self, cells: Rect) -> Option<String> {
        let is_outside = |[least, greatest]: [f32; 2]| !(least..=greatest).contains(&self.angle.to_radians());
        Some(match () {
            () if cells.size().y > 1.0 => "a plank spans cells in one row".to_owned(),
            () if cells.size().x > Self::MAX_LENGTH => format!("a plank is at most {} tiles long", Self::MAX_LENGTH),
            () if self.swing.is_some() && self.stops.is_some() => "give either `swing` or `stops`, not both".to_owned(),
            () if self.limits().is_some() && self.pivot.is_none() => {
                "only a plank with a `pivot` has a swing".to_owned()
            }
            () if self.limits().is_some_and(is_outside) => "the plank's `angle` is outside its swing".to_owned(),
            () => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RopeSpec {
    /// The name of the crate, ball or plank that hangs from it. Its length is the distance as drawn.
    #[serde(skip_serializing)]
    #[schemars(!skip_serializing, extend("x-link" = {"to": ["crate", "ball", "plank"]}))]
    pub holds: String,
    /// The share of a plank's length where it is tied, if not the nearest point or a pinned plank's far end.
    #[serde(default, with = "Within::<0, 1>")]
    pub tie: Option<f32>,
}

impl Keys for RopeSpec {}
