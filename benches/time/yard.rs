//! The scene that both sides simulate: shelves of crates at rest, and of balls that each roll in a bowl.

use std::sync::Arc;

use erstwhile::internals::{Input, Level, Sim, Source};

pub const WIDTH: usize = 600;
pub const BOWL_DEPTH: usize = 5;
const SHELF_HEIGHT: usize = BOWL_DEPTH + 3;

/// Places are in cells, and the rows are those of the floors.
pub struct Yard {
    pub floors: Vec<usize>,
    pub crates: Vec<(usize, usize)>,
    /// The left end of each.
    pub bowls: Vec<(usize, usize)>,
    rows: usize,
}

impl Yard {
    pub fn new(bodies: usize, moving: usize) -> Self {
        let mut yard =
            Self { floors: vec![SHELF_HEIGHT - 1], crates: Vec::new(), bowls: Vec::new(), rows: SHELF_HEIGHT };
        let mut column = 2;
        for body in 0..bodies {
            if column + 2 * BOWL_DEPTH > WIDTH {
                (column, yard.rows) = (0, yard.rows + SHELF_HEIGHT);
                yard.floors.push(yard.rows - 1);
            }
            let (list, width) =
                if body % (bodies / moving) == 0 { (&mut yard.bowls, 2 * BOWL_DEPTH) } else { (&mut yard.crates, 2) };
            list.push((column, yard.rows - 1));
            column += width;
        }
        yard
    }

    pub fn with_map_times(self, times: usize) -> Self {
        Self { rows: self.rows * times, ..self }
    }

    /// The cell that a bowl's ball starts in.
    pub fn ball((column, floor): (usize, usize)) -> (usize, usize) {
        (column, floor - BOWL_DEPTH - 1)
    }

    /// With the crates asleep.
    pub fn sim(&self) -> Sim {
        let mut cells = vec![vec!['.'; WIDTH]; self.rows];
        self.floors.iter().for_each(|&floor| cells[floor].fill('#'));
        self.crates.iter().for_each(|&(column, floor)| cells[floor - 1][column] = 'c');
        for &(left, floor) in &self.bowls {
            for step in 0..BOWL_DEPTH {
                let row = &mut cells[floor - BOWL_DEPTH + step][left..left + 2 * BOWL_DEPTH];
                row.fill('#');
                row[step..2 * BOWL_DEPTH - step].fill('.');
                (row[step], row[2 * BOWL_DEPTH - 1 - step]) = ('\\', '/');
            }
            let (column, row) = Self::ball((left, floor));
            cells[row][column] = 'o';
        }
        cells[SHELF_HEIGHT - 2][0] = '@';
        let map: String = cells.into_iter().flat_map(|row| row.into_iter().chain(['\n'])).collect();
        let level = Level::parse(&Source::new("yard", &format!("map = '''\n{map}'''\nball.all.glyph = 'o'")));
        let mut sim = Sim::new(Arc::new(level.expect("the yard is a level")), Arc::default());
        (0..Self::SETTLING).for_each(|_| sim.tick(Input::default()));
        sim
    }

    /// Ticks from letting the balls go until measuring starts.
    pub const SETTLING: usize = 10;
}
