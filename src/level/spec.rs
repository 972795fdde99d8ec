//! The keys that each kind's table may hold, beside those that every table has.

use glam::Vec2;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};
use toml::Spanned;
use toml::de::DeValue;

use crate::files::bounds::{Pair, Positive, Whole, Within};
use crate::files::{Mistake, Source};

const MOST_POINTS: usize = 256;

macro_rules! specs {
    ($(#[doc = $help:literal] $variant:ident($table:ty) = $name:literal,)*) => {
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

            /// Each kind with its defaults, what it is for, and the schema of its own keys.
            pub(super) fn described(generator: &mut SchemaGenerator) -> Vec<(Self, &'static str, Schema)> {
                vec![$((Self::$variant(Default::default()), $help.trim(), <$table>::json_schema(generator)),)*]
            }

            /// `kind` is one of [`Self::KINDS`].
            pub fn read(kind: &str, table: Spanned<DeValue>, taken: &[&str], source: &Source) -> Result<Self, Mistake> {
                match kind {
                    $($name => source.value(table, taken).map(Self::$variant),)*
                    _ => Err(source.mistake(table.span(), format!("unknown kind `{kind}`"))),
                }
            }
        }
    };
}

// Add new kinds at the end: the hash in a recording covers each one's place in this list.
specs! {
    /// A platform that makes the player immune while standing on it.
    Anchor(Platform) = "anchor",
    /// Falls, rolls and can be pushed.
    Ball(Plain) = "ball",
    /// A wall that a recall's blast breaks.
    Brittle(Brittle) = "brittle",
    /// Fires a fireball, a cloud, a walker or a crate every so often.
    Cannon(Cannon) = "cannon",
    /// Falls, stacks and can be pushed.
    Crate(Plain) = "crate",
    /// Gives way after being stood on.
    Crumble(Crumble) = "crumble",
    /// Opens for a key, which it spends.
    Door(Plain) = "door",
    /// Ends the level.
    Exit(Plain) = "exit",
    /// Open while its `switch` is on.
    Gate(Gate) = "gate",
    /// A creature that hops. Its touch hurts, and a stomp kills it.
    Hopper(Hopper) = "hopper",
    /// Is carried, by creatures too, and spent on a door.
    Key(Plain) = "key",
    /// A switch that toggles when used.
    Lever(Lever) = "lever",
    /// A switch that is on while something is in its cell.
    Plate(Plate) = "plate",
    /// Follows its `path`, always or while its `switch` is on.
    Platform(Platform) = "platform",
    /// The collectible. A rewind leaves it taken.
    Shard(Plain) = "shard",
    /// Shows a line of text.
    Sign(Sign) = "sign",
    /// Launches whatever lands on it.
    Spring(Spring) = "spring",
    /// Takes one health.
    Thorns(Plain) = "thorns",
    /// A creature that walks. Its touch hurts, and a stomp kills it.
    Walker(Walker) = "walker",
}

impl Spec {
    pub fn from_glyph(glyph: char) -> Option<Self> {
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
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
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Plain {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Platform {
    /// The points that it passes through, as offsets from where it is drawn.
    #[serde(deserialize_with = "path")]
    #[schemars(length(max = MOST_POINTS))]
    pub path: Vec<Pair>,
    /// Tiles a second.
    #[serde(with = "Within::<0, 30>")]
    pub speed: f32,
    /// Seconds that it rests at each end.
    #[serde(with = "Within::<0, 3600>")]
    pub pause: f32,
    /// What it does at the end of its path.
    pub route: Route,
}

impl Default for Platform {
    fn default() -> Self {
        Self { path: Vec::new(), speed: 2.0, pause: 0.0, route: Route::Shuttle }
    }
}

fn path<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Pair>, D::Error> {
    let path = Vec::deserialize(input)?;
    if path.len() > MOST_POINTS {
        return Err(serde::de::Error::custom(format!("a path has at most {MOST_POINTS} points")));
    }
    Ok(path)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Route {
    /// There and back, for ever.
    Shuttle,
    /// To the end, where it stays.
    Once,
    /// Towards the end while its switch is on, and back while it is off.
    Held,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Lever {
    /// Seconds until it springs back, or 0 if it stays.
    #[serde(with = "Within::<0, 3600>")]
    pub seconds: f32,
    /// Whether the first pull is for good.
    pub once: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Plate {
    /// How many things must be on it.
    #[serde(with = "Whole::<1, 99>")]
    pub count: u16,
    /// Seconds that it must be pressed without a break.
    #[serde(with = "Within::<0, 3600>")]
    pub charge: f32,
    /// Whether it stays on for good once it has been on.
    pub once: bool,
}

impl Default for Plate {
    fn default() -> Self {
        Self { count: 1, charge: 0.0, once: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Gate {
    /// Whether it is open while its switch is off instead.
    pub invert: bool,
    /// Whether its switches must come on in the order listed.
    pub ordered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Walker {
    /// The way that it sets out.
    pub facing: Facing,
    /// Tiles a second.
    #[serde(with = "Within::<0, 20>")]
    pub speed: f32,
    /// How much of a recall's blast kills it.
    #[serde(with = "Positive::<1000>")]
    pub health: f32,
    /// Whether it walks off edges and into spikes, rather than turning round.
    pub reckless: bool,
}

impl Default for Walker {
    fn default() -> Self {
        Self { facing: Facing::Left, speed: 2.0, health: 1.0, reckless: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Hopper {
    /// The way that it sets out.
    pub facing: Facing,
    /// Tiles a second forwards, while in the air.
    #[serde(with = "Within::<0, 20>")]
    pub speed: f32,
    /// How much of a recall's blast kills it.
    #[serde(with = "Positive::<1000>")]
    pub health: f32,
    /// The tiles that a hop rises.
    #[serde(with = "Positive::<20>")]
    pub height: f32,
    /// Seconds that it sits between hops.
    #[serde(with = "Within::<0, 3600>")]
    pub pause: f32,
}

impl Default for Hopper {
    fn default() -> Self {
        Self { facing: Facing::Left, speed: 3.0, health: 1.0, height: 2.5, pause: 0.8 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Cannon {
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

impl Default for Cannon {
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Spring {
    /// How many tiles above its floor it throws things.
    #[serde(with = "Within::<1, 25>")]
    pub height: f32,
    /// How many times it works, if not for ever.
    #[serde(with = "Whole::<0, 9999>")]
    pub uses: Option<u16>,
}

impl Default for Spring {
    fn default() -> Self {
        Self { height: 5.5, uses: None }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Crumble {
    /// Seconds from being stood on to giving way.
    #[serde(with = "Positive::<3600>")]
    pub seconds: f32,
}

impl Default for Crumble {
    fn default() -> Self {
        Self { seconds: 0.5 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Brittle {
    /// The weakest blast that breaks it.
    #[serde(with = "Within::<0, 1>")]
    pub strength: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sign {
    /// What it says. `{jump}` and the like stand for whatever is bound to that action.
    pub text: String,
    /// How near the player must be to read it.
    #[serde(default = "reading_distance", with = "Positive::<30>")]
    pub reach: f32,
}

fn reading_distance() -> f32 {
    3.0
}
