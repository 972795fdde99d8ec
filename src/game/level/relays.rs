//! The order in which relays are worked out, so that a signal passes through any number of them in one tick.

use std::collections::{BTreeMap, BTreeSet};

use super::Thing;
use super::spec::Spec;

/// The indices of the relays, each one with no delay after those that it reads; or else a loop that has no delay.
pub fn order(things: &[Thing]) -> Result<Vec<usize>, Vec<usize>> {
    let delay = |index: usize| if let Spec::Relay(relay) = &things[index].spec { Some(relay.delay) } else { None };
    let is_instant = |index: &usize| delay(*index) == Some(0.0);
    let inputs = |index: usize| things[index].switches.iter().map(|link| link.first()).filter(is_instant);

    let mut readers: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut waiting = vec![0; things.len()];
    for relay in (0..things.len()).filter(is_instant) {
        for input in inputs(relay) {
            readers.entry(input).or_default().push(relay);
            waiting[relay] += 1;
        }
    }
    let mut order: Vec<usize> = (0..things.len()).filter(|&it| delay(it).is_some() && waiting[it] == 0).collect();
    let mut done = 0;
    while let Some(relay) = order.get(done) {
        for reader in readers.remove(relay).unwrap_or_default() {
            waiting[reader] -= 1;
            order.extend((waiting[reader] == 0).then_some(reader));
        }
        done += 1;
    }
    let Some(stuck) = waiting.iter().position(|&inputs| inputs > 0) else { return Ok(order) };

    // Every relay that is left reads another that is left, so following them must come round.
    let next = |relay: &usize| inputs(*relay).find(|&input| waiting[input] > 0);
    let mut seen = BTreeSet::new();
    let start = std::iter::successors(Some(stuck), next).find(|&relay| !seen.insert(relay));
    Err(std::iter::successors(start, |relay| next(relay).filter(|&it| Some(it) != start)).collect())
}
