use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// An item of a list that is sorted by key.
pub trait Keyed: Copy + PartialEq {
    fn key(&self) -> u32;
}

/// An immutable list that shares its unchanged items with the lists recorded before it.
#[derive(Clone, Debug)]
pub struct Snapshot<T> {
    base: Arc<[T]>,
    /// How it differs from the base, by rising key.
    edits: Arc<Box<[Delta<T>]>>,
    /// How many edits have been stored again unchanged since the base was made.
    repeated: usize,
    /// Whether it has just the keys that the base has.
    has_base_keys: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delta<T> {
    key: u32,
    /// Where in the base the key is, or would be.
    at: u32,
    /// None if it is gone.
    item: Option<T>,
}

impl<T: Keyed> Snapshot<T> {
    pub fn new(items: impl Iterator<Item = T>) -> Self {
        Self { base: items.collect(), edits: Arc::default(), repeated: 0, has_base_keys: true }
    }

    /// A snapshot of `items` that shares what it can with this one.
    pub fn followed_by<'a>(&self, items: impl Iterator<Item = &'a T> + Clone) -> Self
    where
        T: 'a,
    {
        self.with_edits(self.edits_for(items.clone()), items)
    }

    /// A snapshot of `items`, which differ from this one's base by these edits.
    pub(super) fn with_edits<'a>(&self, edits: Vec<Delta<T>>, items: impl Iterator<Item = &'a T>) -> Self
    where
        T: 'a,
    {
        if *edits == **self.edits {
            return self.clone();
        }
        let mut earlier = self.edits.iter().peekable();
        let is_repeated = |edit: &&Delta<T>| {
            while earlier.next_if(|earlier| earlier.key < edit.key).is_some() {}
            earlier.peek() == Some(edit)
        };
        // Things that have come to rest are stored again in every frame, until that has cost as much as a new base.
        let repeated = self.repeated + edits.iter().filter(is_repeated).count();
        if repeated > self.base.len() { Self::new(items.copied()) } else { Self { repeated, ..self.edited(edits) } }
    }

    /// Whether [`Self::followed_by`] found nothing changed since `earlier`.
    pub fn repeats(&self, earlier: &Self) -> bool {
        self.shares_base(earlier) && Arc::ptr_eq(&self.edits, &earlier.edits)
    }

    pub(super) fn shares_base(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.base, &other.base)
    }

    /// How `items` differ from this snapshot's base.
    pub fn edits_for<'a>(&self, items: impl Iterator<Item = &'a T>) -> Vec<Delta<T>>
    where
        T: 'a,
    {
        let (base, mut at) = (&*self.base, 0);
        let mut edits = Vec::with_capacity(self.edits.len());
        let gone = |at: usize| Delta { key: base[at].key(), at: at as u32, item: None };
        items.for_each(|item| {
            while base.get(at).is_some_and(|old| old.key() < item.key()) {
                edits.push(gone(at));
                at += 1;
            }
            let old = base.get(at).filter(|old| old.key() == item.key());
            if old != Some(item) {
                edits.push(Delta { key: item.key(), at: at as u32, item: Some(*item) });
            }
            at += usize::from(old.is_some());
        });
        edits.extend((at..base.len()).map(gone));
        edits
    }

    /// Its edits, once these of its items have been written over. They come by rising key.
    pub(super) fn edits_after<'a>(&self, written: impl Iterator<Item = &'a T>) -> Vec<Delta<T>>
    where
        T: 'a,
    {
        let (mut earlier, mut at) = (&self.edits[..], 0);
        let mut edits = Vec::with_capacity(self.edits.len());
        for item in written {
            while let [edit, later @ ..] = earlier
                && edit.key <= item.key()
            {
                edits.extend((edit.key < item.key()).then(|| edit.clone()));
                (earlier, at) = (later, edit.at as usize);
            }
            at += place_of(item.key(), &self.base[at..]);
            if self.base.get(at) != Some(item) {
                edits.push(Delta { key: item.key(), at: at as u32, item: Some(*item) });
            }
        }
        edits.extend_from_slice(earlier);
        edits
    }

    /// What to write, in this order, over `other`'s items and those with these keys, to have its own. None unless the
    /// two share a base and have the same keys.
    pub(super) fn changes_from<'a>(&'a self, other: &'a Self, keys: Vec<u32>) -> Option<impl Iterator<Item = &'a T>> {
        let is_alike = || self.repeats(other) || self.added_or_gone().eq(other.added_or_gone());
        if !self.shares_base(other) || !is_alike() {
            return None;
        }
        let mut own = self.edits.iter().map(|edit| edit.key).peekable();
        let undone = other.edits.iter().filter(move |edit| {
            while own.next_if(|&key| key < edit.key).is_some() {}
            own.peek() != Some(&edit.key)
        });
        let written = keys.into_iter().filter_map(|key| {
            let is_edited = || self.edits.binary_search_by_key(&key, |edit| edit.key).is_ok();
            self.base.get(place_of(key, &self.base)).filter(|old| old.key() == key && !is_edited())
        });
        let edited = self.edits.iter().filter_map(|edit| edit.item.as_ref());
        Some(undone.map(|edit| &self.base[edit.at as usize]).chain(written).chain(edited))
    }

    fn added_or_gone(&self) -> impl Iterator<Item = u32> {
        let is_in_base = |edit: &Delta<T>| self.base.get(edit.at as usize).is_some_and(|old| old.key() == edit.key);
        let edits = if self.has_base_keys { &[] } else { &self.edits[..] };
        edits.iter().filter(move |edit| edit.item.is_none() || !is_in_base(edit)).map(|edit| edit.key)
    }

    /// The list that [`Self::edits_for`] described.
    pub fn edited(&self, edits: Vec<Delta<T>>) -> Self {
        let list = Self { base: self.base.clone(), edits: Arc::new(edits.into()), repeated: 0, has_base_keys: false };
        let has_base_keys = list.added_or_gone().next().is_none();
        Self { has_base_keys, ..list }
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.runs().flatten()
    }

    /// Appends these items and `others` to a list, all by rising key.
    pub fn merge_into(&self, mut others: &[T], list: &mut Vec<T>) {
        for mut run in self.runs() {
            while let Some(other) = others.first().filter(|it| run.last().is_some_and(|last| it.key() < last.key())) {
                let (before, after) = run.split_at(run.partition_point(|item| item.key() < other.key()));
                list.extend_from_slice(before);
                list.push(*other);
                (run, others) = (after, &others[1..]);
            }
            list.extend_from_slice(run);
        }
        list.extend_from_slice(others);
    }

    /// The bytes that this snapshot holds beyond those it shares with `earlier`.
    pub fn bytes_beyond(&self, earlier: Option<&Self>) -> usize {
        let base = earlier.is_none_or(|earlier| !self.shares_base(earlier));
        let edits = earlier.is_none_or(|earlier| !Arc::ptr_eq(&self.edits, &earlier.edits));
        usize::from(base) * size_of_val(&*self.base) + usize::from(edits) * size_of_val(&**self.edits)
    }

    /// The items, in stretches that lie together in memory.
    fn runs(&self) -> impl Iterator<Item = &[T]> {
        let mut from = 0;
        self.edits.iter().map(Some).chain([None]).flat_map(move |edit| {
            let Some(edit) = edit else { return [&self.base[from..], &[]] };
            let (at, start) = (edit.at as usize, from);
            from = at + usize::from(self.base.get(at).is_some_and(|old| old.key() == edit.key));
            [&self.base[start..at], edit.item.as_slice()]
        })
    }
}

/// Where a key is, or would be. Keys mostly rise by one, which says where to look first.
pub(super) fn place_of<T: Keyed>(key: u32, items: &[T]) -> usize {
    let guess = items.first().map_or(0, |first| key.saturating_sub(first.key()) as usize);
    if items.get(guess).is_some_and(|item| item.key() == key) {
        guess
    } else {
        items.partition_point(|item| item.key() < key)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    impl Keyed for (u32, u8) {
        fn key(&self) -> u32 {
            self.0
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

        #[test]
        fn each_snapshot_gives_back_its_list(
            lists in prop::collection::vec(prop::collection::btree_map(0..12_u32, 0..2_u8, 0..12), 1..12),
        ) {
            let (mut snapshot, mut last) = (Snapshot::<(u32, u8)>::new(std::iter::empty()), Vec::new());
            for list in lists {
                let all: Vec<(u32, u8)> = list.into_iter().collect();
                let (others, own): (Vec<_>, Vec<_>) = all.iter().partition(|item| item.0 % 4 == 0);
                let (next, mut merged) = (snapshot.followed_by(own.iter()), Vec::new());
                next.merge_into(&others, &mut merged);
                prop_assert!(next.iter().eq(&own));
                prop_assert_eq!(merged, all);
                prop_assert_eq!(next.repeats(&snapshot), own == last);
                (snapshot, last) = (next, own);
            }
        }
    }

    #[test]
    fn adding_one_item_does_not_copy_the_rest() {
        let mut items: Vec<(u32, u8)> = (0..1000).map(|key| (2 * key, 0)).collect();
        let first = Snapshot::new(items.iter().copied());
        items.insert(1, (1, 0));
        assert_eq!(first.followed_by(items.iter()).bytes_beyond(Some(&first)), size_of::<Delta<(u32, u8)>>());
    }
}
