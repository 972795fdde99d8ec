//! Steps crates and balls in a rapier world that is built for one tick and thrown away.
//!
//! A world that lived on would hold contact caches and islands: state that no snapshot covers, so that a rewind
//! would not give the same future twice.

use std::cell::RefCell;

use glam::Vec2;
use rapier2d::prelude::*;

use super::{FALL_SPEED, GRAVITY, Solid};
use crate::common::geometry::Rect;
use crate::game::level::{Terrain, Tile};
use crate::game::time::TICK;

/// With no warm start, a stack of ten needs this many to come to rest. A lone body needs far fewer.
const STACK_ITERATIONS: usize = 16;
const LONE_ITERATIONS: usize = 4;
/// Rounded corners ride over the seams between tiles and solids.
const CORNER: f32 = 0.05;
const FRICTION: f32 = 0.5;
const BALL_BOUNCE: f32 = 0.25;
/// Stands in for rolling resistance, so that a ball on the flat stops in the end.
const BALL_DRAG: f32 = 1.2;
const ONE_WAY_DEPTH: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Shape {
    /// Never turns.
    Box,
    Ball,
}

/// A body to be stepped. Its velocities are in its own time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rigid {
    pub shape: Shape,
    pub half: Vec2,
    pub pos: Vec2,
    pub vel: Vec2,
    pub spin: f32,
    pub rate: f32,
}

impl Rigid {
    /// How far beyond its box it could touch something within a tick.
    pub fn range(&self) -> f32 {
        self.vel.length() * self.rate * TICK + 0.1
    }

    pub fn reach(&self) -> Rect {
        Rect::around(self.pos, self.half).grown(self.range())
    }
}

thread_local! {
    /// Holds only scratch buffers, which are slow to allocate and safe to reuse.
    static PIPELINE: RefCell<PhysicsPipeline> = RefCell::default();
}

/// Advances a group of bodies by one tick among the terrain and these fixed solids.
pub fn step_rigid_bodies(bodies: &mut [Rigid], solids: &[Solid], terrain: &Terrain) {
    let solids = solids.iter().map(|solid| block(solid.rect, solid.one_way));
    let mut obstacles = terrain_near(bodies, terrain).chain(solids).peekable();
    if let ([body], None) = (&mut *bodies, obstacles.peek()) {
        return fly(body);
    }
    let mut world = PhysicsWorld::new();
    world.gravity = Vec2::Y * GRAVITY;
    world.integration_parameters.num_solver_iterations =
        if bodies.len() > 1 { STACK_ITERATIONS } else { LONE_ITERATIONS };
    let handles: Vec<_> = bodies.iter().map(|body| insert(&mut world, body)).collect();
    for collider in obstacles {
        world.insert_collider(collider.friction(FRICTION), None);
    }

    PIPELINE.with_borrow_mut(|pipeline| {
        std::mem::swap(pipeline, &mut world.physics_pipeline);
        world.step_with_events(&OneWay, &());
        std::mem::swap(pipeline, &mut world.physics_pipeline);
    });

    for (body, handle) in bodies.iter_mut().zip(handles) {
        let stepped = &world.bodies[handle];
        body.pos = stepped.translation();
        body.vel = stepped.linvel() / body.rate;
        body.vel.y = body.vel.y.min(FALL_SPEED);
        body.spin = stepped.angvel() / body.rate;
    }
}

/// With nothing in reach there is nothing to solve. This follows the same arc as rapier's substeps, for far less.
fn fly(body: &mut Rigid) {
    let dt = body.rate * TICK;
    for _ in 0..LONE_ITERATIONS {
        body.vel.y += GRAVITY * dt / LONE_ITERATIONS as f32;
        body.pos += body.vel * dt / LONE_ITERATIONS as f32;
    }
    body.vel.y = body.vel.y.min(FALL_SPEED);
    body.spin /= 1.0 + BALL_DRAG * dt;
}

/// A body at rate r has r times the velocity and r² times the gravity. Its mass falls by r, which keeps its momentum.
fn insert(world: &mut PhysicsWorld, body: &Rigid) -> RigidBodyHandle {
    let rate = body.rate;
    let builder = RigidBodyBuilder::dynamic()
        .translation(body.pos)
        .linvel(body.vel * rate)
        .gravity_scale(rate * rate)
        .soft_ccd_prediction(body.vel.length() * rate * TICK)
        .can_sleep(false);
    let (builder, collider) = match body.shape {
        Shape::Box => (
            builder.lock_rotations(),
            ColliderBuilder::round_cuboid(body.half.x - CORNER, body.half.y - CORNER, CORNER),
        ),
        Shape::Ball => (
            builder.angvel(body.spin * rate).angular_damping(BALL_DRAG * rate),
            ColliderBuilder::ball(body.half.x).restitution(BALL_BOUNCE),
        ),
    };
    world.insert(builder, collider.friction(FRICTION).mass(1.0 / rate)).0
}

fn block(mut rect: Rect, one_way: bool) -> ColliderBuilder {
    if one_way {
        rect.max.y = rect.min.y + ONE_WAY_DEPTH;
    }
    let hooks = if one_way { ActiveHooks::FILTER_CONTACT_PAIRS } else { ActiveHooks::empty() };
    ColliderBuilder::cuboid(rect.size().x / 2.0, rect.size().y / 2.0).translation(rect.centre()).active_hooks(hooks)
}

/// Neighbouring cells of a row make one collider, so that a floor has no seams.
fn terrain_near<'a>(bodies: &[Rigid], terrain: &'a Terrain) -> impl Iterator<Item = ColliderBuilder> + use<'a> {
    let reached = bodies.iter().flat_map(|body| body.reach().cells());
    let mut cells: Vec<_> = reached.filter(|&(x, y)| terrain.tile(x, y) != Tile::Empty).map(|(x, y)| (y, x)).collect();
    cells.sort_unstable();
    cells.dedup();
    let mut cells = cells.into_iter().peekable();
    let runs = std::iter::from_fn(move || {
        let (row, first) = cells.next()?;
        let tile = terrain.tile(first, row);
        let mut last = first;
        while matches!(tile, Tile::Ground | Tile::Ledge)
            && cells.next_if(|&next| next == (row, last + 1) && terrain.tile(last + 1, row) == tile).is_some()
        {
            last += 1;
        }
        Some((tile, terrain.is_one_way(first, row), Rect::cell(first, row).union(Rect::cell(last, row))))
    });
    runs.filter_map(|(tile, one_way, rect)| {
        let slope =
            |peak_x| ColliderBuilder::triangle(Vec2::new(peak_x, 0.0), Vec2::ONE, Vec2::Y).translation(rect.min);
        match tile {
            Tile::SlopeUp => Some(slope(1.0)),
            Tile::SlopeDown => Some(slope(0.0)),
            _ => (tile == Tile::Ground || one_way).then(|| block(rect, one_way)),
        }
    })
}

/// Lets a body meet a one-way solid only if it starts the tick above it.
struct OneWay;

impl PhysicsHooks for OneWay {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let (first, second) = (&pair.colliders[pair.collider1], &pair.colliders[pair.collider2]);
        let (body, ledge) = if first.parent().is_some() { (first, second) } else { (second, first) };
        let above = body.compute_aabb().maxs.y <= ledge.compute_aabb().mins.y + ONE_WAY_DEPTH;
        above.then_some(SolverFlags::COMPUTE_RIGID_IMPULSES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn free_flight_is_the_same_with_and_without_rapier() {
        let (terrain, pos) = (Terrain::empty(100, 100), Vec2::splat(20.0));
        let ball = Rigid {
            shape: Shape::Ball,
            half: Vec2::splat(0.45),
            pos,
            vel: Vec2::new(5.0, -12.0),
            spin: 3.0,
            rate: 0.7,
        };
        let far_off = Solid { owner: 0, rect: Rect::cell(90, 90), one_way: false, moved: Vec2::ZERO };
        let [alone, in_company] = [&[][..], &[far_off]].map(|solids| {
            let mut bodies = [ball];
            (0..90).for_each(|_| step_rigid_bodies(&mut bodies, solids, &terrain));
            bodies[0]
        });
        assert!(alone.pos.distance(in_company.pos) < 0.01 && (alone.spin - in_company.spin).abs() < 0.01);
    }
}
