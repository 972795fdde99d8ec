//! What walkers and hoppers have in common: health, death, being thrown and being possessed.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::game::input::Button;
use crate::game::level::spec::Facing;
use crate::game::physics::{Axis, launch_speed};
use crate::game::time::count_down;
use crate::game::world::gait::{Gait, Lift};
use crate::game::world::legs::{Intent, Moved};
use crate::game::world::powers::recall::Blast;
use crate::game::world::{Behaviour, Body, CueKind, Harm, Legs, Solidity, Step, Summary};

const POSSESSED_SPEED: f32 = 4.5;
const DEATH_HOP: Vec2 = Vec2::new(0.0, -7.0);
/// Seconds that the dead tumble for.
const TUMBLE_TIME: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Creature {
    pub legs: Legs,
    pub health: f32,
    pub full_health: f32,
    /// Runs down from [`Self::MERCY_TIME`] after a hurt.
    pub mercy: f32,
    /// Seconds since death.
    pub dead_for: Option<f32>,
}

/// The part of a creature that differs by kind.
pub trait Mind {
    fn parts(&self) -> &Creature;

    fn parts_mut(&mut self) -> &mut Creature;

    /// How high it jumps when possessed.
    fn jump_height(&self) -> f32;

    /// Seconds until it next does something by itself.
    fn timer(&self) -> f32;

    /// Moves it for one tick as it would by itself.
    fn roam(&mut self, body: &mut Body, step: &mut Step) -> Moved;
}

impl Creature {
    pub const MERCY_TIME: f32 = 0.5;

    pub(super) fn new(facing: Facing, health: f32) -> Self {
        Self { legs: Legs::facing(facing), health, full_health: health, mercy: 0.0, dead_for: None }
    }

    pub fn is_alive(&self) -> bool {
        self.dead_for.is_none()
    }

    pub(super) fn die(&mut self, body: &mut Body, thrown: Vec2) {
        (self.health, self.dead_for) = (0.0, Some(0.0));
        self.legs.launch(body, Vec2::new(thrown.x, thrown.y.min(DEATH_HOP.y)));
    }

    fn perish(&mut self, body: &mut Body, thrown: Vec2, step: &mut Step) {
        self.die(body, thrown);
        step.cue(CueKind::Stomp, body);
    }

    fn wound(&mut self, body: &mut Body, damage: f32, thrown: Vec2, step: &mut Step) {
        (self.health, self.mercy) = (self.health - damage, Self::MERCY_TIME);
        if self.health <= 0.0 {
            self.perish(body, thrown, step);
        } else if thrown != Vec2::ZERO {
            self.legs.launch(body, thrown);
        }
    }

    /// Whether a step forwards would take it off an edge or into spikes.
    pub(super) fn faces_danger(&self, body: &Body, step: &Step) -> bool {
        const LOOK_AHEAD: f32 = 0.15;
        let ahead = Vec2::X * self.legs.facing.sign();
        let toe = crate::common::geometry::Rect::around(body.pos + ahead * body.half.x, Vec2::new(0.02, body.half.y));
        let space = step.space(toe.grown(1.5), body.id, |other| other.kind.creature().is_none());
        // On a slope it stands on one corner, with the other up to its width above the ground.
        let depth = LOOK_AHEAD + if space.is_on_slope(body.rect()) { 2.0 * body.half.x } else { 0.0 };
        let raised = toe.shifted(Vec2::NEG_Y * LOOK_AHEAD);
        let at_edge = space.is_free(raised) && space.sweep(raised, Axis::Y, LOOK_AHEAD + depth).is_none();
        at_edge || step.terrain().touches_spikes(body.rect().shifted(ahead * LOOK_AHEAD))
    }
}

impl<M: Mind> Behaviour for M {
    fn summary(&self) -> Option<Summary> {
        Summary::of(self.parts().health.ceil() as u32, self.timer())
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
            if step.cx.pressed.has(Button::Use) {
                step.use_near(body);
            }
            let gait = Gait::of_possessed(&step.cx.config.movement, POSSESSED_SPEED, self.jump_height());
            self.parts_mut().legs.travel(body, Intent::of_player(step), &gait, step)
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
        if step.has_fallen_out(body) {
            (creature.health, creature.dead_for) = (0.0, Some(0.0));
        } else if step.terrain().touches_spikes(body.rect()) {
            creature.perish(body, Vec2::ZERO, step);
        } else if creature.mercy == 0.0 && step.near(body.rect(), body.id).any(|it| it.kind.harm() == Some(Harm::Burn))
        {
            creature.wound(body, 1.0, Vec2::ZERO, step);
        }
    }

    fn on_launch(&mut self, body: &mut Body, height: f32, _step: &mut Step) -> bool {
        self.parts_mut().legs.launch(body, Vec2::new(body.vel.x, -launch_speed(height)));
        true
    }

    fn feels_blasts(&self) -> bool {
        true
    }

    fn on_blast(&mut self, body: &mut Body, blast: &Blast, step: &mut Step) {
        if self.parts().is_alive() {
            self.parts_mut().wound(body, blast.damage(body), blast.throw(body), step);
        }
    }
}
