//! An hour that can all be rewound.

use std::sync::Arc;

use erstwhile::internals::{AxisValue, Button, Input, Level, Sim, Source};

pub const HOUR: u32 = 3600 * 60;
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

pub fn play() -> Sim {
    let level = Level::parse(&Source::new("hour", LEVEL)).expect("it is a level");
    let mut sim = Sim::new(Arc::new(level), Arc::default());
    let (mut dice, mut input) = (fastrand::Rng::with_seed(1), Input::default());
    for tick in 0..HOUR {
        if tick % 20 == 0 {
            input.move_x = AxisValue::new(dice.i8(-1..=1).into());
            input.held.set(Button::Jump, dice.bool());
        }
        sim.tick(input);
    }
    assert_eq!((sim.frames(), sim.world().entities.len()), (0..=HOUR, 11));
    sim
}
