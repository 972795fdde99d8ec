//! Every kind of entity, a file for each.

mod brittle;
mod cannon;
mod charger;
mod cloud;
mod creature;
mod crumble;
mod door;
mod echo;
mod exit;
mod fireball;
mod flyer;
mod gate;
mod hazard;
mod hopper;
mod key;
mod ladder;
mod lever;
mod loose;
mod plate;
mod platform;
mod player;
mod region;
mod relay;
mod rope;
mod shard;
mod shooter;
mod sign;
mod spring;
mod staging;
mod thorns;
mod walker;

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::{Behaviour, Body, Entity, Id, logic};
use crate::game::level::spec::Spec;
use crate::game::level::{Level, Thing};
pub use {
    brittle::Brittle,
    cannon::Cannon,
    charger::{Charger, ChargerMood},
    cloud::Cloud,
    creature::Creature,
    creature::Mind,
    crumble::Crumble,
    door::Door,
    echo::Echo,
    exit::Exit,
    fireball::Fireball,
    flyer::Flyer,
    gate::Gate,
    hazard::Hazard,
    hopper::Hopper,
    key::Key,
    ladder::Ladder,
    lever::Lever,
    loose::Loose,
    plate::Plate,
    platform::Platform,
    player::Player,
    region::Region,
    relay::Relay,
    rope::Rope,
    shard::{Keepsake, Shard},
    shooter::Shooter,
    sign::Sign,
    spring::Spring,
    staging::{Apparition, CameraRegion},
    thorns::Thorns,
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
    Relay(Relay) = "relay",
    Region(Region) = "region",
    Hazard(Hazard) = "hazard",
    Ladder(Ladder) = "ladder",
    Flyer(Flyer) = "flyer",
    Charger(Charger) = "charger",
    Shooter(Shooter) = "shooter",
    Camera(CameraRegion) = "camera",
    Story(Apparition) = "story",
    Figure(Apparition) = "figure",
    Plank(Loose) = "plank",
    Rope(Rope) = "rope",
    Keepsake(Keepsake) = "keepsake",
}

impl Kind {
    pub fn player(&self) -> Option<&Player> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }

    /// `body` comes filling its cells, and the kind gives it its true size.
    fn placed(thing: &Thing, level: &Level, body: &mut Body) -> Self {
        match &thing.spec {
            Spec::Anchor(_) => Self::Anchor(Platform::default()),
            Spec::Ball(spec) => Self::Ball(Loose::new_ball(spec, body)),
            Spec::Brittle(spec) => Self::Brittle(Brittle { strength: spec.strength }),
            Spec::Cannon(spec) => Self::Cannon(Cannon::new(spec)),
            Spec::Crate(spec) => Self::Crate(Loose::new_crate(spec, body)),
            Spec::Crumble(spec) => Self::Crumble(Crumble::new(spec)),
            Spec::Door(_) => Self::Door(Door::default()),
            Spec::Exit(spec) => Self::Exit(Exit::new(spec)),
            Spec::Gate(_) => Self::Gate(Gate::default()),
            Spec::Hopper(spec) => Self::Hopper(Hopper::new(spec, body)),
            Spec::Key(_) => Self::Key(Key::new(body)),
            Spec::Lever(spec) => Self::Lever(Lever::new(spec)),
            Spec::Plank(spec) => Self::Plank(Loose::new_plank(spec, body)),
            Spec::Rope(spec) => {
                Self::Rope(Rope::new(spec, body, thing.holds.map(|load| (&level.things[load], place(level, load)))))
            }
            Spec::Plate(spec) => Self::Plate(Plate::new(spec)),
            Spec::Platform(_) => Self::Platform(Platform::default()),
            Spec::Shard(_) => Self::Shard(Shard::new(body)),
            Spec::Keepsake(_) => Self::Keepsake(Keepsake(Shard::new(body))),
            Spec::Sign(_) => Self::Sign(Sign),
            Spec::Spring(spec) => Self::Spring(Spring::new(spec, body)),
            Spec::Thorns(_) => Self::Thorns(Thorns),
            Spec::Walker(spec) => Self::Walker(Walker::new(spec, body)),
            Spec::Relay(spec) => Self::Relay(Relay::new(spec)),
            Spec::Region(spec) => Self::Region(Region { on: false, once: spec.once }),
            Spec::Hazard(_) => Self::Hazard(Hazard::default()),
            Spec::Ladder(_) => Self::Ladder(Ladder),
            Spec::Flyer(spec) => Self::Flyer(Flyer::new(spec, body)),
            Spec::Charger(spec) => Self::Charger(Charger::new(spec, body)),
            Spec::Shooter(spec) => Self::Shooter(Shooter::new(spec, body)),
            Spec::Camera(_) => Self::Camera(CameraRegion),
            Spec::Story(_) => Self::Story(Apparition::default()),
            Spec::Figure(_) => Self::Figure(Apparition::default()),
        }
    }
}

/// The level's things as they start, by rising id.
pub(super) fn place_all(level: &Level) -> impl Iterator<Item = Entity> {
    let mut entities: Vec<Entity> = (0..level.things.len()).map(|index| place(level, index)).collect();
    logic::begin(level, &mut entities);
    entities.into_iter()
}

/// One thing where it is drawn, before its switches have been read.
pub(super) fn place(level: &Level, index: usize) -> Entity {
    let thing = &level.things[index];
    let mut body = Body::filling(thing.cells, Id::of_thing(index), thing.clock, thing.rate);
    Entity { kind: Kind::placed(thing, level, &mut body), body }
}
