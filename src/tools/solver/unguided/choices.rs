//! The moves that the unguided search tries from a state.

use super::novelty::{Novelty, contact};
use crate::game::input::Button;
use crate::game::level::{Clock, Power};
use crate::game::sim::{Mode, Sim};
use crate::game::time::TICKS_PER_SECOND;
use crate::game::world::powers::possess;
use crate::tools::solver::attempt::{has_footing, steered};
use crate::tools::solver::moves::{self, Move, Rewinding};

/// In ticks: a wait in the open, and one beside a thing or after a change, which is when long waits pay.
const SHORT_WAIT: u32 = 3 * TICKS_PER_SECOND / 2;
const LONG_WAIT: u32 = 12 * TICKS_PER_SECOND;
/// A wait in a world at rest, which makes an echo that stands still or lets a recall cool down.
const IDLE_WAIT: u32 = 4 * TICKS_PER_SECOND;
/// The ticks of rewind that are tried for an echo's sake, and for the sake of something that lasts.
const ECHO_REWIND: u32 = 6 * TICKS_PER_SECOND;
const LONG_REWIND: u32 = 15 * TICKS_PER_SECOND;

/// What the choice of moves depends on, beside the state itself.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub changed_what_lasts: bool,
    pub origin: Origin,
    pub is_a_new_situation: bool,
}

/// What led to a state.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Origin {
    #[default]
    Move,
    /// Part of a wait, whose rest has been tried already.
    Wait,
    /// A journey that went as near to something as the roadmap leads.
    Journey,
}

pub fn moves(sim: &Sim, novelty: &Novelty, occasion: Occasion) -> Vec<Move> {
    if sim.mode() == Mode::Dead {
        return rewinds(sim, novelty, occasion);
    }
    let mut moves = moves::exploring(sim);
    moves.extend((sim.level().is_for_two() && has_footing(sim)).then_some(Move::Switch));
    moves.extend(moves::can_use(sim).then_some(Move::Tap(Button::Use)));
    if sim.world().shared.possessed.is_some() && has_footing(sim) {
        moves.extend([(-1, -1), (0, -1), (1, -1), (-1, 1), (0, 1), (1, 1)].map(|(x, y)| Move::Aim(x, y)));
    }
    if has_footing(sim) && occasion.origin != Origin::Wait {
        let is_beside_a_thing = contact(sim).is_some();
        let idles = novelty.has(Power::Echo) || novelty.has(Power::Recall);
        let longest = if is_beside_a_thing || occasion.is_a_new_situation || occasion.origin == Origin::Journey {
            LONG_WAIT
        } else {
            SHORT_WAIT
        };
        let idle = if idles { IDLE_WAIT.min(longest) * (1 + u32::from(is_beside_a_thing)) } else { 0 };
        moves.push(Move::Linger { longest, idle });
    }
    for &power in &novelty.powers {
        let (world, in_own_body) = (sim.world(), sim.world().shared.possessed.is_none());
        let can_tap = match power {
            Power::Rewind => {
                moves.extend(rewinds(sim, novelty, occasion));
                false
            }
            // It comes of a rewind.
            Power::Echo => false,
            Power::Freeze | Power::Ring => in_own_body,
            Power::Recall => in_own_body && sim.player().1.recall.cooldown == 0.0,
            Power::Possess => !in_own_body || possess::candidate(world, sim.config()).is_some(),
        };
        moves.extend(power.button().filter(|_| can_tap).map(Move::Tap));
    }
    moves
}

fn rewinds(sim: &Sim, novelty: &Novelty, occasion: Occasion) -> Vec<Move> {
    let at = |multiple, longest| Rewinding { multiple, longest, x: 0, jumps: false };
    let (back, pause) = (at(1.0, LONG_REWIND), at(0.0, ECHO_REWIND));
    let mut rewinds = Vec::new();
    if !sim.playhead().is_rewinding() {
        // With nothing new that lasts, a rewind leads only where an earlier one would have.
        if occasion.changed_what_lasts || sim.players().any(|it| it.stands_on_anchor()) {
            rewinds.push(back);
            rewinds.extend(
                [at(moves::top_rewind_speed(sim), LONG_REWIND), pause]
                    .into_iter()
                    .filter(|_| novelty.has_immune_things),
            );
        } else if novelty.has(Power::Echo) && (has_footing(sim) || sim.mode() == Mode::Dead) {
            rewinds.push(at(1.0, ECHO_REWIND));
        }
    } else if novelty.has_immune_things {
        rewinds.push(pause);
        rewinds.push(if sim.playhead().multiple() > 0.0 { at(-1.0, ECHO_REWIND) } else { back });
    }
    // The keys still steer a player on an anchor, and an immune creature.
    if sim.playhead().is_rewinding() && (sim.own().is_anchored() || steered(sim).0.clock == Clock::Immune) {
        for x in [-1, 1] {
            rewinds.extend([back, pause].map(|rewind| Rewinding { x, ..rewind }));
        }
        rewinds.push(Rewinding { jumps: true, ..back });
    }
    rewinds.into_iter().map(Move::Rewind).collect()
}
