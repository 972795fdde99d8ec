//! A level once it has been read.

use std::sync::Arc;

use glam::Vec2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::spec::{AddedKeys, KeepsakeSpec, Property, Spec};
use super::{Clock, Need, Power, TapeSettings, Terrain, Theme};
use crate::common::digest;
use crate::common::geometry::Rect;
use crate::game::config::Pins;
use crate::game::input::Seat;

/// A level that has passed every check.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: String,
    /// Its own look, if it does not take its world's.
    pub theme: Option<Theme>,
    /// Whether it is set in its theme's room, if its map is not to decide.
    pub indoors: Option<bool>,
    /// Which of its theme's skies it has, from 1, if its place in its world is not to decide.
    pub hour: Option<u16>,
    /// From the gentlest to the plainest.
    pub hints: Vec<String>,
    pub powers: Vec<Power>,
    /// Powers and clocks without which it cannot be fully solved.
    pub needs: Vec<Need>,
    pub health: u16,
    /// Pins the rewind window, in seconds.
    pub window: Option<f32>,
    /// The gameplay settings that it sets in place of the player's.
    pub pinned: Pins,
    /// The most seconds that a rewind may undo in one.
    pub fastest_rewind: Option<f32>,
    /// The clock that the music follows.
    pub clock: Clock,
    pub tape: TapeSettings,
    pub terrain: Terrain,
    /// The cell that the player starts in.
    pub start: Rect,
    /// The second player's, in a level for two.
    pub partner_start: Option<Rect>,
    /// In reading order, so the order of the file's tables does not matter.
    pub things: Vec<Thing>,
    pub scenery: Vec<Scenery>,
    /// The indices of its relays. One with no delay comes after those that it reads.
    pub relays: Vec<usize>,
    /// The indices of the things that ride.
    pub riders: Vec<usize>,
    pub aim: RunAim,
}

/// What a whole run carries to the exit. A level is read with its shards as the aim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RunAim {
    Shards,
    /// The keepsake counts as the only shard, so that the solver treats its puzzle as it treats any other.
    Keepsake,
}

impl RunAim {
    /// The extension of this aim's file beside a level, such as `keepsake.route`.
    pub fn extension(self, ending: &str) -> String {
        match self {
            Self::Shards => ending.to_owned(),
            Self::Keepsake => format!("keepsake.{ending}"),
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Shards => "shard",
            Self::Keepsake => "keepsake",
        }
    }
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
    /// The switches that work it.
    pub switches: Vec<Link>,
    /// Whether any one of its switches is enough. Otherwise all must be on.
    pub any_switch: bool,
    /// The index of its carrier.
    pub rides: Option<usize>,
    /// The index of what a rope holds.
    pub holds: Option<usize>,
}

/// One switch, as something that it works reads it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Link {
    /// Indices into the level's things: one switch, or every creature of one table.
    pub things: Arc<[usize]>,
    /// For creatures, it is on once none has more health than this.
    pub health: Option<f32>,
    pub negated: bool,
}

impl Link {
    pub fn first(&self) -> usize {
        self.things[0]
    }
}

impl Thing {
    /// On its usual clock, and linked to nothing.
    pub fn new(name: String, cells: Rect, spec: Spec) -> Self {
        let clock = if spec.is(Property::AlwaysImmune) { Clock::Immune } else { Clock::World };
        Self { name, cells, clock, rate: 1.0, spec, switches: Vec::new(), any_switch: false, rides: None, holds: None }
    }

    fn added_keys(&self) -> AddedKeys {
        let mut added = AddedKeys::default();
        self.spec.added(&mut added);
        added.key("any", self.any_switch, false);
        added.key("rides", self.rides, None);
        for (place, link) in self.switches.iter().enumerate() {
            added.key("not", link.negated.then_some(place), None);
            added.key("creatures", link.health.map(|health| (place, health, &link.things)), None);
        }
        added.key("holds", self.holds, None);
        added
    }

    /// All that it covers as it follows its path.
    pub fn sweep(&self) -> Rect {
        self.spec.path().iter().fold(self.cells, |swept, offset| swept.union(self.cells.shifted(offset.0)))
    }
}

/// Something to look at, which takes no part in the play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenery {
    pub piece: SceneryPiece,
    /// The middle of its base.
    pub foot: Vec2,
    /// Whether it stands in front of the play, and not behind it.
    pub front: bool,
    /// The index of its carrier among the level's things.
    pub rides: Option<usize>,
}

/// Every theme paints these in its own way, but for the mother's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SceneryPiece {
    Tree,
    Tall,
    Bush,
    Rock,
    Lamp,
    Monument,
    Clock,
}

impl Level {
    pub fn is_for_two(&self) -> bool {
        self.partner_start.is_some()
    }

    /// Those that have a player in them.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        self.starts().map(|(seat, _)| seat)
    }

    pub fn starts(&self) -> impl Iterator<Item = (Seat, Rect)> + Clone + use<> {
        Seat::BOTH.into_iter().zip([Some(self.start), self.partner_start].into_iter().flatten())
    }

    pub fn allows(&self, power: Power) -> bool {
        self.powers.contains(&power)
    }

    /// Whether it sets this setting itself. The key is dotted, as in `rewind.speed`.
    pub fn pins(&self, key: &str) -> bool {
        self.pinned.has(key) || (key == "rewind.window" && self.window.is_some())
    }

    /// All that a thing covers as it follows its own path or its carrier's.
    pub fn sweep(&self, thing: &Thing) -> Rect {
        let path = thing.rides.map_or(&[][..], |carrier| self.things[carrier].spec.path());
        path.iter().fold(thing.sweep(), |swept, offset| swept.union(thing.cells.shifted(offset.0)))
    }

    /// Whether a switch works something that takes part in the play.
    pub fn is_wired(&self, switch: usize) -> bool {
        let reads = |thing: &Thing| thing.switches.iter().any(|link| link.first() == switch);
        self.things.iter().any(|thing| reads(thing) && !thing.spec.is(Property::Decoration))
    }

    /// The most entities that can be on a clock at once.
    pub fn count_on(&self, clock: Clock) -> usize {
        self.things.iter().filter(|thing| thing.clock == clock).map(|thing| 1 + thing.spec.max_shots()).sum()
    }

    pub fn shard_count(&self) -> usize {
        self.things.iter().filter(|thing| self.counts_as_shard(thing)).count()
    }

    pub fn counts_as_shard(&self, thing: &Thing) -> bool {
        match self.aim {
            RunAim::Shards => matches!(thing.spec, Spec::Shard(_)),
            RunAim::Keepsake => matches!(thing.spec, Spec::Keepsake(_)),
        }
    }

    /// With its index among the things.
    pub fn keepsake(&self) -> Option<(usize, &KeepsakeSpec)> {
        let mut things = self.things.iter().enumerate();
        things
            .find_map(|(index, thing)| if let Spec::Keepsake(spec) = &thing.spec { Some((index, spec)) } else { None })
    }

    /// The level as its hidden puzzle is solved, if it has one. It plays the same.
    pub fn for_keepsake(&self) -> Option<Arc<Self>> {
        self.keepsake().map(|_| Arc::new(Self { aim: RunAim::Keepsake, needs: Vec::new(), ..self.clone() }))
    }

    /// Covers all that the simulation reads, so comments, layout, hints and scenery may change under a recording.
    pub fn hash(&self) -> u64 {
        let things: Vec<_> = (self.things.iter())
            .map(|thing| {
                let spec = if thing.spec.is(Property::Decoration) { None } else { Some(&thing.spec) };
                let switches: Vec<usize> = thing.switches.iter().map(Link::first).collect();
                (thing.cells, thing.clock, thing.rate, spec, switches)
            })
            .collect();
        let released =
            digest::of(&(&self.powers, self.health, self.window, &self.tape, &self.terrain, self.start, things));
        let added = self.added_keys();
        if added.is_empty() { released } else { digest::of(&(released, added)) }
    }

    fn added_keys(&self) -> AddedKeys {
        let mut added = AddedKeys::default();
        added.key("pinned", &self.pinned, &Pins::default());
        added.key("fastest_rewind", self.fastest_rewind, None);
        added.key("partner_start", self.partner_start, None);
        for (index, thing) in self.things.iter().enumerate() {
            let keys = thing.added_keys();
            added.key("thing", (!keys.is_empty()).then(|| (index, digest::of(&keys))), None);
        }
        added
    }
}
