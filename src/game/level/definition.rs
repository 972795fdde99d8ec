//! A level once it has been read.

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::spec::{AddedKeys, Property, Spec};
use super::{Clock, Need, Power, TapeSettings, Terrain, Theme};
use crate::common::digest;
use crate::common::geometry::Rect;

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
    pub tape: TapeSettings,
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

impl Thing {
    /// On its usual clock, and linked to nothing.
    pub fn new(name: String, cells: Rect, spec: Spec) -> Self {
        let clock = if spec.is(Property::AlwaysImmune) { Clock::Immune } else { Clock::World };
        Self { name, cells, clock, rate: 1.0, spec, switches: Vec::new() }
    }

    fn added_keys(&self) -> AddedKeys {
        let mut added = AddedKeys::default();
        self.spec.added(&mut added);
        added
    }

    /// All that it covers as it follows its path.
    pub fn sweep(&self) -> Rect {
        self.spec.path().iter().fold(self.cells, |swept, offset| swept.union(self.cells.shifted(offset.0)))
    }
}

/// Something to look at, which stands behind the play and takes no part in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    pub piece: SceneryPiece,
    /// The middle of its base.
    pub foot: Vec2,
}

/// Every theme paints each of these in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SceneryPiece {
    Tree,
    Tall,
    Bush,
    Rock,
    Lamp,
    Monument,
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
                let spec = if thing.spec.is(Property::Decoration) { None } else { Some(&thing.spec) };
                (thing.cells, thing.clock, thing.rate, spec, &thing.switches)
            })
            .collect();
        let released =
            digest::of(&(&self.powers, self.health, self.window, &self.tape, &self.terrain, self.start, things));
        let added = self.added_keys();
        if added.is_empty() { released } else { digest::of(&(released, added)) }
    }

    fn added_keys(&self) -> AddedKeys {
        let mut added = AddedKeys::default();
        for (index, thing) in self.things.iter().enumerate() {
            let keys = thing.added_keys();
            added.key("thing", (!keys.is_empty()).then(|| (index, digest::of(&keys))), None);
        }
        added
    }
}
