//! Tunnels get a wall behind them, so that the sky is not seen from underground. Halls and gaps stay open to the view.

use super::cell_set::CellSet;
use crate::game::level::{Terrain, Tile};

/// Air is cramped under a ceiling no higher than this, or between walls no further apart than that.
const HIGHEST_CEILING: usize = 6;
const WIDEST_SHAFT: usize = 4;
/// Cramped air is a cave if it runs on for this many columns, and opens on wider air along at most this share of its
/// outline. Anything less is only a pit, an overhang or the shade of an island.
const SHORTEST_CAVE: i32 = 8;
const MAX_OPEN: f32 = 0.2;

type CaveCell = (i32, i32);

fn neighbours((column, row): CaveCell) -> [CaveCell; 4] {
    [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)]
}

/// The short runs of a line of cells that have a bound at each end.
fn gaps(line: &[CaveCell], longest: usize, is_bound: impl Fn(CaveCell) -> bool) -> Vec<&[CaveCell]> {
    let mut runs = line.split(|&cell| is_bound(cell));
    // The first and the last are open at one end.
    let _ = (runs.next(), runs.next_back());
    runs.filter(|run| (1..=longest).contains(&run.len())).collect()
}

pub fn find_caves(terrain: &Terrain) -> CellSet {
    let Terrain { width, height, .. } = *terrain;
    let is_rock = |(column, row): CaveCell| row >= height || terrain.tile(column, row) == Tile::Ground;
    let rows = || (0..height).map(|row| (0..width).map(|column| (column, row)).collect::<Vec<_>>());
    let columns = (0..width).map(|column| (0..height).map(|row| (column, row)).collect::<Vec<_>>());
    let none = || CellSet::empty(terrain);

    let mut cramped = none();
    columns.for_each(|column| {
        gaps(&column, HIGHEST_CEILING, is_rock).into_iter().for_each(|gap| cramped.add(gap.iter().copied()))
    });
    rows()
        .for_each(|row| gaps(&row, WIDEST_SHAFT, is_rock).into_iter().for_each(|gap| cramped.add(gap.iter().copied())));
    // So is the air where a shaft comes down into a tunnel.
    for row in rows() {
        for gap in gaps(&row, WIDEST_SHAFT, |cell| cramped.has(cell) || is_rock(cell)) {
            if gap.iter().all(|&(column, row)| cramped.has((column, row - 1))) {
                cramped.add(gap.iter().copied());
            }
        }
    }

    let (mut caves, mut seen) = (none(), none());
    for start in rows().flatten().filter(|&cell| cramped.has(cell)) {
        let pocket = pocket_round(start, &cramped, &mut seen);
        let outline = || pocket.iter().flat_map(|&cell| neighbours(cell)).filter(|&cell| !cramped.has(cell));
        let open = outline().filter(|&cell| !is_rock(cell)).count();
        let (first, last) = pocket.iter().fold((width, 0), |(first, last), &(x, _)| (x.min(first), x.max(last)));
        if last - first + 1 >= SHORTEST_CAVE && open as f32 <= MAX_OPEN * outline().count() as f32 {
            caves.add(pocket);
        }
    }
    caves
}

/// Those of the cramped cells that are joined to this one, unless they have been seen.
fn pocket_round(start: CaveCell, cramped: &CellSet, seen: &mut CellSet) -> Vec<CaveCell> {
    let (mut found, mut pocket) = (Vec::from_iter((!seen.has(start)).then_some(start)), Vec::new());
    while let Some(cell) = found.pop() {
        if cramped.has(cell) && !seen.has(cell) {
            seen.add([cell]);
            pocket.push(cell);
            found.extend(neighbours(cell));
        }
    }
    pocket
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::scenarios::Game;

    #[test]
    fn a_tunnel_and_its_shaft_are_walled_but_not_a_pit_or_the_air_under_an_island() {
        let picture = "
            ........................
            .....##########.........
            ........................
            .@......................
            ........................
            ##..##############::####
            ##################::####
            ###::::::::::::::::::###
            ###::::::::::::::::::###
            ########################";
        let caves = find_caves(&Game::new(&picture.replace(':', "."), "").sim.level().terrain);
        for (row, glyphs) in (0..).zip(picture.split_whitespace()) {
            (0..)
                .zip(glyphs.chars())
                .for_each(|(column, glyph)| assert_eq!(caves.has((column, row)), glyph == ':', "{column}, {row}"));
        }
    }
}
