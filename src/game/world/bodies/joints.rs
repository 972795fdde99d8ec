//! The pins, ropes and riders of a group of bodies.

use glam::Vec2;

use crate::game::level::spec::Spec;
use crate::game::physics::{Joints, Load, Pin, Tether};
use crate::game::world::kinds::Rope;
use crate::game::world::{Body, CueKind, Entity, Ground, Id, Step};

/// A plank creaks once for each turn of this many radians, unless it is spinning.
const CREAK: f32 = 0.3;
/// A plank's tip or a rope's load makes a sound when it loses this much speed at once.
const JOLT: f32 = 2.5;

impl Step<'_> {
    /// Its `body` is left at 0.
    pub(super) fn pin(&self, plank: &Entity) -> Option<Pin> {
        plank.kind.loose().filter(|loose| loose.is_pinned)?;
        let thing = self.thing(&plank.body);
        let Spec::Plank(spec) = &thing.spec else { return None };
        let (at, along) = spec.pin(thing.cells)?;
        Some(Pin { body: 0, at, along, stops: spec.limits() })
    }

    /// The ropes that hold a body and have not been cut.
    pub(super) fn ropes_of(&self, id: Id) -> impl Iterator<Item = (&Body, &Rope)> {
        let ties = &self.ties[self.ties.partition_point(|(held, _)| *held < id)..];
        ties.iter()
            .take_while(move |(held, _)| *held == id)
            .filter_map(|(_, rope)| self.world.get(*rope).and_then(|rope| Some((&rope.body, rope.kind.rope()?))))
    }

    /// The characters who stand on it.
    pub(super) fn riders(&self, entity: &Entity) -> impl Iterator<Item = &Entity> {
        let ground = Ground::On(entity.body.id);
        let rides = move |it: &&Entity| it.body.ground == ground && it.kind.legs().is_some() && it.kind.has_weight();
        self.near(entity.body.rect().grown(0.5), entity.body.id).filter(rides)
    }

    /// A rider, and any player who stands on them.
    fn stack_on<'s>(&'s self, rider: &'s Entity) -> impl Iterator<Item = &'s Entity> {
        std::iter::once(rider).chain(self.riders(rider).filter(|_| rider.body.id.is_player()))
    }
}

pub fn of_group(group: &[Entity], step: &Step) -> Joints {
    let mut joints = Joints::default();
    for (body, entity) in group.iter().enumerate() {
        joints.pins.extend(step.pin(entity).map(|pin| Pin { body, ..pin }));
        let tether = |(end, &Rope { along, length, .. }): (&Body, &Rope)| Tether {
            body,
            anchor: end.pos,
            along,
            length,
            hauls: step.carrier_of(end.id).is_some(),
        };
        joints.tethers.extend(step.ropes_of(entity.body.id).map(tether));
    }
    let is_plank = |it: &Entity| it.kind.loose().is_some_and(|loose| loose.shape.is_plank());
    // On a plain heap, a rider's weight would change nothing but how hard it is to push.
    if joints.tethers.is_empty() && !group.iter().any(is_plank) {
        return joints;
    }
    for (body, entity) in group.iter().enumerate() {
        let hull = entity.hull();
        for (lowest, rider) in step.riders(entity).flat_map(|it| step.stack_on(it).map(move |rider| (it.body, rider))) {
            let feet = lowest.pos + Vec2::Y * lowest.half.y - hull.centre;
            let end = if is_plank(entity) { hull.half.x + hull.radius } else { 0.0 };
            let landing =
                rider.kind.legs().map(|legs| legs.landed).filter(|&it| it > 0.0 && !step.is_still(&rider.body));
            joints.loads.push(Load { body, along: feet.dot(hull.axis).clamp(-end, end), landing });
        }
    }
    joints
}

/// `group` is as it was before it moved.
pub fn make_sounds(group: &[Entity], joints: &Joints, step: &mut Step) {
    let stepped = |step: &Step, body: usize| step.world.get(group[body].body.id).copied();
    for pin in &joints.pins {
        let (before, Some(after)) = (&group[pin.body], stepped(step, pin.body)) else { continue };
        let Some((was, now)) = before.kind.loose().zip(after.kind.loose()) else { continue };
        let lost = (was.spin.abs() - now.spin.abs()) * after.hull().half.x;
        // Counted from level both ways, so that a see-saw creaks as it goes over.
        let notch = |angle: f32| (angle / CREAK).floor();
        if lost > JOLT {
            step.cue_at(CueKind::Knock, &after.body, pin.at, (lost / 10.0).min(1.0));
        } else if notch(was.angle) != notch(now.angle) && (0.2..4.0).contains(&now.spin.abs()) {
            step.cue_at(CueKind::Creak, &after.body, pin.at, 1.0);
        }
    }
    for tether in &joints.tethers {
        let (before, Some(after)) = (&group[tether.body].body, stepped(step, tether.body)) else { continue };
        let outwards = (after.body.pos - tether.anchor).normalize_or_zero();
        let lost = (before.vel - after.body.vel).dot(outwards);
        if lost > 2.0 * JOLT && after.body.ground == Ground::Air {
            step.cue_at(CueKind::Taut, &after.body, tether.anchor, (lost / 15.0).min(1.0));
        }
    }
}
