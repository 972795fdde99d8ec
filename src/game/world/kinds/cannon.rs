use serde::{Deserialize, Serialize};

use super::{Cloud, Fireball, Kind, Loose, Walker};
use crate::game::level::spec::{self, Facing, Shot, Spec};
use crate::game::time::count_down;
use crate::game::world::{Behaviour, Body, CueKind, Entity, Ground, Solidity, Step, Summary};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cannon {
    /// Seconds until the next shot.
    pub wait: f32,
    /// Runs down from [`Self::RECOIL_TIME`] after a shot.
    pub recoil: f32,
    fired: u16,
}

impl Cannon {
    pub const RECOIL_TIME: f32 = 0.25;

    pub(super) fn new(spec: &spec::CannonSpec) -> Self {
        Self { wait: spec.delay.unwrap_or(spec.every), recoil: 0.0, fired: 0 }
    }

    fn load(&self, spec: &spec::CannonSpec, cannon: &Body) -> Entity {
        let direction = spec.direction.vector();
        let mut body = Body { id: cannon.id.child(self.fired), ground: Ground::Air, ..*cannon };
        let (kind, usual_speed) = match spec.fires {
            Shot::Fireball => (Kind::Fireball(Fireball::new(&mut body)), 6.0),
            Shot::Cloud => (Kind::Cloud(Cloud::new(&mut body)), 2.0),
            Shot::Crate => (Kind::Crate(Loose::new_crate(&Default::default(), &mut body)), 6.0),
            Shot::Walker => {
                let walker = spec::WalkerSpec {
                    facing: Facing::Left.towards(direction.x),
                    reckless: true,
                    ..Default::default()
                };
                (Kind::Walker(Walker::new(&walker, &mut body)), 6.0)
            }
        };
        body.pos = cannon.pos + direction * (cannon.half + body.half);
        body.vel = direction * spec.speed.unwrap_or(usual_speed);
        Entity { body, kind }
    }
}

impl Behaviour for Cannon {
    fn summary(&self) -> Option<Summary> {
        Summary::of(0_u8, self.wait)
    }

    fn solidity(&self) -> Option<Solidity> {
        Some(Solidity::Hard)
    }

    fn drive(&mut self, body: &mut Body, step: &mut Step) {
        let (Spec::Cannon(spec), dt) = (&step.thing(body).spec, step.dt(body)) else { return };
        self.recoil = count_down(self.recoil, dt);
        if dt == 0.0 || !step.is_switched(body) {
            return;
        }
        // What is left of the tick counts towards the next shot, so that the rhythm is the same at any rate.
        let beyond = (dt - self.wait).clamp(0.0, spec.every);
        self.wait = count_down(self.wait, dt);
        if self.wait > 0.0 {
            return;
        }
        self.wait = spec.every - beyond;
        let shot = self.load(spec, body);
        // A blocked muzzle stops fire at once, and keeps anything else in the barrel.
        let muzzle = shot.body.rect();
        if spec.fires == Shot::Fireball || step.space(muzzle, body.id, |_| true).is_free(muzzle) {
            step.remove(body.id.child(self.fired.wrapping_sub(spec.limit)));
            step.spawn(shot);
            step.cue_at(CueKind::Cannon, body, body.pos + spec.direction.vector() * body.half, 1.0);
            (self.fired, self.recoil) = (self.fired.wrapping_add(1), Self::RECOIL_TIME);
        }
    }
}
