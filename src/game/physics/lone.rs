//! Steps a crate or a ball that meets only fixed things, which needs no solver: it flies, and rebounds from what it meets.

use glam::Vec2;

use super::gravity::{FALL_SPEED, GRAVITY};
use super::obstacle::{Obstacle, first_contact, is_wedged};
use super::rigid::{BALL_BOUNCE, BALL_DRAG, FRICTION, Rigid, Shape};
use crate::game::time::TICK;

/// The share of a tick's change of velocity that counts towards its move. It gives the arc of rapier's four substeps.
const LEAD: f32 = 0.625;
/// A slower impact than this does not bounce.
const SOFT_IMPACT: f32 = 2.0;

pub fn step_alone(body: &mut Rigid, obstacles: &[Obstacle]) {
    // Fast time is taken in parts, so that its arc is the same.
    let parts = (body.rate + 0.999) as u32;
    for _ in 0..parts.max(1) {
        advance(body, body.rate * TICK / parts.max(1) as f32, obstacles);
    }
}

fn advance(body: &mut Rigid, mut dt: f32, obstacles: &[Obstacle]) {
    let (mut travel, mut last_normal) = ((body.vel + Vec2::Y * GRAVITY * dt * LEAD) * dt, Vec2::ZERO);
    body.vel.y += GRAVITY * dt;
    body.spin /= 1.0 + BALL_DRAG * dt;
    for _ in 0..4 {
        let Some(contact) = first_contact(&body.hull(), travel, obstacles) else {
            body.pos += travel;
            break;
        };
        let (normal, along, before) = (contact.normal, contact.normal.perp(), body.vel);
        body.pos += travel * contact.time;
        dt *= 1.0 - contact.time;
        rebound(body, normal);
        let slid = travel.dot(along) * (1.0 - contact.time) + (body.vel - before).dot(along) * dt * LEAD;
        travel = along * slid + normal * body.vel.dot(normal) * dt;
        if is_wedged(travel, last_normal) {
            (body.vel, body.spin) = (Vec2::ZERO, 0.0);
            break;
        }
        last_normal = normal;
    }
    body.vel.y = body.vel.y.min(FALL_SPEED);
}

fn rebound(body: &mut Rigid, normal: Vec2) {
    let (along, impact) = (normal.perp(), (-body.vel.dot(normal)).max(0.0));
    let grip = FRICTION * impact;
    body.vel += normal * impact;
    if body.shape == Shape::Box {
        body.vel -= along * body.vel.dot(along).clamp(-grip, grip);
        return;
    }
    if impact > SOFT_IMPACT && !body.pushed {
        body.vel += normal * impact * BALL_BOUNCE;
    }
    // A wall gives no grip, or a ball that was pushed at it would climb.
    if normal.y.abs() > 0.1 {
        // A disc's rim gains twice what its centre loses.
        let impulse = ((body.vel.dot(along) - body.spin * body.half.x) / 3.0).clamp(-grip, grip);
        body.vel -= along * impulse;
        body.spin += 2.0 * impulse / body.half.x;
    }
}
