//! A list that knows which of its items have been written, so that recording it costs only what has changed.

use std::ops::Deref;

use serde::{Serialize, Serializer};

use super::snapshot::{Keyed, Snapshot, place_of};

/// Anything may be read through it, but every way to write leaves a mark, so none can be missed.
#[derive(Clone, Debug)]
pub struct Tracked<T> {
    items: Vec<T>,
    /// What it last gave or took, unless items have come or gone since.
    matched: Option<Snapshot<T>>,
    /// A bit for each item that has been written since then.
    written: Vec<u64>,
}

impl<T: Keyed> Tracked<T> {
    pub fn new(items: Vec<T>) -> Self {
        Self { items, matched: None, written: Vec::new() }
    }

    /// The item keeps its key.
    pub fn set(&mut self, index: usize, item: T) {
        debug_assert_eq!(self.items[index].key(), item.key());
        self.items[index] = item;
        if let Some(word) = self.written.get_mut(index / 64) {
            *word |= 1 << (index % 64);
        }
    }

    /// For adding and removing items. The next snapshot then looks at them all.
    pub fn rearrange(&mut self) -> &mut Vec<T> {
        self.matched = None;
        self.written.clear();
        &mut self.items
    }

    /// A snapshot of the items that are `recorded`, which shares what it can with the last one.
    pub fn snapshot(&mut self, last: &Snapshot<T>, recorded: fn(&T) -> bool) -> Snapshot<T> {
        let all = self.items.iter().filter(move |item| recorded(item));
        let next = if let Some(matched) = self.matched.as_ref().filter(|matched| matched.shares_base(last)) {
            last.with_edits(matched.edits_after(self.written().filter(|item| recorded(item))), all)
        } else {
            last.followed_by(all)
        };
        self.match_with(&next);
        next
    }

    /// Puts a snapshot's items in the place of those that are `recorded`.
    pub fn restore(&mut self, snapshot: &Snapshot<T>, recorded: fn(&T) -> bool) {
        let (written, matched) =
            (self.written().filter(|item| recorded(item)).map(T::key).collect(), self.matched.take());
        if let Some(changed) = matched.as_ref().and_then(|matched| snapshot.changes_from(matched, written)) {
            changed.for_each(|item| {
                let index = place_of(item.key(), &self.items);
                self.items[index] = *item;
            });
        } else {
            let others: Vec<T> = self.items.iter().filter(|item| !recorded(item)).copied().collect();
            self.items.clear();
            snapshot.merge_into(&others, &mut self.items);
        }
        self.match_with(snapshot);
    }

    fn written(&self) -> impl Iterator<Item = &T> {
        self.written.iter().enumerate().flat_map(move |(word, &bits)| {
            let lowest_first = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            lowest_first
                .take_while(|&bits| bits != 0)
                .map(move |bits| &self.items[word * 64 + bits.trailing_zeros() as usize])
        })
    }

    fn match_with(&mut self, snapshot: &Snapshot<T>) {
        self.matched = Some(snapshot.clone());
        self.written.clear();
        self.written.resize(self.items.len().div_ceil(64), 0);
    }
}

impl<T> Deref for Tracked<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.items
    }
}

impl<'a, T> IntoIterator for &'a Tracked<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.items.iter()
    }
}

impl<T: PartialEq> PartialEq for Tracked<T> {
    fn eq(&self, other: &Self) -> bool {
        self.items == other.items
    }
}

impl<T: Serialize> Serialize for Tracked<T> {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        self.items.serialize(output)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_writing_recording_and_restoring_agrees_with_plain_copies() {
        let recorded: fn(&(u32, u8)) -> bool = |item| item.0 % 5 != 0;
        let mut random = fastrand::Rng::with_seed(7);
        let mut list = Tracked::new((0..150).map(|key| (2 * key, 0)).collect());
        let part =
            |list: &Tracked<_>, wanted| list.iter().copied().filter(|it| recorded(it) == wanted).collect::<Vec<_>>();
        let mut past = vec![(Snapshot::new(part(&list, true).into_iter()), part(&list, true))];
        for _ in 0..20_000 {
            let (index, moment) = (random.usize(..list.len()), random.usize(past.len().saturating_sub(4)..past.len()));
            match random.u8(..100) {
                0 => {
                    let key = random.u32(..300);
                    match list.binary_search_by_key(&key, |item| item.0) {
                        Ok(index) => drop(list.rearrange().remove(index)),
                        Err(index) => list.rearrange().insert(index, (key, 0)),
                    }
                }
                1..15 => {
                    let snapshot = list.snapshot(&past[past.len() - 1].0, recorded);
                    assert!(snapshot.iter().eq(&part(&list, true)));
                    past.push((snapshot, part(&list, true)));
                }
                15..20 => {
                    let others = part(&list, false);
                    list.restore(&past[moment].0, recorded);
                    assert_eq!((&part(&list, true), part(&list, false)), (&past[moment].1, others));
                    past.truncate(if random.bool() { moment + 1 } else { past.len() });
                }
                _ => list.set(index, (list[index].0, random.u8(..2))),
            }
        }
    }
}
