//! Crates, balls and planks on one tick: moving solids shove and carry them, and then those that are awake move.
//!
//! Rapier decides where a body would like to go, but an exact sweep takes it there. So bodies that start a tick apart
//! end it apart, at any speed.

mod blows;
mod groups;
mod joints;
mod motion;
mod overlaps;
mod shove;
mod sleep;
mod surroundings;

use super::{Entity, Id, Step};
pub use overlaps::free_hemmed_in;
pub use sleep::Rest;

pub fn step_bodies(step: &mut Step) {
    let mut has_bodies = false;
    for entity in step.world.entities.iter() {
        if entity.kind.loose().is_some() {
            has_bodies |= step.cx.live.has(entity.body.clock);
        } else if let Some(rope) = entity.kind.rope().filter(|rope| rope.cut.is_none()) {
            step.ties.push((rope.holds, entity.body.id));
        }
    }
    step.ties.sort_unstable();
    shove::follow_moving_solids(step, has_bodies);
    if has_bodies {
        let awake: Vec<Id> = sleep::find_awake(step);
        groups::step_all(&awake, step);
    }
}

impl Step<'_> {
    /// Whether it is a crate, ball or plank that would move if it were pushed.
    pub(super) fn gives_way(&self, entity: &Entity) -> bool {
        entity.kind.loose().is_some() && self.is_live(&entity.body) && !self.is_still(&entity.body)
    }
}
