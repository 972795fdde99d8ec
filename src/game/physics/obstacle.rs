//! What stands in a rigid body's way, and moves that never go into it.

use glam::Vec2;

use super::hull::{Gap, Hull, Impact};

/// A body that has sunk no further than this into a ledge is still on top of it.
const ON_A_LEDGE: f32 = 0.03;
/// A ball that has rolled this far round a ledge's end falls off it.
pub(super) const LEAST_RISE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Hard,
    /// Solid only from above.
    Ledge,
    /// The player or a creature. They see a ball as a box, so to them it is one.
    Character,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    pub hull: Hull,
    pub surface: Surface,
    /// The caller's number for whatever it belongs to, unless it is terrain.
    pub owner: Option<u32>,
    /// How far it has moved on this tick.
    pub moved: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    /// The share of the move that can be made.
    pub time: f32,
    pub normal: Vec2,
    pub owner: Option<u32>,
}

impl Obstacle {
    fn sees(&self, body: &Hull) -> Hull {
        if self.surface == Surface::Character && body.is_ball() { Hull::of_box(body.bounds()) } else { *body }
    }

    /// None if it is a ledge that the body is not above.
    pub fn gap(&self, body: &Hull) -> Option<Gap> {
        let gap = self.sees(body).gap(&self.hull);
        (self.surface != Surface::Ledge || (gap.distance > -ON_A_LEDGE && gap.normal.y < -LEAST_RISE)).then_some(gap)
    }

    pub fn cast(&self, body: &Hull, travel: Vec2) -> Option<Impact> {
        let is_from_above =
            |impact: &Impact| impact.normal.y < -LEAST_RISE && body.gap(&self.hull).distance > -ON_A_LEDGE;
        self.sees(body)
            .cast(travel, &self.hull)
            .filter(|impact| self.surface != Surface::Ledge || is_from_above(impact))
    }
}

pub fn first_contact(body: &Hull, travel: Vec2, obstacles: &[Obstacle]) -> Option<Contact> {
    let impacts = obstacles.iter().filter_map(|obstacle| Some((obstacle.cast(body, travel)?, obstacle.owner)));
    let (Impact { time, normal, .. }, owner) = impacts.min_by(|a, b| a.0.entry.total_cmp(&b.0.entry))?;
    Some(Contact { time, normal, owner })
}

/// Goes as far as there is room, along whatever is met. Gives where the body ends.
pub fn slide(mut body: Hull, wanted: Vec2, obstacles: &[Obstacle], mut on_contact: impl FnMut(Contact)) -> Vec2 {
    let (mut travel, mut last_normal) = (wanted, Vec2::ZERO);
    for _ in 0..4 {
        let Some(contact) = first_contact(&body, travel, obstacles) else { return body.centre + travel };
        on_contact(contact);
        body.centre += travel * contact.time;
        travel = (travel * (1.0 - contact.time)).reject_from_normalized(contact.normal);
        if travel.dot(wanted) <= 0.0 || is_wedged(travel, last_normal) {
            break;
        }
        last_normal = contact.normal;
    }
    body.centre
}

/// Whether the way along one surface leads back into the one that was met before it.
pub(super) fn is_wedged(heading: Vec2, last_normal: Vec2) -> bool {
    heading.dot(last_normal) < -0.1 * heading.length()
}
