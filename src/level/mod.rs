//! Levels: what one is, and how it is read from TOML and checked.

mod header;
mod links;
mod load;
mod map;
mod needs;
mod schema;
pub mod spec;
mod tables;
mod terrain;
#[cfg(test)]
mod tests;

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::geometry::Rect;
pub use header::{Power, Tape, Theme};
pub use map::{MOST_COLUMNS, MOST_ROWS};
pub use needs::Need;
use spec::Spec;
pub use terrain::{Terrain, Tile};

/// A level that has passed every check.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: String,
    /// Its own look, if it does not take its world's.
    pub theme: Option<Theme>,
    /// From the gentlest to the plainest.
    pub hints: Vec<String>,
    pub powers: Vec<Power>,
    /// Powers and clocks without which it cannot be fully solved.
    pub needs: Vec<Need>,
    pub health: u16,
    /// Pins the rewind window, in seconds.
    pub window: Option<f32>,
    /// The clock that the music follows.
    pub clock: Clock,
    pub tape: Tape,
    pub terrain: Terrain,
    /// The cell that the player starts in.
    pub start: Rect,
    /// In reading order, so the order of the file's tables does not matter.
    pub things: Vec<Thing>,
    pub scenery: Vec<Scenery>,
}

/// An entity as the level places it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Thing {
    /// Its table's name, numbered if the table is placed more than once; without a table, its kind and a number.
    pub name: String,
    pub cells: Rect,
    pub clock: Clock,
    pub rate: f32,
    pub spec: Spec,
    /// The switches that work it, as indices into the level's things.
    pub switches: Vec<usize>,
}

/// Something to look at, which stands behind the play and takes no part in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    pub piece: Piece,
    /// The middle of its base.
    pub foot: Vec2,
}

/// Every theme paints each of these in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Piece {
    Tree,
    Tall,
    Bush,
    Rock,
    Lamp,
    Monument,
}

/// The time that an entity lives in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Clock {
    /// Rewinds and freezes.
    #[default]
    World,
    /// Runs on through every rewind and freeze.
    Immune,
    /// Follows the player's x along a tape.
    Place,
    /// Plays a tape backwards.
    Reversed,
    /// The player's own: in step with the world's, except on an anchor.
    #[serde(skip_deserializing)]
    Player,
    /// Plays the future that the last rewind cut off.
    #[serde(skip_deserializing)]
    Echo,
}

impl Clock {
    pub fn is_taped(self) -> bool {
        matches!(self, Self::Place | Self::Reversed)
    }

    /// Reads a clock from packed history, which may hold those that a level cannot name.
    pub fn unpack<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let all = [Self::World, Self::Immune, Self::Place, Self::Reversed, Self::Player, Self::Echo];
        all.get(u32::deserialize(input)? as usize).copied().ok_or_else(|| serde::de::Error::custom("no such clock"))
    }
}

impl Level {
    pub fn allows(&self, power: Power) -> bool {
        self.powers.contains(&power)
    }

    pub fn shard_count(&self) -> usize {
        self.things.iter().filter(|thing| matches!(thing.spec, Spec::Shard(_))).count()
    }

    /// Covers all that the simulation reads, so comments, layout, hints and scenery may change under a recording.
    pub fn hash(&self) -> u64 {
        let things: Vec<_> = (self.things.iter())
            .map(|thing| {
                let spec = if matches!(thing.spec, Spec::Sign(_)) { None } else { Some(&thing.spec) };
                (thing.cells, thing.clock, thing.rate, spec, &thing.switches)
            })
            .collect();
        crate::digest::of(&(&self.powers, self.health, self.window, &self.tape, &self.terrain, self.start, things))
    }
}
