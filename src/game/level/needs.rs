//! Whether a level has a power, a clock or a partner, and the same level without it.

use std::sync::Arc;

use super::spec::{Property, Spec};
use super::{Clock, Level, Need, Thing};

impl Need {
    fn covers(self, thing: &Thing) -> bool {
        let is_on_the_clock = matches!(
            (self, thing.clock),
            (Self::Immune, Clock::Immune) | (Self::Place, Clock::Place) | (Self::Reversed, Clock::Reversed)
        );
        let anchors = self == Self::Immune && matches!(thing.spec, Spec::Anchor(_));
        let shoots = self == Self::Immune && matches!(&thing.spec, Spec::Shooter(spec) if spec.immune_shots);
        anchors || shoots || (is_on_the_clock && !thing.spec.is(Property::AlwaysImmune))
    }
}

impl Level {
    pub fn has(&self, need: Need) -> bool {
        match need.power() {
            Some(power) => self.allows(power),
            None if need == Need::Partner => self.is_for_two(),
            None => self.things.iter().any(|thing| need.covers(thing)),
        }
    }

    pub fn without_all(self: Arc<Self>, needs: &[Need]) -> Arc<Self> {
        needs.iter().fold(self, |level, &need| Arc::new(level.without(need)))
    }

    /// The level with a power turned off, with a clock's things on the world's, or with the first player alone.
    pub fn without(&self, need: Need) -> Self {
        let mut level = self.clone();
        level.powers.retain(|&power| need.power() != Some(power));
        level.partner_start.take_if(|_| need == Need::Partner);
        for thing in level.things.iter_mut().filter(|thing| need.covers(thing)) {
            if let (Need::Immune, Spec::Anchor(platform)) = (need, &thing.spec) {
                thing.spec = Spec::Platform(platform.clone());
            }
            if let (Need::Immune, Spec::Shooter(shooter)) = (need, &mut thing.spec) {
                shooter.immune_shots = false;
            }
            if need.covers(thing) {
                thing.clock = Clock::World;
            }
        }
        level
    }
}
