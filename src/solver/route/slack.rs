//! Whether a move forgives a press that is a little early or late.

use crate::sim::{Mode, Sim};
use crate::solver::hand::{Press, presses};
use crate::solver::run::{Run, steered};
use crate::solver::signature;

/// Each press is tried this many ticks early and late.
pub const SLIP: u32 = 5;
/// A slipped move may end this many ticks off time, and this far off in tiles.
const LEEWAY: u32 = 14;
const NEAR: glam::Vec2 = glam::Vec2::new(1.3, 0.7);

/// Counts the slips that spoil the part of `run` from the tick `from` on, and the ticks that it took to find out.
/// `earlier` is the same run a little before `from`, and `is_good` is asked of the end beside its being the same.
pub fn spoiling_slips(earlier: &Run, from: u32, run: &Run, is_good: impl Fn(&Sim) -> bool) -> (u32, u32) {
    let (script, (aim, aim_legs), settings) = (&run.script, steered(&run.sim), signature::of_settings(&run.sim));
    let is_alike = |sim: &Sim| {
        let (body, legs) = steered(sim);
        let footing = (body.is_grounded() || !aim.is_grounded()) && (legs.climbing || !aim_legs.climbing);
        footing
            && (body.pos - aim.pos).abs().cmple(NEAR).all()
            && signature::of_settings(sim) == settings
            && is_good(sim)
    };
    let (mut spoiling, mut ticks) = (0, 0);
    for Press { tick: at, control, before, after } in presses(script).filter(|press| press.tick >= from) {
        for (span, held) in [(at.saturating_sub(SLIP)..at, after), (at..at + SLIP, before)] {
            let mut sim = earlier.sim.clone();
            let mut trial = (earlier.script.end..script.end + LEEWAY).map_while(|tick| {
                let input = script.at(tick);
                sim.tick(if span.contains(&tick) { control.copied(held, input) } else { input });
                ticks += 1;
                let is_due = tick + 1 >= span.end && tick + LEEWAY >= script.end;
                (sim.mode() != Mode::Dead).then(|| is_due && is_alike(&sim))
            });
            spoiling += u32::from(!trial.any(|alike| alike));
        }
    }
    (spoiling, ticks)
}
