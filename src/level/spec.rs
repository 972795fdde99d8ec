//! The keys that each kind's table may hold, beside those that every table has.

use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize};
use toml::Spanned;
use toml::de::DeValue;

use crate::files::bounds::{Pair, positive, whole, within};
use crate::files::{Mistake, Source};

macro_rules! specs {
    ($($variant:ident($table:ty) = $name:literal,)*) => {
        #[derive(Clone, Debug, PartialEq, Serialize)]
        pub enum Spec {
            $($variant($table),)*
        }

        impl Spec {
            pub const KINDS: &[&str] = &[$($name,)*];

            pub fn kind(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $name,)*
                }
            }

            /// `kind` is one of [`Self::KINDS`].
            pub(super) fn read(kind: &str, table: Spanned<DeValue>, taken: &[&str], source: &Source) -> Result<Self, Mistake> {
                match kind {
                    $($name => source.value(table, taken).map(Self::$variant),)*
                    _ => Err(source.mistake(table.span(), format!("unknown kind `{kind}`"))),
                }
            }
        }
    };
}

specs! {
    Anchor(Platform) = "anchor",
    Ball(Plain) = "ball",
    Brittle(Brittle) = "brittle",
    Cannon(Cannon) = "cannon",
    Crate(Plain) = "crate",
    Crumble(Crumble) = "crumble",
    Door(Plain) = "door",
    Exit(Plain) = "exit",
    Gate(Gate) = "gate",
    Hopper(Hopper) = "hopper",
    Key(Plain) = "key",
    Lever(Lever) = "lever",
    Plate(Plate) = "plate",
    Platform(Platform) = "platform",
    Shard(Plain) = "shard",
    Sign(Sign) = "sign",
    Spring(Spring) = "spring",
    Thorns(Plain) = "thorns",
    Walker(Walker) = "walker",
}

impl Spec {
    pub(super) fn from_glyph(glyph: char) -> Option<Self> {
        Some(match glyph {
            'E' => Self::Exit(Plain {}),
            '*' => Self::Shard(Plain {}),
            'k' => Self::Key(Plain {}),
            'D' => Self::Door(Plain {}),
            'c' => Self::Crate(Plain {}),
            'w' => Self::Walker(Walker::default()),
            _ => return None,
        })
    }

    /// Whether touching cells make one entity.
    pub fn spans_cells(&self) -> bool {
        matches!(
            self,
            Self::Anchor(_) | Self::Brittle(_) | Self::Door(_) | Self::Gate(_) | Self::Plate(_) | Self::Platform(_)
        )
    }

    pub fn is_switch(&self) -> bool {
        matches!(self, Self::Lever(_) | Self::Plate(_))
    }

    /// Whether it may have a `switch`.
    pub fn is_switched(&self) -> bool {
        matches!(self, Self::Anchor(_) | Self::Cannon(_) | Self::Gate(_) | Self::Platform(_))
    }

    /// Whether it is of use only if the player can change it, which rules out a tape.
    pub fn answers_the_player(&self) -> bool {
        matches!(self, Self::Door(_) | Self::Exit(_) | Self::Key(_) | Self::Lever(_))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    #[default]
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub fn vector(self) -> Vec2 {
        [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    #[default]
    Left,
    Right,
}

impl Facing {
    pub fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }

    /// The way that `x` points, or this way if it is zero.
    pub fn towards(self, x: f32) -> Self {
        match x {
            0.0 => self,
            ..0.0 => Self::Left,
            _ => Self::Right,
        }
    }

    pub fn turned(self) -> Self {
        self.towards(-self.sign())
    }
}

/// A kind with no keys of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plain {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Platform {
    /// Offsets from where it is drawn.
    #[serde(deserialize_with = "path")]
    pub path: Vec<Pair>,
    #[serde(deserialize_with = "within::<_, 0, 30>")]
    pub speed: f32,
    /// Seconds that it rests at each end.
    #[serde(deserialize_with = "within::<_, 0, 3600>")]
    pub pause: f32,
    pub route: Route,
}

impl Default for Platform {
    fn default() -> Self {
        Self { path: Vec::new(), speed: 2.0, pause: 0.0, route: Route::Shuttle }
    }
}

fn path<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Pair>, D::Error> {
    const MOST_POINTS: usize = 256;
    let path = Vec::deserialize(input)?;
    if path.len() > MOST_POINTS {
        return Err(serde::de::Error::custom(format!("a path has at most {MOST_POINTS} points")));
    }
    Ok(path)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Route {
    /// There and back, for ever.
    Shuttle,
    /// To the end, where it stays.
    Once,
    /// Towards the end while its switch is on, and back while it is off.
    Held,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lever {
    /// How long until it springs back, or 0 if it stays.
    #[serde(deserialize_with = "within::<_, 0, 3600>")]
    pub seconds: f32,
    /// Whether the first pull is for good.
    pub once: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Plate {
    #[serde(deserialize_with = "whole::<_, 1, 99>")]
    pub count: u16,
    #[serde(deserialize_with = "within::<_, 0, 3600>")]
    pub charge: f32,
    /// Whether it stays on for good once it has been on.
    pub once: bool,
}

impl Default for Plate {
    fn default() -> Self {
        Self { count: 1, charge: 0.0, once: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gate {
    pub invert: bool,
    pub ordered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Walker {
    pub facing: Facing,
    #[serde(deserialize_with = "within::<_, 0, 20>")]
    pub speed: f32,
    #[serde(deserialize_with = "positive::<_, 1000>")]
    pub health: f32,
    /// Whether it walks off edges and into spikes, rather than turning round.
    pub reckless: bool,
}

impl Default for Walker {
    fn default() -> Self {
        Self { facing: Facing::Left, speed: 2.0, health: 1.0, reckless: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hopper {
    pub facing: Facing,
    /// Forwards, while in the air.
    #[serde(deserialize_with = "within::<_, 0, 20>")]
    pub speed: f32,
    #[serde(deserialize_with = "positive::<_, 1000>")]
    pub health: f32,
    #[serde(deserialize_with = "positive::<_, 20>")]
    pub height: f32,
    /// Seconds that it sits between hops.
    #[serde(deserialize_with = "within::<_, 0, 3600>")]
    pub pause: f32,
}

impl Default for Hopper {
    fn default() -> Self {
        Self { facing: Facing::Left, speed: 3.0, health: 1.0, height: 2.5, pause: 0.8 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cannon {
    pub fires: Shot,
    pub direction: Direction,
    #[serde(deserialize_with = "positive::<_, 3600>")]
    pub every: f32,
    /// Seconds until the first shot, if not `every`.
    #[serde(deserialize_with = "delay")]
    pub delay: Option<f32>,
    /// Tiles a second, if not the usual for what it fires.
    #[serde(deserialize_with = "muzzle_speed")]
    pub speed: Option<f32>,
    /// How many of its shots may exist at once. The oldest makes way.
    #[serde(deserialize_with = "whole::<_, 1, 64>")]
    pub limit: u16,
}

impl Default for Cannon {
    fn default() -> Self {
        Self { fires: Shot::Fireball, direction: Direction::Left, every: 2.0, delay: None, speed: None, limit: 16 }
    }
}

fn delay<'de, D: Deserializer<'de>>(input: D) -> Result<Option<f32>, D::Error> {
    within::<_, 0, 3600>(input).map(Some)
}

fn muzzle_speed<'de, D: Deserializer<'de>>(input: D) -> Result<Option<f32>, D::Error> {
    within::<_, 0, 30>(input).map(Some)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shot {
    Fireball,
    Cloud,
    Walker,
    Crate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spring {
    /// How high above its floor it throws things.
    #[serde(deserialize_with = "within::<_, 1, 25>")]
    pub height: f32,
    #[serde(deserialize_with = "uses")]
    pub uses: Option<u16>,
}

impl Default for Spring {
    fn default() -> Self {
        Self { height: 5.5, uses: None }
    }
}

fn uses<'de, D: Deserializer<'de>>(input: D) -> Result<Option<u16>, D::Error> {
    whole::<_, 0, 9999>(input).map(Some)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Crumble {
    /// From being stood on to giving way.
    #[serde(deserialize_with = "positive::<_, 3600>")]
    pub seconds: f32,
}

impl Default for Crumble {
    fn default() -> Self {
        Self { seconds: 0.5 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Brittle {
    /// The weakest blast that breaks it.
    #[serde(deserialize_with = "within::<_, 0, 1>")]
    pub strength: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sign {
    /// `{jump}` and the like stand for whatever is bound to that action.
    pub text: String,
}
