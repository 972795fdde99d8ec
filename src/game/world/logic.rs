//! Reading switches, and passing their signals through relays.

use super::entity::index_of;
use super::kinds::Relay;
use super::{Body, CueKind, Entity, Id, Kind, Step, find};
use crate::game::level::spec::Spec;
use crate::game::level::{Level, Link, Thing};

/// A creature that is gone counts as dead.
pub fn is_on(link: &Link, entities: &[Entity]) -> bool {
    let is_on = |&index: &usize| {
        let kind = find(entities, Id::of_thing(index)).map(|entity| &entity.kind);
        match link.health {
            Some(mark) => kind.and_then(|kind| kind.health()).is_none_or(|health| health <= mark),
            None => kind.and_then(|kind| kind.is_on()) == Some(true),
        }
    };
    link.things.iter().all(is_on) != link.negated
}

/// Whether a thing's switches are as it wants them. With none, they are.
pub fn is_switched(thing: &Thing, entities: &[Entity]) -> bool {
    let mut states = thing.switches.iter().map(|link| is_on(link, entities));
    if thing.any_switch && !thing.switches.is_empty() { states.any(|on| on) } else { states.all(|on| on) }
}

/// Starts everything as its switches ask, so that nothing is seen to change on the first tick.
pub(super) fn begin(level: &Level, entities: &mut [Entity]) {
    let others = (0..level.things.len()).filter(|&index| !matches!(level.things[index].spec, Spec::Relay(_)));
    for index in level.relays.iter().copied().chain(others) {
        let (thing, slot) = (&level.things[index], index_of(entities, Id::of_thing(index)));
        let switched = is_switched(thing, entities);
        slot.into_iter().for_each(|slot| entities[slot].kind.begin(thing, switched));
    }
}

/// Delays run out first and are fed last, so that no relay's timing depends on where it is drawn.
pub(super) fn run_relays(step: &mut Step) {
    each_relay(step, |relay, body, step| relay.wait(step.dt(body)));
    for delayed in [false, true] {
        each_relay(step, |relay, body, step| {
            if (relay.delay > 0.0) == delayed {
                relay.feed(step.is_switched(body));
            }
        });
    }
}

fn each_relay(step: &mut Step, change: impl Fn(&mut Relay, &Body, &Step)) {
    for &index in &step.cx.level.relays {
        step.edit(Id::of_thing(index), |Entity { body, kind }, step| {
            let Kind::Relay(relay) = kind else { return };
            let was = relay.on;
            change(relay, body, step);
            if relay.on != was {
                step.cue(CueKind::Relay, body);
            }
        });
    }
}
