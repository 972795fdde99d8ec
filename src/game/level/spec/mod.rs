//! The kinds that a level can place: the one list of them, and the keys that each one's table may hold.

mod creatures;
mod direction;
mod fixtures;
mod keys;
mod machines;

use std::ops::Deref;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use toml::Spanned;
use toml::de::DeValue;

use crate::common::files::{Diagnostic, Source};
pub use {creatures::*, direction::*, fixtures::*, keys::*, machines::*};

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
    /// It is of use only if the player can change it, which rules out a tape.
    AnswersThePlayer,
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
    Anchor(PlatformSpec) = "anchor" [SpansCells, Switched],
    /// Falls, rolls and can be pushed.
    Ball(PlainSpec) = "ball" [],
    /// A wall that a recall's blast breaks.
    Brittle(BrittleSpec) = "brittle" [SpansCells],
    /// Fires a fireball, a cloud, a walker or a crate every so often.
    Cannon(CannonSpec) = "cannon" [Switched],
    /// Falls, stacks and can be pushed.
    Crate(PlainSpec) = "crate" [Glyph('c')],
    /// Gives way after being stood on.
    Crumble(CrumbleSpec) = "crumble" [],
    /// Opens for a key, which it spends.
    Door(PlainSpec) = "door" [Glyph('D'), SpansCells, AnswersThePlayer],
    /// Ends the level.
    Exit(PlainSpec) = "exit" [Glyph('E'), AnswersThePlayer],
    /// Open while its `switch` is on.
    Gate(GateSpec) = "gate" [SpansCells, Switched],
    /// A creature that hops. Its touch hurts, and a stomp kills it.
    Hopper(HopperSpec) = "hopper" [],
    /// Is carried, by creatures too, and spent on a door.
    Key(PlainSpec) = "key" [Glyph('k'), AnswersThePlayer],
    /// A switch that toggles when used.
    Lever(LeverSpec) = "lever" [Switch, AnswersThePlayer],
    /// A switch that is on while something is in its cell.
    Plate(PlateSpec) = "plate" [SpansCells, Switch],
    /// Follows its `path`, always or while its `switch` is on.
    Platform(PlatformSpec) = "platform" [SpansCells, Switched],
    /// The collectible. A rewind leaves it taken.
    Shard(ShardSpec) = "shard" [Glyph('*'), AlwaysImmune],
    /// Shows a line of text.
    Sign(SignSpec) = "sign" [Decoration],
    /// Launches whatever lands on it.
    Spring(SpringSpec) = "spring" [],
    /// Takes one health.
    Thorns(PlainSpec) = "thorns" [],
    /// A creature that walks. Its touch hurts, and a stomp kills it.
    Walker(WalkerSpec) = "walker" [Glyph('w')],
}

impl Spec {
    pub fn from_glyph(glyph: char) -> Option<Self> {
        Self::defaults().find(|spec| spec.is(Property::Glyph(glyph)))
    }
}
