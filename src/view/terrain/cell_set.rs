//! A set of a map's cells.

use crate::game::level::Terrain;

pub struct CellSet {
    width: i32,
    members: Vec<bool>,
}

impl CellSet {
    pub fn empty(terrain: &Terrain) -> Self {
        Self { width: terrain.width, members: vec![false; (terrain.width * terrain.height) as usize] }
    }

    pub fn has(&self, cell: (i32, i32)) -> bool {
        self.index(cell).is_some_and(|index| self.members[index])
    }

    /// Cells outside the map are left out.
    pub fn add(&mut self, cells: impl IntoIterator<Item = (i32, i32)>) {
        for cell in cells {
            if let Some(index) = self.index(cell) {
                self.members[index] = true;
            }
        }
    }

    fn index(&self, (column, row): (i32, i32)) -> Option<usize> {
        let index = usize::try_from(row).ok()? * self.width as usize + usize::try_from(column).ok()?;
        (column < self.width && index < self.members.len()).then_some(index)
    }
}
