//! The scene that both sides simulate: shelves of crates at rest, and of bowls that balls fall into.

use std::sync::Arc;

use erstwhile::internals::{Input, Level, Sim, Source};

pub const WIDTH: usize = 600;

/// Places are in cells.
pub struct Yard {
    /// The row of each.
    pub floors: Vec<usize>,
    pub crates: Vec<(usize, usize)>,
    pub balls: Vec<(usize, usize)>,
    /// The left end of each, on its floor.
    pub bowls: Vec<(usize, usize)>,
    pub bowl_depth: usize,
    /// Ticks from letting the balls go until measuring starts.
    pub head_start: usize,
    shelf_height: usize,
    rows: usize,
    /// The first free column of the last shelf.
    column: usize,
}

impl Yard {
    /// Each moving body is a ball that rolls alone in its bowl.
    pub fn new(bodies: usize, moving: usize) -> Self {
        let mut yard = Self::empty(5, 1, 10);
        for body in 0..bodies {
            if body % (bodies / moving) == 0 {
                yard.add_bowl([(0, 0)].into_iter());
            } else {
                let (column, floor) = yard.take(2);
                yard.crates.push((column, floor - 1));
            }
        }
        yard
    }

    /// Blocks of balls that have just begun to land on each other.
    pub fn of_heaps(heaps: usize, columns: usize, rows: usize) -> Self {
        let depth = (columns / 2).max((columns * rows).isqrt()) + 1;
        let mut yard = Self::empty(depth, rows, 25);
        // Off centre, or each heap would fall as two halves that mirror each other.
        let block = || (0..columns * rows).map(|ball| (1 + ball % columns, ball / columns));
        (0..heaps).for_each(|_| yard.add_bowl(block()));
        yard
    }

    pub fn with_map_times(self, times: usize) -> Self {
        Self { rows: self.rows * times, ..self }
    }

    fn empty(bowl_depth: usize, ball_rows: usize, head_start: usize) -> Self {
        let shelf_height = bowl_depth + ball_rows + 2;
        let (floors, [crates, balls, bowls]) = (vec![shelf_height - 1], Default::default());
        Self { floors, crates, balls, bowls, bowl_depth, head_start, shelf_height, rows: shelf_height, column: 2 }
    }

    /// The next free stretch of floor.
    fn take(&mut self, width: usize) -> (usize, usize) {
        if self.column + width > WIDTH {
            (self.column, self.rows) = (0, self.rows + self.shelf_height);
            self.floors.push(self.rows - 1);
        }
        self.column += width;
        (self.column - width, self.rows - 1)
    }

    /// The balls' places count rightwards and upwards from above its left rim.
    fn add_bowl(&mut self, balls: impl Iterator<Item = (usize, usize)>) {
        let (left, floor) = self.take(2 * self.bowl_depth);
        self.bowls.push((left, floor));
        self.balls.extend(balls.map(|(right, up)| (left + right, floor - self.bowl_depth - 1 - up)));
    }

    /// With the crates asleep.
    pub fn sim(&self) -> Sim {
        let (mut cells, depth) = (vec![vec!['.'; WIDTH]; self.rows], self.bowl_depth);
        self.floors.iter().for_each(|&floor| cells[floor].fill('#'));
        self.crates.iter().for_each(|&(column, row)| cells[row][column] = 'c');
        self.balls.iter().for_each(|&(column, row)| cells[row][column] = 'o');
        for &(left, floor) in &self.bowls {
            for step in 0..depth {
                let row = &mut cells[floor - depth + step][left..left + 2 * depth];
                row.fill('#');
                row[step..2 * depth - step].fill('.');
                (row[step], row[2 * depth - 1 - step]) = ('\\', '/');
            }
        }
        cells[self.shelf_height - 2][0] = '@';
        let map: String = cells.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect();
        let level = Level::parse(&Source::new("yard", &format!("map = '''\n{map}'''\nball.all.glyph = 'o'")));
        let mut sim = Sim::new(Arc::new(level.expect("the yard is a level")), Arc::default());
        (0..self.head_start).for_each(|_| sim.tick(Input::default()));
        sim
    }
}
