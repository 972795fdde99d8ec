use super::kinds::{Creature, Loose, Rope};
use super::powers::recall::Blast;
use super::{Body, Legs, Step};
use crate::common::geometry::Rect;
use crate::game::level::Thing;

/// How an entity stands in the way of others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solidity {
    /// Shoves what it moves into, and crushes what cannot give way.
    Hard,
    /// Shoves, but never crushes.
    Loose,
    /// Solid only from above.
    Ledge,
    /// Solid only while time has stopped for it, and never shoves.
    WhenStill,
}

/// From the mildest to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Harm {
    /// Hurts the player.
    Prick,
    /// Hurts the player, except from above.
    Bite,
    /// Hurts the player and creatures.
    Burn,
    /// Kills the player and creatures, whatever their health.
    Kill,
}

/// An entity's own state, roughly. The solver takes two entities to be alike if their places and summaries are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// All of it that changes in steps and stays changed.
    pub setting: u32,
    /// Seconds until it next changes by itself.
    pub timer: f32,
}

impl Summary {
    /// For a kind that changes only its place.
    pub const PLAIN: Self = Self { setting: 0, timer: 0.0 };

    pub fn of(setting: impl Into<u32>, timer: f32) -> Option<Self> {
        Some(Self { setting: setting.into(), timer })
    }
}

/// What a kind of entity is to the others, and what it does. All but `summary` have a default that does nothing.
///
/// The methods that take `&mut self` run only while the entity's clock is live. [`Step::dt`] is how much of its own
/// time passes, which is none when it is frozen.
pub trait Behaviour {
    /// None if nothing about it ever changes while it lasts.
    fn summary(&self) -> Option<Summary>;

    fn solidity(&self) -> Option<Solidity> {
        None
    }

    /// The part of its box that is solid.
    fn solid_part(&self, body: &Body) -> Rect {
        body.rect()
    }

    fn harm(&self) -> Option<Harm> {
        None
    }

    /// Whether it presses plates.
    fn has_weight(&self) -> bool {
        false
    }

    /// Whether legs can climb it.
    fn is_climbable(&self) -> bool {
        false
    }

    /// A switch's state.
    fn is_on(&self) -> Option<bool> {
        None
    }

    /// A barrier's state.
    fn is_open(&self) -> Option<bool> {
        None
    }

    fn health(&self) -> Option<f32> {
        self.creature().map(|creature| creature.health)
    }

    fn creature(&self) -> Option<&Creature> {
        None
    }

    fn creature_mut(&mut self) -> Option<&mut Creature> {
        None
    }

    /// The legs of anything that walks, or shows the poses of something that did.
    fn legs(&self) -> Option<&Legs> {
        self.creature().map(|creature| &creature.legs)
    }

    fn rope(&self) -> Option<&Rope> {
        None
    }

    fn loose(&self) -> Option<&Loose> {
        None
    }

    fn loose_mut(&mut self) -> Option<&mut Loose> {
        None
    }

    /// Whether it has none of the three turns below, so that a level full of them can skip them all.
    fn is_passive(&self) -> bool {
        false
    }

    /// Before the first tick, with whether its switches are as it wants them.
    fn begin(&mut self, _thing: &Thing, _switched: bool) {}

    /// First in a step: things that move by themselves, whatever is in the way.
    fn drive(&mut self, _body: &mut Body, _step: &mut Step) {}

    /// After the rigid bodies: things that stand on others and are stopped by them.
    fn travel(&mut self, _body: &mut Body, _step: &mut Step) {}

    /// Last, when everything is in its place: touches.
    fn react(&mut self, _body: &mut Body, _step: &mut Step) {}

    /// Whether `use` does anything to it.
    fn is_usable(&self) -> bool {
        false
    }

    fn on_use(&mut self, _body: &mut Body, _step: &mut Step) {}

    /// Something walks into its side at this velocity. Says whether it gives way.
    fn on_push(&mut self, _body: &mut Body, _velocity: f32) -> bool {
        false
    }

    /// A charger runs into it. Says whether it is gone from the way.
    fn on_ram(&mut self, _body: &mut Body, _step: &mut Step) -> bool {
        false
    }

    /// A spring throws it up by this height. Says whether it goes.
    fn on_launch(&mut self, _body: &mut Body, _height: f32, _step: &mut Step) -> bool {
        false
    }

    /// A body with this `damage` strikes it. Says whether that did any harm.
    fn on_blow(&mut self, _body: &mut Body, _damage: f32, _step: &mut Step) -> bool {
        false
    }

    /// Whether a blast does anything to it.
    fn feels_blasts(&self) -> bool {
        false
    }

    fn on_blast(&mut self, _body: &mut Body, _blast: &Blast, _step: &mut Step) {}
}
