//! What a level's camera regions ask of the picture.

use glam::Vec2;

use crate::common::geometry::Rect;
use crate::game::level::spec::Spec;
use crate::game::sim::Sim;
use crate::game::world::{Entity, logic};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// Its index among the level's things.
    pub region: usize,
    /// The area to show whole, if the camera is not to follow.
    pub whole: Option<Rect>,
    pub zoom: f32,
    pub lead: Vec2,
}

impl Framing {
    /// That of the smallest region round this point whose switch is on.
    pub fn at(sim: &Sim, point: Vec2) -> Option<Self> {
        let entities = &sim.world().entities;
        let framing = |Entity { body, .. }: &Entity| {
            let (region, area) = (body.id.thing()?, body.rect());
            let thing = &sim.level().things[region];
            let Spec::Camera(spec) = &thing.spec else { return None };
            // The map's top is open, so a region that reaches it goes on upwards.
            let point = if area.min.y <= 0.0 { point.with_y(point.y.max(0.0)) } else { point };
            let framing = Self { region, whole: spec.frame.then_some(area), zoom: spec.zoom, lead: spec.lead.0 };
            (area.distance_to(point) == 0.0 && logic::is_switched(thing, entities))
                .then_some((area.size().element_product(), framing))
        };
        entities.iter().filter_map(framing).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, framing)| framing)
    }
}
