//! Every kind of entity, a file for each.

mod brittle;
mod cannon;
mod cloud;
mod creature;
mod crumble;
mod door;
mod echo;
mod exit;
mod fireball;
mod gate;
mod hopper;
mod key;
mod lever;
mod loose;
mod plate;
mod platform;
mod player;
mod shard;
mod sign;
mod spring;
mod thorns;
mod walker;

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::{Behaviour, Body, Entity, Id};
use crate::game::level::Level;
use crate::game::level::spec::Spec;
pub use {
    brittle::Brittle, cannon::Cannon, cloud::Cloud, creature::Creature, creature::Mind, crumble::Crumble, door::Door,
    echo::Echo, exit::Exit, fireball::Fireball, gate::Gate, hopper::Hopper, key::Key, lever::Lever, loose::Loose,
    plate::Plate, platform::Platform, player::Player, shard::Shard, sign::Sign, spring::Spring, thorns::Thorns,
    walker::Walker,
};

macro_rules! kinds {
    ($($variant:ident($state:ty) = $name:literal,)*) => {
        /// What an entity is, with the state that only its kind has. It dereferences to its [`Behaviour`].
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub enum Kind {
            $($variant($state),)*
        }

        impl Kind {
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant(_) => $name,)*
                }
            }
        }

        impl Deref for Kind {
            type Target = dyn Behaviour;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$variant(state) => state,)*
                }
            }
        }

        impl DerefMut for Kind {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$variant(state) => state,)*
                }
            }
        }
    };
}

// Add new kinds at the end: the checksums in a recording cover each one's place in this list.
kinds! {
    Anchor(Platform) = "anchor",
    Ball(Loose) = "ball",
    Brittle(Brittle) = "brittle",
    Cannon(Cannon) = "cannon",
    Cloud(Cloud) = "cloud",
    Crate(Loose) = "crate",
    Crumble(Crumble) = "crumble",
    Door(Door) = "door",
    Echo(Echo) = "echo",
    Exit(Exit) = "exit",
    Fireball(Fireball) = "fireball",
    Gate(Gate) = "gate",
    Hopper(Hopper) = "hopper",
    Key(Key) = "key",
    Lever(Lever) = "lever",
    Plate(Plate) = "plate",
    Platform(Platform) = "platform",
    Player(Player) = "player",
    Shard(Shard) = "shard",
    Sign(Sign) = "sign",
    Spring(Spring) = "spring",
    Thorns(Thorns) = "thorns",
    Walker(Walker) = "walker",
}

impl Kind {
    pub fn player(&self) -> Option<&Player> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }

    /// `body` comes filling its cells, and the kind gives it its true size.
    fn placed(spec: &Spec, body: &mut Body) -> Self {
        match spec {
            Spec::Anchor(_) => Self::Anchor(Platform::default()),
            Spec::Ball(_) => Self::Ball(Loose::new_ball(body)),
            Spec::Brittle(spec) => Self::Brittle(Brittle { strength: spec.strength }),
            Spec::Cannon(spec) => Self::Cannon(Cannon::new(spec)),
            Spec::Crate(_) => Self::Crate(Loose::new_crate(body)),
            Spec::Crumble(spec) => Self::Crumble(Crumble::new(spec)),
            Spec::Door(_) => Self::Door(Door::default()),
            Spec::Exit(_) => Self::Exit(Exit),
            Spec::Gate(spec) => Self::Gate(Gate::new(spec)),
            Spec::Hopper(spec) => Self::Hopper(Hopper::new(spec, body)),
            Spec::Key(_) => Self::Key(Key::new(body)),
            Spec::Lever(spec) => Self::Lever(Lever::new(spec)),
            Spec::Plate(spec) => Self::Plate(Plate::new(spec)),
            Spec::Platform(_) => Self::Platform(Platform::default()),
            Spec::Shard(_) => Self::Shard(Shard::new(body)),
            Spec::Sign(_) => Self::Sign(Sign),
            Spec::Spring(spec) => Self::Spring(Spring::new(spec, body)),
            Spec::Thorns(_) => Self::Thorns(Thorns),
            Spec::Walker(spec) => Self::Walker(Walker::new(spec, body)),
        }
    }
}

/// The level's things as they start, by rising id.
pub(super) fn place_all(level: &Level) -> impl Iterator<Item = Entity> {
    level.things.iter().enumerate().map(|(index, thing)| {
        let mut body = Body::filling(thing.cells, Id::of_thing(index), thing.clock, thing.rate);
        Entity { kind: Kind::placed(&thing.spec, &mut body), body }
    })
}
