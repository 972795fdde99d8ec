//! The kinds that a level can place: the one list of them, and the keys that each one's table may hold.

mod bodies;
mod creatures;
mod direction;
mod fixtures;
mod keys;
mod machines;
mod path;
mod prizes;
mod staging;

use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use toml::Spanned;
use toml::de::DeValue;

use crate::common::files::{Diagnostic, Source};
pub use {bodies::*, creatures::*, direction::*, fixtures::*, keys::*, machines::*, path::*, prizes::*, staging::*};

/// Something that is so of every thing of a kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    /// This glyph places one without a table.
    Glyph(char),
    /// Touching cells make one entity.
    SpansCells,
    /// Others may name it as their `switch`.
    Switch,
    /// It may have a `switch`.
    Switched,
    /// It names its switches in `any` or `all`.
    Combines,
    /// Its table may be named as a switch, which is on once all of it is dead.
    Mortal,
    /// It may have `rides`.
    Rider,
    /// Others may ride on it.
    Carrier,
    /// As a rider it would get in the way of a carrier that walks or tumbles, so it rides only on what nothing stops.
    Bulky,
    /// It follows its path whatever is in the way.
    Unstoppable,
    /// It takes no room, so it may be inside the ground or over other things.
    Intangible,
    /// It is of use only if the player can change it, which rules out a tape.
    AnswersThePlayer,
    /// A rope can hold it.
    Hangs,
    /// No other clock can be chosen for it.
    AlwaysImmune,
    /// Its keys change nothing in play, so they are left out of the level's hash.
    Decoration,
}

macro_rules! specs {
    ($(#[doc = $help:literal] $variant:ident($table:ty) = $name:literal [$($property:expr),*],)*) => {
        /// A kind with the keys of its table. It dereferences to its [`Keys`].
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

            pub fn is(&self, property: Property) -> bool {
                use Property::*;
                match self {
                    $(Self::$variant(_) => [$($property),*].contains(&property),)*
                }
            }

            /// Every kind, with its default keys.
            pub fn defaults() -> impl Iterator<Item = Self> {
                [$(Self::$variant(Default::default()),)*].into_iter()
            }

            /// Each kind with its defaults, what it is for, and the schema of its own keys.
            pub(super) fn described(generator: &mut SchemaGenerator) -> Vec<(Self, &'static str, Schema)> {
                vec![$((Self::$variant(Default::default()), $help.trim(), <$table>::json_schema(generator)),)*]
            }

            /// `kind` is one of [`Self::KINDS`].
            pub fn read(kind: &str, table: Spanned<DeValue>, taken: &[&str], source: &Source) -> Result<Self, Diagnostic> {
                match kind {
                    $($name => source.value(table, taken).map(Self::$variant),)*
                    _ => Err(source.diagnostic(table.span(), format!("unknown kind `{kind}`"))),
                }
            }
        }

        impl Deref for Spec {
            type Target = dyn Keys;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$variant(keys) => keys,)*
                }
            }
        }
    };
}

// Add new kinds at the end: the hash in a recording covers each one's place in this list.
specs! {
    /// A platform that makes the player immune while standing on it.
    Anchor(PlatformSpec) = "anchor" [SpansCells, Switched, Carrier, Unstoppable],
    /// Falls, rolls and can be pushed.
    Ball(BodySpec) = "ball" [Hangs],
    /// A wall that a recall's blast breaks.
    Brittle(BrittleSpec) = "brittle" [SpansCells],
    /// Fires a fireball, a cloud, a walker or a crate every so often.
    Cannon(CannonSpec) = "cannon" [Switched, Rider, Bulky],
    /// Falls, stacks and can be pushed.
    Crate(BodySpec) = "crate" [Glyph('c'), Hangs, Carrier],
    /// Gives way after being stood on.
    Crumble(CrumbleSpec) = "crumble" [],
    /// Opens for a key, which it spends.
    Door(PlainSpec) = "door" [Glyph('D'), SpansCells, AnswersThePlayer],
    /// Ends the level. With a `switch`, it is shut while that is off.
    Exit(ExitSpec) = "exit" [Glyph('E'), AnswersThePlayer, Switched, Rider],
    /// Open while its `switch` is on.
    Gate(GateSpec) = "gate" [SpansCells, Switched],
    /// A creature that hops. Its touch hurts, and a stomp kills it.
    Hopper(HopperSpec) = "hopper" [Mortal, Switched, Carrier],
    /// Is carried, by creatures too, and spent on a door.
    Key(PlainSpec) = "key" [Glyph('k'), AnswersThePlayer],
    /// A switch that toggles when used.
    Lever(LeverSpec) = "lever" [Switch, AnswersThePlayer, Rider],
    /// A switch that is on while something is in its cell.
    Plate(PlateSpec) = "plate" [SpansCells, Switch, Rider],
    /// Follows its `path`, always or while its `switch` is on.
    Platform(PlatformSpec) = "platform" [SpansCells, Switched, Carrier, Unstoppable],
    /// The collectible. A rewind leaves it taken.
    Shard(ShardSpec) = "shard" [Glyph('*'), AlwaysImmune, Rider],
    /// Shows a line of text.
    Sign(SignSpec) = "sign" [Decoration, Rider],
    /// Launches whatever lands on it.
    Spring(SpringSpec) = "spring" [Rider, Bulky],
    /// Takes one health.
    Thorns(PlainSpec) = "thorns" [Rider],
    /// A creature that walks. Its touch hurts, and a stomp kills it.
    Walker(WalkerSpec) = "walker" [Glyph('w'), Mortal, Switched, Carrier],
    /// A switch that is worked by other switches, at once or after a delay.
    Relay(RelaySpec) = "relay" [Switch, Combines, Intangible],
    /// A switch that is on while the player is in it.
    Region(RegionSpec) = "region" [SpansCells, Switch, AnswersThePlayer, Rider, Intangible],
    /// Fire that kills. It follows its `path` as a platform does; with no path, it burns while its `switch` is on.
    Hazard(PlatformSpec) = "hazard" [SpansCells, Switched, Rider, Carrier, Unstoppable, Intangible],
    /// A ladder that can ride on something.
    Ladder(PlainSpec) = "ladder" [SpansCells, Rider, Bulky],
    /// A creature that flies along a path, and leaves it for the ring's light.
    Flyer(FlyerSpec) = "flyer" [Mortal, Switched, Carrier],
    /// A creature that charges at the player or the echo, and breaks brittle walls.
    Charger(ChargerSpec) = "charger" [Mortal, Switched, Carrier, AnswersThePlayer],
    /// A creature that spits fire at where the player was when it took aim.
    Shooter(ShooterSpec) = "shooter" [Mortal, Switched, Carrier],
    /// Frames, zooms or leads the picture while the player is in it.
    Camera(CameraSpec) = "camera" [SpansCells, Switched, Rider, Decoration, Intangible],
    /// A line of story that hangs in the air while its `switch` is on.
    Story(StorySpec) = "story" [Switched, Rider, Decoration, Intangible],
    /// A person of the story, who is seen while their `switch` is on.
    Figure(FigureSpec) = "figure" [Switched, Rider, Decoration],
    /// A ledge that tilts: loose, or pinned at its `pivot`.
    Plank(PlankSpec) = "plank" [SpansCells, Hangs],
    /// Hangs a crate, a ball or a plank from its cell, until its `switch` cuts it.
    Rope(RopeSpec) = "rope" [Switched, Rider, Intangible],
    /// The prize of a hidden puzzle. It is taken as a shard is, but no count asks for it.
    Keepsake(KeepsakeSpec) = "keepsake" [AlwaysImmune, Rider],
}

impl Spec {
    pub fn from_glyph(glyph: char) -> Option<Self> {
        Self::defaults().find(|spec| spec.is(Property::Glyph(glyph)))
    }
}
