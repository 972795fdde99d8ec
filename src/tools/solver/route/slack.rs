//! Whether a move forgives a press that is a little early or late.

use glam::Vec2;

use crate::game::sim::{Mode, Sim};
use crate::tools::solver::attempt::{Attempt, Press, steered};
use crate::tools::solver::signature;

/// Each press is tried this many ticks early and late.
pub const WIDE_SLIP: u32 = 6;
/// What a slip of so many ticks costs if it spoils the move. The narrow one is tried only if the wide one does.
const SLIPS: [(u32, f32); 2] = [(WIDE_SLIP, 60.0), (3, 150.0)];
/// A slipped move may end this many ticks off time, and this far off in tiles.
const LEEWAY: u32 = 14;
const NEAR: Vec2 = Vec2::new(1.3, 0.7);

/// Gives the cost of the slips that spoil `run` from the tick `from` on, and the ticks that it took to find out.
/// `earlier` is the same run a little before `from`, and `is_good` is asked of the end beside its being the same.
pub fn risk(earlier: &Attempt, from: u32, run: &Attempt, is_good: impl Fn(&Sim) -> bool) -> (f32, u32) {
    let (script, (aim, aim_legs), settings) = (&run.script, steered(&run.sim), signature::of_settings(&run.sim));
    let is_alike = |sim: &Sim| {
        let (body, legs) = steered(sim);
        let footing = (body.is_grounded() || !aim.is_grounded()) && (legs.climbing || !aim_legs.climbing);
        footing
            && (body.pos - aim.pos).abs().cmple(NEAR).all()
            && signature::of_settings(sim) == settings
            && is_good(sim)
    };
    let mut ticks = 0;
    let mut spoils = |press: Press, late: bool, slip: u32| {
        let (span, held) = press.moved_by(if late { slip as i32 } else { -(slip as i32) });
        let mut sim = earlier.sim.clone();
        sim.look_from(run.sim.own().seat);
        let mut trial = (earlier.script.end..script.end + LEEWAY).map_while(|tick| {
            let input = script.at(tick);
            sim.tick(if span.contains(&tick) { press.copied(held, input) } else { input });
            ticks += 1;
            let is_due = tick + 1 >= span.end && tick + LEEWAY >= script.end;
            (sim.mode() != Mode::Dead).then(|| is_due && is_alike(&sim))
        });
        !trial.any(|alike| alike)
    };
    let mut risk = 0.0;
    for press in script.presses().filter(|press| press.tick >= from) {
        for late in [false, true] {
            risk += SLIPS.iter().take_while(|(slip, _)| spoils(press, late, *slip)).map(|(_, cost)| cost).sum::<f32>();
        }
    }
    (risk, ticks)
}
