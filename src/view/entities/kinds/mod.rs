//! The look of every kind.

mod blocks;
mod cannon;
mod creatures;
mod fixtures;
mod goals;
mod hazard;
pub mod hero;
mod loose;
mod poses;
mod rope;
mod staging;
mod switches;

use super::appearance::Appearance;
use crate::game::world::Kind;

pub fn appearance(kind: &Kind) -> &dyn Appearance {
    match kind {
        Kind::Anchor(it) => it,
        Kind::Ball(it) => it,
        Kind::Brittle(it) => it,
        Kind::Cannon(it) => it,
        Kind::Cloud(it) => it,
        Kind::Crate(it) => it,
        Kind::Crumble(it) => it,
        Kind::Door(it) => it,
        Kind::Echo(it) => it,
        Kind::Exit(it) => it,
        Kind::Fireball(it) => it,
        Kind::Gate(it) => it,
        Kind::Hopper(it) => it,
        Kind::Key(it) => it,
        Kind::Lever(it) => it,
        Kind::Plank(it) => it,
        Kind::Rope(it) => it,
        Kind::Plate(it) => it,
        Kind::Platform(it) => it,
        Kind::Player(it) => it,
        Kind::Shard(it) => it,
        Kind::Keepsake(it) => it,
        Kind::Sign(it) => it,
        Kind::Spring(it) => it,
        Kind::Thorns(it) => it,
        Kind::Walker(it) => it,
        Kind::Relay(it) => it,
        Kind::Region(it) => it,
        Kind::Hazard(it) => it,
        Kind::Ladder(it) => it,
        Kind::Flyer(it) => it,
        Kind::Charger(it) => it,
        Kind::Shooter(it) => it,
        Kind::Camera(it) => it,
        Kind::Story(it) => it,
        Kind::Figure(it) => it,
    }
}
