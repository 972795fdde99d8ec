use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::creature::{Creature, Mind};
use crate::common::geometry::Rect;
use crate::game::level::spec::{ChargerSpec, Spec};
use crate::game::time::count_down;
use crate::game::world::gait::Gait;
use crate::game::world::legs::{Intent, Moved};
use crate::game::world::{Body, CueKind, Entity, Id, Step};

const SIZE: Vec2 = Vec2::new(1.2, 0.9);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChargerMood {
    Grazing,
    Pawing,
    Charging,
    Stunned,
}

/// A boar. It cannot tell the echo from the player, and once it has begun a charge only a wall stops it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charger {
    pub creature: Creature,
    pub mood: ChargerMood,
    /// Seconds left of its pawing or its stun.
    left: f32,
    /// Tiles that it has charged since its last hoofbeats, out of [`Self::GALLOP`] times its scale.
    pub galloped: f32,
}

impl Charger {
    pub const GALLOP: f32 = 2.5;

    pub(super) fn new(spec: &ChargerSpec, body: &mut Body) -> Self {
        let creature = Creature::new(spec.creature(), SIZE, body);
        Self { creature, mood: ChargerMood::Grazing, left: 0.0, galloped: 0.0 }
    }

    /// Whether a player or the echo is ahead of it, at its own height and in plain view.
    fn sees_someone(&self, spec: &ChargerSpec, body: &Body, step: &Step) -> bool {
        let ahead = self.creature.legs.facing.sign();
        let lane = body.rect().union(body.rect().shifted(Vec2::X * ahead * spec.sight));
        let is_seen = |it: &Entity| {
            let in_lane = it.body.rect().overlaps(lane) && (it.body.pos.x - body.pos.x) * ahead > 0.0;
            in_lane && it.kind.has_weight() && step.can_see(body, it.body.pos)
        };
        [Id::PLAYER, Id::PLAYER2, Id::ECHO].into_iter().filter_map(|id| step.world.get(id)).any(is_seen)
    }

    /// Stands until its pawing or its stun is over.
    fn wait(&mut self, body: &mut Body, step: &mut Step) -> Moved {
        self.left = count_down(self.left, step.dt(body));
        if self.left == 0.0 && self.mood == ChargerMood::Pawing {
            (self.mood, self.galloped) = (ChargerMood::Charging, 0.0);
        } else if self.left == 0.0 {
            (self.mood, self.creature.legs.facing) = (ChargerMood::Grazing, self.creature.legs.facing.turned());
        }
        self.creature.pace(body, 0.0, false, step)
    }

    fn charge(&mut self, spec: &ChargerSpec, body: &mut Body, intent: Intent, gait: &Gait, step: &mut Step) -> Moved {
        let (run, from) = (self.creature.legs.facing.sign(), body.pos.x);
        let moved = self.creature.legs.travel(body, Intent { run, ..intent }, gait, step);
        self.galloped += (body.pos.x - from).abs();
        if self.galloped >= Self::GALLOP * self.creature.scale {
            self.galloped = 0.0;
            if body.is_grounded() {
                step.cue_at(CueKind::Gallop, body, body.pos + Vec2::Y * body.half.y, 1.0);
            }
        }
        if moved == Moved::IntoAWall && !ram(body, run * spec.charge, step) {
            (self.mood, self.left) = (ChargerMood::Stunned, spec.stun);
            let snout = body.pos + Vec2::X * run * body.half.x;
            step.cue_at(CueKind::Crash, body, snout, (0.4 + 0.2 * self.creature.scale).min(1.0));
        }
        moved
    }
}

/// Breaks or knocks away what it has run into. Says whether the charge goes on.
fn ram(body: &mut Body, velocity: f32, step: &mut Step) -> bool {
    let snout = Rect::around(body.pos + Vec2::X * body.half.x.copysign(velocity), Vec2::new(0.05, body.half.y - 0.05));
    let struck: Vec<Id> =
        step.near(snout, body.id).filter(|it| !step.is_still(&it.body)).map(|it| it.body.id).collect();
    let mut broke_through = false;
    for id in struck {
        step.edit(id, |other, step| {
            other.kind.on_push(&mut other.body, velocity);
            broke_through |= other.kind.on_ram(&mut other.body, step);
        });
    }
    if broke_through {
        body.vel.x = velocity;
    }
    broke_through
}

impl Mind for Charger {
    fn parts(&self) -> &Creature {
        &self.creature
    }

    fn parts_mut(&mut self) -> &mut Creature {
        &mut self.creature
    }

    fn timer(&self) -> f32 {
        self.left
    }

    fn mood(&self) -> u8 {
        self.mood as u8
    }

    fn roam(&mut self, body: &mut Body, step: &mut Step) -> Moved {
        let Spec::Charger(spec) = &step.thing(body).spec else { return Moved::Freely };
        match self.mood {
            ChargerMood::Grazing if !step.is_switched(body) => self.creature.pace(body, 0.0, false, step),
            ChargerMood::Grazing if body.is_grounded() && self.sees_someone(spec, body, step) => {
                (self.mood, self.left) = (ChargerMood::Pawing, spec.warning);
                step.cue(CueKind::Snort, body);
                self.creature.pace(body, 0.0, false, step)
            }
            ChargerMood::Grazing => self.creature.pace(body, spec.speed, true, step),
            ChargerMood::Pawing | ChargerMood::Stunned => self.wait(body, step),
            ChargerMood::Charging => self.charge(spec, body, Intent::default(), &Gait::of_creature(spec.charge), step),
        }
    }

    /// The player can jump in a charge, and ends it by pulling the other way.
    fn obey(&mut self, body: &mut Body, step: &mut Step) -> Moved {
        let Spec::Charger(spec) = &step.thing(body).spec else { return Moved::Freely };
        let intent = Intent::of_player(body, step);
        match self.mood {
            ChargerMood::Stunned => self.wait(body, step),
            ChargerMood::Charging if intent.run * self.creature.legs.facing.sign() >= 0.0 => {
                let gait = Gait::of_possessed(&step.cx.config.movement, spec.charge, self.jump_height());
                self.charge(spec, body, intent, &gait, step)
            }
            ChargerMood::Grazing | ChargerMood::Pawing | ChargerMood::Charging => {
                (self.mood, self.left) = (ChargerMood::Grazing, 0.0);
                self.creature.run_possessed(body, self.jump_height(), step)
            }
        }
    }

    fn act(&mut self, body: &mut Body, step: &mut Step) {
        if self.mood == ChargerMood::Grazing {
            self.mood = ChargerMood::Charging;
            step.cue(CueKind::Snort, body);
        }
    }
}
