//! What all creatures have in common: health, death, being thrown and being possessed.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::input::Button;
use crate::game::level::spec::CreatureKeys;
use crate::game::physics::{Axis, launch_speed};
use crate::game::time::count_down;
use crate::game::world::footing::FOOTING;
use crate::game::world::gait::{Gait, Lift};
use crate::game::world::legs::{Intent, Moved};
use crate::game::world::powers::recall::Blast;
use crate::game::world::{Behaviour, Body, CueKind, Harm, Id, Legs, Solidity, Step, Summary};

const POSSESSED_SPEED: f32 = 4.5;
const POSSESSED_JUMP: f32 = 1.5;
const DEATH_HOP: Vec2 = Vec2::new(0.0, -7.0);
/// Seconds that the dead tumble for.
const TUMBLE_TIME: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub legs: Legs,
    pub health: f32,
    pub full_health: f32,
    /// Runs down from `mercy_time` after a hurt.
    pub mercy: f32,
    pub mercy_time: f32,
    /// The health that a stomp takes.
    stomp: f32,
    pub scale: f32,
    pub crown: bool,
    /// Seconds since death.
    pub dead_for: Option<f32>,
}

/// The part of a creature that differs by kind.
pub trait Mind {
    const FLIES: bool = false;

    fn parts(&self) -> &Creature;

    fn parts_mut(&mut self) -> &mut Creature;

    /// How high it jumps when possessed.
    fn jump_height(&self) -> f32 {
        POSSESSED_JUMP
    }

    /// Seconds until it next does something by itself.
    fn timer(&self) -> f32;

    /// Moves it for one tick as it would by itself.
    fn roam(&mut self, body: &mut Body, step: &mut Step) -> Moved;

    /// Moves it for one tick as the player's keys say.
    fn obey(&mut self, body: &mut Body, step: &mut Step) -> Moved {
        let jump_height = self.jump_height();
        self.parts_mut().run_possessed(body, jump_height, step)
    }

    /// The player, possessing it, presses `use` with nothing in reach.
    fn act(&mut self, _body: &mut Body, _step: &mut Step) {}

    /// A blast has given it this velocity.
    fn on_throw(&mut self, _velocity: Vec2) {}

    /// Which of a few things it is doing, for its summary.
    fn mood(&self) -> u8 {
        0
    }
}

impl Creature {
    /// Stands the body in its cell. `size` is its kind's usual one.
    pub(super) fn new(keys: CreatureKeys, size: Vec2, body: &mut Body) -> Self {
        let CreatureKeys { facing, health, scale, stomp, mercy, crown } = keys;
        body.stand(size * scale);
        let (legs, stomp) = (Legs::facing(facing), stomp.unwrap_or(f32::MAX));
        Self { legs, health, full_health: health, mercy: 0.0, mercy_time: mercy, stomp, scale, crown, dead_for: None }
    }

    pub(super) fn run_possessed(&mut self, body: &mut Body, jump_height: f32, step: &mut Step) -> Moved {
        let gait = Gait::of_possessed(&step.cx.config.movement, POSSESSED_SPEED, jump_height);
        self.legs.travel(body, Intent::of_player(body, step), &gait, step)
    }

    /// Walks on at this speed, turning at walls and, if it is wary, at edges and spikes.
    pub(super) fn pace(&mut self, body: &mut Body, speed: f32, wary: bool, step: &mut Step) -> Moved {
        if wary && speed > 0.0 && body.is_grounded() && self.faces_danger(body, step) {
            self.legs.facing = self.legs.facing.turned();
        }
        let intent = Intent { run: self.legs.facing.sign(), ..Intent::default() };
        let moved = self.legs.travel(body, intent, &Gait::of_creature(speed), step);
        if moved == Moved::IntoAWall && body.is_grounded() {
            self.legs.facing = self.legs.facing.turned();
        }
        moved
    }

    pub(super) fn would_die_of_a_stomp(&self) -> bool {
        self.stomp >= self.health && (self.mercy == 0.0 || self.stomp >= self.full_health)
    }

    pub(super) fn take_stomp(&mut self, body: &mut Body, step: &mut Step) {
        if self.would_die_of_a_stomp() {
            self.die(body, Vec2::ZERO, step);
        } else if self.stomp > 0.0 && self.mercy == 0.0 {
            self.wound(body, self.stomp, Vec2::ZERO, step);
        }
    }

    pub fn is_alive(&self) -> bool {
        self.dead_for.is_none()
    }

    fn die(&mut self, body: &mut Body, thrown: Vec2, step: &mut Step) {
        if self.crown {
            step.cue(CueKind::Roar, body);
        }
        (self.health, self.dead_for) = (0.0, Some(0.0));
        self.legs.launch(body, Vec2::new(thrown.x, thrown.y.min(DEATH_HOP.y)));
    }

    fn perish(&mut self, body: &mut Body, thrown: Vec2, step: &mut Step) {
        self.die(body, thrown, step);
        step.cue(CueKind::Stomp, body);
    }

    fn wound(&mut self, body: &mut Body, damage: f32, thrown: Vec2, step: &mut Step) {
        (self.health, self.mercy) = (self.health - damage, self.mercy_time);
        if self.health <= 0.0 {
            return self.perish(body, thrown, step);
        }
        step.cue(if self.crown { CueKind::Roar } else { CueKind::Yelp }, body);
        if thrown != Vec2::ZERO {
            self.legs.launch(body, thrown);
        }
    }

    /// Whether a step forwards would take it off an edge or into spikes.
    fn faces_danger(&self, body: &Body, step: &Step) -> bool {
        const LOOK_AHEAD: f32 = 0.15;
        let ahead = Vec2::X * self.legs.facing.sign();
        let toe = crate::common::geometry::Rect::around(body.pos + ahead * body.half.x, Vec2::new(0.02, body.half.y));
        let space = step.space(toe.grown(1.5), body.id, |other| other.kind.creature().is_none());
        // On a slope it stands on one corner, with the other up to its width above the ground.
        let depth = LOOK_AHEAD
            + if space.is_on_slope(body.rect()) || space.is_on_plank(body.rect()) { 2.0 * body.half.x } else { 0.0 };
        // A plank that rises ahead is above its feet.
        let lift = LOOK_AHEAD + if space.is_on_plank(body.rect()) { body.half.x } else { 0.0 };
        let raised = toe.shifted(Vec2::NEG_Y * lift);
        let at_edge = space.is_free(raised) && space.sweep(raised, Axis::Y, lift + depth).is_none();
        // Downhill, the next step is lower as well as further.
        let next = body.rect().shifted(ahead * LOOK_AHEAD);
        let fall = space.sweep(next, Axis::Y, LOOK_AHEAD + FOOTING).filter(|_| depth > LOOK_AHEAD);
        at_edge || step.terrain().touches_spikes(next.shifted(Vec2::Y * fall.map_or(0.0, |floor| floor.distance)))
    }
}

impl<M: Mind> Behaviour for M {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.parts().health.ceil() as u32 * 4 + u32::from(self.mood()), self.timer() + self.parts().mercy)
    }

    fn solidity(&self) -> Option<Solidity> {
        self.parts().is_alive().then_some(Solidity::WhenStill)
    }

    fn harm(&self) -> Option<Harm> {
        self.parts().is_alive().then_some(Harm::Bite)
    }

    fn has_weight(&self) -> bool {
        self.parts().is_alive()
    }

    fn creature(&self) -> Option<&Creature> {
        Some(self.parts())
    }

    fn creature_mut(&mut self) -> Option<&mut Creature> {
        Some(self.parts_mut())
    }

    fn travel(&mut self, body: &mut Body, step: &mut Step) {
        let dt = step.dt(body);
        if dt == 0.0 {
            return;
        }
        if let Some(dead_for) = &mut self.parts_mut().dead_for {
            *dead_for += dt;
            body.pos += Vec2::new(body.vel.x * dt, Gait::of_creature(0.0).fall(&mut body.vel.y, Lift::None, dt));
            if *dead_for > TUMBLE_TIME {
                step.remove(body.id);
            }
            return;
        }
        self.parts_mut().mercy = count_down(self.parts().mercy, dt);
        let moved = if step.world.shared.possessed == Some(body.id) {
            if step.cx.pressed[body.seat()].has(Button::Use) {
                if step.usable_near(body).is_some() { step.use_near(body) } else { self.act(body, step) }
            }
            self.obey(body, step)
        } else {
            self.roam(body, step)
        };
        if moved == Moved::Crushed {
            self.parts_mut().perish(body, Vec2::ZERO, step);
        }
    }

    fn react(&mut self, body: &mut Body, step: &mut Step) {
        let creature = self.parts_mut();
        if !creature.is_alive() || step.is_still(body) {
            return;
        }
        // Neither its own shots nor a fire that rides on it can hurt it.
        let is_own = |other: Id| other.parent().or_else(|| step.carrier_of(other)) == Some(body.id);
        let harms = step.near(body.rect(), body.id).filter(|it| !is_own(it.body.id)).filter_map(|it| it.kind.harm());
        let worst = harms.max();
        if step.has_fallen_out(body) {
            (creature.health, creature.dead_for) = (0.0, Some(0.0));
        } else if step.terrain().touches_spikes(body.rect()) || worst == Some(Harm::Kill) {
            creature.perish(body, Vec2::ZERO, step);
        } else if creature.mercy == 0.0 && worst == Some(Harm::Burn) {
            creature.wound(body, 1.0, Vec2::ZERO, step);
        }
    }

    fn on_launch(&mut self, body: &mut Body, height: f32, _step: &mut Step) -> bool {
        self.parts_mut().legs.launch(body, Vec2::new(body.vel.x, -launch_speed(height)));
        true
    }

    fn on_blow(&mut self, body: &mut Body, damage: f32, step: &mut Step) -> bool {
        let hurts = self.parts().is_alive() && self.parts().mercy == 0.0;
        if hurts {
            self.parts_mut().wound(body, damage, Vec2::ZERO, step);
        }
        hurts
    }

    fn feels_blasts(&self) -> bool {
        true
    }

    fn on_blast(&mut self, body: &mut Body, blast: &Blast, step: &mut Step) {
        if self.parts().is_alive() {
            let thrown = blast.throw(body) / self.parts().scale;
            self.parts_mut().wound(body, blast.damage(body), thrown, step);
            self.on_throw(thrown);
        }
    }
}
