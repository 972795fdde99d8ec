//! The keys of creatures.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::path::{MAX_POINTS, read_path};
use super::{AddedKeys, Course, Facing, Keys, PathMode};
use crate::common::files::bounds::{Pair, Percent, Positive, Whole, Within};

/// The keys that every creature has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CreatureKeys {
    pub facing: Facing,
    pub health: f32,
    pub scale: f32,
    pub stomp: Option<f32>,
    pub mercy: f32,
    pub crown: bool,
}

impl CreatureKeys {
    const USUAL: Self = Self { facing: Facing::Left, health: 1.0, scale: 1.0, stomp: None, mercy: 0.5, crown: false };

    fn add_to(self, added: &mut AddedKeys) {
        added.key("scale", self.scale, Self::USUAL.scale);
        added.key("stomp", self.stomp, Self::USUAL.stomp);
        added.key("mercy", self.mercy, Self::USUAL.mercy);
        added.key("crown", self.crown, Self::USUAL.crown);
    }
}

/// Writes a creature's table: the keys that all creatures have, and its own with their defaults. serde's `flatten`
/// would lose the line of a mistake. A released level's hash covers the order of the keys.
macro_rules! creature {
    (
        $name:ident { #[doc = $speed_help:literal] speed = $speed:expr, $($(#[$note:meta])* $key:ident: $type:ty = $default:expr,)* }
        $($method:item)*
    ) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            /// The way that it faces at first.
            pub facing: Facing,
            #[doc = $speed_help]
            #[serde(with = "Within::<0, 20>")]
            pub speed: f32,
            /// How much harm kills it. A fireball does 1.
            #[serde(with = "Positive::<1000>")]
            pub health: f32,
            $($(#[$note])* pub $key: $type,)*
            /// How many times its usual size it is.
            #[serde(skip_serializing, with = "Percent::<50, 600>")]
            #[schemars(!skip_serializing)]
            pub scale: f32,
            /// The health that a stomp takes. Without this, a stomp kills it.
            #[serde(skip_serializing, with = "Within::<0, 1000>")]
            #[schemars(!skip_serializing)]
            pub stomp: Option<f32>,
            /// Seconds after a hurt in which stomps and fire do nothing to it.
            #[serde(skip_serializing, with = "Positive::<60>")]
            #[schemars(!skip_serializing)]
            pub mercy: f32,
            /// Whether it wears a crown, always shows its health, and cannot be possessed.
            #[serde(skip_serializing)]
            #[schemars(!skip_serializing)]
            pub crown: bool,
        }

        impl Default for $name {
            fn default() -> Self {
                let CreatureKeys { facing, health, scale, stomp, mercy, crown } = CreatureKeys::USUAL;
                Self { facing, speed: $speed, health, $($key: $default,)* scale, stomp, mercy, crown }
            }
        }

        impl $name {
            pub fn creature(&self) -> CreatureKeys {
                let Self { facing, health, scale, stomp, mercy, crown, .. } = *self;
                CreatureKeys { facing, health, scale, stomp, mercy, crown }
            }
        }

        impl Keys for $name {
            fn added(&self, added: &mut AddedKeys) {
                self.creature().add_to(added);
            }

            $($method)*
        }
    };
}

creature! {
    WalkerSpec {
        /// Tiles a second.
        speed = 2.0,
        /// Whether it walks off edges and into spikes, rather than turning round.
        reckless: bool = false,
    }
}

creature! {
    HopperSpec {
        /// Tiles a second forwards, while in the air.
        speed = 3.0,
        /// The tiles that a hop rises.
        #[serde(with = "Positive::<20>")]
        height: f32 = 2.5,
        /// Seconds that it sits between hops.
        #[serde(with = "Within::<0, 3600>")]
        pause: f32 = 0.8,
    }
}

creature! {
    FlyerSpec {
        /// Tiles a second.
        speed = 3.0,
        /// The points that it flies through, as offsets from where it is drawn.
        #[serde(deserialize_with = "read_path")]
        #[schemars(length(max = MAX_POINTS))]
        path: Vec<Pair> = Vec::new(),
        /// Seconds that it hovers at each end.
        #[serde(with = "Within::<0, 3600>")]
        pause: f32 = 0.0,
        /// What it does at the end of its path.
        route: PathMode = PathMode::Shuttle,
        /// From how many tiles away the ring's light draws it.
        #[serde(with = "Within::<0, 40>")]
        sight: f32 = 8.0,
    }

    fn course(&self) -> Option<Course<'_>> {
        Some(Course { path: &self.path, speed: self.speed, pause: self.pause, route: self.route })
    }
}

creature! {
    ChargerSpec {
        /// Tiles a second, while it has seen nobody.
        speed = 1.0,
        /// How many tiles ahead it sees the player or the echo.
        #[serde(with = "Within::<0, 40>")]
        sight: f32 = 8.0,
        /// Seconds that it paws the ground before a charge.
        #[serde(with = "Within::<0, 60>")]
        warning: f32 = 0.6,
        /// Tiles a second in a charge.
        #[serde(with = "Within::<1, 20>")]
        charge: f32 = 9.0,
        /// Seconds that it is stunned after hitting a wall.
        #[serde(with = "Within::<0, 3600>")]
        stun: f32 = 1.5,
    }
}

creature! {
    ShooterSpec {
        /// Tiles a second that it paces between shots.
        speed = 0.0,
        /// From how many tiles away it aims at the player. At 0 it fires straight ahead, at nobody.
        #[serde(with = "Within::<0, 40>")]
        sight: f32 = 10.0,
        /// Seconds from taking aim to firing.
        #[serde(with = "Percent::<10, 6000>")]
        warning: f32 = 0.6,
        /// Seconds that it rests after a shot.
        #[serde(with = "Within::<0, 3600>")]
        pause: f32 = 1.5,
        /// Tiles a second that its fire flies.
        #[serde(with = "Within::<1, 30>")]
        shot_speed: f32 = 7.0,
        /// Whether its fire is immune, so that no rewind or freeze takes a shot back.
        immune_shots: bool = false,
        /// How many of its shots may exist at once. The oldest makes way.
        #[serde(with = "Whole::<1, 64>")]
        limit: u16 = 16,
    }

    fn max_shots(&self) -> usize {
        self.limit.into()
    }
}
