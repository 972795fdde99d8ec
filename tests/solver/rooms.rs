//! Random rooms, two screens wide, that are solvable by the way they are built: a row of stretches, each of which
//! can be crossed with the documented reach.

use std::fmt::Write;

const WIDTH: usize = 64;
const HEIGHT: usize = 20;
/// The rows that the ground's top may be in.
const FLOORS: std::ops::RangeInclusive<usize> = 8..=17;

struct Room {
    cells: [[char; WIDTH + 16]; HEIGHT],
    tables: String,
    /// The next column to build, and the row of the ground's top there.
    column: usize,
    floor: usize,
    spare_glyphs: std::str::Chars<'static>,
    chance: fastrand::Rng,
}

pub fn room(seed: u64) -> String {
    let (chance, spare_glyphs) = (fastrand::Rng::with_seed(seed), "abdefghijlmnopqrstuv".chars());
    let mut room = Room { cells: [['.'; _]; _], tables: String::new(), column: 0, floor: 14, spare_glyphs, chance };
    room.ground(".@..");
    let stretches: [fn(&mut Room); 9] = [
        Room::gap,
        Room::gap,
        Room::shard,
        Room::ladder,
        Room::walker,
        Room::door,
        Room::gate,
        Room::step,
        Room::ferry,
    ];
    while room.column < WIDTH - 8 {
        stretches[room.chance.usize(..stretches.len())](&mut room);
    }
    room.ground("..E.");
    let rows = room.cells.map(|row| String::from_iter(&row[..room.column]));
    format!("powers = []\nmap = '''\n{}\n'''\n{}", rows.join("\n"), room.tables)
}

impl Room {
    /// A column of ground for each of the things that stand on it.
    fn ground(&mut self, things: &str) {
        for thing in things.chars() {
            self.cells[self.floor - 1][self.column] = thing;
            (self.floor..HEIGHT).for_each(|row| self.cells[row][self.column] = '#');
            self.column += 1;
        }
    }

    fn rise(&mut self, rows: isize) {
        self.floor = self.floor.saturating_add_signed(-rows).clamp(*FLOORS.start(), *FLOORS.end());
    }

    fn table(&mut self, kind: &str, keys: &str) -> char {
        let glyph = self.spare_glyphs.next().unwrap();
        writeln!(self.tables, "[{kind}.{glyph}]\nglyph = '{glyph}'\n{keys}").unwrap();
        glyph
    }

    fn gap(&mut self) {
        let rise = self.chance.isize(-3..=2);
        self.column += self.chance.usize(1..=4 - rise.max(0) as usize);
        self.rise(rise);
        self.ground("..");
    }

    fn shard(&mut self) {
        self.ground("...");
        self.cells[self.floor - self.chance.usize(2..=4)][self.column - 2] = '*';
    }

    fn ladder(&mut self) {
        let foot = self.floor;
        self.ground("..");
        self.rise(5);
        (self.floor..foot).for_each(|row| self.cells[row][self.column - 1] = 'H');
        self.ground("..");
    }

    fn walker(&mut self) {
        self.ground("..^...w..^..");
    }

    /// Fills the column before the last, from the sky down, so that only the barrier leads on.
    fn wall(&mut self, barrier: char) {
        (0..self.floor)
            .for_each(|row| self.cells[row][self.column - 2] = if row + 2 < self.floor { '#' } else { barrier });
    }

    fn door(&mut self) {
        self.ground("......");
        self.cells[self.floor - 2][self.column - 5] = '=';
        self.cells[self.floor - 3][self.column - 5] = 'k';
        self.wall('D');
    }

    fn gate(&mut self) {
        let lever = self.table("lever", "");
        let gate = self.table("gate", &format!("switch = '{lever}'"));
        self.ground(&format!(".{lever}...."));
        self.wall(gate);
    }

    fn step(&mut self) {
        self.ground("..c.....");
        self.rise(3);
        self.ground("..");
    }

    fn ferry(&mut self) {
        let ferry = self.table("platform", "path = [[6, 0]]\nspeed = 3");
        self.cells[self.floor][self.column..self.column + 2].fill(ferry);
        self.column += 8;
        self.ground("..");
    }
}
