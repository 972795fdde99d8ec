//! The moves that a search strings together. Each is what a player thinks of as one act, such as a whole jump, so
//! that there are few states and the runs look like play.

use std::ops::ControlFlow;

use glam::Vec2;

use super::attempt::{Attempt, has_footing, hovers, keys, steered};
use super::signature;
use crate::game::input::{Button, Input};
use crate::game::level::Tile;
use crate::game::sim::{Mode, Sim};
use crate::game::time::{Motion, ticks};
use crate::game::world::powers::ring;
use crate::game::world::{Entity, USE_REACH};

/// How long a finger stays on a button, and off it before the next press.
pub const TAP: u32 = 5;
/// These are in the ticks of whoever is steered, which the ring stretches.
const FULL_JUMP: u8 = 32;
const HOP: u8 = 9;
const FLIGHT: u8 = 64;
const SHORTEST_STRIDE: f32 = 4.0;
const LONGEST_STRIDE: f32 = 14.0;
/// A wait looks at the world this often, for this long at most.
const WAIT_STEP: u32 = 10;
/// A run or a long climb ends after this many ticks, unless it is pushing something.
const LONGEST_RUN: f32 = 60.0;
const LONGEST_PUSH: f32 = 300.0;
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
    /// Walks or climbs on for a second, or until it meets a wall or an edge.
    Run(i8),
    Scale(i8),
    /// Waits for up to `longest` ticks, but only for `idle` once the world is at rest.
    Linger {
        longest: u32,
        idle: u32,
    },
    Tap(Button),
    /// Presses use with these directions held, which aims a possessed creature's shot.
    Aim(i8, i8),
    Rewind(Rewinding),
    /// Lets go of the keys, and turns to the other player.
    Switch,
}

/// Rewind held at one speed, until it can go no further or `longest` ticks have passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rewinding {
    /// Negative forwards, and 0 for a pause.
    pub multiple: f32,
    pub longest: u32,
    /// The keys for someone whom the rewind leaves live.
    pub x: i8,
    pub jumps: bool,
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
    if hovers(sim) {
        return vec![Move::Walk(1), Move::Walk(-1), Move::Climb(-1), Move::Climb(1), Move::Wait];
    }
    let ((body, legs), mut moves) = (steered(sim), Vec::new());
    let (footed, jump_is_down) = (has_footing(sim), sim.input().held.has(Button::Jump));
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

/// The same with longer strides, which pass many states for the price of one, and with a few more jumps.
pub fn exploring(sim: &Sim) -> Vec<Move> {
    let lengthened = plain(sim).into_iter().filter(|&it| it != Move::Wait).map(|it| match it {
        Move::Walk(x) => Move::Run(x),
        Move::Climb(y) => Move::Scale(y),
        other => other,
    });
    let (speed, can_jump) =
        (steered(sim).0.vel.x, has_footing(sim) && !hovers(sim) && !sim.input().held.has(Button::Jump));
    let back = -speed.signum() as i8;
    let turning =
        [Airtime::straight(back, FULL_JUMP), Airtime { steer: (0, back), turn: 16, ..Airtime::straight(0, FULL_JUMP) }];
    lengthened
        .chain(turning.map(Move::Fly).into_iter().filter(|_| can_jump && speed != 0.0))
        .chain(last_moment_jump(sim))
        .collect()
}

/// The longest jump there is, for someone who has just run off an edge.
fn last_moment_jump(sim: &Sim) -> Option<Move> {
    let (body, legs) = steered(sim);
    let spare = (ticks(legs.coyote) as u8).checked_sub(2).filter(|_| !sim.input().held.has(Button::Jump))?;
    let jump = (spare, spare.saturating_add(FULL_JUMP));
    Some(Move::Fly(Airtime { jump, ..Airtime::straight(body.vel.x.signum() as i8, 0) }))
}

pub fn is_in_reach_of_use(entity: &Entity, sim: &Sim) -> bool {
    entity.kind.is_usable() && entity.body.rect().overlaps(steered(sim).0.rect().grown(USE_REACH))
}

/// With nothing in reach, a possessed creature may still charge or shoot.
pub fn can_use(sim: &Sim) -> bool {
    sim.world().shared.possessed.is_some() || sim.world().entities.iter().any(|it| is_in_reach_of_use(it, sim))
}

fn is_at_ladder(sim: &Sim, below_centre: f32) -> bool {
    let point = steered(sim).0.pos + Vec2::Y * below_centre;
    let is_there = |it: &Entity| it.body.rect().distance_to(point) == 0.0 && it.kind.is_climbable();
    sim.level().terrain.tile_at(point) == Tile::Ladder || sim.world().entities.iter().any(is_there)
}

/// The keys that keep a flight going, or none on the ground.
pub fn coasting(sim: &Sim) -> Input {
    let input = sim.input();
    let jump = input.held.has(Button::Jump).then_some(Button::Jump);
    if has_footing(sim) { Input::default() } else { keys(input.move_x.direction(), 0, jump) }
}

impl Move {
    /// Plays it to its end, or until `watch`, which sees every tick, breaks it off.
    pub fn play(self, run: &mut Attempt, mut watch: impl FnMut(&Attempt) -> ControlFlow<()>) {
        if self == Self::Switch {
            run.take_seat(run.sim.own().seat.other(), Input::default());
        }
        let (start, coast) = (*steered(&run.sim).0, coasting(&run.sim));
        let key = (self == Self::Wait).then(|| signature::of_the_present(&run.sim));
        let mut last_seen = Vec::new();
        let mut is_at_rest = |sim: &Sim| {
            let is_same = last_seen == *sim.world().entities;
            last_seen = sim.world().entities.to_vec();
            is_same
        };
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
            let has_left_the_ground = !has_footing(sim);
            let is_blocked = age >= SHORTEST_STRIDE && body.pos == was.pos && !legs.pushing;
            let is_over = match self {
                Self::Run(_) => {
                    has_left_the_ground || is_blocked || age >= if legs.pushing { LONGEST_PUSH } else { LONGEST_RUN }
                }
                Self::Scale(_) => {
                    is_blocked || age >= LONGEST_RUN || (age >= SHORTEST_STRIDE && !legs.climbing && !hovers(sim))
                }
                Self::Walk(_) => has_strode(0) || has_left_the_ground,
                Self::Climb(_) => has_strode(1),
                Self::Wait if tick % WAIT_STEP == 0 => is_at_rest(sim) || key != Some(signature::of_the_present(sim)),
                Self::Linger { longest, idle } if tick % WAIT_STEP == 0 => {
                    (is_at_rest(sim) && tick >= idle) || tick >= longest
                }
                Self::Wait | Self::Linger { .. } => has_left_the_ground,
                Self::Fly(flight) => {
                    let under_way = age > f32::from(flight.jump.0) + 2.0;
                    let meets_ladder = !was_at_ladder && is_at_ladder(sim, 0.0);
                    age >= flight.longest.into() || (under_way && (body.is_grounded() || is_thrown || meets_ladder))
                }
                Self::Tap(_) | Self::Aim(..) | Self::Switch => tick > TAP,
                Self::Rewind(rewinding) => tick >= rewinding.longest || rewinding.is_over(sim, tick),
            };
            let is_in_control = sim.playhead().motion() == Motion::Playing && sim.player().1.recall.flight.is_none();
            if is_over && (is_in_control || sim.playhead().is_rewinding()) {
                return;
            }
        }
    }

    fn input(self, sim: &Sim, age: f32, tick: u32, mut coast: Input) -> Input {
        match self {
            Self::Walk(x) | Self::Run(x) => keys(x, 0, None),
            Self::Climb(y) | Self::Scale(y) => keys(0, y, None),
            Self::Wait | Self::Linger { .. } | Self::Switch => Input::default(),
            Self::Rewind(Rewinding { multiple, x, jumps, .. }) => {
                let y = shuttling(sim, multiple, tick - 1).move_y.direction();
                keys(x, y, [Button::Rewind].into_iter().chain((jumps && tick <= TAP).then_some(Button::Jump)))
            }
            Self::Fly(Airtime { jump, steer, turn, .. }) => {
                let jumping = (f32::from(jump.0)..f32::from(jump.1)).contains(&age);
                keys(if age < turn.into() { steer.0 } else { steer.1 }, 0, jumping.then_some(Button::Jump))
            }
            Self::Aim(x, y) if tick <= TAP => keys(x, y, [Button::Use]),
            Self::Aim(..) => Input::default(),
            Self::Tap(button) => {
                coast.held.set(button, tick <= TAP);
                coast
            }
        }
    }
}

impl Rewinding {
    fn is_over(self, sim: &Sim, tick: u32) -> bool {
        let (playhead, frames) = (sim.playhead(), sim.frames());
        let end = if self.multiple > 0.0 { frames.start() } else { frames.end() };
        let is_at_the_end =
            self.multiple != 0.0 && playhead.multiple() * self.multiple > 0.0 && playhead.frame() == *end;
        let is_walking = self.x != 0 && sim.own().is_anchored();
        (is_at_the_end && !is_walking) || (self.x != 0 && tick >= 2 * LONGEST_RUN as u32)
    }
}

/// The highest of a rewind's speeds that the level allows.
pub fn top_rewind_speed(sim: &Sim) -> f32 {
    let fastest = sim.level().fastest_rewind.unwrap_or(f32::INFINITY);
    [8.0, 4.0, 2.0].into_iter().find(|&multiple| multiple <= fastest).unwrap_or(1.0)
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
