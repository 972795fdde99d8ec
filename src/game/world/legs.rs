//! Running, jumping, climbing and pushing, for the player and every creature.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::footing::{FOOTING, lift_under, settle};
use super::gait::{Gait, Lift};
use super::{Body, CueKind, Ground, Id, Step};
use crate::common::easing::approach;
use crate::game::input::Button;
use crate::game::level::Clock;
use crate::game::level::spec::Facing;
use crate::game::physics::{Axis, Hit, Solid, Space};
use crate::game::time::count_down;

/// The highest lip that is walked over.
const STEP_UP: f32 = 0.15;
/// The most speed that a platform passes on, sideways and upwards.
const MAX_MOMENTUM: Vec2 = Vec2::new(12.0, 6.0);
/// The same for a plank, whose tip may be a catapult's.
const MAX_PLANK_MOMENTUM: Vec2 = Vec2::new(12.0, 25.0);
/// A plank that rises at the first speed, and loses the second at once, throws its rider.
const THROWING_SPEED: f32 = 7.0;
const THROWING_JOLT: f32 = 2.0;
/// The highest end of a plank that is walked on to: a little more than its thickness.
const PLANK_STEP: f32 = 0.4;
/// A slower landing than this makes no sound and no dust.
const SOFT_LANDING: f32 = 4.0;
/// Corner correction tries offsets this far apart.
const CORNER_PROBE: f32 = 0.05;
/// Tiles between footsteps, between rungs and between scrapes.
const PACES: [(CueKind, f32); 3] = [(CueKind::Step, 1.5), (CueKind::Climb, 0.6), (CueKind::Scrape, 0.8)];

/// What its owner wants of a pair of legs on one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    pub run: f32,
    pub climb: i8,
    pub jump_pressed: bool,
    pub jump_held: bool,
}

impl Intent {
    pub fn of_player(steered: &Body, step: &Step) -> Self {
        let input = step.cx.inputs[steered.seat()];
        Self {
            run: input.move_x.value(),
            climb: input.move_y.direction(),
            jump_pressed: step.cx.pressed[steered.seat()].has(Button::Jump),
            jump_held: input.held.has(Button::Jump),
        }
    }
}

/// How a move ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moved {
    Freely,
    IntoAWall,
    Crushed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Legs {
    pub facing: Facing,
    pub climbing: bool,
    pub pushing: bool,
    pub lift: Lift,
    /// Tiles walked or climbed, which drives the animation. It wraps at [`Self::STRIDE_WRAP`].
    pub stride: f32,
    /// How far its own effort took it along x on the last tick.
    pub stepped: f32,
    /// Runs down from [`Self::SQUASH_TIME`] after a hard landing.
    pub squash: f32,
    /// The velocity of what it stands on, or in the air what it has kept of that.
    pub momentum: Vec2,
    /// How far it has come down since it last rose or stood.
    pub fallen: f32,
    pub coyote: f32,
    pub buffer: f32,
    /// How fast it came down, if it landed on its last tick. A plank feels the blow.
    pub landed: f32,
}

impl Legs {
    pub const SQUASH_TIME: f32 = 0.15;
    /// A whole number of every animation's cycle.
    pub const STRIDE_WRAP: f32 = 24.0;

    pub fn facing(facing: Facing) -> Self {
        Self { facing, ..Self::default() }
    }

    /// Leaves the ground at this velocity, which the jump button cannot change.
    pub(super) fn launch(&mut self, body: &mut Body, velocity: Vec2) {
        (body.vel, body.ground) = (velocity, Ground::Air);
        *self = Self { facing: self.facing, stride: self.stride, stepped: self.stepped, ..Self::default() };
    }

    pub(super) fn travel(&mut self, body: &mut Body, intent: Intent, gait: &Gait, step: &mut Step) -> Moved {
        let dt = step.dt(body);
        if dt == 0.0 {
            return Moved::Freely;
        }
        self.landed = 0.0;
        self.take_momentum(body, dt, step);
        let fastest = body.vel.length() + self.momentum.length() + gait.speed + gait.jump_speed + gait.gravity * dt;
        let Some(mut space) = step.jostle(body, 0.5 + gait.corner_correction + 2.0 * fastest * dt) else {
            return Moved::Crushed;
        };
        if space.solids_around(body.rect()).next().is_some() {
            step.hemmed_in.push(body.id);
        }
        if self.climbing {
            self.ride_ladder(body, dt, step);
        }
        if !body.is_grounded() && body.vel.y == 0.0 && !self.climbing {
            self.find_ground(body, FOOTING / 4.0, &space);
        }
        let start = body.pos;
        self.facing = self.facing.towards(intent.run);
        self.squash = count_down(self.squash, dt);
        self.take_ladder(body, intent, gait, step);
        self.jump(body, intent, gait, dt, step);
        space.climbing = self.climbing;
        space.solids.retain(|solid| !(self.climbing && step.is_ladder(Id(solid.owner))));
        let wall = self.run(body, intent, gait, dt, &space, step);
        self.push(body, wall, intent, gait, step);
        if self.climbing {
            self.climb(body, intent, gait, dt, &space);
        } else if !body.is_grounded() {
            self.fly(body, gait, dt, &space, step);
        } else if !self.find_ground(body, (body.pos.x - start.x).abs() + FOOTING, &space) {
            (body.ground, self.coyote, self.momentum.y) = (Ground::Air, gait.coyote_time, self.momentum.y.min(0.0));
        }
        self.pace(body, body.pos - start, step);
        if wall.is_some() { Moved::IntoAWall } else { Moved::Freely }
    }

    fn take_momentum(&mut self, body: &mut Body, dt: f32, step: &Step) {
        if body.is_grounded() {
            // Each of these moves by someone's legs, and would double the reach of a jump.
            let is_walked = |clock| matches!(clock, Clock::Place | Clock::Echo | Clock::Player | Clock::Player2);
            let lends = |owner| !step.clock_that_moves(Id(owner)).is_none_or(is_walked);
            let support = step.support(body).filter(|solid| lends(solid.owner));
            let is_plank = support.is_some_and(|solid| solid.incline.is_some());
            let (most, was) = (if is_plank { MAX_PLANK_MOMENTUM } else { MAX_MOMENTUM }, self.momentum);
            self.momentum = (support.map_or(Vec2::ZERO, |solid| solid.moved) / dt).clamp(-most, most);
            // A plank that has only been frozen throws nobody.
            let is_playing = |solid: Solid| {
                step.world
                    .get(Id(solid.owner))
                    .is_some_and(|it| step.gives_way(it) && step.rate(&it.body) >= it.body.rate)
            };
            if is_plank
                && was.y < -THROWING_SPEED
                && self.momentum.y > was.y + THROWING_JOLT
                && support.is_some_and(is_playing)
            {
                step.carry(body, self.momentum * dt, |_| true);
                self.launch(body, Vec2::new(body.vel.x, was.y));
                self.momentum.x = was.x;
            }
        }
    }

    fn ride_ladder(&mut self, body: &mut Body, dt: f32, step: &Step) {
        let Some(ladder) = step.ladder_held(body) else { return };
        let moved = step.moved(&ladder.body);
        step.carry(body, moved, |other| !other.kind.is_climbable());
        if step.clock_that_moves(ladder.body.id) != Some(Clock::Place) {
            self.momentum = (moved / dt).clamp(-MAX_MOMENTUM, MAX_MOMENTUM);
        }
    }

    fn take_ladder(&mut self, body: &mut Body, intent: Intent, gait: &Gait, step: &Step) {
        if intent.climb == 0 && !self.climbing {
            return;
        }
        let ladder_at = |y: f32| step.rungs_at(Vec2::new(body.pos.x, y)).is_some();
        let feet = body.rect().max.y;
        let beside = ladder_at(body.pos.y) || ladder_at(feet - FOOTING / 4.0);
        let below = ladder_at(feet + FOOTING);
        let wants = match intent.climb {
            -1 => beside,
            1 => below || (beside && !body.is_grounded()),
            _ => false,
        };
        // Not on the way up a jump, or holding up would catch the ladder that it leaves.
        if wants && gait.climb_speed > 0.0 && !self.climbing && body.vel.y >= -gait.climb_speed {
            self.launch(body, Vec2::ZERO);
            self.climbing = true;
        } else if self.climbing && !beside && !(below && intent.climb > 0) {
            (self.climbing, self.coyote, body.vel.y) = (false, gait.coyote_time, 0.0);
        }
    }

    fn jump(&mut self, body: &mut Body, intent: Intent, gait: &Gait, dt: f32, step: &mut Step) {
        let wants = intent.jump_pressed || self.buffer > 0.0;
        let can = body.is_grounded() || self.climbing || self.coyote > 0.0;
        self.buffer = if intent.jump_pressed { gait.jump_buffer } else { count_down(self.buffer, dt) };
        self.coyote = count_down(self.coyote, dt);
        if wants && can {
            let momentum = self.momentum;
            self.launch(body, Vec2::new(body.vel.x, momentum.y.min(0.0) - gait.jump_speed));
            (self.lift, self.momentum.x) = (Lift::Held, momentum.x);
            step.cue_at(CueKind::Jump, body, feet(body), 1.0);
        }
        if self.lift == Lift::Held && !intent.jump_held {
            self.lift = Lift::Released;
        }
    }

    fn run(
        &mut self,
        body: &mut Body,
        intent: Intent,
        gait: &Gait,
        dt: f32,
        space: &Space,
        step: &Step,
    ) -> Option<Hit> {
        let footed = body.is_grounded() || self.climbing;
        let acceleration = if footed { gait.ground_acceleration } else { gait.air_acceleration };
        let top_speed = if self.climbing { gait.climb_speed } else { gait.speed };
        let was = body.vel.x;
        body.vel.x = approach(was, intent.run * top_speed, acceleration * dt);
        if !footed && intent.run * self.momentum.x < 0.0 {
            self.momentum.x = approach(self.momentum.x, 0.0, acceleration * dt);
        }
        let mut own = (was + body.vel.x) / 2.0 * dt;
        if self.climbing && intent.run == 0.0 && intent.climb != 0 {
            let rungs =
                [0.0, body.half.y + FOOTING].into_iter().find_map(|down| step.rungs_at(body.pos + Vec2::Y * down));
            own = approach(body.pos.x, rungs.unwrap_or(body.pos.x.floor() + 0.5), gait.climb_speed * dt) - body.pos.x;
        }
        let wanted = own + if footed { 0.0 } else { self.momentum.x * dt };
        let lip = match body.is_grounded() {
            true => STEP_UP,
            false if body.vel.y >= 0.0 => gait.ledge_forgiveness,
            false => 0.0,
        };
        let (mut rect, from) = (body.rect(), body.pos.x);
        let wall = space.walk(&mut rect, wanted, lip);
        let plank_lip = if body.is_grounded() { PLANK_STEP } else { lip };
        let wall = wall.or(space.keep_above_planks(body.rect(), &mut rect, plank_lip).filter(|_| wanted != 0.0));
        body.move_to(rect);
        self.stepped = if wall.is_some() { own * ((body.pos.x - from) / wanted).clamp(0.0, 1.0) } else { own };
        if wall.is_some() {
            (body.vel.x, self.momentum.x) = (0.0, 0.0);
        }
        wall
    }

    fn push(&mut self, body: &mut Body, wall: Option<Hit>, intent: Intent, gait: &Gait, step: &mut Step) {
        let velocity = intent.run * gait.push_speed;
        self.pushing = wall.is_some() && body.is_grounded() && velocity != 0.0;
        let Some(owner) = wall.and_then(|wall| wall.owner).filter(|_| self.pushing) else { return };
        let push = |other: &mut super::Entity, step: &mut Step| {
            let ahead = (other.body.pos.x - body.pos.x) * velocity > 0.0;
            ahead && !step.is_still(&other.body) && other.kind.on_push(&mut other.body, velocity)
        };
        if step.edit(Id(owner), push) == Some(true) {
            body.vel.x = velocity;
        }
    }

    fn climb(&mut self, body: &mut Body, intent: Intent, gait: &Gait, dt: f32, space: &Space) {
        body.vel.y = f32::from(intent.climb) * gait.climb_speed;
        let mut rect = body.rect();
        let hit = space.slide(&mut rect, Axis::Y, body.vel.y * dt);
        body.move_to(rect);
        if let Some(floor) = hit.filter(|_| intent.climb > 0) {
            self.climbing = false;
            settle(body, floor, space);
        }
    }

    fn fly(&mut self, body: &mut Body, gait: &Gait, dt: f32, space: &Space, step: &mut Step) {
        let distance = gait.fall(&mut body.vel.y, self.lift, dt);
        if distance < 0.0 && space.sweep(body.rect(), Axis::Y, distance).is_some() {
            self.round_corner(body, distance, gait, space);
        }
        let (mut rect, from) = (body.rect(), body.pos.y);
        let hit = space.slide(&mut rect, Axis::Y, distance);
        if distance > 0.0 && hit.is_none() {
            space.keep_above_planks(body.rect(), &mut rect, 0.0);
        }
        body.move_to(rect);
        self.fallen = if distance > 0.0 { self.fallen + body.pos.y - from } else { 0.0 };
        match hit {
            Some(floor) if distance > 0.0 => {
                if body.vel.y > SOFT_LANDING {
                    self.squash = Self::SQUASH_TIME;
                    let kind = if body.id.is_player() { CueKind::Land } else { CueKind::Thud };
                    let weight = if body.id.is_player() { 1.0 } else { 0.4 };
                    step.cue_at(kind, body, feet(body), weight * (body.vel.y / gait.fall_speed).min(1.0));
                }
                self.landed = body.vel.y;
                self.land(body, floor, space);
            }
            Some(_ceiling) => (body.vel.y, self.lift) = (body.vel.y.max(0.0), Lift::None),
            None => {}
        }
    }

    /// Slips a head that only just clips a corner round it, but never against the way it is running.
    fn round_corner(&mut self, body: &mut Body, rise: f32, gait: &Gait, space: &Space) {
        let probes = (gait.corner_correction / CORNER_PROBE).round() as u32;
        let offsets = (1..=probes).flat_map(|probe| [1.0, -1.0].map(|side| side * probe as f32 * CORNER_PROBE));
        let clears = |offset: &f32| {
            offset * body.vel.x >= 0.0
                && space.sweep(body.rect(), Axis::X, *offset).is_none()
                && space.sweep(body.rect().shifted(Vec2::X * offset), Axis::Y, rise).is_none()
        };
        if let Some(offset) = offsets.into_iter().find(clears) {
            body.pos.x += offset;
            self.stepped += offset;
        }
    }

    /// Keeps the feet on ground that is no more than `depth` below, as down a slope.
    fn find_ground(&mut self, body: &mut Body, depth: f32, space: &Space) -> bool {
        let floor = lift_under(body, space).or_else(|| space.sweep(body.rect(), Axis::Y, depth));
        if let Some(floor) = floor {
            body.pos.y += floor.distance;
            self.land(body, floor, space);
        }
        floor.is_some()
    }

    fn land(&mut self, body: &mut Body, floor: Hit, space: &Space) {
        settle(body, floor, space);
        (self.lift, self.fallen, self.coyote) = (Lift::None, 0.0, 0.0);
    }

    fn pace(&mut self, body: &Body, moved: Vec2, step: &mut Step) {
        let (distance, (cue, pace)) = match (self.climbing, self.pushing) {
            (true, _) => (moved.length(), PACES[1]),
            _ if !body.is_grounded() => return,
            (_, true) => (moved.x.abs(), PACES[2]),
            _ => (moved.x.abs(), PACES[0]),
        };
        let stride = self.stride + distance;
        if body.id.is_player() && (stride / pace) as u32 != (self.stride / pace) as u32 {
            step.cue_at(cue, body, feet(body), 1.0);
        }
        self.stride = stride % Self::STRIDE_WRAP;
    }
}

fn feet(body: &Body) -> Vec2 {
    body.pos + Vec2::Y * body.half.y
}
