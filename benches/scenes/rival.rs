//! The yard in one live rapier world, with rapier's defaults and its own sleeping.

use rapier2d::prelude::*;

use super::yard::{WIDTH, Yard};

/// All that a step changes, and so all that a rewind must put back.
type Frame = (IslandManager, DefaultBroadPhase, NarrowPhase, RigidBodySet, ColliderSet);

pub struct Rival(PhysicsWorld);

impl Rival {
    pub fn of(yard: &Yard) -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::Y * 50.0;
        let corner = |(column, row): (usize, usize)| Vector::new(column as f32, row as f32);
        let (half_width, depth) = (WIDTH as f32 / 2.0, yard.bowl_depth as f32);
        for &floor in &yard.floors {
            let centre = Vector::new(half_width, floor as f32 + 0.5);
            world.insert_collider(ColliderBuilder::cuboid(half_width, 0.5).translation(centre), None);
        }
        for &place in &yard.crates {
            let body = RigidBodyBuilder::dynamic().translation(corner(place) + Vector::splat(0.5)).lock_rotations();
            world.insert(body, ColliderBuilder::cuboid(0.48, 0.5));
        }
        while world.bodies.iter().any(|(_, body)| !body.is_sleeping()) {
            world.step();
        }
        for &bowl in &yard.bowls {
            for (foot, rim) in [(0.0, 0.0), (depth, 2.0 * depth)] {
                let side =
                    ColliderBuilder::triangle(Vector::new(rim, -depth), Vector::X * (foot + depth), Vector::X * foot);
                world.insert_collider(side.translation(corner(bowl)), None);
            }
        }
        for &place in &yard.balls {
            let start = corner(place) + Vector::new(0.5, 0.55);
            let body = RigidBodyBuilder::dynamic().translation(start).angular_damping(1.2);
            world.insert(body, ColliderBuilder::ball(0.45).restitution(0.25));
        }
        (0..yard.head_start).for_each(|_| world.step());
        Self(world)
    }

    pub fn step(&mut self) {
        self.0.step();
    }

    pub fn frame(&self) -> Frame {
        let it = &self.0;
        (it.islands.clone(), it.broad_phase.clone(), it.narrow_phase.clone(), it.bodies.clone(), it.colliders.clone())
    }

    pub fn serialise(&self) -> Box<[u8]> {
        postcard::to_stdvec(&self.0).expect("rapier serialises").into()
    }

    pub fn deserialise(bytes: &[u8]) -> PhysicsWorld {
        postcard::from_bytes(bytes).expect("rapier reads what it wrote")
    }
}
