//! An hour that can all be rewound.

use std::sync::Arc;

use erstwhile::internals::{AxisValue, Button, History, Input, Level, Sim, Source};

use crate::{HEAP, median, time};

const HOUR: u32 = 3600 * 60;
const RESTORES: usize = 1000;
/// Ten things that never stop, out of the player's way.
const LEVEL: &str = "
window = 3600
map = '''
.A......B......C......D.........
................................
................................
................................
#..w....#..w..#....w...#...w....
################################
................................
................................
................................
.....h...........#.....h........
################################
................................
................................
................................
................................
..............@.................
################################
'''
platform.a = { glyph = 'A', path = [[4, 0]], speed = 1.7 }
platform.b = { glyph = 'B', path = [[3, 2]], speed = 2.3 }
platform.c = { glyph = 'C', path = [[0, 2], [4, 2]], speed = 3.1 }
platform.d = { glyph = 'D', path = [[6, 1]], speed = 2.9 }
hopper.frog = { glyph = 'h', pause = 0 }
";

pub fn hour() {
    let level = Level::parse(&Source::new("hour", LEVEL)).expect("it is a level");
    let mut sim = Sim::new(Arc::new(level), Arc::default());
    // A twin of the game's own history, which a rewind could only reach by going through it.
    let (mut history, mut shown) = (History::new(sim.world()), sim.world().clone());
    let (mut dice, mut input) = (fastrand::Rng::with_seed(1), Input::default());
    for tick in 0..HOUR {
        if tick % 20 == 0 {
            input.move_x = AxisValue::new(dice.i8(-1..=1).into());
            input.held.set(Button::Jump, dice.bool());
        }
        sim.tick(input);
        history.record(sim.world(), HOUR, &sim.config().recall);
    }
    assert_eq!((sim.frames(), sim.world().entities.len()), (0..=HOUR, 11));
    let restores: Vec<f64> =
        (0..RESTORES).map(|_| time(|| history.show(dice.u32(..HOUR), false, &mut shown))).collect();
    let held = HEAP.allocated();
    drop(sim);
    let megabytes = (held - HEAP.allocated()) as f64 / 1e6;
    let slowest = restores.iter().copied().fold(0.0, f64::max);
    println!("An hour of play among ten moving things: {megabytes:.1} MB");
    println!("  a frame at random is restored in {:.0} µs at the median, {slowest:.0} µs at worst", median(restores));
}
