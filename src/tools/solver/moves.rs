//! The moves that a search strings together. Each is what a player thinks of as one act, such as a whole jump, so
//! that there are few states and the runs look like play.

use std::ops::ControlFlow;

use glam::Vec2;

use super::attempt::{Attempt, keys, steered};
use super::signature;
use crate::game::input::{Button, Input};
use crate::game::level::Tile;
use crate::game::sim::{Mode, Sim};
use crate::game::time::{Motion, ticks};
use crate::game::world::USE_REACH;
use crate::game::world::powers::ring;

/// How long a finger stays on a button, and off it before the next press.
pub const TAP: u32 = 5;
/// These are in the ticks of whoever is steered, which the ring stretches.
const FULL_JUMP: u8 = 32;
const HOP: u8 = 9;
const FLIGHT: u8 = 64;
const SHORTEST_STRIDE: f32 = 4.0;
const LONGEST_STRIDE: f32 = 14.0;
/// A wait looks at the world this often, for this long at most.
const GLANCE: u32 = 10;
const LINGERING: u32 = 180;
const LONGEST_PAUSE: u32 = 360;
const LONGEST_MOVE: u32 = 900;
/// A sudden rise faster than this is a bounce or a throw, after which there is a new choice to make.
const THROWN: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    /// To the next half tile.
    Walk(i8),
    Climb(i8),
    /// Until something has changed.
    Wait,
    Fly(Airtime),
    /// For a good while, whatever happens.
    Linger,
    Tap(Button),
    /// At this multiple, as far as it goes.
    Rewind(f32),
}

/// Time in the air, until a landing, a bounce or a ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Airtime {
    /// The jump button is down from the first of these ticks to the second.
    jump: (u8, u8),
    /// The direction held before and after the turn.
    steer: (i8, i8),
    turn: u8,
    longest: u8,
}

impl Airtime {
    fn straight(x: i8, jump: u8) -> Self {
        Self { jump: (0, jump), steer: (x, x), turn: 0, longest: FLIGHT }
    }

    /// The ways to go in one direction: all the way, stopping short, rising first, and round an overhang.
    fn towards(x: i8, jump: u8) -> impl Iterator<Item = Self> {
        let turns = [((x, x), 0), ((x, 0), 32), ((x, 0), 22), ((x, 0), 12), ((0, x), 12), ((0, x), 22), ((x, -x), 13)];
        turns.into_iter().map(move |(steer, turn)| Self { steer, turn, ..Self::straight(x, jump) })
    }
}

/// The moves that ordinary play is made of.
pub fn plain(sim: &Sim) -> Vec<Move> {
    let ((body, legs), mut moves) = (steered(sim), Vec::new());
    let (footed, jump_is_down) = (body.is_grounded() || legs.climbing, sim.input().held.has(Button::Jump));
    if footed {
        moves.extend([Move::Walk(1), Move::Walk(-1), Move::Wait]);
    } else {
        let jump = if jump_is_down && body.vel.y < 0.0 { FULL_JUMP } else { 0 };
        let flights = Airtime::towards(1, jump).chain(Airtime::towards(-1, jump));
        moves.extend(flights.chain([Airtime::straight(0, jump)]).map(Move::Fly));
    }
    if (footed || legs.coyote > 0.0) && !jump_is_down {
        // Turning round is a move of its own.
        for x in [1, -1].into_iter().filter(|&x| f32::from(x) * body.vel.x >= 0.0) {
            moves.extend(Airtime::towards(x, FULL_JUMP).chain([Airtime::straight(x, HOP)]).map(Move::Fly));
        }
        moves.push(Move::Fly(Airtime::straight(0, FULL_JUMP)));
    }
    if is_at_ladder(sim, 0.0) || is_at_ladder(sim, body.half.y - 0.02) || is_at_ladder(sim, body.half.y + 0.1) {
        moves.extend([Move::Climb(-1), Move::Climb(1)]);
    }
    moves
}

/// The longest jump there is, for someone who has just run off an edge.
pub fn last_moment_jump(sim: &Sim) -> Option<Move> {
    let (body, legs) = steered(sim);
    let spare = (ticks(legs.coyote) as u8).checked_sub(2).filter(|_| !sim.input().held.has(Button::Jump))?;
    let jump = (spare, spare.saturating_add(FULL_JUMP));
    Some(Move::Fly(Airtime { jump, ..Airtime::straight(body.vel.x.signum() as i8, 0) }))
}

pub fn can_use(sim: &Sim) -> bool {
    let reach = steered(sim).0.rect().grown(USE_REACH);
    sim.world().entities.iter().any(|it| it.body.rect().overlaps(reach) && it.kind.is_usable())
}

fn is_at_ladder(sim: &Sim, below_centre: f32) -> bool {
    sim.level().terrain.tile_at(steered(sim).0.pos + Vec2::Y * below_centre) == Tile::Ladder
}

/// The keys that keep a flight going, or none on the ground.
pub fn coasting(sim: &Sim) -> Input {
    let (input, (body, legs)) = (sim.input(), steered(sim));
    let flying = !body.is_grounded() && !legs.climbing;
    let jump = input.held.has(Button::Jump).then_some(Button::Jump);
    if flying { keys(input.move_x.direction(), 0, jump) } else { Input::default() }
}

impl Move {
    /// Plays it to its end, or until `watch`, which sees every tick, breaks it off.
    pub fn play(self, run: &mut Attempt, mut watch: impl FnMut(&Attempt) -> ControlFlow<()>) {
        let (start, coast) = (*steered(&run.sim).0, coasting(&run.sim));
        let key = (self == Self::Wait).then(|| signature::of_the_present(&run.sim));
        let mut glimpsed = Vec::new();
        let mut age = 0.0;
        for tick in 1..=LONGEST_MOVE {
            let (was, was_at_ladder) = (*steered(&run.sim).0, is_at_ladder(&run.sim, 0.0));
            run.tick(self.input(&run.sim, age, tick, coast));
            let sim = &run.sim;
            if watch(run).is_break() || matches!(sim.mode(), Mode::Dead | Mode::Won) {
                return;
            }
            let (body, legs) = steered(sim);
            age += sim.playhead().velocity() * ring::rate_at(sim.world().shared.ring, body.pos, &sim.config().ring);
            let has_crossed =
                |axis: usize| signature::half_tile(body.pos[axis]) != signature::half_tile(start.pos[axis]);
            let has_strode = |axis| age >= LONGEST_STRIDE || (age >= SHORTEST_STRIDE && has_crossed(axis));
            let is_thrown = body.vel.y < -THROWN && body.vel.y < was.vel.y - THROWN;
            let has_left_the_ground = !body.is_grounded() && !legs.climbing;
            let is_over = match self {
                Self::Walk(_) => has_strode(0) || has_left_the_ground,
                Self::Climb(_) => has_strode(1),
                Self::Wait if tick % GLANCE == 0 => {
                    let is_still = glimpsed == *sim.world().entities;
                    glimpsed.clone_from(&sim.world().entities);
                    is_still || key != Some(signature::of_the_present(sim))
                }
                Self::Wait => has_left_the_ground,
                Self::Fly(flight) => {
                    let under_way = age > f32::from(flight.jump.0) + 2.0;
                    let meets_ladder = !was_at_ladder && is_at_ladder(sim, 0.0);
                    age >= flight.longest.into() || (under_way && (body.is_grounded() || is_thrown || meets_ladder))
                }
                Self::Linger => tick >= LINGERING,
                Self::Tap(_) => tick > TAP,
                Self::Rewind(0.0) => tick >= LONGEST_PAUSE,
                Self::Rewind(_) => sim.playhead().frame() == *sim.frames().start(),
            };
            let is_in_hand = sim.playhead().motion() == Motion::Playing && sim.player().1.recall.flight.is_none();
            if is_over && (is_in_hand || sim.playhead().is_rewinding()) {
                return;
            }
        }
    }

    fn input(self, sim: &Sim, age: f32, tick: u32, mut coast: Input) -> Input {
        match self {
            Self::Walk(x) => keys(x, 0, None),
            Self::Climb(y) => keys(0, y, None),
            Self::Wait | Self::Linger => Input::default(),
            Self::Rewind(multiple) => shuttling(sim, multiple, tick - 1),
            Self::Fly(Airtime { jump, steer, turn, .. }) => {
                let jumping = (f32::from(jump.0)..f32::from(jump.1)).contains(&age);
                keys(if age < turn.into() { steer.0 } else { steer.1 }, 0, jumping.then_some(Button::Jump))
            }
            Self::Tap(button) => {
                coast.held.set(button, tick <= TAP);
                coast
            }
        }
    }
}

/// Holds rewind, and taps up or down until its speed is this multiple. `tick` counts from the first call.
pub fn shuttling(sim: &Sim, multiple: f32, tick: u32) -> Input {
    const STROKE: u32 = 4;
    let present = if sim.playhead().is_rewinding() { sim.playhead().multiple() } else { 1.0 };
    let y = match (tick / STROKE % 2, tick % STROKE) {
        (0, _) => 0,
        (_, 0) => i8::from(multiple > present) - i8::from(multiple < present),
        _ => sim.input().move_y.direction(),
    };
    keys(0, y, [Button::Rewind])
}
