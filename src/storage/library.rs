//! The worlds as the menus need them: each level's name and shards, and what follows what.

use std::time::SystemTime;

use super::progress::{Progress, Record};
use crate::common::files::Diagnostic;
use crate::common::words::count;
use crate::game::level::Power;
use crate::game::level::spec::KeepsakeSpec;
use crate::storage::catalogue::{LevelFile, WorldFolder};

#[derive(Clone)]
pub struct LevelEntry {
    pub file: LevelFile,
    /// A broken level goes by its file's name.
    pub name: String,
    pub shards: usize,
    pub keepsake: Option<KeepsakeSpec>,
    pub powers: Vec<Power>,
    pub is_for_two: bool,
    pub diagnostic: Option<Diagnostic>,
    /// The file's date and length when it was read.
    stamp: Option<(SystemTime, u64)>,
}

pub struct Chapter {
    pub folder: WorldFolder,
    pub entries: Vec<LevelEntry>,
}

#[derive(Default)]
pub struct Library {
    pub chapters: Vec<Chapter>,
    /// The option that lifts every lock.
    pub opens_everything: bool,
}

impl LevelEntry {
    pub fn id(&self) -> &str {
        self.file.id()
    }

    /// Never more than the level has now.
    pub fn shards_found(&self, progress: &Progress) -> usize {
        progress.of(self.id()).map_or(0, |record| record.shards.min(self.shards))
    }

    pub fn keepsake_found(&self, progress: &Progress) -> Option<&KeepsakeSpec> {
        self.keepsake.as_ref().filter(|_| progress.has_keepsake(self.id()))
    }
}

impl Chapter {
    pub fn is_visited(&self, progress: &Progress) -> bool {
        self.entries.iter().any(|entry| progress.of(entry.id()).is_some())
    }

    pub fn finished(&self, progress: &Progress) -> usize {
        self.entries.iter().filter(|entry| progress.of(entry.id()).is_some_and(|record| record.finished)).count()
    }

    /// Whether it has a memory, and every shard of it has been found.
    pub fn has_earned_memory(&self, progress: &Progress) -> bool {
        let (found, all) = count_shards(&self.entries, progress);
        self.folder.memory.len() > 1 && found == all && all > 0
    }

    pub fn has_new_memory(&self, progress: &Progress) -> bool {
        self.has_earned_memory(progress) && !progress.of_world(&self.folder.id).memory_seen
    }

    /// "5 levels", or "2 of 5 levels finished".
    pub fn account(&self, progress: &Progress) -> String {
        match (self.finished(progress), count(self.entries.len(), "level")) {
            (0, levels) => levels,
            (finished, levels) => format!("{finished} of {levels} finished"),
        }
    }

    /// The place in it of the level that was played last, or else of the first that has not been passed.
    pub fn to_continue(&self, progress: &Progress) -> Option<usize> {
        let ids = || self.entries.iter().map(LevelEntry::id);
        let unpassed = || ids().position(|id| !progress.of(id).is_some_and(Record::is_passed));
        ids().position(|id| Some(id) == progress.current()).or_else(unpassed)
    }
}

impl Library {
    /// Reads only the levels that have changed.
    pub fn refresh(&mut self, worlds: Vec<WorldFolder>) {
        let entry = |file: &LevelFile| {
            let metadata = file.path().and_then(|path| path.metadata().ok());
            let stamp = metadata.and_then(|metadata| Some((metadata.modified().ok()?, metadata.len())));
            if let Some((_, known)) =
                self.find(file.id()).filter(|(_, it)| it.stamp == stamp && it.diagnostic.is_none())
            {
                return known.clone();
            }
            let loaded = file.load();
            let keepsake = loaded.as_ref().ok().and_then(|level| level.keepsake()).map(|(_, spec)| spec.clone());
            let is_for_two = loaded.as_ref().is_ok_and(|level| level.is_for_two());
            let (name, shards, powers, diagnostic) = match loaded {
                Ok(level) => (level.name.clone(), level.shard_count(), level.powers.clone(), None),
                Err(diagnostic) => (file.stem().to_owned(), 0, Vec::new(), Some(diagnostic)),
            };
            LevelEntry { file: file.clone(), name, shards, keepsake, powers, is_for_two, diagnostic, stamp }
        };
        let chapter = |folder: WorldFolder| Chapter { entries: folder.levels.iter().map(entry).collect(), folder };
        self.chapters = worlds.into_iter().map(chapter).collect();
    }

    pub fn world(&self, id: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.folder.id == id)
    }

    pub fn find(&self, id: &str) -> Option<(&Chapter, &LevelEntry)> {
        self.chapters.iter().find_map(|chapter| Some((chapter, chapter.entries.iter().find(|entry| entry.id() == id)?)))
    }

    pub fn campaign(&self) -> impl Iterator<Item = &LevelEntry> + Clone {
        self.chapters.iter().filter(|chapter| chapter.folder.in_campaign).flat_map(|chapter| &chapter.entries)
    }

    /// The levels that are played in one order with this world's: the whole campaign's, or its own.
    pub(super) fn sequence<'a>(&'a self, chapter: &'a Chapter) -> Vec<&'a LevelEntry> {
        if chapter.folder.in_campaign { self.campaign().collect() } else { chapter.entries.iter().collect() }
    }

    /// The next level that loads.
    pub fn after(&self, id: &str) -> Option<&LevelEntry> {
        let later = self.sequence(self.find(id)?.0).into_iter().skip_while(|entry| entry.id() != id);
        later.skip(1).find(|entry| entry.diagnostic.is_none())
    }

    /// The campaign's shards: found, and in all.
    pub fn shards(&self, progress: &Progress) -> (usize, usize) {
        count_shards(self.campaign(), progress)
    }
}

/// How many have been found in these levels, and how many there are.
pub fn count_shards<'a>(entries: impl IntoIterator<Item = &'a LevelEntry>, progress: &Progress) -> (usize, usize) {
    entries.into_iter().fold((0, 0), |(found, all), entry| (found + entry.shards_found(progress), all + entry.shards))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Worlds `a`, `b` and `c` of two levels each. `c` is outside the campaign, and `b/1` is broken.
    fn library() -> Library {
        let chapter = |id: &str| {
            let entry = |number| LevelEntry {
                file: LevelFile::on_disk(format!("{id}/{number}"), "unread".into()),
                name: String::new(),
                shards: 2,
                keepsake: None,
                powers: Vec::new(),
                is_for_two: false,
                diagnostic: ((id, number) == ("b", 1)).then(|| Diagnostic::in_file("b/1", "broken")),
                stamp: None,
            };
            let folder = WorldFolder {
                id: id.into(),
                in_campaign: id != "c",
                open_at_once: (id != "c").then_some(1),
                ..Default::default()
            };
            Chapter { folder, entries: vec![entry(1), entry(2)] }
        };
        Library { chapters: ["a", "b", "c"].map(chapter).into(), ..Library::default() }
    }

    fn open_after(passed: &[&str]) -> (String, Option<String>) {
        open_in(&library(), passed)
    }

    fn open_in(library: &Library, passed: &[&str]) -> (String, Option<String>) {
        let mut progress = Progress::default();
        passed.iter().for_each(|id| progress.note(id, Record { skipped: true, ..Record::default() }, None));
        let ids = library.chapters.iter().flat_map(|chapter| &chapter.entries).map(LevelEntry::id);
        let open: Vec<_> = ids.filter(|id| library.is_open(id, &progress)).collect();
        (open.join(" "), library.to_continue(&progress).map(|entry| entry.id().to_owned()))
    }

    #[test]
    fn passing_a_level_opens_the_next_and_loose_levels_are_always_open() {
        assert_eq!(open_after(&[]), ("a/1 c/1 c/2".into(), Some("a/1".into())));
        assert_eq!(open_after(&["a/1", "c/2", "gone/9"]), ("a/1 a/2 c/1 c/2".into(), Some("a/2".into())));
    }

    #[test]
    fn neither_a_broken_level_nor_one_added_behind_the_player_bars_the_way() {
        assert_eq!(open_after(&["a/2"]), ("a/1 a/2 b/1 b/2 c/1 c/2".into(), Some("b/2".into())));
    }

    #[test]
    fn each_world_says_whether_its_levels_open_one_by_one() {
        let mut library = library();
        library
            .chapters
            .iter_mut()
            .for_each(|chapter| chapter.folder.open_at_once = chapter.folder.open_at_once.xor(Some(1)));
        assert_eq!(open_in(&library, &[]).0, "a/1 a/2 c/1");
        assert_eq!(open_in(&library, &["c/1"]).0, "a/1 a/2 c/1 c/2");
    }

    #[test]
    fn the_campaign_ends_with_its_last_level() {
        assert_eq!(open_after(&["b/2"]).1, None);
        assert_eq!(library().after("c/1").map(LevelEntry::id), Some("c/2"));
    }
}
