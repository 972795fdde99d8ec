//! Which levels are open: by the order that they are played in, and by the gates that ask for shards.

use super::library::{LevelEntry, Library, count_shards};
use super::progress::{Progress, Record};

/// A gate that the player has too few shards for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShutGate {
    /// In the levels before it.
    pub found: usize,
    pub needed: usize,
}

/// Where a level stands among those that are played in one order with it.
struct PlaceInOrder<'a> {
    sequence: Vec<&'a LevelEntry>,
    /// The places of its world's levels, and its own.
    world: std::ops::Range<usize>,
    place: usize,
}

impl Library {
    /// A level that has once been entered is never locked again.
    pub fn is_open(&self, id: &str, progress: &Progress) -> bool {
        self.is_reached(id, progress) && self.shut_gate(id, progress).is_none()
    }

    /// Whether the player has come far enough for it. It may still be behind a gate.
    pub fn is_reached(&self, id: &str, progress: &Progress) -> bool {
        let Some((chapter, _)) = self.find(id).filter(|_| !self.is_exempt(id, progress)) else { return true };
        let PlaceInOrder { sequence, world, place } = PlaceInOrder::of(self.sequence(chapter), &chapter.entries, id);
        // Everything up to the frontier is open, so a level that is added behind the player locks nothing.
        let Some(frontier) = frontier(&sequence, progress) else { return true };
        // A world's first level teaches what the rest need, so it opens alone.
        let has_begun = chapter.entries.iter().any(|entry| is_passed(entry, progress));
        let at_once = chapter.folder.open_at_once.map_or(world.len(), |count| if has_begun { count } else { 1 });
        frontier >= world.start && place < frontier + at_once
    }

    /// The first gate of its world that bars the way to this level.
    pub fn shut_gate(&self, id: &str, progress: &Progress) -> Option<ShutGate> {
        let (chapter, _) = self.find(id).filter(|it| !it.0.folder.gates.is_empty() && !self.is_exempt(id, progress))?;
        let PlaceInOrder { sequence, world, place } = PlaceInOrder::of(self.sequence(chapter), &chapter.entries, id);
        // A gate that the player has been through stays open, though new levels may have raised its count.
        let furthest = sequence.iter().rposition(|entry| progress.has_opened(entry.id()));
        let (mut found, mut all) = count_shards(sequence[..world.start].iter().copied(), progress);
        for (at, entry) in (world.start..=place).zip(&chapter.entries) {
            let gate = chapter.folder.gates.get(&(at - world.start)).filter(|_| furthest < Some(at));
            if let Some(needed) = gate.map(|&share| share_of(all, share)).filter(|&needed| found < needed) {
                return Some(ShutGate { found, needed });
            }
            (found, all) = (found + entry.shards_found(progress), all + entry.shards);
        }
        None
    }

    fn is_exempt(&self, id: &str, progress: &Progress) -> bool {
        self.opens_everything || progress.has_opened(id)
    }

    /// Where the player left off. That may be at a shut gate.
    pub fn to_continue(&self, progress: &Progress) -> Option<&LevelEntry> {
        let campaign: Vec<&LevelEntry> = self.campaign().collect();
        let current = progress.current().and_then(|id| self.find(id)).map(|(_, entry)| entry);
        current
            .filter(|entry| entry.diagnostic.is_none() && !entry.is_for_two)
            .or_else(|| Some(campaign[frontier(&campaign, progress)?]))
    }
}

impl<'a> PlaceInOrder<'a> {
    fn of(sequence: Vec<&'a LevelEntry>, world: &[LevelEntry], id: &str) -> Self {
        let place_of = |id: &str| sequence.iter().position(|entry| entry.id() == id).expect("its world is in it");
        let (start, place) = (place_of(world[0].id()), place_of(id));
        Self { world: start..start + world.len(), place, sequence }
    }
}

/// Rounded up. The margin keeps 0.6 of 50 at 30, though 0.6 is a little more than that in binary.
fn share_of(all: usize, share: f32) -> usize {
    (all as f64 * f64::from(share) * (1.0 - 1e-6)).ceil() as usize
}

fn is_passed(entry: &LevelEntry, progress: &Progress) -> bool {
    progress.of(entry.id()).is_some_and(Record::is_passed)
}

/// The place of the first level that loads after the furthest that has been passed.
fn frontier(sequence: &[&LevelEntry], progress: &Progress) -> Option<usize> {
    let furthest = sequence.iter().rposition(|entry| is_passed(entry, progress));
    (furthest.map_or(0, |furthest| furthest + 1)..sequence.len()).find(|&place| sequence[place].diagnostic.is_none())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::catalogue::{Home, WorldFolder};

    /// Worlds `a` and `b` of the campaign, each with this manifest and four levels of two shards.
    fn campaign(manifests: [&str; 2]) -> Library {
        let folder = tempfile::tempdir().unwrap();
        for (world, manifest) in ["a", "b"].into_iter().zip(manifests) {
            let world = folder.path().join(world);
            std::fs::create_dir(&world).unwrap();
            std::fs::write(world.join("world.toml"), manifest).unwrap();
            (1..=4).for_each(|level| std::fs::write(world.join(format!("{level}.toml")), "map = '@**E'").unwrap());
        }
        let (worlds, mut library) = (Home::find(None).worlds_in(folder.path()), Library::default());
        assert!(worlds.iter().all(|world| world.check().is_empty()));
        library.refresh(worlds.into_iter().map(|world| WorldFolder { in_campaign: true, ..world }).collect());
        library
    }

    fn ids(library: &Library) -> Vec<&str> {
        library.campaign().map(LevelEntry::id).collect()
    }

    /// The first levels are finished, with these shards.
    fn having_found(library: &Library, shards: &[usize]) -> Progress {
        let mut progress = Progress::default();
        for (id, &shards) in ids(library).into_iter().zip(shards) {
            progress.note(id, Record { finished: true, shards, ..Record::default() }, None);
        }
        progress
    }

    /// An `o` for each open level, and a `#` for each locked one.
    fn locks(library: &Library, shards: &[usize]) -> String {
        let progress = having_found(library, shards);
        ids(library).iter().map(|id| if library.is_open(id, &progress) { 'o' } else { '#' }).collect()
    }

    #[test]
    fn a_worlds_first_level_opens_alone_and_then_several_are_open_at_once() {
        let library = campaign(["open_at_once = 2"; 2]);
        let seen = [0, 1, 2, 3, 4, 5].map(|finished| locks(&library, &vec![0; finished]));
        assert_eq!(seen, ["o#######", "ooo#####", "oooo####", "oooo####", "ooooo###", "ooooooo#"]);
    }

    #[test]
    fn a_gate_opens_at_its_share_of_the_shards_before_it() {
        let library = campaign(["", "gates = [{ share = 0.6 }, { share = 1, before = '4' }]"]);
        assert_eq!(locks(&library, &[2, 2, 0, 0]), "oooo####");
        let gate = library.shut_gate(ids(&library)[4], &having_found(&library, &[2, 2, 0, 0]));
        assert_eq!(gate, Some(ShutGate { found: 4, needed: 5 }));
        assert_eq!(locks(&library, &[2, 2, 1, 0]), "ooooooo#");
        assert_eq!(locks(&library, &[2, 2, 2]), "oooo####", "shards do not take the place of finishing a world");
        assert_eq!(locks(&library, &[2; 7]), "oooooooo");
        assert_eq!([(50, 0.6), (10, 0.1), (61, 0.75), (0, 1.0)].map(|(all, it)| share_of(all, it)), [30, 1, 46, 0]);
    }

    #[test]
    fn a_gate_that_has_been_passed_stays_open() {
        assert_eq!(locks(&campaign(["", "one_by_one = true\ngates = [{ share = 1 }]"]), &[0; 5]), "oooooo##");
    }

    #[test]
    fn the_option_opens_everything() {
        let mut library = campaign(["one_by_one = true", "gates = [{ share = 1 }]"]);
        library.opens_everything = true;
        assert_eq!(locks(&library, &[]), "oooooooo");
    }

    #[test]
    fn whatever_the_first_release_had_open_is_open_in_the_shipped_campaign() {
        let mut library = Library::default();
        library.refresh(WorldFolder::all_built_in());
        let mut released: Vec<String> =
            crate::storage::catalogue::LevelFile::all_released().map(|level| level.id().to_owned()).collect();
        released.sort();
        for (furthest, id) in released.iter().enumerate() {
            let folder = tempfile::tempdir().unwrap();
            let save = format!("format = 1\n[levels.'{id}']\nskipped = true");
            std::fs::write(folder.path().join("progress.toml"), save).unwrap();
            // Saving it in today's form must lose nothing either.
            Progress::open(Some(folder.path())).note(id, Record::default(), None);
            let progress = Progress::open(Some(folder.path()));
            assert!(released.iter().take(furthest + 2).all(|open| library.is_open(open, &progress)), "after {id}");
            let has_summit = library.is_open("7-summit/1-a-long-breath", &progress);
            assert_eq!(has_summit, id.as_str() >= "6-dunes/5-hourglass", "after {id}");
        }
    }
}
