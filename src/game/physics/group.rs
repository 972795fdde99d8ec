//! Steps bodies that touch or are joined, in a rapier world that is built for one tick and thrown away.
//!
//! A world that lived on would hold contact caches and islands: state that no snapshot covers, so that a rewind
//! would not give the same future twice.

use std::cell::RefCell;

use glam::Vec2;
use rapier2d::parry::query::contact;
use rapier2d::prelude::*;

use super::gravity::{FALL_SPEED, GRAVITY};
use super::hull::Hull;
use super::joints::{Joints, Pin};
use super::mirror::{even_handed, flip_bodies, flip_surroundings};
use super::obstacle::LEAST_RISE;
use super::obstacle::{Obstacle, Surface};
use super::rigid::{BALL_BOUNCE, BALL_DRAG, CORNER, FRICTION, Rigid, Shape};
use crate::game::time::TICK;

/// With no warm start a pendulum needs this many to keep its swing. A heap needs few, as sweeps hold it apart.
const JOINT_ITERATIONS: usize = 16;
const HEAP_ITERATIONS: usize = 4;
/// A body that has sunk no further than this into a ledge is held by it.
const LEDGE_DEPTH: f32 = 0.2;
/// No sweep follows a plank's turning, so its tip moves at most this far in one of rapier's steps.
const PLANK_STRIDE: f32 = 0.12;
const MAX_STEPS: f32 = 32.0;
/// Stands in for the friction of a pin and of the air.
const PLANK_DRAG: f32 = 0.5;
/// A load stretches its rope this far by its weight alone.
const ROPE_GIVE: f32 = 0.01;
/// Planks are rough, so that a load stays on a see-saw.
const PLANK_FRICTION: f32 = 1.0;
/// Rapier cannot hold a body that is slower than this share of the fastest against it.
const SLOWEST_SHARE: f32 = 0.05;

/// Which colliders meet: characters stop no plank, and only a pinned plank is turned by a moving solid.
const TUMBLING: Group = Group::GROUP_1;
const LOOSE_PLANK: Group = Group::GROUP_2;
const PINNED_PLANK: Group = Group::GROUP_3;

thread_local! {
    /// Holds only scratch buffers, which are slow to allocate and safe to reuse.
    static PIPELINE: RefCell<PhysicsPipeline> = RefCell::default();
}

/// Advances the bodies by one tick among fixed obstacles. Contacts are soft, so they may end a little inside each other.
///
/// `middle` is the x of the middle of the map.
pub fn step_group(bodies: &mut [Rigid], mut joints: Joints, mut obstacles: Vec<Obstacle>, middle: f32) {
    let mut order: Vec<usize> = (0..bodies.len()).collect();
    order.sort_by_cached_key(|&index| even_handed(bodies[index].pos, middle));
    obstacles.sort_by_cached_key(|obstacle| even_handed(obstacle.hull.centre, middle));
    joints.pins.sort_by_key(|pin| even_handed(pin.at, middle));
    joints.tethers.sort_by_key(|tether| even_handed(tether.anchor, middle));
    let side = order.iter().map(|&index| bodies[index].pos.x - middle).find(|side| side.abs() > 0.01);
    let is_flipped = side.is_some_and(|side| side > 0.0);
    if is_flipped {
        flip_bodies(bodies);
        flip_surroundings(&mut joints, &mut obstacles);
    }
    solve(bodies, &order, &joints, &obstacles);
    if is_flipped {
        flip_bodies(bodies);
    }
}

fn solve(bodies: &mut [Rigid], order: &[usize], joints: &Joints, obstacles: &[Obstacle]) {
    let most = |of: fn(&Rigid) -> f32| bodies.iter().map(of).fold(0.0, f32::max);
    let (fastest, has_plank) = (most(|body| body.rate), bodies.iter().any(|body| body.shape.is_plank()));
    let strides = if has_plank { most(Rigid::range) / PLANK_STRIDE } else { 0.0 };
    let steps = strides.max(fastest).ceil().min(MAX_STEPS);
    let is_jointed = has_plank || !joints.tethers.is_empty();

    // It runs in the time of its fastest body, and near the origin, where floats are finest.
    let mut scratch = Scratch { world: PhysicsWorld::new(), origin: bodies[order[0]].pos, fastest };
    scratch.world.gravity = Vec2::Y * GRAVITY;
    let parameters = &mut scratch.world.integration_parameters;
    (parameters.dt, parameters.max_ccd_substeps) = (fastest * TICK / steps, 0);
    parameters.num_solver_iterations =
        if is_jointed { (JOINT_ITERATIONS / steps as usize).max(HEAP_ITERATIONS) } else { HEAP_ITERATIONS };
    if has_plank {
        parameters.normalized_prediction_distance = 2.0 * PLANK_STRIDE;
    }
    let mut handles = vec![RigidBodyHandle::invalid(); bodies.len()];
    order.iter().for_each(|&index| handles[index] = scratch.add_body(index, &bodies[index], joints));
    scratch.add_joints(joints, bodies, &handles);
    obstacles.iter().for_each(|obstacle| scratch.add_obstacle(obstacle, !joints.pins.is_empty()));

    PIPELINE.with_borrow_mut(|pipeline| {
        std::mem::swap(pipeline, &mut scratch.world.physics_pipeline);
        (0..steps as u32).for_each(|_| scratch.world.step_with_events(&OneWay, &()));
        std::mem::swap(pipeline, &mut scratch.world.physics_pipeline);
    });

    bodies.iter_mut().zip(handles).for_each(|(body, handle)| scratch.read_back(body, handle));
    joints.pins.iter().for_each(|pin| hold_on_pin(&mut bodies[pin.body], pin));
}

struct Scratch {
    world: PhysicsWorld,
    origin: Vec2,
    fastest: f32,
}

impl Scratch {
    fn share(&self, body: &Rigid) -> f32 {
        (body.rate / self.fastest).max(SLOWEST_SHARE)
    }

    /// A body at rate r has r times the velocity and r² times the gravity. Its mass falls by r, which keeps its momentum.
    fn add_body(&mut self, index: usize, body: &Rigid, joints: &Joints) -> RigidBodyHandle {
        let (share, hull) = (self.share(body), body.hull());
        let loads = || joints.loads.iter().filter(|load| load.body == index);
        let mass = body.weight + loads().count() as f32;
        let centre = loads().map(|load| load.along).sum::<f32>() / mass;
        let own_inertia = match body.shape {
            Shape::Plank { length } => body.weight * length * length / 12.0,
            Shape::Box | Shape::Ball => body.weight * body.half.x * body.half.x / 2.0,
        };
        let inertia = own_inertia + loads().map(|load| load.along * load.along).sum::<f32>() - mass * centre * centre;
        let velocity_at = |along: f32| body.vel + hull.axis.perp() * along * body.spin;
        let (mut vel, mut spin) = (velocity_at(centre), body.spin);
        for (along, speed) in loads().filter_map(|load| Some((load.along, load.landing?))) {
            let blow = (speed - velocity_at(along).y).max(0.0);
            vel.y += blow / mass;
            spin += blow * (along - centre) * hull.axis.x / inertia;
        }
        let builder = RigidBodyBuilder::dynamic()
            .translation(body.pos - self.origin)
            .linvel(vel * share)
            .gravity_scale(share * share)
            .soft_ccd_prediction(body.range())
            .can_sleep(false);
        let collider =
            collider(&hull).mass_properties(MassProperties::new(Vec2::X * centre, mass / share, inertia / share));
        let (builder, collider, group) = match body.shape {
            Shape::Box => (builder.lock_rotations(), collider, TUMBLING),
            Shape::Ball => {
                let bouncy = collider.restitution(if body.pushed { 0.0 } else { BALL_BOUNCE });
                (builder.angvel(spin * share).angular_damping(BALL_DRAG * share), bouncy, TUMBLING)
            }
            Shape::Plank { .. } => {
                let turned = builder.rotation(body.angle).angvel(spin * share).angular_damping(PLANK_DRAG * share);
                let group = if joints.pins.iter().any(|pin| pin.body == index) { PINNED_PLANK } else { LOOSE_PLANK };
                (turned, collider.friction(PLANK_FRICTION), group)
            }
        };
        self.world.insert(builder, collider.collision_groups(InteractionGroups::all().with_memberships(group))).0
    }

    fn add_joints(&mut self, joints: &Joints, bodies: &[Rigid], handles: &[RigidBodyHandle]) {
        let mut join = |at: Vec2, moved: Vec2, body: usize, along: f32, mut joint: GenericJoint| {
            let end = match moved {
                Vec2::ZERO => RigidBodyBuilder::fixed(),
                _ => RigidBodyBuilder::kinematic_velocity_based().linvel(moved / (self.fastest * TICK)),
            };
            let fixed = self.world.insert_body(end.translation(at - moved - self.origin));
            joint.set_local_anchor2(Vec2::X * along);
            self.world.insert_impulse_joint(fixed, handles[body], joint);
        };
        for pin in &joints.pins {
            join(pin.at, Vec2::ZERO, pin.body, pin.along, hinge(pin));
        }
        for it in &joints.tethers {
            let load = bodies[it.body].hull();
            let (way, distance) = (it.anchor - load.centre - load.axis * it.along).normalize_and_length();
            let hauled = if it.hauls && distance > it.length + ROPE_GIVE { distance - it.length } else { 0.0 };
            join(it.anchor, way * hauled, it.body, it.along, RopeJointBuilder::new(it.length).into());
        }
    }

    fn add_obstacle(&mut self, obstacle: &Obstacle, has_pins: bool) {
        let hull = obstacle.hull.shifted(-self.origin);
        let (pose, shape) = (
            Pose::from_parts(hull.centre, Rotation::from_cos_sin_unchecked(hull.axis.x, hull.axis.y)),
            collider(&hull),
        );
        let meeting = |groups| InteractionGroups::all().with_filter(groups);
        let fixed = match obstacle.surface {
            Surface::Hard if has_pins && obstacle.moved != Vec2::ZERO => {
                let driven = RigidBodyBuilder::kinematic_velocity_based()
                    .pose(Pose::from_parts(hull.centre - obstacle.moved, pose.rotation))
                    .linvel(obstacle.moved / (self.fastest * TICK));
                self.world.insert(driven, shape.clone().collision_groups(meeting(PINNED_PLANK)));
                shape.collision_groups(meeting(TUMBLING | LOOSE_PLANK))
            }
            Surface::Hard => shape,
            Surface::Ledge => shape.active_hooks(ActiveHooks::FILTER_CONTACT_PAIRS),
            Surface::Character => shape
                .collision_groups(meeting(TUMBLING))
                .friction(0.0)
                .friction_combine_rule(CoefficientCombineRule::Min),
        };
        self.world.insert_collider(fixed.position(pose), None);
    }

    fn read_back(&self, body: &mut Rigid, handle: RigidBodyHandle) {
        let (stepped, share) = (&self.world.bodies[handle], self.share(body));
        // One that was too slow for rapier has been stepped too far.
        let part = body.rate / self.fastest / share;
        let vel = stepped.velocity_at_point(stepped.translation()) / share;
        body.pos += (stepped.translation() - (body.pos - self.origin)) * part;
        body.vel += (vel - body.vel) * part;
        body.spin += (stepped.angvel() / share - body.spin) * part;
        body.vel.y = body.vel.y.min(FALL_SPEED);
        if body.shape.is_plank() {
            body.angle += Vec2::from_angle(body.angle).angle_to(*stepped.rotation() * Vec2::X) * part;
        }
    }
}

/// Its frame is turned so that its limits are centred on 0. rapier takes the sine of their centre from the system's
/// maths library, which is the same everywhere only at 0.
fn hinge(pin: &Pin) -> GenericJoint {
    let Some([least, greatest]) = pin.stops else { return RevoluteJointBuilder::new().into() };
    let (back, half) = (Vec2::from_angle(-(least + greatest) / 2.0), (greatest - least) / 2.0);
    let mut joint: GenericJoint = RevoluteJointBuilder::new().limits([-half, half]).into();
    joint.local_frame2.rotation = Rotation::from_cos_sin_unchecked(back.x, back.y);
    joint
}

/// At the origin and unturned.
fn collider(hull: &Hull) -> ColliderBuilder {
    let shape = match (hull.half.x > 0.0, hull.half.y > 0.0, hull.radius > 0.0) {
        (false, ..) => ColliderBuilder::ball(hull.radius),
        (true, true, _) => ColliderBuilder::round_cuboid(hull.half.x - CORNER, hull.half.y - CORNER, CORNER),
        (true, false, true) => ColliderBuilder::capsule_x(hull.half.x, hull.radius),
        (true, false, false) => ColliderBuilder::segment(-hull.half, hull.half),
    };
    shape.friction(FRICTION)
}

/// A joint is soft too, and a plank would creep off its pin and past its stops.
fn hold_on_pin(plank: &mut Rigid, pin: &Pin) {
    if let Some([least, greatest]) = pin.stops {
        let held = plank.angle.clamp(least, greatest);
        if (plank.angle - held) * plank.spin > 0.0 {
            plank.spin = 0.0;
        }
        plank.angle = held;
    }
    let arm = Vec2::from_angle(plank.angle) * -pin.along;
    (plank.pos, plank.vel) = (pin.at + arm, arm.perp() * plank.spin);
}

/// Lets a body meet a ledge only if it starts the step above it.
struct OneWay;

impl PhysicsHooks for OneWay {
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let (first, second) = (&pair.colliders[pair.collider1], &pair.colliders[pair.collider2]);
        let (body, ledge) = if first.parent().is_some() { (first, second) } else { (second, first) };
        let is_above = if body.shape().as_capsule().is_some() {
            // Any part of a plank may hang below a ledge, so only the part that is nearest to it counts.
            let nearest = contact(ledge.position(), ledge.shape(), body.position(), body.shape(), f32::MAX);
            nearest.ok().flatten().is_some_and(|it| it.normal1.y < -LEAST_RISE && it.dist > -LEDGE_DEPTH)
        } else {
            body.compute_aabb().maxs.y - LEDGE_DEPTH <= ledge.translation().y
        };
        is_above.then_some(SolverFlags::COMPUTE_RIGID_IMPULSES)
    }
}
