//! Small, crowded rooms made from a seed, in which bodies meet platforms, slopes, springs and gates.

use std::fmt::Write;

use fastrand::Rng;

use crate::common::files::Source;

const WIDTH: usize = 20;
const HEIGHT: usize = 13;
/// From the slowest that is worth waiting for to the fastest that a level may have. Most things keep to 1.
const RATES: [f32; 10] = [0.03, 0.3, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 2.5, 8.0];
const SPEEDS: [f32; 6] = [0.5, 2.0, 2.0, 7.0, 15.0, 30.0];

/// What a room is filled with.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub bodies: usize,
    pub planks: usize,
    pub ropes: usize,
    /// Platforms, springs, gates and perhaps creatures.
    pub machines: usize,
    pub has_creatures: bool,
    /// Whether some things are immune, slow or fast.
    pub varies_time: bool,
}

impl Recipe {
    pub const DENSE: Self =
        Self { bodies: 24, planks: 2, ropes: 2, machines: 8, has_creatures: true, varies_time: true };
}

/// The same seed gives the same room, or its mirror image.
pub fn generate(seed: u64, recipe: Recipe, mirrored: bool) -> Source {
    let mut room = RoomBuilder {
        random: Rng::with_seed(seed),
        cells: [['.'; WIDTH]; HEIGHT],
        tables: String::new(),
        recipe,
        mirrored,
    };
    room.add_terrain();
    room.add_switch_and_start();
    (0..recipe.machines).for_each(|number| room.add_machine(number));
    (0..recipe.planks).for_each(|number| room.add_plank(number));
    (0..recipe.bodies).for_each(|number| room.add_body(number));
    let glyph = |&glyph: &char| match glyph {
        TAKEN => '.',
        '/' if mirrored => '\\',
        '\\' if mirrored => '/',
        glyph => glyph,
    };
    let line = |row: &[char; WIDTH]| {
        if mirrored { row.iter().rev().map(glyph).collect::<String>() } else { row.iter().map(glyph).collect() }
    };
    let map = room.cells.iter().map(line).collect::<Vec<_>>().join("\n");
    Source::new(format!("room-{seed}.toml"), &format!("health = 99\nmap = '''\n{map}\n'''\n{}", room.tables))
}

/// Marks a cell that a table has been put in.
const TAKEN: char = '?';

struct RoomBuilder {
    random: Rng,
    cells: [[char; WIDTH]; HEIGHT],
    tables: String,
    recipe: Recipe,
    mirrored: bool,
}

impl RoomBuilder {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    /// 1, or −1 in the mirror.
    fn right(&self) -> i32 {
        if self.mirrored { -1 } else { 1 }
    }

    fn add_terrain(&mut self) {
        self.cells[0] = ['#'; WIDTH];
        let mut ground = HEIGHT - 1 - self.random.usize(..3);
        for column in 0..WIDTH {
            let change = self.random.u8(..10);
            if change < 2 && ground < HEIGHT - 1 {
                self.cells[ground][column] = '\\';
                ground += 1;
            }
            (ground..HEIGHT).for_each(|row| self.cells[row][column] = '#');
            if change >= 7 && ground > HEIGHT - 5 {
                ground -= 1;
                self.cells[ground][column] = if change == 7 { '#' } else { '/' };
            }
        }
        for _ in 0..4 {
            let (glyph, width) = (self.pick(&['#', '=']), self.random.usize(1..4));
            if let Some((column, row)) = self.take(width, 1) {
                self.cells[row][column..column + width].fill(glyph);
            }
        }
    }

    /// Finds free cells, if a few tries can.
    fn take(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        let (column, row) = (0..20).find_map(|_| {
            let (column, row) = (self.random.usize(..=WIDTH - width), self.random.usize(..=HEIGHT - height));
            let is_free = |line: &[char; WIDTH]| line[column..column + width].iter().all(|&glyph| glyph == '.');
            self.cells[row..row + height].iter().all(is_free).then_some((column, row))
        })?;
        self.cells[row..row + height].iter_mut().for_each(|line| line[column..column + width].fill(TAKEN));
        Some((column, row))
    }

    /// Says whether there was room for it.
    fn add(&mut self, kind: &str, name: &str, [width, height]: [usize; 2], keys: &str) -> bool {
        let Some((column, row)) = self.take(width, height) else { return false };
        let column = if self.mirrored { WIDTH - width - column } else { column };
        let size = if width * height > 1 { format!("size = [{width}, {height}]\n") } else { String::new() };
        let _ = writeln!(self.tables, "[{kind}.{name}]\nat = [{column}, {row}]\n{size}{keys}");
        true
    }

    fn time_keys(&mut self) -> String {
        let (rate, clock) = (self.pick(&RATES), self.pick(&["world", "world", "world", "immune"]));
        if self.recipe.varies_time { format!("rate = {rate}\nclock = '{clock}'\n") } else { String::new() }
    }

    fn add_switch_and_start(&mut self) {
        let (column, row) = self.take(1, 2).expect("the room is nearly empty");
        self.cells[row + 1][column] = '@';
        self.add("plate", "plate", [3, 1], "");
    }

    fn add_machine(&mut self, number: usize) {
        let (name, time, speed) = (format!("machine{number}"), self.time_keys(), self.pick(&SPEEDS));
        // At a round speed a stride ends exactly on a tile's edge, and rounding decides which side of it.
        let speed = speed * (1.0 - self.random.f32() / 20.0);
        let facing = if self.pick(&[-1, 1]) * self.right() < 0 { "left" } else { "right" };
        let (kind, size, keys) = match self.random.u8(..if self.recipe.has_creatures { 10 } else { 8 }) {
            0..5 => {
                let (x, y) = (self.random.i32(-8..=8), self.random.i32(-6..=6));
                let [x, y] = self.pick(&[[x, 0], [0, y], [x, y]]);
                let path = format!("path = [[{}, {y}]]\nspeed = {speed}", x * self.right());
                ("platform", [self.random.usize(1..4), self.random.usize(1..3)], path)
            }
            5..7 => ("spring", [1, 1], format!("height = {}", self.pick(&[2, 5, 25]))),
            7 => ("gate", [1, 3], format!("switch = 'plate'\ninvert = {}", self.random.bool())),
            8 => ("walker", [1, 1], format!("speed = {}\nfacing = '{facing}'", speed.min(20.0))),
            _ => ("hopper", [1, 1], format!("speed = {}\nfacing = '{facing}'", speed.min(20.0))),
        };
        self.add(kind, &name, size, &format!("{time}{keys}"));
    }

    fn add_plank(&mut self, number: usize) {
        let (share, swing, length) = (self.pick(&[0.0, 0.3, 0.5, 0.5]), self.pick(&[20, 60]), self.random.usize(2..6));
        let pivot = format!("pivot = {}\n", if self.mirrored { 1.0 - share } else { share });
        let keys = self.time_keys() + self.pick(&["", &pivot, &format!("{pivot}swing = {swing}\n")]);
        self.add("plank", &format!("plank{number}"), [length, 1], &keys);
    }

    fn add_body(&mut self, number: usize) {
        let (kind, name, time) = (self.pick(&["crate", "ball"]), format!("body{number}"), self.time_keys());
        if self.add(kind, &name, [1, 1], &time) && number < self.recipe.ropes {
            self.add("rope", &format!("rope{number}"), [1, 1], &format!("{time}holds = '{name}'"));
        }
    }
}
