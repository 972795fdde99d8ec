//! What a save file holds. Everything in it only grows, so two of them can be merged.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::common::files::{Diagnostic, FORMAT, Source};
use crate::storage::catalogue::LevelFile;

/// A level has one from the first time it is entered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub finished: bool,
    pub skipped: bool,
    /// The most that one run has carried to the exit.
    pub shards: usize,
    /// The fastest run that took every shard.
    pub best_ticks: Option<u32>,
    /// The first release timed any run. Its time is shown until a run takes every shard.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub best_may_lack_shards: bool,
    /// Whether a run has carried the level's keepsake to the exit.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub keepsake: bool,
}

/// What the player has been shown of a world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WorldRecord {
    /// How many of its shards have been seen to join the clock.
    pub shards_shown: usize,
    pub memory_seen: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub(super) struct SavedGame {
    /// The id of the level that Continue opens.
    pub current: Option<String>,
    /// Levels that were open in the first release and had not been entered. Only that release's saves lack the key.
    kept_open: Option<BTreeSet<String>>,
    /// By id. Those of levels and worlds that are not here now are kept.
    #[serde(default)]
    pub levels: BTreeMap<String, Record>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub worlds: BTreeMap<String, WorldRecord>,
}

impl Record {
    pub fn is_passed(self) -> bool {
        self.finished || self.skipped
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.finished |= other.finished;
        self.skipped |= other.skipped;
        self.keepsake |= other.keepsake;
        self.shards = self.shards.max(other.shards);
        let best = [*self, other].into_iter().filter_map(|it| Some((it.best_may_lack_shards, it.best_ticks?))).min();
        (self.best_may_lack_shards, self.best_ticks) = (best.is_some_and(|it| it.0), best.map(|it| it.1));
    }
}

impl WorldRecord {
    pub(super) fn merge(&mut self, other: Self) {
        self.shards_shown = self.shards_shown.max(other.shards_shown);
        self.memory_seen |= other.memory_seen;
    }
}

impl SavedGame {
    pub fn parse(source: &Source) -> Result<Self, Diagnostic> {
        // The game never writes an empty file, but a power cut can leave one.
        if source.text.trim().is_empty() {
            return Err(Diagnostic::in_file(&source.name, "it is empty"));
        }
        let table = toml::Spanned::new(0..0, toml::de::DeValue::Table(source.table()?));
        let mut saved: Self = source.value(table, &[])?;
        if saved.kept_open.is_none() {
            saved.upgrade_from_first_release();
        }
        Ok(saved)
    }

    pub fn to_toml(&self) -> String {
        format!("format = {FORMAT}\n{}", toml::to_string(self).expect("every record has a TOML form"))
    }

    pub fn keeps_open(&self, id: &str) -> bool {
        self.kept_open.as_ref().is_some_and(|open| open.contains(id))
    }

    /// Takes in all but the other's `current`.
    pub fn merge(&mut self, other: Self) {
        self.kept_open.get_or_insert_default().extend(other.kept_open.into_iter().flatten());
        other.levels.into_iter().for_each(|(id, record)| self.levels.entry(id).or_default().merge(record));
        other.worlds.into_iter().for_each(|(id, record)| self.worlds.entry(id).or_default().merge(record));
    }

    /// That release had no gates, and opened every level up to the one after the furthest that had been passed.
    fn upgrade_from_first_release(&mut self) {
        let mut released: Vec<LevelFile> = LevelFile::all_released().collect();
        released.sort_by_cached_key(LevelFile::playing_order);
        let furthest = released.iter().rposition(|level| self.levels.get(level.id()).is_some_and(|it| it.is_passed()));
        let open = released.iter().take(furthest.map_or(0, |furthest| furthest + 2)).map(LevelFile::id);
        self.kept_open = Some(open.filter(|id| !self.levels.contains_key(*id)).map(str::to_owned).collect());
        self.levels.values_mut().for_each(|record| record.best_may_lack_shards = record.best_ticks.is_some());
    }
}
