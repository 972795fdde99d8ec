//! Finds the entities near a place without looking at all of them. It lasts for one step.

use super::Entity;
use crate::common::geometry::Rect;

/// With fewer entities than this, looking at each is quicker.
const WORTHWHILE: usize = 48;
/// In tiles.
const CELL: f32 = 2.0;
/// A box across more cells than this is not filed or sought cell by cell.
const MAX_CELLS: f32 = 64.0;
const END: u32 = u32::MAX;

pub struct SpatialGrid {
    /// The first link of each bucket. Many cells share a bucket, so the map's size does not matter.
    buckets: Vec<u32>,
    /// An entity's index, and the next link.
    links: Vec<(u32, u32)>,
    /// The entities that are near everything.
    vast: Vec<u32>,
}

impl SpatialGrid {
    pub fn of(entities: &[Entity]) -> Option<Self> {
        (entities.len() >= WORTHWHILE).then(|| {
            let buckets = vec![END; (2 * entities.len()).next_power_of_two()];
            let mut grid = Self { buckets, links: Vec::with_capacity(2 * entities.len()), vast: Vec::new() };
            entities.iter().enumerate().for_each(|(index, entity)| grid.file(index, entity.body.rect()));
            grid
        })
    }

    /// Notes where an entity is now. It stays filed where it was too, which only costs a look.
    pub fn refile(&mut self, index: usize, was: Rect, now: Rect) {
        let cells = |rect: Rect| [rect.min, rect.max].map(|corner| (corner / CELL).as_ivec2());
        if was != now && cells(was) != cells(now) {
            self.file(index, now);
        }
    }

    fn file(&mut self, index: usize, rect: Rect) {
        let Some(buckets) = buckets_under(rect, self.buckets.len()) else { return self.vast.push(index as u32) };
        buckets.for_each(|bucket| {
            self.links.push((index as u32, self.buckets[bucket]));
            self.buckets[bucket] = self.links.len() as u32 - 1;
        });
    }

    /// Rising indices that include all the entities in the area, or `None` if it is too large to narrow down.
    pub fn candidates(&self, area: Rect) -> Option<Vec<u32>> {
        let mut found = Vec::with_capacity(16);
        buckets_under(area, self.buckets.len())?.for_each(|bucket| {
            let mut link = self.buckets[bucket];
            while let Some(&(index, next)) = self.links.get(link as usize) {
                found.push(index);
                link = next;
            }
        });
        found.extend(&self.vast);
        found.sort_unstable();
        found.dedup();
        Some(found)
    }
}

fn buckets_under(rect: Rect, buckets: usize) -> Option<impl Iterator<Item = usize>> {
    // Rounding towards zero makes the cells beside the axes wider, which does no harm.
    let (first, last) = ((rect.min / CELL).min(rect.max / CELL), (rect.max / CELL).max(rect.min / CELL));
    let bucket =
        move |column: i32, row: i32| column.wrapping_add(row.wrapping_mul(0x0037_79B1)) as usize & (buckets - 1);
    let row = move |row| (first.x as i32..=last.x as i32).map(move |column| bucket(column, row));
    ((last - first + 1.0).element_product() <= MAX_CELLS).then(|| (first.y as i32..=last.y as i32).flat_map(row))
}
