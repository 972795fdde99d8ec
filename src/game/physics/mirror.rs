//! Keeps a level and its mirror image alike.
//!
//! A solver's answer depends on the order of its contacts, and ids are in reading order. So a group is put to rapier
//! as if it stood in the left half of the map, and in an order that is the same from either side.

use glam::Vec2;

use super::hull::Hull;
use super::joints::Joints;
use super::obstacle::Obstacle;
use super::rigid::Rigid;

const FLIP: Vec2 = Vec2::new(-1.0, 1.0);

/// Sorts places from the top down, and then by how far they are from the line `x = middle`.
pub fn even_handed(place: Vec2, middle: f32) -> (i32, i32) {
    // Coarse, and off the half tiles that things rest on, so that rounding does not reorder them.
    let coarse = |length: f32| (length * 64.0 + 0.37) as i32;
    (coarse(place.y), coarse((place.x - middle).abs()))
}

/// Reflects them in `x = 0`, which loses no bit, and so is undone by doing it again.
pub fn flip_bodies(bodies: &mut [Rigid]) {
    for body in bodies {
        (body.pos, body.vel, body.angle, body.spin) = (body.pos * FLIP, body.vel * FLIP, -body.angle, -body.spin);
    }
}

pub fn flip_surroundings(joints: &mut Joints, obstacles: &mut [Obstacle]) {
    for pin in &mut joints.pins {
        (pin.at, pin.along, pin.stops) = (pin.at * FLIP, -pin.along, pin.stops.map(|[least, most]| [-most, -least]));
    }
    joints.tethers.iter_mut().for_each(|it| (it.anchor, it.along) = (it.anchor * FLIP, -it.along));
    joints.loads.iter_mut().for_each(|load| load.along = -load.along);
    for Obstacle { hull, moved, .. } in obstacles {
        // An edge is the same from either end, and the terrain's all point downwards or to the right.
        let is_edge = hull.half.y == 0.0 && hull.radius == 0.0 && hull.axis.y != 0.0;
        let axis = if is_edge { hull.axis * FLIP } else { -hull.axis * FLIP };
        (*hull, *moved) = (Hull { centre: hull.centre * FLIP, axis, ..*hull }, *moved * FLIP);
    }
}
