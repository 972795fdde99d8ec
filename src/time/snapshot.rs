use std::sync::Arc;

/// An immutable list that shares its unchanged items with the list recorded before it.
#[derive(Clone, Debug)]
pub struct Snapshot<T> {
    base: Arc<[T]>,
    /// Items that differ from the base's, by rising index.
    changes: Box<[(u32, T)]>,
}

impl<T: Copy + PartialEq> Snapshot<T> {
    pub fn new(items: impl Iterator<Item = T>) -> Self {
        Self { base: items.collect(), changes: Box::new([]) }
    }

    /// A snapshot of `items` that shares what it can with this one.
    pub fn followed_by<'a>(&self, items: impl Iterator<Item = &'a T> + Clone) -> Self
    where
        T: 'a,
    {
        if items.clone().count() == self.base.len() {
            let differing = items.clone().zip(&*self.base).zip(0..).filter(|((now, then), _)| now != then);
            let changes: Box<[(u32, T)]> = differing.map(|((now, _), index)| (index, *now)).collect();
            // Things that moved once and came to rest would otherwise be stored again in every frame.
            let at_rest = || changes.iter().filter(|(index, item)| self.changed(*index) == Some(item)).count();
            if at_rest() * 8 <= self.base.len() {
                return Self { base: self.base.clone(), changes };
            }
        }
        Self::new(items.copied())
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        let mut changes = self.changes.iter().peekable();
        self.base
            .iter()
            .zip(0..)
            .map(move |(item, index)| changes.next_if(|(changed, _)| *changed == index).map_or(item, |(_, item)| item))
    }

    /// The bytes that this snapshot holds beyond those it shares with `earlier`.
    pub fn bytes_beyond(&self, earlier: &Self) -> usize {
        let base = if Arc::ptr_eq(&self.base, &earlier.base) { 0 } else { size_of_val(&*self.base) };
        base + size_of_val(&*self.changes)
    }

    fn changed(&self, index: u32) -> Option<&T> {
        self.changes.binary_search_by_key(&index, |(index, _)| *index).ok().map(|found| &self.changes[found].1)
    }
}
